import { factsAt, knowledgeOf } from '../../knowledge/knowledge'
import { isStructure } from '../../logic/term'
import { colourFor } from '../../show/character'
import type { Staging } from '../../show/show'
import { FLIERS, type Region, type Shape, SHAPES, SWIMMERS, type WindKey } from '../../take/take'
import { Facts, Stated } from './facts'
import type { Method, Traits } from './individual'

export const MOST_INDIVIDUALS = 20_000
/** Of those that swim by their muscles, which take a hundred times as long to work out. */
const MOST_SWIMMERS = 50
export const LONGEST_RUN = 3600
const METHODS = ['one_highest', 'all_highest', 'top', 'resultant'] as const
const PLACINGS = ['at', 'scattered', 'fed'] as const

/** Each measure's attribute, and its least and most. */
export const MEASURES = {
  radius: ['has_size', 0.02, 20],
  height: ['has_height', 0.02, 50],
  speed: ['has_speed', 0, 50],
  sight: ['has_sight', 0, 200],
  turning: ['has_turning', 0.05, 12],
  pickUp: ['has_pick_up', 0.1, 60],
  strength: ['has_strength', 0, 100],
  patience: ['has_patience', 0, LONGEST_RUN],
} as const

export type SceneFacts = Pick<Staging, 'knowledge' | 'number'> & {
  scene: Pick<Staging['scene'], 'id' | 'lines'>
}

/** Those that hold at a line of a scene, counted from 1. */
export const clausesIn = ({ knowledge, number, scene }: SceneFacts, line = 1) =>
  factsAt(knowledgeOf(knowledge), {
    scene: { number, id: scene.id },
    line,
    lineIds: scene.lines.map(({ id }) => id),
  })

export const factsIn = (staging: SceneFacts, line = 1) =>
  new Facts(knowledgeOf(staging.knowledge), clausesIn(staging, line))

export const hasEnsemble = (staging: SceneFacts) =>
  clausesIn(staging).some(
    ({ claim }) =>
      claim.key === 'appears' &&
      PLACINGS.some((way) => isStructure(claim.args[1]) && claim.args[1].key === way),
  )

/** Seconds for which the scene goes on, however few its lines. */
export const leastDuration = (staging: SceneFacts) =>
  (hasEnsemble(staging) && factsIn(staging).of('lasts', 'ensemble')?.number(0, LONGEST_RUN)) || 0

/** One statement that puts some of a kind on stage. */
export interface Placing {
  kind: string
  way: (typeof PLACINGS)[number]
  stated: Stated
  names: string[]
}

/** Who is in a scene's ensemble, and what each is like. */
export class Roster {
  readonly placings: Placing[]
  readonly kinds: string[]

  constructor(readonly facts: Facts) {
    const counts = new Map<string, number>()
    const taken = new Set<string>()
    // The solver would take two statements in the same words for one.
    this.placings = facts.stated('appears').flatMap((stated): Placing[] => {
      const [kind, way] = [stated.subject, PLACINGS.find((each) => each === stated.key)]
      if (!way) return []
      const count = way === 'at' ? 1 : Math.round(stated.argument().number(0, MOST_INDIVIDUALS))
      if (taken.size + count > MOST_INDIVIDUALS)
        throw stated.refusal(
          `the scene would have more than ${MOST_INDIVIDUALS.toLocaleString('en')} in its ensemble`,
        )
      const before = counts.get(kind.toLowerCase()) ?? 0
      const called = count === 1 ? stated.labelled('called')?.name() : undefined
      const names = called
        ? [called]
        : Array.from({ length: count }, (_, at) => `${kind} ${before + at + 1}`)
      if (!called) counts.set(kind.toLowerCase(), before + count)
      for (const name of names)
        if (taken.size === taken.add(name.toLowerCase()).size)
          throw stated.refusal(`"${name}" is used twice`)
      return [{ kind, way, stated, names }]
    })
    const everyKind = [
      ...facts.all('has_shape').map(({ subject }) => subject),
      ...this.placings.map(({ kind }) => kind),
    ]
    const byKey = Map.groupBy(everyKind, (kind) => kind.toLowerCase())
    this.kinds = [...byKey].filter(([key]) => !taken.has(key)).map(([, [kind]]) => kind!)
    const shoals = this.placings.filter(({ kind }) =>
      SWIMMERS.includes(this.lineageOf(kind).at(-1) as Shape),
    )
    if (shoals.flatMap(({ names }) => names).length > MOST_SWIMMERS)
      throw shoals
        .at(-1)!
        .stated.refusal(`a scene can have ${MOST_SWIMMERS} sharks and mermen. Make the rest fish`)
  }

