import { eyeHeight } from '#core/actions/postures'
import { least } from '#core/geometry/least'
import { ahead, bearing, distance, type Point, roundedPoint } from '#core/geometry/point'
import { contains } from '#core/geometry/polygon'
import { isExposed } from '#core/mind/perception'
import { groundOf } from '#core/route/ground'
import { seatPlaces } from '#core/route/seating'
import { inProse } from '#core/show/character'
import type { Move } from '#core/show/move'
import { coverAt, wayToHide } from '#core/stagecraft/cover'
import { bestSeat } from '#core/stagecraft/house'
import { pieceMasks } from '#core/stagecraft/sight-lines'
import { propsAt } from '#core/take/sample'
import { setAt } from '#core/take/set-at'
import type { Stage } from './gesture'

/** What a figure does for being dropped somewhere. */
export type Landing =
  | {
      move: Pick<Move, 'kind' | 'to' | 'door' | 'seat' | 'aim' | 'prop'>
      at: Point
      caption?: string
      remark?: string
    }
  | { refusal: string }

/** Metres: how near a door counts as on it, and how far a drop in a wall or a piece is mended. */
const ON_A_DOOR = 0.6
const MENDED_WITHIN = 0.9

export const radiusOf = ({ cast }: Stage, who: string) =>
  cast.find(({ name }) => name === who)!.radius

const setNow = ({ take, time }: Stage) => setAt(take.set, time)

function roomNear(stage: Stage, who: string, wanted: Point, moving: string[]): Point | undefined {
  const radius = radiusOf(stage, who)
  const others = stage.figures.filter((figure) => !moving.includes(figure.who))
  const found = groundOf(setNow(stage))
    .freeAround(wanted, radius + 0.005, MENDED_WITHIN)
    .find((at) => others.every((other) => distance(other.at, at) > radius + other.radius + 0.03))
  return found && roundedPoint(found)
}

/** On the floor, as near the point as there is room. `moving` are those who will not be where they are. */
export function standing(stage: Stage, who: string, point: Point, moving = [who]): Landing {
  const set = setNow(stage)
  const mark = set.marks.find(({ at }) => distance(at, point) < 2 * stage.slop)
  const wanted = mark?.at ?? point
  const to = roomNear(stage, who, wanted, moving)
  const piece = groundOf(set).piecesInTheWay(wanted, wanted, radiusOf(stage, who))[0]
  const cause = piece
    ? `the ${piece.name} is there`
    : contains(set.floor, wanted)
      ? 'there is no room'
      : 'it is off the stage'
  if (!to) return { refusal: `${inProse(who)} cannot stand there: ${cause}.` }
  const isMended = distance(to, wanted) > 0.1
  return {
    move: { kind: 'cross', to, aim: mark && !isMended ? { mark: mark.name } : undefined },
    at: to,
    caption: mark?.name,
    remark: isMended ? `${inProse(who)} stops just short: ${cause}.` : undefined,
  }
}

function approaching(stage: Stage, who: string, thing: Point, gap: number): Landing {
  const from = stage.figures.find((figure) => figure.who === who)?.at ?? [0, 0]
  return standing(stage, who, ahead(thing, bearing(thing, from), gap))
}

/** A door is an exit, a seat is for sitting, a prop is taken, and a person is gone up to. */
export function landing(stage: Stage, who: string, point: Point): Landing {
  const { take, figures, cue, time } = stage
  const isOn = figures.some((figure) => figure.who === who)
  const door = take.set.doors.find(
    ({ at }) => distance(at, point) < (contains(take.set.floor, point) ? 0.35 : 2 * ON_A_DOOR),
  )
  if (door && isOn && cue)
    return {
      move: { kind: 'exit', door: door.name },
      at: door.at,
      caption: `Exit by the ${door.name}`,
    }

  const person = figures.find(
    (other) => other.who !== who && distance(other.at, point) < other.radius + 0.05,
  )
  const prop =
    cue &&
    isOn &&
    propsAt(take, figures, time).find(({ at, holder }) => !holder && distance(at, point) < 0.2)
  if (person) {
    const near = approaching(stage, who, person.at, person.radius + radiusOf(stage, who) + 0.4)
    if ('refusal' in near) return near
    return {
      move: { ...near.move, aim: { person: person.who } },
      at: near.at,
      caption: `Go to ${inProse(person.who)}`,
    }
  }
  if (prop) {
    const near = approaching(stage, who, prop.at, 0.55)
    if ('refusal' in near) return near
    return {
      move: { kind: 'take', to: near.at, prop: prop.name, aim: { point: prop.at } },
      at: near.at,
      caption: `Take the ${prop.name}`,
    }
  }
  const places = seatPlaces(groundOf(setNow(stage)), radiusOf(stage, who)).filter(({ piece }) =>
    contains(piece.outline, point),
  )
  const vacant = places.filter(({ at }) =>
    figures.every((other) => other.who === who || distance(other.at, at) > 0.4),
  )
  const seat = least(vacant, ({ at }) => distance(at, point))
  if (seat)
    return {
      move: { kind: 'sit', to: seat.at, seat: seat.piece.name },
      at: seat.at,
      caption: `Sit on the ${seat.piece.name}`,
    }
  return hiding(stage, who, standing(stage, who, point))
}

/** To stand close behind something tall, from the house or from all the others, is to hide. */
function hiding(stage: Stage, who: string, spot: Landing): Landing {
  const [{ figures, cast, cue }, set] = [stage, setNow(stage)]
  if ('refusal' in spot || spot.move.aim || !cue) return spot
  const [character, cover] = [cast.find(({ name }) => name === who)!, coverAt(spot.at, set)]
  if (!cover || wayToHide(character, cover) !== 'cross') return spot
  const head = { at: spot.at, eye: eyeHeight(character, 'standing'), radius: character.radius }
  const isBehind = pieceMasks(cover, bestSeat(set), head)
  const others = figures.filter((figure) => figure.who !== who)
  if (!isBehind && (others.length === 0 || others.some((other) => !pieceMasks(cover, other, head))))
    return spot
  const seeing = others.filter((other) => isExposed(other, head, set))
  const names = seeing.map((other) => inProse(other.who)).join(', ')
  return {
    ...spot,
    move: { ...spot.move, aim: { purpose: 'hide', piece: cover.name } },
    caption: `Hide behind the ${cover.name}${names && `, in view of ${names}`}`,
  }
}
