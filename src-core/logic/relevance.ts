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

/** Rules, indexed by what each needs. */
export class RuleIndex {
  private readonly gives: string[][]
  private readonly lacks: number[]
  /** By topic: the rule of each need that it meets, and that need's own number. */
  private readonly waiting = new Map<string, [rule: number, need: number][]>()

  constructor(private readonly rules: Clause[]) {
    let count = 0
    this.gives = rules.map(topicsGiven)
    this.lacks = rules.map(({ condition }, rule) => {
      const claims = claimsIn(condition)
      for (const claim of claims) {
        count++
        for (const topic of [topicOf(claim), `${claim.key} *`])
          this.waiting.set(topic, [...(this.waiting.get(topic) ?? []), [rule, count]])
      }
      return claims.length
    })
  }

  /** Those that could take part in a proof from some facts, in their order. */
  relevantTo(facts: Clause[]): Clause[] {
    const [lacks, met] = [[...this.lacks], [] as boolean[]]
    const topics = new Set([
      ...facts.flatMap(topicsGiven),
      ...this.gives.filter((_, rule) => lacks[rule] === 0).flat(),
    ])
    // A set is gone through to the end of whatever is added meanwhile.
    for (const topic of topics)
      for (const [rule, need] of this.waiting.get(topic) ?? []) {
        if (met[need]) continue
        met[need] = true
        if (--lacks[rule]! === 0) for (const given of this.gives[rule]!) topics.add(given)
      }
    return this.rules.filter((_, rule) => lacks[rule] === 0)
  }
}
