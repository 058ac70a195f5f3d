import { expect, test } from 'vitest'
import { scene } from '../testing/shows'
import { said } from '../testing/speeches'
import { fitUrges, speechesOf } from './fit-urges'

test('a speech is read as it would be without its printed move', () => {
  const script = said(`
    ANNA: (crossing down left) By the way, the rent is due.
    BORIS: So it is.`)
  const [moved, still] = speechesOf(scene({ cast: { ANNA: [0, 2], BORIS: [2, 2] }, script }))
  expect(moved).toMatchObject({
    isMovedOn: true,
    signs: { 'has a direction': 0, 'surely broach': 1 },
  })
  expect(still.isMovedOn).toBe(false)
})

test('a sign that goes with moves gains weight, and one that does not gains none', () => {
  const play = Array.from({ length: 600 }, (_, at) => ({
    signs: { telling: Number(at % 5 === 0), idle: at % 2 ? 1 : -1 },
    isMovedOn: at % 15 === 0,
  }))
  const { telling, idle } = fitUrges([play])
  expect(telling).toBeGreaterThan(0.5)
  expect(Math.abs(idle)).toBeLessThan(0.1)
})
