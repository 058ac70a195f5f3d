import { directionsIn, type Line } from '../../show/line'
import type { Remark } from '../../show/remark'
import { CUES } from '../words/manners'

const LONGEST = 120
const SENTENCE_END = /(?<=(?<!\b(?:Mrs?|MRS?|Dr|DR|St|\p{Lu}))[.;!?])\s+/u

/** The sounds and changes of light that a direction calls for, each in its own words. */
export function cuesIn(text: string): Pick<Remark, 'kind' | 'text'>[] {
  return text.slice(0, 5000).split(SENTENCE_END).flatMap((sentence) => {
    const lower = sentence.toLowerCase()
    // A voice that is heard is an actor's.
    const isVoice = /\b(voices?|talking|speaking|calling|saying)\b/.test(lower)
    const kinds = CUES.filter(([kind, pattern]) => pattern.test(lower) && !(isVoice && kind === 'sound')).map(([kind]) => kind)
    const words = sentence.length > LONGEST ? `${sentence.slice(0, LONGEST).replace(/\s+\S*$/, '')}…` : sentence
    return [...new Set(kinds)].map((kind) => ({ kind, text: words.replace(/;$/, '.') }))
  })
}

/** A scene's cues. `counts` are of those before it, and gain these, so that the numbers run through the show. */
export function cuesOf(lines: Line[], counts: Map<string, number>): Remark[] {
  return lines
    .flatMap((line) => directionsIn(line).flatMap(({ word, text }) => cuesIn(text).map((cue) => ({ ...cue, line: line.id, word }))))
    .map((cue, index) => {
      counts.set(cue.kind, (counts.get(cue.kind) ?? 0) + 1)
      return { id: `r${index + 1}`, ...cue, number: String(counts.get(cue.kind)), isFound: true }
    })
}
