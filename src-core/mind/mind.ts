import { boundsOf, nearestOnOutline } from '../geometry/polygon'
import { REACH } from '../route/prop-tracks'
import type { SceneTake } from '../take/take'
import { Estimate, type Limits } from './estimate'

export type Setting = Pick<SceneTake, 'set' | 'cast'>

/** Metres beyond the floor at which someone in a doorway may be. */
const SILL = 1

/** What one character knows: where the others and the props are, and which lines they have heard. */
export class Mind {
  /** By name. */
  readonly people = new Map<string, Estimate>()
  readonly props = new Map<string, Estimate>()
  readonly heard = new Set<string>()

  constructor(
    readonly who: string,
    { set, cast }: Setting,
  ) {
    const { minX, maxX, minY, maxY } = boundsOf(set.floor)
    const room: Limits['room'] = [
      [minX - SILL, maxX + SILL],
      [minY - SILL, maxY + SILL],
    ]
    const doors = set.doors.flatMap(({ at }) => [at, nearestOnOutline(at, set.floor)])
    for (const { name, fastest } of cast)
      if (name !== who)
        this.people.set(name, new Estimate({ room, doors, speed: fastest, leap: 0 }))
    const speed = Math.max(1, ...cast.map(({ fastest }) => fastest))
    for (const { name } of set.props)
      this.props.set(name, new Estimate({ room, doors, speed, leap: 2 * REACH }))
  }
}
