import { A_CROWD } from '#core/route/crowd-order'
import { cueKey, hangerOf } from '#core/show/counted-cues'
import type { Line } from '#core/show/line'
import { type Count, countInShort, countInWords } from '#core/show/music'
import { cueName } from '#core/show/remark'
import type { Scene } from '#core/show/show'
import { type Run, runsOf } from '#core/show/styles'
import { wordsOf, wordStarts } from '#core/show/words'
import { asPlayed } from '#core/take/counts'
import type { SceneTake, TimedMove } from '#core/take/take'

/** Something that hangs on a word: a move, a cue, a remark or a pause. */
export interface Chip {
  word: number
  count?: Count
  text: string
  title: string
  move?: string
  remark?: string
  who?: string
  isPinned?: boolean
}

/** How a line is said, which asks for no move: "coldly", "with scorn", "in a low voice". */
const MANNER =
  /^((very|rather|almost|half) )?(\p{L}+(ly|ed)|with( \p{L}+){1,4}|in an?( \p{L}+){0,3} (voice|tone))\W*$/iu

export type Part =
  | { kind: 'word'; word: number; runs: Run[]; gap: string }
  | { kind: 'direction'; word: number; runs: Run[]; isUnderstood: boolean }
  | ({ kind: 'chip' } & Chip)

/** Each move by itself, except that all those of one piece of business stand together. */
function runsIn(moves: TimedMove[]) {
  const runs: [TimedMove, ...TimedMove[]][] = []
  for (const move of moves.filter(({ number }) => number > 0)) {
    const last = move.goals && runs.findLast(([{ who }]) => who === move.who)
    if (last && last[0].goals?.at(-1) === move.goals!.at(-1)) last.push(move)
    else runs.push([move])
  }
  return runs
}

/** A chip each would bury the line, so a crowd or a formation has one between them. */
function gathered(moves: TimedMove[]) {
  const onWord = Map.groupBy(
    moves.filter(({ number }) => number > 0),
    (move) => `${!!move.formation} ${cueKey(move)}`,
  )
  const sizeOf = (some: TimedMove[]) => new Set(some.map(({ who }) => who)).size
  const crowds = [...onWord.values()].filter(
    (some) => sizeOf(some) >= (some[0]!.formation ? 2 : A_CROWD),
  )
  const chips = crowds.map((some) => {
    const [{ line, word, count, number, formation, notation, source }] = some as [TimedMove]
    return {
      ...{ line, word, count, isPinned: source === 'director' },
      text: `${number}… ${formation?.name ?? notation.split(' ')[0]}, ${sizeOf(some)} people`,
      title: some.map(({ who, notation }) => `${who}: ${notation}`).join('\n'),
    }
  })
  const gone = new Set(crowds.flat())
  return { chips, single: moves.filter((move) => !gone.has(move)) }
}

export function chipsByLine(
  { remarks, pauses, focus, ties }: Scene,
  take: SceneTake | undefined,
): Map<string, Chip[]> {
  const moves = gathered(take?.moves ?? [])
  const chips: (Chip & { line: string })[] = [
    ...focus.map(({ line, who }) => ({
      line,
      word: 0,
      who,
      text: 'Focus',
      title: `The focus is on ${who}`,
    })),
    ...pauses.map(({ line, word, seconds }) => ({
      line,
      word,
      text: `Pause ${seconds} s`,
      title: 'Your pause',
    })),
    ...remarks.map((remark) => ({
      ...hangerOf(take ? asPlayed(take, remark) : remark),
      ...{ title: remark.text, remark: remark.id },
      text:
        remark.kind === 'remark'
          ? `✎ ${remark.text.slice(0, 200)}`
          : `${cueName(remark)}${remark.music ? ` ♪ ${remark.text.slice(0, 40)}` : ''}`,
    })),
    ...ties.map(({ line, word, count }) => ({
      ...{ line, word, text: count ? `♪ ${countInShort(count)}` : '♪ ends' },
      title: count ? `Sung on ${countInWords(count)}` : 'This waits for the number to end',
    })),
    ...moves.chips,
    ...runsIn(moves.single).map((run) => {
      const [{ line, word, count, id, who, number, notation, source, goals }] = run
      return {
        ...{ line, word, count, who, move: id, isPinned: source === 'director' },
        text: run.length > 1 ? `${number}… ${goals!.at(-1)}` : `${number} ${notation}`,
        title: `${who}: ${run.map((move) => move.notation).join('; ')}`,
      }
    }),
  ]
  return Map.groupBy(chips, ({ line }) => line)
}

/** A line in the order in which it is set: at each word its directions, then its chips, then the word. */
export function partsOf(line: Line, chips: Chip[], understood: boolean[]): Part[] {
  const asParts = chips.map((chip): Part => ({ kind: 'chip', ...chip }))
  if (line.kind === 'direction')
    return [
      ...asParts,
      { kind: 'direction', word: 0, runs: runsOf(line), isUnderstood: understood[0] ?? true },
    ]
  const directions = line.directions.map(({ word, text }, index): Part => ({
    ...{ kind: 'direction', word, runs: [{ text: `(${text})` }] },
    isUnderstood: (understood[index] ?? true) || MANNER.test(text),
  }))
  const starts = wordStarts(line.text)
  const words = wordsOf(line.text).map(({ length }, word): Part => {
    const end = starts[word]! + length
    const gap = line.text.slice(end, starts[word + 1])
    return { kind: 'word', word, runs: runsOf(line, starts[word], end), gap }
  })
  return [...directions, ...asParts, ...words].sort((a, b) => a.word - b.word)
}
