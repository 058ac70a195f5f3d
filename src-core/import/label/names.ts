import { jointNames, labelKey } from '../../show/labels'
import { PERSONS } from '../text/lexicon'
import { isCapitals, sumOf } from '../text/words'
import { Conventions, type Trait, TRAITS } from './conventions'
import { doubtOf, isDescription, isPerson, isPlausible, wordsIn } from './name-words'
import { type Opening, openingsOf } from './openings'
import type { Row, Styled } from './rows'
import { CASES, distinctness, type Sighting, sightingOf, Sightings } from './sightings'
import { talkIn } from './sound'
import type { Usage } from './usage'

const WHEREABOUTS = / (?:at|in|on|of|near|before|outside) (?:the|an?) /i

/** An opening, with the log of the odds that it is a speaker's name. */
export interface Named {
  opening: Opening
  odds: number
  /** Rows that open with that name. */
  times: number
}

const PLACES = { first: 0, next: -1, amid: -2 }
/** The most that it costs for a name to differ from the file's others in each trait. */
const COSTS = Object.entries({
  case: 3.5,
  dress: 2,
  mark: 2,
  isAlone: 2,
  place: 2,
  setting: 2,
}) as [Trait, number][]

const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value))

/** Says how likely it is that a row opens with a speaker's name. Every figure is a log of odds, and they add. */
export class Names {
  readonly conventions: Conventions
  private readonly sightings: Sightings
  private readonly evidence = new Map<string, number>()

  constructor(
    private readonly rows: Row[],
    private readonly usage: Usage,
  ) {
    this.sightings = new Sightings(rows)
    this.conventions = new Conventions(this.sightings.plainest(), usage)
  }

