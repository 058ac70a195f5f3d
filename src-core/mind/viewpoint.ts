import { ahead, bearing, distance, type Point } from '../geometry/point'
import { contains, middleOf, nearestOnOutline } from '../geometry/polygon'
import type { Interval } from '../interval/interval'
import { Miscalculation } from '../logic/arithmetic'
import { Compound, functorOf, settled, type Value } from '../logic/cells'
import type { Ground } from '../route/ground'
import { middleOfArea } from '../show/areas'
import type { Character } from '../show/character'
import { inCml, numberIn } from './cml/library'
import { type Estimate, middleOfBox } from './estimate'
import type { Mind } from './mind'

const POINT = functorOf('point')
const AREA = /^(?=.)[ud]?(r|rc|c|lc|l)?$/
/** Metres short of a person or a piece at which a walk to it ends. */
const AIR = 0.2

export const pointTerm = ([x, y]: Point) =>
  new Compound(POINT, [Math.round(x * 100) / 100, Math.round(y * 100) / 100])

/** Common knowledge: the set, the cast and the show's facts. */
export interface Common {
  ground: Ground
  cast: Map<string, Character>
  lineIds: string[]
  seed: number
  /** Subject and value of each fact with an attribute. */
  factsOf(attribute: string): [Value, Value][]
}

/** All that a sketch plan may consult. The others are in it only as their intervals. */
export class Viewpoint {
  time = 0
  at: Point = [0, 0]
  speakers: string[] = []
  /** When each was last heard to call out, and who was last seen off their feet. */
  readonly calls = new Map<string, number>()
  readonly fallen = new Set<string>()
  draws = 0

  constructor(
    readonly self: Character,
    readonly mind: Mind,
    readonly common: Common,
  ) {}

  characterIn(value: Value): Character | undefined {
    return value instanceof Compound
      ? value.key === 'me'
        ? this.self
        : this.common.cast.get(value.key)
      : undefined
  }

  itemIn<T extends { name: string }>(items: T[], value: Value): T | undefined {
    return value instanceof Compound
      ? items.find(({ name }) => name.toLowerCase() === value.key)
      : undefined
  }

  estimateOf(value: Value): Estimate | undefined {
    const person = this.characterIn(value)
    return person
      ? this.mind.people.get(person.name)
      : this.mind.props.get(this.itemIn(this.common.ground.set.props, value)?.name ?? '')
  }

  /** By name, of everyone and everything that may have been sensed. */
  estimates(): Iterable<[string, Estimate]> {
    const { people, props } = this.mind
    return props.size > 0 ? [...people.met, ...props] : people.met
  }

  /** Where something is, or was last sensed. Nothing for someone who never has been. */
  placeOf(value: Value): Point | undefined {
    const { set, bounds } = this.common.ground
    if (!(value instanceof Compound)) throw new Miscalculation(`${inCml(value)} is no place`)
    if (value.key === POINT.key && value.args.length === 2)
      return value.args.map((arg) => numberIn(settled(arg))) as Point
    if (this.characterIn(value) === this.self) return this.at
    const estimate = this.estimateOf(value)
    if (estimate || this.characterIn(value))
      return estimate?.latest && middleOfBox(estimate.latest.box)
    const piece = this.itemIn(set.pieces, value)
    const at = piece
      ? middleOf(piece.outline)
      : this.itemIn([...set.marks, ...set.doors], value)?.at
    return at ?? (AREA.test(value.key) ? middleOfArea(value.key.toUpperCase(), bounds) : undefined)
  }

  pointOf(value: Value): Point {
    const at = this.placeOf(value)
    if (!at) throw new Miscalculation(`${this.self.name} does not know where ${inCml(value)} is`)
    return at
  }

  boundsOf(value: Value, axis: 0 | 1): Interval {
    const exact = () => this.pointOf(value)[axis]
    return this.estimateOf(value)?.boxAt(this.time)[axis] ?? [exact(), exact()]
  }

  /** The nearest place to something where a body of some size can stand. */
  standingRoomAt(value: Value, radius = this.self.radius, reach?: number): Point | undefined {
    const { ground } = this.common
    const [at, piece, person] = [
      this.placeOf(value),
      this.itemIn(ground.set.pieces, value),
      this.characterIn(value),
    ]
    if (!at) return undefined
    const edge =
      piece && piece.use !== 'floor' && !contains(piece.outline, this.at)
        ? nearestOnOutline(this.at, piece.outline)
        : at
    const gap =
      edge !== at
        ? radius + AIR
        : person && person !== this.self
          ? radius + person.radius + 2 * AIR
          : 0
    const wanted = ahead(edge, bearing(edge, this.at), Math.min(gap, distance(edge, this.at)))
    return ground.freeAround(wanted, radius + 0.01, reach).next().value ?? undefined
  }
}
