// Directions often call someone by a name that their speeches lack: a surname, a pet name or a calling.
import { listingOf } from '../../import/cast/cast-list'
import { wordsOfName } from '../../import/cast/likeness'
import { type Draft, toldIn } from '../../import/text/draft'
import type { Part } from '../../show/labels'
import { isVerbForm } from '../grammar/frames'
import { phraseOf } from '../words/lists'
import { KINDS_OF_PEOPLE, sexByName, sexByTitle, TITLES } from '../words/people'
import { ADVERBS, ARTICLES, JOINERS, PARTICLES, PREPOSITIONS } from '../words/small-words'
import { NOUNS } from '../words/things'

const NAME = String.raw`(?:(?:Mrs?|MRS?|Dr|DR)\.? |(?:Miss|MISS|Lady|LADY|Lord|LORD|Sir|SIR|Aunt|AUNT) )?\p{Lu}\p{L}{2,}`
const DOER = new RegExp(
  String.raw`(?<=\b(?:[Ee]nter|[Ee]xit) )(${NAME})|(${NAME})(?=,? (?:\p{Ll}+ly )?(\p{Ll}+s|seated|enter)\b)`,
  'gu',
)
const NOT_NAMES =
  /^(she|they|all|both|there|each|nobody|everyone|everybody|voices?|curtain|music|someone|something|nothing|what|one|his|her|its)$/
/** Lines within which a part's speech tells that a name may be theirs, and how often it must. */
const [NEAR, MOSTLY, OFTEN] = [3, 0.7, 0.4]

const isCommon = (word: string) =>
  NOT_NAMES.test(word) ||
  isVerbForm(word) ||
  NOUNS.has(word) ||
  (/ly$/.test(word) && word.length > 6) ||
  [ADVERBS, ARTICLES, JOINERS, PARTICLES, PREPOSITIONS].some((words) => words.has(word))

function sharedStart(one: string, other: string): number {
  let length = 0
  while (length < one.length && one[length] === other[length]) length++
  return length
}

export function otherNames(
  cast: Part[],
  { scenes, listed = [] }: Pick<Draft, 'scenes' | 'listed'>,
): [Part, string][] {
  const wordsOf = ({ name, aliases }: Part) =>
    [name, ...aliases]
      .flatMap((label) => phraseOf(label).split(' '))
      .filter((word) => !TITLES.has(word))
  const isWife = ({ name }: Part) => /^(mrs|lady|madame?) ./.test(phraseOf(name))
  const known = new Set(cast.filter((part) => !isWife(part)).flatMap(wordsOf))
  // The husband of Mrs. Vale may speak under his first name.
  const married = new Set(cast.filter(isWife).flatMap(wordsOf))
  // Miss Vale, the sister of the part called VALE, may speak under her first name too.
  const isKinswoman = (name: string) =>
    /^(miss|mrs) /.test(phraseOf(name)) &&
    cast.every((part) =>
      [part.name, ...part.aliases].every((each) => phraseOf(each) !== phraseOf(name)),
    )
  const uses = scenes.flatMap((scene) =>
    scene.lines.flatMap((line, at) =>
      toldIn(line).flatMap((text) =>
        [...text.slice(0, 2000).matchAll(DOER)].flatMap(
          ({ 1: entrant, 2: doer, 3: verb, index }) => {
            const name = (entrant ?? doer)!
            const word = phraseOf(name).split(' ').at(-1)!
            const isName =
              (!verb || isVerbForm(verb) || verb === 'is') &&
              (!known.has(word) || isKinswoman(name)) &&
              !(married.has(word) && sexByTitle(phraseOf(name).split(' ')) === 'female') &&
              (!known.has(word.replace(/e?s$/, '')) || known.has(word)) &&
              !known.has(word.slice(0, -1)) &&
              !/\p{Lu}\p{L}+ $/u.test(
                text.slice(0, index).replace(/(Enter|Exit|Then|As|When) $/, ''),
              ) &&
              !isCommon(word) &&
              !KINDS_OF_PEOPLE.get(word)?.isPlural
            return isName ? { name, word, scene, at, text: ` ${phraseOf(text)} ` } : []
          },
        ),
      ),
    ),
  )
  return [...Map.groupBy(uses, ({ name }) => phraseOf(name)).values()].flatMap(
    (own): [Part, string][] => {
      const { name, word } = own[0]!
      // A part may go by one name in one act, and by another later.
      const [busiest] = [...Map.groupBy(own, ({ scene }) => scene).values()].sort(
        (a, b) => b.length - a.length,
      ) as [typeof own]
      const directed = busiest[0]!.scene.lines
        .flatMap(toldIn)
        .flatMap((text) => phraseOf(text).split(' '))
      const sex = sexByTitle(phraseOf(name).split(' '))
      const [best, next] = cast
        .map((part) => {
          const words = wordsOf(part)
          const share =
            own.filter(({ scene, at }) =>
              scene.lines
                .slice(Math.max(0, at - NEAR), at + NEAR + 1)
                .some((line) => line.kind === 'speech' && line.speaker === part.name),
            ).length / own.length
          const together =
            own.filter(({ text }) => words.some((each) => text.includes(` ${each} `))).length /
            own.length
          const listing = listingOf(wordsOfName(part.name), listed)
          const isListed =
            !!listing &&
            (listing.words.includes(word) ||
              phraseOf(listing.about.split(/[,;]/)[0]!).endsWith(phraseOf(name)))
          const isEarly = own[0]!.scene.lines
            .slice(own[0]!.at, own[0]!.at + 4 * NEAR)
            .some((line) => line.kind === 'speech' && line.speaker === part.name)
          const isAlike = words.some(
            (each) =>
              (sharedStart(each, word) >= Math.min(4, each.length) && each.length > 2) ||
              (sharedStart(each, word) >= 3 && (share >= OFTEN || isEarly)),
          )
          const isUnnamed =
            directed.filter((each) => words.includes(each)).length <= busiest.length / 3
          const ownSex = sexByTitle(phraseOf(part.name).split(' '))
          const isPossible =
            together <= 0.25 &&
            (!known.has(word) ||
              (isListed && !words.includes(word) && sexByName(words) === 'female')) &&
            (!married.has(word) || (!isWife(part) && (isListed || sex === 'male'))) &&
            (!sex || !ownSex || sex === ownSex) &&
            (share > 0 || (isAlike && isEarly))
          return {
            part,
            score: !isPossible
              ? 0
              : isListed || isAlike
                ? 1 + share
                : isUnnamed && own.length >= 3 && share >= MOSTLY
                  ? share
                  : 0,
          }
        })
        .sort((a, b) => b.score - a.score)
      return best && best.score > (next?.score ?? 0) + 0.15 ? [[best.part, name]] : []
    },
  )
}
