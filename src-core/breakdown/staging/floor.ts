// Roughly where everyone is, so that "the table" is the one that they are at.
import { centreOf, distance, type Point, subtract } from '../../geometry/point'
import { boundsOf, clearance, frameOf, middleOf } from '../../geometry/polygon'
import { middleOfArea } from '../../show/areas'
import { kindOf } from '../../show/furniture-shapes'
import type { Aim } from '../../show/move'
import type { Door, Piece, StageSet } from '../../show/set'
import { shifted } from '../../show/shift'
import type { Where } from '../grammar/path'
import type { Ref, Thing } from '../grammar/term'
import { doorsMeant, nearestDoor, nearestPiece, piecesMeant, pointBeside } from './on-the-set'

interface Stance {
  at?: Point
  /** What they stand by, and what they sit on or last sat on. */
  piece?: Piece
  seat?: Piece
  isSeated?: boolean
  /** The aim of a sitting that named no seat, which can still be given one. */
  open?: Aim
}

/** Metres: as far as a hand reaches, and as far as a chair is from the table that it belongs to. */
const [REACH, DRAWN_UP] = [0.95, 0.9]
const HAS_A_TOP =
  /table|desk|counter|cabinet|fireplace|piano|bookcase|sink|stove|pedestal|trunk|crate|barrel/

export class Floor {
  private readonly stances = new Map<string, Stance>()
  /** What "it" would be, if it is no prop. */
  latest: Piece | Door | undefined
  private shared: { statement: object; seat: Piece | undefined } | undefined
  doorDue: Door | undefined
  private readonly uses = new Map<Piece, number>()

  constructor(public set: StageSet) {}

  /** A seat that someone has brought is where they are. All else stays, since props are preset by it. */
  moved(piece: Piece, who: string): Piece {
    const { at } = this.of(who)
    if (piece.use !== 'seat' || !at) return piece
    const there = shifted(piece, [...subtract(at, centreOf(piece.outline)), 0, 0])
    this.set = {
      ...this.set,
      pieces: this.set.pieces.map((each) => (each === piece ? there : each)),
    }
    this.of(who).seat = there
    return there
  }

  of(who: string): Stance {
    return this.stances.get(who) ?? this.stances.set(who, {}).get(who)!
  }

  isNear(who: string, point: Point, reach = 2 * REACH): boolean {
    const { at } = this.of(who)
    return !at || distance(at, point) <= reach
  }

  pieceMeant(thing: Thing, who: string): Piece | undefined {
    if (thing.type === 'it')
      return this.latest && 'outline' in this.latest ? this.latest : undefined
    const pieces = piecesMeant(thing, this.set)
    const { at } = this.of(who)
    const near = nearestPiece(pieces, at)
    const favourite = pieces.toSorted(
      (a, b) => (this.uses.get(b) ?? 0) - (this.uses.get(a) ?? 0),
    )[0]
    return near && at && clearance(at, near.outline) < 1.5 ? near : favourite
  }

  doorMeant(thing: Thing, who: string): Door | undefined {
    if (thing.type === 'it') return this.latest && 'at' in this.latest ? this.latest : undefined
    const doors = doorsMeant({ thing }, this.set)
    if (thing.type === 'place' && doors.length > 1) return undefined
    const [{ at }, near] = [this.of(who), nearestDoor(doors, this.of(who).at)]
    if (near && at && distance(at, near.at) < 1) return near
    return (
      [this.doorDue, this.latest].flatMap((each) => doors.filter((door) => door === each))[0] ??
      doors[0]
    )
  }

  /** A place in words, as the planner takes it. `people` are those whom its references mean. */
  aimOf(where: Where | undefined, who: string, people?: Map<Ref, string>): Aim {
    const { thing, person, mark, side, beside } = where ?? {}
    const area = (where?.area ?? thing?.area)?.name || undefined
    if (mark) return { mark }
    const sitter =
      thing?.type === 'piece'
        ? thing.owner?.names?.find((name) => name !== who && this.of(name).isSeated)
        : undefined
    if (sitter) return { person: sitter, side }
    const isDoor = thing?.type === 'door' || thing?.type === 'place'
    const piece = thing && !isDoor ? this.pieceMeant(thing, who) : undefined
    if (piece) {
      this.uses.set((this.latest = piece), (this.uses.get(piece) ?? 0) + 1)
      return { piece: piece.name, side }
    }
    const door = thing && (isDoor || thing.type === 'it') ? this.doorMeant(thing, who) : undefined
    if (door) return { door: (this.latest = door).name }
    const other = person && people?.get(person)
    if (other && other !== who) return { person: other, side, area: where!.area?.name }
    return beside && !area ? this.aimOf(beside, who, people) : { area }
  }

