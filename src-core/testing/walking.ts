import { vec3 } from 'gl-matrix'
import { jointCalled, placesIn } from '../body/skeleton'

const toDegrees = (angle) => (angle * 180) / Math.PI

/** The left leg's angles in the plane of a walk along +X, with flexion positive. */
function legAngles(player, time) {
  const places = placesIn(player.skeleton, player.poseAt(time))
  const [hip, knee, ankle] = ['LeftUpLeg', 'LeftLeg', 'LeftFoot'].map(
    (name) => places[jointCalled(name)],
  )
  const slopeOf = (from, to) => toDegrees(Math.atan2(to.at[0] - from.at[0], from.at[1] - to.at[1]))
  const sole = vec3.transformQuat([0, 0, 0], [0, 0, 1], ankle.turn)
  const [thigh, shank] = [slopeOf(hip, knee), slopeOf(knee, ankle)]
  return { hip: thigh, knee: thigh - shank, ankle: toDegrees(Math.atan2(sole[1], sole[0])) - shank }
}

/** RMS degrees between a middle stride and Winter's mean curves. Hip and ankle lose a constant offset. */
export function errorsAgainst(winter, player) {
  const strikes = player.posers[0].steps.filter(({ side }) => side === 0).map(({ land }) => land)
  const [from, to] = strikes.slice(strikes.length >> 1)
  const rows = winter
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split(',').map(Number))
  const ours = rows.map(([percent]) => legAngles(player, from + ((to - from) * percent) / 100))
  const errorOf = (joint, column, losesOffset) => {
    const errors = rows.map((row, index) => ours[index][joint] - row[column])
    const offset = losesOffset ? errors.reduce((sum, error) => sum + error) / errors.length : 0
    return Math.hypot(...errors.map((error) => error - offset)) / Math.sqrt(errors.length)
  }
  return {
    hip: errorOf('hip', 1, true),
    knee: errorOf('knee', 3, false),
    ankle: errorOf('ankle', 5, true),
    cadence: 120 / (to - from),
  }
}
