import { type Played, runningTime } from '#core/export/charts'
import { inProse } from '#core/show/character'
import { NOTATION_KEY } from '#core/show/notation'
import type { Show } from '#core/show/show'
import { headingOf } from './headings'
import { GREY, HEADING, MARGIN, type Sheets, SMALL } from './sheets'
import { drawTable } from './tables'
import { heightOf, stacked, type Style } from './type'

const KEY = [
  NOTATION_KEY,
  'A number over a word is the move that starts on it, in its maker’s colour. The facing page lists it, level with its line. Numbers start again in each scene.',
  'LX is a light cue and SQ a sound cue, and other departments go by their own names. Each stands in the margin, with a line to the word that it goes on. ✎ marks a remark.',
  'Speeches within a bracket are said at the same time. ♪ opens what is sung.',
  'A plan has the audience at its foot, and shows everyone as they are before its moves. The point of a figure is the way that it faces.',
]

const TITLE: Style = { face: 'text', size: 26 }
const CREDITS = /^(title|credit|authors?|source)$/i
const IMPRINT = /^(draft date|date|contact|copyright|revision)$/i

/** The title and credits are centred, with whatever the author put among them. The rest stands at the foot. */
function drawTitlePage(sheets: Sheets, entries: NonNullable<Show['titlePage']>) {
  const lastCredit = entries.findLastIndex(({ key }) => CREDITS.test(key))
  const { centre = [], foot = [] } = Object.groupBy(entries, ({ key }, at) =>
    at <= lastCredit && !IMPRINT.test(key) ? 'centre' : 'foot',
  )
  const rowsOf = (some: typeof entries, size: number) =>
    some.flatMap(({ key, text }) => {
      const style = /^title$/i.test(key) ? TITLE : { ...TITLE, size }
      // A key of the author's own, such as Translator, is part of what they wrote.
      const isUsual = CREDITS.test(key) || IMPRINT.test(key) || /^notes$/i.test(key)
      const rows = sheets.type.paragraphs(isUsual ? text : `${key}: ${text}`, style, sheets.measure)
      return stacked(rows, 1.35 * style.size).map(({ row, height }, at) => ({
        row,
        height: height + (at === 0 ? 0.8 * size : 0),
        size: style.size,
      }))
    })
  let y = sheets.turn() + 0.22 * sheets.height
  const below = (height: number) => (y = (y + height > sheets.foot ? sheets.turn() : y) + height)
  for (const { row, height, size } of rowsOf(centre, 13)) {
    sheets.row(row, (sheets.width - row.width) / 2 - row.left, below(height))
    y += 0.3 * (size - 13)
  }
  const imprint = rowsOf(foot, 10)
  y = Math.max(y + 30, sheets.foot - 1 - heightOf(imprint))
  for (const { row, height } of imprint) sheets.row(row, MARGIN, below(height))
}

/** The author's title page, if there is one, and then the key and the list of scenes. */
export function drawOpeningPages(sheets: Sheets, show: Show, played: Played[]) {
  if (show.titlePage?.length) {
    drawTitlePage(sheets, show.titlePage)
    if (sheets.page % 2 === 1) sheets.turn()
  }
  let y = sheets.paragraph(show.title, sheets.turn() + 30, TITLE)
  const length = runningTime(played.reduce((sum, { take }) => sum + take.duration, 0))
  y = sheets.paragraph(`Prompt book · running time ${length}`, y + 4, {
    ...SMALL,
    size: 12,
    colour: GREY,
  })
  y = sheets.paragraph('Key', y + 22, HEADING)
  for (const text of KEY) y = sheets.paragraph(text, y + 4, { ...SMALL, size: 9.5 })
  const rows = played.map(({ scene, take, offset }) => [
    ...[headingOf(scene), runningTime(offset), runningTime(take.duration)],
    take.cast.map(({ name }) => inProse(name)).join(', '),
  ])
  drawTable(
    sheets,
    { title: 'Scenes', heads: ['Scene', 'Starts', 'Lasts', 'Who is in it'], rows },
    y + 18,
    '',
  )
}
