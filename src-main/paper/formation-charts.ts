import { cueOf, type Played } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import { lengthOf } from '#core/geometry/polyline'
import { BadInput } from '#core/show/bad-input'
import { inProse } from '#core/show/character'
import { counted } from '#core/show/counted'
import { groupCalled } from '#core/show/group'
import { partCalled } from '#core/show/labels'
import { countInShort } from '#core/show/music'
import { numberAt, USUAL_NUMBER_LINE } from '#core/show/number-line'
import type { Show } from '#core/show/show'
import { lengthInWords } from '#core/show/units'
import { musicBy, nearestCount } from '#core/take/counts'
import { formationsIn } from '#core/take/formations'
import { headingOf } from './headings'
import { drawPictures } from './plans'
import { HEADING, Sheets } from './sheets'
import { drawTable } from './tables'

const TITLE = 'Formation charts'

/** The charts, and then a sheet for each performer. For one part or one group, only their sheets. */
export function formationCharts(show: Show, played: Played[], { size, who }: PaperOrder): Sheets {
  const [sheets, inks] = [new Sheets(show, size), paperInks(show.cast)]
  const all = played
    .map(({ scene, take }) => ({
      scene,
      take: { ...take, set: { ...take.set, numberLine: take.set.numberLine ?? USUAL_NUMBER_LINE } },
      formations: formationsIn(take),
    }))
    .filter(({ formations }) => formations.length > 0)
  const performers = new Set(
    all.flatMap(({ formations }) =>
      formations.flatMap(({ moves }) => moves.map((move) => move.who)),
    ),
  )
  const wanted = who && (groupCalled(show, who)?.members ?? [partCalled(show.cast, who)?.name])
  const parts = show.cast.filter(
    ({ name }) => performers.has(name) && (!wanted || wanted.includes(name)),
  )
  if (who && parts.length === 0) throw new BadInput(`"${who}" is in no formation`)
  if (all.length === 0)
    drawTable(sheets, { title: TITLE, heads: [], rows: [] }, sheets.turn(TITLE), TITLE)

  for (const { scene, take, formations } of who ? [] : all) {
    const y = sheets.paragraph(headingOf(scene), sheets.turn(TITLE), HEADING, TITLE) + 6
    const pictures = formations.map(({ name, end, moves }, at) => ({
      caption:
        `${at + 1}. ${name}`.slice(0, 40) +
        (moves[0]!.count
          ? `, by ${countInShort(nearestCount(musicBy(take, moves[0]!.line)!, end))}`
          : ''),
      time: end,
      moves: [],
    }))
    drawPictures(sheets, take, pictures, inks, { y, across: 2, head: TITLE })
  }
  for (const { name } of parts) {
    const head = inProse(name)
    let y = sheets.paragraph(head, sheets.turn(head), { face: 'text', size: 20 }, head) + 10
    sheets.bookmark(head)
    for (const { scene, take, formations } of all) {
      const own = formations.flatMap(({ moves, ...formation }, at) =>
        moves
          .filter((move) => move.who === name && move.path.length > 0)
          .map((move) => ({ ...formation, move, label: `${at + 1}. ${formation.name}` })),
      )
      if (own.length === 0) continue
      const rows = own.map(({ label, move, seconds, counts }) => [
        ...[label, cueOf(scene, move), numberAt(move.path.at(-1)!, take.set.numberLine)],
        ...[
          lengthInWords(Number(lengthOf(move.path).toFixed(1)), show.units),
          counts && move.count ? counted(counts, 'count') : `${seconds} s`,
        ],
      ])
      y = drawTable(
        sheets,
        { title: headingOf(scene), heads: ['Formation', 'Go', 'Place', 'Distance', 'In'], rows },
        y,
        head,
      )
      const pictures = own.map(({ label, move, end }) => ({
        caption: label.slice(0, 32),
        time: end,
        moves: [move],
        only: name,
      }))
      y = drawPictures(sheets, take, pictures, inks, { y, across: 3, head })
    }
  }
  return sheets
}
