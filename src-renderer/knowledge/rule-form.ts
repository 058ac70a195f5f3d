import { quotedName } from '#core/knowledge/rewriting'
import { type Curve, tendencyText } from '#core/knowledge/tendencies'

/** What the menus of the rule builder hold. */
export interface RuleForm {
  name: string
  weight: number
  /** A character, or nobody in particular. */
  who: string
  /** Each a state such as "speaking", or a feeling such as "fears". */
  conditions: { word: string; isFeeling: boolean; isDenied: boolean }[]
  outcome: 'near' | 'far' | 'tends' | 'uses_gait' | 'seeks' | 'moves_when'
  /** A character or a piece, or whoever the feeling is for. */
  target: string
  metres: number
  curve: Curve
  /** A gait, a want or a motive, as it is written. */
  value: string
}

export const hasTarget = ({ outcome }: RuleForm) =>
  outcome === 'near' || outcome === 'far' || outcome === 'tends'

export const namesOther = ({ conditions }: RuleForm) =>
  conditions.some(({ isFeeling, isDenied }) => isFeeling && !isDenied)

export function ruleText(form: RuleForm): string {
  const { name, weight, conditions, outcome, metres, curve, value } = form
  const who = form.who ? quotedName(form.who) : '?who'
  const target = form.target ? quotedName(form.target) : '?other'
  const tests = conditions
    .toSorted((a, b) => Number(a.isDenied) - Number(b.isDenied))
    .map(({ word, isFeeling, isDenied }) =>
      isFeeling
        ? `${isDenied ? 'not ' : ''}${who} ${word} ?other`
        : `${who} is ${isDenied ? 'not ' : ''}${word}`,
    )
  const conclusion = {
    near: `${who} seeks nearness(${target}, within: ${metres} m)`,
    far: `${who} seeks distance(${target}, beyond: ${metres} m)`,
    tends: `compromise ${who} tends ${tendencyText(target, curve)}`,
    uses_gait: `compromise ${who} uses_gait ${value}`,
    seeks: `${who} seeks ${value}`,
    moves_when: `${who} moves_when ${value}`,
  }[outcome]
  return `rule ${JSON.stringify(name)} weight ${weight}\n  if ${[`${who} is onstage`, ...tests].join(' and ')}\n  then ${conclusion}.`
}
