import { apart, degrees } from '../geometry/angle'
import { bearing, between, distance } from '../geometry/point'
import { edgesOf, gapToOutline, nearestOnOutline, signedArea } from '../geometry/polygon'
import { gapToSegment, type Segment, shareAlong } from '../geometry/segment'
import type { Door, StageSet } from '../show/set'
import { banksOf, OUTWARD } from './house'

export const DOOR_WIDTH = 0.95

export const isInWall = ({ at }: Door, { floor }: StageSet) => gapToOutline(at, floor) <= 0.4

/** The floor's edges that have a wall, which those facing the house do not, with gaps for the doors. */
export function wallsOf(set: StageSet): Segment[] {
  const turn = (-Math.sign(signedArea(set.floor)) * Math.PI) / 2
  const sills = set.doors
    .filter((door) => isInWall(door, set))
    .map(({ at }) => nearestOnOutline(at, set.floor))
  const open = degrees(set.audience === 'proscenium' ? 35 : 50)
  return edgesOf(set.floor)
    .filter(([a, b]) =>
      banksOf(set).every((bank) => apart(bearing(a, b) + turn, OUTWARD[bank]) > open),
    )
    .flatMap(([a, b]) => {
      const half = DOOR_WIDTH / 2 / distance(a, b)
      const gaps = sills
        .filter((sill) => gapToSegment(sill, a, b) < 0.01)
        .map((sill) => shareAlong(sill, a, b))
      const ends = [
        0,
        ...gaps.sort((p, q) => p - q).flatMap((share) => [share - half, share + half]),
        1,
      ]
      return ends.flatMap((from, at): Segment[] =>
        at % 2 === 0 && ends[at + 1]! > from
          ? [[between(a, b, from), between(a, b, ends[at + 1]!)]]
          : [],
      )
    })
}
