import { distance } from '../geometry/point'
import type { Move } from '../show/move'
import { figuresAt } from '../take/sample'
import type { SceneTake } from '../take/take'
import type { Scope } from './compose'
import { ideaOf, IDEAS } from './composition/ideas'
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
const LEAST_DIFFERENCE = 0.3
/** Metres of difference that a second of faults in every minute would cancel. */
const PRICE_OF_FAULTS = 0.6
/** Beyond this many metres, two versions are simply different. */
const QUITE_DIFFERENT = 1.5

const marksByLine = (take: SceneTake) => [
  ...take.lines.map(({ end }) => figuresAt(take, end)),
  figuresAt(take, take.duration),
]

/** The mean distance between the same people at the ends of the same lines. */
export function differenceBetween(a: SceneTake, b: SceneTake): number {
  const others = marksByLine(b)
  const gaps = marksByLine(a).flatMap((figures, line) =>
    figures.flatMap(({ who, at }) =>
      (others[line] ?? [])
        .filter((other) => other.who === who)
        .map((other) => distance(at, other.at)),
    ),
  )
  return gaps.reduce((sum, gap) => sum + gap, 0) / Math.max(1, gaps.length)
}

const faultsAMinute = ({ notes, duration }: SceneTake) =>
  (60 * notes.reduce((sum, { start, end }) => sum + Math.max(1, end - start), 0)) / duration

/**
 * Three versions of a scene, or of a part of it, that have few faults and are unlike each other and
 * the present one. Fewer where the script and the director leave no room to differ.
 */
export function alternativesTo(
  prepared: Prepared,
  scope: Scope = {},
  report?: Report,
): Alternative[] {
  const present = takeOfScene(prepared)
  let drafts = Array.from({ length: IDEAS.length }, (_, index): Alternative => {
    const variation = (scope.variation ?? 0) + index + 1
    const moves = compose(prepared, { ...scope, variation })
    const take = takeOfScene(withMoves(prepared, moves))
    report?.((index + 1) / IDEAS.length)
    return {
      variation,
      idea: ideaOf(variation)!.label,
      moves,
      take,
      difference: differenceBetween(take, present),
    }
  })
  const chosen: Alternative[] = []
  while (chosen.length < WANTED && drafts.length > 0) {
    const rated = drafts
      .map((draft) => ({
        draft,
        novelty: Math.min(
          draft.difference,
          ...chosen.map(({ take }) => differenceBetween(take, draft.take)),
        ),
      }))
      .filter(({ novelty }) => novelty > LEAST_DIFFERENCE)
    const merit = ({ draft, novelty }: (typeof rated)[number]) =>
      Math.min(novelty, QUITE_DIFFERENT) - PRICE_OF_FAULTS * faultsAMinute(draft.take)
    drafts = rated.sort((a, b) => merit(b) - merit(a)).map(({ draft }) => draft)
    chosen.push(...drafts.splice(0, 1))
  }
  return chosen
}
