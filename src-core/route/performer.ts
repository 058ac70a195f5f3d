import { actionOf, enters, leaves, opens, postureAfter } from '../actions/catalogue'
import { isBorne, type Posture } from '../actions/postures'
import { between, distance, type Point } from '../geometry/point'
import { lengthOf } from '../geometry/polyline'
import { inProse } from '../show/character'
import { isFlown, type Move, otherIn } from '../show/move'
import type { PostureChange, Span } from '../take/take'
import { type Acted, actOut } from './act-out'
import type { Body } from './body'
import type { Doorway } from './doorways'
import { fly } from './fly'
import { MarkFinder } from './mark-finder'
import { haulFor, moveFurniture } from './move-furniture'
import { postureOn, type SeatPlace } from './seating'
import { enterBelow, isBorneAway } from './shifting'
import { staysPut } from './standing-by'
import { speedFor, walkingTime } from './stride'
import { type Traffic, type Walk } from './traffic'
import { clearPath, findWay, type Journey, type StepAside } from './wayfinding'

export interface Cue {
  time: number
  /** When its word falls, for a move that has one. */
  due?: number
  /** A time to arrive at: a meeting, or the end of a speech that an exit must not cut short. */
  arrival?: { time: number; byPace: boolean }
}

export interface Performance extends Omit<Acted, 'start'>, Span {
  path: Point[]
  asides: StepAside[]
  /** Why the move could not be made as it was given. */
  trouble?: string
}

const POSTURE_SECONDS = 0.9
const TURN_SECONDS = 0.6
/** Seconds off stage between an exit and the next entrance. */
const TURNAROUND = 1
export const SIDLE_SPEED = 0.8
/** The range of speeds, as shares of the likeliest, within which someone adjusts to meet another. */
export const MEETING_PACE = [0.6, 1.45] as const

/** Carries out one move for one body, as nearly as the set and the others allow. */
export class Performer {
  private readonly done: Performance
  private readonly markFinder: MarkFinder
  private started = false

  constructor(
    private readonly traffic: Traffic,
    private readonly body: Body,
    private readonly move: Move,
    private readonly cue: Cue,
  ) {
    const start = Math.max(cue.time, body.freeAt)
    this.markFinder = new MarkFinder(traffic, body, move)
    this.done = { start, end: start, path: [], asides: [] }
  }

  /** `begun` is the part of it that has been walked with another. */
  perform(begun?: { start: number; path: Point[] }): Performance {
    const { body, move, done } = this
    const { seconds, pose } = actionOf(move)
    const wasOn = !!body.at
    body.releaseHold(done.start)
    if (begun) {
      this.begin(begun.start)
      done.path.push(...begun.path)
    } else this.letGo()
    if (isBorneAway(body, this.traffic.ground.set)) return this.whileAway()
    if (opens(move)) this.place()
    else if (move.kind === 'shift') this.shift()
    else if (leaves(move)) this.exit()
    else if (!begun || move.seat || postureAfter(move)) this.goAndSettle(!!begun)
    if ((seconds || pose) && body.at && move.kind !== 'shift') this.act()
    if (move.source === 'director' && !begun) this.tellOfChanges(wasOn)
    if (move.to) body.pinned = move.source === 'director'
    done.end = Math.max(done.start + (move.kind === 'turn' ? TURN_SECONDS : 0), body.freeAt)
    if (move.facing !== undefined && body.at)
      body.holds.push({
        start: Math.max(done.start, body.freeAt),
        end: Infinity,
        facing: move.facing,
        isDirected: move.source === 'director',
      })
    return done
  }

  private get name() {
    return inProse(this.body.who)
  }

  /** What has come about since the director gave the move, so that it is no longer as it was meant. */
  private tellOfChanges(wasOn: boolean) {
    const { move, name } = this
    const { pieces, doors, marks } = this.traffic.ground.set
    if (enters(move) && wasOn) this.complain(`${name} cannot enter, being on stage already.`)
    if (!enters(move) && !opens(move) && !wasOn)
      this.complain(
        `${name} is off stage when this move comes${this.body.at ? ', and has to come on for it' : ''}.`,
      )
    const names = [...pieces, ...doors, ...marks].flatMap((each) => [
      each.name,
      each.name.replace(/ \d+$/, ''),
    ])
    const gone = [move.aim?.piece, move.aim?.mark].find((each) => each && !names.includes(each))
    if (gone && move.to)
      this.complain(`${name} goes to where the ${gone} was, but it is not on this set.`)
  }

  /** Someone whom scenery has taken out of sight can only leave. */
  private whileAway(): Performance {
    const { body, move, done } = this
    body.restUntil(done.start)
    done.path = [body.at!]
    if (leaves(move)) body.stays.at(-1)!.ended = true
    else if (move.to) this.complain(`${this.name} cannot move until the scenery comes back.`)
    return done
  }

