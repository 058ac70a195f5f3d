import { type Played, runningTime } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import type { Inks } from '#core/export/plan-drawing'
import type { Show } from '#core/show/show'
import type { Units } from '#core/show/units'
import { timeOfWord } from '#core/take/sample'
import type { SceneTake, Span } from '#core/take/take'
import { isolated } from './direction'
import { FacingList, LIST_WIDTH } from './facing-list'
import { headingOf } from './headings'
import { drawOpeningPages } from './opening-pages'
import { rangeIn } from './page-range'
import { drawPicture, type Picture, picturesOf } from './plans'
import { drawScriptPage } from './script-page'
import { MARGIN, Sheets } from './sheets'
import { type Spread, spreadsOf } from './spreads'
import { heightOf } from './type'

/** Plans down a facing page, and points between them and the list. */
const [PLANS, GAP] = [3, 8]

/** A spread, with the number that both its pages bear. */
interface Leaf {
  played: Played
  spread: Spread
  label: string
}

class Book {
  readonly list: FacingList

  constructor(
    private readonly sheets: Sheets,
    private readonly inks: Inks,
    private readonly side: PaperOrder['side'],
    units: Units,
  ) {
    this.list = new FacingList(sheets, inks, units)
  }

  draw({ played: { scene, take, offset }, spread, label }: Leaf) {
    const { sheets, list, side } = this
    const { script, before, after, opening, entries } = spread
    const span = {
      start: before ? timeOfWord(take, script[0]!.line.id, 0) : 0,
      end: after ? timeOfWord(take, after.line.id, 0) : take.duration,
    }
    const head = `${isolated(headingOf(scene))} · ${runningTime(offset + span.start)}`
    // The list is on the side nearest the script.
    const [listLeft, plansLeft] =
      side === 'left'
        ? [MARGIN, MARGIN + LIST_WIDTH + GAP]
        : [MARGIN + sheets.measure - LIST_WIDTH, MARGIN]
    let rest = spread.further
    const pages = [
      () => drawScriptPage(sheets, spread, side, this.inks),
      () => {
        const [first, ...others] = entries
        const lowered = first
          ? [{ ...first, drop: first.drop! + heightOf(opening) }, ...others]
          : []
        rest = [...list.draw(opening), ...list.draw(lowered, listLeft), ...rest]
        this.drawPlans(take, spread, span, plansLeft)
      },
    ]
    // A spread is an even page and the odd one after it.
    if (sheets.page % 2 === 0) sheets.turn()
    for (const [page, draw] of (side === 'left' ? pages : pages.reverse()).entries()) {
      sheets.turn(head, `p. ${label}`)
      if (!before && page === 0) sheets.bookmark(headingOf(scene))
      draw()
    }
    while (rest.length > 0) {
      sheets.turn(`${head} · moves and remarks, continued`, `p. ${label}`)
      rest = list.draw(rest.map((entry) => ({ ...entry, drop: 0 })))
    }
  }

  private drawPlans(take: SceneTake, { entries, before, opening }: Spread, span: Span, x: number) {
    const { sheets } = this
    const moves = entries.flatMap(({ move }) => move ?? [])
    const still = (caption: string, time: number): Picture => ({ caption, time, moves: [] })
    const pictures = picturesOf(moves, before || moves.length > 8 ? PLANS : PLANS - 1)
    const end = Math.min(take.duration, Math.max(span.end, ...moves.map((move) => move.end)))
    const isSpare = pictures.length < (before ? PLANS - 1 : PLANS)
    const all = [
      ...(isSpare
        ? [still(before ? 'At the top of the page' : 'As the scene opens', span.start)]
        : []),
      ...pictures,
      ...(pictures.length > 0 ? [still('At the foot of the page', end)] : []),
    ].slice(0, PLANS)
    const top = sheets.top + Math.min(heightOf(opening) + (opening.length > 0 ? 6 : 0), 200)
    const [width, height] = [sheets.measure - LIST_WIDTH - GAP, (sheets.foot - top) / PLANS]
    all.forEach((picture, at) =>
      drawPicture(sheets, take, { ...picture, namesPieces: at === 0 }, this.inks, {
        x,
        y: top + at * height,
        width,
        height,
      }),
    )
  }
}

/** `played` has every scene up to the last that is wanted, so that a part of the book has the whole one's numbers. */
export function promptBook(
  show: Show,
  played: Played[],
  { size, side, scene: only, pages }: PaperOrder,
  report: (share: number) => void,
): Sheets {
  const sheets = new Sheets(show, size)
  const book = new Book(sheets, paperInks(show.cast), side, show.units)
  const first = show.scenes.flatMap(({ lines }) => lines).find(({ page }) => page)?.page
  let label = first
  const leaves = played
    .flatMap((each) =>
      spreadsOf(sheets, book.list, each).map((spread) => ({ played: each, spread })),
    )
    .map((leaf, index): Leaf => ({
      ...leaf,
      label: first ? (label = leaf.spread.page ?? label)! : `${index + 1}`,
    }))
    .filter(({ played: { scene } }) => (only ?? scene.id) === scene.id)
  const [from, to] = pages
    ? rangeIn(
        leaves.map((leaf) => leaf.label),
        pages,
      )
    : [0, leaves.length - 1]
  if (!pages)
    drawOpeningPages(
      sheets,
      show,
      played.filter(({ scene }) => (only ?? scene.id) === scene.id),
    )
  leaves.slice(from, to + 1).forEach((leaf, at, all) => {
    book.draw(leaf)
    if (!leaf.spread.after) report((at + 1) / all.length)
  })
  return sheets
}
