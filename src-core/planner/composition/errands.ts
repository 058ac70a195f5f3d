import { actionOf, enters, isTraffic, leaves } from '../../actions/catalogue'
import type { Intent } from '../../breakdown/story/intent'
import type { Point } from '../../geometry/point'
import { type Aim, isRelative, type Move } from '../../show/move'
import type { Count } from '../../show/music'

/** What one move has to do. It may answer to several intents: "enters L. and sits". */
export interface Errand extends Intent {
  /** Which door, for an entrance or an exit. `aim` is then about the mark. */
  doorAim?: Aim
  /** The director asks for it, so someone who is off comes on to do it. */
  isDirected?: boolean
  /** Another errand needs it or causes it, so it is left out where it is needless. */
  isImplied?: boolean
  /** For `cross`: the radius of clear floor that is wanted there. */
  floor?: number
  isInCrowd?: boolean
  count?: Count
  /** The very mark, where a crowd or a typed number has settled it. */
  at?: Point
}

export const isAimed = (aim: Aim | undefined): aim is Aim =>
  Object.values(aim ?? {}).some((value) => value !== undefined)

function errandOf(intent: Errand): Errand {
  if (!isTraffic(intent)) return intent
  const { door, area, ...rest } = intent.aim
  return { ...intent, doorAim: { door, area }, aim: enters(intent) ? rest : {} }
}

/** Two intents as the one move that an actor would make of them, if there is one. */
function merged(first: Errand, then: Errand): Errand | undefined {
  const gait = then.gait ?? first.gait
  if (first.at ?? then.at) return enters(first) ? { ...first, gait, at: then.at } : undefined
  if (enters(first) && (then.kind === 'cross' || then.kind === 'sit') && !first.seated)
    return isAimed(first.aim) && then.kind === 'cross'
      ? undefined
      : { ...first, gait, aim: then.aim, seated: then.kind === 'sit', meets: then.meets }
  // Of two places that a director names, neither is left out.
  const isElsewhere = (key: 'piece' | 'person' | 'area') =>
    first.aim[key] && first.aim[key] !== then.aim[key]
  const namesTwo =
    isAimed(then.aim) || isAimed(then.doorAim) || leaves(then)
      ? (['piece', 'person', 'area'] as const).some(isElsewhere) ||
        !!first.aim.side ||
        !!first.aim.past
      : false
  if (first.step !== then.step || (first.isDirected && namesTwo)) return undefined
  const { roles, placement, seconds, isOnTheSpot, keepsSeat } = actionOf(then)
  const getsUp = !seconds && !isOnTheSpot && !keepsSeat && then.kind !== 'sit'
  if (first.kind === 'rise' && getsUp) return then
  if (first.kind !== 'cross' || first.beside) return undefined
  // "Goes to the window and looks out" is one walk.
  const role = (['person', 'door', 'piece'] as const).find(
    (each) => roles?.[each === 'person' ? 'whom' : each],
  )
  if (
    placement &&
    role &&
    first.aim[role] &&
    (then.aim[role] ?? first.aim[role]) === first.aim[role]
  )
    return { ...then, gait, aim: { ...first.aim, ...then.aim, [role]: first.aim[role] } }
  if (leaves(then) && !first.aim.piece && !first.aim.person && !first.aim.mark) {
    const doorAim = isAimed(then.doorAim) ? then.doorAim : first.aim
    return { ...then, gait, doorAim }
  }
  if ((then.kind === 'sit' || then.kind === 'kneel') && !first.aim.mark && !isRelative(first.aim))
    return { ...then, gait, aim: isAimed(then.aim) ? then.aim : first.aim }
  return undefined
}

/** With whatever must be done first, and whatever it makes the other do. Each inner list waits for the one before. */
function inFull(errand: Errand): Errand[][] {
  const { needs, effects, placement, roles, isOnTheSpot } = actionOf(errand)
  const {
    word,
    step,
    direction,
    aim: { person },
  } = errand
  const blank = { word, step, direction, aim: {}, isImplied: true }
  if (needs?.fetches && errand.prop)
    return [[{ ...blank, who: errand.who, kind: 'take', prop: errand.prop }, errand]]
  if (!roles?.whom || isOnTheSpot || !person) return [[errand]]
  const theirs = { ...blank, who: person }
  const first: Errand[] = placement?.floor
    ? [{ ...theirs, kind: 'cross', floor: placement.floor, beside: errand.who }]
    : needs?.other === 'up'
      ? [{ ...theirs, kind: 'rise' }]
      : []
  return [
    first,
    [errand],
    effects?.response ? [{ ...theirs, kind: effects.response, follows: errand.who }] : [],
  ]
}

/** Whatever two do to each other has a step to itself, so that neither is elsewhere. */
function inSteps(errands: Errand[]): Errand[] {
  const stepped: Errand[] = []
  let [added, waits] = [0, false]
  for (const errand of errands)
    inFull(errand).forEach((some, index) => {
      waits ||= index > 0
      for (const each of some) {
        const last = stepped.at(-1)
        if (last?.word !== each.word) added = 0
        else if (waits && each.step + added <= last.step) added++
        waits = false
        stepped.push({ ...each, step: each.step + added })
      }
    })
  return stepped
}

/** A line's intents as errands, less those for which a move has been given already. */
export function errandsOf(intents: Errand[], given: Move[]): Errand[] {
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
  return inSteps(errands).filter((errand) => !given.some((move) => replaces(move, errand)))
}
