import { bearing, centreOf, type Point } from '../geometry/point'
import { circleOf, clearance, contains } from '../geometry/polygon'
import { gapToPath } from '../geometry/polyline'
import type { Move } from '../show/move'
import type { Piece, ShiftKey, StageSet } from '../show/set'
import { Arrangement, shifted } from '../show/shift'
import type { Body } from './body'
import { placeAt } from './seating'
import { meets } from './stage-record'
import { Traffic } from './traffic'
import { type StepAside, stepAside } from './wayfinding'

/** Seconds by which those in the way start to clear before a piece is due, since they know that it is coming. */
const NOTICE = 3

/** Whether someone has been taken down a trap, or off on a truck. */
export const isBorneAway = ({ at, last }: Body, { floor }: StageSet) =>
  !!at && (last!.z < 0 || clearance(at, floor) > 0.6)

/** One move of a piece, with all that is on it. It waits for its way to be clear, as a stage manager would. */
export class Shifting {
  readonly asides: StepAside[] = []
  /** Those who had to be waited for. */
  readonly waitedFor: string[] = []
  private readonly before: Arrangement
  private readonly piece: Piece
  private readonly riders: Body[]
  private readonly swept: Piece[]

  /** The course's times count from its start. */
  constructor(
    private readonly traffic: Traffic,
    private readonly index: number,
    private readonly course: ShiftKey[],
    private readonly mover?: Body,
  ) {
    const before = (this.before = traffic.stage.arrangement)
    const load = before.loadOf(index)
    const { use, outline } = (this.piece = before.set.pieces[index]!)
    const isAboard = ({ at, seat }: Body) =>
      !!at &&
      (use === 'floor'
        ? contains(outline, at)
        : load.some((each) => before.set.pieces[each]!.name === seat?.piece.name))
    this.riders = traffic.bodies.filter((body) => body !== mover && isAboard(body))
    this.swept = course.flatMap(([, ...shift]) =>
      load.map((each) => shifted(before.drawn.pieces[each]!, before.following(each, index, shift))),
    )
  }

  /** Lays it down, and gives when it starts. */
  from(earliest: number): number {
    const { traffic, riders, mover, index, course } = this
    const path = mover
      ? course.map(([, ...shift]) => this.before.carrying(index, shift)(mover.at!))
      : []
    const keepClear: [Body, Point[]][] = mover ? [[mover, path]] : []
    const isInTheWay = (at: Point, radius: number) =>
      this.swept.some((piece) => meets(piece, at, radius)) ||
      (!!mover && gapToPath(at, path) < radius + mover.radius)
    const others = traffic.bodies.filter((body) => body !== mover && !riders.includes(body))
    for (const body of others)
      if (body.at && body.isOnFeet && isInTheWay(body.at, body.radius - 0.005)) {
        const isClear = (place: Point) =>
          circleOf(place, 0.1, 4).every((at) => !isInTheWay(at, body.radius))
        stepAside(
          traffic,
          body as Body & { at: Point },
          keepClear,
          Math.max(0, earliest - NOTICE),
          this.asides,
          isClear,
        )
      }
    const ready = Math.max(
      earliest,
      traffic.stage.stillAt(this.before.loadOf(index)),
      mover?.freeAt ?? 0,
    )
    let start = ready
    for (const body of [...others, ...riders]) {
      const isThere = (time: number) => {
        const at = body.positionAt(time)
        return !!at && (riders.includes(body) || isInTheWay(at, body.radius + 0.03))
      }
      let until = body.freeAt
      while (until > ready && !isThere(until)) until -= 0.05
      if (until > ready + 0.5) this.waitedFor.push(body.who)
      if (until > ready) start = Math.max(start, until + 0.1)
    }
    for (const body of riders) this.carry(body, start)
    if (mover) this.carry(mover, start)
    traffic.stage.shift(
      index,
      course.map(([time, ...shift]) => [start + time, ...shift]),
    )
    for (const body of traffic.bodies) this.reseat(body)
    return start
  }

  private carry(body: Body, start: number) {
    const { before, index, course, piece, mover } = this
    body.restUntil(start)
    const [first, from, stay] = [body.last!, before.shifts[index]!, body.stays.at(-1)!]
    const facing = body === mover ? bearing(first.at, centreOf(piece.outline)) : first.heading
    for (const [time, ...shift] of course) {
      const turned = (angle?: number) =>
        angle === undefined ? undefined : angle + shift[3] - from[3]
      const [at, z] = [before.carrying(index, shift)(first.at), first.z + shift[2] - from[2]]
      body.add({
        ...first,
        time: start + time,
        at,
        z,
        heading: turned(facing),
        seatFacing: turned(first.seatFacing),
      })
    }
    const span = { start, end: body.freeAt }
    if (body !== mover) return void stay.rides.push({ on: piece.name, ...span })
    body.last!.heading = undefined
    stay.contacts.push({ with: piece.name, ...span })
  }

  /** A seat that has moved, or that something has been put in front of, is left by another way. */
  private reseat(body: Body) {
    const { seat, at, radius } = body
    if (!seat || !at) return
    const { ground, stage } = this.traffic
    const piece = ground.set.pieces.find(({ name }) => name === seat.piece.name)
    const goal = stage.arrangement.shifts[this.index]!
    if (piece && piece !== seat.piece && this.riders.includes(body))
      body.seat = {
        ...{
          ...seat,
          piece,
          at,
          facing: seat.facing + goal[3] - this.before.shifts[this.index]![3],
        },
        approach: this.before.carrying(this.index, goal)(seat.approach),
      }
    const own = body.seat!
    const isHemmedIn =
      !ground.isFree(own.approach, radius) ||
      ground.piecesInTheWay(own.approach, at, radius).some(({ name }) => !own.uses.includes(name))
    const other = piece && isHemmedIn && placeAt(piece, at, own.facing, ground, radius)
    if (!other) return
    const brushed = other.uses.filter((name) => !own.uses.includes(name))
    body.takeSeat({ ...own, uses: brushed }, body.freeAt)
    body.seat = { ...own, approach: other.approach, uses: [...own.uses, ...brushed] }
  }
}

/** Whoever enters by a door on a trap that is down waits there to be brought up. Says whether they do. */
export function enterBelow(
  { ground: { set }, stage }: Traffic,
  body: Body,
  move: Move,
  time: number,
): boolean {
  const at = set.doors.find(({ name }) => name === move.door)?.at
  const index = set.pieces.findIndex(
    ({ use, height, outline }) => at && use === 'floor' && height < 0 && contains(outline, at),
  )
  if (index >= 0)
    body.appear({
      time: Math.max(time, stage.stillAt([index])),
      at: at!,
      z: set.pieces[index]!.height,
      eye: body.eye,
    })
  return index >= 0
}
