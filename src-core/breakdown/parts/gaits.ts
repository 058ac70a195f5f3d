// How people walk, from what the cast list and their first appearance say of them.
import { listingOf } from '../../import/cast/cast-list'
import { wordsOfName } from '../../import/cast/likeness'
import type { Draft } from '../../import/text/draft'
import type { Part } from '../../show/labels'
import { phraseOf } from '../words/lists'

const PERSON =
  '(?:man|woman|lady|gentleman|fellow|maid|servant|nurse|peasant|butler|soldier|sailor|priest|crone|shepherd)'
const AGED = '(?:aged|of|about|nearly|over|is|past)'

const TRAITS: [gait: string, pattern: RegExp][] = [
  [
    'old',
    new RegExp(
      `\\b(?:(?:old|aged|elderly|ancient) (?:\\w+ ){0,2}${PERSON}|very old|infirm|decrepit|doddering|grand(?:father|mother)|${AGED} (?:(?:seventy|eighty|ninety)|[7-9]\\d))\\b|^old `,
    ),
  ],
  ['limp', /\b(?:lame|limps|limping|a limp|crippled?|crutch(?:es)?|wooden leg|club foot|gouty)\b/],
  ['drunk', /\b(?:drunk(?:en|ard)?|tipsy|intoxicated)\b/],
  [
    'child',
    new RegExp(
      `\\b(?:(?:little|small) (?:boy|girl)|an? (?:\\w+ )?child|(?:aged|(?:boy|girl|child) of) (?:about )?(?:[3-9]|1[0-2]|four|five|six|seven|eight|nine|ten|eleven|twelve))\\b(?! like)`,
    ),
  ],
  ['stately', /\b(?:stately|majestic|dignified|imposing|regal|pompous)\b/],
  ['timid', /\b(?:timid|timorous|meek|diffident|shrinking|mousy)\b/],
]

/** What is denied, or said of someone else, is no part of it. */
const OTHERWISE =
  /\b(?:not|never|no longer|like|as if|as though|with (?:his|her)|followed by|(?:wife|husband|son|daughter|servant|friend|maid|nurse) (?:of|to))\b[^,;.]*/g
const DESCRIBES =
  /^\s*(?:[,(]\s*(?:an?|who is|aged|old|lame)\b|is (?:an?|very|old|lame|tall|short|about)\b)/
const GOES_ON = /^\s*s?he (?:is|has|walks|limps)\b/
/** How many of the directions that name someone may introduce them. */
const INTRODUCTIONS = 3

/** "Ada, a stately woman, enters. She is lame." gives all that follows her name. */
function introductionIn(text: string, label: string): string {
  const [, after] = text.split(
    new RegExp(`(?<!\\p{L})${label.replaceAll(' ', '\\P{L}+')}(?!\\p{L})`, 'u'),
  )
  if (after === undefined) return ''
  const [first = '', ...later] = after.split(/(?<!\b(?:mr|mrs|dr|st|\p{L}))\./u)
  const end = later.findIndex((sentence) => !GOES_ON.test(sentence))
  const isAbout = DESCRIBES.test(first) || /^\s*(?:enters|comes in)?\s*$/.test(first)
  return isAbout ? [first, ...later.slice(0, end < 0 ? undefined : end)].join('.') : ''
}

/** For each of the cast, in order. */
export function gaitsDescribed(
  cast: Part[],
  { scenes, listed = [] }: Pick<Draft, 'scenes' | 'listed'>,
): string[][] {
  const directions = scenes
    .flatMap(({ lines }) =>
      lines.flatMap((line) =>
        line.kind === 'speech' ? line.directions : { word: 0, text: line.text },
      ),
    )
    .map(({ text }) => text.toLowerCase())
    .filter((text) =>
      TRAITS.some(([, pattern]) => pattern.test(text.replace(/\P{L}(?<!\d)/gu, ' '))),
    )
  return cast.map(({ name }) => {
    const label = phraseOf(name)
    const introductions = directions.map((text) => introductionIn(text, label)).filter(Boolean)
    const said = [
      label,
      listingOf(wordsOfName(name), listed)?.about ?? '',
      ...introductions.slice(0, INTRODUCTIONS),
    ].map((text) => phraseOf(text.toLowerCase().replace(OTHERWISE, ' ')))
    return TRAITS.filter(([, pattern]) => said.some((text) => pattern.test(text))).map(
      ([gait]) => gait,
    )
  })
}
