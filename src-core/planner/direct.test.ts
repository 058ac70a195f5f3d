import { expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { applyEdits } from '../show/edits/apply'
import { stagingOf } from '../show/show'
import { figuresAt, propsAt } from '../take/sample'
import { dialogue, ROOM, scene } from '../testing/shows'
import { composeShow, takeOf } from './pipeline'
import { withTyped } from '../testing/drawing-room'

const SHOW = scene({
  cast: { ANNA: [0, 4], BORIS: [1.5, 5], 'LADY BETTY': {} },
  set: { ...ROOM, props: [{ name: 'letter', at: [-1.9, 2.6] }] },
  script: dialogue(2, 'ANNA', 'BORIS'),
  composed: true,
})

const typed = (show, text, line = 'l1', who = undefined) => withTyped(show, text, { line, who })

const written = (show) =>
  takeOf(show).scenes[0].moves.map(({ who, notation, source }) => `${source} ${who} ${notation}`)

test.for([
  ['anna x dr', 'ANNA X DR'],
  ['a x ul', 'ANNA X UL'],
  ['bo sit sofa', 'BORIS Sit sofa'],
  ['anna x bor', 'ANNA X to Boris'],
  ['anna x below table', 'ANNA X below table'],
  ['boris ex garden', 'BORIS Ex garden'],
  ['anna turn boris', 'ANNA Turn to Boris'],
  ['lady betty ent study', expect.stringContaining('LADY BETTY Ent study')],
  ['betty x dc', expect.stringMatching(/LADY BETTY Ent \w+, X DC/)],
  ['Anna sinks into the armchair', 'ANNA Sit armchair'],
  ['boris strolls down left', 'BORIS X DL'],
])('“%s” is the director’s move', ([text, expected]) => {
  const [move, ...others] = written(typed(SHOW, text))
  expect([move.replace('director ', ''), others]).toEqual([expected, []])
})

test('a move with no name is for whoever is picked, and replaces their move on that word', () => {
  expect(written(typed(typed(SHOW, 'x dl', 'l1', 'BORIS'), 'x dr', 'l1', 'BORIS'))).toEqual([
    'director BORIS X DR',
  ])
})

test.for([
  ['anna flies a kite', /“kite” was not understood/],
  ['anna x mars', /“mars” was not understood/],
  ['b x dr', /could be BORIS or LADY BETTY/],
  ['x dr', /Say who moves/],
  ['anna rise', /Anna is standing already/],
])('“%s” is refused with a reason', ([text, reason]) => {
  expect(() => typed(SHOW, text)).toThrow(reason)
})

test('a prop is taken, given and put down, and is still there in the next scene', () => {
  const taken = typed(SHOW, 'anna take letter')
  const given = typed(taken, 'anna gives the letter to boris', 'l2')
  const show = applyEdits(typed(given, 'boris put letter on sofa', 'l3'), [
    { kind: 'addScene', scene: 's1', title: 'Later' },
  ]).show
  const [take] = takeOf(show).scenes
  const letterAt = (time) => propsAt(take, figuresAt(take, time), time)[0]
  expect(take.notes.filter(({ kind }) => kind === 'prop')).toEqual([])
  expect([0, ...take.moves.map(({ end }) => end)].map((time) => letterAt(time).holder)).toEqual([
    undefined,
    'ANNA',
    'BORIS',
    undefined,
  ])
  expect(clearance(letterAt(take.duration).at, ROOM.pieces[0].outline)).toBe(0)
  expect(
    distance(stagingOf(show, show.scenes[1]).set.props[0].at, letterAt(take.duration).at),
  ).toBe(0)
})

test('nobody can give what they do not have', () => {
  expect(() => typed(SHOW, 'anna give letter to boris')).toThrow('Anna does not have the letter')
})

test('an entrance takes the place of a presence that the planner only presumed', () => {
  const show = composeShow(scene({ set: ROOM, script: dialogue(2, 'ANNA', 'BORIS') }))
  const kinds = typed(show, 'boris ent', 'l2').scenes[0].moves.flatMap(({ who, kind }) =>
    who === 'BORIS' ? kind : [],
  )
  expect(kinds).toContain('enter')
  expect(kinds).not.toContain('place')
})

test('a prop that the set lacks is said to be lacking', () => {
  expect(() => typed(SHOW, 'anna take sword')).toThrow('no sword, only: letter')
})
