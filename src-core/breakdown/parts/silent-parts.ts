import { type Draft, toldIn } from '../../import/text/draft'
import { jointNames, labelKey, type Part, partCalled } from '../../show/labels'
import { ORDINALS, TITLES } from '../words/people'
import { guisesIn } from './guises'
import { otherNames } from './other-names'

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
  (name.toLowerCase().match(/\p{L}+/gu) ?? []).filter(
    (word) => !TITLES.has(word) && !ORDINALS.has(word) && !/^(the|an?|of)$/.test(word),
  )

/** Adds to a cast what only the directions tell: those who never speak, and other names for those who do. `struck` are nobody's. */
export function withSilentParts(speaking: Part[], draft: Draft, struck: string[] = []): Part[] {
  const cast = speaking.map(({ name, aliases }) => ({ name, aliases: [...aliases] }))
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const directions = lines.flatMap(toldIn)
  for (const [part, name] of otherNames(cast, draft))
    if (!partCalled(cast, name)) part.aliases.push(name)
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
