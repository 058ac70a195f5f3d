import { distance } from '../geometry/point'
import type { Move } from '../show/move'
import { figuresAt } from '../take/sample'
import type { SceneTake } from '../take/take'
import type { Scope } from './compose'
import { type Glimpse, ideaOf, IDEAS } from './composition/ideas'
import type { Report } from './key-positions'
import { compose, type Prepared, takeOfScene, withMoves } from './pipeline'

export interface Alternative {
  /** Composing with this variation gives it again. */
  variation: number
  idea: string
  moves: Move[]
  take: SceneTake
  /** Metres between where people stand in it and in the present blocking, on average. */
  difference: number
}

const WANTED = 3
/** Metres by which an idea must change where people stand, to be another. */
const LEAST_DIFFERENCE = 0.5
/** Metres of difference that a second of faults in every minute would cancel. */
const PRICE_OF_FAULTS = 0.6
/** Beyond this many metres, two versions are simply different. */
const QUITE_DIFFERENT = 1.5

function glimpsesOf(take: SceneTake, isInScope: (line: string) => boolean = () => true): Glimpse[] {
  return take.lines.flatMap(({ id, end, speaker }, index) => {
    if (!isInScope(id)) return []
    const figures = figuresAt(take, end)
    const other = take.lines.slice(0, index).findLast((line) => line.speaker !== speaker)?.speaker
    const moves = take.moves.filter(
      ({ line, source, kind }) => line === id && source === 'planner' && kind !== 'place',
    )
    const pair = figures.filter(({ who }) => who === speaker || who === other)
    return { figures, pair, moves: moves.length }
  })
}

const meanOf = (values: number[]) =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length)

const gapBetween = (a: Glimpse[], b: Glimpse[]) =>
  meanOf(
    a.flatMap(({ figures }, line) =>
      figures.flatMap(({ who, at }) =>
        b[line]!.figures.filter((other) => other.who === who).map((other) =>
          distance(at, other.at),
        ),
      ),
    ),
  )

/** The mean distance between the same people at the ends of the same lines. */
export const differenceBetween = (a: SceneTake, b: SceneTake) =>
  gapBetween(glimpsesOf(a), glimpsesOf(b))

/** Whether a line is in a scope, or near enough after it to show what was done there. */
function scopeTest({ staging: { scene } }: Prepared, { lines }: Scope) {
  if (!lines) return undefined
  const [first, last] = lines
    .map((id) => scene.lines.findIndex((line) => line.id === id))
    .sort((a, b) => a - b)
  const ids = new Set(scene.lines.slice(first, last! + 2).map(({ id }) => id))
  return (line: string) => ids.has(line)
}

const faultsAMinute = ({ notes, duration }: SceneTake) =>
  (60 * notes.reduce((sum, { start, end }) => sum + Math.max(1, end - start), 0)) / duration

/**
 * Three versions of a scene, or of a part of it, that are true to their labels, have few faults, and are
 * unlike each other and the present one. Fewer where the script and the director leave no room to differ.
 */
export function alternativesTo(
  prepared: Prepared,
  scope: Scope = {},
  report?: Report,
): Alternative[] {
  const isInScope = scopeTest(prepared, scope)
  const present = glimpsesOf(takeOfScene(prepared), isInScope)
  let drafts = IDEAS.flatMap((_, index) => {
    const variation = (scope.variation ?? 0) + index + 1
    const { label, trait, by } = ideaOf(variation)!
    const moves = compose(prepared, { ...scope, variation })
    const take = takeOfScene(withMoves(prepared, moves))
    report?.((index + 1) / IDEAS.length)
    const glimpses = glimpsesOf(take, isInScope)
    const isTrue = meanOf(glimpses.flatMap(trait)) - meanOf(present.flatMap(trait)) >= by
    const difference = gapBetween(glimpses, present)
    return isTrue ? { variation, idea: label, moves, take, difference, glimpses } : []
  })
  const chosen: typeof drafts = []
  while (chosen.length < WANTED && drafts.length > 0) {
    const rated = drafts
      .map((draft) => ({
        draft,
        novelty: Math.min(
          draft.difference,
          ...chosen.map(({ glimpses }) => gapBetween(glimpses, draft.glimpses)),
        ),
      }))
      .filter(({ novelty }) => novelty > LEAST_DIFFERENCE)
    const merit = ({ draft, novelty }: (typeof rated)[number]) =>
      Math.min(novelty, QUITE_DIFFERENT) ** 2 - PRICE_OF_FAULTS * faultsAMinute(draft.take)
    drafts = rated.sort((a, b) => merit(b) - merit(a)).map(({ draft }) => draft)
    chosen.push(...drafts.splice(0, 1))
  }
  return chosen.map(({ glimpses, ...alternative }) => alternative)
}
