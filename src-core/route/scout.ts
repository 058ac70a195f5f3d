import { least } from '../geometry/least'
import { between, distance, type Point } from '../geometry/point'
import { contains, middleOf } from '../geometry/polygon'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { Body } from './body'
import { type Doorway, doorwayOf } from './doorways'
import { type SeatPlace, seatPlaces } from './seating'
import { PERSONAL_SPACE, type Traffic } from './traffic'

/** Finds where a move can really end, and what stands in its way. It moves nobody. */
export class Scout {
  constructor(
    private readonly traffic: Traffic,
    private readonly body: Body,
    private readonly move: Move,
  ) {}

  seat(complain: (trouble: string) => void): SeatPlace | undefined {
    const { body, move, traffic } = this
    if (!move.seat) return undefined
    const places = seatPlaces(traffic.ground, body.radius).filter(
      ({ piece }) => piece.name === move.seat,
    )
    const isTaken = (place: SeatPlace) =>
      traffic
        .resting(body)
        .some(
          ({ at, radius, posture }) =>
            (posture !== 'standing' || move.kind === 'place') &&
            distance(at, place.at) < radius + body.radius,
        )
    const seat = least(
      places.filter((place) => !isTaken(place)),
      ({ at }) => distance(at, move.to ?? body.at ?? at),
    )
    const isOnSet = traffic.ground.set.pieces.some(({ name }) => name === move.seat)
    const cause =
      places.length > 0
        ? 'it is taken'
        : isOnSet
          ? 'there is no way to it'
          : 'it is not on this set'
    if (!seat) complain(`${inProse(body.who)} cannot sit on the ${move.seat}: ${cause}.`)
    return seat
  }

  /** The middle of the piece, or the door, that the move's aim names. */
  thingNamed(): Point | undefined {
    const [{ pieces, doors }, { aim }] = [this.traffic.ground.set, this.move]
    const piece = aim?.piece && pieces.find(({ name }) => name.includes(aim.piece!))
    return piece
      ? middleOf(piece.outline)
      : doors.find(({ name }) => aim?.door && name.includes(aim.door))?.at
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
    const fixed = traffic
      .resting(body)
      .filter(({ pinned, posture }) => pinned || posture !== 'standing')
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
    const pieces = ground.piecesInTheWay(from, to, this.move.radius ?? this.body.radius).slice(0, 2)
    if (pieces.length > 0)
      return `${pieces.map(({ name }) => `the ${name}`).join(' and ')} ${pieces.length > 1 ? 'are' : 'is'} in the way`
    const person = this.traffic.inTheWay(this.body, [from, to])[0]
    if (person) return `${inProse(person.who)} is in the way`
    return contains(ground.set.floor, to) ? 'the wall is in the way' : 'it is off the stage'
  }
}