  /** Whose say counts, the nearest first: an individual, its kind, the wider kinds, and its shape. */
  lineageOf(kind: string, name?: string): string[] {
    const { facts } = this
    const wider = (each: string) => [
      each,
      ...facts.all('is_a', each).map((stated) => stated.name()),
    ]
    const own = [...(name ? wider(name) : []), ...wider(kind)]
    const named = SHAPES.find((shape) => own.some((each) => each.toLowerCase() === shape))
    return [...own, facts.of('has_shape', ...own)?.oneOf(SHAPES) ?? named ?? 'person']
  }

  traitsOf(kind: string, name?: string): Traits {
    const lineage = this.lineageOf(kind, name)
    const stated = (attribute: string) => this.facts.of(attribute, ...lineage)
    const measure = (key: keyof typeof MEASURES, usual = 1) => {
      const [attribute, low, high] = MEASURES[key]
      return stated(attribute)?.number(low, high) ?? usual
    }
    const shape = lineage.at(-1) as Traits['shape']
    const altitudes =
      stated('has_altitude')
        ?.items()
        .map((each) => each.number(0, 100)) ?? []
    const table = stated('ranks')?.items() ?? []
    return {
      ...{ shape, picture: stated('has_picture')?.oneOf(SHAPES) ?? shape },
      colour: colourIn(stated('has_colour')) ?? colourFor(11 + this.kinds.indexOf(kind)),
      radius: Math.max(measure('radius'), shape === 'person' ? 0.15 : 0),
      speed: Math.min(measure('speed'), shape === 'person' ? 6 : Infinity),
      ...{
        height: measure('height'),
        sight: measure('sight'),
        turning: measure('turning'),
        pickUp: measure('pickUp'),
        strength: measure('strength'),
        patience: measure('patience', Infinity),
      },
      altitude: altitudes.length > 0 ? [Math.min(...altitudes), Math.max(...altitudes)] : [0, 0],
      isAloft: FLIERS.includes(shape) && altitudes.some((each) => each > 0),
      method: methodIn(stated('resolves_by') ?? this.facts.of('resolves_by', 'ensemble')),
      levels: new Map(
        table.flatMap((row, at) => row.items().map((action) => [action.key, at + 1] as const)),
      ),
    }
  }

  get regions(): Region[] {
    const outlines = this.facts.all('covers').filter((stated) => stated.items().length > 1)
    return [
      ...new Map(outlines.map((stated) => [stated.subject.toLowerCase(), stated])).values(),
    ].map((stated) => {
      const corners = stated.items().map((corner) => corner.point())
      const [[left, front], [right, back]] = corners as [[number, number], [number, number]]
      const name = stated.subject
      return {
        name,
        outline:
          corners.length > 2
            ? corners
            : [
                [left, front],
                [right, front],
                [right, back],
                [left, back],
              ],
        directions: this.facts
          .all('runs', name)
          .flatMap((each) => each.items().map((way) => way.number(-7, 7))),
        colour: colourIn(this.facts.of('has_colour', name)),
      }
    })
  }

  get wind(): WindKey[] {
    const keyOf = (stated: Stated): WindKey => ({
      time: stated.labelled('time')?.number(0, LONGEST_RUN) ?? 0,
      from: stated.argument().number(-7, 7),
      speed: stated.needs('at').number(0, 60),
    })
    return this.facts
      .all('blows', 'wind')
      .map(keyOf)
      .sort((a, b) => a.time - b.time)
  }

  /** The share by which each one's speed may differ from its kind's. */
  get variation(): number {
    return this.facts.of('has_variation', 'ensemble')?.number(0, 0.5) ?? 0.1
  }

  get isLeaderFirst(): boolean {
    return (
      this.facts.of('moves', 'ensemble')?.oneOf(['leader_first', 'in_order']) === 'leader_first'
    )
  }
}

function colourIn(stated: Stated | undefined): string | undefined {
  if (stated && !/^#[0-9a-f]{6}$/.test(stated.key))
    throw stated.refusal('expected a colour such as "#c08040"')
  return stated?.key
}

function methodIn(stated: Stated | undefined): Method {
  const method = stated?.oneOf(METHODS) ?? 'all_highest'
  const levels =
    method === 'top'
      ? stated!.argument().number(1, 100)
      : { one_highest: 0, all_highest: 1, resultant: Infinity }[method]
  return { levels, isSum: method === 'resultant' }
}
