import { FULL_FRONT } from '#core/geometry/angle'
import { bearing, distance, type Point } from '#core/geometry/point'
import { lengthOf, pointAlong } from '#core/geometry/polyline'
import type { Coach } from '#core/rehearsal/coach'
import type { SceneTake } from '#core/take/take'
import { usePlayback } from '../state/playback'
import { useRehearsalStage } from '../state/rehearsal-stage'

/** Metres a second, and metres. */
const PACE = 1.2
const EYE = 1.6

/** Puts on the plan whatever in a rehearsal is not as the take has it. */
export class Portrayal {
  private readonly stage = useRehearsalStage()

  constructor(
    private readonly coach: Coach,
    private readonly take: SceneTake,
    private readonly who: string,
  ) {}

  place(at: Point | undefined, facing = FULL_FRONT) {
    this.stage.figure = at && {
      who: this.who,
      at,
      facing,
      z: 0,
      eye: EYE,
      radius: this.coach.floor.radius,
      moving: false,
      seated: false,
    }
  }

  /** Someone who is off waits at the door, where they can be taken hold of. */
  settle(isWaiting: boolean) {
    const { floor, way } = this.coach
    this.place(floor.astray ?? (isWaiting && !floor.world.at ? way[0] : undefined))
    this.stage.props = this.take.props.map((track) => {
      const moved = floor.moved.get(track.name)
      return moved ? { name: track.name, spells: [{ ...moved, start: 0 }] } : track
    })
    ;[this.stage.paths, this.stage.isHeld] = [[], false]
  }

  trace(path: Point[]) {
    const blank = {
      id: 'way',
      number: 0,
      kind: 'cross',
      source: 'planner',
      line: '',
      word: 0,
      notation: '',
      gait: '',
      why: '',
    } as const
    this.stage.paths = [{ ...blank, who: this.who, start: 0, end: Infinity, path }]
  }

  /** A walk that the take does not have. */
  async walk(path: Point[], isWanted: () => boolean) {
    const length = lengthOf(path)
    let [gone, before] = [0, performance.now()]
    while (gone < length && isWanted()) {
      const [from, to] = [pointAlong(path, gone), pointAlong(path, Math.min(length, gone + 0.2))]
      this.place(from, distance(from, to) > 0 ? bearing(from, to) : undefined)
      const now = await new Promise(requestAnimationFrame)
      gone += (Math.max(0, now - before) / 1000) * PACE * usePlayback().rate
      before = now
    }
  }
}
