// Settles whom and what an action is done to, and from where.
import { actionOf } from '../actions/catalogue'
import { TAU } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, between, distance, type Point, roundedPoint } from '../geometry/point'
import { clearance, middleOf, nearestOnOutline, reachOf } from '../geometry/polygon'
import { fills, placesFor } from '../route/perches'
import {
  canSitFor,
  type Comer,
  isByPerson,
  isByThing,
  markByPerson,
  markByThing,
  SEATED_REACH,
} from '../route/standing-by'
import { kindOf } from '../show/furniture-shapes'
import type { Move } from '../show/move'
import type { Door, Piece } from '../show/set'
import { vacantSeats } from './choose-mark'
import { doorsFor, narrowed, piecesFor } from './composition/aims'
import type { Errand } from './composition/errands'
import type { View } from './composition/view'

export type Ending = Partial<
  Pick<
    Move,
    | 'kind'
    | 'to'
    | 'seat'
    | 'piece'
    | 'door'
    | 'receiver'
    | 'place'
    | 'pieceFacing'
    | 'facing'
    | 'why'
    | 'aim'
  >
>

/** Metres: a seat this near a piece is drawn up to it, a thing is put this far in from an edge, and a piece to lie on reaches this far from its middle. */
const DRAWN_UP = 0.55
const INSET = 0.14
const LONG_ENOUGH = 0.7

const comerOf = ({ character, from, ground, others }: View): Comer => ({
  ...character,
  from: from!,
  ground,
  others,
})

function pieceFor({ ground, self }: View, errand: Errand): Piece | undefined {
  const { among = [] } = actionOf(errand)
  const pieces = errand.aim.piece
    ? piecesFor(errand.aim, ground.set)
    : ground.set.pieces.filter((piece) => among.includes(kindOf(piece) ?? ''))
  return least(pieces, ({ outline }) => clearance(self!.at, outline))
}

function doorFor({ ground: { set }, self, picture, who }: View, errand: Errand): Door | undefined {
  const { among = ['door', 'window'] } = actionOf(errand)
  const [{ door: noun, area }, kindOfDoor] = [errand.aim, ({ kind = 'door' }: Door) => kind]
  const fitting = set.doors.filter((door) => among.includes(kindOfDoor(door)))
  if (
    noun === 'window' &&
    fitting.every(({ kind, name }) => kind !== 'window' && !name.includes(noun))
  )
    return undefined
  const doors = noun
    ? doorsFor({ door: noun, area }, { ...set, doors: fitting })
    : narrowed(fitting, (door) => kindOfDoor(door) === among[0])
  // "The door" is the one that has just been used, unless another is much nearer.
  const wasUsed = ({ name }: Door) =>
    name === picture.lastDoor.get(who) || name === picture.latestDoor
  return least(doors, (door) => distance(door.at, self!.at) - (wasUsed(door) ? 3 : 0))
}

function onPerch(view: View, errand: Errand, named: Ending): Ending {
  const { ground, character, others, self } = view
  const places = placesFor({ ...errand, ...named }, ground, character.radius)
  const isVacant = (place: (typeof places)[0]) =>
    others.every((other) => other.posture === 'standing' || !fills(other, place, character.radius))
  // Towards the house, where there is a choice.
  const place = least(
    places.filter(isVacant),
    ({ at, facing }) => distance(at, self!.at) + 2 * Math.sin(facing),
  )
  return { ...named, to: place?.at }
}

function atThing(view: View, errand: Errand): Ending | undefined {
  const { ground, character, self } = view
  const { roles, placement } = actionOf(errand)
  const [piece, door] = [
    roles?.piece && pieceFor(view, errand),
    roles?.door && doorFor(view, errand),
  ]
  if (!piece && !door) return roles?.piece === 'optional' ? {} : undefined
  const aim = { piece: piece?.name, door: door?.name }
  if (placement?.on && piece) {
    if (
      placement.on === 'length' &&
      reachOf(piece.outline, middleOf(piece.outline)) < LONG_ENOUGH &&
      piece.use === 'seat'
    )
      return onPerch(view, { ...errand, kind: 'sit' }, { kind: 'sit', seat: piece.name, aim })
    return onPerch(view, errand, { seat: piece.name, aim })
  }
  if (placement?.on) return onPerch(view, errand, { door: door!.name, aim })
  const isDrawnUp = ({ at }: { at: Point }) => !!piece && clearance(at, piece.outline) < DRAWN_UP
  const seat =
    placement?.takesSeat &&
    !(self!.seat && isDrawnUp(self!)) &&
    vacantSeats(view, true).find(isDrawnUp)
  if (seat) return { ...aim, aim, seat: seat.piece.name, to: seat.at }
  const named = { kind: errand.kind, ...aim }
  const isThere = isByThing(
    named,
    { ...character, radius: character.radius - 0.3 },
    self!.at,
    ground.set,
  )
  return { ...aim, aim, to: isThere ? undefined : markByThing(named, comerOf(view)) }
}