  private shift() {
    const { body, traffic, move, done } = this
    if (!body.at) this.enter(undefined)
    if (!body.at || !this.getUp('standing')) return
    const found = haulFor(traffic, body, move)
    if (typeof found === 'string') return this.complain(found)
    body.restUntil(done.start)
    if (!this.cross(found.haul.grip)) return
    this.begin(body.freeAt)
    const { path, asides, posed } = moveFurniture(traffic, body, move, found)
    done.path.push(...path)
    done.asides.push(...asides)
    done.posed = posed
  }

  private place() {
    const { body, traffic } = this
    const seat = this.markFinder.seat((trouble) => this.complain(trouble))
    const wanted = this.move.to ?? body.character.start ?? traffic.ground.set.floor[0]!
    const isVacant = (place: Point) =>
      traffic.resting(body).every(({ at, radius }) => distance(at, place) >= radius + body.radius)
    const at = seat?.at ?? traffic.ground.freeAround(wanted, body.radius).find(isVacant)
    if (!at) return this.complain(`There is no room on stage for ${this.name}.`)
    if (!seat && at !== wanted)
      this.complain(
        `${this.name} cannot stand on that mark: ${this.markFinder.obstruction(wanted, wanted)}.`,
      )
    body.appear({
      time: 0,
      at,
      z: traffic.ground.levelAt(at),
      eye: body.eye,
      seatFacing: seat?.facing,
    })
    if (seat) {
      body.takePosture({ start: 0, end: 0, ...postureOn(seat) })
      this.body.takeSeat(seat, 0)
    }
    this.done.path = [at]
  }

  /** Someone who is being helped up, or into a seat, is held meanwhile. */
  private letGo() {
    const { engagement } = this.body
    const isHelped =
      engagement?.bodies[0]!.who === this.move.follows && !this.move.to && !leaves(this.move)
    if (!isHelped) engagement?.end(this.done.start)
  }

  private goAndSettle(hasArrived: boolean) {
    const { body, move } = this
    const action = actionOf(move)
    const seat = this.markFinder.seat((trouble) => this.complain(trouble))
    const isThere =
      seat &&
      body.seat &&
      distance(seat.at, body.seat.at) < 0.01 &&
      seat.posture === body.seat.posture
    if (seat ? isThere : move.seat !== undefined && !move.to) return
    const posture = seat || move.seat || action.placement?.on ? undefined : postureAfter(move)
    const mark = hasArrived ? undefined : this.markFinder.mark()
    const goal = seat?.approach ?? mark
    if (body.at && !goal && staysPut(action, body.seat)) return
    const mustRise = !isBorne(body.posture) && (goal || !posture || body.seat)
    if (body.at && mustRise && !this.getUp('standing')) return
    const arrived = !body.at ? this.enter(goal) : !goal || this.cross(goal)
    if (seat && arrived) this.sit(seat)
    else if (body.at && (posture || isBorne(body.posture))) this.adopt(posture ?? 'standing')
  }

  private act() {
    const { body, move, traffic, done } = this
    const { roles } = actionOf(move)
    const other = otherIn(move)
    const isOn = traffic.resting(body).some(({ who }) => who === other)
    if (done.path.length === 0) done.path.push(body.at!)
    if (roles?.whom === 'needed' && !roles.prop && !isOn)
      return this.complain(
        other ? `${inProse(other)} is off stage.` : `${this.name} has nobody to do that with.`,
      )
    const thing = (roles?.door && move.door) ?? (roles?.piece && move.piece)
    const { pieces, doors } = traffic.ground.set
    if (thing && [...pieces, ...doors].every(({ name }) => name !== thing))
      return this.complain(`The ${thing} is not on this set.`)
    if (!roles?.prop && !this.markFinder.isWithinReach(body.at!))
      return this.complain(
        `${this.name} is too far from ${other ? inProse(other) : `the ${thing}`} for that.`,
      )
    const { start, trouble, ...acted } = actOut(traffic, body, move, this.cue.time, done.asides)
    this.begin(start)
    Object.assign(done, acted)
    if (trouble) this.complain(trouble)
  }

  /** Tries the move's own door first, and then the others. */
  private byAnyDoor(near: Point, attempt: (doorway: Doorway) => boolean): boolean {
    const used = this.markFinder.doorways(near).find(attempt)
    const wanted = this.traffic.ground.set.doors.find(({ name }) => name === this.move.door)
    if (wanted && used?.door !== wanted)
      this.complain(
        `${this.name} cannot use the ${wanted.name}: ${this.markFinder.obstruction(near, wanted.at)}.`,
      )
    else if (!used) this.complain(`${this.name} cannot reach any door.`)
    else if (!wanted && this.move.door)
      this.complain(
        `The ${this.move.door} is not on this set, so ${this.name} uses the ${used.door.name}.`,
      )
    return used !== undefined
  }

