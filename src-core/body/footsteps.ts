import { degrees } from '../geometry/angle'
import { ahead, clamp, distance, type Point } from '../geometry/point'
import { noise } from '../geometry/random'
import type { Gait } from '../show/gait'
import { BUILD, LEG } from './skeleton'
import { clearanceOf, HIGHEST_STEP } from './stairs'
import { Stance, type Track } from './track'

/** Where a foot lies flat: the point under its ankle, the floor's height there, and its heading. */
export interface Print {
  at: Point
  z: number
  facing: number
}

export interface Footstep extends Print {
  /** 0 for the left foot. */
  side: number
  lift: number
  land: number
  /** The seconds of the whole step, from the other foot's landing to this one's. */
  period: number
  /** Above 0 if the body is slowing, when the foot must do more of its travel early. */
  haste: number
  /** On a stair, the heights that the swing keeps above, evenly from lift to landing. */
  clears?: number[]
  /** From 0 for a shift or a side step to 1 for a full pace forwards: how much of the gait shows. */
  vigour: number
  gait: Gait
}

export interface Walker {
  track: Track
  height: number
  gaitAt(time: number): Gait
  levelAt(point: Point, time: number): number
}

/** Seconds: the longest step, the shortest, and how far ahead a foot at rest looks for a reason to move. */
const SLOWEST = 0.68
const QUICKEST = 0.17
const FORESIGHT = 0.3
const TICK = 0.05
/** How far out of place a foot may stay, in metres and in heading. */
const EASY = { metres: 0.06, turn: degrees(28) }
const TOES_OUT = degrees(5)
/** The share of a step by which a foot lands ahead of the hips. */
const LEAD = 0.39

/** The most that the body turns in one step. */
const PIVOT = degrees(50)
/** What to try, in order: how far to draw the foot in under the body, and whether it may overhang. */
const PLACINGS = [
  [0, false],
  [0, true],
  [0.5, true],
  [1, true],
] as const

class Stepper {
  readonly steps: Footstep[] = []
  private readonly stance = new Stance()
  private readonly feet: Footstep[]
  /** How far the planning has got. */
  private now: number
  private readonly levelAt = (point: Point) => this.walker.levelAt(point, this.now)

  constructor(private readonly walker: Walker) {
    const { start } = walker.track
    this.now = start
    const gait = walker.gaitAt(start)
    this.feet = [0, 1].map((side) => {
      const print = this.onATread(this.placeFor(side, start, gait))
      return {
        ...print,
        side,
        lift: start - 2,
        land: start - 1,
        period: 1,
        haste: 0,
        vigour: 0,
        gait,
      }
    })
    this.steps.push(...this.feet)
  }

  plan(): Footstep[] {
    const { track } = this.walker
    let side: number | undefined
    for (let time = track.start; time < track.end;) {
      this.now = time
      const strains = [0, 1].map((each) => this.strainOf(each, time + FORESIGHT))
      const isWalking =
        side !== undefined && track.metresAt(time + FORESIGHT) - track.metresAt(time) > 0.05
      if (!isWalking && Math.max(...strains) < 1) {
        side = undefined
        time += TICK
        continue
      }
      const isFirst = side === undefined
      side = isWalking ? side! : strains[0]! > strains[1]! ? 0 : 1
      time = this.step(side, time, isFirst)
      side = 1 - side
    }
    return this.steps
  }

  private placeFor(side: number, time: number, { width, kneesOut, stagger }: Gait): Print {
    const { track, height } = this.walker
    const { x, y, legs, feet } = track.sample(time, this.stance)
    const out = side === 0 ? 1 : -1
    const stray = stagger * 0.13 * height * (noise(this.steps.length) - 0.35)
    const at = ahead(
      ahead([x, y], legs, feet[side]!),
      legs + Math.PI / 2,
      out * (width * LEG * height + stray),
    )
    return { at, z: this.stance.z, facing: legs + out * (TOES_OUT + degrees(kneesOut) / 2) }
  }

  private strainOf(side: number, time: number): number {
    const foot = this.feet[side]!
    const { at, facing } = this.onATread(this.placeFor(side, time, { ...foot.gait, stagger: 0 }))
    return Math.max(
      distance(at, foot.at) / (EASY.metres + 0.15 * foot.gait.stagger),
      Math.abs(facing - foot.facing) / EASY.turn,
    )
  }

