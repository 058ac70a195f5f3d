import { companyIntents } from '../breakdown/typed/typed-groups'
import type { Doer } from '../breakdown/typed/typed-reader'
import { groundOf } from '../route/ground'
import { BadInput } from '../show/bad-input'
import { numberIn, USUAL_NUMBER_LINE } from '../show/number-line'
import type { Staging } from '../show/show'
import type { Errand } from './composition/errands'

/** A name that no mark has. */
const MARK = 'zqmark'

/** What a typed move asks for, where it may give a place by the floor's numbers. That is read as a spike mark is. */
export function numberedIntents(typed: string, staging: Staging, doer: Doer): Errand[] {
  const { set, cast } = staging
  const number = numberIn(typed, set.numberLine ?? USUAL_NUMBER_LINE)
  if (!number) return companyIntents(typed, staging, doer)
  const marked = {
    ...staging,
    set: { ...set, marks: [...set.marks, { name: MARK, at: number.at }] },
  }
  const intents = companyIntents(typed.replace(number.words, MARK), marked, doer)
  const sent = intents.filter(({ aim }) => JSON.stringify(aim).includes(MARK))
  const [first] = sent
  const isPlain =
    first &&
    (first.kind === 'cross' || first.kind === 'kneel') &&
    Object.values(first.aim).filter(Boolean).length === 1
  if (sent.length > 1 || !isPlain)
    throw new BadInput(
      `One person can cross to ${number.words}, or kneel there. For several, make a formation.`,
    )
  if (!groundOf(set).isFree(number.at, cast.find(({ name }) => name === first.who)!.radius))
    throw new BadInput(`Nobody can stand at ${number.words}.`)
  return intents.map((intent) => ({
    ...intent,
    direction: typed.trim(),
    ...(intent === first && { aim: {}, at: number.at }),
  }))
}
