// Where a scene turns, and in each beat who wants what of whom.
import { isTraffic } from '../../actions/catalogue'
import { least } from '../../geometry/least'
import type { Ruling } from '../../show/ruling'
import { isWish, type Wish } from '../../show/wants'
import { wordsOf } from '../../show/words'
import type { Gloss } from '../story/intent'
import { TEMPERS } from '../words/prompts'
import type { Urge } from './urges'

interface Wanting {
  who: string
  wish: Wish
  of?: string
  /** The sum of its prompts. */
  strength: number
  isSettled?: boolean
}

export interface Beat {
  /** Indexes of lines. */
  first: number
  last: number
  peak: number
  /** The strongest first. */
  wants: Wanting[]
  /** From 0 to 1. */
  heat: number
  upperHand?: string
  isClimax?: boolean
}

/** What a new beat costs, against the prompts that it accounts for. */
const BREAK = 3.2
const [LEAST_WANT, LEAST_LEAD] = [2, 1.5]
/** In lines. */
const [SHORTEST, LONGEST] = [3, 60]
/** Words from which a speech in the past tense is a story. */
const A_STORY = 60
export const HOT = 0.5
const PAST = /\b(was|were|had|went|came|said|saw|told|took|\w{3,}ed)\b/g

/** What one speech shows of what its speaker wants. */
function wishesIn({ line }: Gloss, urge: Urge | undefined): Map<Wish, number> {
  const wishes = new Map<Wish, number>()
  for (const { occasion, strength } of urge?.prompts ?? [])
    if (isWish(occasion)) wishes.set(occasion, Math.min(4, (wishes.get(occasion) ?? 0) + strength))
  const words = urge ? wordsOf(line.text).length : 0
  if (words >= A_STORY && (line.text.match(PAST)?.length ?? 0) > 0.07 * words)
    wishes.set('tell', (wishes.get('tell') ?? 0) + 2)
  return wishes
}

function heatOf({ line }: Gloss, { prompts, signs }: Urge): number {
  const own = prompts.map(
    ({ occasion, strength }) => (strength / 2) * (TEMPERS[occasion]?.[0] ?? 0),
  )
  const isCutOff = /(--|—)\W?$/.test(line.text)
  return Math.min(
    1.5,
    own.reduce((sum, heat) => sum + heat, 0.15 * signs.exclamations! + (isCutOff ? 0.1 : 0)),
  )
}

/** How much a line looks like the start of something. */
function turnAt(
  glosses: Gloss[],
  urges: (Urge | undefined)[],
  index: number,
  servants: Set<string>,
): number {
  const [gloss, before] = [glosses[index]!, glosses[index - 1]!]
  const movers = ({ intents }: Gloss) =>
    intents.filter((each) => isTraffic(each) && !servants.has(each.who))
  const isChanged =
    gloss.line.kind === 'direction'
      ? movers(gloss).length > 0
      : before.line.kind === 'speech' && movers(before).length > 0
  const isTurn = urges[index]?.prompts.some(
    ({ occasion, strength }) => strength > 1 && /^(shock|defeat|close|broach)$/.test(occasion),
  )
  return (
    (isChanged ? 4.5 : 0) +
    (isTurn ? 2.4 : 0) +
    (urges[index]?.prompts.some(({ strength }) => strength > 1) ? 0.2 : 0) +
    (gloss.pauses.some(({ word, seconds }) => word === 0 && seconds > 1) ? 1.8 : 0)
  )
}

/** The cuts that leave each person, in each part, with most of one want. */
function cutsOf(glosses: Gloss[], wishes: Map<Wish, number>[], turns: number[]): number[] {
  const best = [{ worth: 0, from: 0 }]
  for (let end = 1; end <= glosses.length; end++) {
    const [sums, tops] = [new Map<string, number>(), new Map<string, number>()]
    let explained = 0
    best[end] = { worth: -Infinity, from: 0 }
    for (let from = end - 1; from >= Math.max(0, end - LONGEST); from--) {
      const who = glosses[from]!.speakers[0]!
      for (const [wish, strength] of wishes[from]!) {
        const sum = (sums.get(who + wish) ?? 0) + strength
        sums.set(who + wish, sum)
        explained += Math.max(0, sum - (tops.get(who) ?? 0))
        tops.set(who, Math.max(sum, tops.get(who) ?? 0))
      }
      const worth =
        best[from]!.worth + explained + turns[from]! - BREAK - (end - from < SHORTEST ? BREAK : 0)
      // Of equal cuts, the earliest is on the first word of the new want.
      if (worth > best[end]!.worth - 1e-9) best[end] = { worth, from }
    }
  }
  const cuts: number[] = []
  for (let end = glosses.length; end > 0;) cuts.unshift((end = best[end]!.from))
  return cuts
}

/** The key with the most, and how much. */
function foremost<Key>(amounts: [Key, number][]): [Key, number] | undefined {
  const sums = new Map<Key, number>()
  for (const [key, amount] of amounts) sums.set(key, (sums.get(key) ?? 0) + amount)
  return least(sums, ([, sum]) => -sum)
}

