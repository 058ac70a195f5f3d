import { type Played, runningTime } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import type { Inks } from '#core/export/plan-drawing'
import type { Show } from '#core/show/show'
import { timeOfWord } from '#core/take/sample'
import type { SceneTake, Span } from '#core/take/take'
import { isolated } from './direction'
import { FacingList } from './facing-list'
import { headingOf } from './headings'
import { drawOpeningPages } from './opening-pages'
import { drawPicture, type Picture, picturesOf } from './plans'
import { drawScriptPage } from './script-page'
import { MARGIN, Sheets } from './sheets'
import { type Spread, spreadsOf } from './spreads'

class Book {
  private readonly list: FacingList
  /** Of a row of plans. Two rows stand at the foot of the facing page. */
  private readonly planHeight: number
  private readonly plansTop: number

  constructor(
    private readonly sheets: Sheets,
    private readonly inks: Inks,
    private readonly side: PaperOrder['side'],
  ) {
    this.list = new FacingList(sheets, inks)
    this.planHeight = 0.41 * sheets.measure
    this.plansTop = sheets.foot - 2 * this.planHeight
  }

  scene(played: Played) {
    const { sheets, list } = this
    const { scene, take, offset } = played
    const listFoot = this.plansTop - 8
    for (const spread of spreadsOf(sheets, list, played, listFoot)) {
      const { script, before, after } = spread
      const span = {
        start: before ? timeOfWord(take, script[0]!.line.id, 0) : 0,
        end: after ? timeOfWord(take, after.line.id, 0) : take.duration,
      }
      const head = `${isolated(headingOf(scene))} · ${runningTime(offset + span.start)}`
      let rest = spread.further
      const pages = [
        () => drawScriptPage(sheets, spread, this.side, this.inks),
        () => {
          rest = [...list.draw(spread.entries, listFoot), ...rest]
          this.drawPlans(take, spread, span)
        },
      ]
      // A spread is an even page and the odd one after it.
      if (sheets.page % 2 === 0) sheets.turn('')
      for (const [page, draw] of (this.side === 'left' ? pages : pages.reverse()).entries()) {
        sheets.turn(head)
        if (!before && page === 0) sheets.bookmark(headingOf(scene))
        draw()
      }
      while (rest.length > 0) {
        sheets.turn(`${head} · moves and remarks, continued`)
        rest = list.draw(rest, sheets.foot)
      }
    }
  }

  private drawPlans(take: SceneTake, { entries, before }: Spread, span: Span) {
    const { sheets, planHeight, plansTop } = this
    const moves = entries.flatMap(({ move }) => move ?? [])
    const still = (caption: string, time: number, namesPieces = false): Picture => ({
      caption,
      time,
      moves: [],
      namesPieces,
    })
    const pictures = picturesOf(moves, before ? 3 : 2)
    const end = Math.min(take.duration, Math.max(span.end, ...moves.map((move) => move.end)))
    const all = [
      ...(!before || pictures.length < 2
        ? [still(before ? 'At the top of the page' : 'As the scene opens', span.start, true)]
        : []),
      ...pictures,
      ...(pictures.length > 0 ? [still('At the foot of the page', end)] : []),
    ]
    const width = sheets.measure / 2
    sheets.line([MARGIN, plansTop - 3], [MARGIN + sheets.measure, plansTop - 3])
    all.forEach((picture, at) => {
      const box = {
        x: MARGIN + (at % 2) * width,
        y: plansTop + Math.floor(at / 2) * planHeight,
        width,
        height: planHeight,
      }
      drawPicture(sheets, take, picture, this.inks, box)
    })
  }
}

export function promptBook(
  show: Show,
  played: Played[],
  { size, side }: PaperOrder,
  report: (share: number) => void,
): Sheets {
  const sheets = new Sheets(show, size)
  const book = new Book(sheets, paperInks(show.cast), side)
  drawOpeningPages(sheets, show, played)
  played.forEach((scene, at) => {
    book.scene(scene)
    report((at + 1) / played.length)
  })
  return sheets
}
