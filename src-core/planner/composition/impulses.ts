// For each beat, the few words on which someone might move. Whether they do is for the rules.
import { type Beat, HOT } from '../../breakdown/drama/beats'
import { clauseAt, type Prompt, quoteAt } from '../../breakdown/drama/prompts'
import type { Interpretation } from '../../breakdown/drama/interpretation'
import type { Occasion } from '../../breakdown/words/prompts'
import type { Gloss } from '../../breakdown/story/intent'
import { isWish } from '../../show/wants'
import { wordsOf } from '../../show/words'
import { least } from '../../geometry/least'
import type { Urge } from '../../breakdown/drama/urges'
import type { Stance } from './picture'
import type { Fact } from './situation'

export interface Impulse extends Prompt {
  who: string
  /** Whether the beat's picture needs it, and it is not only likely. */
  isNeeded: boolean
  /** Whether the director has set it. */
  isSettled?: boolean
  /** The index of the last line on which a needed one could still be obeyed. */
  until?: number
  /** Those to whom it may be said, where that is not sure. */
  hearers?: string[]
  /** Whether it would get them out of a chair. */
  isStrong: boolean
}

/** The urge that a speech must have, from the stillest playing to the most restless. */
const [STILL, RESTLESS] = [1, -1]
/** How much less it takes at the climax, and how much more where the author writes every move. */
const [AT_THE_CLIMAX, AMONG_DIRECTIONS] = [0.3, 0.5]
/** The strength of a want that the picture must show, at the same two ends. */
const [PLAIN, FAINT] = [7, -0.5]
/** The urge that sure words make up for. */
const SURE = 0.5
/** Urge, above the least. */
const STRONG = 0.45
/** Fewer are said before a move is under way. */
const FEWEST_WORDS = 6
const IN_PASSING: Partial<Record<Occasion, Occasion>> = {
  ...{ plead: 'urge', press: 'urge', confide: 'broach', accuse: 'urge', threaten: 'urge' },
  ...{ refuse: 'demur', evade: 'demur' },
}
const CLOSING = /^(woo|plead|comfort|confide)$/
const YIELDING = /^(woo|comfort|rejoice|plead)$/

interface Candidate {
  index: number
  level: number
  impulse: Impulse
}

/** A speech of a beat, by one who might move on it. */
interface Speech extends Urge {
  index: number
  who: string
  /** Where it is sure. */
  hearer?: string
  hearers?: string[]
}

const scaled = (restlessness: number, still: number, restless: number) =>
  still + restlessness * (restless - still)

function speechesIn({ first, last }: Beat, { glosses, drama }: Interpretation): Speech[] {
  return drama.urges.slice(first, last + 1).flatMap((urge, offset) => {
    const index = first + offset
    const { speakers, hearer, isHearerSure, aside } = glosses[index]!
    if (!urge || aside) return []
    const who = speakers[0]!
    const neighbours = [index - 1, index + 1].flatMap((at) => glosses[at]?.speakers ?? [])
    return isHearerSure
      ? { ...urge, index, who, hearer: drama.servants.includes(hearer!) ? undefined : hearer }
      : { ...urge, index, who, hearers: neighbours.filter((each) => each !== who) }
  })
}

/** For each want that the beat's picture must show, the words that show it best. */
function neededIn(beat: Beat, speeches: Speech[], reading: Interpretation, restlessness: number) {
  const plain = scaled(restlessness, PLAIN, FAINT) + (reading.isFullyDirected ? 2 : 0)
  return beat.wants.flatMap(({ who, wish, of, strength, isSettled }): Candidate[] => {
    const own = speeches.filter((each) => each.who === who && (isSettled ?? each.hearer === of))
    const shown = own.flatMap(({ index, level, prompts }) =>
      prompts
        .filter(({ occasion }) => occasion === wish)
        .map((prompt) => ({ index, level, prompt })),
    )
    const best = least(shown, ({ level, prompt }) => -level - 2 * prompt.strength)
    const index = (best ?? own[0])?.index
    const isPlain = strength >= plain && !!best && best.prompt.strength > 1
    if (index === undefined || !(isSettled ?? isPlain)) return []
    const quote = quoteAt(reading.glosses[index]!.line.text, 0)
    const prompt = best?.prompt ?? { occasion: wish, strength: 2, word: 0, quote }
    const impulse = { ...prompt, who, of, isSettled, isNeeded: true, isStrong: true }
    return [{ index, level: Infinity, impulse: { ...impulse, until: beat.last } }]
  })
}

/** No listed word shows it, and yet the run of the scene has brought them to an outcry or a question. */
function rousedAt({ line, addressedFrom = 0 }: Gloss, { prompts, hearer }: Speech): Prompt[] {
  // It waits for sure words, which have the better claim.
  const from = prompts[0] && prompts[0].strength > 1 ? prompts[0].word : addressedFrom
  const words = wordsOf(line.text)
  const end = words.findIndex((word, at) => at >= from && /[!?]\W*$/.test(word))
  if (end < 0 && !hearer) return []
  const occasion = end < 0 ? 'broach' : words[end]!.includes('!') ? 'rouse' : 'ask'
  const { word, quote } = clauseAt(line.text, end < 0 ? from : end)
  return [{ occasion, strength: 0.5, word: Math.max(from, word), quote }]
}

