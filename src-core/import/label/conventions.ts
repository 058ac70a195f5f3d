import { jointNames, labelKey } from '../../show/labels'
import { sumOf, tally } from '../text/words'
import { doubtOf, isPlausible } from './name-words'
import type { Opening } from './openings'
import { caseOf, distinctness, formOf, type Sighting, wayOf } from './sightings'
import type { Usage } from './usage'

/** The traits of how a name is set. Nothing means that it cannot be told. */
export const TRAITS = {
  case: caseOf,
  dress: ({ opening }) => opening.dress,
  mark: ({ opening }) => (opening.mark === '(' ? undefined : opening.mark),
  isAlone: ({ opening }) => (opening.hasAside ? undefined : String(opening.isAlone)),
  place: ({ place }) => place,
  setting: ({ setting }) => setting,
} satisfies Record<string, (seen: Sighting) => string | undefined>

export type Trait = keyof typeof TRAITS

/** The rows that open in one form, and how well they would do as the file's speeches. */
interface Form {
  own: Sighting[]
  /** The share of them whose name comes again. */
  purity: number
  worth: number
}

function weighed(own: Sighting[]): Form {
  const counts = [...tally(own.map(({ opening }) => opening.key)).values()]
  const repeats = sumOf(counts, (count) => (count > 1 ? count : 0))
  const purity = repeats / own.length
  const distinct = distinctness(own[0]!)
  const placed =
    sumOf(own, ({ place }) => (place === 'amid' && distinct < 2 ? 0.2 : 1)) / own.length
  const singles = distinct >= 1.5 ? Math.min(6, own.length - repeats) * 0.15 * distinct : 0
  const worth =
    (repeats * purity * (counts.length > 1 ? 1 : 0.5) * (1 + distinct / 4) + singles) * placed
  return { own, purity, worth }
}

/** The `seeds`, and the rows that differ from them only as a name with a direction or a slip does. */
function grownFrom(seeds: Set<Sighting>, all: Sighting[]): Sighting[] {
  const styleOf = (seen: Sighting) => `${caseOf(seen)} ${seen.opening.dress} ${seen.setting}`
  const seeded = tally([...seeds].map(({ opening }) => opening.key))
  const [styles, ways] = [new Set([...seeds].map(styleOf)), new Set([...seeds].map(wayOf))]
  return all.filter((seen) => {
    const { opening, place } = seen
    if (seeds.has(seen)) return true
    if (opening.case === 'initials') return place === 'first' && ways.has(wayOf(seen))
    if (place === 'amid' || opening.mark === ',') return false
    // People who type a name and a colon do not keep to one case.
    if (opening.mark === ':' && ways.has(wayOf(seen))) return seeded.has(opening.key)
    const isSeeded = seeded.get(opening.key)! > 1 && place === 'first'
    return styles.has(styleOf(seen)) && (opening.hasAside || isSeeded)
  })
}

interface Example {
  name: string
  row: number
}

const exampleOf = ({ own: [first] }: Form): Example => ({
  name: first!.opening.name,
  row: first!.row,
})

/** How a file names its speakers, and who they are, learnt from what repeats in it. */
export class Conventions {
  /** Those that recur, as they are first printed. */
  readonly recurring = new Map<string, string>()
  /** A row in each of two ways of naming that are about as likely, where there are two. */
  readonly rivals?: [Example, Example]
  private readonly counts: Map<string, number>
  private readonly shares = new Map<string, Map<string, number>>()
  private readonly records = new Map<string, [all: number, sure: number]>()

  constructor(sightings: Sighting[], usage: Usage) {
    const printed = new Set(sightings.map(({ opening }) => opening.name))
    const doubted = new Set([...printed].filter((name) => !isPlausible(doubtOf(name, usage))))
    const plausible = sightings.filter(({ opening }) => !doubted.has(opening.name))
    const [best, ...others] = [...Map.groupBy(plausible, formOf).values()]
      .map(weighed)
      .sort((a, b) => b.worth - a.worth)
    const isToo = ({ worth, purity, own }: Form) =>
      worth > Math.max(6, best!.worth / 10) && purity > 0.8 && distinctness(own[0]!) >= 2
    const usual = best && best.worth > 0 ? [best, ...others.filter(isToo)] : []
    const seeds = new Set(usual.flatMap(({ own }) => own))
    const named = grownFrom(seeds, plausible)

    const apart = named.filter(({ place }) => place !== 'amid')
    const counted = apart.length < (7 / 8) * named.length ? named : apart
    this.counts = tally(counted.map(({ opening }) => opening.key))
    for (const { opening } of named)
      if (this.count(opening.key) > 1 && !this.recurring.has(opening.key))
        this.recurring.set(opening.key, opening.name)

    const sure = named.filter(({ opening }) => this.recurring.has(opening.key))
    for (const [trait, valueOf] of Object.entries(TRAITS)) {
      const values = (sure.length > 3 ? sure : named).flatMap((seen) => valueOf(seen) ?? [])
      const shares = [...tally(values)].map(([value, n]) => [value, n / values.length] as const)
      if (values.length > 0) this.shares.set(trait, new Map(shares))
    }
    for (const seen of sightings) {
      const [all, known] = this.recordOf(seen)
      const record: [number, number] = [all + 1, known + Number(this.isKnown(seen.opening))]
      this.records.set(formOf(seen) + seen.place, record)
    }

    const rival = others.find((form) => !usual.includes(form) && form.worth > 0.7 * best!.worth)
    const seeded = new Set([...seeds].map(({ opening }) => opening.key))
    if (rival && rival.worth > 4 && !rival.own.some(({ opening }) => seeded.has(opening.key)))
      this.rivals = [exampleOf(best!), exampleOf(rival)]
  }

  /** Times that a name opens a row in one of the file's usual ways. */
  count(key: string): number {
    return this.counts.get(key) ?? 0
  }

  isKnown({ name, key }: Opening): boolean {
    return (
      this.recurring.has(key) ||
      !!jointNames(name)?.every((each) => this.recurring.has(labelKey(each)))
    )
  }

  /** The share of the file's names that have a trait so. Nothing if none of them shows that trait. */
  share(trait: Trait, value: string): number | undefined {
    const shares = this.shares.get(trait)
    return shares && (shares.get(value) ?? 0)
  }

  /** How many rows open in the same form and place, and how many of those with a name that recurs. */
  recordOf(seen: Sighting): [all: number, sure: number] {
    return this.records.get(formOf(seen) + seen.place) ?? [0, 0]
  }

  /** Whether speeches often follow one another with no blank line between. */
  get isDense(): boolean {
    return (this.share('place', 'first') ?? 0) < 0.7
  }

  get standAlone(): boolean {
    return (this.share('isAlone', 'true') ?? 0) > 0.5
  }
}
