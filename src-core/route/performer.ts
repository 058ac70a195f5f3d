import { actionOf, leaves, opens, postureAfter } from '../actions/catalogue'
import { eyeHeight, type Posture } from '../actions/postures'
import { bearing, between, distance, type Point } from '../geometry/point'
import { lengthOf } from '../geometry/polyline'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { Body } from './body'
import type { Doorway } from './doorways'
import { Scout } from './scout'
import type { SeatPlace } from './seating'
import { speedFor, walkingTime } from './stride'
import { type Traffic, type Walk } from './traffic'
import { clearPath, findWay, type Journey, type StepAside } from './wayfinding'

export interface Cue {
  time: number
  /** A time to arrive at: a meeting, or the end of a speech that an exit must not cut short. */
  arrival?: { time: number; byPace: boolean }
}

export interface Performance {
  start: number
  end: number
  path: Point[]
  asides: StepAside[]
  /** Why the move could not be made as it was given. */
  trouble?: string
  towards?: Point
  partner?: string
}

const POSTURE_SECONDS = 0.9
const TURN_SECONDS = 0.6
/** Metres between two whose hands can meet. */
const HANDSHAKE_REACH = 1.15
/** Seconds off stage between an exit and the next entrance. */
const TURNAROUND = 1
export const SIDLE_SPEED = 0.8
/** The range of speeds, as shares of the likeliest, within which someone adjusts to meet another. */
export const MEETING_PACE = [0.6, 1.45] as const

/** Carries out one move for one body, as nearly as the set and the others allow. */
export class Performer {
  private readonly done: Performance
  private readonly scout: Scout
  private started = false

  constructor(
    private readonly traffic: Traffic,
    private readonly body: Body,
    private readonly move: Move,
    private readonly cue: Cue,
  ) {
    const start = Math.max(cue.time, body.freeAt)
    this.scout = new Scout(traffic, body, move)
    this.done = { start, end: start, path: [], asides: [] }
  }

  perform(): Performance {
    const { body, move, done } = this
    body.releaseHold(done.start)
    const { isOnTheSpot, seconds } = actionOf(move)
    if (opens(move)) this.place()
    else if (leaves(move)) this.exit()
    else if (move.to || !body.at || !isOnTheSpot) this.goAndSettle()
    if (seconds && body.at) this.handle(seconds)
    if (move.to) body.pinned = move.source === 'director'
    done.end = Math.max(done.start + (move.kind === 'turn' ? TURN_SECONDS : 0), body.freeAt)
    if (move.facing !== undefined && body.at)
      body.holds.push({
        start: Math.max(done.start, body.freeAt),
        end: Infinity,
        facing: move.facing,
      })
    return done
  }

  private get name() {
    return inProse(this.body.who)
  }

  private place() {
    const { body, traffic } = this
    const seat = this.scout.seat((trouble) => this.complain(trouble))
    const wanted = this.move.to ?? body.character.start ?? traffic.ground.set.floor[0]!
    const isVacant = (place: Point) =>
      traffic.resting(body).every(({ at, radius }) => distance(at, place) >= radius + body.radius)
    const at = seat?.at ?? traffic.ground.freeAround(wanted, body.radius).find(isVacant)
    if (!at) return this.complain(`There is no room on stage for ${this.name}.`)
    if (!seat && at !== wanted)
      this.complain(
        `${this.name} cannot stand on that mark: ${this.scout.obstruction(wanted, wanted)}.`,
      )
    body.posture = seat ? 'seated' : 'standing'
    body.appear({
      time: 0,
      at,
      z: traffic.ground.levelAt(at),
      eye: eyeHeight(body.character, body.posture),
      seatFacing: seat?.facing,
    })
    if (seat) this.takeSeat(seat, 0)
    this.done.path = [at]
  }

