import { degrees, turn, turnedTowards } from '../../geometry/angle'
import { ahead, bearing, clamp, distance, type Point } from '../../geometry/point'
import { BERTH } from './casting'
import { cruising, findWay, spotOf, type Wish, withinBounds } from './flight'
import type { Individual } from './individual'
import type { Principals } from './principals'
import { swim } from './swim'
import { gapInHeight } from './wayfinding'
import { TICK, type World } from './world'

/** What is tried when a step is barred: a turn towards the usual hand, and a share of the speed. */
const DODGES = [25, -25, 55, -55, 90, -90].map(
  (angle) =>
    [Math.cos(degrees(angle)), Math.sin(degrees(angle)), 1 - Math.abs(angle) / 200] as const,
)
const SLOWINGS = [0.6, 0.25]
const FEELERS = [18, 36, 60, 85, 115, 150, 180].map(degrees)
/** Seconds ahead that one looks for a wall, and for someone in the way. */
const FORESIGHT = { wall: 1, other: 1.1 }
/** Metres a second under which a walker does not turn to face the way. */
const AMBLE = 0.25
const STILL = 0.05
/** The share of its speed at which the dead come down. */
const SINKING = 0.3

const isSteered = ({ traits: { shape } }: Individual) => shape === 'car' || shape === 'boat'

/**
 * Moves each individual in turn. A step is tested, as it will be swept, against the steps already made
 * and against those who have yet to move, so standing still is always safe and nobody touches between ticks.
 */
export class Motion {
  /** Whether anyone failed to get out of a principal's way. */
  hasFailed = false
  private count = 0
  private isClaimed = false
  private isMasking = false

  constructor(
    private readonly world: World,
    private readonly principals: Principals,
  ) {}

  /** Says whether it had to give way instead. */
  move(self: Individual, wish: Wish): boolean {
    const { world, principals } = this
    const isHere = !principals.areAbsent
    this.isClaimed = isHere && principals.claims(self, self.at, self.at)
    this.isMasking = isHere && principals.masks(self, self.at)
    const way =
      (this.isClaimed || this.isMasking) && !isSteered(self) && !self.passing
        ? principals.wayOut(self)
        : undefined
    self.isGivingWay = way !== undefined
    self.isPressing = self.isGivingWay || self.passing !== undefined
    if (way !== undefined) [wish.x, wish.y] = ahead([0, 0], way, self.topSpeed)
    if (!self.isAloft || self.passing) wish.z = 0
    else if (!self.isAlive) wish.z = -SINKING * self.topSpeed
    else if (Number.isNaN(wish.z)) wish.z = wish.x || wish.y ? cruising(world, self) : 0
    const reach = self.radius + world.widest + 2 * world.longestStep + BERTH
    this.count = world.neighbours.near(
      self,
      Math.max(reach, self.traits.shape === 'person' ? 1.4 : 0),
    )
    if (self.passing) this.headThroughDoor(self, wish)
    else if (!isSteered(self)) {
      if (!wish.isRouted && way === undefined)
        if (self.isAloft) findWay(world, self, wish)
        else this.turnFromWalls(self, wish)
      this.easePastOthers(self, wish)
    }
    const muscles = self.passing ? undefined : self.muscles
    if (muscles) swim(world, self, wish)
    else this.limit(self, wish)
    if (self.isAloft && !self.passing) wish.z = withinBounds(world, self, wish.z)
    this.step(self, wish)
    muscles?.strike([self.vx, self.vy, self.vz])
    self.waited = self.vx * self.vx + self.vy * self.vy < STILL * STILL ? self.waited + TICK : 0
    if (isHere && principals.depth(self, [self.fromX, self.fromY], self.at) > 0)
      this.hasFailed = true
    return self.isGivingWay
  }

  private headThroughDoor(self: Individual, wish: Wish) {
    const { doorway, isLeaving } = self.passing!
    const to = isLeaving ? doorway.outside : doorway.inside
    const speed = Math.min(Math.max(self.speed, 0.7 * self.topSpeed), distance(self.at, to) / TICK)
    ;[wish.x, wish.y] = ahead([0, 0], bearing(self.at, to), speed)
  }

