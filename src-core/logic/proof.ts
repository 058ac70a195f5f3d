import { type Proof, writtenCondition } from './clause'
import { writtenClaim } from './term'

/** A proof in words, as plain data. */
export interface Explanation {
  claim: string
  by: string
  because: Explanation[]
}

/** Explains each claim in full once, so that a proof which shares its steps stays short. */
export function explained(proof: Proof, told = new Set<Proof>()): Explanation {
  if (proof.kind === 'test') {
    const by = proof.condition.kind === 'not' ? 'nothing proves it' : 'worked out'
    return { claim: writtenCondition(proof.condition), by, because: [] }
  }
  const claim = writtenClaim(proof.claim)
  if (told.has(proof) && proof.because.length > 0) return { claim, by: 'as above', because: [] }
  told.add(proof)
  const because = proof.because.map((step) => explained(step, told))
  if (proof.kind === 'compromise') return { claim, by: 'a compromise', because }
  const { rule, strategy, origin } = proof.clause
  const by = [rule === undefined ? 'fact' : `rule "${rule}"`, strategy, origin]
  return { claim, by: by.filter(Boolean).join(', '), because }
}

export const explanationLines = ({ claim, by, because }: Explanation): string[] => [
  `${claim}  (${by})`,
  ...because.flatMap(explanationLines).map((line) => `  ${line}`),
]
