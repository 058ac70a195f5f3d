import { eased } from '../geometry/curves'
import { distance, type Point } from '../geometry/point'
import type { LightState } from './remark'
import type { Levels, StageSet } from './set'

/** Below this a face cannot be made out. */
export const DARK = 0.2

/** The share of a pool's radius within which it is at its brightest. */
export const POOL_CORE = 0.8

/** How brightly a place is lit, from 0 to 1. */
export function lightOn(at: Point, { lit, lights = [] }: StageSet): number {
  if (!lit) return 1
  const pools = lights.map(
    (light, index) =>
      lit[index + 1]! * eased((1 - distance(at, light.at) / light.radius) / (1 - POOL_CORE)),
  )
  return Math.min(
    1,
    pools.reduce((sum, level) => sum + level, lit[0]!),
  )
}

/** What a cue fades to. A light that it does not name goes out. */
export const levelsOf = ({ general, up }: LightState, { lights = [] }: StageSet): Levels => [
  general,
  ...lights.map(({ name }) => up.find((each) => each.name === name)?.level ?? 0),
]

export const FULL_LIGHT: LightState = { general: 1, up: [], seconds: 3 }
export const BLACKOUT: LightState = { general: 0, up: [], seconds: 0 }

export function stateInWords({ general, up, seconds }: LightState): string {
  const lit = [{ name: 'general light', level: general }, ...up].filter(({ level }) => level > 0)
  const levels = lit.map(({ name, level }) => `${name} ${Math.round(100 * level)}%`).join(', ')
  return `${levels || 'blackout'}, ${seconds > 0 ? `over ${seconds}\u00a0s` : 'snap'}`
}
