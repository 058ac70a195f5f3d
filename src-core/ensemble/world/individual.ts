import type { Point } from '../../geometry/point'
import type { Doorway } from '../../route/doorways'
import type { Key, Look } from '../../take/take'
import type { Swimmer } from '../swimming/swimmer'
import { Thing, type Value } from './thing'

/** From the eyes to the top of the head. */
export const CROWN = 0.12

/** How proposals become one move. `levels` is how many of the highest count, and 0 is only the first proposal of all. */
export interface Method {
  levels: number
  isSum: boolean
}

/** A kind's defaults, or an individual's own. */
export interface Traits extends Look {
  speed: number
  sight: number
  altitude: [low: number, high: number]
  /** Whether it flies or swims. It then cruises between those altitudes, and never climbs past the higher. */
  isAloft: boolean
  /** What a swimmer's muscles can do, as a share of the usual. */
  strength: number
  /** Seconds that it will wait before it takes a risk. */
  patience: number
  /** Radians a second. */
  turning: number
  /** Seconds from rest to full speed. */
  pickUp: number
  method: Method
  /** Its priority table: each action's level. */
  levels: Map<string, number>
}

/** What steers by morsels. */
export interface Steering {
  heading: number
  speed: number
  sail: number
  isFinished: boolean
  reason: string
  steer(): void
}

/** What an action asks for. These are used again at every tick, so that a tick makes no garbage. */
export class Proposal {
  rule = ''
  action = ''
  level = 0
  weight = 1
  target: Value | undefined = undefined
  /** Sets the velocity, and says whether there is anything to ask for. */
  work: (self: Individual, proposal: Proposal) => boolean = () => false
  x = 0.5
  y = 0.5
  /** NaN leaves the height to itself. */
  z = NaN
  /** Whether it knows its own way round the set. */
  isRouted = false
  isUsed = false
}

export interface Lane {
  region: Thing
  direction: number
}

/** One of an ensemble, or a principal as the ensemble sees them. */
export class Individual extends Thing {
  /** Where it was as the tick began. */
  fromX = NaN
  fromY = NaN
  fromZ = NaN
  /** Of its feet, or its belly. */
  z = 0.5
  vx = 0.5
  vy = 0.5
  vz = 0.5
  facing = 0.5
  /** Seconds for which it has stood still. */
  waited = 0.5
  radius: number
  /** From `z` to the top of it. */
  readonly tall: number
  readonly isAloft: boolean
  topSpeed: number
  /** Metres that it can surely go before it nears a wall. */
  room = 0.5
  isPresent = false
  isAlive = true
  isPrincipal = false
  isGivingWay = false
  /** Whether others make room for it, as they do for one who is giving way or is in a doorway. */
  isPressing = false
  hasTurned = false
  /** Itself, unless it is a copy on which a losing proposal is being worked out, which must leave no trace. */
  readonly original: Individual = this
  /** The way that it last went round something: 1 is to its left. */
  hand = -1
  readonly proposals: Proposal[] = []
  proposalCount = 0
  /** What it would face if it were standing. */
  regard: Thing | undefined = undefined
  lane: Lane | undefined = undefined
  route: { target: Thing; points: Point[]; time: number } | undefined = undefined
  passing: { doorway: Doorway; isLeaving: boolean } | undefined = undefined
  helm: Steering | undefined = undefined
  muscles: Swimmer | undefined = undefined
  readonly keys: Key[] = []
  readonly trim: Point[] = []
  readonly deaths: number[] = []

  /** `kinds` has its own first. `pattern` is the name under which the solver knows it and any like it. */
  constructor(
    name: string,
    readonly seed: number,
    readonly kind: Thing,
    readonly kinds: Set<Value>,
    readonly pattern: string,
    readonly traits: Traits,
  ) {
    super(name)
    this.radius = traits.radius
    this.topSpeed = traits.speed
    this.tall = Math.max(traits.height, traits.height / 2 + CROWN)
    this.isAloft = traits.isAloft
    // Only now, since a field that starts as a whole number is slow to take a fraction.
    this.z = this.vx = this.vy = this.vz = this.facing = this.waited = this.room = 0
  }

  get speed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy + this.vz * this.vz)
  }

  /** The height of its middle. */
  get waist(): number {
    return this.z + this.tall / 2
  }

  /** Whether it is that individual, or of that kind. */
  isA(value: Value | undefined): boolean {
    return (
      value === this.kind ||
      value === this ||
      value === undefined ||
      (this.kinds.size > 1 && this.kinds.has(value))
    )
  }

  /** By its priority table, after all of which come the usual levels. */
  levelOf(action: string, usual: number): number {
    const { levels } = this.traits
    return levels.get(action) ?? levels.size + usual
  }

  nextProposal(): Proposal {
    return (this.proposals[this.proposalCount++] ??= new Proposal())
  }
}
