import type { Anchor } from '../../show/review'
import type { Piece } from './pieces'
import type { Row } from './rows'

const [OWN, CONTEXT] = [80, 40]
/** Letters of context that must agree, for words that are short or come more than once. */
const ENOUGH = 12

const lettersOf = (text: string) => text.replace(/[^\p{L}\p{M}\p{N}]/gu, '')

/** A file as one run of letters, in which a place can be found again however a later draft is wrapped or punctuated. */
export class Letters {
  private readonly all: string
  private readonly starts: number[] = []

  constructor(private readonly parts: (Row | Piece)[]) {
    let length = 0
    this.all = parts
      .map(({ text }) => {
        const own = lettersOf(text)
        this.starts.push(length)
        length += own.length
        return own
      })
      .join('')
    this.starts.push(length)
  }

  startOf(index: number): number {
    return this.starts[index]!
  }

  /** For a place within one of the parts, to the end of that part. */
  anchorAt(index: number, column = 0): Anchor {
    const start = this.starts[index]! + lettersOf(this.parts[index]!.text.slice(0, column)).length
    const end = Math.min(this.starts[index + 1]!, start + OWN)
    const anchor = {
      before: this.all.slice(Math.max(0, start - CONTEXT), start).toWellFormed(),
      words: this.all.slice(start, end).toWellFormed(),
      after: this.all.slice(end, end + CONTEXT).toWellFormed(),
      twin: 0,
    }
    return { ...anchor, twin: Math.max(0, this.bestFor(anchor).indexOf(start)) }
  }

  /** The letter at which an anchor's words now stand, if they are still there. */
  find(anchor: Anchor): number | undefined {
    const places = this.bestFor(anchor)
    return places[anchor.twin] ?? places.at(-1)
  }

  /** The part that a letter is in, and the column at which its word begins, with any bracket or quote before it. */
  placeOf(letter: number): [index: number, column: number] {
    const index = this.starts.findLastIndex(
      (start, at) => start <= letter && at < this.parts.length,
    )
    const { text } = this.parts[index]!
    const own = [...text.matchAll(/[\p{L}\p{M}\p{N}]/gu)]
    let [left, at] = [letter - this.starts[index]!, 0]
    while (left > 0 && at < own.length) left -= own[at++]![0].length
    const column = own[at]?.index ?? text.length
    return [
      index,
      at === 0
        ? 0
        : column - /[[({"“‘]*$/.exec(text.slice(Math.max(0, column - 3), column))![0].length,
    ]
  }

  private bestFor({ before, words, after }: Anchor): number[] {
    const { all } = this
    const scored: [place: number, agreed: number][] = []
    for (let at = words ? all.indexOf(words) : -1; at >= 0; at = all.indexOf(words, at + 1)) {
      let [back, on] = [0, 0]
      while (back < before.length && all[at - 1 - back] === before.at(-1 - back)) back++
      while (on < after.length && all[at + words.length + on] === after[on]) on++
      scored.push([at, back + on])
    }
    const most = scored.reduce((best, [, agreed]) => Math.max(best, agreed), 0)
    const isSure =
      most >= Math.min(ENOUGH, before.length + after.length) ||
      (scored.length === 1 && words.length >= ENOUGH)
    return isSure ? scored.flatMap(([at, agreed]) => (agreed === most ? at : [])) : []
  }
}
