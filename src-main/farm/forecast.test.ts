import { expect, test } from 'vitest'
import { Forecast } from './forecast'

test('the time left goes by the pace of new frames, and not by kept ones or the wait for the first', () => {
  const forecast = new Forecast()
  const at = (time, done) =>
    forecast.secondsLeft(
      [
        { done: 40, total: 40 },
        { done, total: 60 },
      ],
      time,
    )
  expect([at(0, 5), at(300, 5), at(600, 6), at(601, 6)]).toEqual(Array(4).fill(undefined))
  expect(at(612, 10)).toBe(150)
})
