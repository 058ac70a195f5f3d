import { notationWithGait } from '#core/export/charts'
import type { Inks } from '#core/export/plan-drawing'
import { inProse } from '#core/show/character'
import { effectInWords } from '#core/show/effects'
import { cueInWords, type Line } from '#core/show/line'
import { cueName, type Remark } from '#core/show/remark'
import type { StageSet } from '#core/show/set'
import type { Units } from '#core/show/units'
import type { SceneTake, TimedMove } from '#core/take/take'
import { isolated, withQuotesIsolated } from './direction'
import type { ScriptRow } from './script-rows'
import { GREY, MARGIN, type Sheets, SMALL } from './sheets'
import { type Span, type Stacked, stacked } from './type'

export const CUE_COLOURS = { light: '#b3261e', sound: '#1a56b0', other: '#1b6e3c', remark: GREY }
/** Points: the numbers' gutter, and a row. */
const [GUTTER, LEADING] = [21, 11.5]

/** Points across the column that the list stands in. */
export const LIST_WIDTH = 190
/** Rows. A longer remark would crowd the moves off the page, so only its opening is listed. */
const [LONG_REMARK, OPENING] = [12, 3]
const [PLAIN, QUIET] = [
  { ...SMALL, size: 9.5 },
  { ...SMALL, colour: GREY },
]

/** A row of the list. */
export interface Entry extends Stacked {
  move?: TimedMove
  /** Blank space above it, which brings it level with its line. */
  drop?: number
}

export interface Listed {
  entries: Entry[]
  /** For the pages that follow the spread. */
  further: Entry[]
}

/** The moves, cues and remarks that face a page of script. */
export class FacingList {
  private readonly width = LIST_WIDTH - GUTTER

  constructor(
    private readonly sheets: Sheets,
    private readonly inks: Inks,
    private readonly units: Units,
  ) {}

  private entriesFor(spans: Span[]): Entry[] {
    return stacked(this.sheets.type.wrap(spans, this.width, false), LEADING)
  }

  opening({ moves }: SceneTake): Entry[] {
    const places = moves
      .filter(({ number }) => number === 0)
      .map(({ who, notation }) => `${isolated(inProse(who))} ${notation}`)
    const text = `As it opens: ${places.join('; ')}.`
    return places.length > 0
      ? stacked(
          this.sheets.type.wrap([{ ...PLAIN, text }], this.sheets.measure - GUTTER, false),
          LEADING,
        )
      : []
  }

  private ofMove(move: TimedMove, line: Line): Listed {
    const { who, word } = move
    const [first, ...rest] = this.entriesFor([
      { ...PLAIN, face: 'bold', text: `${isolated(inProse(who))} `, colour: this.inks.of(who) },
      { ...PLAIN, text: `${notationWithGait(move)}   ` },
      { ...QUIET, text: withQuotesIsolated(cueInWords(line, word, move.count)) },
    ])
    return { entries: [{ ...first!, move }, ...rest], further: [] }
  }

  private ofRemark(remark: Remark, line: Line, set: StageSet): Listed {
    const text = effectInWords(remark, set, this.units)
    const [style, colour] = [{ ...PLAIN, face: 'italic' as const }, CUE_COLOURS[remark.kind]]
    const name: Span = { ...PLAIN, face: 'bold', text: `${cueName(remark) || '✎'} `, colour }
    const cue = { ...QUIET, text: withQuotesIsolated(cueInWords(line, remark.word, remark.count)) }
    const body = stacked(this.sheets.type.paragraphs(text, style, this.width), LEADING)
    if (body.length === 1) {
      const words = { ...style, text: `${isolated(text.trim())}   ` }
      return { entries: this.entriesFor([name, words, cue]), further: [] }
    }
    const head = this.entriesFor([name, cue])
    if (body.length <= LONG_REMARK) return { entries: [...head, ...body], further: [] }
    const pointer = this.entriesFor([{ ...QUIET, text: '… It is given whole after this spread.' }])
    return {
      entries: [...head, ...body.slice(0, OPENING), ...pointer],
      further: [
        ...head,
        ...stacked(this.sheets.type.paragraphs(text, style, this.sheets.measure - GUTTER), LEADING),
        ...this.entriesFor([{ ...PLAIN, text: '' }]),
      ],
    }
  }

  on({ marks, line }: ScriptRow, set: StageSet): Listed {
    const all = marks.flatMap(({ moves, remarks }) => [
      ...moves.map((move) => this.ofMove(move, line)),
      ...remarks.map((remark) => this.ofRemark(remark, line, set)),
    ])
    return {
      entries: all.flatMap(({ entries }) => entries),
      further: all.flatMap(({ further }) => further),
    }
  }

  /** From the top of the page. Gives what there was no room for. */
  draw(entries: Entry[], left = MARGIN): Entry[] {
    const { foot } = this.sheets
    let y = this.sheets.top
    for (const [at, { row, move, height, drop = 0 }] of entries.entries()) {
      if ((y += height + drop) > foot && at > 0) return entries.slice(at)
      if (move) this.sheets.badge(move.number, [left, y - 3.3], this.inks.of(move.who))
      this.sheets.row(row, left + GUTTER, y)
    }
    return []
  }
}