function atPerson(view: View, errand: Errand): Ending {
  const { self, character, others, picture } = view
  const [action, receiver] = [actionOf(errand), errand.aim.person]
  const stance = others.find(({ who }) => who === receiver)
  if (!stance) return { receiver }
  const other = { ...picture.characterOf(stance.who), ...stance }
  const isThere = self!.seat
    ? canSitFor(action) && distance(self!.at, other.at) < SEATED_REACH
    : isByPerson(
        { ...action, placement: { ...action.placement, within: undefined } },
        character,
        self!.at,
        other,
      )
  const isNext = ({ at }: { at: Point }) => distance(at, other.at) < SEATED_REACH
  const next =
    !isThere &&
    self!.seat &&
    other.seat &&
    canSitFor(action) &&
    vacantSeats(view, true).find(isNext)
  if (next) return { receiver, seat: next.piece.name, to: next.at }
  return { receiver, to: isThere ? undefined : markByPerson(action, comerOf(view), other) }
}

/** For an action with a placement of its own. Nothing where the set has nothing to do it to. */
export const placeAction = (view: View, errand: Errand): Ending | undefined =>
  actionOf(errand).roles?.whom ? atPerson(view, errand) : atThing(view, errand)

/** Where a prop is put on the piece that is named, and from where. */
export function putOnPiece(view: View, errand: Errand): Ending | undefined {
  const piece = errand.aim.piece && pieceFor(view, errand)
  if (!piece) return undefined
  const { at } = view.self!
  const isThere = clearance(at, piece.outline) < DRAWN_UP
  const to = isThere
    ? undefined
    : markByThing({ kind: errand.kind, piece: piece.name }, comerOf(view))
  const [edge, middle] = [nearestOnOutline(to ?? at, piece.outline), middleOf(piece.outline)]
  return {
    to,
    place: roundedPoint(between(edge, middle, Math.min(1, INSET / distance(edge, middle)))),
  }
}

/** Next to whoever they are going with, or to where that one stands to sit down. */
export function markBeside(view: View, whom: string): Point | undefined {
  const { ground, character, others, from } = view
  const other = others.find(({ who }) => who === whom)
  if (!other) return undefined
  // Whoever has laid them on a seat is in front of it.
  if (other.seat && view.picture.ledger.joinOf(whom)?.posture)
    return roundedPoint(other.seat.approach)
  const centre = other.seat?.approach ?? other.at
  const marks = [0.05, 0.2, 0.4].flatMap((air) =>
    Array.from({ length: 24 }, (_, step) =>
      ahead(centre, (step * TAU) / 24, character.radius + other.radius + air),
    ),
  )
  const isOpen = (at: Point) =>
    ground.isFree(at, character.radius + 0.02) &&
    others.every((each) => distance(each.at, at) > each.radius + character.radius + 0.02)
  // Level with them, so that neither masks the other.
  const mark = least(
    marks.filter(isOpen),
    (at) =>
      3 * distance(at, centre) + 2 * Math.abs(at[1] - centre[1]) + 0.3 * distance(at, from ?? at),
  )
  return mark && roundedPoint(mark)
}

/** The nearest place with clear floor round it for two. Nothing where they have that already. */
export function clearFloor(
  { ground, self, others }: View,
  { floor = 0, beside }: Errand,
): Ending | undefined {
  const isClear = (at: Point) =>
    others.every((other) => other.who === beside || distance(other.at, at) > floor + other.radius)
  const to = ground.freeAround(self!.at, floor + 0.3, 6).find(isClear)
  if (to && distance(to, self!.at) > 0.3) return { to: roundedPoint(to) }
  return self!.posture === 'standing' ? undefined : { kind: 'rise' }
}
