import { ARITHMETIC } from '../../logic/arithmetic'
import { type Condition, mapTerms } from '../../logic/clause'
import { isStructure, isVariable, itemsOf, type Term, variablesIn, written } from '../../logic/term'
import type { BadInput } from '../../show/bad-input'
import { Individual } from '../world/individual'
import type { Thing, Value } from '../world/thing'
import { FUNCTIONS, membersOf, ORDERINGS, PREDICATES, type Senses, STATES } from './predicates'

/** Goes through every way in which the rest of a rule holds. True stops the search. */
export type Search = () => boolean

/** Thrown when a rule has used up its steps for one tick. */
export class Overrun extends Error {}

const TESTS: Record<string, (a: number, b: number) => boolean> = {
  ...{ '<': (a, b) => a < b, '<=': (a, b) => a <= b },
  ...{ '>': (a, b) => a > b, '>=': (a, b) => a >= b },
}

function variablesOf(condition: Condition): string[] {
  const names: string[] = []
  mapTerms(condition, (term) => (names.push(...variablesIn(term)), term))
  return names
}

/** Those that are sure to have values once it has held. */
function boundBy(condition: Condition): string[] {
  if (condition.kind === 'not') return []
  if (condition.kind === 'and') return condition.parts.flatMap(boundBy)
  if (condition.kind !== 'or') return variablesOf(condition)
  return condition.parts.map(boundBy).reduce((all, own) => all.filter((name) => own.includes(name)))
}

/** Compiles one rule's condition to closures over its variables' slots. */
export class Matcher {
  /** What is left of this tick's budget. */
  steps = 0
  private readonly slots: Value[] = []
  private readonly names: string[] = []
  private uses = 0

  constructor(
    private readonly senses: Senses,
    private readonly salt: number,
    private readonly refusal: (cause: string) => BadInput,
  ) {}

  /** `rest` is compiled with the variables that are bound by then. */
  search(condition: Condition, bound: string[], rest: (bound: string[]) => Search): Search {
    const next = rest([...bound, ...boundBy(condition)])
    return this.before(next, condition, bound)
  }

  reader(term: Term, bound: string[]): () => Value {
    const { senses, slots } = this
    if (isVariable(term)) {
      if (!bound.includes(term.variable))
        throw this.refusal(`nothing gives ${written(term)} a value`)
      const slot = this.slotOf(term.variable)
      return () => slots[slot]!
    }
    if (isStructure(term) && term.key === 'now') return () => senses.world.time
    if (!isStructure(term) || term.args.length === 0 || itemsOf(term)) {
      const value = senses.memory.valueOf(term)
      return () => value
    }
    const [a, b = () => NaN] = term.args.map((arg) => this.reader(arg, bound)) as [
      () => Value,
      (() => Value)?,
    ]
    const [sum, salt] = [ARITHMETIC.get(term.key), this.salt + ++this.uses]
    if (sum)
      return term.args.length > 1
        ? () => sum(a() as number, b() as number)
        : () => sum(a() as number)
    if (!Object.hasOwn(FUNCTIONS, term.key))
      throw this.refusal(`there is no function called ${term.name}`)
    return () => FUNCTIONS[term.key]!(senses, salt, a(), b())
  }

  private slotOf(name: string): number {
    return this.names.includes(name) ? this.names.indexOf(name) : this.names.push(name) - 1
  }

  private before(next: Search, condition: Condition, bound: string[]): Search {
    switch (condition.kind) {
      case 'and':
        return this.inOrder(condition.parts, bound, next)
      case 'or': {
        const isTest = variablesOf(condition).every((name) => bound.includes(name))
        const ways = condition.parts.map((part) =>
          this.before(isTest ? () => true : next, part, bound),
        )
        return isTest ? () => ways.some((way) => way()) && next() : () => ways.some((way) => way())
      }
      case 'not': {
        const holds = this.before(() => true, condition.part, bound)
        return () => !holds() && next()
      }
      case 'compare':
        return this.comparison(condition, bound, next)
      case 'claim':
        return this.claim(condition.claim.key, condition.claim.args as [Term, Term], bound, next)
    }
  }

  /** Tests first, then what leads on from someone who is known, so that no rule tries every pair when neighbours will do. */
  private inOrder(parts: Condition[], bound: string[], next: Search): Search {
    if (parts.length === 0) return next
    const costOf = (part: Condition) => {
      const open = variablesOf(part).filter((name) => !bound.includes(name))
      const isKnown = (term: Term) => variablesIn(term).every((name) => bound.includes(name))
      if (open.length === 0) return 0
      if (part.kind === 'not')
        return parts.some((other) => boundBy(other).some((name) => open.includes(name))) ? 9 : 1
      if (part.kind === 'compare')
        return /^(=|in)$/.test(part.operator) && isVariable(part.left) && isKnown(part.right)
          ? part.operator === 'in'
            ? 5
            : 1
          : 10
      if (part.kind !== 'claim') return 5
      const subject = part.claim.args[0]!
      if (Object.hasOwn(ORDERINGS, part.claim.key)) return 8
      return isKnown(subject) ? (Object.hasOwn(PREDICATES, part.claim.key) ? 3 : 2) : 5
    }
    const first = parts.reduce((best, part) => (costOf(part) < costOf(best) ? part : best))
    const others = parts.filter((part) => part !== first)
    return this.before(this.inOrder(others, [...bound, ...boundBy(first)], next), first, bound)
  }