  /** Whether the way is clear of walls. Most often it is known to be, and no wall is looked at. */
  private isOpen(self: Individual, x: number, y: number): boolean {
    const metres = Math.sqrt(x * x + y * y)
    if (metres < self.room) return true
    if (self.room <= 0)
      self.room = this.world.roomAt(self.at, self.radius + 8) - self.radius - BERTH
    return (
      metres < self.room ||
      this.world.ground.walls.isClear(self.at, [self.x + x, self.y + y], self.radius + 0.005)
    )
  }

  private turnFromWalls(self: Individual, wish: Wish) {
    const { x, y } = wish
    if (this.isOpen(self, FORESIGHT.wall * x, FORESIGHT.wall * y)) return
    const lean = Math.sign(x * self.vy - y * self.vx) || self.hand
    for (const angle of FEELERS)
      for (const hand of [lean, -lean]) {
        const [cos, sin] = [Math.cos(angle), hand * Math.sin(angle)]
        wish.x = x * cos - y * sin
        wish.y = x * sin + y * cos
        if (this.isOpen(self, FORESIGHT.wall * wish.x, FORESIGHT.wall * wish.y)) return
      }
  }

  /** Bears away from whoever it would soon meet, and makes room for anyone who is giving way. */
  private easePastOthers(self: Individual, wish: Wish) {
    const { found } = this.world.neighbours
    const isGoing = wish.x !== 0 || wish.y !== 0
    let pushX = 0
    let pushY = 0
    for (let at = 0; at < this.count; at++) {
      const other = found[at]!
      if (
        (!isGoing && !other.isPressing) ||
        ((self.isAloft || other.isAloft) && gapInHeight(self, other) > BERTH)
      )
        continue
      if (self.isAloft && other === self.regard) continue
      const x = other.x - self.x
      const y = other.y - self.y
      const vx = wish.x - other.vx
      const vy = wish.y - other.vy
      const seconds = clamp((x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), 0, FORESIGHT.other)
      const missX = x - vx * seconds + 0.01 * vy
      const missY = y - vy * seconds - 0.01 * vx
      const berth = (other.isPressing ? 1.7 : 1.25) * (self.radius + other.radius)
      const square = missX * missX + missY * missY
      if (square >= berth * berth) continue
      const miss = Math.sqrt(square) + 1e-9
      const push = (berth - miss) / miss / (seconds + 0.3)
      pushX -= push * missX
      pushY -= push * missY
    }
    wish.x += self.isGivingWay ? pushX / 3 : pushX
    wish.y += self.isGivingWay ? pushY / 3 : pushY
  }

  /** A person can step any way. All else goes the way that it faces. */
  private limit(self: Individual, wish: Wish) {
    const { shape, turning, pickUp } = self.traits
    const most = (self.topSpeed * TICK) / pickUp
    const asked = Math.sqrt(wish.x * wish.x + wish.y * wish.y)
    const speed = Math.min(asked, self.topSpeed)
    if (self.passing) {
      if (asked > 1e-6)
        self.facing = turnedTowards(self.facing, Math.atan2(wish.y, wish.x), turning * TICK)
    } else if (shape === 'person') {
      const dx = (asked > 0 ? (wish.x * speed) / asked : 0) - self.vx
      const dy = (asked > 0 ? (wish.y * speed) / asked : 0) - self.vy
      const share = Math.min(1, (1.5 * most) / (Math.sqrt(dx * dx + dy * dy) + 1e-9))
      wish.x = self.vx + share * dx
      wish.y = self.vy + share * dy
    } else {
      const off = asked > 1e-6 ? turn(self.facing, Math.atan2(wish.y, wish.x)) : 0
      const pace = Math.sqrt(self.vx * self.vx + self.vy * self.vy)
      // A car turns only as it rolls.
      const rate = shape === 'car' ? turning * Math.min(1, self.speed / 2) : turning
      self.facing += clamp(off, -rate * TICK, rate * TICK)
      const next = clamp(speed, pace - 2 * most, pace + most)
      wish.x = next * Math.cos(self.facing)
      wish.y = next * Math.sin(self.facing)
    }
    if (!self.isAloft || self.passing) return
    wish.z = clamp(wish.z, self.vz - most, self.vz + most)
    const share = Math.min(
      1,
      self.topSpeed / (Math.sqrt(wish.x * wish.x + wish.y * wish.y + wish.z * wish.z) + 1e-9),
    )
    wish.x *= share
    wish.y *= share
    wish.z *= share
  }

