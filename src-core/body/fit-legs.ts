import { quat, vec3 } from 'gl-matrix'
import { eased } from '../geometry/curves'
import type { Point } from '../geometry/point'
import { reachFor, setTurn } from './limb'
import { type Joint, jointCalled, placesIn, type Vector, writeTurn } from './skeleton'

const THIGHS = ['LeftUpLeg', 'RightUpLeg'].map(jointCalled)
/** The share of its length at which a leg counts as straight. */
const STRAIGHT = 0.998

const lengthsOf = (skeleton: Joint[], thigh: number) =>
  [1, 2].map((next) => vec3.length(skeleton[thigh + next]!.offset)) as Point

/**
 * Makes poses for legs of other lengths. Each foot is fixed to the mannequin's at the ball, so it is still whenever that is.
 * The hips rise or sink to suit while the body is upright, and stay on a seat.
 */
export function legFitter(usual: Joint[], own: Joint[], ankleHeight: number) {
  const [usualLeg, ownLeg] = [usual, own].map((skeleton) =>
    lengthsOf(skeleton, THIGHS[0]!).reduce((a, b) => a + b),
  ) as Point
  const [usualBall, ownBall] = [usual, own].map((skeleton) => skeleton[THIGHS[0]! + 3]!.offset) as [
    Vector,
    Vector,
  ]
  const toAnkle: Vector = [0, ankleHeight + usualBall[1], usualBall[2] - ownBall[2]]
  return (pose: Float32Array) => {
    const places = placesIn(usual, pose)
    const hips = places[0]!
    const legs = THIGHS.map((thigh) => {
      const foot = places[thigh + 2]!
      return {
        ...{
          thigh,
          foot: foot.turn,
          hinge: vec3.transformQuat([], [1, 0, 0], places[thigh]!.turn),
        },
        hip: vec3.add([], hips.at, vec3.transformQuat([], own[thigh]!.offset, hips.turn)),
        ankle: vec3.add([], foot.at, vec3.transformQuat([], toAnkle, foot.turn)),
        drop: hips.at[1] - foot.at[1],
      }
    })
    const upright = eased((Math.max(...legs.map(({ drop }) => drop)) / usualLeg - 0.62) / 0.2)
    const rises = legs.map(({ hip, ankle }) => {
      const across = (ankle[0] - hip[0]) ** 2 + (ankle[2] - hip[2]) ** 2
      return (
        ankle[1] -
        hip[1] +
        Math.sqrt(Math.max((0.3 * ownLeg) ** 2, (STRAIGHT * ownLeg) ** 2 - across))
      )
    })
    const rise = upright * Math.min(ownLeg - usualLeg + toAnkle[1], ...rises)
    pose[1]! += rise
    for (const { thigh, foot, hinge, hip, ankle } of legs) {
      const [upper, knee] = [quat.create(), quat.create()]
      hip[1] += rise
      setTurn(knee, 0, reachFor(upper, hip, ankle, hinge, ...lengthsOf(own, thigh), 1))
      writeTurn(pose, 0, thigh, quat.multiply([], quat.conjugate([], hips.turn), upper))
      writeTurn(pose, 0, thigh + 1, knee)
      writeTurn(
        pose,
        0,
        thigh + 2,
        quat.multiply([], quat.conjugate([], quat.multiply([], upper, knee)), foot),
      )
    }
  }
}
