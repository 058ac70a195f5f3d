import { expect, test } from 'vitest'
import stroke from '../../assets/stroke.json'
import { distance } from '../geometry/point'
import { takeFrom } from '../planner/pipeline'
import { field, playedWith } from '../testing/ensembles'
import { hasShared, NEEDS_SHARED, sharedTool } from '../testing/shared'
import { sample } from '../testing/shows'
import { trialOf } from './swimming/strokes'

const show = sample('undersea')
const [OPEN, REEF, PET] = [0, 1, 2]
const SEEDS = Array.from({ length: 20 }, (_, at) => at + 1)
const played = (scene, seed, change = (text) => text) =>
  playedWith({ ...show, seed, knowledge: change(show.knowledge) }, scene)
const caught = (runs, name) => runs.filter(({ member }) => member(name).deaths).length
const rangeOf = ({ keys }) =>
  Math.max(...keys.map((key) => key[3])) - Math.min(...keys.map((key) => key[3]))

test('the merman is caught in open water, and not among rocks', () => {
  const [open, reef] = [OPEN, REEF].map((scene) => SEEDS.map((seed) => played(scene, seed)))
  expect(caught(open, 'Triton')).toBeGreaterThanOrEqual(18)
  expect(caught(reef, 'Triton')).toBeLessThanOrEqual(2)
  for (const { member } of [...open, ...reef])
    for (const name of ['Triton', 'Grey']) expect(rangeOf(member(name))).toBeGreaterThan(2)
}, 120_000)

test('his pet is eaten unless he draws the shark off', () => {
  const [guarded, left] = [
    (text) => text,
    (text) => text.replace(/every merman protects.*/, ''),
  ].map((change) => SEEDS.slice(0, 6).map((seed) => played(PET, seed, change)))
  expect(caught(left, 'Sprat')).toBeGreaterThanOrEqual(5)
  expect(caught(guarded, 'Sprat') + caught(guarded, 'Triton')).toBeLessThanOrEqual(1)
}, 60_000)

test('the sample has no fault', async ({ skip }) => {
  const runs = [OPEN, REEF, PET].map((scene) => played(scene, show.seed))
  expect(runs.flatMap(({ notes }) => notes)).toEqual([])
  expect(
    runs.map(({ take }) => take.ensemble.members.filter(({ deaths }) => deaths).length),
  ).toEqual([1, 0, 0])
  skip(!hasShared, NEEDS_SHARED)
  const { checkTake } = await sharedTool('check-take')
  expect(
    checkTake(
      takeFrom(
        {},
        runs.map(({ take }) => take),
      ),
    ).faults,
  ).toEqual([])
})

const alone = (more) =>
  playedWith(
    field(`ensemble lasts 30 s. shark appears at([-15, 0], facing: 0 deg, called: Grey).
    rule "Swim" each tick if ?one is alive then ?one moves_forward. ${more}`),
  )

test('with its muscles off a swimmer drifts to rest, and with no strength it never starts', () => {
  const { at } = alone('rule "Faint" each tick if ?one is_a shark and now > 5 s then ?one dies.')
  const speedAt = (time) => distance(at('Grey', time), at('Grey', time + 1))
  expect(speedAt(4)).toBeGreaterThan(1.7)
  expect(speedAt(6)).toBeGreaterThan(0.5)
  expect(speedAt(6)).toBeLessThan(speedAt(4))
  expect(speedAt(28)).toBeLessThan(0.02)
  expect(distance(alone('Grey has_strength 0.').at('Grey', 29), [-15, 0])).toBeLessThan(0.01)
})

test('a body that goes unstable is stopped with a note, and leaves no NaN', () => {
  const { take, notes } = alone('Grey has_strength 60.')
  expect(notes).toEqual([expect.stringMatching(/body of Grey went unstable/)])
  const [{ keys, spine = [] }] = take.ensemble.members
  expect([...keys, ...spine].flat().every(Number.isFinite)).toBe(true)
})

test('the stroke that was found swims as fast as its file says, and faster than bending all at once', () => {
  expect(trialOf(stroke).speed).toBeCloseTo(stroke.speed, 2)
  expect(trialOf({ ...stroke, lags: [0, 0, 0, 0] }).speed).toBeLessThan(0.9 * stroke.speed)
})
