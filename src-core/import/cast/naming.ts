import { NAMELESS, PERSONS } from '../text/lexicon'
import { type Census, type Label, sizeOf, spaced } from './census'
import { isOneOfSeveral, sexesDiffer, untitled } from './likeness'
import type { Test } from './link'

/** Whether a label describes someone, as "MAN" and "THE NOTE TAKER" do, and does not name them. */
export const isNameless = ({ words, text }: Label) =>
  NAMELESS.has(words.at(-1)!) || (/^the /i.test(text) && words.length > 0)

export const ENTERS = /\b(?:enter|comes? (?:in|on)\b|appear|ushe?r|shows? in)/
const LEAVES = /\b(?:exit|exeunt|go(?:es)? (?:out|off|away)|withdraws)/
/** Lines within which one label may take over from another in the same talk. */
const HANDOVER = 7

// In these, @ stands for the name and % for the noun.
const INTRODUCES = /(?:^| i am| im| name is| names) (?:\S+ )?@ (?:\S+ )?[.,] /
const CALLS = /(?:^| [,—–]| -+) (?:(?:mrs?|dr) )?@ (?:[,!?] |\. $|$)/
const IDENTIFIES =
  / (?:is|to be|as|recogni[sz]es?) (?:\S+ ){0,2}the (?:\S+ )?% (?:of|who|whom|from|we) | the same % | % (?:, )?(?:who is|now known as|whose name is|hereafter|now) (?:\S+ ){0,2}@ /

/**
 * How strongly the text says that someone who was only described goes on under a name, and whether the author
 * says so too, in a direction or the cast list. What people say of themselves in a play may be a lie.
 */
function evidenceFor(from: Label, into: Label, census: Census) {
  const first = into.places[0]!
  const earlier = from.places.filter((place) => place < first)
  const last = earlier.at(-1)
  // A printer may slip back to the old label now and then.
  if (last === undefined || earlier.length < 0.9 * sizeOf(from)) return undefined
  if (sexesDiffer(from.words, into.words) || from.words.includes(into.words.at(-1)!))
    return undefined
  const [noun, name] = [from.words.at(-1)!, untitled(into.words).at(-1) ?? into.words.at(-1)!]
  const marked = (text: string) =>
    text
      .replaceAll(` ${name} `, ' @ ')
      .replaceAll(` ${name}s `, ' @ s ')
      .replaceAll(` ${noun} `, ' % ')
  const said = (place: number) => marked(census.saidAt(place))
  const told = (start: number, end: number) => marked(census.toldBetween(start, end))

  const isNear = census.sceneAt[first] === census.sceneAt[last] && first - last <= HANDOVER
  const between = isNear ? told(last, first) : ''
  const takesOver = isNear && !ENTERS.test(between) && !LEAVES.test(between)
  const isJustNamed =
    takesOver &&
    Array.from({ length: 9 }, (_, back) => said(first - 1 - back)).some((text) =>
      text.includes('@'),
    )
  const givesIt = takesOver && earlier.slice(-30).some((place) => INTRODUCES.test(said(place)))
  const answersToIt =
    earlier.length <= 12 &&
    earlier.filter((place) => CALLS.test(said(place - 1))).length >= earlier.length / 6
  // The direction still brings on "the Butler", and it is Pollock who then speaks.
  const entrances = census.lines
    .slice(Math.max(last + 1, first - 3), first)
    .flatMap(({ kind, text }) => (kind === 'direction' ? marked(spaced(text)) : []))
    .filter((text) => ENTERS.test(text))
    .join('')
  const standsIn = entrances.includes('%') && !entrances.includes('@')
  const isSaidToBe = IDENTIFIES.test(told(first - 3, first))
  const [own, other] = [census.listingOf(from), census.listingOf(into)]
  const isCastSo = !own && !!other
  const isDescribedSo = spaced(other?.about ?? '').includes(` ${noun} `)
  const inFavour =
    2 * Number(takesOver) +
    Math.max(Number(isJustNamed), 2.5 * Number(givesIt)) +
    2 * Number(answersToIt) +
    2 * Number(standsIn) +
    3.5 * Number(isSaidToBe) +
    Number(isCastSo) * (takesOver ? 0.5 : 1) +
    Number(isDescribedSo) -
    2 * Number(!!own && !isJustNamed)
  if (inFavour < ASK) return undefined
  const opening = census.sceneAt.indexOf(census.sceneAt[from.places[0]!]!)
  const wasThereToo = !isNameless(into) && told(opening, last - 1).includes('@')
  const isVouchedFor = standsIn || isSaidToBe || isCastSo || isDescribedSo || between.includes('@')
  return { into, score: inFavour - 3 * Number(wasThereToo), isVouchedFor }
}

/** The scores at which the director is asked, and at which a merge is made. */
const [ASK, MERGE] = [2, 3]

/** "MAN" until he is named, and "BLUNTSCHLI" after. */
export const namedLater: Test = (from, others, census) => {
  if (!isNameless(from) || from.words.some(isOneOfSeveral)) return undefined
  const [best, next] = others
    .filter(
      (into) =>
        sizeOf(into) > 0 &&
        !PERSONS.has(into.words.at(-1) ?? 'all') &&
        !into.words.includes('voice'),
    )
    .flatMap((into) => evidenceFor(from, into, census) ?? [])
    .sort((a, b) => b.score - a.score)
  if (!best || best.score < ASK) return undefined
  const { into, score, isVouchedFor } = best
  const isSure =
    isVouchedFor && !isNameless(into) && score >= Math.max(MERGE, (next?.score ?? 0) + 1)
  return { from, into, isSure, why: 'One stops speaking as the other is named.' }
}
