import { jointNames, labelKey } from '../../show/labels'
import { PERSONS, SAID_WORDS, SHORT_TITLES, SOMETIMES_NAMES, STAGE_WORDS } from '../lexicon'
import { commonestFirst, endsSentence, isCapitals, sumOf, tally } from '../words'
import { headingIn } from './headings'
import { type Opening, openingsOf } from './openings'
import { BOLD, ITALIC, type Row, type Styled } from './rows'
import { roleOfStyle } from './styles'

/** Where a row stands: first in its paragraph, after a sentence's end, or in the middle of one. */
type Place = 'first' | 'next' | 'amid'

interface Sighting {
  opening: Opening
  place: Place
  /** Its style or its table's column, if it has either. */
  setting: string
  row: number
}

/** An opening, with the log of the odds that it is a speaker's name. */
export interface Named {
  opening: Opening
  odds: number
  /** Rows that open with that name. */
  times: number
}

interface Example {
  name: string
  row: number
}

/** What the rest of the file says of a word. */
export interface Usage {
  isListed(name: string): boolean
  /** Whether it is used as a name in the midst of a sentence. */
  isMentioned(word: string): boolean
  timesInLowerCase(word: string): number
  title: string
}

const MARKS = { ':': 1.7, '\t': 1.7, '(': 1, '': 0.7, '.': 0.5, '—': 0.5, ' ': -0.8, ',': -1.5 }
const CASES = { capitals: 2, none: 1, initials: 1, title: 0, sentence: -1.5, lower: -1 }
const PLACES = { first: 0, next: -1, amid: -2 }

/** How unlike ordinary text an opening is, before anything is known of the file. */
function distinctness({ opening: { dress, mark, isAlone, case: own }, setting }: Sighting): number {
  const face = Number(dress[0])
  const dressed = face & BOLD || dress.length > 1 ? 2.3 : face & ITALIC && !isAlone ? 1.2 : 0
  const set = setting === 'name' ? 5 : setting === 'speech' || setting === 'direction' ? -5 : 0
  return MARKS[mark] + Math.min(3, CASES[own] + dressed) + set + (/^column/.test(setting) ? 1 : 0)
}

const caseOf = ({ opening }: Sighting) =>
  opening.case === 'initials' ? undefined : opening.case === 'sentence' ? 'title' : opening.case
const styleOf = (seen: Sighting) => `${caseOf(seen)} ${seen.opening.dress}`
const wayOf = ({ opening: { dress, mark, isAlone }, setting }: Sighting) =>
  `${dress}|${mark}|${isAlone}|${setting}`
const formOf = (seen: Sighting) => `${caseOf(seen)}|${wayOf(seen)}`

/** Each trait of how names are set, and the most that it costs to differ in it. Nothing means that it cannot be told. */
const TRAITS: [(seen: Sighting) => string | undefined, number][] = [
  [caseOf, 3.5],
  [({ opening }) => opening.dress, 2],
  [({ opening }) => (opening.mark === '(' ? undefined : opening.mark), 2],
  [({ opening }) => (opening.hasAside ? undefined : String(opening.isAlone)), 2],
  [({ place }) => place, 2],
  [({ setting }) => setting, 2],
]

const wordsIn = (name: string): string[] =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}\p{M}\p{N}'-]+/gu) ?? []

/** "THE MAN WHO SELLS PIES", "A Girl by the Door". */
const isDescription = (name: string) =>
  PERSONS.has(
    /^(?:the|an?) (?:\p{L}+ )??(\p{L}+) (?:who|whose|with|in|at|by|from) /iu
      .exec(name)?.[1]!
      .toLowerCase() ?? '',
  )

const clamp = (value: number, most: number) => Math.max(-most, Math.min(most, value))

function settingOf({ paragraph: { styles, cell } }: Row): string {
  return roleOfStyle(styles) ?? (cell ? `column ${cell[2]}` : '')
}

const placeOf = (row: Row, before: Row | undefined): Place =>
  row.opens ? 'first' : endsSentence(before!.text) || headingIn(before!.text) ? 'next' : 'amid'

/** How this file names its speakers, and who they are, learnt from what repeats in it. */
export class Names {
  /** Times that each opens a row in one of the file's usual ways. */
  private readonly counts: Map<string, number>
  private readonly shares: Map<string | undefined, number>[]
  /** For each form and place: how many rows open so, and how many of those with a name that recurs. */
  private readonly records = new Map<string, [all: number, sure: number]>()
  private readonly timesSeen: Map<string, number>
  private readonly stubs: Set<string>
  private readonly evidence = new Map<string, number>()
  private readonly openings: Opening[][]
  /** Those that recur, as they are first printed. */
  readonly recurring = new Map<string, string>()
  /** A row in each of two ways of naming that are about as likely, where there are two. */
  readonly rivals?: [Example, Example]

