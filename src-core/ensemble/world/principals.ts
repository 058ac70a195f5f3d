import { TAU, turn } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { ahead, bearing, distance, type Point } from '../../geometry/point'
import { gapToSegment, sideOf } from '../../geometry/segment'
import { banksOf, sampleSeats } from '../../stagecraft/house'
import { figuresAt, poseAt } from '../../take/sample'
import { type SceneTake, speakersOf } from '../../take/take'
import type { Individual } from './individual'
import { TICK, type World } from './world'

/** A place that a principal is in for a while. */
interface Tread {
  at: Point
  radius: number
  /** The height above which one passes over them. */
  top: number
  from: number
  until: number
}

/** The floor between a speaker and one bank of seats. */
interface Wedge {
  apex: Point
  right: Point
  left: Point
}

/** Metres: between treads, of the room left round a principal, and of a square of the grid that they are filed in. */
const STRIDE = 0.12
const ELBOW_ROOM = 0.55
const SQUARE = 2
/** Metres above a principal's eyes at which something may pass over. */
const OVERHEAD = 0.5
/** Metres round a speaker that are theirs, so that nobody passes between two who are talking. */
const SPEAKERS_ROOM = 1.6
/** Seconds before and after a speech for which its sight lines are kept clear. */
const CLEAR = { before: 6, after: 1 }
/** Metres above the floor. Anything lower masks nobody, and nor does what flies higher. */
const MASKING = { from: 1, to: 2.2 }

function treadsIn({ appearances, cast }: SceneTake, bodiless: string[]): Tread[] {
  return appearances
    .filter(({ who }) => !bodiless.includes(who))
    .flatMap(({ who, keys }) => {
      const radius = cast.find(({ name }) => name === who)!.radius + STRIDE
      const treads: Tread[] = []
      for (let time = keys[0]![0]; time < keys.at(-1)![0] + 0.02; time += 0.02) {
        const [{ at, eye }, last] = [poseAt(keys, time), treads.at(-1)]
        if (last && distance(at, last.at) < 0.8 * STRIDE)
          [last.until, last.top] = [time + 0.02, Math.max(last.top, eye + OVERHEAD)]
        else treads.push({ at, radius, top: eye + OVERHEAD, from: time - 0.02, until: time + 0.02 })
      }
      return treads
    })
}

const squareOf = (x: number, y: number) => Math.floor(x / SQUARE) * 4096 + Math.floor(y / SQUARE)

/** The room that the blocked characters need. Their tracks are known, so it is left for them ahead of time. */
export class Principals {
  private readonly squares = new Map<number, Tread[]>()
  private wedges: Wedge[] = []

  /** `notice` is the seconds ahead that their way is kept clear. */
  constructor(
    private readonly world: World,
    private readonly take: SceneTake,
    private readonly notice: number,
    bodiless: string[],
  ) {
    for (const tread of treadsIn(take, bodiless)) {
      const [[x, y], reach] = [
        tread.at,
        tread.radius + ELBOW_ROOM + world.widest + world.longestStep,
      ]
      for (let across = x - reach; across < x + reach + SQUARE; across += SQUARE)
        for (let up = y - reach; up < y + reach + SQUARE; up += SQUARE) {
          const square = squareOf(across, up)
          if (!this.squares.get(square)?.push(tread)) this.squares.set(square, [tread])
        }
    }
  }

  get areAbsent(): boolean {
    return this.squares.size === 0
  }

  /** Finds the sight lines that matter now. */
  look() {
    const { take, world } = this
    const lines = take.lines.filter(
      ({ start, end, offstage }) =>
        !offstage && start < world.time + CLEAR.before && end > world.time - CLEAR.after,
    )
    const spots = lines.flatMap((line) => {
      const [first, last] = [
        Math.max(line.start, world.time),
        Math.min(line.end, world.time + CLEAR.before),
      ]
      const names = line.focus ? [line.focus] : speakersOf(line)
      return [first, (first + last) / 2, last].flatMap((time) =>
        figuresAt(take, time).filter(({ who }) => names.includes(who)),
      )
    })
    const distinct = spots.filter(
      ({ at }, index) => spots.findIndex((other) => distance(other.at, at) < 0.3) === index,
    )
    this.wedges = distinct.flatMap(({ at }) =>
      banksOf(take.set).map((bank) => {
        const seats = sampleSeats(take.set).filter((seat) => seat.bank === bank)
        const middle = bearing(at, seats[7]!.at)
        const [right, left] = [1, -1].map(
          (side) => least(seats, (seat) => side * turn(middle, bearing(at, seat.at)))!.at,
        )
        return { apex: at, right: right!, left: left! }
      }),
    )
  }

  /** Whether a step, or a place, is in the way of someone who is coming. What cannot move is kept clear for good. */
  claims(self: Individual, from: Point, to: Point, z = self.z): boolean {
    return this.depth(self, from, to, self.topSpeed > 0 ? this.notice : Infinity, z) > -ELBOW_ROOM
  }

  /** Metres by which a step cuts into a principal within so many seconds. It is negative if there is room. */
  depth(self: Individual, from: Point, to: Point, seconds = TICK, z = self.z): number {
    const { time } = this.world
    let deepest = -Infinity
    for (const tread of this.squares.get(squareOf(to[0], to[1])) ?? [])
      if (tread.until >= time && tread.from <= time + seconds && !(self.isAloft && z > tread.top))
        deepest = Math.max(deepest, tread.radius + self.radius - gapToSegment(tread.at, from, to))
    return deepest
  }

  masks(self: Individual, at: Point, z = self.z): boolean {
    if (this.wedges.length === 0) return false
    const low = z - this.world.ground.levelAt(at)
    if (low + self.traits.height < MASKING.from || low > MASKING.to) return false
    const margin = self.radius + 0.15
    for (const { apex, right, left } of this.wedges) {
      if (distance(at, apex) < SPEAKERS_ROOM) return true
      const isInside = sideOf(apex, right, at) > 0 && sideOf(apex, left, at) < 0
      if (
        isInside ||
        gapToSegment(at, apex, right) < margin ||
        gapToSegment(at, apex, left) < margin
      )
        return true
    }
    return false
  }

  /** The direction of the nearest place that is in nobody's way. */
  wayOut(self: Individual): number | undefined {
    const { ground } = this.world
    for (const metres of [0.4, 0.8, 1.4, 2.2, 3.5, 6])
      for (let step = 0; step < 12; step++) {
        const way = self.facing + ((step % 2 ? -1 : 1) * Math.ceil(step / 2) * TAU) / 12
        const at = ahead(self.at, way, metres)
        if (
          !this.claims(self, at, at) &&
          !this.masks(self, at) &&
          ground.walls.isClear(self.at, at, self.radius)
        )
          return way
      }
    return undefined
  }
}
