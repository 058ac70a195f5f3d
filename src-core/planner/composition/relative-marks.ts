// Marks that are measured from where someone is: two steps left, halfway to Anna, between two others.
import { degrees, FULL_FRONT } from '../../geometry/angle'
import { least } from '../../geometry/least'
import {
  ahead,
  bearing,
  between,
  centreOf,
  distance,
  type Point,
  roundedPoint,
} from '../../geometry/point'
import { middleOf, nearestOnOutline, type Polygon } from '../../geometry/polygon'
import { middleOfArea } from '../../show/areas'
import type { Aim } from '../../show/move'
import type { Seeker } from './aims'

/** Degrees by which a step may veer to find room, and metres by which any other mark may be shifted. */
const VEERS = [0, 12, -12, 24, -24, 36, -36]
const SHIFT = 0.7

const wayTo = (area: string) =>
  Math.atan2(+area.includes('U') - +area.includes('D'), +area.includes('L') - +area.includes('R'))

/** Against the last cross that anyone made, or else away from the weight of the others. */
function counterWay({ others = [], from }: Seeker): number {
  const mover = least(
    others.filter(({ earlier }) => earlier[0]),
    ({ movedAt }) => -movedAt,
  )
  const drift = mover
    ? mover.at[0] - mover.earlier[0]![0]
    : centreOf([from!, ...others.map(({ at }) => at)])[0] - from![0]
  return drift > 0 ? Math.PI : 0
}

function stepWay({ area, away, how }: Aim, seeker: Seeker, target?: Point): number {
  const { from, partner, ground } = seeker
  if (away) return (target ?? partner) ? bearing((target ?? partner)!, from!) : -FULL_FRONT
  if (target) return bearing(from!, target)
  if (area)
    return area.includes('C') ? bearing(from!, middleOfArea(area, ground.bounds)) : wayTo(area)
  return how === 'counter' ? counterWay(seeker) : partner ? bearing(from!, partner) : FULL_FRONT
}

/** The one mark that answers, if there is room on it. `outlineOf` finds what an aim names. */
export function relativeMarks(
  aim: Aim,
  seeker: Seeker,
  outlineOf: (aim: Aim) => Polygon | undefined,
): Point[] {
  const { ground, radius, from, others = [] } = seeker
  if (!from) return []
  const isOpen = (at: Point) =>
    ground.isFree(at, radius + 0.02) &&
    others.every((other) => distance(other.at, at) > other.radius + radius + 0.15)
  const near = (point: Point) =>
    ground
      .freeAround(point, radius + 0.02, SHIFT)
      .filter(isOpen)
      .take(1)
      .toArray()
      .map(roundedPoint)
  const [outline, second] = [outlineOf(aim), aim.second && outlineOf(aim.second)]
  const edgeOf = (polygon: Polygon, towards: Point) =>
    polygon.length > 1 ? nearestOnOutline(towards, polygon) : polygon[0]!
  const target = outline && edgeOf(outline, from)
  if (aim.second)
    return outline && second
      ? near(between(edgeOf(outline, middleOf(second)), edgeOf(second, middleOf(outline)), 0.5))
      : []
  if (aim.how === 'level') return outline ? near([from[0], middleOf(outline)[1]]) : []
  if (aim.how === 'halfway') {
    const end = target ?? (aim.area && middleOfArea(aim.area, ground.bounds))
    return end ? near(between(from, end, 0.5)) : []
  }
  const way = stepWay(aim, seeker, target)
  // Nobody steps through the one they are stepping towards.
  const room =
    target && !aim.away ? distance(from, target) - radius - (aim.person ? 0.5 : 0.1) : Infinity
  const metres = Math.min(aim.metres ?? 0, room)
  const marks = VEERS.map((veer) => roundedPoint(ahead(from, way + degrees(veer), metres)))
  return metres > 0.1 ? marks.filter(isOpen).slice(0, 1) : []
}
