import { quat, vec3 } from 'gl-matrix'
import { degrees } from '../geometry/angle'
import { clamp, mix } from '../geometry/point'
import type { Gaze, Habit } from './acting'
import { Arms } from './arms'
import { BySecond } from './by-second'
import { Carriage } from './carriage'
import { Foot } from './feet'
import type { Footstep } from './footsteps'
import { type Trunk, TRUNK_JOINTS } from './landmarks'
import { reachFor, setTurn } from './limb'
import { type Give, NO_GIVE, RAMP, type Reach, type Reacher, Reaching } from './reaching'
import {
  BUILD,
  type Joint,
  jointCalled,
  LEG,
  placesIn,
  POSE_SIZE,
  skeletonOf,
  writeTurn,
} from './skeleton'
import { Stance, type Track } from './track'

const [SPINE, CHEST, NECK, HEAD] = ['Spine', 'Spine1', 'Neck', 'Head'].map(jointCalled) as [
  number,
  number,
  number,
  number,
]
const THIGHS = ['LeftUpLeg', 'RightUpLeg'].map(jointCalled)
const EYES = ['LeftEye', 'RightEye'].map(jointCalled)
/** The share of its length at which a leg counts as straight. Beyond it a knee would snap. */
const STRAIGHT = 0.9985
/** Of a leg. A foot that would pull the hips lower is in the air, as in a runner's hairpin, and can fall short. */
const DEEPEST_DROP = 0.4
const HIP_TWIST = degrees(70)
/** Seconds: a breath, and how far the head and then the eyes run ahead of the body. */
const BREATH = 4.2
const HEAD_LEAD = 0.25
const EYE_LEAD = 0.15

const NONE: Reach[] = []

const newTurn = (): quat => [0.5, 0.5, 0.5, 0.5]
const newVector = (): vec3 => [0.5, 0.5, 0.5]

/** Poses one stay on stage. It keeps nothing from one instant to the next, so any can be asked for. */
export class Poser implements Reacher {
  private readonly feet: Foot[]
  private readonly arms: Arms
  private readonly stance = new Stance()
  private readonly ahead = new Stance()
  private readonly carriage = new Carriage()
  private readonly turns = {
    hips: newTurn(),
    spine: newTurn(),
    chest: newTurn(),
    a: newTurn(),
    b: newTurn(),
    c: newTurn(),
  }
  private readonly vectors = {
    root: newVector(),
    hip: newVector(),
    target: newVector(),
    hinge: newVector(),
  }
  private readonly habits: BySecond<Habit>
  private readonly reachings: BySecond<Reaching>
  private readonly bones: Joint[]
  private readonly scratch = new Float32Array(POSE_SIZE)

  constructor(
    readonly track: Track,
    readonly steps: Footstep[],
    readonly height: number,
    private readonly gaze: Gaze,
    habits: Habit[],
  ) {
    this.feet = [0, 1].map(
      (side) =>
        new Foot(
          steps.filter((step) => step.side === side),
          height,
        ),
    )
    this.arms = new Arms(height)
    this.bones = skeletonOf(height).slice(0, TRUNK_JOINTS)
    ;[this.habits, this.reachings] = [new BySecond(track), new BySecond(track)]
    for (const habit of habits) this.habits.add(habit, habit)
  }

  takePart(reaching: Reaching) {
    const { start, end } = reaching.span
    this.reachings.add(reaching, { start: start - RAMP, end: end + RAMP })
  }

  pose(time: number, out: Float32Array, at = 0) {
    const { stance, carriage, turns, vectors } = this
    // These pose the trunk on their own account, so they come first.
    const reachings = this.reachings.at(time)
    const reaches =
      reachings.length > 0 ? reachings.flatMap((each) => each.reachesOf(this, time)) : NONE
    const legs = this.poseTrunk(time, this.giveAt(time), out, at)
    this.poseLeg(0, legs, out, at)
    this.poseLeg(1, legs, out, at)
    const habits = this.habits.at(time)
    this.arms.pose({ time, root: vectors.root, turns, stance, carriage, habits, reaches }, out, at)
  }

  stanceAt(time: number): Stance {
    return this.track.sample(time, this.ahead)
  }

