import { cueInWords } from '#core/show/line'
import { type Played, runningTime } from '#core/export/charts'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import type { Inks } from '#core/export/plan-drawing'
import { NOTATION_KEY } from '#core/show/notation'
import { inProse } from '#core/show/character'
import { cueName } from '#core/show/remark'
import type { Show } from '#core/show/show'
import { timeOfWord } from '#core/take/sample'
import type { TimedMove } from '#core/take/take'
import { isolated, withQuotesIsolated } from './direction'
import { drawPicture, type Picture, picturesOf } from './plans'
import { liftOver, NAME, type ScriptRow, scriptRows } from './script-rows'
import { GREY, HEADING, INK, MARGIN, Sheets, SMALL } from './sheets'
import { drawTable } from './tables'
import type { Row, Span } from './type'

/** Points: the margin that cues stand in, the numbers' gutter, and a row of the list. */
const [CUES, GUTTER, LEADING] = [92, 26, 12]
const CUE_COLOURS = { light: '#b3261e', sound: '#1a56b0', remark: GREY }
const KEY = [
  NOTATION_KEY,
  'A number over a word is the move that starts on it, in its maker’s colour. The facing page lists it. Numbers start again in each scene.',
  'LX is a light cue and SQ a sound cue. Each stands in the margin, with a line to the word that it goes on. ✎ marks a remark.',
  'A plan has the audience at its foot, and shows everyone as they are before its moves. The point of a figure is the way that it faces.',
]

/** Rows. */
const SHORT_LINE = 12

/** A row of the facing page's list. */
interface Entry {
  row: Row
  move?: TimedMove
}

interface Spread {
  script: ScriptRow[]
  entries: Entry[]
}

class Book {
  private readonly inks: Inks
  /** Of a row of plans. Two rows stand at the foot of the facing page. */
  private readonly planHeight: number

  constructor(
    readonly sheets: Sheets,
    private readonly show: Show,
    private readonly side: PaperOrder['side'],
  ) {
    this.inks = paperInks(show.cast)
    this.planHeight = 0.41 * sheets.measure
  }

  opening(played: Played[]) {
    const { sheets, show } = this
    let y = sheets.paragraph(show.title, sheets.turn() + 30, { face: 'text', size: 26 })
    const length = runningTime(played.reduce((sum, { take }) => sum + take.duration, 0))
    y = sheets.paragraph(`Prompt book · running time ${length}`, y + 4, {
      ...SMALL,
      size: 12,
      colour: GREY,
    })
    y = sheets.paragraph('Key', y + 22, HEADING)
    for (const text of KEY) y = sheets.paragraph(text, y + 4, { ...SMALL, size: 9.5 })
    const rows = played.map(({ take, offset }) => [
      ...[take.title, runningTime(offset), runningTime(take.duration)],
      take.cast.map(({ name }) => inProse(name)).join(', '),
    ])
    drawTable(
      sheets,
      { title: 'Scenes', heads: ['Scene', 'Starts', 'Lasts', 'Who is in it'], rows },
      y + 18,
      '',
    )
    // A spread is an even page and the odd one after it.
    if (sheets.page % 2 === 0) sheets.turn('')
  }

  scene(played: Played) {
    const spreads = this.spreadsOf(played)
    spreads.forEach((spread, at) => {
      const [first, last] = [spread.script[0], spreads[at + 1]?.script[0]]
      const timeOf = (row?: ScriptRow) => row && timeOfWord(played.take, row.line.id, 0)
      const span = {
        start: at === 0 ? 0 : (timeOf(first) ?? played.take.duration),
        end: timeOf(last) ?? played.take.duration,
      }
      const head = `${isolated(played.take.title)} · ${runningTime(played.offset + span.start)}`
      const pages = [
        () => this.scriptPage(spread, at === 0 ? played.take.title : undefined),
        () => this.facingPage(played, spread, span, at === 0),
      ]
      for (const [page, draw] of (this.side === 'left' ? pages : pages.reverse()).entries()) {
        this.sheets.turn(head)
        if (at === 0 && page === 0) this.sheets.bookmark(played.take.title)
        draw()
      }
    })
  }

