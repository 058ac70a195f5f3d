import { expect, test } from 'vitest'
import { applyEdits } from '../../show/edits/apply'
import { box, dialogue, DOORS, scene, talk } from '../../testing/shows'
import { composeShow, prepare, repair, takeOf, takeOfScene } from '../pipeline'
import * as fc from 'fast-check'
import { stagingOf } from '../../show/show'
import { keyOf } from '../../stagecraft/notes'
import { sightOf } from '../../stagecraft/sight-lines'
import { figuresAt } from '../../take/sample'
import { DRAWING_ROOM, withTyped } from '../../testing/drawing-room'
import { anyShow, runs } from '../../testing/random-shows'
import { withFixes } from './fixes'

function fixed(show, isForAll = true) {
  const prepared = prepare(stagingOf(show, show.scenes[0]))
  return withFixes(takeOfScene(prepared), prepared, isForAll).notes
}

/** As the host makes it, with the planner following. */
function withFix(show, { move }) {
  const { show: put } = applyEdits(show, [{ kind: 'putMove', scene: 's1', move }])
  const moves = repair(prepare(stagingOf(put, put.scenes[0])), { directed: [move] })
  return applyEdits(put, [{ kind: 'setMoves', scene: 's1', moves }]).show
}

const countOf = (note, notes) => notes.filter((each) => keyOf(each) === keyOf(note)).length

const cross = (who, to, line = 0, word = 0) => ({ who, kind: 'cross', to, line, word })

const FAULTS = {
  masked: [
    { cast: { ANNA: [0, 4], BORIS: [0, 2.5] }, script: talk('ANNA') },
    /^Boris masks Anna from \d+ of 51 seats \(centre\) for 8 s/,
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
    expect(notesOf(withFix(show, fixed(show).find((each) => each.kind === kind).fix))).toEqual([])
  },
)

test('a piece that hides the speaker is named, with the seats that lose her', () => {
  const set = { pieces: [box('screen', [0.6, 3], 1, 0.1, { height: 2 })] }
  const [note] = takeOf(
    scene({ cast: { ANNA: [0, 4] }, set, script: talk('ANNA'), composed: true }),
  ).scenes[0].notes
  expect(note.text).toMatch(/^The screen masks Anna from \d+ of 51 seats \(house right\)/)
  expect(note.seats.every((seat) => seat % 17 > 8)).toBe(true)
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

test('no fix adds a fault, and each mends its own', async () => {
  let tried = 0
  await fc.assert(
    fc.property(anyShow, (given) => {
      const show = composeShow(given)
      const before = fixed(show)
      for (const note of before.filter(({ fix }) => fix)) {
        const after = takeOf(withFix(show, note.fix)).scenes[0].notes
        expect(countOf(note, after)).toBeLessThan(countOf(note, before))
        expect(after.filter((each) => countOf(each, after) > countOf(each, before))).toEqual([])
        tried++
      }
    }),
    runs(14),
  )
  expect(tried).toBeGreaterThan(5)
}, 120_000)

test.for(['proscenium', 'thrust', 'traverse', 'round'])(
  'in a %s house, a note is given just when the overlay shows too many seats lost, and counts the same',
  async (audience) => {
    const outcomes = new Set()
    const near = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }))
    await fc.assert(
      fc.property(near, near, ([x, y], [u, v]) => {
        const cast = {
          ANNA: [0, 3.5],
          BORIS: [x / 10, 3.5 + y / 10],
          CLARA: [u / 10, 3.5 + v / 10],
        }
        const [take] = takeOf(
          scene({ cast, set: { audience }, script: talk('ANNA'), composed: true }),
        ).scenes
        const note = take.notes.find(({ kind }) => kind === 'masked')
        const [anna, ...others] = figuresAt(take, note?.worst ?? 3)
        const { lost, masks, isTooMany } = sightOf(anna, others, take.set)
        expect(note?.seats).toEqual(isTooMany ? lost : undefined)
        if (note && lost.length < masks.length)
          expect(note.text).toContain(`${lost.length} of ${masks.length} seats`)
        outcomes.add(isTooMany)
      }),
      runs(40),
    )
    expect(outcomes.size).toBe(2)
  },
)

test('unasked, fixes are tried only for the director’s own blocking', () => {
  const own = scene({ ...FAULTS.masked[0], composed: true })
  const moves = [
    ['ANNA', 4],
    ['BORIS', 2.5],
  ].map(([who, y]) => ({ who, kind: 'place', to: [0, y], line: 0 }))
  const drafted = structuredClone(
    scene({ cast: { ANNA: {}, BORIS: {} }, script: talk('ANNA'), moves, composed: true }),
  )
  for (const move of drafted.scenes[0].moves) move.source = 'planner'
  expect(
    [fixed(own, false), fixed(drafted, false), fixed(drafted)].map(([note]) => !!note.fix),
  ).toEqual([true, false, true])
})

test('a hiding that fails offers one that works', () => {
  const hidden = withTyped(DRAWING_ROOM, 'dobbs hides behind the pedestal')
  const seen = (notes) => notes.filter(({ kind }) => kind === 'seen')
  const [note] = seen(fixed(hidden))
  expect(note.fix.label).toMatch(/^(Hide|Crouch|Sit) Dobbs .*behind the /)
  expect(seen(fixed(withFix(hidden, note.fix))).length).toBeLessThan(seen(fixed(hidden)).length)
})
