import { hasWords } from '../text/words'
import { sliceOf, type Styled } from './rows'
import { type Ear, talkIn } from './sound'

export interface Stretch {
  kind: 'words' | 'direction'
  text: string
}

const CLOSERS: Record<string, string> = {
  '[': ']}',
  '(': ')',
  '{': '}]',
  '（': '）)',
  '【': '】',
  '〔': '〕',
}
const HAS_ITALIC = /[1357]/
const BRACKET = /[[\](){}（）【】〔〕]/g

/** "(He sits.)", "(licks the stamp)", "(to Anna)": told of someone, and not said by them. */
const TOLD =
  /^(?:[Hh]e|[Ss]he|[Tt]hey|[Tt]o|[Ww]ith|[Aa]side|\p{L}{2,}(?:s|ing|ly)|\p{Lu}\p{L}+ \p{L}+s)\b/u

export const opensBracket = (text: string) => text[0]! in CLOSERS

/** How many more brackets open than close. */
export function imbalance(text: string): number {
  let depth = 0
  for (const mark of text.match(BRACKET) ?? []) depth += mark in CLOSERS ? 1 : -1
  return depth
}

/** Which upright words in round brackets are directions: all, those that do not talk, or only those that plainly tell. */
export type Round = 'all' | 'most' | 'few'

