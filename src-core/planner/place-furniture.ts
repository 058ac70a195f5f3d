// Settles where a piece that someone moves is to go.
import { degrees, FULL_FRONT, turn, turnedTowards } from '../geometry/angle'
import { least } from '../geometry/least'
import { bearing, distance, type Point, rounded, roundedPoint } from '../geometry/point'
import { clearance, frameOf, gapToOutline, middleOf } from '../geometry/polygon'
import { groundOf } from '../route/ground'
import { Haulage } from '../route/haulage'
import { seatPlaces } from '../route/seating'
import { middleOfArea } from '../show/areas'
import { BadInput } from '../show/bad-input'
import { isPortable, kindOf } from '../show/furniture-shapes'
import type { Piece } from '../show/set'
import { Arrangement, goalOfMove } from '../show/shift'
import { openFacing } from '../stagecraft/house'
import { marksFor, piecesFor, placeOf, seekerOf } from './composition/aims'
import type { Errand } from './composition/errands'
import type { View } from './composition/view'
import type { Ending } from './place-action'

/** Metres that it is kept from a door, and that it must go to have been moved at all. */
const [DOORWAY, LEAST_MOVE] = [1.1, 0.25]

/** How far a seat turns from the house, towards what it has been brought to. */
const TURNED_IN = degrees(40)
const MOST_TRIES = 8

function refused(errand: Errand, why: string): undefined {
  if (errand.isDirected) throw new BadInput(why)
  return undefined
}

export function placeFurniture(view: View, errand: Errand): Ending | undefined {
  const { picture, ground, character, from, others } = view
  const { arrangement } = picture
  const isTaken = ({ name }: Piece) => others.some(({ seat }) => seat?.piece.name === name)
  const [named] = piecesFor({ piece: errand.piece }, ground.set)
  // A script's "chair" is the one that they are in, or else one that nobody is in.
  const alike = ground.set.pieces.filter(
    (each) => named && each.use === 'seat' && kindOf(each) === kindOf(named),
  )
  const own = alike.find(({ name }) => name === view.self?.seat?.piece.name)
  const among =
    errand.isDirected || alike.length === 0
      ? piecesFor({ piece: errand.piece }, ground.set)
      : own
        ? [own]
        : isTaken(named!)
          ? alike.filter((each) => !isTaken(each))
          : [named!]
  const piece = least(among, (each) => clearance(from!, each.outline) + 10 * Number(isTaken(each)))
  if (!piece) return refused(errand, `This set has no ${errand.piece}.`)
  if (!isPortable(piece))
    return refused(
      errand,
      `The ${piece.name} is built in. Move it in Set, or rig it and give it a cue.`,
    )

  const index = arrangement.indexOf(piece.name)
  const rest = others.filter(({ seat }) => seat?.piece.name !== piece.name)
  const hauler = {
    from: from!,
    radius: character.radius,
    others: rest.filter(({ posture }) => posture !== 'standing'),
  }
  const haulage = new Haulage(arrangement, index, hauler)
  const { facing = FULL_FRONT } = piece
  const { width, depth } = frameOf(piece.outline, facing)
  const seeker = {
    ...seekerOf(view, errand),
    ground: haulage.ground,
    radius: (width + depth) / 4,
    from: haulage.centre,
  }
  const { aim } = errand
  const mark = ground.set.marks.find(({ name }) => name === aim.mark)?.at
  const target = aim.away ? undefined : placeOf(aim, seeker)
  const open = (at: Point) => openFacing(ground.set, at) ?? facing
  const facingAt = (at: Point) =>
    piece.use === 'seat' && target && !mark
      ? turnedTowards(open(at), bearing(at, middleOf(target)), TURNED_IN)
      : facing
  const costOf = (at: Point) =>
    0.2 * distance(at, haulage.centre) +
    // Beside a thing and level with it, so that neither hides the other.
    (target
      ? gapToOutline(at, target) + Math.abs(Math.cos(bearing(middleOf(target), at) - open(at)))
      : 0) +
    (aim.area && !target ? distance(at, middleOfArea(aim.area, ground.bounds)) : 0) +
    3 *
      rest.filter((other) => distance(other.at, at) < seeker.radius + other.radius + 0.15).length +
    (aim.door
      ? 0
      : 5 *
        ground.set.doors.filter((door) => distance(door.at, at) < DOORWAY + seeker.radius).length)
  const places = (mark ? [mark] : (marksFor(aim, seeker) ?? []))
    .filter((at) => distance(at, haulage.centre) > LEAST_MOVE)
    .flatMap((at) =>
      [...new Set([facingAt(at), facing])].map((way, turned) => ({
        at,
        way,
        cost: costOf(at) + turned / 2,
      })),
    )
    .filter(({ at, way }) => haulage.fits(at, turn(facing, way)))
    .sort((a, b) => a.cost - b.cost)

  const seatsIn = ({ set }: Arrangement) =>
    new Set(seatPlaces(groundOf(set), character.radius).map((each) => each.piece.name)).size
  for (const { at, way } of places.slice(0, MOST_TRIES)) {
    const move = {
      place: roundedPoint(at),
      pieceFacing: way === facing ? undefined : rounded(turn(0, way)),
    }
    if (
      seatsIn(arrangement.after(index, goalOfMove(arrangement, index, move))) < seatsIn(arrangement)
    )
      continue
    const haul = haulage.to(move.place, turn(facing, move.pieceFacing ?? facing))
    if (haul) return { ...move, piece: piece.name, to: haul.end }
  }
  return refused(errand, `There is no way to get the ${piece.name} there.`)
}
