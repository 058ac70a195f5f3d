import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { FORMATIONS, laidOut, setOut } from '../geometry/formations'
import { distance } from '../geometry/point'
import { applyEdits } from '../show/edits/apply'
import { numberAt, numberIn } from '../show/number-line'
import { formationsIn } from '../take/formations'
import { timeOfWord } from '../take/sample'
import { mishapsIn } from '../testing/mishaps'
import { hasShared, sharedTool } from '../testing/shared'
import { dialogue, figureOf, prepared, ROOM, scene } from '../testing/shows'
import { isBadInput } from '../show/bad-input'
import { runs } from '../testing/random-shows'
import { formationEdits, swapEdits } from './make-formation'
import { composeShow, takeFrom, takeOf } from './pipeline'
import { tryMove } from './try-move'

const { checkTake } = hasShared ? await sharedTool('check-take') : {}
const FLOOR = [
  [-9, 0],
  [9, 0],
  [9, 10],
  [-9, 10],
]
const places =
  (layout, angle = 0) =>
  (count) =>
    setOut(laidOut({ width: 14, depth: 6, rows: 3, ...layout }, count), [0, 5], angle, false)
const playOf = (show) => [show.scenes[0], takeOf(show).scenes[0]]

function company(count) {
  const cast = places({ shape: 'block' })(count).map((at, index) => [`DANCER ${index + 1}`, at])
  const show = composeShow(
    scene({
      script: dialogue(9, 'ANNA'),
      set: { floor: FLOOR },
      cast: { ANNA: [-8.3, 0.6], ...Object.fromEntries(cast) },
    }),
  )
  const still = applyEdits(show, [{ kind: 'setMoves', scene: show.scenes[0].id, moves: [] }]).show
  const names = cast.map(([who]) => who)
  const formed = (from, at, placesFor, seconds = 5) =>
    applyEdits(
      from,
      formationEdits(
        playOf(from),
        { line: show.scenes[0].lines[at].id, word: 1 },
        names,
        { name: `No. ${at}`, seconds },
        placesFor,
      ),
    ).show
  return { show: still, formed }
}

test('24 go through eight formations, each on their mark when the time is up, and nobody touches', () => {
  const { show, formed } = company(24)
  const shapes = [
    ...['line', 'wedge', 'rows', 'circle', 'arc'].map((shape) => places({ shape })),
    places({ shape: 'block', width: 4, depth: 2.4, rows: 4 }, Math.PI / 4),
    places({ shape: 'line', width: 15 }, 0.4),
    places({ shape: 'circle', width: 5, depth: 5 }),
  ]
  const [{ moves }, take] = playOf(
    shapes.reduce((sofar, shape, at) => formed(sofar, at, shape), show),
  )
  expect(formationsIn(take).map((each) => each.moves.length)).toEqual(Array(8).fill(24))
  for (const { who, to, line, word } of moves.filter(({ formation }) => formation))
    expect(
      distance(figureOf(take, who, timeOfWord(take, line, word) + 5).at, to),
      line,
    ).toBeLessThan(0.05)
  expect(mishapsIn(take)).toEqual([])
  if (hasShared) expect(checkTake(takeFrom({}, [take])).faults).toEqual([])
  expect(take.notes.filter(({ kind }) => /late|rushed|unreachable/.test(kind))).toEqual([])
})

test('through any formations, however hurried, nobody touches, and whoever misses their mark has a note', async () => {
  const { show, formed } = company(16)
  const layout = fc.record({
    shape: fc.constantFrom(...Object.keys(FORMATIONS)),
    ...{
      width: fc.integer({ min: 3, max: 14 }),
      depth: fc.integer({ min: 2, max: 7 }),
      rows: fc.integer({ min: 2, max: 4 }),
    },
  })
  const change = fc.tuple(layout, fc.integer({ min: -3, max: 3 }), fc.constantFrom(1, 4, 12))
  await fc.assert(
    fc.property(fc.array(change, { minLength: 3, maxLength: 3 }), (changes) => {
      const [{ moves }, take] = playOf(
        changes.reduce((sofar, [shape, turn, seconds], at) => {
          try {
            return formed(sofar, at, places(shape, turn / 4), seconds)
          } catch (error) {
            if (isBadInput(error)) return sofar
            throw error
          }
        }, show),
      )
      expect(mishapsIn(take)).toEqual([])
      for (const { who, to, line, word, formation } of moves.filter((move) => move.formation)) {
        const due = timeOfWord(take, line, word) + formation.seconds
        const isNoted = take.notes.some(
          ({ kind, text }) => kind === 'late' && text.includes(formation.name),
        )
        if (!isNoted)
          expect(distance(figureOf(take, who, Math.min(due, take.duration)).at, to)).toBeLessThan(
            0.05,
          )
      }
    }),
    runs(15),
  )
})

