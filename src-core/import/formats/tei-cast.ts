import type { Manuscript } from '../text/manuscript'
import { tidy } from '../text/words'
import { NOTE, wordsIn } from './tei-words'
import { childrenOf, within, type XmlElement } from './xml'

export type Part = NonNullable<Manuscript['cast']>[number]

const LONGEST_NAME = 200
const NO_NAME = new RegExp(`${NOTE.source}|^stage$`)

const keyOf = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '')

/** As printed. The notes and directions within it are added to `found`. */
export const speakerIn = (sp: XmlElement, found?: XmlElement[]) =>
  tidy(
    childrenOf(sp, 'speaker')
      .map((speaker) => wordsIn(speaker, found, NO_NAME))
      .join(' '),
  )

const labelIn = (sp: XmlElement) =>
  speakerIn(sp)
    .replace(/ ?[.:,]$/, '')
    .slice(0, LONGEST_NAME)

const idsIn = (sp: XmlElement) =>
  tidy(sp.attributes.who ?? '')
    .replaceAll('#', '')
    .split(' ')
    .filter(Boolean)

/** A person goes by their commonest label, and keeps the others. One with no label has the header's name. */
export function partsById(root: XmlElement, speeches: XmlElement[]): Map<string, Part> {
  const names = new Map(
    [...within(root, 'person'), ...within(root, 'personGrp')].map((person) => [
      person.attributes['xml:id'],
      childrenOf(person).map((name) => wordsIn(name))[0],
    ]),
  )
  const [parts, byLabel] = [new Map<string, Part>(), new Map<string, Part>()]
  const alone = Map.groupBy(
    speeches.filter((sp) => idsIn(sp).length === 1),
    (sp) => idsIn(sp)[0]!,
  )
  for (const [id, own] of [...alone].sort((a, b) => b[1].length - a[1].length)) {
    const labels = [...Map.groupBy(own.map(labelIn).filter(Boolean), keyOf).values()]
      .sort((a, b) => b.length - a.length)
      .map(([label]) => label!)
    const [commonest = names.get(id) || id] = labels
    const whole = names.get(id) ?? ''
    const isShort =
      whole.length > commonest.length &&
      keyOf(whole).startsWith(keyOf(commonest)) &&
      !/[\s_.]/.test(whole)
    const name = (isShort ? whole : commonest).toUpperCase().slice(0, LONGEST_NAME)
    const part = byLabel.get(keyOf(name)) ?? { name, aliases: [] }
    for (const label of [name, ...labels].filter((each) => !byLabel.has(keyOf(each)))) {
      byLabel.set(keyOf(label), part)
      if (keyOf(label) !== keyOf(part.name)) part.aliases.push(label)
    }
    parts.set(id, part)
  }
  return parts
}

/** Whose a speech is. Empty where it does not say. */
export function partOf(sp: XmlElement, parts: Map<string, Part>): string {
  const named = idsIn(sp).map((id) => parts.get(id)?.name)
  return (
    (named.length === 1 && named[0]) ||
    labelIn(sp) ||
    named.filter(Boolean).join(' and ').slice(0, LONGEST_NAME)
  )
}
