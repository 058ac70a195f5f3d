import { type Structure, type Term, written, writtenClaim } from './term'

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>=', 'in'] as const
export type Comparison = (typeof COMPARISONS)[number]

export type Condition =
  | { kind: 'claim'; claim: Structure }
  | { kind: 'and' | 'or'; parts: Condition[] }
  | { kind: 'not'; part: Condition }
  | { kind: 'compare'; operator: Comparison; left: Term; right: Term }

/** What a conclusion does on meeting an earlier value. With none, it stands beside it. */
export const STRATEGIES = ['conserve', 'revise', 'compromise'] as const
type Strategy = (typeof STRATEGIES)[number]

/** A fact, or one conclusion of a rule. */
export interface Clause {
  claim: Structure
  condition?: Condition
  strategy?: Strategy
  /** The rule's name. A fact has none. */
  rule?: string
  weight: number
  /** Where it was stated, in words. */
  origin: string
}

/** How something is known. */
export type Proof =
  | { kind: 'clause'; claim: Structure; clause: Clause; because: Proof[] }
  | { kind: 'compromise'; claim: Structure; because: Proof[] }
  | { kind: 'test'; condition: Condition }

/** A rule cannot be followed. The message names it. */
export class RuleFault extends Error {}

export function mapTerms(condition: Condition, change: <T extends Term>(term: T) => T): Condition {
  switch (condition.kind) {
    case 'claim':
      return { ...condition, claim: change(condition.claim) }
    case 'not':
      return { ...condition, part: mapTerms(condition.part, change) }
    case 'compare':
      return { ...condition, left: change(condition.left), right: change(condition.right) }
    default:
      return { ...condition, parts: condition.parts.map((part) => mapTerms(part, change)) }
  }
}

export function writtenCondition(condition: Condition): string {
  const nested = (part: Condition) =>
    'parts' in part ? `(${writtenCondition(part)})` : writtenCondition(part)
  switch (condition.kind) {
    case 'claim':
      return writtenClaim(condition.claim)
    case 'not':
      return `not ${nested(condition.part)}`
    case 'compare':
      return `${written(condition.left)} ${condition.operator} ${written(condition.right)}`
    default:
      return condition.parts.map(nested).join(` ${condition.kind} `)
  }
}
