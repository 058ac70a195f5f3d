import { indexAt } from '../../geometry/sorted'
import { inProse } from '../../show/character'
import { type Line, wordsOf } from '../../show/line'
import type { Review } from '../../show/review'
import type { Show } from '../../show/show'

import { TITLES } from '../directions/lexicon'
import { phraseOf } from '../directions/vocabulary'
import { isFountainHeading, isTransition } from '../fountain/read-fountain'
import { differsByOneLetter } from '../parts'
import { headingOf } from '../plain/headings'
import { labelKey } from '../plain/labels'
import type { DraftLine } from '../script'
import { keysIn, traced } from './tracing'

const LONGEST_EXCERPT = 700
/** Fewer words than this, left out of a scene, are a page number or the like. */
const FEW_WORDS = 4

function mergesIn(
  { cast }: Show,
  lines: Line[],
  labels: (string | undefined)[],
): Omit<Review['merges'][0], 'id'>[] {
  const speeches = lines.flatMap((line, at) =>
    line.kind === 'speech' ? { ...line, label: labels[at]! } : [],
  )
  const made = [...Map.groupBy(speeches, ({ speaker }) => speaker)].flatMap(([into, own]) => {
    const groups = [...Map.groupBy(own, ({ label }) => labelKey(label)).values()].sort(
      (a, b) => b.length - a.length,
    )
    return groups
      .filter(([first]) => labelKey(first!.label) !== labelKey(into))
      .map((group) => ({ from: group[0]!.label, into, lines: group.map(({ id }) => id) }))
  })
  const counts = Map.groupBy(speeches, ({ speaker }) => speaker)
  const named = cast.map(({ name }) => ({
    ...{
      name,
      key: labelKey(name),
      size: counts.get(name)?.length ?? 0,
      words: phraseOf(name).split(' '),
    },
  }))
  const possible = named.slice(0, 300).flatMap((a) => {
    const isLike = (b: typeof a) =>
      differsByOneLetter(a.key, b.key) ||
      (b.key.length > 3 && a.key.slice(0, -1) === b.key && /[^S\d]$/.test(a.key)) ||
      (a.words.length === 1 &&
        b.words.length === 1 &&
        a.key.length > 2 &&
        b.key.startsWith(a.key) &&
        b.key !== `${a.key}S`) ||
      (!TITLES.has(a.words[0]!) &&
        !TITLES.has(b.words[0]!) &&
        a.words.length !== b.words.length &&
        [a.words.at(-1), a.words[0]].some(
          (word) => b.words.includes(word!) && Math.min(a.words.length, b.words.length) === 1,
        ))
    const into = named.find(
      (b) => b !== a && (b.size > a.size || (b.size === a.size && b.name > a.name)) && isLike(b),
    )
    return into ? { from: a.name, into: into.name, lines: [] } : []
  })
  return [...possible, ...made]
}