  private entriesFor(spans: Span[], move?: TimedMove): Entry[] {
    return this.sheets.type
      .wrap(spans, this.sheets.measure - GUTTER, false)
      .map((row, at) => ({ row, move: at === 0 ? move : undefined }))
  }

  private entriesOn({ marks, line }: ScriptRow): Entry[] {
    const [plain, quiet] = [
      { ...SMALL, size: 9.5 },
      { ...SMALL, colour: GREY },
    ]
    return marks.flatMap(({ moves, remarks }) => [
      ...moves.flatMap((move) =>
        this.entriesFor(
          [
            {
              ...plain,
              face: 'bold',
              text: `${isolated(inProse(move.who))} `,
              colour: this.inks.of(move.who),
            },
            {
              ...plain,
              text: `${move.notation}${move.gait === 'walk' ? '' : ` (${move.gait})`}   `,
            },
            { ...quiet, text: withQuotesIsolated(cueInWords(line, move.word)) },
          ],
          move,
        ),
      ),
      ...remarks.flatMap((remark) =>
        this.entriesFor([
          {
            ...plain,
            face: 'bold',
            text: `${cueName(remark) || '✎'} `,
            colour: CUE_COLOURS[remark.kind],
          },
          { ...plain, face: 'italic', text: `${isolated(remark.text)}   ` },
          { ...quiet, text: withQuotesIsolated(cueInWords(line, remark.word)) },
        ]),
      ),
    ])
  }

  /** A page of script ends when it is full, or when the list that faces it is. */
  private spreadsOf({ scene, take }: Played): Spread[] {
    const { sheets } = this
    const room = sheets.foot - sheets.top
    const most = Math.floor((room - 2 * this.planHeight - 8) / LEADING)
    const places = take.moves
      .filter(({ number }) => number === 0)
      .map(({ who, notation }) => `${isolated(inProse(who))} ${notation}`)
    const opening =
      places.length > 0
        ? this.entriesFor([{ ...SMALL, size: 9.5, text: `As it opens: ${places.join('; ')}.` }])
        : []
    const spreads: Spread[] = [{ script: [], entries: opening }]
    let used = 26
    const rows = scriptRows(sheets.type, scene, take, sheets.measure - CUES)
    rows.forEach((row, at) => {
      // A short line stays on one page, and a name is never left at a page's foot without its speech.
      const opens = rows[at - 1]?.line !== row.line
      const own = rows.slice(at, at + SHORT_LINE + 1).filter(({ line }) => line === row.line)
      const bound = !opens ? [row] : own.length <= SHORT_LINE ? own : own.slice(0, 3)
      const height = bound.reduce((sum, each) => sum + each.height, 0)
      const isFull =
        used + height > room ||
        spreads.at(-1)!.entries.length + bound.flatMap((each) => this.entriesOn(each)).length > most
      if (isFull && spreads.at(-1)!.script.length > 0 && !rows[at - 1]!.isName) {
        spreads.push({ script: [], entries: [] })
        used = 14
      }
      spreads.at(-1)!.script.push(row)
      spreads.at(-1)!.entries.push(...this.entriesOn(row))
      used += row.height
    })
    return spreads.flatMap(({ script, entries }) =>
      Array.from({ length: Math.max(1, Math.ceil(entries.length / most)) }, (_, part) => ({
        script: part === 0 ? script : [],
        entries: entries.slice(part * most, (part + 1) * most),
      })),
    )
  }

