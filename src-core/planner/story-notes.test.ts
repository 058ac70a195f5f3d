import { expect, test } from 'vitest'
import { blocked, dialogue, DOORS, talk } from '../testing/shows'

const PAIR = { ANNA: [-3, 2], BORIS: [1, 2] }
const notesOf = (given, kind) =>
  blocked({ cast: PAIR, composed: true, ...given })
    .notes.filter((note) => note.kind === kind)
    .map(({ text }) => text)
const outAndIn = (out, back, line) => [
  { who: 'ANNA', kind: 'exit', door: out, line: 0 },
  { who: 'ANNA', kind: 'enter', door: back, to: [2, 4], line },
]

test('a door that there was no time to reach', () => {
  const given = (line) => ({
    set: { doors: DOORS.map((door) => ({ ...door, leads: 'garden' })) },
    script: dialogue(8, 'BORIS'),
    moves: outAndIn('garden door', 'study door', line),
  })
  expect(notesOf(given(1), 'wrong door')).toEqual([expect.stringMatching(/only \d s to get round/)])
  expect(notesOf(given(6), 'wrong door')).toEqual([])
})

test('a return from a room that has no other way out', () => {
  const doors = [...DOORS, { name: 'bedroom door', at: [-5, 5] }]
  const given = (back) => ({
    set: { doors },
    script: dialogue(8, 'BORIS'),
    moves: outAndIn('bedroom door', back, 6),
  })
  expect(notesOf(given('hall door'), 'wrong door')).toEqual([
    'Anna comes in by the hall door, but left by the bedroom door, which leads nowhere else.',
  ])
  expect(notesOf(given('bedroom door'), 'wrong door')).toEqual([])
})

test('someone who is left on after the story has done with them', () => {
  const given = {
    set: { doors: DOORS },
    script: `${talk('ANNA')}\n\nANNA exits.\n\n${dialogue(8, 'BORIS')}`,
  }
  expect(notesOf(given, 'left on')).toEqual([
    'Anna is left on for 8 speeches, with no part in them.',
  ])
  expect(notesOf({ ...given, composed: false }, 'left on')).toEqual([])
})
