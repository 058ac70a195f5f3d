import { NAMELESS } from '../lexicon'
import type { Listing } from '../draft'
import type { Census, Label } from './census'
import { sexOf, untitled, wordsOfName } from './likeness'

/** Whether a label describes someone, as "MAN" and "THE NOTE TAKER" do, and does not name them. */
export const isNameless = ({ words, text }: Label) =>
  NAMELESS.has(words.at(-1)!) || (/^the /i.test(text) && words.length > 0)

export const ENTERS = /\b(?:enter|comes? (?:in|on)\b|appear|ushe?r|shows? in)/i
const LEAVES = /\b(?:exit|exeunt|go(?:es)? (?:out|off|away)|withdraws)/i
/** Lines within which one label may take over from another in the same talk. */
const HANDOVER = 7

/**
 * How strongly the text says that someone who was only described goes on under a name, and whether the author
 * says so too, in a direction or the cast list. What people say of themselves in a play may be a lie.
 */
export function namingEvidence(
  from: Label,
  into: Label,
  census: Census,
  listingOf: (label: Label) => Listing | undefined,
): { score: number; isVouchedFor: boolean } | undefined {
  const first = into.places[0]!
  // A printer may slip back to the old label once or twice.
  const earlier = from.places.filter((place) => place < first)
  const last = earlier.at(-1)
  const [own, other] = [sexOf(from.words), sexOf(into.words)]
  if (last === undefined || from.places.length - earlier.length > from.places.length / 10)
    return undefined
  if ((own && other && own !== other) || from.words.includes(into.words.at(-1)!)) return undefined
  const noun = from.words.at(-1)!
  const name = untitled(into.words).at(-1) ?? into.words.at(-1)!
  const names = (text: string) => wordsOfName(text.replace(/[’']s\b/gi, '')).includes(name)
  const saidAt = (place: number) =>
    census.lines[place]?.kind === 'speech' ? census.lines[place].text : ''
  const isOneScene = census.sceneAt[first] === census.sceneAt[last]
  const between = census.toldBetween(last, first)

  const takesOver =
    isOneScene && first - last <= HANDOVER && !ENTERS.test(between) && !LEAVES.test(between)
  const isJustNamed =
    takesOver && Array.from({ length: 9 }, (_, back) => saidAt(first - 1 - back)).some(names)
  const introducing = new RegExp(
    `(?:^|\\b(?:I am|I[’']m|name is|name[’']s) )(?:\\p{L}+\\.? )?${name}(?: \\p{L}+)?[.,]`,
    'iu',
  )
  const givesIt = takesOver && earlier.slice(-30).some((place) => introducing.test(saidAt(place)))
  // The direction still brings on "the Butler", and it is Pollock who then speaks.
  const broughtOn = census.lines
    .slice(Math.max(last + 1, first - 3), first)
    .filter(({ kind, text }) => kind === 'direction' && ENTERS.test(text))
  const standsIn =
    broughtOn.some(({ text }) => wordsOfName(text).includes(noun)) &&
    !broughtOn.some(({ text }) => names(text))
  const calling = new RegExp(`(?:^|[,—–-] ?)(?:\\p{L}+\\. )?${name}(?:[,!?]|\\.?$)`, 'iu')
  const answersToIt =
    earlier.length <= 12 &&
    earlier.filter((place) => calling.test(saidAt(place - 1))).length >= earlier.length / 6
  const same = new RegExp(
    `\\b(?:is|to be|as|recogni[sz]es?) (?:\\p{L}+ ){0,2}the (?:\\p{L}+ )?${noun} (?:of|who|whom|from|we)\\b|\\bthe same ${noun}\\b|\\b${noun},? (?:who is|now known as|whose name is|hereafter|now) (?:\\p{L}+\\.? ){0,2}${name}`,
    'iu',
  )
  const isSaidToBe = same.test(census.toldBetween(first - 3, first))
  const isCastSo = !listingOf(from) && !!listingOf(into)
  const isDescribedSo = wordsOfName(listingOf(into)?.about ?? '').includes(noun)
  const opening = census.sceneAt.indexOf(census.sceneAt[from.places[0]!]!)
  const wasThereToo = !isNameless(into) && names(census.toldBetween(opening, last - 1))
  const score =
    2 * Number(takesOver) +
    Math.max(Number(isJustNamed), 2.5 * Number(givesIt)) +
    2 * Number(standsIn) +
    2 * Number(answersToIt) +
    3.5 * Number(isSaidToBe) +
    Number(isCastSo) * (takesOver ? 0.5 : 1) +
    Number(isDescribedSo) -
    3 * Number(wasThereToo) -
    2 * Number(!!listingOf(from) && !isJustNamed)
  return {
    score,
    isVouchedFor: standsIn || isSaidToBe || isCastSo || isDescribedSo || names(between),
  }
}
