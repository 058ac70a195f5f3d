// A take's set at one instant.
import { clamp, mix, type Point } from '../geometry/point'
import { contains } from '../geometry/polygon'
import { indexAt } from '../geometry/sorted'
import type { Piece, Shift, StageSet } from '../show/set'
import { carriedBy, shifted, UNSHIFTED } from '../show/shift'

/** What some keys give at a time, less the time itself. */
export function valuesAt<T extends number[]>(keys: [number, ...T][], time: number): T {
  const index = indexAt(keys, time, (key) => key[0])
  const [from, to = from] = [keys[index]!, keys[index + 1]]
  const share = to[0] > from[0] ? clamp((time - from[0]) / (to[0] - from[0]), 0, 1) : 0
  return from.slice(1).map((value, at) => mix(value, to[at + 1]!, share)) as T
}

export const shiftAt = ({ keys }: Piece, time: number): Shift =>
  keys ? valuesAt<Shift>(keys, time) : UNSHIFTED

/** Enough for a scene's still states to outlast the instants of its moving ones. */
const MOST_KEPT = 64

const known = new WeakMap<StageSet, { moving: Piece[]; states: Map<string, StageSet> }>()

/** With its pieces where they are and its light as it is. While neither changes it is the same object, so what is known of it is kept. */
export function setAt(set: StageSet, time: number): StageSet {
  if (!known.has(set))
    known.set(set, { moving: set.pieces.filter(({ keys }) => keys), states: new Map() })
  const { moving, states } = known.get(set)!
  if (moving.length === 0 && !set.lighting) return set
  const lit = set.lighting && valuesAt(set.lighting, time)
  const key = `${moving.map((piece) => shiftAt(piece, time))} ${lit}`
  if (!states.has(key)) {
    if (states.size >= MOST_KEPT) states.delete(states.keys().next().value!)
    const pieces =
      moving.length > 0
        ? set.pieces.map((piece) => shifted(piece, shiftAt(piece, time)))
        : set.pieces
    states.set(key, { ...set, pieces, lighting: undefined, lit })
  }
  return states.get(key)!
}

/** Where something that was put down at one time is at another, if the piece under it has moved. */
export function restingAt({ pieces }: StageSet, at: Point, since: number, time: number): Point {
  const under = pieces.findLast((piece) => {
    const { outline, base = 0 } = piece.keys ? shifted(piece, shiftAt(piece, since)) : piece
    return piece.keys && base < 2 && contains(outline, at)
  })
  return under ? carriedBy(under, shiftAt(under, since), shiftAt(under, time))(at) : at
}

/** With each piece at every place that it passes through, for those who cannot tell when it will be there. */
export const everywhereAtOnce = (set: StageSet): StageSet =>
  set.pieces.some(({ keys }) => keys)
    ? {
        ...set,
        pieces: set.pieces.flatMap((piece) => {
          const places = new Map(
            piece.keys?.map(([, ...shift]) => [
              shift.map((each) => Math.round(2 * each)).join(),
              shift,
            ]),
          )
          return piece.keys && piece.use !== 'floor'
            ? [...places.values()].map((shift) => shifted(piece, shift))
            : piece
        }),
      }
    : set
