import { eased } from '../geometry/curves'
import { centreOf, mix } from '../geometry/point'
import { reachOf } from '../geometry/polygon'
import { inProse } from '../show/character'
import { effectsIn, isOnFirstWord } from '../show/effects'
import { cueName, type Remark, type SceneryMove } from '../show/remark'
import type { Piece, Shift, ShiftKey } from '../show/set'
import type { Scene } from '../show/show'
import type { Note } from '../take/take'
import { Band } from './band'
import { Caller } from './call-moves'
import { Shifting } from './shifting'
import { Traffic } from './traffic'

/** Seconds between keys, and the least that a move can take. Metres a second, for the fastest corner of a floor. */
const [KEYED, QUICKEST, FASTEST] = [0.2, 0.2, 4]

function courseFor(piece: Piece, from: Shift, goal: Shift, wanted: number): ShiftKey[] {
  const angle = Math.abs(goal[3] - from[3])
  const metres =
    Math.hypot(...[0, 1, 2].map((axis) => goal[axis]! - from[axis]!)) +
    angle * reachOf(piece.outline, centreOf(piece.outline))
  const seconds = Math.max(QUICKEST, wanted, piece.use === 'floor' ? metres / FASTEST : 0)
  const steps = Math.min(600, Math.ceil(Math.max(4, seconds / KEYED, metres / 0.15)))
  return Array.from({ length: steps + 1 }, (_, step) => [
    (seconds * step) / steps,
    ...(from.map((value, axis) => mix(value, goal[axis]!, eased(step / steps))) as Shift),
  ])
}

/** Runs the cues that change the light or move the scenery. */
export class CueCaller {
  readonly notes: Note[] = []
  private readonly cues: Map<string, Remark[]>

  constructor(
    private readonly traffic: Traffic,
    private readonly caller: Caller,
    private readonly scene: Scene,
    band: Band,
  ) {
    this.cues = effectsIn({ ...scene, remarks: scene.remarks.filter((cue) => !band.calls(cue)) })
  }

  on(line: string): Remark[] {
    return this.cues.get(line) ?? []
  }

  call(cues: Remark[], time: number) {
    if (cues.length > 0) this.caller.improvisers?.runTo(time)
    for (const cue of cues) {
      if (cue.light) this.traffic.stage.fade(cue.light, time, isOnFirstWord(cue, this.scene))
      if (cue.scenery) this.move(cue, cue.scenery, time)
    }
  }

  private move(cue: Remark, wanted: SceneryMove, time: number) {
    const { traffic, caller } = this
    const { arrangement } = traffic.stage
    const [index, by, name] = [arrangement.indexOf(wanted.piece), wanted.piece, cueName(cue)]
    const note = (who: string, text: string, end = time + 1) =>
      void this.notes.push({
        kind: 'scenery',
        who,
        by,
        start: time,
        end: Math.max(end, time + 1),
        text,
      })
    if (index < 0) return note('', `${name} moves the ${by}, which is not on this set.`)
    const [from, goal] = [arrangement.shifts[index]!, arrangement.goalFor(index, wanted)]
    if (from.every((value, axis) => Math.abs(value - goal[axis]!) < 1e-3)) return
    const shifting = new Shifting(
      traffic,
      index,
      courseFor(arrangement.drawn.pieces[index]!, from, goal, wanted.seconds),
    )
    const start = shifting.from(time)
    for (const { body, ...step } of shifting.asides) {
      caller.record({
        ...step,
        who: body.who,
        gait: 'walk',
        notation: `Clear ${by}`,
        why: `Gets out of the way of the ${by}, which moves on ${name}.`,
      })
      note(
        body.who,
        `${inProse(body.who)} is in the way of the ${by} on ${name}, and has to step clear.`,
        start,
      )
    }
    for (const who of shifting.waitedFor)
      if (shifting.asides.every(({ body }) => body.who !== who))
        note(
          who,
          `${inProse(who)} is still moving in the way of the ${by}, so ${name} is held for ${Math.ceil(start - time)} s.`,
          start,
        )
  }
}
