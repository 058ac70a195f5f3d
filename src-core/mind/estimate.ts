import type { Point } from '../geometry/point'
import { ENTIRE, hull, intersection, type Interval, widened } from '../interval/interval'
import { TRUE, type Truth, UNKNOWN } from '../interval/truth'
import type { Glance, Sense } from './perception'

export type Box = [x: Interval, y: Interval]

/** What anyone knows without looking. */
export interface Limits {
  /** Nothing on stage is ever outside this. */
  room: Box
  doors: Point[]
  /** Metres a second. */
  speed: number
  /** Metres by which it can jump, as a prop does from a table to a hand. */
  leap: number
}

/** Where something was at a time. One who may have been off stage can come in at once by any door. */
interface Bound {
  time: number
  box: Box
  mayBeOff?: boolean
}

/** One reading of a sense. */
export interface Fix {
  time: number
  sense: Sense
  box: Box
  /** The height of its eyes, if it was seen. */
  eye?: number
}

/** Metres: how finely each sense places something. */
const GRAIN: Record<Sense, number> = { see: 0.1, hear: 0.9 }
const ROUNDING = 0.004
/** Metres from a door at which someone may vanish, and the fewest seconds until they can be at another. */
const DOORWAY = 0.6
const TURNAROUND = 0.9
/** Metres: the width of a strip that is ruled out at once, and from standing to lying, which can be sudden. */
const [STRIP, STOOP] = [0.4, 2]
/** So many strips cross a box at most, however large it is. */
const MOST_STRIPS = 30

/** A reading is the cell of a grid, so its middle gives away no more than its edges do. */
export function fixOf(time: number, sense: Sense, at: Point, eye?: number): Fix {
  const grain = GRAIN[sense]
  const cell = (value: number): Interval => {
    const low = Math.floor(value / grain) * grain
    return [low - ROUNDING, low + grain + ROUNDING]
  }
  return { time, sense, box: [cell(at[0]), cell(at[1])], eye }
}

export const middleOfBox = ([x, y]: Box): Point => [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2]

const grown = ([x, y]: Box, metres: number): Box => [widened(x, metres), widened(y, metres)]
const combined = (combine: typeof hull, a: Box, b: Box): Box => [
  combine(a[0], b[0]),
  combine(a[1], b[1]),
]

/** Takes strips off each side of a box for as long as a glance shows them to be empty. Nothing, if all of it is. */
function trimmed(box: Box, glance: Glance): Box | undefined {
  const left = box.map((ends) => [...ends]) as [[number, number], [number, number]]
  const side = Math.max(STRIP, ...box.map(([low, high]) => (high - low) / MOST_STRIPS))
  for (const axis of [0, 1] as const)
    for (const end of [0, 1] as const) {
      const [inwards, [from, to]] = [end === 0 ? side : -side, left[1 - axis]!]
      const isEmpty = (middle: number) => {
        for (let along = from + side / 2; along < to + side / 2; along += side)
          if (
            !glance.showsEmpty(axis === 0 ? [middle, along] : [along, middle], side * Math.SQRT1_2)
          )
            return false
        return true
      }
      while (isEmpty(left[axis][end] + inwards / 2)) {
        left[axis][end] += inwards
        if (left[axis][0] >= left[axis][1]) return undefined
      }
    }
  return left
}

/** An interval-valued fluent: where something is, as far as one character knows. It always holds the truth. */
export class Estimate {
  /** The latest reading of any sense, and the latest two by sight. */
  latest: Fix | undefined
  seen: Fix | undefined
  seenBefore: Fix | undefined

  /** `glances` are its owner's last few, oldest first. */
  constructor(
    private readonly limits: Limits,
    private readonly glances: Glance[] = [],
  ) {}

  take(fix: Fix) {
    this.latest = fix
    if (fix.sense === 'see') [this.seenBefore, this.seen] = [this.seen, fix]
  }

  /** Where it is if it is on stage. It cannot be where it has since been seen not to be. */
  boxAt(time: number): Box {
    const after = this.latest?.time ?? -Infinity
    let bound: Bound | undefined
    for (const glance of this.glances) {
      if (glance.time <= after || glance.time > time) continue
      const box = trimmed(this.reachAt(glance.time, bound), glance)
      if (box) bound = { time: glance.time, box, mayBeOff: this.isOnStage(glance.time) !== TRUE }
    }
    return this.reachAt(time, bound)
  }

  /** The height of its eyes. */
  heightAt(time: number): Interval {
    const { seen, limits } = this
    if (seen?.eye === undefined || this.isOnStage(time) !== TRUE) return ENTIRE
    const metres = time > seen.time ? STOOP + limits.speed * (time - seen.time) : 0
    return widened([seen.eye, seen.eye], GRAIN.see + metres)
  }

  isOnStage(time: number): Truth {
    return this.latest && (time === this.latest.time || time < this.soonestOut(this.latest))
      ? TRUE
      : UNKNOWN
  }

  /** Where it will be, if it carries on as it was last seen to. A guess, and so no part of what is known. */
  expectedAt(time: number): Point | undefined {
    const { latest, seen, seenBefore } = this
    const at = latest && middleOfBox(latest.box)
    if (!at || latest !== seen || !seenBefore || seen.time - seenBefore.time > 1) return at
    const share = Math.min(1.5, time - seen.time) / (seen.time - seenBefore.time)
    const was = middleOfBox(seenBefore.box)
    return [at[0] + share * (at[0] - was[0]), at[1] + share * (at[1] - was[1])]
  }

  private reachAt(time: number, bound: Bound | undefined): Box {
    let box = this.limits.room
    for (const fix of new Set([this.seen, this.latest, bound]))
      if (fix) box = combined(intersection, box, this.since(fix, time))
    return box
  }

  private since(fix: Bound, time: number): Box {
    const { speed, leap, doors } = this.limits
    const box = grown(fix.box, time > fix.time ? leap + speed * (time - fix.time) : 0)
    const backFor = time - (fix.mayBeOff ? fix.time + ROUNDING : this.soonestOut(fix) + TURNAROUND)
    if (backFor < 0) return box
    return doors.reduce(
      (all, [x, y]) =>
        combined(
          hull,
          all,
          grown(
            [
              [x, x],
              [y, y],
            ],
            DOORWAY + leap + speed * backFor,
          ),
        ),
      box,
    )
  }

  private soonestOut({ time, box: [x, y] }: Bound): number {
    const { doors, speed, leap } = this.limits
    const gaps = doors.map((at) => Math.max(x[0] - at[0], at[0] - x[1], y[0] - at[1], at[1] - y[1]))
    return time + Math.max(0, Math.min(...gaps) - DOORWAY - leap) / speed
  }
}
