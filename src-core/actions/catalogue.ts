import type { Action } from './action'
import { MOVING } from './moving'
import { WITH_A_PERSON } from './with-a-person'
import { WITH_A_PROP } from './with-a-prop'

const RECORDS = { ...MOVING, ...WITH_A_PERSON, ...WITH_A_PROP }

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
