// An action's pose, for any two heights. Hands are sent to their targets by the arms alone, so the rest of
// each body is solved to give whatever the arms lack: a lean, a step, a bend of the knees.
import { vec3 } from 'gl-matrix'
import { type Gesture, type Landmark, suitedTo, type Target } from '../actions/pose'
import { degrees } from '../geometry/angle'
import { eased } from '../geometry/curves'
import { least } from '../geometry/least'
import { leastSquares } from '../geometry/least-squares'
import { clamp, mix } from '../geometry/point'
import type { Span } from '../take/take'
import { ARM_REACH, bulkOf, landmarkOn, type Trunk } from './landmarks'
import type { Vector } from './skeleton'

/** How a body departs from its usual carriage. Lengths are shares of its height, and x and y are the plan's. */
const GIVES = ['leanX', 'leanY', 'stepX', 'stepY', 'dip', 'twist', 'nod'] as const
export type Give = Record<(typeof GIVES)[number] | 'bend' | 'absorbed', number>

export const NO_GIVE: Give = {
  leanX: 0,
  leanY: 0,
  stepX: 0,
  stepY: 0,
  dip: 0,
  twist: 0,
  nod: 0,
  bend: 0,
  absorbed: 0,
}

export interface Reacher {
  height: number
  /** Where it is and faces, and how far it is off its feet. */
  stanceAt(time: number): { x: number; y: number; facing: number; low: number; tilt: number }
  /** With the give that is stated, or else with that of all that it is doing. */
  trunkAt(time: number, give?: Give): Trunk
}

/** Where one hand is wanted, how much, and how far its elbow is out. */
export interface Reach {
  side: number
  at: Vector
  weight: number
  flare: number
}

/** Seconds that the hands take to get there, and between solutions. */
export const RAMP = 0.55
const KNOT = 0.15
/** Seconds by which a long pose is as it will stay. */
const SETTLED = 2.5
/** The share of an arm's reach that is counted on. */
const COMFORT = 0.94
/** Metres of miss that one unit of each give is as bad as, and the most of it. */
const COST = {
  leanX: 0.07,
  leanY: 0.07,
  stepX: 0.4,
  stepY: 0.4,
  dip: 0.45,
  twist: 0.08,
  nod: 0.035,
}
const MOST = { leanX: 1.6, leanY: 1.6, stepX: 0.18, stepY: 0.18, dip: 0.43, twist: 0.9, nod: 0.6 }
/** Metres of miss from which gives cost less, and the share that they then fall to. */
const SHORT = 0.02
const STRAINED = 0.2
/** The other gives less than the doer does. */
const RELUCTANCE = 1.6
/** Metres that a hand goes past the line between two, when it is held aloft. */
const ALOFT = 0.22

/** For each of the two. */
interface Hands {
  /** Which hand is the near one. */
  near: number[]
  /** For each hand, left and right, and then the mouth: which side of the other it goes to. */
  sides: number[][]
  /** The height of the shoulders. */
  levels: number[]
}

const isOwn = (target: Target) => target.startsWith('own ') || target === 'towards'
const landmarkIn = (target: Target) => target.split(' ')[1] as Landmark

export class Reaching {
  private readonly knots = new Map<number, Give[]>()
  private chosen: Hands | undefined
  private typical: Give[] | undefined

  /** `isRightHanded` keeps to the hand that props are held in. */
  constructor(
    readonly span: Span,
    private readonly parts: { body: Reacher; gesture: Gesture }[],
    private readonly thing: Vector | undefined,
    private readonly isRightHanded: boolean,
  ) {}

  strengthAt(time: number): number {
    return eased((time - this.span.start) / RAMP + 1) * eased((this.span.end - time) / RAMP + 1)
  }

  /** Adds its share to what one of its bodies gives. */
  addGive(body: Reacher, time: number, out: Give) {
    const [part, strength] = [this.indexOf(body), this.strengthAt(time)]
    for (const [gives, weight] of strength > 0 ? this.knotsAt(time) : [])
      for (const key of Object.keys(out) as (keyof Give)[])
        out[key] += strength * weight * gives[part]![key]
  }

  reachesOf(body: Reacher, time: number): Reach[] {
    const [part, strength] = [this.indexOf(body), this.strengthAt(time)]
    const { gesture } = this.parts[part]!
    if (strength === 0 || !(gesture.near ?? gesture.far)) return []
    const trunks = this.parts.map((each) => each.body.trunkAt(time))
    return [0, 1].flatMap((side) => {
      const reach: Reach = { side, at: [0, 0, 0], weight: strength, flare: 0.3 }
      const targets = this.targetsAt(this.targetsOf(part, side), gesture, time)
      if (targets.length === 0) return []
      for (const [target, share] of targets) {
        vec3.scaleAndAdd(reach.at, reach.at, this.placeOf(target, part, side, trunks), share)
        // An arm goes round a body, and not through it.
        if (/ (back|waist|brow|ear|crown)$/.test(target)) reach.flare += share
      }
      reach.at[1] += (gesture.shake ?? 0) * Math.sin(15 * time + 2 * (gesture.far ? side : 0))
      return reach
    })
  }

