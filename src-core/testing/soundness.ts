import { quat, vec3 } from 'gl-matrix'
import { BUILD, jointCalled, placesIn, turnIn } from '../body/skeleton'
import { degrees } from '../geometry/angle'
import { groundOf } from '../route/ground'

export const offsetFrom = ({ at, turn }, offset) =>
  vec3.add([], at, vec3.transformQuat([], offset, turn))
const angleOf = (turn) => 2 * Math.acos(Math.min(1, Math.abs(turn[3])))

const FRAME = 1 / 60
/** The most that each joint may turn from rest, in degrees. */
const LIMITS = {
  UpLeg: 135,
  Leg: 150.1,
  Foot: 75,
  ToeBase: 90,
  ForeArm: 150.1,
  Spine: 45,
  Neck: 50,
}

/** The worst of each thing that could go wrong with a body, through a scene. */
export function worstOf(player, set) {
  const { height } = player.character
  const worst = {}
  for (const { track, steps } of player.posers) {
    let before
    for (let time = track.start; time <= track.end; time += FRAME) {
      const note = (kind, value, part = '') => {
        if (!(value <= worst[kind]?.value)) worst[kind] = { value, where: `${part} at ${time} s` }
      }
      const pose = player.poseAt(time)
      const places = placesIn(player.skeleton, pose)
      player.skeleton.forEach(({ name, parent, offset }, joint) => {
        if (parent >= 0)
          note(
            'stretch',
            Math.abs(vec3.distance(places[joint].at, places[parent].at) - vec3.length(offset)),
          )
        const limit = LIMITS[name.replace(/Left|Right/, '')] ?? 181
        note('strain', angleOf(turnIn(pose, joint)) / degrees(limit), name)
        if (before) note('jump', vec3.distance(places[joint].at, before[joint].at), name)
        if (before)
          note(
            'spin',
            angleOf(quat.multiply([], quat.conjugate([], before[joint].turn), places[joint].turn)),
            name,
          )
      })
      ;['Left', 'Right'].forEach((name, side) => {
        const [foot, toe] = [
          places[jointCalled(`${name}Foot`)],
          places[jointCalled(`${name}ToeBase`)],
        ]
        const heel = offsetFrom(foot, [0, -BUILD.ankle * height, -BUILD.heel * height])
        for (const [x, y, z] of [heel, toe.at]) note('sinking', groundOf(set).levelAt([x, -z]) - y)
        const own = steps.filter((step) => step.side === side)
        const index = own.findLastIndex(({ land }) => land <= time)
        if (time > (own[index + 1]?.lift ?? Infinity)) return
        const { at, z, facing } = own[index]
        const planted = (reach) => [
          at[0] + reach * height * Math.cos(facing),
          z,
          -at[1] - reach * height * Math.sin(facing),
        ]
        note(
          'drift',
          Math.min(
            vec3.distance(heel, planted(-BUILD.heel)),
            vec3.distance(toe.at, planted(BUILD.ball)),
          ),
        )
      })
      before = places
    }
  }
  return worst
}
