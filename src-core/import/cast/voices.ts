import type { DraftSpeech } from '../text/draft'
import type { Census, Label } from './census'
import { sexOf } from './likeness'

const OWNED = /^(.+?)(?:['’]S|S['’]|(?<=[XZ])['’]) VOICE\b.*$|^(?:THE )?VOICE OF (.+)$/i
const UNKNOWN =
  /^(?:(?:man|woman|boy|girl|child)s? |(?:fe)?male )?voice(?: (?:outside|within|without|off|offstage))?$/

/** "ANYA" of "ANYA'S VOICE". */
export function ownerOfVoice(label: string): string | undefined {
  const [whole, before, after] = OWNED.exec(label) ?? []
  return (
    after ??
    (before && /^S['’] /i.test(whole!.slice(before.length))
      ? whole!.slice(0, before.length + 1)
      : before)
  )
}

export const isUnknownVoice = ({ words }: Label) => UNKNOWN.test(words.join(' '))

/** Lines within which a voice's owner must come on and speak. */
const SOON = 6
/** A voice that says more than this from off may never come on at all. */
const MOST_CALLS = 3
const ARRIVES = /\b(?:enter|appear|comes?\b|coming|opens?\b|admit|step|reveal|is seen)/i

/** The speeches of an unknown voice that belong to whoever comes on just after them, not having been on before. */
export function ownersOf(voice: Label, census: Census): Map<DraftSpeech, Label> {
  const found = new Map<DraftSpeech, Label>()
  const sex = sexOf(voice.words.map((word) => word.replace(/s$/, '')))
  const runs: number[][] = []
  for (const place of voice.places)
    if (place - (runs.at(-1)?.at(-1) ?? -Infinity) <= SOON) runs.at(-1)!.push(place)
    else runs.push([place])
  // One that is heard all through the play is anyone in a crowd.
  if (runs.length > MOST_CALLS) return found
  for (const run of runs.filter(({ length }) => length <= MOST_CALLS)) {
    const [first, last] = [run[0]!, run.at(-1)!]
    const scene = census.sceneAt[last]
    const isThere = ({ places }: Label) =>
      places.some((place) => place < last && place > first - 25 && census.sceneAt[place] === scene)
    for (let place = last + 1; place <= last + SOON && census.sceneAt[place] === scene; place++) {
      const label = census.labelAt(place)
      if (!label || isThere(label)) continue
      const fits = !sex || (sexOf(label.words) ?? sex) === sex
      const told = census.toldBetween(first, place)
      const isNew = !label.places.some((own) => own < first && census.sceneAt[own] === scene)
      const arrives =
        ARRIVES.test(told) &&
        (isNew ||
          (ARRIVES.test(census.toldBetween(last + 1, place)) &&
            told.includes(` ${label.words.at(-1)} `)))
      const isSpokenOf = run.some((own) => census.saidAt(own).includes(` ${label.words.at(-1)}`))
      const isInCrowd = /\b(?:voices|crowd|mob)\b/i.test(census.toldBetween(first - 1, place))
      if (fits && !label.words.includes('voice') && arrives && !isSpokenOf && !isInCrowd)
        for (const own of run) found.set(census.lines[own] as DraftSpeech, label)
      break
    }
  }
  return found
}
