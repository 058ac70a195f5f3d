import { degrees, TAU } from '../../geometry/angle'
import { bearing, distance, mix, type Point } from '../../geometry/point'
import { boundsOf, contains } from '../../geometry/polygon'
import { noise } from '../../geometry/random'
import type { Spot } from '../../route/air'
import { type Doorway, doorwayOf } from '../../route/doorways'
import { SWIMMERS } from '../../take/take'
import { standIn } from './facts'
import { Individual, type Traits } from './individual'
import type { Principals } from './principals'
import { LONGEST_RUN, type Placing, type Roster } from './roster'
import { giveMuscles } from './swim'
import type { World } from './world'

/** Metres that two are kept apart beyond touching, which covers the rounding of their keys. */
export const BERTH = 0.03
const TRIES = 200

export function seedOf(name: string, seed: number): number {
  return (
    (2 ** 32 * noise(seed, ...Array.from(name.toLowerCase(), (letter) => letter.codePointAt(0)!))) |
    0
  )
}

interface Feed {
  doorway: Doorway
  waiting: Individual[]
  next: number
  every: number
}

/** Makes a roster's individuals, and puts each on stage when its time comes. */
export class Casting {
  readonly everyone: Individual[] = []
  private readonly byPlacing = new Map<Placing, Individual[]>()
  private readonly feeds: Feed[] = []
  /** Those who have been placed, by the square of the floor that each is in. */
  private readonly placed = new Map<string, Individual[]>()

  /** Any with a character's name is made but never placed, since the director has taken it over. */
  constructor(
    private readonly world: World,
    roster: Roster,
    private readonly characters: Set<string>,
  ) {
    const { variation, facts } = roster
    const kindsOf = (lineage: string[]) => new Set(lineage.map((each) => world.thing(each)))
    for (const placing of roster.placings) {
      const { kind } = placing
      const usual = { traits: roster.traitsOf(kind), kinds: kindsOf(roster.lineageOf(kind)) }
      const made = placing.names.map((name) => {
        const isNamed = facts.mentioned.has(name.toLowerCase())
        const traits: Traits = isNamed ? roster.traitsOf(kind, name) : usual.traits
        const kinds = isNamed ? kindsOf(roster.lineageOf(kind, name).slice(1)) : usual.kinds
        const each = new Individual(
          name,
          seedOf(name, world.seed),
          world.thing(kind),
          kinds,
          isNamed ? name : standIn(kind),
          traits,
        )
        each.topSpeed *= 1 - variation * noise(each.seed, 1)
        each.z = mix(...traits.altitude, noise(each.seed, 2))
        each.hand = noise(each.seed, 3) < 0.5 ? 1 : -1
        if (!this.isTakenOver(each)) world.enrol(each)
        return each
      })
      this.everyone.push(...made)
      this.byPlacing.set(placing, made)
    }
  }

  isTakenOver = ({ name }: Individual) => this.characters.has(name.toLowerCase())

  /** Those with a place of their own come first. */
  open(principals: Principals) {
    const order = [...this.byPlacing].sort(
      ([a], [b]) => Number(b.way === 'at') - Number(a.way === 'at'),
    )
    for (const [placing, all] of order) {
      const own = all.filter((each) => !this.isTakenOver(each))
      if (placing.way === 'fed') this.addFeed(placing, own)
      else this.scatter(placing, own, principals)
    }
  }

  /** Brings on whoever is due, if their door is clear. `gone` are those whose last instant on stage this is. */
  feed(principals: Principals, gone: Individual[]) {
    const { world } = this
    for (const feed of this.feeds) {
      const [self, { inside, outside, door }] = [feed.waiting[0], feed.doorway]
      if (!self || world.time < feed.next) continue
      const isInTheWay = (other: Individual) =>
        other.passing?.doorway.door === door ||
        [inside, outside].some((at) => distance(at, other.at) < self.radius + other.radius + 0.3)
      if (
        world.present.some(isInTheWay) ||
        gone.some(isInTheWay) ||
        principals.claims(self, outside, inside)
      )
        continue
      feed.waiting.shift()
      feed.next = world.time + feed.every * (0.6 + 0.8 * noise(self.seed, 4))
      self.passing = { doorway: feed.doorway, isLeaving: false }
      this.bringOn(self, outside, bearing(outside, inside))
      ;[self.vx, self.vy] = [
        0.6 * self.topSpeed * Math.cos(self.facing),
        0.6 * self.topSpeed * Math.sin(self.facing),
      ]
    }
  }

