import { readFileSync } from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { cueListOf, playedIn } from '../export/charts'
import { distance } from '../geometry/point'
import { read } from '../import/read'
import { readSource } from '../script/source/read-source'
import { writeSource } from '../script/source/write-source'
import { applyEdits } from '../show/edits/apply'
import { parseCount, tappedTempo, ticksOf, timeOfCount } from '../show/music'
import { cueAt } from '../take/counts'
import { formationsIn } from '../take/formations'
import { timeOfWord } from '../take/sample'
import { mishapsIn } from '../testing/mishaps'
import { runs } from '../testing/random-shows'
import { hasShared, ROOT, sharedTool } from '../testing/shared'
import { dialogue, figureOf, manuscriptOf, prepared, sample, scene } from '../testing/shows'
import { composeShow, takeFrom, takeOf } from './pipeline'
import { redraft } from './redraft'
import { tryMove } from './try-move'

const { checkTake } = hasShared ? await sharedTool('check-take') : {}
const edited = (show, ...edits) =>
  applyEdits(
    show,
    edits.map((edit) => ({ scene: show.scenes[0].id, ...edit })),
  ).show
const played = (show) => takeOf(show).scenes[0]
const FOUR = { bars: 8, beats: 4, tempo: 120 }
const cue = (music, line = 'l2') => ({
  kind: 'putRemark',
  remark: {
    id: 'r1',
    kind: 'sound',
    text: 'Song',
    line,
    word: 0,
    music: { pickUp: 0, sections: [FOUR], ...music },
  },
})
const tie = (line, word, count) => ({ kind: 'putTie', tie: { line, word, count } })
const duet = edited(
  composeShow(
    scene({ script: dialogue(3, 'ANNA', 'BORIS'), cast: { ANNA: [-2, 2], BORIS: [2, 2] } }),
  ),
  { kind: 'setMoves', moves: [] },
)
const typed = (show, text, count) =>
  edited(show, ...tryMove(prepared(show), { text, line: 'l2', word: 0, count }).edits)

/** Worked out apart from the product's own clock. */
function expectOnMarks(show) {
  const take = played(show)
  const [{ ticks }] = take.music
  const moves = show.scenes[0].moves.filter(({ formation }) => formation)
  expect(moves).toHaveLength(8 * 24)
  for (const { who, to, count, formation } of moves) {
    const from = ticks.findIndex(([, bar, beat]) => bar === count[0] && beat === count[1])
    expect(distance(figureOf(take, who, ticks[from + formation.counts][0]).at, to)).toBeLessThan(
      0.05,
    )
  }
  expect(formationsIn(take)).toHaveLength(8)
  expect(mishapsIn(take)).toEqual([])
  return take
}

const ferry = sample('quayside')

test('the sample’s 24 are on their marks on the count, through eight formations', () => {
  const take = expectOnMarks(ferry)
  expect(take.notes.filter(({ kind }) => /late|rushed|music|unreachable/.test(kind))).toEqual([])
  if (checkTake) expect(checkTake(takeFrom(ferry, [take])).faults).toEqual([])
  const [, light] = cueListOf(playedIn(ferry, [take]), 'm').rows
  expect(light[4]).toBe('on bar 23, count 1')
})

test('a change of tempo, a source and a draft that cuts the number’s first line keep every formation', () => {
  const [remark] = ferry.scenes[0].remarks
  const sections = remark.music.sections.map((section) => ({
    ...section,
    tempo: section.tempo * 0.8,
  }))
  const slower = edited(ferry, {
    kind: 'putRemark',
    remark: { ...remark, music: { ...remark.music, sections } },
  })
  expectOnMarks(readSource(writeSource(slower), '', () => ''))

  const script = readFileSync(`${ROOT}/projects/quayside/script.fountain`, 'utf8')
    .replace(/SKIPPER\nThen let them.*\n\n/, '')
    .replace('gulls', 'terns')
  const { show } = redraft(ferry, read(manuscriptOf(script, true), []), { file: 'new.fountain' })
  expect(show.scenes[0].lines).toHaveLength(9)
  expect(show.strays).toEqual([])
  expectOnMarks(show)
})

