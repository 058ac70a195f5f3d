import { ACTIONS } from '../actions/catalogue'
import { furnitureCalled } from '../show/furniture'
import type { Deed } from './directions/deeds'
import type { Intent } from './intent'

type Common = Pick<Intent, 'who' | 'word' | 'step' | 'gait' | 'direction'>

/** What a deed asks of its doer, and of whoever they take somewhere. `towards` is whom they are taken to. */
export function intentsOfDeed(
  deed: Deed,
  common: Common,
  whom?: string,
  towards?: string,
): Intent[] {
  const [{ kind, prop, aim, goesOff }, { who }] = [deed, common]
  const { roles, effects } = ACTIONS[kind]
  const own: Intent = { ...common, kind, prop, aim: roles?.whom ? { person: whom } : aim }
  const toSeat = effects?.join?.toSeat
  if (!toSeat || !whom) return [own]
  const theirs = { ...common, who: whom, follows: who }
  if (goesOff) return [own, { ...common, kind: 'exit', aim }, { ...theirs, kind: 'exit', aim }]
  if (toSeat !== 'cross' && aim.piece && furnitureCalled(aim.piece)?.use !== 'solid')
    return [
      own,
      { ...theirs, kind: toSeat, aim },
      { ...common, kind: 'cross', aim: {}, beside: whom },
    ]
  if (!towards && !Object.values(aim).some(Boolean)) return [own]
  return [
    own,
    { ...common, kind: 'cross', aim: { ...aim, person: towards } },
    { ...theirs, kind: 'cross', aim: {}, beside: who },
  ]
}
