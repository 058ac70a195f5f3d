import { expect, test } from 'vitest'
import { composeShow, takeOf } from './pipeline'
import { withTyped } from '../testing/drawing-room'
import { dialogue, ROOM, scene } from '../testing/shows'
import { applyEdits } from '../show/edits/apply'
import { partRemoved, scenesChanged } from '../knowledge/following'

const after = (show, ...edits) => applyEdits(show, edits).show
const cue = (scene, id, kind, number, line, word = 0) => ({
  kind: 'putRemark',
  scene,
  remark: { id, kind, number, text: id, line, word },
})

const ONE = scene({
  cast: { ANNA: [0, 3], BORIS: [2, 4], CLARA: [-3, 4] },
  set: ROOM,
  script: dialogue(2, 'ANNA', 'BORIS'),
})
const THREE = after(
  composeShow(ONE),
  { kind: 'addScene', scene: 's1', title: 'Second' },
  { kind: 'addScene', scene: 's2', title: 'Third' },
  {
    kind: 'setShow',
    knowledge: 'Anna is angry in scene 2.\nBoris is angry in scene 3.\nAnna is old in scene s2.\n',
  },
)

test('a scene can be played earlier, and facts for a scene follow its number', () => {
  const show = after(THREE, ...scenesChanged(THREE, { kind: 'moveScene', scene: 's3', to: 0 }))
  expect(show.scenes).toEqual([2, 0, 1].map((at) => THREE.scenes[at]))
  expect(show.knowledge).toBe(
    'Anna is angry in scene 3.\nBoris is angry in scene 1.\nAnna is old in scene s2.\n',
  )
})

test('a deleted scene takes its facts with it, and the last cannot be deleted', () => {
  const show = after(THREE, ...scenesChanged(THREE, { kind: 'removeScene', scene: 's2' }))
  expect(show.scenes.map(({ id }) => id)).toEqual(['s1', 's3'])
  expect(show.knowledge).toBe('Boris is angry in scene 2.\n')
  expect(() => after(ONE, { kind: 'removeScene', scene: 's1' })).toThrow('at least one scene')
})

test('cues are renumbered through the play, light and sound apart', () => {
  const show = after(
    THREE,
    cue('s2', 'last', 'light', '1', THREE.scenes[1].lines[0].id),
    cue('s1', 'second', 'light', '7', 'l1', 4),
    cue('s1', 'bell', 'sound', '9', 'l2'),
    cue('s1', 'first', 'light', '7.5', 'l1', 2),
    { kind: 'renumberCues' },
  )
  const numbers = show.scenes.flatMap(({ remarks }) =>
    remarks.map(({ id, number }) => [id, number]),
  )
  expect(Object.fromEntries(numbers)).toEqual({ first: '1', second: '2', last: '3', bell: '1' })
})

test('a removed part is gone from every move, version and fact, and others keep their marks', () => {
  let show = after(composeShow(ONE), {
    kind: 'setShow',
    knowledge: 'Anna fears Clara.\nAnna likes Boris.\n',
  })
  show = withTyped(show, 'anna x to clara', { line: 'l1' })
  show = withTyped(show, 'boris turn to clara', { line: 'l2' })
  show = withTyped(show, 'boris x between anna and clara', { line: 'l3' })
  show = after(show, { kind: 'keepVersion', scene: 's1', name: 'Monday' })
  const marks = ({ scenes }) =>
    scenes[0].moves.filter(({ source, to }) => source === 'director' && to).map(({ to }) => to)
  const without = after(show, ...partRemoved(show, 'CLARA'))
  expect(JSON.stringify([without, takeOf(without)])).not.toMatch(/clara/i)
  expect(marks(without)).toEqual(marks(show))
  expect(without.knowledge).toBe('Anna likes Boris.\n')
})

test.for([
  [{ speed: 40 }, 'The speed can be at most 5.'],
  [{ who: '' }, 'The name cannot be empty.'],
  [{ to: ['a', 1] }, 'The place must be a number.'],
  [{ line: 'l99' }, 'That cannot be done: the scene has no such line.'],
])('an edit with %j is refused in plain words', ([fields, message]) => {
  const move = {
    id: 'm9',
    who: 'ANNA',
    kind: 'cross',
    source: 'director',
    line: 'l1',
    word: 0,
    ...fields,
  }
  expect(() => after(ONE, { kind: 'putMove', scene: 's1', move })).toThrow(
    new RegExp(`^${message}$`),
  )
})
