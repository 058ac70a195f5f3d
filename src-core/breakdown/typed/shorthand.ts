import { ACTIONS } from '../../actions/catalogue'
import type { Character } from '../../show/character'
import { phraseOf } from '../words/lists'
import { TITLES } from '../words/people'

/** A stage manager's shorthand, and the English that it stands for. */
export const SHORTHAND = new Map(
  Object.values(ACTIONS).flatMap(({ shorthand }) => (shorthand ? [shorthand] : [])),
)

/** Whoever has a name, or a word of one, that starts so. Whole names win over beginnings. */
export function partsBeginning(start: string, cast: Character[]): Character[] {
  const key = phraseOf(start)
  const namesOf = ({ name, aliases }: Character) =>
    [name, ...aliases]
      .map(phraseOf)
      .flatMap((label) => [
        label,
        ...label.split(' ').filter((word) => !TITLES.has(word) && !/^(the|an?|of)$/.test(word)),
      ])
  const exact = cast.filter((part) => namesOf(part).includes(key))
  if (exact.length > 0 || !key) return exact
  return cast.filter((part) => namesOf(part).some((label) => label.startsWith(key)))
}