  /** How many more it holds, counting them. */
  private roomOn(seat: Piece, who: string): number {
    const sitters = [...this.stances].filter(
      ([name, stance]) => name !== who && stance.isSeated && stance.seat === seat,
    )
    const { width } = frameOf(seat.outline, seat.facing ?? -Math.PI / 2)
    return Math.max(1, Math.floor(width / 0.62)) - sitters.length
  }

  /** For some who sit together: the seat that the one before took, or the nearest that has room for two. */
  seatToShare(who: string, statement: object): Piece | undefined {
    const isFirst = this.shared?.statement !== statement
    const seats = this.set.pieces.filter(
      (piece) => piece.use === 'seat' && this.roomOn(piece, who) >= (isFirst ? 2 : 1),
    )
    if (isFirst) this.shared = { statement, seat: nearestPiece(seats, this.of(who).at) }
    return seats.find((each) => each === this.shared!.seat)
  }

  /** The seat that some words mean. Nothing where the planner may as well choose. */
  seatMeant(where: Where | undefined, who: string, people?: Map<Ref, string>): Piece | undefined {
    const { thing, side, beside, person, area } = where ?? {}
    const stance = this.of(who)
    const vacant = this.set.pieces.filter(
      (piece) => piece.use === 'seat' && this.roomOn(piece, who) > 0,
    )
    const named =
      thing?.type === 'it'
        ? [this.pieceMeant(thing, who) ?? []].flat()
        : thing && thing.type !== 'door'
          ? piecesMeant(thing, this.set)
          : []
    const seats = named.filter((piece) => vacant.includes(piece))
    const landmark = seats.length > 0 || !thing ? beside : { ...where, thing }
    const piece =
      landmark?.thing && landmark.thing.type !== 'door' && this.pieceMeant(landmark.thing, who)
    const door = landmark?.thing?.type === 'door' && this.doorMeant(landmark.thing, who)
    const other = this.stances.get(people?.get((person ?? beside?.person)!) ?? '')
    if (seats.length === 0 && other?.isSeated && other.seat && vacant.includes(other.seat))
      return other.seat
    const spot = piece
      ? pointBeside(piece, landmark?.side ?? side)
      : door
        ? door.at
        : (other?.at ?? (area && middleOfArea(area.name, boundsOf(this.set.floor))))
    const among = seats.length > 0 ? seats : vacant
    if (spot) return nearestPiece(among, spot)
    const isOwn = !!thing?.owner || !stance.at
    if (
      stance.seat &&
      among.includes(stance.seat) &&
      (isOwn || this.isNear(who, middleOf(stance.seat.outline)))
    )
      return stance.seat
    const near = nearestPiece(among, stance.at)
    return seats.length > 0 ||
      (near && stance.at && clearance(stance.at, near.outline) < 2 * DRAWN_UP)
      ? near
      : undefined
  }

  goes(who: string, { piece: name, door, area, person, mark, side, away, metres }: Aim) {
    const { set } = this
    if (metres) return void Object.assign(this.of(who), { isSeated: false, open: undefined })
    const piece = away ? undefined : set.pieces.find((each) => each.name === name)
    const named = [...set.doors, ...set.marks].find((each) => each.name === (door ?? mark))?.at
    const at = piece
      ? pointBeside(piece, side)
      : (named ??
        this.stances.get(person ?? '')?.at ??
        (area && /[RLC]/.test(area) ? middleOfArea(area, boundsOf(set.floor)) : undefined))
    Object.assign(this.of(who), {
      at: away ? undefined : at,
      piece,
      isSeated: false,
      open: undefined,
    })
  }

  sits(who: string, seat: Piece | undefined, aim: Aim) {
    Object.assign(this.of(who), {
      at: seat && middleOf(seat.outline),
      piece: seat,
      seat,
      isSeated: true,
      open: seat ? undefined : aim,
    })
  }

  /** Where something would be lying for them to pick it up. A seat that was left open is chosen to suit. */
  surfaceFor(who: string): Piece | undefined {
    const stance = this.of(who)
    const tops = this.set.pieces.filter((piece) => HAS_A_TOP.test(kindOf(piece) ?? ''))
    const gapToTop = ({ outline }: Piece) =>
      Math.min(...tops.map((top) => clearance(middleOf(outline), top.outline)))
    if (stance.open) {
      const seat = this.set.pieces
        .filter((piece) => piece.use === 'seat' && this.roomOn(piece, who) > 0)
        .sort((a, b) => gapToTop(a) - gapToTop(b))[0]
      stance.open.piece = seat?.name
      this.sits(who, seat, stance.open)
    }
    const top = stance.at
      ? nearestPiece(tops, stance.at)
      : (tops.find((piece) => /table|desk/.test(kindOf(piece)!)) ?? tops[0])
    if (!stance.isSeated)
      return stance.piece && (!top || stance.piece.use === 'seat') ? stance.piece : top
    return top && stance.at && clearance(stance.at, top.outline) < REACH ? top : stance.seat
  }
}
