import { type Point, rounded } from '../../geometry/point'
import { middleOf } from '../../geometry/polygon'
import { gapToSegment } from '../../geometry/segment'
import { Air } from '../../route/air'
import { type Ground, groundOf } from '../../route/ground'
import type { StageSet } from '../../show/set'
import type { Note, Region, WindKey } from '../../take/take'
import type { Individual } from './individual'
import { Neighbours } from './neighbours'
import { Thing } from './thing'

/** Seconds. Between ticks everyone goes in a straight line. */
export const TICK = 0.2

const MOST_NOTES = 30

/** The stage as an ensemble has it, at the present tick. */
export class World {
  tick = 0
  time = 0
  wind: WindKey = { time: 0, from: 0, speed: 0 }
  /** The focus, and whoever else is speaking. */
  speakers: Individual[] = []
  /** All on stage, principals included. */
  present: Individual[] = []
  hasStopped = false
  /** Where in their bands those that cruise are making for, from -1 to 1. */
  swoop = 0.5
  /** Ticks from one key that is kept to the next. */
  keyEvery = 1
  /** The most that anyone's radius, and anyone's step, can be. */
  widest = 0
  longestStep = 0
  readonly ground: Ground
  readonly air: Air
  readonly neighbours: Neighbours
  readonly places: Thing[] = []
  readonly notes: Note[] = []
  /** Speeds round the compass, which those with the same morsels share. */
  readonly polars = new Map<string, number[]>()
  private readonly things = new Map<string, Thing>()
  private readonly noted = new Set<string>()

  constructor(
    readonly set: StageSet,
    regions: Region[],
    readonly seed: number,
    most: number,
  ) {
    this.ground = groundOf(set)
    this.air = new Air(set)
    this.neighbours = new Neighbours(this.ground.bounds, most)
    for (const { name, at } of set.marks) this.place(name, at)
    for (const door of set.doors) this.place(door.name, door.at).door = door
    for (const { name, outline } of set.pieces)
      this.place(name, middleOf(outline)).outline = outline
    for (const { name, outline, directions } of regions)
      Object.assign(this.place(name, middleOf(outline)), { outline, directions, isRegion: true })
  }

  thing(name: string): Thing {
    const key = name.toLowerCase()
    return this.things.get(key) ?? this.things.set(key, new Thing(name)).get(key)!
  }

  enrol(individual: Individual) {
    this.things.set(individual.name.toLowerCase(), individual)
    if (individual.isPrincipal) return
    this.widest = Math.max(this.widest, individual.radius)
    this.longestStep = Math.max(this.longestStep, individual.topSpeed * TICK)
  }

  place(name: string, [x, y]: Point): Thing {
    const thing = Object.assign(this.thing(name), { x, y })
    if (!this.places.includes(thing)) this.places.push(thing)
    return thing
  }

  /** The height of the feet of one who keeps to the floor. */
  footingOf(self: Individual): number {
    const { ground } = this
    return (
      self.traits.altitude[0] + (ground.platforms.length > 0 ? ground.levelUnderfoot(self.at) : 0)
    )
  }

  around(self: Individual, reach: number): Individual[] {
    return this.neighbours.found.slice(0, this.neighbours.near(self, reach))
  }

  /** Metres to the nearest wall, or `most` if that is less. */
  roomAt(point: Point, most: number): number {
    const walls = this.ground.walls.within(point, most)
    return walls.reduce((least, [a, b]) => Math.min(least, gapToSegment(point, a, b)), most)
  }

  /** Only the first of a kind about anyone is kept. */
  note(kind: string, who: string, text: () => string) {
    if (this.noted.has(`${kind} ${who}`) || this.notes.length >= MOST_NOTES) return
    this.noted.add(`${kind} ${who}`)
    this.notes.push({
      kind,
      who,
      start: rounded(this.time),
      end: rounded(this.time + 1),
      text: text(),
    })
  }
}
