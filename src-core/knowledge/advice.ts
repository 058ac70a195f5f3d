import type { Answer } from '../logic/settle'
import type { Solver } from '../logic/solver'
import { claimOf, isStructure, itemsOf, type Term, writtenClaim } from '../logic/term'
import { NINE_AREAS } from '../show/areas'
import { BadInput } from '../show/bad-input'
import { type Density, type Pull, pullSchema } from '../show/move'
import { reasoning } from './knowledge'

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
  const want: Want = {
    name: value.key,
    rule: ruleOf(answer),
    weight: answer.clause.weight,
    options: {},
  }
  for (const arg of value.args.filter(isStructure)) {
    const [label, amount] = arg.args
    if (arg.args.length === 0) want.target ??= arg.name
    else if (arg.key === ':' && isStructure(label) && typeof amount === 'number')
      want.options[label.key] = amount
  }
  return [want]
}

/** Likeliest at `peak`, and less and less likely down to no displacement at all. */
const peaked = (distance: number, peak: number): Density => ({
  distance,
  points:
    peak === 0
      ? [[0, 1]]
      : [
          [0, 0],
          [peak, 1],
          [1.5 * peak, 0],
        ],
})

const plain = (term: Term): unknown => itemsOf(term)?.map(plain) ?? term

function densitiesOf({ name, options, weight }: Want, value: Term): unknown[] | undefined {
  const { within = 3, by = 1 } = options
  const most = Math.min(by * weight, 10)
  if (name === 'away') return [peaked(0, most), peaked(within / 2, 0.75 * most), peaked(within, 0)]
  if (name === 'towards')
    return [peaked(within / 5, 0), peaked(within / 2, -most), peaked(within, 0)]
  if (name !== 'by_density' || !isStructure(value)) return undefined
  return value.args
    .filter(isStructure)
    .filter(({ key, args }) => key === 'at' && args.length === 2)
    .map(({ args }) => ({ distance: args[0], points: plain(args[1]!) }))
    .sort((a, b) => Number(a.distance) - Number(b.distance))
}

function pullFrom(answer: Answer): Pull {
  const [want] = wantFrom(answer)
  const densities = want && densitiesOf(want, answer.claim.args[1]!)
  const pull = pullSchema.safeParse({ rule: want?.rule, cause: want?.target, densities })
  if (pull.success) return pull.data
  throw new BadInput(
    `${answer.clause.origin}: "${writtenClaim(answer.claim)}" is no tendency. Expected one such as away(BORIS, within: 3 m, by: 1 m).`,
  )
}

const numberIn = (answers: Answer[]) =>
  answers.map(({ claim }) => claim.args[1]).findLast((value) => typeof value === 'number')

export function adviceFor(who: string, solver: Solver): Advice {
  const ask = (attribute: string) =>
    reasoning(() => solver.answer(claimOf(who, attribute, ANYTHING)))
  return {
    seeks: ask('seeks').flatMap(wantFrom),
    motives: ask('moves_when').flatMap(wantFrom),
    pulls: ask('tends').map(pullFrom),
    gaits: ask('uses_gait').flatMap(wantFrom),
    pace: numberIn(ask('walks_at')),
    room: numberIn(ask('needs_room')),
    misses: ask('misses')
      .flatMap(wantFrom)
      .map(({ name }) => name),
  }
}

/** The strength of each of the nine areas, in their order. */
export const areaStrengths = (solver: Solver): number[] =>
  NINE_AREAS.map(
    (area) =>
      numberIn(reasoning(() => solver.answer(claimOf(area, 'has_strength', ANYTHING)))) ?? 0.5,
  )
