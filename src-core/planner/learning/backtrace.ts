import { reasoning } from '../../knowledge/knowledge'
import type { Proof } from '../../logic/clause'
import { claimOf, isStructure } from '../../logic/term'
import { criteriaOf } from '../composition/choose'
import { MARK_MEASURES } from '../choose-mark'
import { spotAt } from '../composition/picture'
import type { Fact } from '../composition/situation'
import type { Decision } from './decision'

/** A fact about whoever moved. It is `decisive` if it says what kind of moment this is, or tipped the choice. */
export interface Ground {
  fact: Fact
  isDecisive: boolean
}

/** These hold too often, or too briefly, to tell one moment from another. */
const IDLE = new Set([
  'onstage',
  'changing_mood',
  'minding_ears',
  'stirred',
  'in_a_long_speech',
  'one_of_two',
  'staying',
  'carrying_the_talk',
  'settling',
  'soon_sent',
  'kept_still',
  'kept_standing',
])
const INCIDENTAL = new Set([
  'standing',
  'seated',
  'lead',
  'about_to_leave',
  'about_to_rise',
  'kept_seated',
  'soon_to_leave',
  'intimate',
  'estranged',
  'out_of_the_talk',
])
/** The share of the case for the planner's mark which a rule must have made, to have tipped the choice. */
const TIPPING = 0.25

/** The claims that a rule's own conditions matched. */
function claimsUnder(proof: Proof): Fact[] {
  return (proof.kind === 'test' ? [] : proof.because).flatMap((step): Fact[] => {
    const [subject, value] = step.kind === 'test' ? [] : step.claim.args
    return step.kind !== 'test' &&
      isStructure(subject) &&
      isStructure(value) &&
      value.args.length === 0
      ? [[subject.name, step.claim.key, value.name]]
      : []
  })
}

function tippingRules({ view, move, instead }: Decision): Set<string> {
  const spotOf = (at: typeof instead) =>
    at === view.self?.at ? view.self : spotAt(at, view.character, view.ground)
  const cases = criteriaOf(view.advice.seeks, MARK_MEASURES, view).map(({ want, shortfall }) => ({
    rule: want.rule,
    gain: Math.max(0, want.weight * (shortfall(spotOf(move.to)) - shortfall(spotOf(instead)))),
  }))
  const total = cases.reduce((sum, { gain }) => sum + gain, 0)
  return new Set(cases.filter(({ gain }) => gain > TIPPING * total).map(({ rule }) => rule))
}

/** Soar's backtrace: from all the advice behind a decision to the facts that its proofs matched. */
export function groundsOf(decision: Decision): Ground[] {
  const { who, others, cue, facts, situation } = decision.view
  const solver = situation.solverAt(cue.index, [who, ...others.map((other) => other.who)], facts)
  const tipping = tippingRules(decision)
  // What they want is the moment's own sense, whether or not a rule has yet made use of it.
  const wants = facts.filter(([subject, relation]) => subject === who && relation === 'wants_to')
  const found = new Map<string, Ground>()
  for (const attribute of ['seeks', 'moves_when', 'tends', 'uses_gait'])
    for (const { proof, clause } of reasoning(() =>
      solver.answer(claimOf(who, attribute, { variable: 'advice' })),
    ))
      for (const fact of claimsUnder(proof)) {
        const [subject, relation, value] = fact
        if (subject.toLowerCase() !== who.toLowerCase() || IDLE.has(String(value))) continue
        const isKindOfMoment = relation === 'is' && !INCIDENTAL.has(String(value))
        if (relation === 'talks_with' || relation === 'wants_it_of') continue
        const isDecisive =
          isKindOfMoment || tipping.has(clause.rule ?? '') || !!found.get(fact.join())?.isDecisive
        found.set(fact.join(), { fact, isDecisive })
      }
  for (const fact of wants) found.set(fact.join(), { fact, isDecisive: true })
  return [...found.values()]
}
