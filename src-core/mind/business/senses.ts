import text from '../../../assets/plans/business.cml?raw'
import type { Point } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { Cell, Compound, compound, settled, type Value } from '../../logic/cells'
import type { Character } from '../../show/character'

import type { Prop, StageSet } from '../../show/set'
import { inCml, type Library, nameIn } from '../cml/library'
import { type Estimate, fixOf } from '../estimate'
import type { Mind } from '../mind'
import { GLANCE, type Sense } from '../perception'
import { type Common, Viewpoint } from '../viewpoint'
import { kindsOf } from './naming'

/** The world, as far as a character can find it out. */
export interface Witness {
  /** Nothing for someone who is off. */
  placeOf(who: string): Point | undefined
  propCalled(name: string): Prop
  /** `who` is there, or else it is a place where a prop might be. */
  senses(at: Point, who?: string): Sense | undefined
  /** Seconds since anyone came or went by a door. */
  sinceUseOf(door: Point): number
  /** What anyone has made so, by its text. Everybody knows these. */
  states: Map<string, Compound>
}

/** Seconds for which a door stands open behind whoever has used it. */
const AJAR = 8

/** A viewpoint with Hap's sensors: nobody and nothing is looked for until a condition asks about them. */
export class Senses extends Viewpoint {
  /** Each sensor that has run, and when it last did. */
  readonly sensors = new Map<string, number>()
  /** Where each prop is believed to be. It is missing once that place has been seen without it. */
  readonly props = new Map<string, Prop & { isMissing?: boolean }>()
  readonly feelings = new Map<string, number>()
  private readonly gone = new Set<string>()

  constructor(
    self: Character,
    mind: Mind,
    common: Common,
    readonly witness: Witness,
  ) {
    super(self, mind, common)
  }

  /** Someone with business to do knows who is in the room, and where things have been left. */
  takeStock() {
    for (const name of this.mind.props.keys()) this.learnOf(this.witness.propCalled(name))
    for (const [name, estimate] of this.mind.people.all) {
      const at = this.witness.placeOf(name)
      if (at) estimate.take(fixOf(this.time, 'see', at))
    }
  }

  override estimateOf(value: Value): Estimate | undefined {
    const estimate = super.estimateOf(value)
    const name =
      estimate &&
      (this.characterIn(value)?.name ?? this.itemIn(this.common.ground.set.props, value)!.name)
    if (name && !(this.time - this.sensors.get(name)! < GLANCE - 1e-6)) {
      this.sensors.set(name, this.time)
      if (this.characterIn(value)) this.lookFor(name, estimate)
      else this.lookAt(name)
    }
    return estimate
  }

  override estimates() {
    const names = [...this.mind.people.names, ...this.mind.props.keys()]
    return names.map((name): [string, Estimate] => [name, this.estimateOf(compound(name))!])
  }

  /** Anyone can tell whether someone is in the room. */
  isPresent(who: string): boolean {
    return !!this.estimateOf(compound(who)) && !this.gone.has(who)
  }

  believed(value: Value) {
    const name = this.itemIn(this.common.ground.set.props, value)?.name
    if (name) this.estimateOf(value)
    return this.props.get(name ?? '')
  }

  learnOf(prop: Prop) {
    this.props.set(prop.name, prop)
    this.mind.props
      .get(prop.name)!
      .take(fixOf(this.time, 'see', (prop.holder && this.witness.placeOf(prop.holder)) || prop.at))
  }

  private lookFor(who: string, estimate: Estimate) {
    const at = this.witness.placeOf(who)
    // A newcomer is heard to come in.
    const sense =
      at &&
      (this.witness.senses(at, who) ??
        (!estimate.latest || this.gone.has(who) ? 'hear' : undefined))
    if (sense) estimate.take(fixOf(this.time, sense, at))
    this.gone[at ? 'delete' : 'add'](who)
  }

  private lookAt(name: string) {
    const { witness } = this
    const isInView = ({ at, holder }: Prop) => {
      const place = holder ? witness.placeOf(holder) : at
      return holder === this.self.name || (!!place && witness.senses(place, holder) === 'see')
    }
    const [truth, believed] = [witness.propCalled(name), this.props.get(name)!]
    if (isInView(truth)) this.learnOf(truth)
    else if (isInView(believed) || (believed.holder && !witness.placeOf(believed.holder)))
      this.props.set(name, { ...believed, isMissing: true })
  }
}

type Believed = NonNullable<ReturnType<Senses['believed']>>

/** The rest of a row for the prop that is named, or else for each. */
const ofProps =
  (rest: (prop: Believed, senses: Senses) => Value[] | false | undefined) =>
  (senses: Senses, subject: Value): Value[][] =>
    (subject instanceof Cell
      ? [...senses.props.keys()].map((name) => compound(name))
      : [subject]
    ).flatMap((each) => {
      const prop = senses.believed(each)
      const row = prop && rest(prop, senses)
      return row ? [[each, ...row]] : []
    })

const isLying = ({ holder, isMissing }: Believed) => !holder && !isMissing

const peopleFor = (senses: Senses, who: Value) =>
  (who instanceof Cell ? senses.mind.people.names : [senses.characterIn(who)?.name ?? '']).filter(
    (name) => senses.isPresent(name),
  )

const kinds = new WeakMap<StageSet, Map<string | undefined, Value[][]>>()

/** For each thing by its name, and under no name for them all. */
function kindRows(set: StageSet) {
  if (!kinds.has(set)) {
    const rows = [...set.pieces, ...set.props].flatMap((item) =>
      kindsOf(item).map((kind) => [compound(item.name), compound(kind)]),
    )
    kinds.set(
      set,
      Map.groupBy(rows, ([thing]): string | undefined => thing!.key).set(undefined, rows),
    )
  }
  return kinds.get(set)!
}

const TESTS: NonNullable<Library<Senses>['tests']> = {
  'has/1': ofProps(({ holder }, { self }) => holder === self.name && []),
  'held/2': ofProps(
    ({ holder, isMissing }, { self }) =>
      !!holder && holder !== self.name && !isMissing && [compound(holder)],
  ),
  'lies/2': ofProps((prop) => isLying(prop) && [compound('point', ...prop.at)]),
  'missing/1': ofProps(({ isMissing }) => isMissing && []),
  'rests_on/2': ofProps((prop, { common }) => {
    const piece =
      isLying(prop) && common.ground.obstacles.findLast(({ outline }) => contains(outline, prop.at))
    return piece && [compound(piece.name)]
  }),
  'kind/2': ({ common }, thing) =>
    kindRows(common.ground.set).get(isTerm(thing) ? thing.key : undefined) ?? [],
  'present/1': (senses, who) => peopleFor(senses, who).map((name) => [compound(name)]),
  'ajar/1': (senses, door) => senses.witness.sinceUseOf(senses.pointOf(door)) < AJAR,
  'so/1': ({ witness }) => [...witness.states.values()].map((state) => [state]),
}

/** `import business;`. A sketch plan has no senses, so it may import this, but can ask it nothing. */
export const BUSINESS: Library<Viewpoint> = {
  text,
  tests: Object.fromEntries(
    Object.entries(TESTS).map(([name, test]) => [
      name,
      (view: Viewpoint, ...args: Value[]) => view instanceof Senses && test(view, ...args),
    ]),
  ),
  numbers: {
    'felt/1': (view, name) =>
      view instanceof Senses ? (view.feelings.get(nameIn(name).toLowerCase()) ?? 0) : 0,
  },
}

export const keyOfState = (state: Value) => inCml(settled(state)).toLowerCase()

export const isTerm = (value: Value | undefined): value is Compound => value instanceof Compound