  private goAndSettle() {
    const { body, move } = this
    const seat = this.scout.seat((trouble) => this.complain(trouble))
    const staysSeated = seat ? seat === body.seat : move.seat !== undefined && !move.to
    if (staysSeated) return
    const posture = move.seat ? undefined : postureAfter(move)
    const goal = seat?.approach ?? move.to
    if (body.at && (goal || !posture || body.seat) && !this.rise()) return
    const arrived = !body.at ? this.enter(goal) : !goal || this.cross(goal)
    if (seat && arrived) this.sit(seat)
    else if (posture && body.at) this.adopt(posture)
  }

  private handle(seconds: number) {
    const { body, move, traffic, done } = this
    const start = Math.max(this.cue.time, body.freeAt)
    const partner = traffic
      .resting(body)
      .find(({ who }) => who === (move.receiver ?? move.aim?.person))
    const thing = partner?.at ?? move.place ?? move.aim?.point ?? this.scout.thingNamed()
    this.begin(start)
    body.restUntil(start + seconds)
    Object.assign(done, { towards: thing, partner: partner?.who })
    if (partner && move.kind === 'shake') {
      partner.holds.push({
        start: start - 0.5,
        end: body.freeAt,
        facing: bearing(partner.at, body.at!),
      })
      partner.restUntil(Math.max(partner.freeAt, body.freeAt))
    }
    if (move.kind === 'shake' && !(partner && distance(partner.at, body.at!) < HANDSHAKE_REACH))
      this.complain(`${this.name} is too far from anyone to shake hands.`)
    if (thing) body.holds.push({ start, end: body.freeAt, facing: bearing(body.at!, thing) })
    if (done.path.length === 0) done.path.push(body.at!)
  }

  /** Tries the move's own door first, and then the others. */
  private byAnyDoor(near: Point, attempt: (doorway: Doorway) => boolean): boolean {
    const used = this.scout.doorways(near).find(attempt)
    const wanted = this.traffic.ground.set.doors.find(({ name }) => name === this.move.door)
    if (wanted && used?.door !== wanted)
      this.complain(
        `${this.name} cannot use the ${wanted.name}: ${this.scout.obstruction(near, wanted.at)}.`,
      )
    else if (!used) this.complain(`${this.name} cannot reach any door.`)
    return used !== undefined
  }

  private enter(goal: Point | undefined): boolean {
    const { body, traffic } = this
    body.posture = 'standing'
    const notBefore = body.stays.length > 0 ? body.freeAt + TURNAROUND : 0
    let arrived = false
    this.byAnyDoor(goal ?? traffic.ground.set.floor[0]!, ({ outside, inside }) => {
      const wanted = goal ?? between(outside, inside, 2.5)
      const journey = {
        before: outside,
        from: inside,
        to: this.scout.standingRoom(wanted) ?? inside,
        move: this.move,
      }
      arrived =
        this.travel(journey, { flyingStart: true }, notBefore) ||
        (!body.at &&
          this.travel(
            { ...journey, to: this.scout.nearestReachable(inside, wanted) },
            { flyingStart: true },
            notBefore,
          ))
      if (goal && body.at && distance(body.at, goal) > 0.02)
        this.complain(
          `${this.name} cannot reach the mark: ${this.scout.obstruction(inside, goal)}.`,
        )
      return body.at !== undefined
    })
    return arrived && !this.done.trouble
  }

  private exit() {
    const { body } = this
    if (!body.at || !this.rise()) return
    this.byAnyDoor(body.at, ({ outside, inside }) => {
      const hasLeft = this.travel(
        { from: body.at!, to: inside, after: outside, move: this.move },
        { flyingEnd: true },
      )
      body.stays.at(-1)!.ended = hasLeft
      return hasLeft
    })
  }

  private cross(goal: Point): boolean {
    const from = this.body.at!
    const to = this.scout.standingRoom(goal)
    const arrived = to !== undefined && this.travel({ from, to, move: this.move }, {})
    if (arrived && to === goal) return true
    if (!arrived && !this.started)
      this.travel({ from, to: this.scout.nearestReachable(from, goal) }, {})
    this.complain(
      `${this.name} cannot reach the mark: ${this.scout.obstruction(to === goal ? from : goal, goal)}.`,
    )
    return false
  }

