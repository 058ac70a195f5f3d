import { mix, type Point } from '../geometry/point'
import { type Bounds, boundsOf, contains } from '../geometry/polygon'
import { crossing, gapToSegment, shareAlong } from '../geometry/segment'
import type { Piece, StageSet } from '../show/set'
import { type HouseSeat, houseSeats, sampleSeats } from './house'
import { avoidableScreens, screensOf } from './screens'

/** Someone who can be seen, or be in the way. */
export interface Head {
  at: Point
  /** Above z = 0. */
  eye: number
  radius: number
}

type Eyes = Pick<Head, 'at' | 'eye'>

/** From the eyes to the top of the head. */
export const CROWN = 0.13
/** The share of a body's radius that hides what is behind it: elbows do not. */
const BULK = 0.85

export function bodyMasks(body: Head, seat: Eyes, head: Head): boolean {
  const dx = head.at[0] - seat.at[0]
  const dy = head.at[1] - seat.at[1]
  // Most are nowhere near the line, which needs no root to tell.
  const off = dx * (body.at[1] - seat.at[1]) - dy * (body.at[0] - seat.at[0])
  if (off * off > body.radius * body.radius * (dx * dx + dy * dy)) return false
  if (gapToSegment(body.at, seat.at, head.at) >= BULK * body.radius) return false
  return mix(seat.eye, head.eye, shareAlong(body.at, seat.at, head.at)) < body.eye + CROWN
}

export function pieceMasks({ outline, height, base }: Piece, seat: Eyes, head: Head): boolean {
  if (height <= Math.min(seat.eye, head.eye) || (base ?? -Infinity) > Math.max(seat.eye, head.eye))
    return false
  let a = outline[outline.length - 1]!
  for (const b of outline) {
    const share = crossing(seat.at, head.at, a, b)
    const level = share === undefined ? Infinity : mix(seat.eye, head.eye, share)
    if (level < height && level >= (base ?? -Infinity)) return !contains(outline, head.at)
    a = b
  }
  return false
}

/** The first body or piece that hides a head from a seat. */
export const maskOf = <T extends Head>(head: Head, others: T[], set: StageSet, seat: HouseSeat) =>
  others.find((body) => bodyMasks(body, seat, head)) ??
  screensOf(set).find((piece) => pieceMasks(piece, seat, head))

const boxes = new WeakMap<Piece[], Bounds[]>()

/** For each of some seats, the piece that hides a head from it. */
export function screening(head: Head, screens: Piece[], seats: HouseSeat[]): (Piece | undefined)[] {
  const bounds =
    boxes.get(screens) ??
    boxes
      .set(
        screens,
        screens.map(({ outline }) => boundsOf(outline)),
      )
      .get(screens)!
  const [x, y] = head.at
  return seats.map((seat) => {
    const dx = seat.at[0] - x
    const dy = seat.at[1] - y
    for (let index = 0; index < screens.length; index++) {
      // Most of the time goes here, and most lines pass well clear of a piece's box.
      const { minX, maxX, minY, maxY } = bounds[index]!
      if (minY > y + Math.max(0, dy) || maxY < y + Math.min(0, dy)) continue
      const off = dx * (minY + maxY - 2 * y) - dy * (minX + maxX - 2 * x)
      if (Math.abs(off) > Math.abs(dx) * (maxY - minY) + Math.abs(dy) * (maxX - minX)) continue
      if (pieceMasks(screens[index]!, seat, head)) return screens[index]
    }
    return undefined
  })
}

/** The share of the house that may lose a speaker. With people face to face, some seat always does. */
const ALLOWED = 0.1

/** What hides a head from each of the house's seats. Notes, the overlay and fixes all go by this. */
export function sightOf<T extends Head>(
  head: Head,
  others: T[],
  set: StageSet,
  seats = houseSeats(set),
) {
  const pieces = screening(head, screensOf(set), seats)
  const masks = seats.map(
    (seat, index) => others.find((body) => bodyMasks(body, seat, head)) ?? pieces[index],
  )
  const lost = [...masks.keys()].filter((seat) => masks[seat])
  return { masks, lost, isTooMany: lost.length > ALLOWED * masks.length }
}

const masksBySet = new WeakMap<
  StageSet,
  { screens: Piece[]; known: Map<number, (Piece | undefined)[]> }
>()

/** For each of the sampled seats, the piece that hides a head from it. Marks recur, so answers are kept. */
export function piecesMasking(head: Head, set: StageSet): (Piece | undefined)[] {
  if (!masksBySet.has(set))
    masksBySet.set(set, { screens: avoidableScreens(set), known: new Map() })
  const { screens, known } = masksBySet.get(set)!
  // To the millimetre, as one number.
  const mm = (metres: number) => Math.round(metres * 1000)
  const key =
    screens.length === 0 ? 0 : (mm(head.at[0]) * 2e5 + mm(head.at[1])) * 2e4 + mm(head.eye)
  if (!known.has(key)) known.set(key, screening(head, screens, sampleSeats(set)))
  return known.get(key)!
}
