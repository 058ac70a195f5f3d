import type { DraftLine } from '../../import/text/draft'
import { keysIn } from '../../import/text/words'
import type { Line } from '../../show/line'

/** A line as it is compared. `scene` and `at` are indexes, the second among all the script's lines. */
export interface Entry {
  scene: number
  at: number
  speaker: string
  text: string
  words: string[]
  twin?: Entry
}

/** How alike two lines must be: between lines that match, and with nothing else to go on. */
const ALIKE = { inPlace: 0.3, anywhere: 0.6 }
const LARGEST_GAP = 2_000_000
/** A pair of words that is in more lines than this tells nothing. */
const RARE = 4

export function entriesOf(scenes: { lines: (Line | DraftLine)[] }[]): Entry[] {
  let at = 0
  return scenes.flatMap(({ lines }, scene) =>
    lines.map((line) => {
      const isSpeech = line.kind === 'speech'
      const words = keysIn(
        line.text || (isSpeech ? line.directions.map(({ text }) => text).join(' ') : ''),
      )
      return {
        scene,
        at: at++,
        speaker: isSpeech ? line.speaker : '',
        text: words.join(' '),
        words,
      }
    }),
  )
}

/** From 0 to 1, by the words that they share. A speech that is mostly cut is still the same speech. */
function likeness(a: Entry, b: Entry): number {
  if (!a.speaker !== !b.speaker) return 0
  const left = new Map<string, number>()
  for (const word of a.words) left.set(word, (left.get(word) ?? 0) + 1)
  const shared = b.words.filter(
    (word) => left.set(word, (left.get(word) ?? 0) - 1).get(word)! >= 0,
  ).length
  const shorter = Math.min(a.words.length, b.words.length)
  const share = a.text === b.text ? 1 : (2 * shared) / (a.words.length + b.words.length)
  const within = shorter >= 3 && shared >= 0.9 * shorter ? 0.45 : 0
  return a.speaker === b.speaker
    ? Math.max(share, within)
    : share > 0.7 && shorter > 3
      ? share - 0.15
      : 0
}

const pair = (old: Entry, now: Entry) => void ([old.twin, now.twin] = [now, old])
const single = (entries: Entry[]) => entries.filter(({ twin }) => !twin)

/** Those that are the only ones of their kind in both drafts, wherever they now stand. */
function pairUnique(olds: Entry[], news: Entry[], keyOf: (entry: Entry) => string | undefined) {
  const [before, after] = [olds, news].map((entries) => Map.groupBy(single(entries), keyOf))
  for (const [key, [now, another]] of after!) {
    const [old, second] = before!.get(key) ?? []
    if (key !== undefined && old && !second && !another) pair(old, now!)
  }
}

/** The pairs, in order, whose likeness adds up to most. */
function pairInOrder(olds: Entry[], news: Entry[]) {
  const [rows, columns] = [olds.length, news.length + 1]
  if (rows * columns > LARGEST_GAP) return
  const best = new Float32Array((rows + 1) * columns)
  const gain = (row: number, column: number) => {
    const score = likeness(olds[row]!, news[column]!)
    return score >= ALIKE.inPlace
      ? Math.fround(score + best[(row + 1) * columns + column + 1]!)
      : -1
  }
  for (let row = rows - 1; row >= 0; row--)
    for (let column = columns - 2; column >= 0; column--)
      best[row * columns + column] = Math.max(
        gain(row, column),
        best[(row + 1) * columns + column]!,
        best[row * columns + column + 1]!,
      )
  for (let [row, column] = [0, 0]; row < rows && column < columns - 1;) {
    const here = best[row * columns + column]!
    if (here === gain(row, column)) pair(olds[row++]!, news[column++]!)
    else if (here === best[(row + 1) * columns + column]) row++
    else column++
  }
}

/** The unmatched lines that run on from one, either way, within its scene. */
function runFrom(entries: Entry[], { at, scene }: Entry, step: number): Entry[] {
  const run: Entry[] = []
  for (let next = at + step; entries[next]?.scene === scene && !entries[next]!.twin; next += step)
    run.push(entries[next]!)
  return run
}

function fillGaps(olds: Entry[], news: Entry[]) {
  for (const step of [1, -1])
    for (const now of step > 0 ? news : news.toReversed())
      if (now.twin) pairInOrder(runFrom(olds, now.twin, step), runFrom(news, now, step))
}

/** Lines that have been both reworded and moved. */
function pairByRareWords(olds: Entry[], news: Entry[]) {
  const pairsIn = ({ words }: Entry) =>
    new Set(words.slice(1).map((word, at) => `${words[at]} ${word}`))
  const holders = Map.groupBy(
    single(olds).flatMap((old) => [...pairsIn(old)].map((key) => ({ key, old }))),
    ({ key }) => key,
  )
  const offers = single(news).flatMap((now) => {
    const rare = [...pairsIn(now)]
      .map((key) => holders.get(key) ?? [])
      .filter(({ length }) => length <= RARE)
    return [...new Set(rare.flat().map(({ old }) => old))].map((old) => ({
      old,
      now,
      score: likeness(old, now),
    }))
  })
  for (const { old, now, score } of offers.sort((a, b) => b.score - a.score))
    if (score >= ALIKE.anywhere && now.words.length > 3 && !old.twin && !now.twin) pair(old, now)
}

/** Long speeches that are word for word the same, whoever now says them. */
export const pairCertain = (olds: Entry[], news: Entry[]) =>
  pairUnique(olds, news, ({ speaker, text, words }) =>
    words.length > 3 ? `${!speaker} ${text}` : undefined,
  )

/** Sets the `twin` of each line that is in both drafts. `namesakes` pairs the scenes that have kept their titles. */
export function matchLines(olds: Entry[], news: Entry[], namesakes: [old: number, now: number][]) {
  pairCertain(olds, news)
  fillGaps(olds, news)
  pairByRareWords(olds, news)
  fillGaps(olds, news)
  const [oldScenes, newScenes] = [olds, news].map((entries) =>
    Map.groupBy(entries, ({ scene }) => scene),
  )
  const pairUntouched = () => {
    for (const [old, now] of namesakes) {
      const both = [oldScenes!.get(old) ?? [], newScenes!.get(now) ?? []] as const
      if (both.flat().every(({ twin }) => !twin)) pairInOrder(...both)
    }
  }
  pairUntouched()
  pairUnique(olds, news, ({ speaker, text }) => `${speaker}\n${text}`)
  fillGaps(olds, news)
}