  constructor(
    private readonly rows: Row[],
    private readonly usage: Usage,
  ) {
    this.openings = rows.map((row) =>
      row.paragraph.role || headingIn(row.text)?.isFrame === false ? [] : openingsOf(row),
    )
    this.timesSeen = tally(this.openings.flat().map(({ name }) => name))
    this.stubs = stubsAmong(this.openings, this.timesSeen)
    const sightings = rows.flatMap((row, at): Sighting | [] => {
      const own = this.openings[at]!.filter(({ runsOn, case: own }) => !runsOn || own === 'lower')
      const whole = own.filter((opening) => !this.isCutShort(opening, own))
      const opening = whole.find(({ mark }) => mark !== ' ') ?? whole.at(-1)
      return opening
        ? { opening, place: placeOf(row, rows[at - 1]), setting: settingOf(row), row: row.number }
        : []
    })
    const plausible = sightings.filter(({ opening }) => this.doubtOf(opening.name) > -3)
    const [best, ...others] = [...Map.groupBy(plausible, formOf).values()]
      .map(weighed)
      .sort((a, b) => b.worth - a.worth)
    const isToo = ({ worth, purity, own }: NonNullable<typeof best>) =>
      worth > Math.max(6, best!.worth / 10) && purity > 0.8 && distinctness(own[0]!) >= 2
    const usual = best && best.worth > 0 ? [best, ...others.filter(isToo)] : []
    const seeds = new Set(usual.flatMap(({ own }) => own))
    const seeded = tally([...seeds].map(({ opening }) => opening.key))
    const styles = new Set([...seeds].map(styleOf))
    const settings = new Set([...seeds].map(({ setting }) => setting))
    const ways = new Set([...seeds].map(wayOf))
    const named = plausible.filter(
      (seen) =>
        seeds.has(seen) ||
        (seen.opening.case === 'initials' && seen.place === 'first' && ways.has(wayOf(seen))) ||
        (styles.has(styleOf(seen)) &&
          settings.has(seen.setting) &&
          seen.place !== 'amid' &&
          seen.opening.mark !== ',' &&
          (seen.opening.hasAside || (seeded.get(seen.opening.key)! > 1 && seen.place === 'first'))),
    )
    const isDense = named.filter(({ place }) => place === 'amid').length > named.length / 8
    this.counts = tally(
      named.flatMap(({ opening, place }) => (place === 'amid' && !isDense ? [] : opening.key)),
    )
    for (const { opening } of named)
      if (this.count(opening.key) > 1 && !this.recurring.has(opening.key))
        this.recurring.set(opening.key, opening.name)
    const sure = named.filter(({ opening }) => this.recurring.has(opening.key))
    this.shares = TRAITS.map(([trait]) => {
      const values = (sure.length > 3 ? sure : named).flatMap((seen) => trait(seen) ?? [])
      return new Map([...tally(values)].map(([value, count]) => [value, count / values.length]))
    })
    for (const seen of sightings) {
      const [all, known] = this.records.get(formOf(seen) + seen.place) ?? [0, 0]
      const isKnown = Number(this.isKnown(seen.opening))
      this.records.set(formOf(seen) + seen.place, [all + 1, known + isKnown])
    }
    const rival = others.find((form) => !usual.includes(form) && form.worth > 0.7 * best!.worth)
    if (rival && rival.worth > 4 && !rival.own.some(({ opening }) => seeded.has(opening.key)))
      this.rivals = [exampleOf(best!.own), exampleOf(rival.own)]
  }

  count(key: string): number {
    return this.counts.get(key) ?? 0
  }

  private isKnown({ name, key }: Opening): boolean {
    return (
      this.recurring.has(key) ||
      !!jointNames(name)?.every((each) => this.recurring.has(labelKey(each)))
    )
  }

  /** Whether speeches mostly follow one another with no blank line between. */
  get isDense(): boolean {
    return (this.shares[4]!.get('first') ?? 0) < 0.6
  }

  get standAlone(): boolean {
    return (this.shares[3]!.get('true') ?? 0) > 0.5
  }

