import { munkres } from 'munkres'
import { distance, type Point } from './point'

/**
 * For each start, the index of its place. The sum of the squares of the distances is least, so that people keep
 * their order, and straight paths that are walked in step stay apart (Turpin, Michael and Kumar 2014).
 */
export function paired(starts: Point[], places: Point[]): number[] {
  const costs = starts.map((start) =>
    places.map((place) => Math.round(1e4 * distance(start, place) ** 2)),
  )
  const found = starts.map(() => -1)
  for (const [start, place] of munkres(costs)) found[start] = place
  return found
}