  /** Walks as far as it can, and says whether that was the whole way. */
  private travel(journey: Journey, manner: Omit<Walk, 'speed'>, notBefore = 0): boolean {
    const { body, traffic, move, cue, done } = this
    const way = findWay(traffic, body, journey, cue.time)
    done.asides.push(...(way?.asides ?? []))
    if (way?.blockedBy) this.complain(`${this.name} cannot get past ${inProse(way.blockedBy.who)}.`)
    if (!way || way.path.length === 0) return false
    const length = lengthOf(way.path)
    if (length < 0.01 && body.at) return !way.blockedBy
    const misses = traffic.bodies.find(({ who }) => who === move.misses)
    const backsAway = move.aim?.away && length < 1.6
    const walk: Walk = {
      ...manner,
      speed: move.speed ?? body.character.pace,
      misses,
      sidles: !!body.at && !journey.after && (length < 0.7 || backsAway),
    }
    if (way.blockedBy) walk.flyingEnd = false
    let earliest = Math.max(cue.time, body.freeAt, notBefore)
    if (cue.arrival) {
      const [slowest, fastest] = MEETING_PACE.map((share) => share * walk.speed) as Point
      if (cue.arrival.byPace)
        walk.speed = Math.min(
          fastest,
          Math.max(slowest, speedFor(length, cue.arrival.time - earliest, walk)),
        )
      earliest = Math.max(earliest, cue.arrival.time - walkingTime(length, walk))
    }
    this.begin(traffic.walk(body, way.path, earliest, walk))
    done.path.push(...way.path)
    return !way.blockedBy
  }

  private sidle(to: Point, posture: Posture): number | undefined {
    const { body, traffic } = this
    const path = [body.at!, to]
    const blocker = clearPath(traffic, body, path, this.cue.time, this.done.asides)
    if (blocker) {
      this.complain(`${this.name} cannot get past ${inProse(blocker.who)}.`)
      return undefined
    }
    const from = eyeHeight(body.character, body.posture)
    const seatFacing = body.seat?.facing
    const start = traffic.walk(body, path, this.cue.time, { speed: SIDLE_SPEED, sidles: true })
    body.posture = posture
    for (const step of body.stays.at(-1)!.steps.filter(({ time }) => time >= start)) {
      step.eye =
        from +
        ((eyeHeight(body.character, posture) - from) * (step.time - start)) / (body.freeAt - start)
      step.seatFacing = seatFacing
    }
    this.begin(start)
    this.done.path.push(...path)
    return start
  }

  private sit(seat: SeatPlace) {
    this.body.seat = seat
    const start = this.sidle(seat.at, 'seated')
    if (start === undefined) this.body.seat = undefined
    else this.takeSeat(seat, start)
  }

  private takeSeat(seat: SeatPlace, start: number) {
    this.body.seat = seat
    this.body.stays
      .at(-1)!
      .contacts.push(...seat.uses.map((name) => ({ with: name, start, end: Infinity })))
  }

  private rise(): boolean {
    const { body } = this
    if (!body.seat) {
      this.adopt('standing')
      return true
    }
    if (this.sidle(body.seat.approach, 'standing') === undefined) return false
    for (const contact of body.stays.at(-1)!.contacts)
      contact.end = Math.min(contact.end, body.freeAt)
    body.seat = undefined
    body.last!.seatFacing = undefined
    return true
  }

  private adopt(posture: Posture) {
    const { body } = this
    if (body.posture === posture) return
    const start = Math.max(this.cue.time, body.freeAt)
    body.restUntil(start)
    body.posture = posture
    body.add({
      ...body.last!,
      time: start + POSTURE_SECONDS,
      eye: eyeHeight(body.character, posture),
    })
    this.begin(start)
  }

  private begin(time: number) {
    if (!this.started) this.done.start = time
    this.started = true
  }

  private complain(trouble: string) {
    this.done.trouble ??= trouble
  }
}