/** How a file's speeches use round brackets, and whether that is a near thing. */
export function roundBracketsIn(speeches: Styled[]): { round: Round; isClose: boolean } {
  let [square, italic, told, said, count] = [0, 0, 0, 0, 0]
  for (const speech of speeches) {
    if (!/[[(]/.test(speech.text)) continue
    for (const { 0: whole, index } of speech.text.matchAll(/\[[^[\]]{0,2000}\]?|\([^()]{1,600}\)/g))
      if (whole[0] === '[') square++
      else if (HAS_ITALIC.test(speech.faces.slice(index, index + whole.length))) italic++
      else {
        count++
        if (talkIn(whole.slice(1, -1)) > 0) said++
        else if (TOLD.test(whole.slice(1))) told++
      }
  }
  if (italic > square && italic > count) return { round: 'most', isClose: false }
  // With no other way of marking directions, they are directions unless they plainly talk.
  const share = count > square ? 1 - said / count : told / (count + 2)
  const round = share > 0.8 ? 'all' : share > 0.55 || count > square ? 'most' : 'few'
  return { round, isClose: count >= 8 && Math.abs(share - 0.55) < 0.12 }
}

/** Where a direction in italics ends, if its bracket is never closed and upright talk follows it. */
function endOfOpenItalics({ text, faces }: Styled, from: number): number | undefined {
  const own = text.slice(from, from + 2000).split('[')[0]!
  if (own.includes(']') || !HAS_ITALIC.test(faces[from] ?? '')) return undefined
  const end = [...own.matchAll(/\.\s+(?=\p{Lu})/gu)]
    .map(({ 0: stop, index }) => index + stop.length)
    .find(
      (at) =>
        !HAS_ITALIC.test(faces.slice(from + at, from + Math.min(own.length, at + 14))) &&
        /\p{Ll}/u.test(own.slice(at, at + 14)),
    )
  return end && talkIn(own.slice(end)) > 0 ? from + end : undefined
}

/** Parts a speech's words from the directions among them. */
export class Brackets {
  constructor(
    private readonly round: Round,
    private readonly ear: Ear,
  ) {}

  /** A bracket left open runs to the end. `standsAlone` is for a paragraph that may be all direction. */
  split(styled: Styled, standsAlone = false): Stretch[] {
    const { text } = styled
    const stretches: Stretch[] = []
    let [start, depth, opener] = [0, 0, '']
    const words = (end: number) => stretches.push(...this.withItalics(sliceOf(styled, start, end)))
    for (const { 0: mark, index } of text.matchAll(BRACKET))
      if (depth === 0) {
        if (
          index < start ||
          !(mark in CLOSERS) ||
          (mark === '(' && !this.isDirection(styled, index, standsAlone))
        )
          continue
        words(index)
        const end = mark === '[' ? endOfOpenItalics(styled, index + 1) : undefined
        if (end) stretches.push({ kind: 'direction', text: text.slice(index + 1, end) })
        ;[start, depth, opener] = end ? [end, 0, ''] : [index + 1, 1, mark]
      } else if (mark === opener) depth++
      else if (CLOSERS[opener]!.includes(mark) && --depth === 0) {
        stretches.push({ kind: 'direction', text: text.slice(start, index) })
        start = index + 1
      }
    if (depth > 0) stretches.push({ kind: 'direction', text: text.slice(start) })
    else words(text.length)
    return tidied(stretches)
  }

  private isDirection(styled: Styled, at: number, standsAlone: boolean): boolean {
    if (this.round === 'all' || (at === 0 && standsAlone)) return true
    const inner = styled.text.slice(at + 1, at + 600).split(')')[0]!
    if (HAS_ITALIC.test(styled.faces.slice(at + 1, at + 1 + inner.length))) return true
    return ((at === 0 || this.round === 'most') && talkIn(inner) === 0) || this.ear.told(inner) >= 2
  }

  /** Whole sentences in italics that tell what someone does, and an exit set off at a row's end. */
  private withItalics({ text, faces }: Styled): Stretch[] {
    const stretches: Stretch[] = []
    let start = 0
    const spans = [
      ...faces.matchAll(/[1357]+(?:0[1357]+)*/g),
      ...text.matchAll(/(?<=\t|[.?!] )(?:(?:Exit|Exeunt)\b[^\n?!]{0,60}|Exits\.)$/gm),
    ]
    for (const { 0: span, index } of spans) {
      const own = text.slice(index, index + span.length)
      const before = text.slice(Math.max(0, index - 4), index)
      const isSentence =
        /(?:^|[.?!—–-]["”’]?)\s*$/.test(before) &&
        !/^\s*\p{Ll}/u.test(text.slice(index + span.length, index + span.length + 3))
      // No sentence that is said begins in lower case.
      const isManner =
        !before.trim() && index < 2 && /^(?!and\b)\p{Ll}{2}.{0,50}$/u.test(own) && talkIn(own) === 0
      if (index < start || !isSentence || (this.ear.told(own) < 2 && !isManner)) continue
      stretches.push(
        { kind: 'words', text: text.slice(start, index) },
        { kind: 'direction', text: own },
      )
      start = index + span.length
    }
    return [...stretches, { kind: 'words', text: text.slice(start) }]
  }
}

/** A footnote's mark or a page's number. */
const REFERENCE = /^(?:\d{1,3}|[a-z]|\*+|Pg\.? ?\d+|Footnote\b[^]*)$/

function tidied(stretches: Stretch[]): Stretch[] {
  const kept: Stretch[] = []
  let isOpening = true
  stretches.forEach(({ kind, text }, at) => {
    if (kind === 'direction' && REFERENCE.test(text)) return
    const last = kept.at(-1)
    if (kind === 'words' && last?.kind === 'words') return void (last.text += text)
    // The stop in "NAME (sitting). Yes" belongs to neither side, nor the dash in "NAME (sitting) -- Yes".
    const stop = isOpening
      ? /^\s*(?:[.:,;：](?!\.))?(?:--+|[—–]|\s+(?:--+|[—–-])\s)?/
      : /^\s*[.:,;](?!\.)/
    const own = kind === 'words' && last ? text.replace(stop, '') : text
    // A speech may be only "..." or "?".
    const isAll = stretches.length === 1 && at === 0 && own.trim()
    if (!hasWords(own) && !isAll) return
    kept.push({ kind, text: own })
    if (kind === 'words') isOpening = false
  })
  return kept
}
