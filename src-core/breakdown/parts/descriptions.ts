// What the cast list and a first entrance say that each part is, so that "his wife" and "she" can be told.
import { listingOf } from '../../import/cast/cast-list'
import { wordsOfName } from '../../import/cast/likeness'
import { type Draft, toldIn } from '../../import/text/draft'
import type { Sex } from '../../show/character'
import type { Part } from '../../show/labels'
import { phraseOf } from '../words/lists'
import { KINDS_OF_PEOPLE, sexByTitle } from '../words/people'
import { type Described, ownWords, sexesIn } from './portraits'

const APPOSITION =
  /^(?: \p{Lu}+\p{Ll}*)?(?:,| ?\(| is| enters[,.] (?:S?[Hh]e is)?|\. S?[Hh]e is) ?((?:an?|the|his|her|their) [^.;()]{3,90})/u
const PRONOUN = /^[^.\p{Lu}]{0,60}\. (He|She) (?:is|has|wears)\b/u
/** Of the directions that name someone, only the first few introduce them. */
const INTRODUCTIONS = 4

const kindsIn = (about: string) =>
  ownWords(about).filter(
    (word) => KINDS_OF_PEOPLE.has(word) || /^(old|young|little|elderly)$/.test(word),
  )

const OWN =
  /^ \w+s(?: \w+){0,3}? (?:(his|himself)|her (?:hands?|head|eyes|arms?|face|hat|seat|chair|feet)|herself)\b/

function placesOf(word: string, text: string): number[] {
  const places: number[] = []
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) places.push(at)
  return places
}

/** By "Vale takes his hat", or by their being called "Mr. Vale". */
function sexByUse(label: string, directed: string, spoken: string): Sex | undefined {
  const owned = placesOf(label, directed).flatMap((at) =>
    /(mrs?\.|miss|lady) $/.test(directed.slice(Math.max(0, at - 5), at))
      ? []
      : [OWN.exec(directed.slice(at + label.length, at + label.length + 60))].filter(Boolean),
  )
  const lead = owned.filter((found) => found![1]).length * 2 - owned.length
  if (Math.abs(lead) > 1) return lead > 0 ? 'male' : 'female'
  const [men, women] = ['mr.', 'miss'].map((title) => spoken.includes(`${title} ${label}`))
  return men ? 'male' : women ? 'female' : undefined
}

export function describe(
  cast: Part[],
  { scenes, listed = [] }: Pick<Draft, 'scenes' | 'listed'>,
): Described[] {
  const lines = scenes.flatMap((scene) => scene.lines)
  const [sexes, directed] = [sexesIn(lines), lines.flatMap(toldIn).join('\n')]
  const lower = directed.toLowerCase()
  const spoken = lines
    .map(({ text }) => text)
    .join('\n')
    .toLowerCase()
  return cast.map((part) => {
    const label = part.name.toLowerCase()
    const after: string[] = []
    for (
      let at = lower.indexOf(label);
      at >= 0 && after.length < INTRODUCTIONS;
      at = lower.indexOf(label, at + 1)
    )
      if (!/(mrs?\.|miss|lady) $|\p{L}$/u.test(lower.slice(Math.max(0, at - 5), at)))
        after.push(directed.slice(at + label.length, at + label.length + 200))
    const introduced = after.map((text) => APPOSITION.exec(text)?.[1]).find(Boolean) ?? ''
    const words = [
      ...new Set([
        ...kindsIn(listingOf(wordsOfName(part.name), listed)?.about ?? ''),
        ...kindsIn(introduced),
      ]),
    ]
    const pronoun = after.map((text) => PRONOUN.exec(text)?.[1]).find(Boolean)
    const sex = sexByTitle(phraseOf(part.name).split(' '))
      ? undefined
      : (sexes.get(part.name) ??
        sexByTitle(words) ??
        (pronoun ? (pronoun === 'He' ? 'male' : 'female') : sexByUse(label, lower, spoken)))
    return { ...part, ...(sex && { sex }), ...(words.length > 0 && { about: words.join(', ') }) }
  })
}
