import type { vec3 } from 'gl-matrix'
import { rounded } from '../../geometry/point'
import { clockTime } from '../../take/sample'
import { Swimmer } from '../swimming/swimmer'
import type { Wish } from './flight'
import type { Individual } from './individual'
import { TICK, type World } from './world'

export function giveMuscles(world: World, self: Individual) {
  const { name, radius, topSpeed, facing, traits } = self
  const muscles = (self.muscles = new Swimmer(2 * radius, topSpeed, facing, traits.strength))
  if (muscles.topSpeed < 0.99 * topSpeed)
    world.note(
      'slow',
      self.kind.name,
      () =>
        `${name} is too small to swim at its speed: it can do ${rounded(muscles.topSpeed)} m/s.`,
    )
}

/** Gives a wish to the muscles, and leaves in its place the velocity that came of it. */
export function swim(world: World, self: Individual, wish: Wish) {
  const muscles = self.muscles!
  const wanted: vec3 | undefined = self.isAlive ? [wish.x, wish.y, wish.z] : undefined
  const made = muscles.swim(wanted, world.time, TICK)
  const [x, y, z] = made ?? [0, 0, 0]
  const share = Math.min(1, self.topSpeed / (Math.hypot(x!, y!, z!) + 1e-9))
  Object.assign(wish, { x: share * x!, y: share * y!, z: share * z! })
  if (made) return void (self.facing = muscles.facing)
  self.topSpeed = 0
  world.note(
    'unstable',
    self.name,
    () =>
      `The body of ${self.name} went unstable at ${clockTime(world.time, 1)}, and was stopped. Give it less strength.`,
  )
}
