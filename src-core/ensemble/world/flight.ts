// What moving in three dimensions adds: a height to cruise at, and ways over and under.
import { vec3 } from 'gl-matrix'
import { degrees } from '../../geometry/angle'
import { clamp, mix } from '../../geometry/point'
import { noise } from '../../geometry/random'
import type { Spot } from '../../route/air'
import type { Individual } from './individual'
import { TICK, type World } from './world'

/** A velocity that is being worked on. A `z` of NaN leaves the height to the one who moves. */
export interface Wish {
  x: number
  y: number
  z: number
  isRouted: boolean
}

const BERTH = 0.05
/** The share of its top speed at which anything rises or falls, at most. */
export const STEEPEST = 0.7
/** Seconds: over which a cruising height changes, and ahead that one looks. */
const [SWOOP, FORESIGHT] = [6, 1.3]
/** What is tried when the way is barred, the least change first: a turn, and a climb or a dive. */
const FEELERS = [
  [18, 0],
  [0, 25],
  [0, -25],
  [36, 0],
  [0, 42],
  [0, -42],
  ...[60, 85, 115, 150, 180].map((angle) => [angle, 0]),
].map((angles) => angles.map(degrees) as [number, number])

export const spotOf = ({ x, y, z }: Individual): Spot => [x, y, z]

/** From 0 to 1, and smooth in time. */
export function drifting(seed: number, phase: number): number {
  const step = Math.floor(phase)
  return mix(noise(seed, step), noise(seed, step + 1), phase - step)
}

const levelUnder = ({ ground }: World, self: Individual) =>
  ground.platforms.length > 0 ? ground.levelAt(self.at) : 0

export const ceilingOf = (world: World, self: Individual) =>
  levelUnder(world, self) + self.traits.altitude[1]

export const surfaceUnder = ({ air }: World, self: Individual) =>
  self.room > 0 ? 0 : air.surfaceUnder(spotOf(self), self.radius)

/** The rate of climb that brings it to a height. */
export const climbTo = ({ z, topSpeed }: Individual, height: number) =>
  clamp(1.2 * (height - z), -STEEPEST * topSpeed, STEEPEST * topSpeed)

/** From -1 to 1. */
export const swoopAt = ({ time, seed }: World) =>
  Math.sin(Math.PI * (time / SWOOP + 2 * drifting(seed, time / SWOOP / 4)))

/** All swoop together, from one end of its band towards the other, and each keeps a little apart. */
export function cruising(world: World, self: Individual): number {
  const { altitude } = self.traits
  const share = 0.3 + 0.3 * world.swoop + 0.4 * drifting(self.seed + 1, world.time / SWOOP)
  return 0.6 * climbTo(self, levelUnder(world, self) + mix(altitude[0], altitude[1], share))
}

/** Turns a wish to the nearest way that is open, which may be over or under. */
export function findWay(world: World, self: Individual, wish: Wish) {
  if (self.room <= 0) self.room = world.air.roomAround(self.at) - self.radius - BERTH
  if (FORESIGHT * Math.sqrt(wish.x * wish.x + wish.y * wish.y) < self.room) return
  const [from, ceiling] = [spotOf(self), Math.max(self.z, ceilingOf(world, self))]
  const [surface, { x, y, z }] = [surfaceUnder(world, self), wish]
  const isOpen = () => {
    const to = vec3.scaleAndAdd([], from, [wish.x, wish.y, wish.z], FORESIGHT) as Spot
    to[2] = clamp(to[2], surface, ceiling)
    return world.air.isWayClear(from, to, self)
  }
  if (isOpen()) return
  const [speed, lean] = [Math.hypot(x, y), Math.sign(x * self.vy - y * self.vx) || self.hand]
  wish.z = 0
  if (z !== 0 && isOpen()) return
  for (const [angle, pitch] of FEELERS)
    for (const hand of angle === 0 ? [0] : [lean, -lean]) {
      const [cos, sin] = [Math.cos(angle) * Math.cos(pitch), hand * Math.sin(angle)]
      Object.assign(wish, {
        x: x * cos - y * sin,
        y: x * sin + y * cos,
        z: speed * Math.sin(pitch),
      })
      if (isOpen()) return
    }
}

/** Keeps a tick's climb between what is underneath and its ceiling. */
export const withinBounds = (world: World, self: Individual, rate: number) =>
  clamp(
    rate,
    (surfaceUnder(world, self) + 1e-6 - self.z) / TICK,
    Math.max(0, ceilingOf(world, self) - self.z) / TICK,
  )
