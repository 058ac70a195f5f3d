import { afterEach, expect, test, vi } from 'vitest'
import { composeShow } from '#core/planner/pipeline'
import { readSource } from '#core/script/source/read-source'
import { writeSource } from '#core/script/source/write-source'
import { applyEdits } from '#core/show/edits/apply'
import { sample, showOf } from '#core/testing/shows'
import { passagesOf } from './line-spans'
import { Sheets } from './sheets'
import { itemsOn, LEFT, RIGHT, textOf } from './testing/pages'

const written = (script, front = '') =>
  composeShow(showOf(`${front}INT. FERRY HOUSE #12A#\n\n${script}\n`, true))
const bookOf = (show, order = {}) => itemsOn(show, { paper: 'promptbook', ...order })
const finder = (items) => (words) => items.find(({ text }) => text.trim() === words)
const squeezed = (items) => textOf(items).replaceAll(' ', '')

afterEach(() => vi.restoreAllMocks())

test('emphasis has its own type, even within a word, and is upright within italics', async () => {
  const show = written(
    'She is *wet* through.\n\nMARTA\nNo, *now* or **soon** or ***Sunday***, un*believ*ably _never_.',
  )
  const [, page] = await bookOf(show)
  expect(textOf(page)).toContain('No, now or soon or Sunday, unbelievably never.')
  const fontOf = (words) => finder(page)(words).font
  expect(new Set(['No,', 'now', 'soon', 'Sunday'].map(fontOf)).size).toBe(4)
  expect(['believ', 'She is', 'wet'].map(fontOf)).toEqual(['now', 'now', 'No,'].map(fontOf))
  const [{ spans }] = passagesOf(show.scenes[0].lines[1], [], () => {})
  expect(textOf(spans.filter(({ isUnderlined }) => isUnderlined))).toBe('never')
})

test('lyrics are set in, a row for each line, and a cue keeps its word', async () => {
  const show = written('MARTA\nListen to this.\n~Row me over\n~The cold sea\nThat is all.')
  const [{ id, lines }] = show.scenes
  const remark = { id: 'r1', kind: 'sound', number: '4', text: '', line: lines[0].id, word: 6 }
  const [, page] = await bookOf(applyEdits(show, [{ kind: 'putRemark', scene: id, remark }]).show)
  const find = finder(page)
  const rows = ['Listen to this.', 'Row me over', 'The cold sea', 'That is all.'].map(find)
  expect(rows.map(({ left }) => left - LEFT)).toEqual([14, 54, 54, 14])
  expect(new Set(rows.map(({ y }) => y)).size).toBe(4)
  expect(rows[1].font).not.toBe(rows[0].font)
  expect([find('♪').y, find('SQ 4').y]).toEqual([rows[1].y, rows[2].y])
})

test('speeches said at once share a bracket and a page, wherever the page ends', async () => {
  const strokes = vi.spyOn(Sheets.prototype, 'line')
  const pair = 'OSKAR\nI only meant.\n\nMARTA ^\nDo not say it.\n\nOSKAR\nVery well.'
  const pagesUsed = new Set()
  for (const filler of [19, 20, 21, 22]) {
    strokes.mockClear()
    const show = written('MARTA\nYes.\n\n'.repeat(filler) + pair)
    const pages = await bookOf({ ...show, scenes: [{ ...show.scenes[0], moves: [] }] })
    const page = pages.find((items) => finder(items)('I only meant.'))
    pagesUsed.add(pages.indexOf(page))
    const find = finder(page)
    expect(find('(at the same time)').y).toBeGreaterThan(find('I only meant.').y)
    const brackets = strokes.mock.calls.filter(
      ([from, to]) => from[0] === LEFT - 7 && to[0] === from[0],
    )
    expect(brackets).toHaveLength(1)
    const [[[, top], [, foot]]] = brackets
    const within = page.filter(({ y }) => y > top && y < foot)
    expect(squeezed(within)).toBe('OSKARIonlymeant.MARTA(atthesametime)Donotsayit.')
  }
  expect(pagesUsed.size).toBe(2)
})

test('a transition is flush right, and a scene has its number wherever it is a heading', async () => {
  const show = written('MARTA enters.\n\nMARTA\nYes.\n\nCUT TO:')
  const [key, page, facing] = await bookOf(show)
  expect(finder(page)('CUT TO:').right).toBeCloseTo(RIGHT, 0)
  expect(finder(page)('12A · INT. FERRY HOUSE').size).toBe(12)
  const [track] = await itemsOn(show, { paper: 'tracks' })
  for (const items of [key, facing, track])
    expect(textOf(items)).toContain('12A · INT. FERRY HOUSE')
})

test('the author’s title page comes first, and the script still faces its moves', async () => {
  const front =
    'Title: The Late Ferry\nCredit: a comedy by\nAuthor: The company\nTranslator: The same\nContact: Stage door\n    Harbour Street\n\n'
  const [title, back, key, script] = await bookOf(written('MARTA\nYes.', front))
  const rows = title.filter(({ text }) => text)
  expect(rows.map(({ text }) => text)).toEqual([
    ...['The Late Ferry', 'a comedy by', 'The company'],
    ...['Translator: The same', 'Stage door', 'Harbour Street'],
  ])
  for (const { left, right } of rows.slice(0, 3)) expect(left + right).toBeCloseTo(595.28, 0)
  expect(back).toEqual([])
  expect(textOf(key)).toContain('Prompt book')
  expect(textOf(script)).toContain('Yes.')
})

