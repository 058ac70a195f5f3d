import { vec3 } from 'gl-matrix'
import { jointCalled, placesIn } from '../body/skeleton'

/** Metres that the balls of a puppet's feet travel along the floor while they should be planted, for each metre that it walks. */
export function slidingOf(player, puppet, duration) {
  const toes = ['LeftToeBase', 'RightToeBase'].map(jointCalled)
  let [slid, walked, before] = [0, 0, undefined]
  for (let time = 0; time < duration; time += 1 / 60) {
    const pose = player.poseAt(time)
    const usual = placesIn(player.skeleton, pose)
    puppet.fit?.(pose)
    const own = placesIn(puppet.skeleton, pose)
    const soles = toes.map((toe) => {
      const { at, turn } = own[toe - 1]
      const ankleHeight = -puppet.binds[toe - 1][13]
      return vec3.add(
        [],
        at,
        vec3.transformQuat([], [0, -ankleHeight, puppet.skeleton[toe].offset[2]], turn),
      )
    })
    const isDown = toes.map((toe, side) => usual[toe].at[1] < 0.002 && soles[side][1] < 0.01)
    if (before) {
      const flat = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2])
      walked += flat(own[0].at, before.hips)
      for (const side of [0, 1])
        if (isDown[side] && before.isDown[side]) slid += flat(soles[side], before.soles[side])
    }
    before = { soles, isDown, hips: own[0].at }
  }
  return slid / walked
}