  trunkAt(time: number, give = this.giveAt(time)): Trunk {
    this.poseTrunk(time, give, this.scratch, 0)
    return { height: this.height, joints: placesIn(this.bones, this.scratch) }
  }

  private giveAt(time: number): Give {
    const reachings = this.reachings.at(time)
    const give = reachings.length > 0 ? { ...NO_GIVE } : NO_GIVE
    for (const reaching of reachings) reaching.addGive(this, time, give)
    return give
  }

  /** Gives the way that the legs face. */
  private poseTrunk(time: number, give: Give, out: Float32Array, at: number): number {
    const { stance, carriage, feet, turns, vectors, height } = this
    this.track.sample(time, stance)
    for (let side = 0; side < 2; side++) {
      feet[side]!.sample(time, stance.toes[side]!)
      if (stance.aloft > 0) feet[side]!.lift(stance, stance.feet[side]!, side, stance.toes[side]!)
    }
    carriage.sample(this.steps, time, stance.aloft)
    const forwardOf = (way: number) => give.leanX * Math.cos(way) + give.leanY * Math.sin(way)
    const rightOf = (way: number) => give.leanX * Math.sin(way) - give.leanY * Math.cos(way)
    const bow = give.bend

    // The weight goes forward over the feet on the way down to a seat, and on the way up.
    const stoop =
      degrees(34) * Math.sin(Math.PI * Math.min(1, stance.low)) + bow + degrees(carriage.lean)
    const twist = degrees(5) * carriage.stride
    const legs = mix(
      stance.legs,
      (feet[0]!.facing + feet[1]!.facing) / 2,
      0.5 * (1 - carriage.vigour),
    )
    const yaw = legs + Math.PI / 2
    setTurn(
      turns.hips,
      yaw - twist,
      stance.tilt + 0.35 * (stoop + forwardOf(legs)),
      0.6 * carriage.sway + 0.2 * rightOf(legs),
    )
    const side = carriage.sway * LEG * height
    const back =
      height * (1 - stance.low) * (0.12 * Math.sin(bow + forwardOf(legs)) + 0.25 * give.dip)
    vectors.root[0] = stance.x + height * give.stepX - side * Math.sin(legs) - back * Math.cos(legs)
    vectors.root[2] = -(
      stance.y +
      height * give.stepY +
      side * Math.cos(legs) -
      back * Math.sin(legs)
    )
    vectors.root[1] = this.hipHeight(give.dip)
    // Easing an ankle lets the hips rise, which eases it again.
    for (let pass = 0; pass < 2 && stance.aloft === 0; pass++) {
      for (const foot of feet) foot.easeAnkle(vectors.root[0], -vectors.root[2], vectors.root[1])
      vectors.root[1] = this.hipHeight(give.dip)
    }
    for (let axis = 0; axis < 3; axis++) out[at + axis] = vectors.root[axis]!
    writeTurn(out, at, 0, turns.hips)

    const breath = degrees(0.9) * Math.sin((2 * Math.PI * time) / BREATH + 7 * height)
    const upright = 1 - clamp(-stance.tilt, 0, 1)
    const wring = clamp(stance.facing - legs + give.twist, -1.3, 1.3) * upright
    const bend = 0.325 * stoop - 0.4 * stance.tilt * upright
    writeTurn(
      out,
      at,
      SPINE,
      setTurn(
        turns.a,
        0.4 * wring + twist,
        bend + breath + 0.325 * forwardOf(legs + 0.4 * wring),
        0.4 * rightOf(legs + 0.4 * wring) - 0.3 * carriage.sway,
      ),
    )
    quat.multiply(turns.spine, turns.hips, turns.a)
    writeTurn(
      out,
      at,
      CHEST,
      setTurn(
        turns.a,
        0.4 * wring + twist,
        bend - 2 * breath + 0.325 * forwardOf(legs + 0.8 * wring),
        0.4 * rightOf(legs + 0.8 * wring),
      ),
    )
    quat.multiply(turns.chest, turns.spine, turns.a)
    this.poseHead(
      time,
      0.2 * wring - twist,
      degrees(carriage.droop) - 0.45 * (stoop - bow) + breath + give.nod,
      upright,
      1 - Math.min(1, give.absorbed),
      out,
      at,
    )
    return legs
  }