  /** Slides a foot along itself until heel and toe are on one level. On a short tread one may overhang. */
  private onATread(print: Print): Print {
    const [{ height }, { levelAt }] = [this.walker, this]
    const { x, y } = this.stance
    const reaches = [-BUILD.heel - 0.003, 0, BUILD.ball, BUILD.ball + BUILD.toe + 0.003]
    const levelsAt = (at: Point) =>
      reaches.map((reach) => levelAt(ahead(at, print.facing, reach * height)))
    const inward = Math.atan2(y - print.at[1], x - print.at[0])
    for (const [pulled, overhangs] of PLACINGS)
      for (let shift = 0; shift < 0.17; shift = shift > 0 ? -shift : 0.015 - shift) {
        const at = ahead(
          ahead(print.at, inward, pulled * distance(print.at, [x, y])),
          print.facing,
          shift,
        )
        const levels = levelsAt(at)
        const z = Math.max(...levels)
        const isBorne = (overhangs ? levels.slice(1, 3) : levels).every((level) => level === z)
        if (isBorne && Math.abs(z - print.z) < HIGHEST_STEP) return { ...print, at, z }
      }
    return {
      ...print,
      z: Math.max(
        ...levelsAt(print.at).map((level) => (level > print.z + HIGHEST_STEP ? print.z : level)),
      ),
    }
  }

  /** `until`, or sooner if by then the body will have turned farther than one step allows. */
  private beforePivot(from: number, until: number): number {
    const legsAt = (time: number) => this.walker.track.sample(time, this.stance).legs
    const first = legsAt(from)
    for (let time = from; time < until; time += 0.02)
      if (Math.abs(legsAt(time) - first) > PIVOT) return time
    return until
  }

  /** However the body goes, a foot leaves the floor before its leg is stretched back or out too far. */
  private liftOf({ at, facing, land }: Footstep, latest: number): number {
    const { track, height } = this.walker
    for (let time = Math.max(land + 0.06, latest - 0.5); time < latest; time += 0.02) {
      const { x, y, low } = track.sample(time, this.stance)
      const [dx, dy] = [x - at[0], y - at[1]].map((metres) => metres / (LEG * height)) as Point
      const behind = dx * Math.cos(facing) + dy * Math.sin(facing)
      const aside = dy * Math.cos(facing) - dx * Math.sin(facing)
      if (low === 0 && Math.hypot(behind / 0.72, aside / 0.4) > 1) return time
    }
    return latest
  }

  /** Gives the time at which the foot lands. */
  private step(side: number, from: number, isFirst: boolean): number {
    const { track, height, gaitAt } = this.walker
    const [gait, leg, old] = [gaitAt(from + FORESIGHT), LEG * height, this.feet[side]!]
    const walked = track.metresAt(from)
    const speed = (track.metresAt(from + 0.5) - walked) / 0.5
    const { z } = track.sample(from, this.stance)
    const climbs = Math.abs(track.sample(track.timeAt(walked + 0.6), this.stance).z - z) > 0.05
    const spared = 1 + gait.limp * (side === 0 ? -0.3 : 0.22)
    const usual = gait.stride * leg * Math.sqrt(Math.max(0.25, speed) / 1.3) * spared
    const length = Math.min(usual, climbs ? 0.33 : Infinity) * (isFirst ? 0.55 : 1)
    const period = clamp(
      this.beforePivot(from, Math.min(track.timeAt(walked + length), from + 1)) - from,
      QUICKEST,
      speed < 0.3 || isFirst ? 0.42 : SLOWEST * spared,
    )
    const land = from + period
    const covered = track.metresAt(land) - walked

    const latest = isFirst ? from : Math.min(from + (2 * gait.duty - 1) * period, land - 0.1)
    const lift = Math.max(old.land, this.liftOf(old, latest))
    const early = track.metresAt((lift + land) / 2) - track.metresAt(lift)
    const haste = clamp(
      (4 * early) / (track.metresAt(land) - track.metresAt(lift) + 1e-3) - 2,
      0,
      0.9,
    )
    const lead = Math.min(LEAD * (gait.duty / 0.62) * Math.max(covered, length), 0.36 * leg)
    const print = this.onATread(
      this.placeFor(
        side,
        this.beforePivot(
          land,
          Math.min(track.timeAt(track.metresAt(land) + lead), land + FORESIGHT),
        ),
        gait,
      ),
    )
    const forward =
      (print.at[0] - old.at[0]) * Math.cos(print.facing) +
      (print.at[1] - old.at[1]) * Math.sin(print.facing)
    const vigour = clamp(forward / (1.7 * gait.stride * leg), 0, 1) * (print.z === old.z ? 1 : 0.5)
    const clears = clearanceOf(old, print, height, this.levelAt)
    this.steps.push(
      (this.feet[side] = { ...print, side, lift, land, period, haste, clears, vigour, gait }),
    )
    return land
  }
}

/** Every step of a stay on stage, in the order of landing. The first two are where the feet begin. */
export const footstepsOf = (walker: Walker): Footstep[] => new Stepper(walker).plan()