  private indexOf(body: Reacher) {
    return this.parts.findIndex((part) => part.body === body)
  }

  private targetsOf(part: number, side: number): Target[] {
    const [{ gesture }, { levels }] = [this.parts[part]!, this.hands]
    const targets = gesture[side === this.hands.near[part] ? 'near' : 'far'] ?? []
    return targets.map((target) => suitedTo(target, levels[part]!, levels[1 - part] ?? 0))
  }

  /** A hand stays a moment at each of its targets. */
  private targetsAt(targets: Target[], { every }: Gesture, time: number): [Target, number][] {
    if (targets.length < 2) return targets.map((target) => [target, 1])
    const { start, end } = this.span
    const since = clamp(time, start, end) - start
    const position = every
      ? (since / every) * targets.length
      : (since / (end - start || 1)) * (targets.length - 1)
    const [index, share] = [Math.floor(position), eased(((position % 1) - 0.15) / 0.7)]
    return [
      [targets[index % targets.length]!, 1 - share],
      [targets[(index + 1) % targets.length]!, share],
    ]
  }

  private placeOf(target: Target, part: number, side: number, trunks: Trunk[]): Vector {
    const [own, other] = [trunks[part]!, trunks[1 - part]]
    if (target.startsWith('own ')) return landmarkOn(own, landmarkIn(target), side)
    if (other && target.startsWith('their '))
      return landmarkOn(other, landmarkIn(target), this.hands.sides[part]![side]!)
    if (target === 'towards') {
      const [socket, aim] = [
        landmarkOn(own, 'socket', side),
        other ? landmarkOn(other, 'chest', 0) : this.thing,
      ]
      const way = vec3.subtract([], aim ?? landmarkOn(own, 'guard', side), socket)
      return vec3.scaleAndAdd(
        [0, 0, 0],
        socket,
        way,
        Math.min(1, (ARM_REACH * own.height) / vec3.length(way)),
      ) as Vector
    }
    if (other) return this.meeting(target === 'aloft', trunks)
    if (!this.thing) return landmarkOn(own, 'forward', side)
    // Two hands on one thing are side by side.
    const { near, far } = this.parts[part]!.gesture
    const apart = vec3.subtract(
      [],
      landmarkOn(own, 'chest', side),
      landmarkOn(own, 'chest', 1 - side),
    )
    return vec3.scaleAndAdd(
      [0, 0, 0],
      this.thing,
      apart,
      near?.includes(target) && far?.includes(target) ? 0.7 : 0,
    ) as Vector
  }

  /** Where two hands meet: nearer to whoever has the shorter arm. */
  private meeting(isAloft: boolean, trunks: Trunk[]): Vector {
    const [a, b] = trunks.map((trunk, part) => {
      const side = isAloft ? +this.targetsOf(part, 1).includes('aloft') : this.hands.near[part]!
      const socket = landmarkOn(trunk, 'socket', side)
      const outward = vec3.normalize(
        [],
        vec3.subtract([], socket, landmarkOn(trunk, 'socket', 1 - side)),
      )
      if (isAloft) return vec3.scaleAndAdd(socket, socket, outward, ALOFT)
      socket[1] -= 0.62 * ARM_REACH * trunk.height
      return socket
    })
    return vec3.lerp(
      [0, 0, 0],
      a!,
      b!,
      trunks[0]!.height / (trunks[0]!.height + trunks[1]!.height),
    ) as Vector
  }

  private knotsAt(time: number): [Give[], number][] {
    const { start, end } = this.span
    const count = Math.max(1, Math.ceil((end - start) / KNOT))
    const position = (count * clamp(time - start, 0, end - start)) / (end - start || 1)
    const index = Math.min(count - 1, Math.floor(position))
    return [index, index + 1].map((at) => {
      if (!this.knots.has(at))
        this.knots.set(
          at,
          this.solve(mix(start, end, at / count), (this.typical ??= this.solve(this.middle))),
        )
      return [this.knots.get(at)!, 1 - Math.abs(position - at)]
    })
  }

  private get middle(): number {
    const { start, end } = this.span
    return Math.min(mix(start, end, 0.5), start + SETTLED)
  }

  /** Chosen once, since nobody changes hands in the middle. */
  private get hands(): Hands {
    return (this.chosen ??= this.handsAt(this.middle))
  }

