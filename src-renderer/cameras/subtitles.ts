import { inProse } from '#core/show/character'
import { wordsBetween, wordsOf } from '#core/show/words'
import { indexAt } from '#core/geometry/sorted'
import { speechAt, wordTimes } from '#core/take/sample'
import type { SceneTake } from '#core/take/take'

/** Letters in a subtitle: it ends at a stop after the first, and at any word after the second. */
const LETTERS = { enough: 32, most: 70 }

/** The phrase that is being said, with its speaker's name if it opens the speech. */
export function subtitleAt(take: SceneTake, time: number): string | undefined {
  const line = speechAt(take, time)
  if (!line) return undefined
  const words = wordsOf(line.text)
  const now = indexAt(wordTimes(line), time, (start) => start)
  let [first, letters] = [0, 0]
  for (const [at, word] of words.entries()) {
    letters += word.length + 1
    const isStop = letters > LETTERS.enough && /[.,;:!?—。，、！？]\W*$/.test(word)
    const isLast = at === words.length - 1
    if (!isLast && !isStop && (letters < LETTERS.most || at > words.length - 4)) continue
    if (at >= now || isLast)
      return `${first === 0 ? `${inProse(line.speaker)}: ` : ''}${wordsBetween(line.text, first, at + 1)}`
    ;[first, letters] = [at + 1, 0]
  }
  return undefined
}
