import type { Answer } from '../logic/settle'
import type { Solver } from '../logic/solver'
import { claimOf, isStructure, writtenClaim } from '../logic/term'
import { NINE_AREAS } from '../show/areas'
import { BadInput } from '../show/bad-input'
import { type Pull, pullSchema } from '../show/move'
import { reasoning } from './knowledge'
import { densitiesOf, optionsOf } from './tendencies'

/** A conclusion such as `seeks nearness(BORIS, within: 1 m)`, with the rule that drew it. */
export interface Want {
  name: string
  rule: string
  weight: number
  /** The person or piece that it is about. */
  target?: string
  options: Partial<Record<string, number>>
}

/** All that the rules say to one character at one moment. */
export interface Advice {
  /** What makes a mark, a door or a way round good. */
  seeks: Want[]
  /** What is reason enough to move. */
  motives: Want[]
  /** How a move is made and told. */
  manner: Manner
}

interface Manner {
  pulls: Pull[]
  gaits: Want[]
  /** As a share of the character's own pace. */
  pace?: number
  /** The radius to leave clear while moving. */
  room?: number
  misses: string[]
}

const ANYTHING = { variable: 'anything' }

const ruleOf = ({ clause, claim }: Answer) => clause.rule ?? writtenClaim(claim)

function wantFrom(answer: Answer): Want[] {
  const value = answer.claim.args[1]
  if (!isStructure(value)) return []
  const target = value.args.filter(isStructure).find(({ args }) => args.length === 0)?.name
  return [
    {
      name: value.key,
      rule: ruleOf(answer),
      weight: answer.clause.weight,
      target,
      options: optionsOf(value),
    },
  ]
}

function pullFrom(answer: Answer): Pull {
  const [want] = wantFrom(answer)
  const densities = densitiesOf(answer.claim.args[1]!, answer.clause.weight)
  const pull = pullSchema.safeParse({ rule: want?.rule, cause: want?.target, densities })
  if (pull.success) return pull.data
  throw new BadInput(
    `${answer.clause.origin}: "${writtenClaim(answer.claim)}" is no tendency. Expected one such as away(BORIS, within: 3 m, by: 1 m).`,
  )
}

const numberIn = (answers: Answer[]) =>
  answers.map(({ claim }) => claim.args[1]).findLast((value) => typeof value === 'number')

function once<T>(work: () => T): () => T {
  let done: { value: T } | undefined
  return () => (done ??= { value: work() }).value
}

/** Each part is proved only when it is wanted, since most moments come to no move. */
export function adviceFor(who: string, solver: Solver): Advice {
  const ask = (attribute: string) =>
    reasoning(() => solver.answer(claimOf(who, attribute, ANYTHING)))
  const wants = (attribute: string) => once(() => ask(attribute).flatMap(wantFrom))
  const [seeks, motives] = [wants('seeks'), wants('moves_when')]
  const rest = once(() => ({
    pulls: ask('tends').map(pullFrom),
    gaits: wants('uses_gait')(),
    pace: numberIn(ask('walks_at')),
    room: numberIn(ask('needs_room')),
    misses: wants('misses')().map(({ name }) => name),
  }))
  return {
    get seeks() {
      return seeks()
    },
    get motives() {
      return motives()
    },
    get manner() {
      return rest()
    },
  }
}

/** The strength of each of the nine areas, in their order. */
export const areaStrengths = (solver: Solver): number[] =>
  NINE_AREAS.map(
    (area) =>
      numberIn(reasoning(() => solver.answer(claimOf(area, 'has_strength', ANYTHING)))) ?? 0.5,
  )