  private handsAt(time: number): Hands {
    const trunks = this.parts.map(({ body }) => body.trunkAt(time, NO_GIVE))
    const near = this.parts.map(({ body }, part) => {
      const { x, y, facing } = body.stanceAt(time)
      const aim = trunks[1 - part]?.joints[0]!.at ?? this.thing
      return !this.isRightHanded &&
        aim &&
        Math.sin(Math.atan2(-aim[2] - y, aim[0] - x) - facing) > 0.5
        ? 0
        : 1
    })
    const sides = trunks.map((own, part) =>
      [landmarkOn(own, 'socket', 0), landmarkOn(own, 'socket', 1), landmarkOn(own, 'mouth', 0)].map(
        (from) => {
          const other = trunks[1 - part]
          return other
            ? least([0, 1], (side) => vec3.distance(from, landmarkOn(other, 'socket', side)))!
            : 0
        },
      ),
    )
    return { near, sides, levels: trunks.map((trunk) => landmarkOn(trunk, 'socket', 0)[1]) }
  }

  /** Starting from what it is `like` keeps every instant to one way of reaching, of the several that there are. */
  private solve(time: number, like?: Give[]): Give[] {
    const stances = this.parts.map(({ body }) => ({ ...body.stanceAt(time) }))
    const bases = this.parts.map(({ gesture: { bend = 0, nod = 0 } }, part): Give => {
      const upright = 1 - clamp(-stances[part]!.tilt, 0, 1)
      return { ...NO_GIVE, bend: upright * degrees(bend), nod: upright * degrees(nod), absorbed: 1 }
    })
    const wanted = this.parts.flatMap((_, part) =>
      [0, 1].flatMap((side) =>
        this.targetsOf(part, side)
          .filter((target) => !isOwn(target))
          .map((target) => ({ part, side, target })),
      ),
    )
    const mouth = this.parts[0]!.gesture.mouth
    if (wanted.length === 0 && !mouth) return bases
    // Whoever is lying gives nothing, and whoever is down cannot step or dip.
    const unknowns = stances.flatMap(({ low, tilt }, part) =>
      GIVES.filter(
        (key) => tilt > -0.6 && (key !== 'nod' || mouth) && (low < 0.5 || !/step|dip/.test(key)),
      ).map((key) => ({ part, key })),
    )
    const givesOf = (values: number[]) => {
      const gives = bases.map((base) => ({ ...base }))
      unknowns.forEach(({ part, key }, index) => (gives[part]![key] += values[index]!))
      return gives
    }
    const missesOf = (values: number[]) => {
      const gives = givesOf(values)
      const trunks = this.parts.map(({ body }, part) => body.trunkAt(time, gives[part]!))
      const short = wanted.map(({ part, side, target }) => {
        const gap = vec3.distance(
          landmarkOn(trunks[part]!, 'socket', side),
          this.placeOf(target, part, side, trunks),
        )
        return Math.max(0, gap - COMFORT * ARM_REACH * trunks[part]!.height)
      })
      const kiss =
        mouth && trunks[1]
          ? vec3.subtract(
              [],
              landmarkOn(trunks[0]!, 'mouth', 0),
              landmarkOn(trunks[1], landmarkIn(mouth), this.hands.sides[0]![2]!),
            )
          : []
      const [own = [], theirs = []] = trunks[1] ? trunks.map(bulkOf) : []
      const pressed = own.map((a) =>
        theirs.reduce(
          (sum, b) => sum + Math.max(0, a.radius + b.radius - vec3.distance(a.at, b.at)),
          0,
        ),
      )
      const backwards = gives.map(
        ({ leanX, leanY }, part) =>
          0.3 *
          Math.max(
            0,
            -leanX * Math.cos(stances[part]!.facing) - leanY * Math.sin(stances[part]!.facing),
          ),
      )
      const excess = unknowns.map(
        ({ key }, index) =>
          3 * (values[index]! - clamp(values[index]!, key === 'dip' ? 0 : -MOST[key], MOST[key])),
      )
      return [...short, ...kiss, ...pressed, ...backwards, ...excess]
    }
    const first = unknowns.map(({ part, key }) => (like ? like[part]![key] - bases[part]![key] : 0))
    const solved = (ease: number) =>
      leastSquares(first, (values) => [
        ...missesOf(values),
        ...unknowns.map(
          ({ part, key }, index) =>
            ease * COST[key] * (part === 0 ? 1 : RELUCTANCE) * values[index]!,
        ),
      ])
    // Comfort gives way where it would leave them short.
    const easy = solved(1)
    const strain = eased(Math.max(...missesOf(easy).map(Math.abs)) / SHORT - 1)
    return givesOf(strain > 0 ? solved(mix(1, STRAINED, strain)) : easy)
  }
}