  private enter(goal: Point | undefined): boolean {
    const { body, traffic } = this
    ;[body.posture, body.level] = ['standing', 0]
    const notBefore = body.stays.length > 0 ? body.freeAt + TURNAROUND : 0
    if (enterBelow(traffic, body, this.move, Math.max(notBefore, this.cue.time))) return false
    let arrived = false
    this.byAnyDoor(goal ?? traffic.ground.set.floor[0]!, ({ outside, inside }) => {
      const wanted = goal ?? between(outside, inside, 2.5)
      const journey = {
        before: outside,
        from: inside,
        to: this.markFinder.standingRoom(wanted) ?? inside,
        move: this.move,
      }
      arrived =
        this.travel(journey, { flyingStart: true }, notBefore) ||
        (!body.at &&
          this.travel(
            { ...journey, to: this.markFinder.nearestReachable(inside, wanted) },
            { flyingStart: true },
            notBefore,
          ))
      if (goal && body.at && distance(body.at, goal) > 0.02)
        this.complain(
          `${this.name} cannot reach the mark: ${this.markFinder.obstruction(inside, goal)}.`,
        )
      return body.at !== undefined
    })
    return arrived && !this.done.trouble
  }

  private exit() {
    const { body } = this
    if (!body.at || !this.getUp('standing')) return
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
    const to = this.markFinder.standingRoom(goal)
    const arrived =
      to !== undefined && (this.fly(to) || this.travel({ from, to, move: this.move }, {}))
    if (arrived && to === goal) return true
    if (!arrived && !this.started)
      this.travel({ from, to: this.markFinder.nearestReachable(from, goal) }, {})
    this.complain(
      `${this.name} cannot reach the mark: ${this.markFinder.obstruction(to === goal ? from : goal, goal)}.`,
    )
    return false
  }

  private fly(to: Point): boolean {
    const { traffic, body, move, cue } = this
    if (!isFlown(move)) return false
    const flown = fly(traffic, body, move, { to, time: cue.time })
    if (typeof flown === 'string') this.complain(flown)
    else {
      this.begin(flown.start)
      this.done.path.push(...flown.path)
    }
    return typeof flown !== 'string'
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
      sidles: !!body.at && !journey.after && (length < 0.7 || backsAway || isBorne(body.posture)),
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

  private sidle(to: Point, change: Omit<PostureChange, keyof Span>): number | undefined {
    const { body, traffic } = this
    const path = [body.at!, to]
    const blocker = clearPath(traffic, body, path, this.cue.time, this.done.asides)
    if (blocker) {
      this.complain(`${this.name} cannot get past ${inProse(blocker.who)}.`)
      return undefined
    }
    const { seat } = body
    const start = traffic.walk(body, path, this.cue.time, { speed: SIDLE_SPEED, sidles: true })
    body.takePosture({ start, end: body.freeAt, ...change })
    for (const step of body.stays.at(-1)!.steps.filter(({ time }) => time >= start))
      if (seat?.posture === 'reclining') step.heading = seat.facing
      else step.seatFacing = seat?.facing
    this.begin(start)
    this.done.path.push(...path)
    return start
  }

  private sit(seat: SeatPlace) {
    this.body.seat = seat
    const start = this.sidle(seat.at, postureOn(seat))
    if (start === undefined) this.body.seat = undefined
    else this.body.takeSeat(seat, start)
  }

  /** From a seat or the floor, on to their feet or into someone's arms. Says whether there was room. */
  getUp(posture: Posture, level?: number): boolean {
    const { body } = this
    if (!body.seat) {
      this.adopt(posture)
      return true
    }
    if (this.sidle(body.seat.approach, { posture, level }) === undefined) return false
    for (const contact of body.stays.at(-1)!.contacts)
      if (body.seat.uses.includes(contact.with)) contact.end = Math.min(contact.end, body.freeAt)
    body.seat = undefined
    Object.assign(body.last!, { seatFacing: undefined, heading: undefined })
    return true
  }

  private adopt(posture: Posture) {
    const { body } = this
    if (body.posture === posture) return
    const start = Math.max(this.cue.time, body.freeAt)
    body.restUntil(start)
    // Nobody turns to follow the talk while lying down.
    if (posture === 'lying') body.last!.heading = this.markFinder.lieOf(body.at!)
    body.restUntil(start + POSTURE_SECONDS)
    if (posture !== 'lying') body.last!.heading = undefined
    body.takePosture({ start, end: body.freeAt, posture })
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
