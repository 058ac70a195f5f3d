import { freshId } from '../../show/edits/lists'
import { BLACKOUT, FULL_LIGHT } from '../../show/light'
import { directionsIn, type Line } from '../../show/line'
import type { LightState, Remark } from '../../show/remark'
import { CUES } from '../words/manners'

const LONGEST = 120
const SENTENCE_END = /(?<=(?<!\b(?:Mrs?|MRS?|Dr|DR|St|\p{Lu}))[.;!?])\s+/u

/** Only where the words leave no doubt: a lamp that is put out may leave the fire, or the moon. */
function stateIn(sentence: string): { light: LightState } | undefined {
  if (/\bblack ?out\b|\b(total|complete|pitch) dark(ness)?\b|\bfades? to black\b/.test(sentence))
    return { light: { ...BLACKOUT, seconds: /\b(fades?|slow(ly)?)\b/.test(sentence) ? 3 : 0 } }
  const comesUp =
    /\blights? (\w+ )?(up|on|full|brightens?)\b|\b(turn|switch|put)\w* (on|up)\b|\blight(s|ing) (the|a)\b|\blighter\b/
  return comesUp.test(sentence) ? { light: FULL_LIGHT } : undefined
}

/** The sounds and changes of light that a direction calls for, each in its own words. */
export function cuesIn(text: string): Pick<Remark, 'kind' | 'text' | 'light'>[] {
  return text
    .slice(0, 5000)
    .split(SENTENCE_END)
    .flatMap((sentence) => {
      const lower = sentence.toLowerCase()
      // A voice that is heard is an actor's.
      const isVoice = /\b(voices?|talking|speaking|calling|saying)\b/.test(lower)
      const kinds = CUES.filter(
        ([kind, pattern]) => pattern.test(lower) && !(isVoice && kind === 'sound'),
      ).map(([kind]) => kind)
      const words =
        sentence.length > LONGEST
          ? `${sentence.slice(0, LONGEST).replace(/\s+\S*$/, '')}…`
          : sentence
      return [...new Set(kinds)].map((kind) => ({
        kind,
        text: words.replace(/;$/, '.'),
        ...(kind === 'light' && stateIn(lower)),
      }))
    })
}

/** The highest number that each kind of cue has. */
export function cueCounts(remarks: Remark[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { kind, number = '' } of remarks)
    counts.set(kind, Math.max(counts.get(kind) ?? 0, Math.floor(Number.parseFloat(number)) || 0))
  return counts
}

/** A scene's remarks with the cues of some lines, which are numbered on from `counts`. The director's own stand for any on their line. */
export function withCues(remarks: Remark[], lines: Line[], counts: Map<string, number>): Remark[] {
  const found = lines.flatMap((line) =>
    directionsIn(line).flatMap(({ word, text }) =>
      cuesIn(text).map((cue) => ({ ...cue, line: line.id, word })),
    ),
  )
  const ids = new Set(lines.map(({ id }) => id))
  const isAlike = (cue: (typeof found)[0], remark: Remark) =>
    cue.line === remark.line &&
    cue.kind === remark.kind &&
    (!remark.isFound || cue.text === remark.text)
  const kept = remarks.filter(
    (remark) =>
      !remark.isFound || !ids.has(remark.line) || found.some((cue) => isAlike(cue, remark)),
  )
  const last = Number(freshId('r', remarks).slice(1))
  const added = found
    .filter((cue) => !kept.some((remark) => isAlike(cue, remark)))
    .map((cue, index): Remark => {
      counts.set(cue.kind, (counts.get(cue.kind) ?? 0) + 1)
      return { id: `r${last + index}`, ...cue, number: String(counts.get(cue.kind)), isFound: true }
    })
  return [...kept, ...added]
}
