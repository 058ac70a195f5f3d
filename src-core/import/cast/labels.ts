import { jointNames, labelKey, type Part, partCalled } from '../../show/labels'
import { checkScript, refuseOver } from '../../show/limits'
import type { Draft } from '../text/draft'
import type { Label } from './census'
import { wordsOfName } from './likeness'

export const speechesIn = ({ scenes }: Draft) =>
  scenes.flatMap(({ lines }) => lines).filter((line) => line.kind === 'speech')

/** The people in a label. A comma alone joins two only if one of them speaks elsewhere: "TOM BELL, JR." is one. */
function membersOf(label: string, speakers: Set<string>): string[] | undefined {
  const members = jointNames(label)
  if (members?.join(', ') !== label) return members
  const speaks = (name: string) => speakers.has(labelKey(name))
  const describes = (name: string) => /^(the|an?|his|her|jr|sr|junior|senior|esq)\b/i.test(name)
  return members.some(speaks) && members.slice(1).every((name) => speaks(name) || !describes(name))
    ? members
    : undefined
}

/** Every label that is one person's, those of joint speeches last. */
export function labelsIn(draft: Draft, known: Part[], keyOf: (label: string) => string): Label[] {
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const printed = new Set(speechesIn(draft).map(({ speaker }) => speaker))
  checkScript(draft.scenes)
  refuseOver('characters', Math.max(known.length, printed.size))
  const speakers = new Set([...printed, ...known.map(({ name }) => name)].map(labelKey))
  const labels = new Map<string, Label>()
  const labelOf = (text: string) => {
    const label = labels.get(keyOf(text)) ?? {
      text,
      words: wordsOfName(text),
      speeches: [],
      places: [],
      printings: new Set(),
    }
    labels.set(keyOf(text), label)
    label.printings.add(text)
    return label
  }
  const members = new Map(
    [...printed].map((text) => [
      text,
      partCalled(known, text) ? undefined : membersOf(text, speakers),
    ]),
  )
  const own = new Map(
    [...printed].flatMap((text) => (members.get(text) ? [] : [[text, labelOf(text)] as const])),
  )
  lines.forEach((line, place) => {
    if (line.kind !== 'speech') return
    own.get(line.speaker)?.speeches.push(line)
    own.get(line.speaker)?.places.push(place)
  })
  for (const names of members.values()) names?.forEach(labelOf)
  return [...labels.values()].sort((a, b) => b.speeches.length - a.speeches.length)
}
