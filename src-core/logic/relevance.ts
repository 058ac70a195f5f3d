// Most rules speak of things that are not so at a given moment, and can be set aside before any proof is tried.
import type { Clause, Condition } from './clause'
import { isStructure, isVariable, type Structure } from './term'

/** An attribute, with its value if that is named. */
const topicOf = ({ key, args: [, value] }: Structure) =>
  value && isStructure(value) ? `${key} ${value.key}` : key

const claimsIn = (condition: Condition | undefined): Structure[] =>
  condition?.kind === 'claim'
    ? [condition.claim]
    : condition?.kind === 'and'
      ? condition.parts.flatMap(claimsIn)
      : []

/** A value that is only passed on from the same attribute is no new one. */
function topicsGiven({ claim, condition }: Clause): string[] {
  const [, value] = claim.args
  const isOpen =
    !!value &&
    isVariable(value) &&
    !claimsIn(condition).some(
      ({ key, args: [, own] }) =>
        key === claim.key && own && isVariable(own) && own.variable === value.variable,
    )
  return [claim.key, isOpen ? `${claim.key} *` : topicOf(claim)]
}

interface Topic {
  /** The rule of each need that it meets, and that need's own number. */
  meets: { rule: number; need: number }[]
  /** The number of the last search that came to it. */
  seenIn: number
}

/** Rules, indexed by what each needs. */
export class RuleIndex {
  private readonly topics = new Map<string, Topic>()
  private readonly gives: Topic[][]
  private readonly given = new WeakMap<Clause, Topic[]>()
  private readonly lacks: number[]
  private needs = 0
  private searches = 0

  constructor(private readonly rules: Clause[]) {
    this.lacks = rules.map(({ condition }, rule) => {
      const claims = claimsIn(condition)
      for (const claim of claims) {
        const need = this.needs++
        for (const name of [topicOf(claim), `${claim.key} *`]) {
          if (!this.topics.has(name)) this.topics.set(name, { meets: [], seenIn: 0 })
          this.topics.get(name)!.meets.push({ rule, need })
        }
      }
      return claims.length
    })
    this.gives = rules.map((rule) => this.givenBy(rule))
  }

  private givenBy(clause: Clause): Topic[] {
    if (!this.given.has(clause))
      this.given.set(
        clause,
        topicsGiven(clause).flatMap((name) => this.topics.get(name) ?? []),
      )
    return this.given.get(clause)!
  }

  /** Those that could take part in a proof from some facts, in their order. */
  relevantTo(facts: Clause[]): Clause[] {
    const [lacks, met, search] = [this.lacks.slice(), new Uint8Array(this.needs), ++this.searches]
    const reach = (topic: Topic) => {
      if (topic.seenIn === search) return
      topic.seenIn = search
      for (const { rule, need } of topic.meets)
        if (met[need]!++ === 0 && --lacks[rule]! === 0) this.gives[rule]!.forEach(reach)
    }
    this.lacks.forEach((count, rule) => count === 0 && this.gives[rule]!.forEach(reach))
    for (const fact of facts) this.givenBy(fact).forEach(reach)
    return this.rules.filter((_, rule) => lacks[rule] === 0)
  }
}
