import { least } from '../geometry/least'
import { ahead, bearing, distance, type Point, subtract } from '../geometry/point'
import { contains, nearestOnOutline } from '../geometry/polygon'
import { type Ground, groundOf } from '../route/ground'
import type { Prop } from '../show/set'
import { figuresAt } from '../take/sample'
import type { SceneTake } from '../take/take'
import { holderOf, type Step, type World } from './task-model'

/** What comes of a figure's being dropped somewhere. */
export type Deed = Pick<Step, 'kind' | 'prop' | 'receiver'> & { at: Point }

/** Metres: from a thing to whoever reaches for it, and within which a drop is on a prop or a person. */
const ARM = 0.6
const ON = 0.25

/** The rehearsal room: the scene as it was blocked, but for what the actor has done differently. */
export class Floor {
  time = 0
  /** Where the actor is, while that is not where the blocking has them. */
  astray: Point | undefined
  readonly moved = new Map<string, Prop>()
  private readonly ground: Ground

  constructor(
    private readonly take: SceneTake,
    private readonly who: string,
    readonly radius: number,
  ) {
    this.ground = groundOf(take.set)
  }

  get world(): World {
    const figures = figuresAt(this.take, this.time)
    return {
      at: this.astray ?? figures.find(({ who }) => who === this.who)?.at,
      people: figures.filter(({ who }) => who !== this.who),
      props: this.take.props.map(({ name, spells }) => {
        const { at, holder } = spells.findLast(({ start }) => start <= this.time + 0.02)!
        return this.moved.get(name) ?? { name, at, holder }
      }),
    }
  }

  /** On a prop it is taken, and what is in hand is put on a table or given to a person. */
  deedAt(at: Point): Deed {
    const { props, people } = this.world
    const held = props.findLast(({ holder }) => holder === this.who)?.name
    const lying = least(
      props.filter((prop) => !prop.holder && distance(prop.at, at) < ON),
      (prop) => distance(prop.at, at),
    )
    const receiver = people.find((person) => distance(person.at, at) < ON)?.who
    if (lying) return { kind: 'take', prop: lying.name, at: lying.at }
    if (held && receiver) return { kind: 'give', prop: held, receiver, at }
    return held && this.ground.obstacles.some(({ outline }) => contains(outline, at))
      ? { kind: 'put', prop: held, at }
      : { kind: 'go', at }
  }

  /** The walk that a deed takes from where the actor is. */
  wayTo({ kind, at }: Deed): Point[] {
    const from =
      this.world.at ?? least(this.take.set.doors, (door) => distance(door.at, at))?.at ?? at
    const piece = this.ground.obstacles.find(({ outline }) => contains(outline, at))
    const near = piece ? nearestOnOutline(from, piece.outline) : at
    const wanted =
      kind === 'go' || kind === 'exit'
        ? near
        : ahead(at, bearing(at, from), Math.min(ARM, distance(at, from)))
    const [start, end] = [from, wanted].map(
      (point): Point => this.ground.freeAround(point, this.radius + 0.02).next().value ?? point,
    )
    return this.ground.finder(this.radius).find(start!, end!)?.points ?? [from, end!]
  }

  carryOut(deed: Deed) {
    const { kind, prop: name, receiver, at } = deed
    const isHeld = holderOf(this.world, name) === this.who
    this.astray = this.wayTo(deed).at(-1)
    if (name && (kind === 'take' || isHeld))
      this.moved.set(name, { name, at, holder: kind === 'take' ? this.who : receiver })
  }
}

/** "upstage and stage left", for the way from one point to another. */
export function wayInWords(from: Point, to: Point): string {
  const [across, up] = subtract(to, from)
  const counts = (part: number) => Math.abs(part) > 0.38 * distance(from, to)
  return [
    counts(up) && (up > 0 ? 'upstage' : 'downstage'),
    counts(across) && (across > 0 ? 'stage left' : 'stage right'),
  ]
    .filter(Boolean)
    .join(' and ')
}