/** What a prompt comes to in its beat, if anything. One word in passing is not what they are after. */
function occasionOf({ occasion, strength }: Prompt, who: string, beat: Beat) {
  const want = beat.wants.find((each) => each.who === who)
  const isBorneOut =
    strength > 1 || !isWish(occasion) || (want?.wish === occasion && want.strength > 3)
  const meant = isBorneOut ? occasion : IN_PASSING[occasion]
  const isQuiet =
    meant === 'demur'
      ? beat.heat < HOT / 2
      : beat.heat < HOT && beat.wants.some(({ wish }) => wish === 'tell' || wish === 'grieve')
  return isQuiet && strength < 2 ? undefined : meant
}

/** The prompts of a speech whose urge is at least `enough`. */
function likelyIn(speech: Speech, gloss: Gloss, beat: Beat, enough: number): Candidate[] {
  const { index, level, prompts, who, hearer, hearers } = speech
  if (wordsOf(gloss.line.text).length < FEWEST_WORDS) return []
  const isRoused = level > enough + STRONG
  return [...prompts, ...(isRoused ? rousedAt(gloss, speech) : [])].flatMap((prompt) => {
    const [occasion, isSure] = [occasionOf(prompt, who, beat), prompt.strength > 1]
    if (!occasion || level + (isSure ? SURE : 0) < enough) return []
    const impulse = { ...prompt, occasion, who, of: prompt.of ?? hearer, isNeeded: false }
    // With no word to show it, a guess at the hearer is too little to go on.
    const guesses = prompt.strength < 1 ? undefined : hearers
    return { index, level, impulse: { ...impulse, hearers: guesses, isStrong: isSure || isRoused } }
  })
}

function candidatesIn(beat: Beat, at: number, reading: Interpretation, restlessness: number) {
  const { glosses, drama, isFullyDirected } = reading
  const enough =
    scaled(restlessness, STILL, RESTLESS) -
    (beat.isClimax ? AT_THE_CLIMAX : 0) +
    (isFullyDirected ? AMONG_DIRECTIONS : 0)
  const speeches = speechesIn(beat, reading)
  const likely = speeches
    .filter(({ who }) => !drama.overruled.some(([beat, name]) => beat === at && name === who))
    .flatMap((speech) => likelyIn(speech, glosses[speech.index]!, beat, enough))
  // Each wants a thing once in a beat.
  const alike = Map.groupBy(
    [...neededIn(beat, speeches, reading, restlessness), ...likely],
    ({ impulse, index }) => impulse.who + (impulse.strength < 1 ? index : impulse.occasion),
  )
  return [...alike.values()].map((some) => least(some, ({ level }) => -level)!)
}

/** By line, the weightiest first. `restlessness` is from 0 to 1, and at 0 there are only those that the director has asked for. */
export function impulsesOf(reading: Interpretation, restlessness: number): Impulse[][] {
  const { glosses, drama } = reading
  const all = drama.beats
    .flatMap((beat, at) => candidatesIn(beat, at, reading, restlessness))
    .filter(
      ({ impulse: { who }, index }) =>
        restlessness > 0 ||
        drama.overruled.some(
          ([at, name]) =>
            name === who && drama.beats[at]!.first <= index && index <= drama.beats[at]!.last,
        ),
    )
    .sort((a, b) => a.index - b.index)
  const between = (one: string | undefined, other: string) =>
    all.filter(({ impulse }) => impulse.who === one && impulse.of === other)
  /** Nobody goes after one who has refused them for the last time. */
  const isHopeless = ({ index, impulse: { who, of, occasion } }: Candidate) => {
    const theirs = between(of, who).findLast(
      ({ impulse }) => impulse.occasion === 'refuse' || YIELDING.test(impulse.occasion),
    )
    const beats = drama.beats.filter(({ last }) => last >= (theirs?.index ?? Infinity)).slice(0, 2)
    return (
      CLOSING.test(occasion) &&
      theirs?.impulse.occasion === 'refuse' &&
      theirs.index < index &&
      index <= beats.at(-1)!.last
    )
  }
  const byLine = Map.groupBy(
    all.filter((each) => !isHopeless(each)),
    ({ index }) => index,
  )
  return glosses.map((_, index) =>
    (byLine.get(index) ?? [])
      .map(({ impulse }) => impulse)
      .sort((a, b) => Number(b.isNeeded) - Number(a.isNeeded) || b.strength - a.strength),
  )
}

/** What the rules are told of an impulse. `other` is whom it is aimed at. */
export const promptFacts = (
  { who, occasion }: Pick<Impulse, 'who' | 'occasion'>,
  other?: Pick<Stance, 'who' | 'seat'>,
): Fact[] => [
  [who, 'is_prompted_to', occasion],
  [who, 'is', 'urged'],
  ...(other ? [[who, 'is_prompted_by', other.who] as Fact] : []),
  ...(other?.seat ? [[other.who, 'is', 'sitting_down'] as Fact] : []),
]
