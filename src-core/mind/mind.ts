import { boundsOf, nearestOnOutline } from '../geometry/polygon'
import { REACH } from '../route/prop-tracks'
import type { SceneTake } from '../take/take'
import { Estimate, type Limits } from './estimate'
import type { Glance } from './perception'

export type Setting = Pick<SceneTake, 'set' | 'cast'>

/** Metres beyond the floor at which someone in a doorway may be. */
const SILL = 1

/** A glance is kept for so many seconds of each, and so many are kept. */
export const GLANCES = { apart: 0.9, kept: 4 }

const paces = new WeakMap<Setting['cast'], Map<string, number>>()

/** The others, by name. In a crowd most are never thought of, so each one's estimate is made when it is asked for. */
class People {
  /** Those that have been asked for, or perceived. */
  readonly met = new Map<string, Estimate>()

  constructor(
    private readonly who: string,
    private readonly fastest: Map<string, number>,
    private readonly estimateFor: (speed: number) => Estimate,
  ) {}

  get names(): string[] {
    return [...this.fastest.keys()].filter((name) => name !== this.who)
  }

  get all(): [string, Estimate][] {
    return this.names.map((name) => [name, this.get(name)!])
  }

  get(name: string): Estimate | undefined {
    const known = this.met.get(name)
    if (known || name === this.who || !this.fastest.has(name)) return known
    return this.met.set(name, this.estimateFor(this.fastest.get(name)!)).get(name)
  }
}

/** What one character knows: where the others and the props are, and which lines they have heard. */
export class Mind {
  readonly people: People
  readonly props = new Map<string, Estimate>()
  readonly heard = new Set<string>()
  private readonly glances: Glance[] = []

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
    if (!paces.has(cast)) paces.set(cast, new Map(cast.map(({ name, fastest }) => [name, fastest])))
    this.people = new People(
      who,
      paces.get(cast)!,
      (speed) => new Estimate({ room, doors, speed, leap: 0 }, this.glances),
    )
    const speed = Math.max(1, ...cast.map(({ fastest }) => fastest))
    for (const { name } of set.props)
      this.props.set(name, new Estimate({ room, doors, speed, leap: 2 * REACH }))
  }

  /** The latest is always kept, in the place of any that came too soon after the one before. */
  remember(glance: Glance) {
    const { glances } = this
    if (glances.length > 1 && glances.at(-1)!.time - glances.at(-2)!.time < GLANCES.apart - 0.01)
      glances.pop()
    if (glances.push(glance) > GLANCES.kept) glances.shift()
  }
}
