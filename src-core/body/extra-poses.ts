import { quat, vec3 } from 'gl-matrix'
import { FULL_FRONT, TAU, turn } from '../geometry/angle'
import { eased } from '../geometry/curves'
import { ahead, clamp, distance, mix } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import { type Extra, extraAt, sailAt } from '../take/ensemble'
import { poseAt } from '../take/sample'
import { FLIERS, type SceneTake } from '../take/take'
import { partsOf } from './extra-shapes'
import type { Vector } from './skeleton'
import { VERTEBRAE } from './swimmer-shapes'

interface Place {
  at: Vector
  turn: quat
}

const UP: Vector = [0, 1, 0]
/** Radians a second, of a wing or a tail. */
const CADENCE = 5.4
/** Seconds either side of an instant, over which speed and turning are judged. */
const SPAN = 0.3
const GRAVITY = 9.8
/** Metres above the floor at which a swimmer is drawn, when it stands in for a character who walks. */
const SWIMMING_HEIGHT = 1

/** Seconds that a person's step takes. It never changes, so a foot's place needs no history. */
const stepOf = ({ look, member }: Extra) => clamp((0.38 * look.height) / member.topSpeed, 0.12, 0.5)

/** In steps. The left foot is down while its whole part is even. */
const stepsAt = (extra: Extra, time: number) =>
  time / stepOf(extra) + 7 * (extra.member.keys[0]?.[1] ?? 0)

/** A foot is put down where the body will be half a step later, and stays there until the other is down. */
export function footAt(extra: Extra, side: number, time: number): { at: Vector; facing: number } {
  const { keys } = extra.member
  const cycles = (stepsAt(extra, time) + (side > 0 ? 0 : 1)) / 2
  const share = cycles - Math.floor(cycles)
  const [from, to] = [0.25, 1.25].map((middle) => {
    const when = time + 2 * stepOf(extra) * (middle - share)
    const { at, z, facing } = poseAt(keys, clamp(when, keys[0]![0], keys.at(-1)![0]))
    const [x, y] = ahead(at, facing + Math.PI / 2, 0.048 * side * extra.look.height)
    return { at: [x, z, -y] as Vector, facing }
  })
  const swung = Math.max(0, 2 * share - 1)
  const along = eased(swung)
  const at = vec3.lerp([], from!.at, to!.at, along) as Vector
  at[1] += Math.min(0.08, 0.4 * vec3.distance(from!.at, to!.at)) * Math.sin(Math.PI * swung)
  return { at, facing: from!.facing + along * turn(from!.facing, to!.facing) }
}

const facingTurn = (facing: number) => quat.setAxisAngle([], UP, facing - FULL_FRONT)

function legPlace(extra: Extra, side: number, hip: Vector, time: number): Place {
  const { at, facing } = footAt(extra, side, time)
  const lean = quat.rotationTo([], UP, vec3.normalize([], vec3.subtract([], hip, at)))
  return { at, turn: quat.multiply([], lean, facingTurn(facing)) }
}

/** As its muscles bent it. One that has none, as when it stands in for a character, is given a wave. */
function spineOf(
  { member, look, at, z, facing }: Extra,
  time: number,
  beat: number,
  effort: number,
): Vector[] {
  const { spine = [], keys } = member
  const index = indexAt(spine, time, ([when]) => when!)
  const [before, after = before] = spine.slice(index, index + 2)
  const share =
    before && after !== before ? clamp((time - before[0]!) / (after![0]! - before[0]!), 0, 1) : 0
  const middle = z + (keys.length > 0 ? look.height / 2 : SWIMMING_HEIGHT)
  return VERTEBRAE.map((along, point) => {
    const wave =
      (0.01 + 0.07 * effort) * (0.55 - along) ** 2 * Math.sin(2 * beat + TAU * 0.8 * along)
    const [x, y, up = 0] = before
      ? [1, 2, 3].map((axis) => mix(before[3 * point + axis]!, after![3 * point + axis]!, share))
      : ahead(ahead([0, 0], facing, along), facing + Math.PI / 2, wave)
    const length = 2 * look.radius
    return [at[0] + length * x!, middle + length * up, -at[1] - length * y!]
  })
}

function segmentPlace(front: Vector, back: Vector, roll: number): Place {
  const [x, y, z] = vec3.subtract([], front, back) as Vector
  const turn = quat.setAxisAngle([], UP, Math.atan2(x, z))
  quat.rotateX(turn, turn, -Math.atan2(y, Math.hypot(x, z)))
  return { at: front, turn: quat.rotateZ(turn, turn, roll) }
}

/** Where each of an extra's parts is, and how it is turned. */
export function partPlaces(take: SceneTake, extra: Extra, time: number): Place[] {
  const { member, look, at, z, facing, isDead } = extra
  const [before, after] = [-SPAN, SPAN].map((by) => extraAt(take, member, time + by) ?? extra) as [
    Extra,
    Extra,
  ]
  const [speed, climb] = [distance(before.at, after.at), after.z - before.z].map(
    (metres) => metres / (2 * SPAN),
  ) as [number, number]
  const effort = Math.min(1, speed / Math.max(0.1, 0.8 * member.topSpeed))
  const phase =
    look.shape === 'person'
      ? Math.PI * (stepsAt(extra, time) - 0.5)
      : CADENCE * (0.9 + 0.04 * (member.look % 5)) * time + 7 * (member.keys[0]?.[1] ?? 0)
  const beat = isDead ? 0 : phase
  const isPerched = speed + Math.abs(climb) < 0.02 && isOnSomething(take, z)
  const movement = { beat, effort, isPerched, sail: sailAt(member, time) }
  const whole = facingTurn(facing)
  if (isDead) quat.rotateZ(whole, whole, Math.PI / 2)
  else if (FLIERS.includes(look.shape) && look.shape !== 'jellyfish') {
    const turning = turn(before.facing, after.facing) / (2 * SPAN)
    quat.rotateX(whole, whole, -Math.atan2(climb, speed + 0.2 * member.topSpeed))
    quat.rotateZ(whole, whole, -Math.atan((speed * turning) / GRAVITY))
  }
  const parts = partsOf(look)
  const spine = parts[0]!.vertebra === undefined ? [] : spineOf(extra, time, beat, effort)
  return parts.map(({ pivot, axis, swing, leg, vertebra }) => {
    if (vertebra !== undefined)
      return segmentPlace(spine[vertebra]!, spine[vertebra + 1]!, isDead ? Math.PI / 2 : 0)
    const placed = (offset: Vector) =>
      vec3.add([], [at[0], z, -at[1]], vec3.transformQuat([], offset, whole)) as Vector
    if (leg)
      return isDead
        ? { at: placed([pivot[0], 0, 0]), turn: whole }
        : legPlace(extra, leg, placed(pivot), time)
    const swung = swing && quat.setAxisAngle([], axis!, swing(movement))
    return { at: placed(pivot), turn: swung ? quat.multiply([], whole, swung) : whole }
  })
}

const isOnSomething = ({ set }: SceneTake, z: number) =>
  z < 0.01 || set.pieces.some(({ height }) => Math.abs(height - z) < 0.01)
