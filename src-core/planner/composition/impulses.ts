// For each beat, the few words on which someone might move. Whether they do is for the rules.
import { type Beat, HOT } from '../../breakdown/drama/beats'
import { type Prompt, quoteAt } from '../../breakdown/drama/prompts'
import type { Interpretation } from '../../breakdown/drama/interpretation'
import type { Occasion } from '../../breakdown/words/prompts'
import type { Gloss } from '../../breakdown/story/intent'
import { isWish } from '../../show/wants'
import { wordsOf } from '../../show/words'

export interface Impulse extends Prompt {
  who: string
  /** Whether the beat's picture needs it, and it is not only likely. */
  isNeeded: boolean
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

/** No word may show it, and yet the run of the scene has brought them to a point. */
function rousedAt({ line, addressedFrom = 0 }: Gloss, [first]: Prompt[]): Prompt {
  // It waits for sure words, which have the better claim.
  const word = first && first.strength > 1 ? first.word : addressedFrom
  return { occasion: 'rouse', strength: 0.5, word, quote: quoteAt(line.text, word) }
}

function candidatesIn(
  beat: Beat,
  at: number,
  { glosses, drama, isFullyDirected }: Interpretation,
  restlessness: number,
): Candidate[] {
  const scaled = (still: number, restless: number) => still + restlessness * (restless - still)
  const least =
    scaled(STILL, RESTLESS) -
    (beat.isClimax ? AT_THE_CLIMAX : 0) +
    (isFullyDirected ? AMONG_DIRECTIONS : 0)
  const speeches = drama.urges.slice(beat.first, beat.last + 1).flatMap((urge, offset) => {
    const index = beat.first + offset
    const {
      speakers: [who],
      hearer,
      isHearerSure,
      aside,
    } = glosses[index]!
    return urge && !aside
      ? {
          ...urge,
          index,
          who: who!,
          hearers: [index - 1, index + 1]
            .flatMap((at) => glosses[at]?.speakers ?? [])
            .filter((each) => each !== who),
          hearer: isHearerSure && !drama.servants.includes(hearer!) ? hearer : undefined,
        }
      : []
  })
  const needed = beat.wants.flatMap(({ who, wish, of, strength, isSettled }): Candidate[] => {
    const own = speeches.filter(
      (speech) => speech.who === who && (isSettled || speech.hearer === of),
    )
    const prompted = own.flatMap(({ index, level, prompts }) =>
      prompts.flatMap((prompt) =>
        prompt.occasion === wish ? { index, level: level + 2 * prompt.strength, prompt } : [],
      ),
    )
    const [{ index, prompt } = { index: own[0]?.index, prompt: undefined }] = prompted.sort(
      (a, b) => b.level - a.level,
    )
    const isPlain =
      strength >= scaled(PLAIN, FAINT) + (isFullyDirected ? 2 : 0) && (prompt?.strength ?? 0) > 1
    if (index === undefined || !(isSettled ?? isPlain)) return []
    const words = prompt ?? {
      occasion: wish,
      strength: 2,
      word: 0,
      quote: quoteAt(glosses[index]!.line.text, 0),
    }
    return [
      {
        index,
        level: Infinity,
        impulse: { ...words, who, of, isNeeded: true, isStrong: true, until: beat.last },
      },
    ]
  })
  const isOverruled = (who: string) =>
    drama.overruled.some(([beat, name]) => beat === at && name === who)
  const likely = speeches.flatMap(({ index, level, prompts, who, hearer, hearers }) =>
    (level > least + STRONG ? [...prompts, rousedAt(glosses[index]!, prompts)] : prompts).flatMap(
      (prompt): Candidate[] => {
        const want = beat.wants.find((each) => each.who === who)
        // One word in passing is not what they are after.
        const isBorneOut =
          prompt.strength > 1 ||
          !isWish(prompt.occasion) ||
          (want?.wish === prompt.occasion && want.strength > 3)
        const occasion = isBorneOut ? prompt.occasion : IN_PASSING[prompt.occasion]
        const isQuiet =
          beat.heat < (occasion === 'demur' ? HOT / 2 : HOT) &&
          prompt.strength < 2 &&
          (occasion === 'demur' ||
            beat.wants.some(({ wish }) => wish === 'tell' || wish === 'grieve'))
        return level + (prompt.strength > 1 ? SURE : 0) >= least &&
          wordsOf(glosses[index]!.line.text).length >= FEWEST_WORDS &&
          occasion &&
          !isQuiet &&
          !isOverruled(who)
          ? [
              {
                index,
                level,
                impulse: {
                  ...prompt,
                  occasion,
                  who,
                  of: prompt.of ?? hearer,
                  isNeeded: false,
                  isStrong: prompt.strength > 1 || level > least + STRONG,
                  hearers: glosses[index]!.isHearerSure ? undefined : hearers,
                },
              },
            ]
          : []
      },
    ),
  )
  // Each wants a thing once in a beat.
  const bests = Map.groupBy(
    [...needed, ...likely],
    ({ impulse, index }) => impulse.who + (impulse.occasion === 'rouse' ? index : impulse.occasion),
  )
  return [...bests.values()].map((alike) =>
    alike.reduce((best, each) => (each.level > best.level ? each : best)),
  )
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