  /** The likeliest name that opens a row. */
  atRow(index: number): Named | undefined {
    const row = this.rows[index]!
    const openings = this.openings[index]!
    if (openings.length === 0) return undefined
    const named = this.likeliest(openings, placeOf(row, this.rows[index - 1]), row)!
    // A screenplay sets a name in from its speech.
    const next = this.rows[index + 1]
    if (
      named.opening.isAlone &&
      row.opens &&
      next?.opens === false &&
      row.indent > next.indent + 3 &&
      named.opening.case !== 'title'
    )
      named.odds += 2.5
    // Lyrics are set in capitals too, row after row.
    if (
      named.opening.isAlone &&
      named.times < 2 &&
      next?.opens === false &&
      isCapitals(next.text) &&
      !/^[[(]/.test(next.text)
    )
      named.odds -= 4
    return named
  }

  /** The same for words from the middle of a row, taken as if they opened a paragraph. */
  within(words: Styled, row: Row): Named | undefined {
    return this.likeliest(openingsOf(words), this.isDense ? 'next' : 'first', row)
  }

  private likeliest(openings: Opening[], place: Place, row: Row): Named | undefined {
    let best: Named | undefined
    for (const opening of openings) {
      const seen = { opening, place, setting: settingOf(row), row: row.number }
      const odds = this.oddsOf(seen) - (this.isCutShort(opening, openings) ? 5 : 0)
      if (!best || odds > best.odds) best = { opening, odds, times: this.count(opening.key) }
    }
    return best
  }

  /** "Mrs." in "Mrs. Gage.", or "LORD" in "LORD GORING I do". */
  private isCutShort(opening: Opening, all: Opening[]): boolean {
    const next = all[all.indexOf(opening) + 1]
    if (!next) return false
    if (opening.mark === ' ') return !/ (I|A|O)\b[^ ]*$/.test(next.name) || next.mark !== ' '
    const isInitialled =
      /^\p{L}{2,4}\. \p{Lu}$/u.test(next.name) && next.mark === '.' && !next.name.endsWith('I')
    return (
      opening.mark === '.' &&
      (this.stubs.has(opening.name) || (isInitialled && this.timesSeen.get(opening.name) === 1))
    )
  }

  private oddsOf(seen: Sighting): number {
    const { opening, place } = seen
    const distinct = distinctness(seen)
    const guess = 1 / (1 + Math.exp(1.5 - distinct - PLACES[place]))
    const [all, sure] = this.records.get(formOf(seen) + place) ?? [0, 0]
    // Where nobody speaks twice, that a name does not recur tells nothing.
    const share = this.recurring.size > 0 ? (sure + 3 * guess) / (all + 3) : guess
    const unusual = sumOf([...TRAITS.keys()], (at) => {
      const [trait, most] = TRAITS[at]!
      // "Both." is often set otherwise than a name is.
      const value =
        trait === caseOf && jointNames(opening.name)?.length === 0 ? undefined : trait(seen)
      if (value === undefined || this.shares[at]!.size === 0) return 0
      const often = this.shares[at]!.get(value) ?? 0
      const cost = often >= 0.1 ? 0 : often >= 0.02 ? most / 2 : most
      // The middle of a sentence, and a direction's own brackets, are no slight departures.
      return value === 'amid' || value.includes('[') ? 3.5 * cost : cost
    })
    const isSlight = distinct < 2 || opening.isAlone
    const runsOn = opening.runsOn && opening.case !== 'lower' ? (opening.mark === '.' ? 2 : 4) : 0
    const known = this.evidenceFor(opening)
    return (
      clamp(Math.log(share / (1 - share)), 2.5) +
      (known < 0 && known > -3 && !isSlight ? known / 2 : known) +
      Math.min(0, CASES[opening.case] / 2) +
      (seen.setting === 'name' ? 4 : 0) -
      (opening.mark === ',' && (opening.asideEnd || !opening.hasAside) ? 2 : 0) -
      (opening.case === 'sentence' &&
      this.count(opening.key) < 2 &&
      !PERSONS.has(wordsIn(opening.name).at(-1)!)
        ? 4
        : 0) -
      unusual -
      runsOn
    )
  }

  /** For or against a name by itself, wherever it stands. */
  private evidenceFor({ name, key, case: own }: Opening): number {
    const known = this.evidence.get(name)
    if (known !== undefined) return known
    const { usage } = this
    const words = wordsIn(name)
    const times = this.count(key)
    const members = jointNames(name) ?? []
    const isKnown = (each: string) => this.count(labelKey(each)) > 1
    const isPerson =
      isDescription(name) ||
      (!name.includes(',') && (PERSONS.has(words.at(-1)!) || PERSONS.has(words[0]!)))
    const isOrdinary = words.every((word) => usage.timesInLowerCase(word) > 2 * times)
    const support = Math.max(
      usage.isListed(name) ? 1.5 : 0,
      members.length > 0 ? (3 * members.filter(isKnown).length) / members.length : 0,
      isPerson || (words.length > 1 && words.some(isKnown)) ? 1 : 0,
      !isOrdinary && words.some(usage.isMentioned) ? 0.7 : 0,
    )
    const recurs = Math.min(3, Math.log2(Math.max(1, times)) * 1.2)
    const isTitle = key === labelKey(usage.title.split(/[:;,]/)[0]!) && times < 5
    const total =
      recurs +
      (support ||
        (times > 1 ? 0 : -1.2) -
          (isOrdinary || (times < 2 && own !== 'capitals' && this.recurring.size > 8) ? 1.5 : 0)) +
      this.doubtOf(name) -
      (isTitle && !usage.isListed(name) ? 7 : 0) -
      (members.length === 0 && !isDescription(name) ? Math.max(0, words.length - 4) : 0)
    this.evidence.set(name, total)
    return total
  }

  /** What its words alone say against a name. */
  private doubtOf(name: string): number {
    const words = wordsIn(name)
    const [first = '', last = first] = [words[0], words.at(-1)]
    const isListed = () => this.usage.isListed(name)
    if (
      STAGE_WORDS.has(first) ||
      (words.length === 2 &&
        STAGE_WORDS.has(last) &&
        /^(at|the|quick|slow|long|short|a)$/.test(first))
    )
      return SOMETIMES_NAMES.has(first) && words.length === 1
        ? isListed()
          ? 0
          : -2.9
        : words.length > 1 &&
            !words.includes('of') &&
            (isListed() || PERSONS.has(last)) &&
            !/^(enter|exit|exeunt|re-)/.test(first)
          ? 0
          : -12
    const isSaid = (word: string) => SAID_WORDS.has(word) && (word.length > 1 || words.length === 1)
    if (!words.some(isSaid)) return /^(mrs?|ms|mme|mlle)$/.test(last) ? -9 : 0
    if (isListed() || isDescription(name)) return 0
    // In capitals it may be a name cut short, as OR. is of ORANTE.
    return name !== name.toUpperCase() || first === 'i'
      ? -7
      : words.length === 1
        ? -2.9
        : PERSONS.has(last)
          ? -1
          : -7
  }
}

const exampleOf = ([first]: Sighting[]): Example => ({ name: first!.opening.name, row: first!.row })

/** How well the rows that open in one form would do as the file's speeches. */
function weighed(own: Sighting[]) {
  const counts = commonestFirst(tally(own.map(({ opening }) => opening.key)))
  const repeats = sumOf(counts, ([, count]) => (count > 1 ? count : 0))
  const purity = repeats / own.length
  const distinct = distinctness(own[0]!)
  const placed =
    sumOf(own, ({ place }) => (place === 'amid' && distinct < 2 ? 0.2 : 1)) / own.length
  const singles = distinct >= 1.5 ? Math.min(6, own.length - repeats) * 0.15 * distinct : 0
  const worth =
    (repeats * purity * (counts.length > 1 ? 1 : 0.5) * (1 + distinct / 4) + singles) * placed
  return { own, purity, worth }
}

/** Short words with a stop that nearly always lead on to more of a name, as "Mrs." and "K." do. */
function stubsAmong(rows: Opening[][], counts: Map<string, number>): Set<string> {
  const led = new Map<string, number>()
  const stubs = new Set<string>()
  for (const openings of rows)
    openings.forEach(({ name, mark }, at) => {
      const longer = openings.slice(at + 1).find((next) => next.mark !== ' ')
      const last = wordsIn(name).at(-1)!
      if (mark !== '.' || !longer) return
      if (SHORT_TITLES.has(last) && /^(mrs?|ms|mme|mlle|st)$/.test(last)) stubs.add(name)
      const isSaid = wordsIn(longer.name.slice(name.length)).some(
        (word) => word.length > 1 && SAID_WORDS.has(word),
      )
      const isShort = SHORT_TITLES.has(last) || (name.length === 1 && longer.case !== 'sentence')
      const isJoint = /^\.? (and|&) |^\.,/i.test(longer.name.slice(name.length))
      if (
        !isSaid &&
        !isJoint &&
        (isShort || counts.get(longer.name)! > (/\. \p{Lu}$/u.test(longer.name) ? 1 : 2))
      )
        led.set(name, (led.get(name) ?? 0) + 1)
    })
  for (const [name, count] of led) if (count >= 0.8 * counts.get(name)!) stubs.add(name)
  return stubs
}
