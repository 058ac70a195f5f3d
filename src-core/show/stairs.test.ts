import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { ahead, between, bearing, distance } from '../geometry/point'
import { rectangle } from '../geometry/polygon'
import { takeOf } from '../planner/pipeline'
import { box, figureOf, scene, talk } from '../testing/shows'
import { applyEdits } from './edits/apply'

const TOP = [0, 4]
const platform = (height, at = TOP) => box('platform', at, 2, 2, { use: 'floor', height })
const flight = (from, to) => ({
  ...{ name: 'stairs', kind: 'stairs', use: 'floor', height: 0.57, facing: bearing(to, from) },
  outline: rectangle(between(from, to, 0.5), 1.1, distance(from, to), bearing(to, from)),
})

/** Anna is sent up, once the pieces have been put down in turn. */
function climbed(pieces, to = TOP) {
  const moves = [{ who: 'ANNA', kind: 'cross', to, line: 0 }]
  const bare = scene({ cast: { ANNA: [4.4, 0.6] }, script: talk('ANNA'), moves, composed: true })
  const show = pieces.reduce((sofar, item) => {
    const was = sofar.sets[0].pieces.find(({ name }) => name === item.name)?.name
    return applyEdits(sofar, [{ kind: 'putPiece', set: sofar.sets[0].id, was, item }]).show
  }, bare)
  const [take] = takeOf(show).scenes
  const trouble = take.notes.filter(({ kind }) => kind === 'unreachable').map(({ text }) => text)
  return { level: figureOf(take, 'ANNA').z, trouble }
}

test('stairs can be climbed, however and in whatever order they are drawn', async () => {
  const centimetres = (min, max) => fc.integer({ min, max }).map((count) => count / 100)
  const drawing = fc.record({
    way: fc.constantFrom(0, Math.PI, -Math.PI / 2),
    skew: centimetres(-12, 12),
    ...{ height: centimetres(35, 150), length: centimetres(120, 180), gap: centimetres(-45, 40) },
    isFromTheTop: fc.boolean(),
    order: fc.shuffledSubarray(['low', 'stairs', 'high'], { minLength: 3 }),
  })
  await fc.assert(
    fc.property(drawing, ({ way, skew, height, length, gap, isFromTheTop, order }) => {
      const head = ahead(TOP, way, 1 + gap)
      const foot = ahead(head, way + skew, length)
      const stairs = isFromTheTop ? flight(head, foot) : flight(foot, head)
      const platforms = [platform(0.3), platform(height)]
      const pieces = order.map((each) => (each === 'stairs' ? stairs : platforms.shift()))
      expect(climbed(pieces)).toEqual({ level: height, trouble: [] })
    }),
    { seed: 7, numRuns: 60 },
  )
})

test('stairs go with their platform', () => {
  const pieces = [platform(0.8), flight([0, 1.8], [0, 3]), platform(0.8, [-2.5, 4.5])]
  expect(climbed(pieces, [-2.5, 4.5])).toEqual({ level: 0.8, trouble: [] })
})

test.for([
  [[platform(0.6)], /the step to the platform is 60 cm high.*Draw stairs/],
  [[platform(2), flight([0, 2.5], [0, 3])], /the step of the stairs is 50 cm high.*longer/],
])('a step that is too high is named', ([pieces, cause]) => {
  expect(climbed(pieces).trouble).toEqual([expect.stringMatching(cause)])
})
