import type { Action } from './action'
import { ALONE } from './alone'
import { FIGHTING } from './fighting'
import { GREETING } from './greeting'
import { HOLDING } from './holding'
import { MOVING } from './moving'
import { WITH_A_PROP } from './with-a-prop'
import { WITH_THE_SET } from './with-the-set'

/** As the figure's menu has them. */
export const GROUPS = {
  Move: MOVING,
  Greet: GREETING,
  'Hold or lead': HOLDING,
  'Fight or dance': FIGHTING,
  Alone: ALONE,
  'With the set': WITH_THE_SET,
  'With a prop': WITH_A_PROP,
}

const RECORDS = {
  ...{ ...MOVING, ...GREETING, ...HOLDING, ...FIGHTING },
  ...{ ...ALONE, ...WITH_THE_SET, ...WITH_A_PROP },
}

export type MoveKind = keyof typeof RECORDS

export const ACTIONS: Record<MoveKind, Action> = RECORDS
export const KINDS = Object.keys(ACTIONS) as MoveKind[]

/** A move, or anything else that is of a kind. */
type OfKind = { kind: MoveKind }

export const actionOf = ({ kind }: OfKind) => ACTIONS[kind]
export const opens = (move: OfKind) => actionOf(move).effects?.presence === 'opens'
export const enters = (move: OfKind) => actionOf(move).effects?.presence === 'enters'
export const leaves = (move: OfKind) => actionOf(move).effects?.presence === 'leaves'
export const isTraffic = (move: OfKind) => enters(move) || leaves(move)
export const postureAfter = (move: OfKind) => actionOf(move).effects?.posture
export const handlesProp = (move: OfKind) => actionOf(move).effects?.prop !== undefined

/** What a move becomes when its mark is taken off its seat. */
export const offTheSeat = (move: OfKind & { seat?: string }): MoveKind =>
  (move.kind === 'sit' && move.seat) || actionOf(move).placement?.on ? 'cross' : move.kind
