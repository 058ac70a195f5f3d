import { type Action, ACTIONS } from '#core/ensemble/rules/actions'

/** One line of Ye's rule editor: a subject, a verb, and perhaps an object. Each is as SCL writes it. */
export interface Sentence {
  subject: string
  verb: string
  object: string
  /** "not" for a condition, and "retract" for a fact. */
  isDenied?: boolean
  priority?: number
}

export const PARTIES = ['?one', '?other', '?third']

export const takesObject = (verb: string) =>
  !Object.hasOwn(ACTIONS, verb) || ACTIONS[verb as Action][1] !== 'none'

export function crowdRuleText(
  name: string,
  conditions: Sentence[],
  conclusions: Sentence[],
): string {
  const said =
    (denial: string) =>
    ({ subject, verb, object, isDenied, priority }: Sentence) =>
      [
        isDenied && denial,
        subject,
        verb,
        takesObject(verb) && object,
        priority && `priority ${priority}`,
      ]
        .filter(Boolean)
        .join(' ')
  const body = conditions.length > 0 ? `\n  if ${conditions.map(said('not')).join(' and ')}` : ''
  return `rule ${JSON.stringify(name)} each tick${body}\n  then ${conclusions.map(said('retract')).join(' and ')}.`
}
