import { TAU } from '../../geometry/angle'
import { clamp } from '../../geometry/point'
import { highOf, lowOf, only, unionOf } from '../../interval/union'
import type { Knowledge } from '../../knowledge/knowledge'
import type { Occasion } from '../../knowledge/parse-behaviour'
import { BadInput } from '../../show/bad-input'
import type { Facts, Stated } from '../world/facts'
import { type Constraint, constraintOf, type Givens, type Scope, type Table } from './constraints'
import type { Applied, Variable } from './solve'

const ALWAYS = ['aim', 'wind_speed', 'top_speed', 'present_course', 'present_tack', 'present_speed']

/** What a morsel may use besides the variables, on each occasion. */
const GIVENS: Record<Occasion, string[]> = {
  tick: ['planned_tack', 'tack_age'],
  leg: ['length', 'water', 'ends_at'],
  mover: ['clear', 'astern', 'impact', 'other_tack', 'side', 'passing'],
  obstacle: ['clear', 'impact'],
  shore: ['clear', 'impact'],
}

const GIVEN_SYMBOLS = [
  ...['port', 'starboard', 'open', 'blocked', 'node', 'goal', 'port_mark', 'starboard_mark'],
  ...['windward', 'leeward', 'overtaking', 'overtaken', 'crossing'],
] as const

export const symbol = (name: (typeof GIVEN_SYMBOLS)[number]) => only(GIVEN_SYMBOLS.indexOf(name))

/** A variable has a bit in a whole number. */
const MOST_VARIABLES = 30
/** An interval variable is split to this share of its range. */
const PRECISION = 1 / 720
const HUGE = 1e6

interface Compiled {
  name: string
  occasion?: Occasion
  guard?: Constraint
  alternatives: Constraint[]
}

function tableOf(stated: Stated): Table {
  const table = stated.items().map((row) => row.pair(-HUGE, HUGE))
  if (table.length === 0 || table.some(([x], at) => at > 0 && x <= table[at - 1]![0]))
    throw stated.refusal('expected rows in rising order')
  return table
}

/** A show's variables and morsels, compiled. */
export class CompiledMorsels {
  readonly variables: Variable[]
  readonly symbols: string[] = [...GIVEN_SYMBOLS]
  private readonly morsels: Compiled[]

  constructor(
    { morsels }: Knowledge,
    private readonly facts: Facts,
  ) {
    const ranges = new Map(
      facts.all('ranges_over').map((range) => [range.subject.toLowerCase(), range]),
    )
    if (ranges.size > MOST_VARIABLES)
      throw [...ranges.values()].at(-1)!.refusal(`there are more than ${MOST_VARIABLES} variables`)
    this.variables = [...ranges].map(([name, range]) => this.variableOf(name, range))
    this.morsels = [...morsels.values()].flatMap(
      ({ name, origin, weight, occasion, condition, alternatives }) => {
        const scope: Scope = {
          variables: [...ranges.keys()],
          givens: [...ALWAYS, ...(occasion ? GIVENS[occasion] : [])],
          symbols: this.symbols,
          table: (key) =>
            [facts.of('tabulates', key)].map((stated) => stated && tableOf(stated))[0],
          refusal: (cause) => new BadInput(`${origin}: in the morsel "${name}", ${cause}`),
        }
        const guard = condition && constraintOf(condition, { ...scope, variables: [] })
        const compiled = {
          name,
          occasion,
          guard,
          alternatives: alternatives.map((each) => constraintOf(each, scope)),
        }
        return weight > 0 ? [compiled] : []
      },
    )
  }

  /** The names of the morsels that the first of a lineage has: its own say counts before its kind's. */
  knownTo(lineage: string[]): Set<string> {
    const known = new Set<string>()
    for (const name of lineage.toReversed()) {
      for (const each of this.facts.all('knows', name).flatMap((stated) => this.namedBy(stated)))
        known.add(each)
      for (const each of this.facts.all('lacks', name).flatMap((stated) => this.namedBy(stated)))
        known.delete(each)
    }
    return known
  }

  applied(known: Set<string>, occasion: Occasion | undefined, givens: Givens): Applied[] {
    return this.morsels
      .filter((each) => each.occasion === occasion && known.has(each.name))
      .filter(({ guard }) => guard?.narrow({ domains: [], changed: 0 }, givens) ?? true)
      .map(({ name, alternatives }) => ({ name, alternatives, givens }))
  }

  /** The shares of an action's turn between which it cannot be broken off. */
  noReturnOf(action: string): [from: number, to: number] | undefined {
    return this.facts.of('has_no_return', action)?.pair(0, 1)
  }

  /** A morsel, or all that a group includes. */
  private namedBy(stated: Stated, seen = new Set<string>()): string[] {
    return stated.items().flatMap((item) => {
      if (seen.has(item.key)) return []
      seen.add(item.key)
      const own = this.morsels
        .filter(({ name }) => name.toLowerCase() === item.key)
        .map(({ name }) => name)
      return [
        ...own,
        ...this.facts.all('includes', item.key).flatMap((part) => this.namedBy(part, seen)),
      ]
    })
  }

  private variableOf(name: string, range: Stated): Variable {
    const preferred = this.facts.of('prefers', name)
    if (range.key !== 'between') {
      const codes = range.items().map((item) => this.codeOf(item.name().toLowerCase()))
      if (codes.length === 0) throw range.refusal('expected some values')
      return {
        name,
        domain: unionOf(codes.map((code) => [code, code])),
        precision: 0,
        wanted: () => codes[0]!,
      }
    }
    const low = range.argument(0).number(-HUGE, HUGE)
    const high = range.argument(1).number(low, HUGE)
    const given = typeof preferred?.term === 'number' ? undefined : preferred?.oneOf(ALWAYS)
    const usual = given ? 0 : (preferred?.number(low, high) ?? (low + high) / 2)
    const wanted = (givens: Givens) =>
      given ? clamp(0, lowOf(givens[given]!), highOf(givens[given]!)) : usual
    return {
      name,
      domain: [[low, high]],
      precision: PRECISION * (high - low),
      wanted,
      period: Math.abs(high - low - TAU) < 1e-9 ? TAU : undefined,
    }
  }

  private codeOf(name: string): number {
    return this.symbols.includes(name) ? this.symbols.indexOf(name) : this.symbols.push(name) - 1
  }
}