test('a pick-up, a change of metre and a vamp make the counts', () => {
  const ticks = ticksOf({
    pickUp: 1,
    sections: [
      { ...FOUR, bars: 1 },
      { bars: 1, beats: 3, tempo: 60, vamp: 2 },
      { ...FOUR, bars: 1 },
    ],
  })
  expect(ticks[0]).toEqual([0, 0, 4])
  expect(
    [
      [1, 1],
      [1, 2.5],
      [2, 3],
      [3, 1],
      [4, 1],
      [5, 2],
    ].map((count) => timeOfCount(ticks, count)),
  ).toEqual([0.5, 1.25, 4.5, 8.5, 10.5, 13])
  expect(['2', '2:3', 'bar 2, count 3', '2.3&'].map((text) => parseCount(text, ticks))).toEqual([
    [2, 1],
    [2, 3],
    [2, 3],
    [2, 3.5],
  ])
  expect(() => parseCount('2:4', ticks)).toThrow('has no bar 2, count 4')
  expect(() => parseCount('soon', ticks)).toThrow('is not a count')
})

test('uneven taps, with one missed, give their tempo', () => {
  expect(tappedTempo([10.02, 10.48, 11.01, 12, 12.49, 13.01]).tempo).toBeCloseTo(120, 0)
  expect(tappedTempo([1, 2, 3])).toBeUndefined()
})

test('a vamp goes round until the talk is over, and the recording goes round with it', () => {
  const music = {
    sections: [{ ...FOUR, bars: 1, vamp: 1 }, FOUR],
    recording: { name: 'band', from: 3 },
  }
  const recording = { kind: 'addRecording', recording: { name: 'band', data: 'AAAA' } }
  const take = played(
    typed(edited(duet, recording, cue(music), tie('l3', 0, [2, 1])), 'anna x ul', [2, 3]),
  )
  const [{ start }, [, talk, sung]] = [take.music[0], take.lines]
  expect(sung.start - start).toBeCloseTo(8, 2)
  expect(talk.end).toBeGreaterThan(sung.start - 2)
  expect(take.moves[0]).toMatchObject({ line: 'l3', count: [2, 3] })
  expect(take.moves[0].start).toBeCloseTo(sung.start + 1, 2)
  expect(take.sounds.map((sound) => [Math.round(sound.start - start), sound.from])).toEqual([
    [0, 3],
    [2, 3],
    [4, 3],
    [6, 3],
  ])
  expect(cueAt(take, sung.start + 0.6).count).toEqual([2, 2])
})

test('words are sung on their counts, a late one is noted, and a line can wait for the end', () => {
  const take = played(
    edited(
      duet,
      cue(),
      tie('l2', 0, [2, 1]),
      tie('l2', 8, [4, 1.5]),
      tie('l3', 0, [1, 1]),
      tie('l5', 0),
    ),
  )
  const [{ start, end }] = take.music
  expect(timeOfWord(take, 'l2', 0) - start).toBeCloseTo(2, 2)
  expect(timeOfWord(take, 'l2', 8) - start).toBeCloseTo(6.25, 2)
  expect(take.notes.filter(({ kind }) => kind === 'music').map(({ text }) => text)).toEqual([
    expect.stringContaining('late for bar 1, count 1'),
  ])
  expect(timeOfWord(take, 'l5', 0)).toBeGreaterThanOrEqual(end)
})

test('moves on two counts of one word are both kept, and go with their number or stay in order without it', () => {
  const show = typed(typed(edited(duet, cue()), 'anna x dl', [5, 1]), 'anna x ur', [1, 1])
  const startsIn = (take) =>
    take.moves.map(({ start }) => Math.round(100 * (start - take.music[0].start)) / 100)
  expect(startsIn(played(show))).toEqual([0, 8])
  expect(startsIn(played(edited(show, cue({}, 'l4'))))).toEqual([0, 8])
  const short = played(edited(show, cue({ sections: [{ ...FOUR, bars: 2 }] })))
  expect(startsIn(short)).toEqual([0, 8])
  expect(short.notes.map(({ text }) => text).join()).toContain('has no bar 5')
  const { moves } = played(edited(show, { kind: 'removeRemark', id: 'r1' }))
  expect(moves.map(({ notation, count }) => [notation, count])).toEqual([
    ['X UR', undefined],
    ['X DL', undefined],
  ])
  expect(() => edited(show, { kind: 'putRemark', remark: { ...cue().remark, id: 'r2' } })).toThrow(
    'Another number',
  )
})