test('it is said who would have to run, and who cannot be seen', () => {
  const { show, formed } = company(12)
  const notesOf = (...given) =>
    playOf(formed(show, 1, ...given))[1]
      .notes.map(({ text }) => text)
      .join('\n')
  const file = places({ shape: 'line', width: 7 }, Math.PI / 2)
  expect(notesOf(file, 2)).toMatch(/Dancer .* would have to run to make No. 1 in 2 s/)
  expect(notesOf(places({ shape: 'block', width: 2, depth: 2.5, rows: 3 }))).toMatch(
    /cannot be seen by half the house/,
  )
  expect(notesOf(places({ shape: 'line' }))).not.toMatch(/run|cannot be seen/)
})

test('thirty on a line with room for twenty are told so', () => {
  const { show, formed } = company(30)
  expect(() => formed(show, 1, places({ shape: 'line', width: 10.5 }))).toThrow(
    'room for 20, and there are 30',
  )
  expect(() => formed(show, 1, places({ shape: 'line', width: 20 }))).toThrow(
    'the stage is too small',
  )
})

test.for([
  [12, 2],
  [13, 2],
  [14, 3],
])('of %i in %i staggered rows, nobody is straight behind the row in front', ([count, rows]) => {
  const all = laidOut({ shape: 'rows', width: 8, depth: rows - 1, rows }, count)
  for (const [x, y] of all)
    for (const other of all.filter((each) => Math.abs(each[1] - y - 1) < 0.01))
      expect(Math.abs(other[0] - x)).toBeGreaterThan(0.4)
})

test('two who swap pass each other, and still arrive with the rest', () => {
  const { show, formed } = company(12)
  const line = formed(show, 1, places({ shape: 'line' }))
  const [before, pair] = [playOf(line), ['DANCER 1', 'DANCER 4']]
  const [, take] = playOf(applyEdits(line, swapEdits(before, pair, Infinity)).show)
  expect(pair.map((who) => figureOf(take, who).at)).toEqual(
    pair.map((who) => figureOf(before[1], who).at).reverse(),
  )
  expect(mishapsIn(take)).toEqual([])
  expect(formationsIn(take)[0].end).toBeCloseTo(formationsIn(before[1])[0].end, 2)
})

test.for([
  ['R4 @2', [-2, 2]],
  ['L1.5 @0.25', [0.75, 0.25]],
  ['0 @3', [0, 3]],
])('%s is read and written', ([text, at]) => {
  const line = { across: 0.5, deep: 1 }
  expect([numberIn(text, line).at, numberAt(at, line)]).toEqual([at, text])
})

test('a move is typed to a number, and printed with it', () => {
  const set = { ...ROOM, numberLine: { across: 0.5, deep: 1 } }
  const show = composeShow(
    scene({ script: dialogue(2, 'ANNA'), set, cast: { ANNA: [0, 1], BORIS: {} } }),
  )
  const typed = (text) =>
    playOf(
      applyEdits(
        show,
        tryMove(prepared(show), { text, line: show.scenes[0].lines[1].id, word: 1 }).edits,
      ).show,
    )[1].moves.filter(({ source }) => source === 'director')
  for (const text of ['anna x 3L @5', 'anna to l3 depth 5', 'boris ent and x to L3 @5'])
    expect(
      typed(text).map(({ path, notation }) => [path.at(-1), notation.slice(-7)]),
      text,
    ).toEqual([[[1.5, 5], '(L3 @5)']])
  expect(() => typed('anna x R4 @2.75')).toThrow('Nobody can stand at R4 @2.75')
})