  private scriptPage({ script }: Spread, title?: string) {
    const { sheets } = this
    const left = MARGIN + (this.side === 'left' ? CUES : 0)
    let y = sheets.top
    const [first] = script
    if (title !== undefined)
      sheets.row(
        sheets.type.wrap([{ ...HEADING, text: title }], sheets.measure - CUES)[0]!,
        left,
        (y += 14),
      )
    else if (first?.line.kind === 'speech' && !first.isName)
      sheets.row(
        sheets.type.wrap(
          [{ ...NAME, colour: GREY, text: `${isolated(first.line.speaker)} (continued)` }],
          sheets.measure - CUES,
          first.row.isRtl,
        )[0]!,
        left,
        (y += 10),
      )
    const placed = script.map((row) => ({ ...row, y: (y += row.height) }))
    for (const { row, indent, y } of placed) sheets.row(row, left + indent, y)

    // The marks are drawn last, so that the script reads on unbroken when it is searched or copied.
    let lowest = 0
    for (const { row, marks, indent, y } of placed) {
      // Numbers queue in the way that the row is read, and `next` is measured that way.
      const [way, top] = [row.isRtl ? -1 : 1, y - liftOver(row)]
      const limit = row.isRtl ? -24 : sheets.width - 24
      let next = -Infinity
      for (const { moves, remarks, x: along } of marks) {
        const x = left + indent + along - 1.8 * way
        sheets.line([x, top - 13], [x, y - 6], INK, 0.7)
        next = Math.max(next, way * x)
        for (const { number, who } of moves)
          if (next < limit)
            next += sheets.badge(number, [way * next, top - 14.5], this.inks.of(who), row.isRtl) + 1
        for (const remark of remarks) {
          const [colour, edge] = [
            CUE_COLOURS[remark.kind],
            this.side === 'left' ? MARGIN : sheets.width - MARGIN - CUES + 10,
          ]
          lowest = Math.max(lowest + 11, y)
          sheets.write(cueName(remark) || '✎', edge, lowest, { face: 'bold', size: 10, colour })
          if (remark.kind !== 'remark')
            sheets.line(
              [this.side === 'left' ? edge : edge + CUES - 10, y + 3],
              [x, y + 3],
              colour,
              0.6,
            )
          sheets.line([x, y - 9], [x, y + 3], colour, 0.9)
        }
      }
    }
  }

  private facingPage(
    { take }: Played,
    { entries }: Spread,
    span: { start: number; end: number },
    isFirst: boolean,
  ) {
    const { sheets, planHeight } = this
    entries.forEach(({ row, move }, at) => {
      const y = sheets.top + LEADING * (at + 1)
      if (move) sheets.badge(move.number, [MARGIN, y - 3.3], this.inks.of(move.who))
      sheets.row(row, MARGIN + GUTTER, y)
    })
    const moves = entries.flatMap(({ move }) => move ?? [])
    const still = (caption: string, time: number, namesPieces = false): Picture => ({
      caption,
      time,
      moves: [],
      namesPieces,
    })
    const pictures = picturesOf(moves, isFirst ? 2 : 3)
    const end = Math.min(take.duration, Math.max(span.end, ...moves.map((move) => move.end)))
    const all = [
      ...(isFirst || pictures.length < 2
        ? [still(isFirst ? 'As the scene opens' : 'At the top of the page', span.start, true)]
        : []),
      ...pictures,
      ...(pictures.length > 0 ? [still('At the foot of the page', end)] : []),
    ]
    const [width, top] = [sheets.measure / 2, sheets.foot - 2 * planHeight]
    sheets.line([MARGIN, top - 3], [MARGIN + sheets.measure, top - 3])
    all.forEach((picture, at) => {
      const box = {
        x: MARGIN + (at % 2) * width,
        y: top + Math.floor(at / 2) * planHeight,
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
  const book = new Book(new Sheets(show, size), show, side)
  book.opening(played)
  played.forEach((scene, at) => {
    book.scene(scene)
    report((at + 1) / played.length)
  })
  return book.sheets
}
