import { clamp } from './point'

export const TAU = 2 * Math.PI
export const FULL_FRONT = -Math.PI / 2

export const degrees = (amount: number) => (amount * Math.PI) / 180

/** The signed turn from one angle to another, the short way round. */
export function turn(from: number, to: number): number {
  const difference = (to - from) % TAU
  if (difference > Math.PI) return difference - TAU
  return difference < -Math.PI ? difference + TAU : difference
}

export const apart = (a: number, b: number) => Math.abs(turn(a, b))

/** Turns from one angle towards another, by no more than `limit`. */
export const turnedTowards = (from: number, to: number, limit: number) =>
  from + clamp(turn(from, to), -limit, limit)