function doubtAbout(
  line: Line,
  speeches: Map<string, unknown[]>,
  mentions: Set<string>,
  names: RegExp,
): string | undefined {
  const words = wordsOf(line.text)
  if (line.kind === 'direction')
    return /[?!]/.test(line.text) &&
      /\b(I|you|my|your|thou)\b/.test(line.text.replace(/["“‘][^"”’]*["”’]/g, ''))
      ? 'It was read as a direction, but sounds like speech.'
      : undefined
  if (words.length === 0 && line.directions.length === 0) return 'The speech has no words.'
  if (
    speeches.get(line.speaker)!.length === 1 &&
    speeches.size > 3 &&
    !keysIn(line.speaker).some((key) => mentions.has(key))
  )
    return `${inProse(line.speaker)} speaks only here, and no direction names them.`
  if (names.test(line.text)) return 'Another speech may have run into this one.'
  return /[[\]]|(^|\n)(Enter|Exit|Exeunt) \p{Lu}/u.test(line.text)
    ? 'A direction may have run into this speech.'
    : undefined
}

/** `read` are the lines as the reader gave them, before their speakers' labels were made into names. */
export function reviewOf(file: string, text: string, read: DraftLine[], show: Show): Review {
  const lines = show.scenes.flatMap((scene) => scene.lines)
  const { words, spans } = traced(text, read)
  const rowStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)]
  const rowOf = (word: number) => indexAt(rowStarts, words[word]?.start ?? 0, (start) => start)
  const rowsText = (first: number, last: number) =>
    text.slice(rowStarts[first], rowStarts[last + 1]).trim()
  const titles = new Set(
    show.scenes
      .flatMap(({ title }) => [title, ...title.split(', ')])
      .map((title) => keysIn(title).join()),
  )
  const isHeading = (row: string) =>
    !!headingOf(row) || isFountainHeading(row) || titles.has(keysIn(row).join())

  const ends = spans.flatMap((span, line) => (span ? { last: span[1], line } : []))
  const skipped: (Review['skipped'][0] & { count: number; line: number; isWithin: boolean })[] = []
  let passage: { first: number; last: number } | undefined
  const close = () => {
    if (!passage) return
    const { first, last } = passage
    const before = ends[indexAt(ends, first, (end) => end.last)]
    const line = before && before.last < first ? before.line : -1
    const isWithin =
      line >= 0 &&
      words[first - 1]?.use !== 'heading' &&
      /^(speech|direction)$/.test(words[last + 1]?.use ?? '')
    const [from, to] = [words[first]!.start, words[last]!.end]
    const own = text.slice(from, to) + (/^[.?!)\]]*/.exec(text.slice(to, to + 4))?.[0] ?? '')
    skipped.push({
      row: rowOf(first) + 1,
      text: own,
      after: lines[line]?.id,
      count: last - first + 1,
      line,
      isWithin,
    })
    passage = undefined
  }
  let judged = { row: -1, isHeading: false }
  words.forEach((word, at) => {
    if (word.use === 'skipped' && rowOf(at) !== judged.row) {
      const row = rowOf(at)
      judged = {
        row,
        isHeading:
          rowStarts[row + 1]! - rowStarts[row]! > 300 ? false : isHeading(rowsText(row, row)),
      }
    }
    if (word.use === 'skipped' && judged.isHeading && at >= (spans.find(Boolean)?.[0] ?? 0) - 30)
      word.use = 'heading'
    if (word.use === 'skipped') passage = { first: passage?.first ?? at, last: at }
    else close()
  })
  close()

  const speeches = Map.groupBy(
    lines.filter((line) => line.kind === 'speech'),
    ({ speaker }) => speaker,
  )
  const mentions = new Set(words.flatMap(({ key, use }) => (use === 'direction' ? key : [])))
  const capitals = [...speeches].flatMap(([name, { length }]) =>
    length > 2 && /^[\p{Lu} ]{3,}$/u.test(name) ? name : [],
  )
  const names = new RegExp(`(^|[.?!] |\\n)(${capitals.slice(0, 200).join('|') || '\\0'})[.:] `, 'u')
  const excerpt = (line: number) => {
    const [first, last] = (spans[line] ?? [0, -1]).map(rowOf) as [number, number]
    return {
      row: first + 1,
      source: spans[line] ? rowsText(first, last).slice(0, LONGEST_EXCERPT) : '',
    }
  }
  const doubts = [
    ...lines.flatMap((line, at) => {
      const reason =
        speeches.size === 0 && at === 0
          ? 'No speech was found in this file.'
          : doubtAbout(line, speeches, mentions, names)
      return reason ? { line: line.id, reason, ...excerpt(at) } : []
    }),
    ...skipped
      .filter(
        ({ isWithin, count, text }) =>
          isWithin &&
          count >= FEW_WORDS &&
          !isTransition(text) &&
          skipped.filter((other) => other.text === text).length < 3,
      )
      .slice(0, 500)
      .map(({ after, row, text }) => ({
        ...{ line: after!, row, source: text.slice(0, LONGEST_EXCERPT), added: text },
        reason: 'These words were left out after this line.',
      })),
  ].sort((a, b) => a.row - b.row)
  const labels = read.map((line) => (line.kind === 'speech' ? line.speaker : undefined))
  const tally = { speech: 0, direction: 0, heading: 0, skipped: 0 }
  for (const { use } of words) tally[use]++
  return {
    ...{ file, words: tally },
    skipped: skipped.map(({ row, text, after }) => ({ row, text, ...(after && { after }) })),
    doubts: doubts.map((doubt, at) => ({ id: `d${at + 1}`, ...doubt })),
    merges: mergesIn(show, lines, labels).map((merge, at) => ({ id: `g${at + 1}`, ...merge })),
  }
}
