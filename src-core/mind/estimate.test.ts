import { expect, test } from 'vitest'
import { FULL_FRONT } from '../geometry/angle'
import { rectangle } from '../geometry/polygon'
import { Estimate, fixOf } from './estimate'
import { glanceOf, personOf } from './perception'

const screen = { name: 'screen', height: 2, outline: rectangle([3, 6], 2, 0.2, FULL_FRONT) }
const set = { floor: rectangle([0, 4], 10, 8, FULL_FRONT), pieces: [screen], doors: [] }
const limits = {
  room: [
    [-5, 5],
    [0, 8],
  ],
  doors: [],
  speed: 3,
  leap: 0,
}
const self = personOf({ who: 'ANNA', at: [3, -0.6], eye: 1.6, radius: 0.25 }, 0)
const glance = (time, facing) => glanceOf(time, self, { facing, sight: 30 }, [self], set)

test('someone who is nowhere in view must be behind the screen, until they have had time to leave it', () => {
  const estimate = new Estimate(limits, [glance(20, Math.PI / 2)])
  const [x, y] = estimate.boxAt(20)
  expect([x[0] > 0.5, x[0] < 2, y[0] > 5, y[0] < 6, y[1]]).toEqual([true, true, true, true, 8])
  expect(estimate.boxAt(20.5)[0][0]).toBeCloseTo(x[0] - 1.5)
  expect(new Estimate(limits, [glance(20, -Math.PI / 2)]).boxAt(20)).toEqual(limits.room)
})

test('their height is known closely while they are seen, and less so after', () => {
  const estimate = new Estimate(limits)
  estimate.take(fixOf(1, 'see', [0, 2], 4))
  expect(estimate.heightAt(1).map((end) => Number(end.toFixed(2)))).toEqual([3.9, 4.1])
  expect(estimate.heightAt(2)[1]).toBeGreaterThan(7)
})
