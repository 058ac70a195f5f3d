import type { Line } from './line'
import { wordsOf } from './words'

/** A word of a line that has changed. */
export interface Word {
  line: Line
  index: number
  text: string
  key: string
  /** The same word in the other version of the script. */
  twin?: Word
}

/** Words that follow one another in both versions. */
interface Match {
  olds: Word[]
  news: Word[]
  isNear: boolean
}

/** Words in a row that make a match sure: within a line, in a line nearby, and anywhere. */
const SURE = { inLine: 3, nearby: 5, anywhere: 6 }
/** A word that is commoner than this in one place starts no match, though one may run through it. */
const COMMON = 50
/** Words between two matches, past which a small word in both is only chance. */
const SMALL_GAP = 4

const keyOf = (word: string) => word.toLowerCase().replace(/[\p{P}\p{S}]/gu, '') || word

export const wordsIn = (line: Line): Word[] =>
  wordsOf(line.text).map((text, index) => ({ line, index, text, key: keyOf(text) }))

const speakerOf = ({ line }: Word) => (line.kind === 'speech' ? line.speaker : '')
const isInLine = ({ olds, news }: Match) => olds[0]!.line.id === news[0]!.line.id

/** Pairs the words of changed lines, the longest runs first: a shortest edit would give "I go" the first "I" of "I sleep. I go". */
export class WordMatcher {
  private readonly found: Match[] = []
  /** For each new word, the old words that a match has it with. */
  private readonly seen = new Map<Word, Set<Word>>()

  constructor(private readonly words: Map<Line, Word[]>) {}

  /** Finds every run that two lines share. */
  compare(old: Line, now: Line) {
    const places = Map.groupBy(this.words.get(now)!, ({ key }) => key)
    for (const word of this.words.get(old)!) {
      const twins = places.get(word.key) ?? []
      const nearest =
        twins.length > COMMON ? this.words.get(now)!.slice(word.index, word.index + 1) : twins
      for (const twin of nearest) this.extend(word, twin, true)
    }
  }

  /** Finds the long runs that have gone from any line to any other. */
  compareAll(olds: Line[], news: Line[]) {
    const phrasesIn = (lines: Line[]) =>
      lines.flatMap((line) => {
        const words = this.words.get(line)!
        const keys = words.map(({ key }) => key)
        return words
          .slice(0, Math.max(0, words.length - SURE.anywhere + 1))
          .map((word, at) => ({ word, phrase: keys.slice(at, at + SURE.anywhere).join(' ') }))
      })
    const places = Map.groupBy(phrasesIn(news), ({ phrase }) => phrase)
    for (const { word, phrase } of phrasesIn(olds)) {
      const twins = places.get(phrase) ?? []
      if (twins.length === 1) this.extend(word, twins[0]!.word, false)
    }
  }

  /** Sets each word's twin, where it has one. */
  settle() {
    const worthOf = (match: Match) => {
      const { olds, news } = match
      const exact = olds.filter(({ text }, at) => text === news[at]!.text).length
      const shift = Math.abs(olds[0]!.index - news[0]!.index)
      return (olds.length + exact / 10) * (isInLine(match) ? 1.5 : 1) - shift / 1e6
    }
    const ranked = this.found.map((match) => ({ match, worth: worthOf(match) }))
    for (const { match } of ranked.sort((a, b) => b.worth - a.worth))
      for (const part of freeParts(match))
        if (this.isSure(part))
          part.olds.forEach((old, at) => ([old.twin, part.news[at]!.twin] = [part.news[at], old]))
  }

  private extend(old: Word, now: Word, isNear: boolean) {
    if (old.key !== now.key || this.seen.get(now)?.has(old)) return
    const [olds, news] = [this.words.get(old.line)!, this.words.get(now.line)!]
    const agrees = (step: number) =>
      !!olds[old.index + step] && olds[old.index + step]!.key === news[now.index + step]?.key
    let [from, to] = [0, 1]
    while (agrees(from - 1)) from--
    while (agrees(to)) to++
    const match = {
      olds: olds.slice(old.index + from, old.index + to),
      news: news.slice(now.index + from, now.index + to),
      isNear,
    }
    match.news.forEach((word, at) =>
      this.seen.set(word, (this.seen.get(word) ?? new Set()).add(match.olds[at]!)),
    )
    this.found.push(match)
  }

  private isSure(match: Match): boolean {
    const { olds, news, isNear } = match
    const { length } = olds
    if (isInLine(match))
      return (
        length >= SURE.inLine ||
        olds.some((old, at) => this.isTelling(old, news[at]!)) ||
        this.isInPlace(match)
      )
    if (length >= (isNear ? SURE.nearby : SURE.anywhere)) return true
    const isWhole = [olds, news].some(([first]) => this.words.get(first!.line)!.length === length)
    return (
      isNear &&
      (speakerOf(olds[0]!) === speakerOf(news[0]!)
        ? isWhole || length >= SURE.inLine
        : isWhole && length > 1)
    )
  }

  /** A word of some weight that is said once before and once after. */
  private isTelling(...both: Word[]): boolean {
    return both.every(
      ({ key, line }) =>
        /.{4}|\p{Lo}/u.test(key) &&
        this.words.get(line)!.filter((word) => word.key === key).length === 1,
    )
  }

  /** Whether it stands between the same matched words in both, and, if it is one word, among few others. */
  private isInPlace({ olds, news }: Match): boolean {
    const [before, after] = [olds, news].map((run) => {
      const words = this.words.get(run[0]!.line)!
      let [from, to] = [run[0]!.index - 1, run.at(-1)!.index + 1]
      while (words[from] && !words[from]!.twin) from--
      while (words[to] && !words[to]!.twin) to++
      return { last: words[from], next: words[to], size: to - from - 1 }
    }) as [Gap, Gap]
    const isBounded = before.last?.twin === after.last || before.next?.twin === after.next
    return (
      isBounded &&
      (olds.length > 1 ||
        Math.min(before.size, after.size) === 1 ||
        Math.max(before.size, after.size) <= SMALL_GAP)
    )
  }
}

interface Gap {
  last?: Word
  next?: Word
  size: number
}

/** What is left of a match once longer ones have taken their words. */
function freeParts(match: Match): Match[] {
  const parts: Match[] = []
  let isOpen = false
  match.olds.forEach((old, at) => {
    const now = match.news[at]!
    const isFree = !old.twin && !now.twin
    if (isFree && !isOpen) parts.push({ ...match, olds: [], news: [] })
    if (isFree) {
      parts.at(-1)!.olds.push(old)
      parts.at(-1)!.news.push(now)
    }
    isOpen = isFree
  })
  return parts
}