  private bringOn(self: Individual, [x, y]: Point, facing: number) {
    Object.assign(self, { x, y, fromX: x, fromY: y, facing, isPresent: true })
    self.fromZ = self.z = this.heightAt(self, [x, y])
    if (SWIMMERS.includes(self.traits.shape) && self.topSpeed > 0) giveMuscles(this.world, self)
    this.world.present.push(self)
  }

  /** Until it is brought on, its `z` is only its altitude. */
  private heightAt(self: Individual, at: Point): number {
    return (self.isAloft ? self.z : self.traits.altitude[0]) + this.world.ground.levelUnderfoot(at)
  }

  private addFeed({ stated, kind }: Placing, waiting: Individual[]) {
    const { world } = this
    const name = stated.needs('through').name()
    const next = stated.labelled('from')?.number(0, LONGEST_RUN) ?? 0
    const every = stated.labelled('every')?.number(0, LONGEST_RUN) ?? 2
    const { door } = world.thing(name)
    const doorway =
      door && doorwayOf(door, world.ground, Math.max(0.1, ...waiting.map(({ radius }) => radius)))
    if (doorway) this.feeds.push({ doorway, waiting, next, every })
    else
      world.note(
        'unplaced',
        kind,
        () =>
          `No ${kind} can come through “${name}”: ${door ? 'it is blocked' : 'the set has no such door'}.`,
      )
  }

  private scatter({ stated, way, kind }: Placing, own: Individual[], principals: Principals) {
    const { world } = this
    const over = stated.labelled('over')?.name()
    const outline = over === undefined ? world.set.floor : world.thing(over).outline
    const facing = stated.labelled('facing')?.number(-7, 7)
    if (!outline)
      return world.note(
        'unplaced',
        kind,
        () => `No ${kind} can be put over “${over}”: there is no such region.`,
      )
    const { minX, maxX, minY, maxY } = boundsOf(outline)
    function* anywhere({ seed }: Individual) {
      for (let go = 0; go < TRIES; go++) {
        const at: Point = [mix(minX, maxX, noise(seed, 5, go)), mix(minY, maxY, noise(seed, 6, go))]
        if (contains(outline!, at)) yield at
      }
    }
    const wanted =
      way !== 'at'
        ? undefined
        : stated.argument().key === '|'
          ? stated.argument().point()
          : world.thing(stated.argument().name()).at
    const height = stated.labelled('height')?.number(0, 100)
    const left = own.filter((self) => {
      self.z = height ?? self.z
      const places = wanted ? world.ground.freeAround(wanted, self.radius + BERTH) : anywhere(self)
      const at = places.find((each) => this.fits(self, each, principals))
      if (!at) return true
      if (wanted && distance(at, wanted) > 0.5)
        world.note(
          'shifted',
          self.name,
          () =>
            `${self.name} starts ${distance(at, wanted).toFixed(1)} m from its place, to be out of the way.`,
        )
      const [lane] = world.places.filter(
        ({ directions, outline }) => directions.length > 0 && contains(outline!, at),
      )
      const spread = wanted ? 0 : degrees(20) * (noise(self.seed, 8) - 0.5)
      this.bringOn(
        self,
        at,
        facing === undefined ? (lane?.directions[0] ?? TAU * noise(self.seed, 7)) : facing + spread,
      )
      const square = this.squareOf(at, 0, 0)
      this.placed.set(square, [...(this.placed.get(square) ?? []), self])
    })
    if (left.length > 0)
      world.note(
        'unplaced',
        kind,
        () => `There is no room for ${left.length} of the kind “${kind}”.`,
      )
  }

  private squareOf([x, y]: Point, across: number, up: number): string {
    const side = 2.5 * this.world.widest + 0.1
    return `${Math.floor(x / side) + across} ${Math.floor(y / side) + up}`
  }

  private fits(self: Individual, at: Point, principals: Principals): boolean {
    const near = [-1, 0, 1].flatMap((across) =>
      [-1, 0, 1].flatMap((up) => this.placed.get(this.squareOf(at, across, up)) ?? []),
    )
    const spot: Spot = [...at, this.heightAt(self, at)]
    return (
      (!self.isAloft || this.world.air.isClear(spot, spot, self)) &&
      near.every((other) => distance(other.at, at) > 1.1 * (self.radius + other.radius) + BERTH) &&
      this.world.ground.isFree(at, self.radius + BERTH) &&
      !principals.claims(self, at, at) &&
      !(self.topSpeed > 0 && principals.masks(self, at))
    )
  }
}
