import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { readFountain } from '../../import/formats/fountain'
import { writeFountain } from '../../import/formats/write-fountain'
import { read } from '../../import/read'
import { redraft } from '../../planner/redraft'
import { lineFromText } from '../../script/line-text'
import { runs } from '../../testing/random-shows'
import { showOf } from '../../testing/shows'
import { isBadInput } from '../bad-input'
import { applyEdits } from './apply'
import { freshId } from './lists'
import { wordsOf } from '../words'

const linesIn = ({ scenes }) => scenes.flatMap(({ lines }) => lines)
const wordsIn = (show) => linesIn(show).flatMap(({ text }) => wordsOf(text))
const edited = (show, ...edits) => applyEdits(show, edits).show
const wordAt = (show, { line, word }) =>
  wordsOf(linesIn(show).find(({ id }) => id === line).text)[word]

function byHand(fountain) {
  const show = showOf(fountain, true)
  return {
    ...show,
    scenes: show.scenes.map((scene) => ({ ...scene, composed: true, byHand: true })),
  }
}

const drafted = (show, fountain, keepsMine) =>
  redraft(show, read(readFountain(fountain), [], show.cast), { file: 'next.fountain', keepsMine })

/** Makes edits to a script from a few numbers. `coin` gives words that nothing else has. */
function revision(show, [kind, a, b, c], coin) {
  const { id: scene, lines } = show.scenes[a % show.scenes.length]
  const index = b % lines.length
  const [{ id, speaker, text }, next] = lines.slice(index)
  const words = wordsOf(text)
  const at = c % words.length
  const put = (some, own = id) => ({
    ...{ kind: 'putLine', scene, after: id },
    line: lineFromText(own, speaker, some.join(' ')),
  })
  const cut = (line) => ({ kind: 'removeLine', scene, line })
  const newId = freshId('l', linesIn(show))
  const revisions = {
    insert: () => [put(words.toSpliced(at, 0, ...coin(1 + (a % 4))))],
    reword: () => [put(words.toSpliced(at, 1 + (a % 3), ...coin(2)))],
    trim: () => [put(words.toSpliced(at, 2))],
    split: () => [put(words.slice(0, at)), put(words.slice(at), newId)],
    join: () => (next ? [put([...words, next.text]), cut(next.id)] : []),
    cut: () => [cut(id)],
    add: () => [put(coin(6), newId)],
    splitScene: () => [{ kind: 'splitScene', scene, line: id, opening: [] }],
    joinScenes: () => [{ kind: 'joinScenes', scene }],
    rename: () => [{ kind: 'renameScene', scene, title: `INT. ${coin(1)[0].toUpperCase()}` }],
  }
  try {
    return edited(show, ...Object.values(revisions)[kind % 10]())
  } catch (error) {
    if (isBadInput(error)) return show
    throw error
  }
}

/** Two scenes in which no word is said twice, with something of each kind on a word of every line. */
function hungShow(coin) {
  const speeches = () =>
    [0, 1, 2, 3, 4].map((at) => `${at % 2 ? 'ANNA' : 'BORIS'}\n${coin(12).join(' ')}`)
  const show = byHand(['INT. HALL', ...speeches(), 'INT. YARD', ...speeches()].join('\n\n'))
  const pauses = new Map()
  const edits = show.scenes.flatMap(({ id: scene, lines }) => [
    ...lines.flatMap(({ id: line, speaker: who, text }, at) => {
      const on = (shift) => ({ line, word: (3 * at + shift) % 12 })
      const said = (shift) => wordsOf(text)[on(shift).word]
      pauses.set(pauses.size + 1, said(5))
      const why = { reasons: [], plan: said(0) }
      return [
        {
          kind: 'putMove',
          scene,
          move: {
            id: `m${at + 1}`,
            who,
            kind: 'turn',
            facing: 0,
            source: 'director',
            why,
            ...on(0),
          },
        },
        {
          kind: 'putRemark',
          scene,
          remark: { id: `r${at + 1}`, kind: 'light', text: said(11), ...on(11) },
        },
        { kind: 'setPause', scene, pause: { seconds: pauses.size, ...on(5) } },
        {
          kind: 'putShot',
          scene,
          shot: {
            id: `c${at + 1}`,
            kind: 'master',
            title: said(7),
            subjects: [],
            keys: [],
            start: { ...on(7), after: 0 },
            end: { ...on(7), after: 0.2 },
          },
        },
      ]
    }),
    { kind: 'keepVersion', scene, name: `Run of ${scene}` },
  ])
  const labelOf = (item) => item.why?.plan ?? item.text ?? item.title ?? pauses.get(item.seconds)
  return { show: edited(show, ...edits), labelOf }
}

