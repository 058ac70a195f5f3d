import { expect, test } from 'vitest'
import { composeShow, takeOf } from '../planner/pipeline'
import { applyEdits } from '../show/edits/apply'
import { stagingOf } from '../show/show'
import { sample } from '../testing/shows'
import { cutOf } from './cut'
import { ShotEditor } from './shot-edits'

const SHOW = composeShow(sample('drawing-room'))
const [TAKE] = takeOf(SHOW).scenes
const shotsOf = (show) => cutOf(TAKE, stagingOf(show, show.scenes[0])).shots
const SHOTS = shotsOf(SHOW)

test.for([2, 5, 11])('an edit to shot %i leaves every other as it was', (at) => {
  const editor = new ShotEditor(SHOW.scenes[0], TAKE, SHOW.rig)
  const view = { from: [4, 8, 2], at: [0, 2, 1], lens: 24 }
  const shots = shotsOf(applyEdits(SHOW, editor.setView(SHOTS[at], SHOTS[at].start, view)).show)
  expect(shots[at].keys).not.toEqual(SHOTS[at].keys)
  expect(shots.toSpliced(at, 1)).toEqual(SHOTS.toSpliced(at, 1))
})
