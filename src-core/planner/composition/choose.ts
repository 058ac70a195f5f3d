import { least } from '../../geometry/least'
import { type Point, rounded, roundedPoint } from '../../geometry/point'
import type { Want } from '../../knowledge/advice'
import type { Why } from '../../show/move'

/** How far a candidate falls short of a want: 0 is not at all, and 1 is badly. */
type Shortfall<T> = (candidate: T) => number

/** The measurements that rules can name, for one kind of choice. One may have nothing to say. */
export type Measures<Context, T> = Record<
  string,
  (context: Context, want: Want) => Shortfall<T> | undefined
>

export interface Criterion<T> {
  want: Want
  shortfall: Shortfall<T>
}

export interface Scored<T> {
  candidate: T
  total: number
  /** Weighted, one for each criterion. */
  costs: number[]
}

const MOST_REASONS = 4
const WORTH_SAYING = 0.02

export function criteriaOf<Context, T>(
  wants: Want[],
  measures: Measures<Context, T>,
  context: Context,
): Criterion<T>[] {
  return wants.flatMap((want) => {
    const shortfall = Object.hasOwn(measures, want.name) && measures[want.name]!(context, want)
    return shortfall ? [{ want, shortfall }] : []
  })
}

export function scored<T>(candidate: T, criteria: Criterion<T>[]): Scored<T> {
  const costs = criteria.map(({ want, shortfall }) => want.weight * shortfall(candidate))
  return { candidate, costs, total: costs.reduce((sum, cost) => sum + cost, 0) }
}

/** Best first. `taste` is a seeded leaning, which settles near ties. */
export function ranked<T>(
  candidates: T[],
  criteria: Criterion<T>[],
  taste: (candidate: T) => number = () => 0,
): Scored<T>[] {
  const scores = candidates.map((candidate) => scored(candidate, criteria))
  for (const score of scores) score.total += taste(score.candidate)
  return scores.sort((a, b) => a.total - b.total)
}

export const reasonOf = ({ rule, weight }: Want, gain = weight) => ({
  rule,
  weight,
  gain: rounded(gain),
})

/** The rules under which a choice did best against the field, and the one that its rival lost by. */
export function explain<T>(
  chosen: Scored<T>,
  field: Scored<T>[],
  criteria: Criterion<T>[],
  rivalOf: (candidate: T) => { place: string; at: Point } | undefined,
): Why {
  const reasons = criteria
    .map(({ want }, index) => {
      const mean = field.reduce((sum, { costs }) => sum + costs[index]!, 0) / field.length
      return reasonOf(want, mean - chosen.costs[index]!)
    })
    .filter(({ gain }) => gain > WORTH_SAYING)
    .sort((a, b) => b.gain - a.gain)
    .filter(({ rule }, index, all) => all.findIndex((other) => other.rule === rule) === index)
    .slice(0, MOST_REASONS)
  const rival = field.slice(field.indexOf(chosen) + 1).find(({ candidate }) => rivalOf(candidate))
  const lostOn = rival && least(criteria.keys(), (at) => chosen.costs[at]! - rival.costs[at]!)
  if (!rival || lostOn === undefined) return { reasons }
  const { place, at } = rivalOf(rival.candidate)!
  const isTie = rival.costs[lostOn]! <= chosen.costs[lostOn]!
  const runnerUp = {
    place,
    at: roundedPoint(at),
    lostOn: isTie ? undefined : criteria[lostOn]!.want.rule,
  }
  return { reasons, runnerUp }
}
