import { eyeHeight, type Posture } from '../actions/postures'
import { between, clamp, mix, type Point } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { Character } from '../show/character'
import type { Move } from '../show/move'
import type { Contact, PostureChange, Ride, Span } from '../take/take'
import type { SeatPlace } from './seating'

export interface Step {
  time: number
  at: Point
  z: number
  /** Above the floor underfoot. */
  eye: number
  /** The way that the body must face from here to the next step. Free to attend if absent. */
  heading?: number
  /** While on a seat, the way that the seat faces. */
  seatFacing?: number
}

/** One stay on stage. Unless it has `ended`, the body rests at its last step. */
export interface Stay {
  steps: Step[]
  contacts: Contact[]
  rides: Ride[]
  postures: PostureChange[]
  ended: boolean
}

/** A facing that a move asks for, which holds off the body's own attention. */
export interface Hold {
  start: number
  end: number
  facing: number
  isDirected?: boolean
}

/** One character's track, as it is being laid down. */
export class Body {
  readonly stays: Stay[] = []
  readonly holds: Hold[] = []
  /** Those that an action asks for, which outrank the rest. */
  readonly facings: Hold[] = []
  posture: Posture = 'standing'
  /** The height of whatever bears it in that posture. */
  level = 0
  /** A pose that it is keeping up, or a hold on someone. */
  engagement: Engagement | undefined
  /** Whoever's track is being laid together with its own, and so is not in its way. */
  companion: Body | undefined
  seat: SeatPlace | undefined
  /** Whether the director chose where it is resting. */
  pinned = false

  constructor(readonly character: Character) {}

  get who(): string {
    return this.character.name
  }

  get radius(): number {
    return this.character.radius
  }

  get eye(): number {
    return eyeHeight(this.character, this.posture, this.level)
  }

  /** Whether it could step aside. */
  get isOnFeet(): boolean {
    return this.posture === 'standing'
  }

  get last(): Step | undefined {
    return this.stays.at(-1)?.steps.at(-1)
  }

  /** Where it will rest when all its moves so far are done; nowhere if it will have left. */
  get at(): Point | undefined {
    return this.stays.at(-1)?.ended ? undefined : this.last?.at
  }

  /** When all its moves so far are done. */
  get freeAt(): number {
    return this.last?.time ?? 0
  }

  stayAt(time: number): Stay | undefined {
    const stay = this.stays.findLast(({ steps }) => steps[0]!.time <= time)
    return stay && (!stay.ended || time <= stay.steps.at(-1)!.time) ? stay : undefined
  }

  stepAt(time: number): Step | undefined {
    const steps = this.stayAt(time)?.steps
    return steps?.[indexAt(steps, time, (step) => step.time)]
  }

  positionAt(time: number): Point | undefined {
    const steps = this.stayAt(time)?.steps
    if (!steps) return undefined
    const index = indexAt(steps, time, (step) => step.time)
    const [from, to] = [steps[index]!, steps[index + 1]]
    return to
      ? between(from.at, to.at, clamp((time - from.time) / (to.time - from.time), 0, 1))
      : from.at
  }

  appear(step: Step) {
    this.stays.push({ steps: [step], contacts: [], rides: [], postures: [], ended: false })
  }

  /** A step at the time of the last one takes its place. */
  add(step: Step) {
    const { steps } = this.stays.at(-1)!
    if (step.time > this.freeAt) steps.push(step)
    else steps[steps.length - 1] = { ...step, time: this.freeAt }
  }

  restUntil(time: number) {
    this.add({ ...this.last!, time })
  }

  /** Over steps that have been laid already. */
  takePosture(change: PostureChange) {
    const [from, { start, end, posture, level = 0 }] = [this.eye, change]
    const stay = this.stays.at(-1)!
    ;[this.posture, this.level] = [posture, posture === 'seated' ? 0 : level]
    stay.postures.push(change)
    for (const step of stay.steps.filter(({ time }) => time >= start))
      step.eye =
        step.time >= end ? this.eye : mix(from, this.eye, (step.time - start) / (end - start))
  }

  takeSeat(seat: SeatPlace, start: number) {
    this.seat = seat
    this.stays
      .at(-1)!
      .contacts.push(...seat.uses.map((name) => ({ with: name, start, end: Infinity })))
  }

  releaseHold(time: number) {
    const hold = this.holds.at(-1)
    if (hold) hold.end = Math.min(hold.end, time)
  }
}

/** An action that is kept up for a time, or until one of those in it moves. */
export class Engagement {
  constructor(
    readonly move: Move,
    /** The doer comes first. */
    readonly bodies: Body[],
    readonly posed: Span,
    private readonly contacts: Span[],
    private readonly facings: Span[],
  ) {
    for (const body of bodies) body.engagement = this
  }

  /** They set off together, and stay in touch until they part. */
  setOff(time: number, parted: number) {
    this.end(time)
    for (const contact of this.contacts) contact.end = parted
  }

  end(time: number) {
    const parted = Math.max(time, ...this.bodies.map(({ freeAt }) => freeAt))
    for (const span of [this.posed, ...this.facings])
      span.end = Math.max(span.start, Math.min(span.end, time))
    for (const contact of this.contacts) contact.end = Math.min(contact.end, parted)
    for (const body of this.bodies) body.engagement = undefined
  }
}
