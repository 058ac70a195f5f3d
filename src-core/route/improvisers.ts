import type { Prop } from '../show/set'
import type { Note, SceneTake, SpokenLine } from '../take/take'
import type { Caller } from './call-moves'
import type { Traffic } from './traffic'

/** A scene that is still being routed. */
export interface Rehearsal {
  traffic: Traffic
  caller: Caller
  lines: SpokenLine[]
  props(time: number): Prop[]
  takeSoFar(time: number): SceneTake
}

/** Those who decide as they go. They are brought up to the time before any other move is laid down. */
export interface Improvisers {
  notes: Note[]
  /** The line with this index is about to be played. */
  reach(index: number, time: number): void
  runTo(time: number): void
  /** Whether someone has business or a sketch plan, which the planner's moves give way to. */
  isBusy(who: string): boolean
  finish(time: number): void
}
