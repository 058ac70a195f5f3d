import type { DraftLine } from '../../import/text/draft'
import type { Part } from '../../show/labels'
import { directionsIn, type Line } from '../../show/line'
import { phraseOf } from '../words/lists'
import { KINDS_OF_PEOPLE, TITLES } from '../words/people'

const NAME = String.raw`\p{Lu}[\p{L}’'-]+`
const AS = String.raw`,? (?:(?:disguised|dressed|attired|habited|masked) )?(?:as|like) (?:the |an? )?`
const PLAYING = new RegExp(`(${NAME})${AS}(${NAME}(?: ${NAME})?)`, 'gu')
const SPEAKING_AS = new RegExp(`^as (?:the |an? )?(${NAME}(?: ${NAME})?)\\W*$`, 'u')
const HAUNTING = new RegExp(`\\b(Ghost|GHOST) (?:of|OF) (${NAME})|(${NAME})[’']s (Ghost)`, 'gu')

/** The other names that directions give people: a disguise, a part in a play within the play, a ghost. */
export function guisesIn(lines: DraftLine[], cast: Part[]): [part: Part, guise: string][] {
  const owners = (word: string) =>
    cast.filter(({ name }) => ` ${phraseOf(name)} `.includes(` ${phraseOf(word)} `))
  const pairs = lines.flatMap((line) =>
    directionsIn(line as Line).flatMap(({ text }) => [
      ...[...text.matchAll(PLAYING)].map(([, who, guise]) => [who!, guise!]),
      ...[...text.matchAll(HAUNTING)].map(([, ghost, who, owner, own]) => [
        who ?? owner!,
        ghost ?? own!,
      ]),
      ...(line.kind === 'speech' && SPEAKING_AS.test(text)
        ? [[line.speaker, SPEAKING_AS.exec(text)![1]!]]
        : []),
    ]),
  )
  const isRank = (guise: string) =>
    TITLES.has(phraseOf(guise)) || !!KINDS_OF_PEOPLE.get(phraseOf(guise))?.sex
  const found = pairs.flatMap(([who, guise]): [Part, string][] => {
    const parts = [
      cast.find(({ name }) => phraseOf(name) === phraseOf(who!)) ?? owners(who!),
    ].flat()
    return parts.length === 1 && !isRank(guise!) && owners(guise!).length === 0
      ? [[parts[0]!, guise!]]
      : []
  })
  // A guise that two people wear tells nobody apart.
  return [...Map.groupBy(found, ([, guise]) => phraseOf(guise)).values()]
    .filter((wearers) => wearers.every(([part]) => part === wearers[0]![0]))
    .map(([first]) => first!)
}
