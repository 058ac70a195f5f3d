import { FULL_FRONT } from '../geometry/angle'
import { bearing, type Point } from '../geometry/point'
import { rectangle } from '../geometry/polygon'
import { doorsAt } from '../route/door-swings'
import { groundOf } from '../route/ground'
import { CURTAIN, curtainsOf, leafOf } from '../route/wall-plan'
import type { Door } from '../show/set'
import { DOOR_WIDTH } from '../stagecraft/walls'
import type { SceneTake } from '../take/take'
import type { Solid } from './fitting'
import { framedDoors, solidOf, WALL } from './scenery'
import type { Vector } from './skeleton'

const COLOURS = { door: '#6e5238', window: '#e8e2d4', handle: '#c9a94f', curtain: '#7a2f35' }

const slab = (from: number, to: number, base: number, top: number, depth = 0.04) => ({
  outline: rectangle([(from + to) / 2, 0], to - from, depth, FULL_FRONT),
  base,
  top,
})

/** Along +x from its hinge. A window is only its frame. */
function leafSolids(name: string, { kind }: Door): Solid[] {
  const [from, to, top] = [0.05, DOOR_WIDTH - 0.05, WALL.doorway]
  const handle = solidOf(name, COLOURS.handle, [slab(to - 0.1, to - 0.05, 0.98, 1.02, 0.12)])
  if (kind !== 'window') return [solidOf(name, COLOURS.door, [slab(from, to, 0, top)]), handle]
  const stiles = [from, (from + to - 0.05) / 2, to - 0.05].map((at) => slab(at, at + 0.05, 0, top))
  const rails = [0, 0.72, 1.44, top - 0.05].map((at) => slab(from, to, at, at + 0.05, 0.035))
  return [solidOf(name, COLOURS.window, [...stiles, ...rails]), handle]
}

function* partsAt(take: SceneTake, time: number) {
  const framed = framedDoors(take.set)
  for (const { door, open, curtained } of doorsAt(take, time)) {
    if (!framed.includes(door)) continue
    const [hinge, latch] = leafOf(door, take.set, open)!
    const floor = groundOf(take.set).levelUnderfoot(door.at)
    const placed = ([x, y]: Point, turn: number) => ({ at: [x, floor, -y] as Vector, turn })
    const leaf = `${door.name} (leaf)`
    yield {
      name: leaf,
      solids: () => leafSolids(leaf, door),
      ...placed(hinge, bearing(hinge, latch)),
    }
    if (curtained === undefined) continue
    for (const [index, curtain] of curtainsOf(door, take.set, curtained).entries()) {
      const name = `${door.name} (curtain ${index + 1})`
      const solids = () => [
        solidOf(name, COLOURS.curtain, [slab(0, CURTAIN.width, 0.02, WALL.doorway + 0.15)]),
      ]
      yield { name, solids, ...placed(curtain[0], bearing(...curtain)) }
    }
  }
}

/** Each leaf and curtain, standing on the origin. */
export const doorSolids = (take: SceneTake) =>
  [...partsAt(take, 0)].map(({ name, solids }) => [name, solids()] as const)

/** Where each is, and how it is turned about the upright. */
export const doorPlaces = (take: SceneTake, time: number) =>
  [...partsAt(take, time)].map(({ name, at, turn }) => ({ name, at, turn }))