interface Speech {
  index: number
  gloss: Gloss
  urge: Urge
  wishes: Map<Wish, number>
}

function wantsIn(speeches: Speech[]): Wanting[] {
  return [...Map.groupBy(speeches, ({ gloss }) => gloss.speakers[0]!)].flatMap(([who, own]) => {
    const [wish, strength = 0] = foremost(own.flatMap(({ wishes }) => [...wishes])) ?? []
    if (!wish || strength < LEAST_WANT) return []
    const of = foremost(own.map(({ gloss, wishes }) => [gloss.hearer, wishes.get(wish) ?? 0]))![0]
    return of || wish === 'grieve' ? { who, wish, of, strength } : []
  })
}

/** What is said before anyone shows a want is a beat by itself, if there is enough of it. */
function endOfSmallTalk(speeches: Speech[]): number[] {
  const wants = wantsIn(speeches)
  const at = speeches.findIndex(({ gloss, wishes }) =>
    wants.some(({ who, wish }) => who === gloss.speakers[0] && wishes.has(wish)),
  )
  return at > SHORTEST ? [speeches[at]!.index] : []
}

function upperHandIn(speeches: Speech[], wants: Wanting[]): string | undefined {
  const standings = new Map<string, number>()
  const add = (who: string | undefined, amount: number) =>
    who && standings.set(who, (standings.get(who) ?? 0) + amount)
  for (const { who, wish, of, strength } of wants) {
    add(who, strength * (TEMPERS[wish]?.[1] ?? 0))
    add(of, -strength * (TEMPERS[wish]?.[1] ?? 0))
  }
  for (const { gloss, urge } of speeches)
    for (const { occasion, strength } of urge.prompts)
      if (!isWish(occasion)) add(gloss.speakers[0], strength * (TEMPERS[occasion]?.[1] ?? 0))
  const [who, lead = 0] = foremost([...standings]) ?? []
  return lead >= LEAST_LEAD ? who : undefined
}

export function beatsOf(
  glosses: Gloss[],
  urges: (Urge | undefined)[],
  servants: Set<string>,
  rulings: Ruling[],
): Beat[] {
  const wishes = glosses.map((gloss, index) => wishesIn(gloss, urges[index]))
  const turns = glosses.map((_, index) =>
    index === 0 ? 0 : turnAt(glosses, urges, index, servants),
  )
  const indexOf = (id: string) => glosses.findIndex(({ line }) => line.id === id)
  const speechesIn = (first: number, end: number): Speech[] =>
    urges.slice(first, end).flatMap((urge, offset) => {
      const index = first + offset
      return urge ? { index, gloss: glosses[index]!, urge, wishes: wishes[index]! } : []
    })
  const cuts = new Set(
    cutsOf(glosses, wishes, turns).flatMap((first, at, all) => [
      first,
      ...endOfSmallTalk(speechesIn(first, all[at + 1] ?? glosses.length)),
    ]),
  )
  // The director's cuts are made afterwards, so that moving one shifts no other.
  for (const ruling of rulings)
    if (ruling.kind === 'beat' && indexOf(ruling.line) > 0)
      cuts[ruling.starts ? 'add' : 'delete'](indexOf(ruling.line))
  const beats = [...cuts]
    .sort((a, b) => a - b)
    .map((first, at, all): Beat => {
      const last = (all[at + 1] ?? glosses.length) - 1
      const speeches = speechesIn(first, last + 1)
      const wants = new Map(wantsIn(speeches).map((want) => [want.who, want]))
      for (const ruling of rulings) {
        if (ruling.kind !== 'want' || indexOf(ruling.line) < first || indexOf(ruling.line) > last)
          continue
        const { who, wish, of } = ruling
        if (wish) wants.set(who, { who, wish, of, strength: 2 * LEAST_WANT, isSettled: true })
        else wants.delete(who)
      }
      const heats = speeches.map(({ gloss, urge }) => heatOf(gloss, urge))
      const settled = [...wants.values()].map(({ wish, isSettled }) =>
        isSettled ? 2 * (TEMPERS[wish]?.[0] ?? 0) : 0,
      )
      const total = [...heats, ...settled].reduce((sum, heat) => sum + heat, 0)
      return {
        ...{ first, last, wants: [...wants.values()].sort((a, b) => b.strength - a.strength) },
        peak: speeches[heats.lastIndexOf(Math.max(...heats))]?.index ?? first,
        heat: Number(
          Math.max(0, Math.tanh((0.55 * total) / Math.sqrt(speeches.length + 1))).toFixed(2),
        ),
        upperHand: upperHandIn(speeches, [...wants.values()]),
      }
    })
  // Of two that are as hot, the later is the climax.
  const climax = least(beats, ({ heat, last }) => -heat * (1 + (0.3 * last) / glosses.length))
  if (climax && climax.heat >= HOT) climax.isClimax = true
  return beats
}
