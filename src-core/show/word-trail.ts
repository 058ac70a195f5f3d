import { directionsIn, type Line } from './line'
import { type Word, WordMatcher, wordsIn } from './word-matching'

export interface OnWord {
  line: string
  word: number
}

/** Lines either side of a changed one that its words may have gone to by a split or a join. */
const REACH = 3

const hasSameWords = (old: Line | undefined, now: Line | undefined) =>
  old?.text === now?.text && old?.kind === now?.kind

/** Where each word of a script has gone in a later one. A line that is in both has the same id in each. */
export class WordTrail {
  private readonly olds: Map<string, Line>
  private readonly news: Map<string, Line>
  /** Of the lines that have changed, in both scripts. */
  private readonly words = new Map<Line, Word[]>()
  /** For each old line, the index of the new line that it is, or that stands about where it did. */
  private readonly places = new Map<Line, number>()

  constructor(
    before: Line[],
    private readonly after: Line[],
  ) {
    this.olds = new Map(before.map((line) => [line.id, line]))
    this.news = new Map(after.map((line) => [line.id, line]))
    const gone = before.filter((line) => !hasSameWords(line, this.news.get(line.id)))
    const come = after.filter((line) => !hasSameWords(this.olds.get(line.id), line))
    for (const line of [...gone, ...come]) this.words.set(line, wordsIn(line))

    const indexes = new Map(after.map(({ id }, at) => [id, at]))
    let place = 0
    for (const line of before) this.places.set(line, (place = indexes.get(line.id) ?? place))
    const matcher = new WordMatcher(this.words)
    for (const old of gone)
      for (const now of this.around(old)) if (this.words.has(now)) matcher.compare(old, now)
    matcher.compareAll(gone, come)
    matcher.settle()
  }

  /** Nothing if the word is gone. What hangs on a whole direction, or after a whole speech, stays so. */
  follow({ line: id, word }: OnWord): OnWord | undefined {
    const old = this.olds.get(id)
    const words = old && this.words.get(old)
    if (!old || !words) return old && { line: id, word }
    if (old.kind === 'direction') {
      const line = this.heirOf(id)
      return line ? { line, word: 0 } : this.followDirection({ line: id, word }, old.text)
    }
    if (word < words.length) return placeOf(words[word]!.twin)
    const last = words.findLast(({ twin }) => twin)?.twin
    const line = last?.line ?? this.news.get(id)
    if (!line) return undefined
    const own = this.words.get(line)!
    const next = own
      .slice((last?.index ?? Infinity) + 1)
      .find(({ twin }) => twin && twin.line !== old)
    if (line.kind === 'direction' || words.length === 0) return { line: line.id, word: 0 }
    return { line: line.id, word: next ? last!.index + 1 : own.length }
  }

  /** Where a direction that stood at a word now is, if it still has the same words. */
  followDirection(at: OnWord, text: string): OnWord | undefined {
    const old = this.olds.get(at.line)!
    const rank = directionsIn(old).filter(
      (each) => each.text === text && each.word < at.word,
    ).length
    const isChanged = (now: Line) =>
      now.id === old.id ||
      !this.olds.has(now.id) ||
      directionsIn(now).length > directionsIn(this.olds.get(now.id)!).length
    const found = this.around(old)
      .filter(isChanged)
      .flatMap((now) =>
        directionsIn(now).flatMap((each) =>
          each.text === text ? { line: now.id, word: each.word } : [],
        ),
      )
    const own = found.filter(({ line }) => line === old.id)
    return own[rank] ?? found[rank]
  }

  /** The line that one has become: itself, or else the one that has most of its words. */
  heirOf(id: string): string | undefined {
    if (this.news.has(id)) return id
    const words = this.words.get(this.olds.get(id)!) ?? []
    const shares = Map.groupBy(words, ({ twin }) => twin?.line.id)
    return [...shares].sort((a, b) => b[1].length - a[1].length)[0]?.[0]
  }

  /** Every line that it is, or that has any of its words. */
  heirsOf(id: string): string[] {
    const words = this.words.get(this.olds.get(id)!) ?? []
    return [
      ...new Set([
        ...(this.news.has(id) ? [id] : []),
        ...words.flatMap(({ twin }) => twin?.line.id ?? []),
      ]),
    ]
  }

  private around(old: Line): Line[] {
    const place = this.places.get(old)!
    return this.after.slice(Math.max(0, place - REACH), place + REACH + 1)
  }
}

const placeOf = (word: Word | undefined): OnWord | undefined =>
  word && { line: word.line.id, word: word.line.kind === 'speech' ? word.index : 0 }