  /** As high as the gait or the posture has it, but never so high that a foot is out of reach. */
  private hipHeight(dip: number): number {
    const { stance, carriage, feet, height, turns, vectors } = this
    const leg = LEG * height
    const floor = (feet[0]!.floor + feet[1]!.floor) / 2
    const standing =
      floor +
      BUILD.ankle * height +
      leg * (0.997 + carriage.rise - 0.0012 * Math.max(0, carriage.kneesOut))
    let level = standing * (1 - stance.low) + stance.low * stance.z + stance.hips
    const lowest = level - DEEPEST_DROP * leg
    for (let side = 0; side < 2; side++) {
      const hip = vec3.transformQuat(
        vectors.hip,
        vec3.set(vectors.hip, (1 - 2 * side) * BUILD.hipWidth * height, 0, 0),
        turns.hips,
      )
      const foot = feet[side]!
      const across =
        (foot.x - vectors.root[0] - hip[0]) ** 2 + (foot.y + vectors.root[2] + hip[2]) ** 2
      level = Math.min(
        level,
        foot.z - hip[1] + Math.sqrt(Math.max(0.01 * leg * leg, (STRAIGHT * leg) ** 2 - across)),
      )
    }
    return Math.max(level, lowest) - dip * height
  }

  private poseLeg(side: number, legs: number, out: Float32Array, at: number) {
    const { turns, vectors, height, carriage } = this
    const [foot, outward, joint] = [this.feet[side]!, 1 - 2 * side, THIGHS[side]!]
    vec3.transformQuat(
      vectors.hip,
      vec3.set(vectors.hip, outward * BUILD.hipWidth * height, 0, 0),
      turns.hips,
    )
    vec3.add(vectors.hip, vectors.hip, vectors.root)
    const turnedOut = foot.facing + outward * degrees(carriage.kneesOut)
    const knee = clamp(turnedOut, legs - HIP_TWIST, legs + HIP_TWIST)
    vec3.set(vectors.hinge, -Math.sin(knee), 0, -Math.cos(knee))
    vec3.set(vectors.target, foot.x, foot.z, -foot.y)
    const bend = reachFor(
      turns.a,
      vectors.hip,
      vectors.target,
      vectors.hinge,
      BUILD.thigh * height,
      BUILD.shank * height,
      1,
    )
    writeTurn(out, at, joint, quat.multiply(turns.b, quat.conjugate(turns.b, turns.hips), turns.a))
    writeTurn(out, at, joint + 1, setTurn(turns.b, 0, bend))
    quat.conjugate(turns.a, quat.multiply(turns.a, turns.a, turns.b))
    writeTurn(
      out,
      at,
      joint + 2,
      quat.multiply(turns.a, turns.a, setTurn(turns.c, foot.facing + Math.PI / 2, -foot.pitch)),
    )
    writeTurn(out, at, joint + 3, setTurn(turns.a, 0, foot.pitch - foot.toePitch))
  }

  private poseHead(
    time: number,
    wring: number,
    nod: number,
    upright: number,
    attention: number,
    out: Float32Array,
    at: number,
  ) {
    const { stance, turns } = this
    const [head, eyes] = [attention * this.lookAt(time), attention * this.lookAt(time + EYE_LEAD)]
    setTurn(turns.a, (upright * clamp(wring + head, -1.3, 1.3)) / 2, nod / 2 - 0.1 * stance.tilt)
    writeTurn(out, at, NECK, turns.a)
    writeTurn(out, at, HEAD, turns.a)
    setTurn(turns.a, clamp(eyes - 0.8 * head, -0.5, 0.5), 0)
    for (const eye of EYES) writeTurn(out, at, eye, turns.a)
  }

  /** At the focus while at rest, and into the coming turn while walking. */
  private lookAt(time: number): number {
    const { x, y, facing } = this.stance
    const leading = this.track.sample(time + HEAD_LEAD, this.ahead).facing
    const watching = this.gaze.turnAt(time, x, y, leading) * (1 - 0.7 * this.carriage.vigour)
    return 0.6 * clamp(leading - facing, -1, 1) + watching
  }
}