  private openSlot(term: Term, bound: string[]): number | undefined {
    return isVariable(term) && !bound.includes(term.variable)
      ? this.slotOf(term.variable)
      : undefined
  }

  private each(slot: number, values: () => Iterable<Value>, next: Search): Search {
    const { slots } = this
    return () => {
      for (const value of values()) {
        if (--this.steps < 0) throw new Overrun()
        slots[slot] = value
        if (next()) return true
      }
      return false
    }
  }

  private comparison(
    { operator, left, right }: Condition & { kind: 'compare' },
    bound: string[],
    next: Search,
  ): Search {
    const items = (operator === 'in' && itemsOf(right)) || [right]
    const [choices, slot] = [
      items.map((item) => this.reader(item, bound)),
      this.openSlot(left, bound),
    ]
    const isEquation = operator === '=' || operator === 'in'
    if (isEquation && slot !== undefined)
      return this.each(
        slot,
        () => choices.map((choice) => choice()).filter((value) => !Number.isNaN(value)),
        next,
      )
    const [a, b] = [this.reader(left, bound), choices[0]!]
    if (isEquation) return () => choices.some((choice) => choice() === a()) && next()
    const test = TESTS[operator] ?? ((first: Value, second: Value) => first !== second)
    return () => test(a() as number, b() as number) && next()
  }

  private claim(
    said: string,
    [subject, value]: [Term, Term],
    bound: string[],
    next: Search,
  ): Search {
    const { senses } = this
    const { world, memory } = senses
    const attribute = said === 'has_type' ? 'is_a' : said
    const isSensed =
      Object.hasOwn(PREDICATES, attribute) ||
      (attribute === 'is' && isStructure(value) && Object.hasOwn(STATES, value.key))
    const subjectSlot = this.openSlot(subject, bound)
    if (subjectSlot !== undefined) {
      const rest = this.claim(
        attribute,
        [subject, value],
        [...bound, ...variablesIn(subject)],
        next,
      )
      const amongPresent = this.each(subjectSlot, () => world.present, rest)
      const amongPlaces = this.each(subjectSlot, () => world.places, rest)
      return isSensed ? amongPresent : () => amongPresent() || amongPlaces()
    }
    const [self, slot, relation] = [
      this.reader(subject, bound),
      this.openSlot(value, bound),
      memory.relation(attribute),
    ]
    const predicate = Object.hasOwn(PREDICATES, attribute) ? PREDICATES[attribute] : undefined
    const others = (one: Individual) =>
      predicate!.reach ? world.around(one, predicate!.reach(one, world)) : world.places
    if (slot !== undefined) {
      const valuesOf = (one: Value): Iterable<Value> => {
        if (predicate)
          return one instanceof Individual
            ? others(one).filter((other) => predicate.holds(one, other, senses))
            : []
        if (attribute === 'is_a' && one instanceof Individual)
          return new Set([...one.kinds, ...relation.valuesOf(one)])
        const values = [...relation.valuesOf(one)]
        return values.flatMap((each) =>
          attribute !== 'is_a' && memory.kinds.has(each) ? membersOf(senses, each) : each,
        )
      }
      const isOrdering = Object.hasOwn(ORDERINGS, attribute)
      const rest = isOrdering
        ? this.claim(attribute, [subject, value], [...bound, ...variablesIn(value)], next)
        : next
      return this.each(slot, () => (isOrdering ? world.present : valuesOf(self())), rest)
    }
    const other = this.reader(value, bound)
    const ofIndividual =
      (test: (one: Individual) => boolean): Search =>
      () => {
        const one = self()
        return one instanceof Individual && test(one) && next()
      }
    if (Object.hasOwn(ORDERINGS, attribute))
      return () => ORDERINGS[attribute]!(self(), other()) && next()
    if (predicate)
      return ofIndividual((one) => {
        const target = other()
        if (
          typeof target === 'number' ||
          target === one ||
          (target instanceof Individual && !target.isPresent)
        )
          return false
        const isOne = (each: Thing) =>
          each instanceof Individual
            ? each.isA(target)
            : memory.relation('is_a').holds(each, target)
        return target.isPlaced
          ? predicate.holds(one, target, senses)
          : others(one).some((each) => isOne(each) && predicate.holds(one, each, senses))
      })
    if (isSensed && isStructure(value)) {
      const state = STATES[value.key]!
      return ofIndividual((one) => state(one, senses))
    }
    if (attribute !== 'is_a') return () => relation.holds(self(), other()) && next()
    return () => {
      const one = self()
      return (
        ((one instanceof Individual && one.isA(other())) || relation.holds(one, other())) && next()
      )
    }
  }
}
