import { type Draft, toldIn } from '../import/text/draft'
import { jointNames, labelKey, type Part, partCalled } from '../show/labels'
import { RANKS, TITLES } from './directions/lexicon'
import { guisesIn } from './guises'

const NAME = String.raw`(?:MRS?\. |DR\. )?\p{Lu}{3,}(?: \p{Lu}{2,})*`
const BROUGHT_ON = new RegExp(
  String.raw`\b(?:Enter|Re-enter) (?:the |an? )?(${NAME}(?:(?:,| and|, and) (?:the |an? )?${NAME})*)`,
  'gu',
)
const SUBJECT = new RegExp(
  String.raw`^(${NAME}) (?:enters|comes in|crosses|walks|sits|exits|goes)\b`,
  'gu',
)

/** Names in capitals that enter or leave. */
const namesIn = (directions: string[]): string[] =>
  directions
    .flatMap((text) => [...text.matchAll(BROUGHT_ON), ...text.matchAll(SUBJECT)])
    .flatMap((match) => match[1]!.match(new RegExp(NAME, 'gu')) ?? [])
    .filter((name) => jointNames(name)?.length !== 0 && !/^(SHE|THEY)$/.test(name))

const nameWords = (name: string) =>
  (name.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !TITLES.has(word))

/** "PIFFIN", where the labels and some directions have "Piff" and other directions have it in full. */
function longerNameFor(name: string, words: Map<string, string[]>, directed: string) {
  if (!/^\p{Lu}{3,5}$/u.test(name) || RANKS.test(name.toLowerCase())) return undefined
  return [...words].find(
    ([word, { length }]) =>
      length >= 3 &&
      word.length > name.length + 1 &&
      word.startsWith(name) &&
      !directed.includes(word.toLowerCase()),
  )?.[0]
}

/** Adds to a cast what only the directions tell: those who never speak, and other names for those who do. `struck` are nobody's. */
export function withSilentParts(
  speaking: Part[],
  { scenes }: Draft,
  struck: string[] = [],
): Part[] {
  const cast = speaking.map(({ name, aliases }) => ({ name, aliases: [...aliases] }))
  const lines = scenes.flatMap((scene) => scene.lines)
  const directions = lines.flatMap(toldIn)
  const directed = directions.join(' ')
  const words = Map.groupBy(directed.match(/\p{Lu}\p{L}*/gu) ?? [], (word) => word.toUpperCase())
  for (const part of cast) {
    const longer = longerNameFor(part.name, words, directed)
    const isShared = cast.some(({ name }) => name.endsWith(` ${part.name}`))
    if (longer && !isShared && !partCalled(cast, longer)) part.aliases.push(longer)
  }
  for (const name of new Set(namesIn(directions))) {
    const isKnown = cast.some((part) =>
      [part.name, ...part.aliases]
        .flatMap(nameWords)
        .some((word) => nameWords(name).some((other) => other === word || other === `${word}s`)),
    )
    const isStruck = struck.some((label) => labelKey(label) === labelKey(name))
    if (!isKnown && !isStruck && !partCalled(cast, name)) cast.push({ name, aliases: [] })
  }
  for (const [part, guise] of guisesIn(lines, cast))
    if (!partCalled(cast, guise)) part.aliases.push(guise)
  return cast
}
