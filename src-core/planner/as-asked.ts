// The planner does a script's direction as nearly as it can. A director's it does exactly, or says why it cannot.
import { actionOf, enters, leaves } from '../actions/catalogue'
import { distance, type Point } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { inwardAt } from '../route/doorways'
import { areaInWords, middleOfArea } from '../show/areas'
import { BadInput } from '../show/bad-input'
import { inProse } from '../show/character'
import { type Aim, isRelative, placesIn } from '../show/move'
import { sideInWords } from '../show/notation'
import type { Piece } from '../show/set'
import { isFlight } from '../show/stairs'
import { doorsFor, marksFor, piecesFor, seekerOf } from './composition/aims'
import type { Errand } from './composition/errands'
import { LOOSELY, offSide } from './composition/sides'
import type { Composition, View } from './composition/view'
import type { Ending } from './place-action'

/** Metres within which a seat is at a piece or beside a person, and a mark is in an area that is full. */
const [DRAWN_UP, NEXT_TO, IN_THE_AREA] = [0.9, 1.5, 1.8]

const nameOf = ({ piece, person, door, area }: Aim) =>
  person ? inProse(person) : (piece ?? door) ? `the ${piece ?? door}` : areaInWords(area ?? '')

function seatTrouble({ ground, others, self }: View, { aim }: Errand, ending?: Ending) {
  const seat = ending ? ending.seat : self?.seat?.piece.name
  const at = ending?.to ?? self!.at
  const pieces = aim.piece ? piecesFor(aim, ground.set) : []
  const seats = pieces.filter(({ use }) => use === 'seat')
  const person = others.find(({ who }) => who === aim.person)
  if (seats.length > 0) {
    const own = seats.find(({ name }) => name === seat)
    if (own && offSide(at, aim.side, own) < LOOSELY) return undefined
    const sitter = others.find((other) => seats.some((each) => each === other.seat?.piece))
    return sitter
      ? `${inProse(sitter.who)} is sitting there, on the ${sitter.seat!.piece.name}.`
      : own
        ? `The ${own.name} has no place at that side.`
        : `There is no way to sit on the ${aim.piece}.`
  }
  const isThere =
    (pieces.length === 0 || pieces.some(({ outline }) => clearance(at, outline) < DRAWN_UP)) &&
    (!person || distance(person.at, at) < NEXT_TO) &&
    (!aim.area ||
      pieces.length > 0 ||
      distance(at, middleOfArea(aim.area, ground.bounds)) < 1.5 * IN_THE_AREA)
  if (seat && isThere) return undefined
  const place = nameOf(aim) && ` ${aim.person ? 'by ' : aim.piece ? 'at ' : ''}${nameOf(aim)}`
  return `There is no free seat${place}. Add one in Set, or say “sit on the floor”.`
}

function markTrouble(view: View, errand: Errand, at: Point) {
  const { aim } = errand
  const { ground, others } = view
  const things = [
    ...(aim.piece ? piecesFor(aim, ground.set).filter((piece) => !isFlight(piece)) : []),
    ...others.filter(({ who }) => who === aim.person).map((other) => ({ outline: [other.at] })),
    ...(aim.door ? doorsFor(aim, ground.set) : []).map((door) => ({
      outline: [door.at],
      facing: inwardAt(door.at, ground.set),
    })),
  ]
  const marks = marksFor(aim, seekerOf(view, errand))
  const isNamed = !!(aim.piece ?? aim.person ?? aim.door ?? aim.area)
  const isThere =
    !isNamed ||
    aim.away ||
    (marks?.some((mark) => distance(mark, at) < 0.05) &&
      (things.length > 0
        ? things.some((thing) => offSide(at, aim.side, thing) < LOOSELY)
        : !!aim.piece ||
          aim.area!.length < 2 ||
          distance(at, middleOfArea(aim.area!, ground.bounds)) < IN_THE_AREA))
  const side = aim.side ? `${sideInWords(aim.side)} ` : aim.area && things.length === 0 ? '' : 'by '
  return isThere ? undefined : `There is no room ${side}${nameOf(aim)}.`
}

/** Why an ending is not what a director asked for. Nothing where it is. */
export function shortfallOf(
  view: View,
  errand: Errand,
  ending: Ending | undefined,
): string | undefined {
  const { aim, kind, who } = errand
  const { placement, roles, among, isOnTheSpot } = actionOf(errand)
  const absent = placesIn(aim).find(
    ({ person }) => person && view.others.every((other) => other.who !== person),
  )
  if (absent) return `${inProse(absent.person!)} is off stage at that word.`
  if (kind === 'shift') return undefined
  if (placement)
    return ending
      ? undefined
      : `This set has no ${aim[roles?.door ? 'door' : 'piece'] ?? among?.[0] ?? 'door'} for that.`
  if (isRelative(aim))
    return ending
      ? undefined
      : `There is no room for ${inProse(who)} to ${aim.second ? 'stand between them' : 'go that far that way'}.`
  if ((kind === 'sit' || errand.seated) && aim.how !== 'floor')
    return seatTrouble(view, errand, ending)
  const isByMark =
    !leaves(errand) &&
    !isOnTheSpot &&
    !roles?.prop &&
    !aim.purpose &&
    !aim.mark &&
    !errand.meets &&
    !errand.beside
  return ending?.to && (isByMark || enters(errand)) && !aim.mark && !aim.purpose
    ? markTrouble(view, errand, ending.to)
    : undefined
}

export function doneAlready({ who, kind }: Errand): string {
  const state = { enter: 'on stage', exit: 'off', rise: 'standing', sit: 'sitting there' }[
    kind as string
  ]
  return `${inProse(who)} ${state ? `is ${state} already` : 'cannot do that'} at that word.`
}

/** A prop is taken from where it is said to be, or not at all. */
export function refuseIfElsewhere(
  { kind, aim, prop: name }: Errand,
  { picture, ground }: Composition,
) {
  const prop = kind === 'take' && aim.piece && picture.ledger.prop(name)
  const isThere = ({ outline }: Piece) =>
    !!prop && !prop.holder && clearance(prop.at, outline) < 0.1
  if (prop && !piecesFor(aim, ground.set).some(isThere))
    throw new BadInput(`The ${name} is not on the ${aim.piece} at that word.`)
}
