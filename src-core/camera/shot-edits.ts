import { clamp, rounded } from '../geometry/point'
import type { Edit } from '../show/edits/apply'
import { freshId } from '../show/edits/lists'
import type { Scene } from '../show/show'
import { LENSES, type OwnShot, type Rig } from '../show/shot'
import type { SceneTake, Shot } from '../take/take'
import { type Place, type View, viewAt } from './lens'
import { endsFor, momentAt, timeOfMoment } from './moments'

/** Seconds within which the playhead is on a key. */
const ON_A_KEY = 0.15
/** The least that a drag or a split leaves of a shot. */
const SHORTEST = 0.25

/** Turns what a director does to the shots on show into edits. A shot that is touched becomes their own. */
export class ShotEditor {
  constructor(
    private readonly scene: Scene,
    private readonly take: SceneTake,
    private readonly rig: Rig,
  ) {}

  /** `others` are shots that the same edit is adding. */
  own(shot: Shot, ...others: OwnShot[]): OwnShot {
    const { kind, subjects, size } = shot
    const stored = this.scene.shots.find(({ id }) => id === shot.id)
    const id = freshId('c', [...this.scene.shots, ...others])
    return stored ?? { id, kind, subjects, size, keys: [], ...endsFor(this.take, shot) }
  }

  put(...shots: OwnShot[]): Edit[] {
    return shots.map((shot) => ({ kind: 'putShot', scene: this.scene.id, shot }))
  }

  change(shot: Shot, changes: Partial<OwnShot>): Edit[] {
    return this.put({ ...this.own(shot), ...changes })
  }

  /** Drags the cut between two shots, within them. */
  moveCut(before: Shot, after: Shot, time: number): Edit[] {
    const moment = momentAt(this.take, clamp(time, before.start + SHORTEST, after.end - SHORTEST))
    const first = { ...this.own(before), end: moment }
    return this.put(first, { ...this.own(after, first), start: moment })
  }

  /** Nothing if either part would be too short. */
  split(shot: Shot, time: number): Edit[] {
    if (time < shot.start + SHORTEST || time > shot.end - SHORTEST) return []
    const [whole, moment] = [this.own(shot), momentAt(this.take, time)]
    const id = freshId('c', [...this.scene.shots, whole])
    return this.put({ ...whole, end: moment }, { ...whole, id, title: undefined, start: moment })
  }

  /** Lets a shot run on over the next. */
  extend(shot: Shot, next: Shot): Edit[] {
    const ids = next.id ? [next.id] : []
    const { end } = endsFor(this.take, next)
    return [{ kind: 'removeShots', scene: this.scene.id, ids }, ...this.change(shot, { end })]
  }

  /** A still camera is simply put there. One that moves is keyed there at that time. */
  setView(shot: Shot, time: number, view: View): Edit[] {
    const own = this.own(shot)
    const isMoving = own.kind === 'fixed' && own.keys.length > 1
    const keys = isMoving ? this.keysWith(own, time, view) : [this.keyAt(shot.start, view)]
    return this.put({ ...own, kind: 'fixed', size: undefined, lens: undefined, keys })
  }

  /** Starts a move, or adds to one, with the camera as it is. */
  addKey(shot: Shot, time: number): Edit[] {
    const own = this.own(shot)
    const isKeyed = own.kind === 'fixed' && own.keys.length > 0
    const keys = isKeyed ? own.keys : [this.keyAt(shot.start, viewAt(shot, shot.start, this.rig))]
    const at = keys.length === 1 && this.isOn(keys[0]!, time) ? shot.end : time
    const view = viewAt(shot, at, this.rig)
    return this.put({ ...own, kind: 'fixed', keys: this.keysWith({ ...own, keys }, at, view) })
  }

  private isOn(key: OwnShot['keys'][number], time: number) {
    return Math.abs(timeOfMoment(this.take, key) - time) < ON_A_KEY
  }

  private keysWith({ keys }: OwnShot, time: number, view: View) {
    const old = keys.find((key) => this.isOn(key, time))
    return [
      ...keys.filter((key) => key !== old),
      this.keyAt(old ? timeOfMoment(this.take, old) : time, view),
    ].sort((a, b) => timeOfMoment(this.take, a) - timeOfMoment(this.take, b))
  }

  private keyAt(time: number, { from, at, lens }: View) {
    return {
      ...momentAt(this.take, time),
      from: from.map(rounded) as Place,
      at: at.map(rounded) as Place,
      lens: clamp(Math.round(lens * 10) / 10, LENSES.shortest, LENSES.longest),
    }
  }
}