function withRemarks(...texts) {
  const show = written('MARTA enters.\n\nMARTA\nYes.\n\nINT. QUAY\n\nMARTA\nLater.')
  const [{ id, lines, moves }] = show.scenes
  const on = { line: lines[0].id, word: 0, move: moves.find(({ kind }) => kind === 'enter').id }
  const edits = texts.map((text, at) => ({
    ...{ kind: 'putRemark', scene: id },
    remark: { id: `r${at}`, kind: 'remark', text, ...on },
  }))
  return applyEdits(show, edits).show
}

const paragraphs = (count) =>
  Array.from(
    { length: count },
    (_, at) => `Thought ${at}: ${'hold the pause until the house is still, '.repeat(5)}then go.`,
  )

test.for([
  [2, 'left'],
  [20, 'left'],
  [45, 'left'],
  [45, 'right'],
])(
  'a remark of %i paragraphs is whole in a book with its script on the %s',
  async ([count, side]) => {
    const pages = await bookOf(withRemarks(paragraphs(count).join('\n\n')), { side })
    const list = pages.flat().filter(({ size }) => size === 9.5)
    expect(squeezed(list)).toContain(paragraphs(count).join('').replaceAll(' ', ''))
    for (const { y } of pages.flat()) expect(y).toBeLessThanOrEqual(841.89 - 46)
    const scriptPages = ['Yes.', 'Later.'].map(
      (words) => pages.findIndex((page) => finder(page)(words)) + 1,
    )
    expect(scriptPages.map((page) => page % 2)).toEqual(side === 'left' ? [0, 0] : [1, 1])
  },
)

test('more remarks on one word than a page can list are all printed', async () => {
  const texts = Array.from({ length: 100 }, (_, at) => `Thought ${at}.`)
  const whole = textOf((await bookOf(withRemarks(...texts))).flat())
  for (const text of texts) expect(whole).toContain(text)
})

test('a long remark is whole on a track sheet, and starts on its first page', async () => {
  const pages = await itemsOn(withRemarks(paragraphs(45).join('\n\n')), { paper: 'tracks' })
  const { left } = finder(pages[0])('Remarks')
  const column = pages.flat().filter((item) => item.left === left && item.text !== 'Remarks')
  expect(squeezed(column)).toBe(paragraphs(45).join('').replaceAll(' ', ''))
  expect(textOf(pages[0])).toContain('Thought 0')
})

test('each paragraph of a remark runs its own way', async () => {
  const [, , facing] = await bookOf(withRemarks('Slowly here.\nלאט מאוד כאן'))
  expect(finder(facing)('Slowly here.').left).toBe(46 + 21)
  expect(finder(facing)('לאט מאוד כאן').right).toBeCloseTo(46 + 190, 0)
})

const PAGED = [
  'ANNA. It has come.\n\nBORIS. So I see.',
  '[Anna crosses down left.]\n\nANNA. Who sent it?',
  'BORIS. Nobody will say.\n\nANNA. Then it stays.',
]
  .map((page, at) => `${41 + at}\n\n${page}\n`)
  .join('\f')

const cornerOf = (page) =>
  page.find(({ y, right }) => y < 50 && right > RIGHT - 1)?.text.replace('p. ', '')

test('a script’s own pages are the book’s, and a range prints by itself', async () => {
  const show = composeShow(showOf(PAGED))
  const pages = (await bookOf(show)).slice(-6)
  expect(pages.map(cornerOf)).toEqual(['41', '41', '42', '42', '43', '43'])
  expect(textOf(pages[2])).toContain('Who sent it?')
  const part = await bookOf(show, { pages: '42-43' })
  expect(part.slice(1).map(textOf)).toEqual(pages.slice(2).map(textOf))
  expect(part[0]).toEqual([])
  await expect(bookOf(show, { pages: '7' })).rejects.toThrow('runs from 41 to 43')
  expect(readSource(writeSource(show), '', () => '').scenes[0].lines).toEqual(show.scenes[0].lines)
})

test('each move is listed level with the row that it starts on', async () => {
  const pages = (await bookOf(sample('drawing-room'))).slice(1)
  const badges = (page, isListed) =>
    page.filter(({ size, left, text }) => size === 7 && /\d/.test(text) && (!isListed || left < 62))
  let count = 0
  for (let at = 0; at < pages.length; at += 2)
    for (const { text, y } of badges(pages[at + 1], true)) {
      const over = badges(pages[at]).find((badge) => badge.text === text)
      if (badges(pages[at]).find((badge) => badge.y === over.y) !== over) continue
      // A number stands 11.2 points above where it would if it were in the row.
      expect(y - over.y).toBeCloseTo(11.2, 0)
      count++
    }
  expect(count).toBeGreaterThan(15)
})

test('a track sheet has the words before an entrance, its door, its props and the time off', async () => {
  const text = (await itemsOn(sample('playhouse'), { paper: 'tracks', who: 'Third actor' }))
    .flat()
    .map((item) => item.text)
    .join(' ')
    .replace(/\s+/g, ' ')
  expect(text).toMatch(/Mrs Quill, after “…great deal on windows.”.*wing R/)
  expect(text).toMatch(/Off for \d:\d\d, until INT. NORA/)
  expect(text).toContain('Off for the rest of the play')
})