const hungIn = ({ scenes }) =>
  scenes.flatMap(({ moves, remarks, pauses, shots }) => [
    ...moves.filter(({ kind }) => kind !== 'place'),
    ...remarks,
    ...pauses,
    ...shots,
  ])
const versionsIn = ({ scenes }) => scenes.flatMap(({ versions }) => versions)

test('through any rewordings, splits, joins, cuts and drafts, all stays on its word or is listed, and no version or rewording is lost', async () => {
  const numbers = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat())
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ mine: numbers }) },
    { weight: 1, arbitrary: fc.record({ draft: fc.array(numbers, { maxLength: 4 }) }) },
  )
  const tally = { present: 0, followed: 0 }
  const property = fc.property(fc.array(step, { maxLength: 14, size: 'max' }), (steps) => {
    let count = 0
    const coiner = (stem) => (length) => Array.from({ length }, () => `${stem}${count++}`)
    const { show: first, labelOf } = hungShow(coiner('word'))
    let show = first
    const [labels, kept] = [hungIn(show), versionsIn(show).flatMap(({ moves }) => moves)].map(
      (items) => items.map(labelOf).sort(),
    )
    let authors = { ...show, scenes: show.scenes.map((scene) => ({ ...scene, versions: [] })) }
    for (const { mine, draft } of steps) {
      const own = wordsIn(show).filter((word) => word.startsWith('mine'))
      if (mine) show = revision(show, mine, coiner('mine'))
      else {
        for (const each of draft) authors = revision(authors, each, coiner('theirs'))
        show = drafted(show, writeFountain(authors.scenes)).show
        expect(wordsIn(show)).toEqual(expect.arrayContaining(own))
      }
      const inVersions = versionsIn(show).flatMap(({ moves }) => moves)
      for (const item of [...hungIn(show), ...inVersions])
        expect(wordAt(show, item.start ?? item)).toBe(labelOf(item))
      const listed = (strays) => strays.map(({ item }) => item)
      expect([...hungIn(show), ...listed(show.strays)].map(labelOf).sort()).toEqual(labels)
      expect(
        [...inVersions, ...versionsIn(show).flatMap(({ strays }) => listed(strays))]
          .map(labelOf)
          .sort(),
      ).toEqual(kept)
    }
    tally.present += labels.filter((label) => wordsIn(show).includes(label)).length
    tally.followed += hungIn(show).length
  })
  await fc.assert(property, runs(150))
  // To list everything would also be to lose nothing.
  expect(tally.followed / tally.present).toBeGreaterThan(0.98)
})

const PLAY = `INT. HALL

ANNA
I go at dawn. The boat will not wait for either of us.

BORIS
Then I shall pack tonight, and you may carry the clock.

ANNA
Leave the clock.

INT. YARD

BORIS
It is raining again.
`

const cued = (show, line, word) =>
  edited(show, {
    kind: 'putRemark',
    scene: 's1',
    remark: { id: 'r1', kind: 'light', text: 'Dusk', line, word },
  })
const reworded = (show, id, text, speaker = linesIn(show).find((line) => line.id === id).speaker) =>
  edited(show, { kind: 'putLine', scene: 's1', line: lineFromText(id, speaker, text), after: 'l1' })
const textsIn = (show) => linesIn(show).map(({ text }) => text)