  /** The likeliest name that opens a row. */
  atRow(index: number): Named | undefined {
    const [row, next] = [this.rows[index]!, this.rows[index + 1]]
    const named = this.likeliest(this.sightings.at(index))
    if (named && this.isJustAnnounced(named, index)) named.odds += 1
    if (!named?.opening.isAlone || next?.opens !== false) return named
    const { opening, times } = named
    // A screenplay sets a name in from its speech.
    if (row.opens && row.indent > next.indent + 3 && opening.case !== 'title') named.odds += 2.5
    // Lyrics are set in capitals too, row after row.
    const isLyrical = times < 2 && isCapitals(next.text) && !/^[[(]/.test(next.text)
    const isCast = row.opens && (isPerson(opening.name) || this.conventions.isKnown(opening))
    if (isLyrical && !isCast) named.odds -= 4
    return named
  }

  /** The same for words from the middle of a row, taken as if they opened a paragraph. */
  within(words: Styled, row: Row): Named | undefined {
    const place = this.conventions.isDense ? 'next' : 'first'
    return this.likeliest(openingsOf(words).map((opening) => sightingOf(opening, place, row)))
  }

  /** Someone who speaks but once is often brought on by the direction before. */
  private isJustAnnounced({ opening, odds, times }: Named, index: number): boolean {
    const before = this.rows[index - 1]?.text
    if (times > 1 || odds < -1 || opening.isAlone || !before || !this.rows[index]!.opens)
      return false
    return talkIn(before) === 0 && wordsIn(before).includes(wordsIn(opening.name).at(-1)!)
  }

  private likeliest(all: Sighting[]): Named | undefined {
    let best: Named | undefined
    all.forEach((seen, at) => {
      const { opening } = seen
      const isCutShort = this.sightings.isCutShort(opening, all[at + 1]?.opening)
      const odds = this.oddsOf(seen) - (isCutShort ? 5 : 0)
      if (!best || odds > best.odds)
        best = { opening, odds, times: this.conventions.count(opening.key) }
    })
    return best
  }

  private oddsOf(seen: Sighting): number {
    const { opening } = seen
    const own = this.forName(opening)
    const isPlain = distinctness(seen) >= 2 && !opening.isAlone
    // Where nothing else is set as it is, a name needs less to be said for it.
    const isExcused = own < 0 && isPlausible(own) && (isPlain || this.isInKeeping(seen))
    return (
      this.forForm(seen) + (isExcused ? own / 3 : own) - this.oddness(seen) - this.proseIn(opening)
    )
  }

  /** Whether it has the colon or the heading's level by which this file's names are known. */
  private isInKeeping({ opening, setting }: Sighting): boolean {
    const isMostly = (trait: Trait, value: string) => this.conventions.share(trait, value)! > 0.5
    return setting.startsWith('level')
      ? isMostly('setting', setting)
      : opening.mark === ':' && isMostly('mark', ':')
  }

  /** How often rows that open in this form have turned out to be speeches. */
  private forForm(seen: Sighting): number {
    const guess = 1 / (1 + Math.exp(1.5 - distinctness(seen) - PLACES[seen.place]))
    const [all, sure] = this.conventions.recordOf(seen)
    // Where nobody speaks twice, that a name does not recur tells nothing.
    const share = this.conventions.recurring.size > 0 ? (sure + 3 * guess) / (all + 3) : guess
    const isStyled =
      seen.setting === 'name' || (seen.setting.startsWith('level') && this.isInKeeping(seen))
    return clamp(Math.log(share / (1 - share)), 2.5) + (isStyled ? 4 : 0)
  }

  /** What it costs to be set otherwise than the file's names are. */
  private oddness(seen: Sighting): number {
    const { opening, place } = seen
    const total = sumOf(COSTS, ([trait, most]) => {
      const value = TRAITS[trait](seen)
      const often = value === undefined ? 1 : (this.conventions.share(trait, value) ?? 1)
      // "Both." is often set otherwise than a name is.
      if (
        often >= 0.1 ||
        value === 'first' ||
        (trait === 'case' && jointNames(opening.name)?.length === 0)
      )
        return 0
      const cost = often >= 0.02 ? most / 2 : most
      // The middle of a sentence, and a direction's own brackets, are no slight departures.
      return value === 'amid' || value!.includes('[') ? 3.5 * cost : cost
    })
    const isTypedLoosely =
      place !== 'amid' && this.isInKeeping(seen) && this.conventions.isKnown(opening)
    return isTypedLoosely ? Math.min(total, 2) : total
  }

  /** Signs that it is only the start of a sentence. */
  private proseIn(opening: Opening): number {
    const { mark, name, key, runsOn, asideEnd, hasAside } = opening
    const isPhrase =
      opening.case === 'sentence' &&
      this.conventions.count(key) < 2 &&
      !(mark === ':' ? isPerson(name) : PERSONS.has(wordsIn(name).at(-1)!))
    return (
      Math.max(0, -CASES[opening.case] / 2) +
      (mark === ',' && (asideEnd || !hasAside) ? 2 : 0) +
      (isPhrase ? 4 : 0) +
      (runsOn && opening.case !== 'lower' ? (mark === '.' ? 2 : 4) : 0)
    )
  }

  /** For or against a name by itself, wherever it stands. */
  private forName({ name, key, case: own }: Opening): number {
    const cached = this.evidence.get(name)
    if (cached !== undefined) return cached
    const { usage, conventions } = this
    const [words, times, members] = [wordsIn(name), conventions.count(key), jointNames(name) ?? []]
    const isKnown = (each: string) => conventions.count(labelKey(each)) > 1
    const isListed = usage.isListed(name)
    const isOrdinary = words.every((word) => usage.timesInLowerCase(word) > 2 * times)
    const support = Math.max(
      isListed ? 1.5 : 0,
      members.length > 0 ? (3 * members.filter(isKnown).length) / members.length : 0,
      isPerson(name) || (words.length > 1 && words.some(isKnown)) ? 1 : 0,
      !isOrdinary && words.some(usage.isMentioned) ? 0.7 : 0,
    )
    const isStranger = times < 2 && own !== 'capitals' && conventions.recurring.size > 8
    const unsupported = (times > 1 ? 0 : -1.2) - (isOrdinary || isStranger ? 1.5 : 0)
    const isTitle = key === labelKey(usage.title.split(/[:;,]/)[0]!) && times < 5 && !isListed
    const overlong = members.length > 0 || isDescription(name) ? 0 : Math.max(0, words.length - 4)
    // "Kitchen at the Old Mill. A table..." opens a scene's description.
    const isPlace =
      times < 2 && own !== 'capitals' && !isListed && !isPerson(name) && WHEREABOUTS.test(name)
    const recurrence = Math.min(3, Math.log2(Math.max(1, times)) * 1.2)
    const total =
      recurrence +
      (support || unsupported) +
      doubtOf(name, usage) -
      (isTitle || isPlace ? 7 : 0) -
      overlong
    this.evidence.set(name, total)
    return total
  }
}