  private step(self: Individual, { x, y, z }: Wish) {
    const isGoing = x !== 0 || y !== 0
    const isMade =
      (z !== 0 && this.tryStep(self, x, y, z)) ||
      (isGoing && (this.tryStep(self, x, y) || this.dodge(self, x, y))) ||
      (z !== 0 && isGoing && this.tryStep(self, 0, 0, z))
    if (!isMade) self.vx = self.vy = self.vz = 0
    if (self.traits.shape !== 'person' || self.passing) return
    const isWalking = self.vx * self.vx + self.vy * self.vy > AMBLE * AMBLE
    if (!isWalking && !self.regard) return
    const wanted = isWalking ? Math.atan2(self.vy, self.vx) : bearing(self.at, self.regard!.at)
    self.facing = turnedTowards(
      self.facing,
      wanted,
      self.traits.turning * TICK * (isWalking ? 1 : 0.4),
    )
  }

  private dodge(self: Individual, x: number, y: number): boolean {
    if (!isSteered(self) && !self.passing)
      for (const [cos, side, share] of DODGES) {
        const sin = side * self.hand
        if (!this.tryStep(self, share * (x * cos - y * sin), share * (x * sin + y * cos))) continue
        if (side < 0) self.hand = -self.hand
        return true
      }
    return SLOWINGS.some((share) => this.tryStep(self, share * x, share * y))
  }

  private tryStep(self: Individual, vx: number, vy: number, vz = 0): boolean {
    const dx = vx * TICK
    const dy = vy * TICK
    const dz = vz * TICK
    if (this.meetsAnother(self, dx, dy, dz)) return false
    const isOpen =
      !!self.passing ||
      (self.isAloft
        ? Math.sqrt(dx * dx + dy * dy) < self.room ||
          this.world.air.isClear(spotOf(self), [self.x + dx, self.y + dy, self.z + dz], self)
        : this.isOpen(self, dx, dy))
    if (!isOpen) return false
    if (!this.principals.areAbsent && this.intrudes(self, [self.x + dx, self.y + dy], self.z + dz))
      return false
    self.x += dx
    self.y += dy
    self.z = self.isAloft ? self.z + dz : this.world.footingOf(self)
    self.vx = vx
    self.vy = vy
    self.vz = vz
    self.room -= Math.sqrt(dx * dx + dy * dy)
    return true
  }

  private meetsAnother(self: Individual, dx: number, dy: number, dz: number): boolean {
    const { found } = this.world.neighbours
    for (let at = 0; at < this.count; at++) {
      const other = found[at]!
      if (other.isPrincipal) continue
      const x = other.fromX - self.x
      const y = other.fromY - self.y
      const closeX = dx - (other.x - other.fromX)
      const closeY = dy - (other.y - other.fromY)
      const closing = x * closeX + y * closeY
      if (self.isAloft || other.isAloft) {
        const before = other.fromZ - self.z
        const after = other.z - self.z - dz
        const isOver = Math.min(before, after) >= self.tall + BERTH
        if (isOver || Math.max(before, after) <= -other.tall - BERTH) continue
      } else if (closing <= 0) continue
      const share = closing > 0 ? Math.min(1, closing / (closeX * closeX + closeY * closeY)) : 0
      const room = self.radius + other.radius + BERTH
      // Two that are level and a hair too near may still part.
      const least = closing > 0 ? room : room - BERTH / 2
      if ((x - share * closeX) ** 2 + (y - share * closeY) ** 2 < least * least) return true
    }
    return false
  }

  /** One who is in the way already may go anywhere but at a principal. */
  private intrudes(self: Individual, to: Point, z: number): boolean {
    const { principals } = this
    const low = Math.min(z, self.z)
    if (!this.isClaimed)
      return (
        principals.claims(self, self.at, to, low) ||
        (!this.isMasking && !self.passing && principals.masks(self, to, z))
      )
    const soon = principals.depth(self, to, to, 1, low)
    return soon > -0.1 && soon > principals.depth(self, self.at, self.at, 1)
  }
}
