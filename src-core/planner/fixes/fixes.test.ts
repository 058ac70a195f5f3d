import { expect, test } from 'vitest'
import { applyEdits } from '../../show/edits/apply'
import { box, dialogue, DOORS, scene, talk } from '../../testing/shows'
import { takeOf } from '../pipeline'

const cross = (who, to, line = 0, word = 0) => ({ who, kind: 'cross', to, line, word })

const FAULTS = {
  masked: [
    { cast: { ANNA: [0, 4], BORIS: [0, 2.5] }, script: talk('ANNA') },
    /^Boris masks Anna from \d+ of 15 seats \(centre\) for 8 s/,
  ],
  upstaged: [
    { cast: { ANNA: [0, 1.5], BORIS: [0.4, 4] }, script: dialogue(1, 'ANNA') + '\n\nBORIS\nNo.' },
    /^Boris upstages Anna/,
  ],
  back: [
    {
      cast: { ANNA: [0, 2] },
      script: talk('ANNA'),
      moves: [{ who: 'ANNA', kind: 'turn', facing: 1.57, line: 0 }],
    },
    /^Anna speaks with their back to the whole house for \d s, after move 1/,
  ],
  row: [
    { cast: { ANNA: [-2, 2], BORIS: [0, 2], CLARA: [2, 2.1] }, script: talk('ANNA') },
    /^Boris and the others stand in a row/,
  ],
  crossed: [
    {
      cast: { ANNA: [0, 3], BORIS: [-3, 2] },
      script: talk('ANNA'),
      moves: [cross('BORIS', [3, 2], 0, 2)],
    },
    /^Boris crosses between Anna, who is speaking, and/,
  ],
  late: [
    {
      cast: { ANNA: [-4, 3] },
      script: talk('ANNA', 'ANNA'),
      moves: [cross('ANNA', [4, 3]), cross('ANNA', [3, 1], 0, 3)],
    },
    /^Anna cannot make move 2 in time: it starts \d s late, since move 1 is not over/,
  ],
  unreachable: [
    {
      cast: { ANNA: [-3, 3] },
      set: { pieces: [box('wall', [0, 3.5], 0.2, 7)] },
      script: talk('ANNA'),
      moves: [cross('ANNA', [3, 3])],
    },
    /^Anna cannot reach the mark: the wall is in the way/,
  ],
  absent: [
    { cast: { ANNA: {} }, set: { doors: DOORS }, script: talk('ANNA', 'ANNA') },
    /^Anna has 2 lines from here on but is not on stage/,
  ],
}

test.for(Object.entries(FAULTS))(
  'a director’s own blocking earns a “%s” note, and its fix mends it',
  ([kind, [given, text]]) => {
    const show = scene({ ...given, composed: true })
    const notesOf = (each) => takeOf(each).scenes[0].notes.filter((note) => note.kind === kind)
    const [note] = notesOf(show)
    expect(note.text).toMatch(text)
    expect(note.end).toBeGreaterThan(note.start)
    const mended = applyEdits(show, [{ kind: 'putMove', scene: 's1', move: note.fix.move }]).show
    expect(notesOf(mended)).toEqual([])
  },
)

test('a piece that hides the speaker is named, with the seats that lose her', () => {
  const set = { pieces: [box('screen', [0.6, 3], 1, 0.1, { height: 2 })] }
  const [note] = takeOf(
    scene({ cast: { ANNA: [0, 4] }, set, script: talk('ANNA'), composed: true }),
  ).scenes[0].notes
  expect(note.text).toMatch(/^The screen masks Anna from \d of 15 seats \(house right\)/)
  expect(note.seats.every((seat) => seat % 5 > 2)).toBe(true)
})

test('a good picture earns no note', () => {
  const show = scene({
    cast: { ANNA: [-1, 2], BORIS: [1, 2.2] },
    script: talk('ANNA', 'BORIS'),
    composed: true,
  })
  expect(takeOf(show).scenes[0].notes).toEqual([])
})

test('doubled parts who meet earn a note', () => {
  const cast = {
    ANNA: { start: [-1, 2], actor: 'First actor' },
    BORIS: { start: [1, 2], actor: 'First actor' },
  }
  const [note] = takeOf(scene({ cast, script: talk('ANNA') })).scenes[0].notes
  expect(note.text).toBe('Boris and Anna are doubled, but are on stage together.')
})
