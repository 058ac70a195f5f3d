import { enters, isTraffic, leaves } from '../actions/catalogue'
import type { Intent } from '../script/intent'
import type { Aim, Move } from '../show/move'

/** What one move has to do. It may answer to several intents: "enters L. and sits". */
export interface Errand extends Intent {
  /** Which door, for an entrance or an exit. `aim` is then about the mark. */
  doorAim?: Aim
  /** The director asks for it, so someone who is off comes on to do it. */
  isDirected?: boolean
}

export const isAimed = (aim: Aim | undefined): aim is Aim =>
  Object.values(aim ?? {}).some((value) => value !== undefined)

function errandOf(intent: Intent): Errand {
  if (!isTraffic(intent)) return intent
  const { door, area, ...rest } = intent.aim
  return { ...intent, doorAim: { door, area }, aim: enters(intent) ? rest : {} }
}

/** Two intents as the one move that an actor would make of them, if there is one. */
function merged(first: Errand, then: Errand): Errand | undefined {
  const gait = then.gait ?? first.gait
  if (enters(first) && (then.kind === 'cross' || then.kind === 'sit') && !first.seated)
    return isAimed(first.aim) && then.kind === 'cross'
      ? undefined
      : { ...first, gait, aim: then.aim, seated: then.kind === 'sit', meets: then.meets }
  if (first.step !== then.step) return undefined
  if (first.kind === 'rise' && then.kind !== 'turn' && then.kind !== 'sit') return then
  if (first.kind !== 'cross') return undefined
  if (leaves(then) && !first.aim.piece && !first.aim.person && !first.aim.mark) {
    const doorAim = isAimed(then.doorAim) ? then.doorAim : first.aim
    return { ...then, gait, doorAim }
  }
  if ((then.kind === 'sit' || then.kind === 'kneel') && !first.aim.mark)
    return { ...then, gait, aim: isAimed(then.aim) ? then.aim : first.aim }
  return undefined
}

/** A line's intents as errands, less those for which a move has been given already. */
export function errandsOf(intents: Intent[], given: Move[]): Errand[] {
  const errands: Errand[] = []
  for (const errand of intents.map(errandOf)) {
    const at = errands.findLastIndex(({ who, word }) => who === errand.who && word === errand.word)
    const one = at >= 0 ? merged(errands[at]!, errand) : undefined
    if (one) errands[at] = one
    else errands.push(errand)
  }
  const replaces = (move: Move, errand: Errand) =>
    move.who === errand.who &&
    move.kind !== 'place' &&
    (isTraffic(errand) ? move.kind === errand.kind : move.kind !== 'turn' || errand.kind === 'turn')
  return errands.filter((errand) => !given.some((move) => replaces(move, errand)))
}
