import type { Clause, Proof } from './clause'
import { itemsOf, listOf, type Structure, type Term } from './term'
import { keyOf } from './unify'

export interface Answer {
  claim: Structure
  proof: Proof
  /** The clause that gave it; for a compromise, the last to join. */
  clause: Clause
}

/** A number or a point as a list of numbers. Nothing else can be averaged. */
function coordinatesOf({ claim }: Answer): number[] | undefined {
  const items = itemsOf(claim.args[1]!) ?? [claim.args[1]!]
  return items.length > 0 && items.every((item) => typeof item === 'number') ? items : undefined
}

function averaged(answers: Answer[]): Answer[] {
  const values = answers.map(coordinatesOf)
  const total = answers.reduce((sum, { clause }) => sum + clause.weight, 0)
  const [first] = values
  if (answers.length < 2 || !first || total === 0) return answers
  if (values.some((value) => value?.length !== first.length)) return answers
  const means = first.map((_, axis) =>
    answers.reduce((sum, { clause }, i) => sum + (clause.weight * values[i]![axis]!) / total, 0),
  )
  const last = answers.at(-1)!
  const value: Term = typeof last.claim.args[1] === 'number' ? means[0]! : listOf(means)
  const claim = { ...last.claim, args: [last.claim.args[0]!, value] }
  const because = answers.map(({ proof }) => proof)
  return [{ claim, clause: last.clause, proof: { kind: 'compromise', claim, because } }]
}

/**
 * What is left of one attribute's values once each has met those before it. In a compromise numbers
 * and points are averaged by weight; other values stand together, for their user to blend.
 */
export function settled(answers: Answer[]): Answer[] {
  const bySubject = Map.groupBy(answers, ({ claim }) => keyOf(claim.args[0]!))
  return [...bySubject.values()].flatMap((values) => {
    let held: Answer[] = []
    for (const answer of values) {
      const { strategy } = answer.clause
      if (strategy === 'revise') held = [answer]
      else if (strategy !== 'conserve' || held.length === 0) held.push(answer)
    }
    return held.some(({ clause }) => clause.strategy === 'compromise') ? averaged(held) : held
  })
}
