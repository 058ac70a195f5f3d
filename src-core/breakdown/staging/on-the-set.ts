// Which of a set's doors and pieces some words mean.
import { least } from '../../geometry/least'
import { distance, type Point } from '../../geometry/point'
import { boundsOf, clearance, middleOf } from '../../geometry/polygon'
import { atShares, middleOfArea, sharesOf } from '../../show/areas'
import { furnitureCalled } from '../../show/furniture'
import { kindOf } from '../../show/furniture-shapes'
import type { Door, Piece, StageSet } from '../../show/set'
import { squareSide, type Where } from '../grammar/path'
import type { Area, Thing } from '../grammar/term'
import { phraseOf } from '../words/lists'
import { doorKindOf, placeBehind, samePlace } from '../words/places'
import type { Aim } from '../../show/move'

/** Where in the walls an area is, as shares of the stage. A depth that is not said is left out. */
function inTheWalls({ name, isAtBack }: Area): [across: number, up?: number] {
  const [row, column] = [/^[UD]/.exec(name)?.[0], name.replace(/^[UD]/, '')]
  if (column.includes('C') || !column)
    return [column === 'RC' ? 0.28 : column === 'LC' ? 0.72 : 0.5, row === 'D' ? 0 : 1]
  if (isAtBack) return [column === 'R' ? 0.25 : 0.75, 1]
  return [column === 'R' ? 0 : 1, row === 'U' ? 0.85 : row === 'D' ? 0.18 : undefined]
}

function gapTo(area: Area, { at }: Door, { floor }: StageSet): number {
  const [[across, up], [x, y]] = [inTheWalls(area), sharesOf(at, boundsOf(floor))]
  return 2 * Math.abs(across - x) + (up === undefined ? 0.3 * Math.abs(0.45 - y) : Math.abs(up - y))
}

/** The doors that fit some words best. All of them, where the words tell none from another. */
export function doorsMeant({ thing, area = thing?.area }: Where, set: StageSet): Door[] {
  const place = thing?.type === 'place' ? thing.noun : thing?.leads
  const sort = thing?.type === 'door' ? doorKindOf(thing.noun) : undefined
  const scored = set.doors.map((door) => {
    const name = phraseOf(door.name)
    const own = door.kind === 'window' ? 'window' : doorKindOf(name, door.kind)
    const behind = phraseOf(placeBehind(door))
    const bySort = !sort
      ? own === 'window'
        ? 1.2
        : 0
      : sort === own
        ? 0
        : sort === 'door' && own !== 'window'
          ? 0.5
          : own === 'window' || sort === 'window'
            ? 3
            : 1.5
    const byPlace = !place
      ? 0
      : behind === place || name.includes(place)
        ? -3
        : samePlace(place, behind) || samePlace(place, own)
          ? -2
          : 0
    return {
      door,
      cost:
        (door.name === thing?.name ? -9 : 0) +
        bySort +
        byPlace +
        (area ? 3 * gapTo(area, door, set) : 0),
    }
  })
  const best = Math.min(...scored.map(({ cost }) => cost))
  if (
    sort === 'window' &&
    scored.every(({ door }) => door.kind !== 'window' && !door.name.includes('window'))
  )
    return []
  return scored.filter(({ cost }) => cost < best + 0.2).map(({ door }) => door)
}

const ALIKE = [/chair|stool/, /table|desk|counter/, /sofa|bench|chaise/, /piano/, /fireplace|stove/]

export function piecesMeant({ name, noun, area }: Thing, set: StageSet): Piece[] {
  const kind = furnitureCalled(noun)?.kind
  const like = kind && ALIKE.find((kinds) => kinds.test(kind))
  const place = area && middleOfArea(area.name, boundsOf(set.floor))
  const scored = set.pieces.flatMap((piece) => {
    const own = phraseOf(piece.name).replace(/ \d+$/, '')
    const fit =
      piece.name === name
        ? -9
        : own === noun
          ? 0
          : ` ${own}`.endsWith(` ${noun}`)
            ? 0.3
            : kind && kindOf(piece) === kind
              ? /cabinet|pedestal|sofa|bench|bookcase/.test(kind)
                ? 1.2
                : 0.6
              : like && like.test(kindOf(piece) ?? '')
                ? noun === 'chair' || noun === 'seat'
                  ? 0.6
                  : 1.5
                : noun === 'seat' && piece.use === 'seat'
                  ? 0.8
                  : undefined
    if (fit === undefined) return []
    const [x, y] = middleOf(piece.outline)
    return {
      piece,
      cost:
        fit +
        (place
          ? 0.6 * Math.abs(x - place[0]) +
            (/^[UD]/.test(area.name) ? 0.5 : 0.15) * Math.abs(y - place[1])
          : 0),
    }
  })
  const best = Math.min(...scored.map(({ cost }) => cost))
  return scored
    .filter(({ cost }) => cost < best + (area ? 0.35 : /chair|seat/.test(noun) ? 0.7 : 0.5))
    .sort((a, b) => a.cost - b.cost)
    .map(({ piece }) => piece)
}

/** Whether a piece is the very thing that is named, and does not only stand in for it. */
export function isCalled(piece: Piece, { name, noun }: Thing): boolean {
  const kind = kindOf(piece) ?? ''
  return (
    piece.name === name ||
    ` ${phraseOf(piece.name)} `.includes(` ${noun} `) ||
    kind === furnitureCalled(noun)?.kind ||
    (/^(chair|table|piano)$/.test(noun) && kind.endsWith(noun)) ||
    (noun === 'seat' && piece.use === 'seat')
  )
}

/** The same, of a door. */
export function opensOn(door: Door, { type, name, noun, leads }: Thing): boolean {
  const [place, own] = [type === 'place' ? noun : leads, phraseOf(door.name)]
  const sort = type === 'door' ? doorKindOf(noun) : 'door'
  const isOfSort =
    /^(door|arch)$/.test(sort) || sort === (door.kind === 'window' ? 'window' : doorKindOf(own))
  const isToPlace = !place || own.includes(place) || phraseOf(placeBehind(door)) === place
  return door.name === name || (isOfSort && isToPlace)
}

/** An aim with what the words say of how far it is, and by what way. */
export function measured(aim: Aim, where: Where | undefined, landmark: (where: Where) => Aim): Aim {
  const { metres, how, degrees, second, past } = where ?? {}
  const named = (each?: Where) => {
    const { piece, person, side } = each ? landmark(each) : {}
    return (piece ?? person) ? { piece, person, side } : undefined
  }
  return { ...aim, metres, how, degrees, second: named(second), past: named(past) }
}

/** Just off one side of a piece. */
export function pointBeside({ outline }: Piece, given: Where['side']): Point {
  const [bounds, side] = [boundsOf(outline), squareSide(given)]
  const [x, y] = atShares(
    [
      side === 'right' ? 0 : side === 'left' ? 1 : 0.5,
      side === 'below' ? 0 : side === 'above' ? 1 : 0.5,
    ],
    bounds,
  )
  return [
    x + (side === 'right' ? -0.45 : side === 'left' ? 0.45 : 0),
    y + (side === 'below' ? -0.45 : side === 'above' ? 0.45 : 0),
  ]
}

export const nearestPiece = (pieces: Piece[], at: Point | undefined) =>
  at ? least(pieces, ({ outline }) => clearance(at, outline)) : pieces[0]

export const nearestDoor = (doors: Door[], at: Point | undefined) =>
  at ? least(doors, (door) => distance(door.at, at)) : doors[0]
