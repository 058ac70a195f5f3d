import {
  div,
  EMPTY,
  holds,
  hull,
  intersection,
  type Interval,
  isEmpty,
  neg,
  strict,
  sub,
} from './interval'
import { nextDown, nextUp } from './rounding'

const PI: Interval = [Math.PI, nextUp(Math.PI)]

/** The engine's own functions are within one unit in the last place, and this allows two. */
const around = (...values: number[]): Interval => [
  nextDown(nextDown(Math.min(...values))),
  nextUp(nextUp(Math.max(...values))),
]

/** A wave that peaks at `crest` half turns, and at every second half turn from there. */
const wave =
  (at: (angle: number) => number, crest: number) =>
  (angle: Interval): Interval => {
    if (isEmpty(angle)) return EMPTY
    const [first, last] = sub(div(angle, PI), [crest, crest])
    if (!(last - first < 2)) return [-1, 1]
    const reaches = (parity: number) => 2 * Math.ceil((first - parity) / 2) + parity <= last
    const [low, high] = around(at(angle[0]), at(angle[1]))
    return intersection([reaches(1) ? -1 : low, reaches(0) ? 1 : high], [-1, 1])
  }

export const sin = wave(Math.sin, 0.5)
export const cos = wave(Math.cos, 0)

/** For a y that is not negative. The origin has no bearing. */
function upperBearings(y: Interval, x: Interval): Interval {
  const corners = y.flatMap((up) =>
    x.flatMap((across) => (up === 0 && across === 0 ? [] : Math.atan2(Math.abs(up), across))),
  )
  return corners.length > 0 ? intersection(around(...corners), [0, PI[1]]) : EMPTY
}

export const atan2 = strict((y, x) => {
  const above = y[1] > 0 || holds(y, 0) ? upperBearings([Math.max(0, y[0]), y[1]], x) : EMPTY
  const below = y[0] < 0 ? neg(upperBearings([Math.max(0, -y[1]), -y[0]], x)) : EMPTY
  return hull(above, below)
})
