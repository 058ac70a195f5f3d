import { expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { composeShow, takeOf } from '../planner/pipeline'
import { figuresAt } from '../take/sample'
import { instants } from '../testing/ensembles'
import { hasShared, NEEDS_SHARED, sharedTool } from '../testing/shared'
import { dialogue, ROOM, scene } from '../testing/shows'

const TABLE = {
  name: 'table',
  height: 0.8,
  outline: [
    [-1.5, 1],
    [-0.5, 1],
    [-0.5, 3],
    [-1.5, 3],
  ],
}

function flown(height) {
  const show = composeShow(
    scene({
      cast: { ANNA: [-3, 2], BORIS: [1, 2] },
      set: { ...ROOM, pieces: [TABLE], props: [] },
      script: dialogue(2, 'ANNA', 'BORIS'),
    }),
  )
  const [first] = show.scenes
  const flight = [
    { at: [-3, 2], height },
    { at: [1, 2], height, hold: 2 },
    { at: [3, 2], height },
  ]
  first.moves = [
    ...first.moves.filter(({ kind }) => kind === 'place'),
    {
      id: 'wire',
      who: 'ANNA',
      kind: 'cross',
      source: 'director',
      line: first.lines[0].id,
      word: 0,
      to: [3, 2],
      flight,
    },
  ]
  const whole = takeOf(show)
  const [take] = whole.scenes
  const anna = instants(0, take.duration, 0.1).map((time) =>
    figuresAt(take, time).find(({ who }) => who === 'ANNA'),
  )
  return {
    whole,
    take,
    anna,
    notes: take.notes.map(({ text }) => text).filter((text) => text.includes('flight')),
  }
}

test('a performer is flown over a table and a head, hangs, and comes down on her mark', async ({
  skip,
}) => {
  const { whole, take, anna, notes } = flown(2.5)
  expect(notes).toEqual([])
  const overhead = anna.filter(({ at }) => distance(at, [1, 2]) < 0.01)
  expect(overhead.length).toBeGreaterThanOrEqual(20)
  expect(overhead.every(({ z, posture }) => z === 2.5 && posture === 'flown')).toBe(true)
  expect(anna.at(-1)).toMatchObject({ at: [3, 2], z: 0 })
  expect(take.moves.at(-1).notation).toMatch(/^Fly to .* 2.5 m/)
  skip(!hasShared, NEEDS_SHARED)
  expect((await sharedTool('check-take')).checkTake(whole).faults).toEqual([])
})

test.for([
  [0.5, 'the table'],
  [1.2, 'Boris'],
])('a flight at %f m would strike %s, and is walked with a note', ([height, what]) => {
  const { anna, notes } = flown(height)
  expect(notes).toEqual([`Anna’s flight would strike ${what}, so it is walked.`])
  expect(Math.max(...anna.map(({ z }) => z))).toBe(0)
  expect(anna.at(-1).at).toEqual([3, 2])
})
