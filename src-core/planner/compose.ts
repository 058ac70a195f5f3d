import type { Interpretation } from '../breakdown/drama/interpretation'
import { clamp } from '../geometry/point'
import { restlessnessOf } from '../knowledge/restlessness'
import { BadInput } from '../show/bad-input'
import { cueKey } from '../show/counted-cues'
import { openingOn } from '../show/effects'
import { partCalled } from '../show/labels'
import { type Move, moveIdsAfter, moveSchema } from '../show/move'
import type { Staging } from '../show/show'
import { clearPaths } from './clear-paths'
import { AreaUse } from './composition/area-use'
import { errandsOf } from './composition/errands'
import { ideaOf } from './composition/ideas'
import { impulsesOf } from './composition/impulses'
import { Outlook } from './composition/outlook'
import { Picture } from './composition/picture'
import { Situation } from './composition/situation'
import type { Composition, KeyPosition } from './composition/view'
import { chooseGait } from './gaits'
import { type Brief, keyPositions, type Report } from './key-positions'
import { satisfyTendencies } from './tendencies'

/** The part of a scene to compose. All of it, unless something is said. */
export interface Scope {
  /** The ids of the first line and the last. */
  lines?: [string, string]
  who?: string
  variation?: number
}

export function compositionOf(
  staging: Staging,
  { glosses, drama, isFullyDirected }: Interpretation,
  { errands, kept }: Pick<Brief, 'errands' | 'kept'>,
  variation = 0,
): Composition {
  const picture = new Picture(openingOn(staging.set, staging.scene), staging.cast, isFullyDirected)
  return {
    ...{ glosses, drama, isFullyDirected, picture },
    ground: picture.ground,
    idea: ideaOf(variation),
    situation: new Situation(staging, glosses),
    outlook: new Outlook(staging, glosses, errands, kept),

    areaUse: new AreaUse(picture.ground),
    peakMarks: new Map(),
    learnt: new Set(),
    seed: staging.seed,
    variation,
  }
}

export function movesByLine(moves: Move[], { glosses }: Interpretation): Move[][] {
  const byLine = Map.groupBy(
    moves.filter(({ kind }) => kind !== 'place'),
    ({ line }) => line,
  )
  return glosses.map(({ line }) => byLine.get(line.id) ?? [])
}

/** Takes new key positions through the other three levels, each for the whole scene before the next. */
export function elaborate(positions: KeyPosition[]) {
  const choices = positions.filter((position) => position.view !== undefined)
  const single = choices.filter(({ isInCrowd }) => !isInCrowd)
  const ways = single.map(clearPaths)
  single.forEach((choice, index) => satisfyTendencies(choice, ways[index]!))
  const onWord = Map.groupBy(
    positions.map(({ move }) => move),
    cueKey,
  )
  for (const choice of choices) chooseGait(choice, onWord.get(cueKey(choice.move))!)
}

/** A move in the one form that it has after being saved and opened. */
export const canonical = (move: Move): Move => moveSchema.parse(JSON.parse(JSON.stringify(move)))

/** A scene's moves with a part of them chosen afresh. The director's, and all outside the scope, stand. */
export function composeScene(
  staging: Staging,
  reading: Interpretation,
  scope: Scope = {},
  report?: Report,
): Move[] {
  const { scene } = staging
  const who = scope.who && partCalled(staging.cast, scope.who)?.name
  if (scope.who !== undefined && !who)
    throw new BadInput(`there is no character called "${scope.who}"`)
  if (scene.lines.length === 0) return scene.moves
  const indexOf = new Map(scene.lines.map(({ id }, index) => [id, index]))
  const [first = 0, last = Infinity] =
    scope.lines?.map((id) => indexOf.get(id) ?? NaN).sort((a, b) => a - b) ?? []
  if (Number.isNaN(first + last)) throw new BadInput('the scene has no such line')
  const isFree = (name: string, index: number) =>
    index >= first && index <= last && (who ?? name) === name
  const standing = scene.moves.filter(
    ({ source, who, line }) =>
      source === 'director' || !scene.composed || !isFree(who, indexOf.get(line)!),
  )
  const kept = movesByLine(standing, reading)
  const errands = reading.glosses.map(({ intents }, index) =>
    errandsOf(intents, kept[index]!).filter(({ who }) => isFree(who, index)),
  )
  const composition = compositionOf(staging, reading, { errands, kept }, scope.variation)
  const restlessness = clamp(
    restlessnessOf(staging.knowledge, { id: scene.id, number: staging.number }).value +
      (composition.idea?.unrest ?? 0),
    0,
    1,
  )
  const impulses = impulsesOf(reading, restlessness)
  const brief = { opening: reading.opening, errands, kept, impulses, isFree, report }
  const positions = keyPositions(
    { ...staging, scene: { ...scene, moves: standing } },
    composition,
    brief,
  )
  elaborate(positions)
  const nextId = moveIdsAfter(standing)
  const placed = positions.map(({ move, view }) =>
    view ? canonical({ ...move, id: nextId() }) : move,
  )
  // A second place for one person has no effect, but it is not the planner's to throw away.
  return [...placed, ...standing.filter((move) => move.kind === 'place' && !placed.includes(move))]
}
