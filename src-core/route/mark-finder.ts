import { actionOf, opens } from '../actions/catalogue'
import { isLaidOut } from '../actions/postures'
import { apart, FULL_FRONT, TAU } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, between, distance, type Point } from '../geometry/point'
import { contains } from '../geometry/polygon'
import { gapToSegment, type Segment } from '../geometry/segment'
import { inProse } from '../show/character'
import { type Move, otherIn } from '../show/move'
import { openFacing } from '../stagecraft/house'
import type { Body } from './body'
import { type Doorway, doorwayOf } from './doorways'
import { fills, placesFor } from './perches'
import type { SeatPlace } from './seating'
import {
  canSitFor,
  isByPerson,
  isByThing,
  markByPerson,
  markByThing,
  type Person,
  SEATED_REACH,
} from './standing-by'
import { PERSONAL_SPACE, type Traffic } from './traffic'
import { RISER } from './ground'

/** Metres between two bodies, beyond which they cannot touch. */
const FARTHEST_TOUCH = 0.7

/** Finds where a move can really end, and what stands in its way. It moves nobody. */
export class MarkFinder {
  constructor(
    private readonly traffic: Traffic,
    private readonly body: Body,
    private readonly move: Move,
  ) {}

  seat(complain: (trouble: string) => void): SeatPlace | undefined {
    const { body, move, traffic } = this
    const { placement } = actionOf(move)
    const name = placement?.on === 'sill' ? move.door : move.seat
    if (!name) return undefined
    const places = placesFor(move, traffic.ground, body.radius)
    const isTaken = (place: SeatPlace) =>
      traffic
        .resting(body)
        .some((other) => (!other.isOnFeet || opens(move)) && fills(other, place, body.radius))
    const seat = least(
      places.filter((place) => !isTaken(place)),
      ({ at }) => distance(at, move.to ?? body.at ?? at),
    )
    const { pieces, doors } = traffic.ground.set
    const isOnSet = [...pieces, ...doors].some((each) => each.name === name)
    const cause =
      places.length > 0
        ? 'it is taken'
        : isOnSet
          ? 'there is no way to it'
          : 'it is not on this set'
    const deed = placement?.on ? `use the ${name}` : `sit on the ${name}`
    if (!seat) complain(`${inProse(body.who)} cannot ${deed}: ${cause}.`)
    return seat
  }

  /** Whom the move is done to, if they are on stage. */
  private get other(): Person | undefined {
    const other = this.traffic.resting(this.body).find(({ who }) => who === otherIn(this.move))
    const lies = other && isLaidOut(other.posture) ? other.last!.heading : undefined
    return other && { ...other.character, at: other.at, seat: other.seat, lies }
  }

  /** Whether the action can be done from a place. */
  isWithinReach(at: Point): boolean {
    const { body, move, traffic, other } = this
    const action = actionOf(move)
    if (!action.placement?.stands) return true
    if (!action.roles?.whom) return isByThing(move, body.character, at, traffic.ground.set)
    return (
      !!other &&
      distance(at, other.at) <
        Math.max(
          FARTHEST_TOUCH + body.radius + other.radius,
          action.placement.within ?? 0,
          action.placement.floor ?? 0,
        )
    )
  }

  /**
   * Where to do the action from: its mark, unless what it is aimed at is no longer by that. A mark that the
   * director has dragged has no aim, and is kept. Nothing where they are to stay as they are.
   */
  mark(): Point | undefined {
    const { body, move, traffic, other } = this
    const action = actionOf(move)
    const [at, others] = [move.to ?? body.at, traffic.resting(body)]
    if (!action.placement?.stands || !at || (move.to && !move.aim) || move.seat) return move.to
    const from = body.seat?.approach ?? body.at ?? at
    const comer = { ...body.character, from, ground: traffic.ground, others }
    if (!action.roles?.whom)
      return this.isWithinReach(at) ? move.to : (markByThing(move, comer) ?? move.to)
    if (!other) return move.to
    const isVacant = distance(at, other.at) >= body.radius + other.radius
    const isSeatedBy =
      !move.to && body.seat && canSitFor(action) && distance(at, other.at) < SEATED_REACH
    if (isSeatedBy || (isVacant && isByPerson(action, body.character, at, other))) return move.to
    return markByPerson(action, comer, other) ?? move.to
  }

  /** The way to lie: clear of the set and of people, and side on to the house. */
  lieOf(at: Point): number {
    const { traffic, body } = this
    const open = openFacing(traffic.ground.set, at) ?? FULL_FRONT
    const others = traffic.resting(body)
    const nearest = least(others, (other) => distance(other.at, at))
    return least(
      Array.from({ length: 16 }, (_, step) => open + (step * TAU) / 16),
      (way) => {
        const [head, feet] = [-0.5, 0.5].map((share) =>
          ahead(at, way, share * body.character.height),
        ) as Segment
        const isClear =
          traffic.ground.walls.isClear(head, feet, 0.15) &&
          others.every((other) => gapToSegment(other.at, head, feet) > other.radius)
        const toOther = nearest ? apart(way, bearing(at, nearest.at)) : 0
        return (isClear ? 0 : 10) + Math.abs(Math.cos(way - open)) + 0.05 * toOther
      },
    )!
  }

  doorways(near: Point): Doorway[] {
    const { ground } = this.traffic
    const rank = ({ door }: Doorway) =>
      door.name === this.move.door ? -1 : distance(door.at, near)
    const usable = ground.set.doors.flatMap(
      (door) => doorwayOf(door, ground, this.body.radius) ?? [],
    )
    return usable.sort((a, b) => rank(a) - rank(b))
  }

  /** The mark itself, unless a piece is on it or someone who must not be shifted. */
  standingRoom(mark: Point): Point | undefined {
    const { body, traffic } = this
    const fixed = traffic.resting(body).filter(({ pinned, isOnFeet }) => pinned || !isOnFeet)
    return traffic.ground
      .freeAround(mark, body.radius)
      .find((place) =>
        fixed.every(
          ({ at, radius }) =>
            distance(at, place) >= radius + body.radius + (place === mark ? 0 : PERSONAL_SPACE),
        ),
      )
  }

  nearestReachable(from: Point, goal: Point): Point {
    const finder = this.traffic.ground.finder(this.move.radius ?? this.body.radius)
    let share = 1
    while (share > 0 && !finder.isClear(from, between(from, goal, share))) share -= 0.02
    return between(from, goal, Math.max(0, share))
  }

  obstruction(from: Point, to: Point): string {
    const { ground } = this.traffic
    const step = ground.lowestStep(from, to)
    if (step && step.rise > RISER)
      return `the step ${step.piece.kind === 'tread' ? 'of the stairs' : `to the ${step.piece.name}`} is ${Math.round(100 * step.rise)} cm high, and nobody climbs more than ${Math.round(100 * RISER)} cm. ${step.piece.kind === 'tread' ? 'Make them longer' : 'Draw stairs to it'}`
    const pieces = ground.piecesInTheWay(from, to, this.move.radius ?? this.body.radius).slice(0, 2)
    if (pieces.length > 0)
      return `${pieces.map(({ name }) => `the ${name}`).join(' and ')} ${pieces.length > 1 ? 'are' : 'is'} in the way`
    const person = this.traffic.inTheWay(this.body, [from, to])[0]
    if (person) return `${inProse(person.who)} is in the way`
    return contains(ground.set.floor, to) ? 'the wall is in the way' : 'it is off the stage'
  }
}
