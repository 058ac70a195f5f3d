import { expect, test } from 'vitest'
import { hasShared, NEEDS_SHARED, sharedText } from '../testing/shared'
import * as arithmetic from './interval'
import { nextDown, nextUp } from './rounding'
import { tightened } from './subdivide'
import * as trigonometry from './trigonometry'
import { and, FALSE, less, not, or, TRUE, UNKNOWN } from './truth'

const { add, EMPTY, ENTIRE, exactly, hull, isEmpty, mul, sub } = arithmetic
const OPERATIONS = { ...arithmetic, ...trigonometry, convexHull: hull }
const NAMES = 'add sub mul div sqr sqrt abs min max sin cos atan2 convexHull intersection'.split(
  ' ',
)

function numberFrom(text) {
  const hex = /^([-+]?)0x([\da-f]*)\.?([\da-f]*)p([-+]?\d+)$/i.exec(text)
  if (!hex) return Number(text.replace(/infinity/i, 'Infinity'))
  const [, sign, whole, fraction, power] = hex
  return Number(`${sign}1`) * (parseInt(whole + fraction, 16) / 16 ** fraction.length) * 2 ** power
}

const intervalFrom = (text) =>
  ({ empty: EMPTY, entire: ENTIRE })[text.trim()] ??
  text.split(',').map((end) => numberFrom(end.trim()))

const fourTimes = (step, value) => step(step(step(step(value))))

test.for(NAMES)(
  '%s encloses every ITF1788 case, within 4 units in the last place',
  (name, { skip }) => {
    skip(!hasShared, NEEDS_SHARED)
    const cases = ['atan2', 'libieeep1788_elem', 'libieeep1788_set']
      .flatMap((file) => sharedText(`data/intervals/${file}.itl`).split('\n'))
      .filter((line) => line.trim().startsWith(`${name} `) && !/_|nai/.test(line))
    const wrong = cases.filter((line) => {
      const given = [...line.matchAll(/\[(.*?)\]/g)].map(([, text]) => intervalFrom(text))
      const [low, high] = given.pop()
      const ours = OPERATIONS[name](...given)
      if (low > high) return !isEmpty(ours)
      const isNear = ours[0] >= fourTimes(nextDown, low) && ours[1] <= fourTimes(nextUp, high)
      return !(ours[0] <= low && ours[1] >= high && isNear)
    })
    expect(cases.length).toBeGreaterThan(4)
    expect(wrong).toEqual([])
  },
)

test('a sum that no double holds is enclosed, and one that a double holds is exact', () => {
  expect(add(exactly(0.1), exactly(0.2))).toEqual([0.3, 0.1 + 0.2])
  expect(add([1, 2], [3, 4])).toEqual([4, 6])
})

test('truth has three values', () => {
  expect([and(UNKNOWN, FALSE), or(UNKNOWN, TRUE), not(UNKNOWN)]).toEqual([FALSE, TRUE, UNKNOWN])
  expect(
    [
      [0, 1],
      [0, 2],
      [2, 3],
    ].map((each) => less(each, exactly(2))),
  ).toEqual([TRUE, UNKNOWN, FALSE])
})

test('subdivision tightens a result and still encloses it', () => {
  const parabola = ([x]) => mul(x, sub(exactly(1), x))
  const [, highest] = tightened(parabola, [[0, 1]], 7)
  expect(parabola([[0, 1]])[1]).toBe(1)
  expect(highest).toBeGreaterThanOrEqual(0.25)
  expect(highest).toBeLessThan(0.26)
})
