import { ahead, bearing, type Point } from '../../geometry/point'
import { middleOf, nearestOnOutline } from '../../geometry/polygon'
import type { Individual } from './individual'
import { Thing } from './thing'
import type { World } from './world'

/** Who is waiting at each place, in order. Anyone who stops asking to queue has left. */
export class Queues {
  private readonly lines = new Map<Thing, Map<Individual, number>>()

  private readonly spots = new Map<string, Thing>()

  /** `directionOf` gives the way that a place's queue runs, if that is stated. */
  constructor(
    private readonly world: World,
    private readonly directionOf: (place: Thing) => number | undefined,
  ) {}

  /** From 0, or -1 for someone who is not in it. */
  positionOf(self: Individual, place: Thing): number {
    return this.lineAt(place).indexOf(self)
  }

  lineAt(place: Thing): Individual[] {
    const line = this.lines.get(place) ?? new Map<Individual, number>()
    for (const [each, tick] of line) if (tick < this.world.tick - 2) line.delete(each)
    return [...line.keys()]
  }

  /** Where it should stand: in its place, or at the tail if it has none yet. */
  placeFor(self: Individual, place: Thing): Thing {
    const line = this.lineAt(place)
    const direction = this.directionOf(place) ?? bearing(place.at, middleOf(this.world.set.floor))
    const head =
      place.outline && !place.isRegion
        ? nearestOnOutline(ahead(place.at, direction, 2), place.outline)
        : place.at
    const position = line.includes(self) ? line.indexOf(self) : line.length
    const wanted = ahead(head, direction, self.radius * (1.8 + 3 * position))
    const key = `${wanted}`
    if (!this.spots.has(key)) {
      const [x, y] =
        (this.world.ground.freeAround(wanted, 1.4 * self.radius).next().value as
          Point | undefined) ?? wanted
      this.spots.set(key, Object.assign(new Thing(key), { x, y }))
    }
    return this.spots.get(key)!
  }

  join(self: Individual, place: Thing) {
    if (!this.lines.has(place)) this.lines.set(place, new Map())
    this.lines.get(place)!.set(self, this.world.tick)
  }
}
