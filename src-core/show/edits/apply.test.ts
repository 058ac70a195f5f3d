import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { upsetIn } from '../../planner/edit-effects'
import { composeShow, repair, takeOf } from '../../planner/pipeline'
import { lineFromText, textOfLine } from '../../script/line-text'
import { readSource } from '../../script/source/read-source'
import { writeSource } from '../../script/source/write-source'
import { mishapsIn } from '../../testing/mishaps'
import { anyEdit } from '../../testing/random-edits'
import { anyShow, runs } from '../../testing/random-shows'
import { prepared, ROOM, scene, talk } from '../../testing/shows'
import { isBadInput } from '../bad-input'
import { applyEdits, patched } from './apply'
import { validShow } from '../show'
import { lengthInWords, parseLength } from '../units'

const anyHistory = fc
  .tuple(anyShow, fc.array(anyEdit, { minLength: 1, maxLength: 15, size: 'max' }))
  .map(([given, makers]) => {
    const steps = []
    let show = composeShow(given)
    for (const make of makers)
      try {
        const edit = make(show)
        steps.push({ before: show, edit, ...applyEdits(show, [edit]) })
        show = steps.at(-1).show
      } catch (error) {
        if (!isBadInput(error)) throw error
      }
    return { steps, last: show }
  })

test('any edits, undone, give the first show; redone, the last', async () => {
  await fc.assert(
    fc.property(anyHistory, ({ steps, last }) => {
      fc.pre(steps.length > 0)
      const first = steps.reduceRight((show, { inverse }) => patched(show, inverse), last)
      expect(first).toEqual(steps[0].before)
      expect(steps.reduce((show, { patches }) => patched(show, patches), first)).toEqual(last)
    }),
    runs(60),
  )
})

test('any edits leave a sound show, which plays and survives its source', async () => {
  await fc.assert(
    fc.property(anyHistory, ({ last }) => {
      expect(readSource(writeSource(last), 'x', () => '')).toEqual(validShow(last))
      expect(takeOf(last).scenes.flatMap(mishapsIn)).toEqual([])
    }),
    runs(80),
  )
})

test('no edit loses a director’s move or shifts its mark, and no repair touches one', async () => {
  const directed = (moves) => moves.filter(({ source }) => source === 'director')
  const marksIn = (show) =>
    directed([
      ...show.scenes.flatMap(({ moves }) => moves),
      ...show.strays.map(({ item }) => item),
    ]).map(({ to, via, speed }) => ({ to, via, speed }))
  await fc.assert(
    fc.property(anyHistory, ({ steps }) => {
      for (const { before, show, edit } of steps) {
        expect(marksIn(show)).toEqual(expect.arrayContaining(marksIn(before)))
        show.scenes.forEach((each, index) => {
          const upset = upsetIn(before, show, each, edit.move ? [edit.move.id] : [])
          if (upset)
            expect(new Set(directed(repair(prepared(show, index), upset)))).toEqual(
              new Set(directed(each.moves)),
            )
        })
      }
    }),
    runs(40),
  )
})

const SHOW = composeShow(
  scene({
    cast: { ANNA: [0, 4], BORIS: [2, 5] },
    set: ROOM,
    script: `ANNA\nOne two three four five.\n\nBORIS sits on the sofa.\n\n${talk('BORIS')}`,
    moves: [{ who: 'ANNA', kind: 'cross', to: [0, 1], line: 0, word: 3 }],
  }),
)
const edited = (...edits) => applyEdits(SHOW, edits).show

test('a move stays on its word when the line is reworded', () => {
  const line = lineFromText('l1', 'ANNA', 'Well now, one and three four five six.')
  expect(edited({ kind: 'putLine', scene: 's1', line }).scenes[0].moves[0].word).toBe(5)
})

test('a line is typed as it is shown', () => {
  const line = {
    id: 'l',
    kind: 'speech',
    speaker: 'A',
    text: 'So [sic] be\nit.',
    directions: [0, 1, 4, 4].map((word, at) => ({ word, text: `d${at}` })),
  }
  expect(textOfLine(line)).toBe('[d0] So [d1] \\[sic\\] be\nit. [d2] [d3]')
  expect(lineFromText('l', 'A', textOfLine(line))).toEqual(line)
})

test('a new name reaches lines and moves, and directions still read', () => {
  const show = edited({
    kind: 'putCharacter',
    was: 'BORIS',
    character: { ...SHOW.cast[1], name: 'IVAN' },
  })
  expect(show.scenes[0].lines[2].speaker).toBe('IVAN')
  expect(show.scenes[0].moves[1].who).toBe('IVAN')
  expect(prepared(show).reading.glosses[1].intents).toMatchObject([{ who: 'IVAN', kind: 'sit' }])
})

test.for([
  [
    {
      kind: 'setStage',
      set: 'set',
      floor: '0,0 4,4 4,0 0,4'.split(' ').map((at) => at.split(',').map(Number)),
    },
    'the outline crosses itself',
  ],
  [
    { kind: 'putMark', set: 'set', item: { name: 'spike', at: [9, 9] } },
    'The spike would be off the stage.',
  ],
  [
    { kind: 'putPiece', set: 'set', item: { ...ROOM.pieces[0], name: 'Table' } },
    'The name “Table” is taken.',
  ],
  [{ kind: 'removeCharacter', name: 'ANNA' }, 'ANNA has lines'],
  [
    { kind: 'putCharacter', was: 'ANNA', character: { ...SHOW.cast[0], pace: NaN } },
    'The pace must be a number.',
  ],
  [{ kind: 'joinScenes', scene: 's1' }, 'There is no later scene'],
])('%j is refused', ([edit, message]) => {
  expect(() => edited(edit)).toThrow(message)
})

test.for([
  ['1.2', 'm', 1.2],
  ['80 cm', 'ft', 0.8],
  ['6', 'ft', 1.8288],
  [`-6' 3"`, 'm', -1.905],
  ['1,5m', 'm', 1.5],
  [lengthInWords(1.905, 'ft'), 'ft', 1.905],
])('“%s” in %s is %d metres', ([typed, units, metres]) => {
  expect(parseLength(typed, units)).toBeCloseTo(metres, 6)
})

test.for(['', 'tall', '1e9', '3 4 5', '--2'])('“%s” is no length', (typed) => {
  expect(parseLength(typed, 'm')).toBeUndefined()
})