test('lines take the times of a read-through, and a cut line takes its part of the recording with it', () => {
  const times = [2, 11, 4, 3].map((seconds, at, all) => ({
    ...{ line: `l${at + 1}`, seconds },
    recording: { name: 'read', from: all.slice(0, at).reduce((sum, each) => sum + each, 5) },
  }))
  const show = edited(
    duet,
    { kind: 'addRecording', recording: { name: 'read', data: 'AAAA' } },
    { kind: 'setTimes', lines: [], times },
  )
  const take = played(show)
  expect(take.cues.slice(0, 5).map(({ start }) => start)).toEqual([0.5, 2.5, 13.5, 17.5, 20.5])
  expect(take.sounds).toEqual([{ name: 'read', from: 5, start: 0.5, end: 20.5 }])
  expect(played(edited(show, { kind: 'removeLine', line: 'l2' })).sounds).toEqual([
    { name: 'read', from: 5, start: 0.5, end: 2.5 },
    { name: 'read', from: 18, start: 2.5, end: 9.5 },
  ])
  expect(
    played(edited(show, { kind: 'setPause', pause: { line: 'l2', word: 0, seconds: 2 } })).cues[2]
      .start,
  ).toBe(15.5)
  expect(
    edited(show, { kind: 'setTimes', lines: times.map(({ line }) => line), times: [] }).recordings,
  ).toEqual([])
})

test('whatever is tied, timed and counted, the clock runs forward and nobody collides', async () => {
  const line = fc.constantFrom('l2', 'l3', 'l4', 'l5', 'l6')
  const count = fc.tuple(fc.integer({ min: 0, max: 14 }), fc.constantFrom(1, 2, 2.5, 4))
  const section = fc.record({
    bars: fc.integer({ min: 1, max: 6 }),
    beats: fc.integer({ min: 2, max: 5 }),
    tempo: fc.integer({ min: 50, max: 200 }),
    vamp: fc.constantFrom(undefined, 1, 2),
  })
  const ties = fc.array(
    fc.tuple(line, fc.constantFrom(0, 0, 5, 40), fc.option(count, { nil: undefined })),
    { maxLength: 5 },
  )
  const times = fc.uniqueArray(fc.record({ line, seconds: fc.constantFrom(0.05, 2, 30) }), {
    selector: (time) => time.line,
  })
  const moves = fc.array(
    fc.tuple(
      fc.constantFrom('ANNA', 'BORIS'),
      line,
      fc.option(count, { nil: undefined }),
      fc.integer({ min: -4, max: 4 }),
    ),
    { maxLength: 6 },
  )
  await fc.assert(
    fc.property(
      fc.array(section, { minLength: 1, maxLength: 3 }),
      ties,
      times,
      moves,
      (sections, ties, times, moves) => {
        const take = played(
          edited(
            duet,
            cue({ sections }),
            ...ties.map((each) => tie(...each)),
            { kind: 'setTimes', lines: [], times },
            ...moves.map(([who, line, count, x], at) => ({
              kind: 'putMove',
              move: {
                id: `m${at}`,
                who,
                kind: 'cross',
                source: 'director',
                line,
                word: 0,
                count,
                to: [x, 1 + at],
              },
            })),
          ),
        )
        const clock = take.lines.flatMap(({ start, words = [], end }) => [start, ...words, end])
        for (const times of [clock, take.cues.map(({ start }) => start)])
          expect(times).toEqual(times.toSorted((a, b) => a - b))
        expect(take.moves.filter(({ id }) => !id.includes('+'))).toHaveLength(moves.length)
        expect(take.duration).toBeGreaterThan(take.music[0].end)
        expect(mishapsIn(take)).toEqual([])
      },
    ),
    runs(40),
  )
})