describe('a cue', () => {
  test('on a first word stays on it when a sentence that opens alike is put before it', () => {
    const show = reworded(
      cued(byHand(PLAY), 'l1', 0),
      'l1',
      'I cannot sleep. I go at dawn. The boat will not wait for either of us.',
    )
    expect(show.scenes[0].remarks).toMatchObject([{ line: 'l1', word: 3 }])
  })

  test('goes with the second half of a speech that a draft splits', () => {
    const { show, preview } = drafted(
      cued(byHand(PLAY), 'l1', 5),
      PLAY.replace('dawn. ', 'dawn.\n\nBORIS\nSo soon?\n\nANNA\n'),
    )
    expect(wordAt(show, show.scenes[0].remarks[0])).toBe('boat')
    expect(preview.strays).toEqual([])
  })

  test('whose word is replaced is listed', () => {
    const show = reworded(
      cued(byHand(PLAY), 'l1', 5),
      'l1',
      'I go at dawn. The train will not wait for either of us.',
    )
    expect(show.scenes[0].remarks).toEqual([])
    expect(show.strays).toMatchObject([{ item: { text: 'Dusk' } }])
  })

  test.for([
    ['我们明天去北京。', '你听着，', '北京。'],
    ['พรุ่งนี้เราจะไปตลาด', 'ฟังนะ', 'ตลาด'],
  ])('stays on its word in %s', ([text, added, last]) => {
    const given = cued(reworded(byHand(PLAY), 'l1', text), 'l1', wordsOf(text).length - 1)
    const show = reworded(given, 'l1', added + text)
    expect(wordAt(show, show.scenes[0].remarks[0])).toBe(last)
  })
})

describe('a new draft', () => {
  const mine = () =>
    edited(
      reworded(
        reworded(byHand(PLAY), 'l1', 'I go at noon. The boat will not wait for either of us.'),
        'l9',
        'Truly?',
        'BORIS',
      ),
      { kind: 'removeLine', scene: 's1', line: 'l3' },
      { kind: 'renameScene', scene: 's2', title: 'The wet yard' },
      { kind: 'keepVersion', scene: 's1', name: 'Monday' },
      { kind: 'splitScene', scene: 's1', line: 'l2', opening: [] },
    )

  test('keeps the director’s rewordings, lines, cuts, names, splits and versions, and asks nothing', () => {
    const { show, preview } = drafted(mine(), PLAY.replace('raining', 'snowing'))
    expect(textsIn(show)).toEqual([...textsIn(mine()).slice(0, -1), 'It is snowing again.'])
    expect(show.scenes.map(({ title }) => title)).toEqual(mine().scenes.map(({ title }) => title))
    expect(versionsIn(show).map(({ name }) => name)).toEqual(['Monday', 'Monday'])
    expect(preview.choices).toEqual([])
  })

  test('asks where both changed a line, and does as it is told', () => {
    const next = PLAY.replace('dawn', 'dusk').replace('Leave the clock', 'Leave the old clock')
    const { show, preview } = drafted(mine(), next)
    expect(preview.choices).toMatchObject([
      { mine: expect.stringContaining('noon'), draft: expect.stringContaining('dusk') },
      { mine: undefined, draft: 'ANNA: Leave the old clock.' },
    ])
    expect(textsIn(show)).toEqual(textsIn(mine()))
    const taken = drafted(mine(), next, (at) => at === 0).show
    expect(textsIn(taken)).toEqual(textsIn(mine()).toSpliced(3, 0, 'Leave the old clock.'))
    expect(drafted(taken, next).preview).toMatchObject({ choices: [], lines: [] })
  })
})

test('restoring a version keeps what it replaces, and leaves alone the lines that came later', () => {
  const turn = (id, line) => ({
    kind: 'putMove',
    scene: 's1',
    move: { id, who: 'ANNA', kind: 'turn', facing: 0, source: 'director', line, word: 0 },
  })
  const monday = edited(byHand(PLAY), turn('m1', 'l1'), {
    kind: 'keepVersion',
    scene: 's1',
    name: 'Monday',
  })
  const tuesday = edited(
    reworded(monday, 'l9', 'Truly?', 'BORIS'),
    { kind: 'removeMoves', scene: 's1', ids: ['m1'] },
    turn('m2', 'l2'),
    turn('m3', 'l9'),
    {
      kind: 'putRemark',
      scene: 's1',
      remark: { id: 'r1', kind: 'remark', text: 'Slowly', line: 'l2', word: 0, move: 'm2' },
    },
  )
  const restored = (show, name) => edited(show, { kind: 'restoreVersion', scene: 's1', name })
  const back = restored(tuesday, 'Monday')
  expect(back.scenes[0].moves.map(({ line }) => line)).toEqual(['l1', 'l9'])
  const { moves, remarks } = restored(back, 'Before restoring Monday').scenes[0]
  expect([moves, remarks]).toEqual([tuesday.scenes[0].moves, tuesday.scenes[0].remarks])
})
