import { expect, test } from 'vitest'
import { playersIn } from '../body/company'
import { dimmersAt } from '../body/lighting'
import { Reel, studioOf } from '../export/reel'
import { usdOf } from '../export/usd'
import { perceivedAt } from '../mind/awareness'
import { takeOf } from '../planner/pipeline'
import { applyEdits } from '../show/edits/apply'
import { BLACKOUT, lightOn } from '../show/light'
import { figuresAt, timeOfWord } from '../take/sample'
import { setAt } from '../take/set-at'
import { blocked, dialogue, scene, talk } from '../testing/shows'
import { withCues } from '../testing/theatres'
import { focusOf } from './focus'

const SHOW = withCues(
  scene({
    cast: { ANNA: [-1.5, 3], BORIS: [1.5, 3] },
    set: { lights: [{ name: 'special', at: [-1.5, 3], radius: 1 }] },
    script: dialogue(3, 'ANNA', 'BORIS'),
    composed: true,
  }),
  ['l3', 0, { light: { general: 0, up: [{ name: 'special', level: 1 }], seconds: 2 } }],
  ['l5', 4, { light: BLACKOUT }],
)
const [TAKE] = takeOf(SHOW).scenes
const [FULL, SPECIAL, BLACK] = [
  ['l2', 5],
  ['l3', 10],
  ['l5', 10],
].map((at) => timeOfWord(TAKE, ...at))

test('a fade starts on its word and takes its time', () => {
  const start = timeOfWord(TAKE, 'l3', 0)
  const levels = [0, 1, 2].map((later) => lightOn([1.5, 3], setAt(TAKE.set, start + later)))
  expect(levels.map((level) => level.toFixed(2))).toEqual(['1.00', '0.50', '0.00'])
  expect([FULL, SPECIAL, BLACK].map((time) => dimmersAt(TAKE.set, time))).toEqual([
    [1, 0],
    [0.02, 1],
    [0.02, 0],
  ])
})

test('whoever speaks in the dark earns a note, and whoever is in the special does not', () => {
  const dark = TAKE.notes.filter(({ kind }) => kind === 'dark')
  expect(dark.map(({ who }) => who)).toEqual(['BORIS', 'ANNA'])
  expect(dark[1].start).toBeGreaterThan(timeOfWord(TAKE, 'l5', 3))
})

test('the lit one has the focus, even while the other speaks', () => {
  const shareOfAnna = (time) =>
    focusOf(figuresAt(TAKE, time), ['BORIS'], setAt(TAKE.set, time), Array(9).fill(0.5))[0].share
  expect(shareOfAnna(FULL)).toBeLessThan(0.3)
  expect(shareOfAnna(SPECIAL)).toBeGreaterThan(0.7)
})

test('from the dark one sees into the light, and not the other way', () => {
  const sense = (who, whom, time) => perceivedAt(TAKE, time).sensesOf(who).people.get(whom)
  expect([
    sense('ANNA', 'BORIS', FULL),
    sense('BORIS', 'ANNA', SPECIAL),
    sense('ANNA', 'BORIS', SPECIAL),
  ]).toEqual(['see', 'see', undefined])
})

test('a script’s blackout is one, until the script brings the lights up', () => {
  const take = blocked({
    cast: { ANNA: [0, 3] },
    script: `${talk('ANNA')}\n\nBlackout.\n\n${talk('ANNA')}\n\nThe lights come up.\n\n${talk('ANNA')}`,
  })
  expect(take.lines.map(({ end }) => lightOn([0, 3], setAt(take.set, end)))).toEqual([1, 0, 1])
})

test('a pool that is renamed stays in its cues, and USD has its levels', () => {
  const [{ id: set, lights }] = SHOW.sets
  const { show } = applyEdits(SHOW, [
    { kind: 'putLight', set, was: 'special', item: { ...lights[0], name: 'window' } },
  ])
  const [take] = takeOf(show).scenes
  expect(take.set.lighting).toEqual(TAKE.set.lighting)
  expect(
    usdOf(
      new Reel(studioOf(take, playersIn(take, show.cast)), {
        rate: 1,
        start: 0,
        count: Math.floor(take.duration),
      }),
      0,
    ),
  ).toMatch(/SphereLight "spotlight_1"[^]*inputs:intensity.timeSamples/)
})
