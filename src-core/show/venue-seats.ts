import { ahead, type Point, rounded, roundedPoint } from '../geometry/point'
import { boundsOf, contains } from '../geometry/polygon'
import { BadInput } from './bad-input'
import { lettersFor } from './counted'
import { refuseOver } from './limits'
import type { Audience } from './set'
import type { SeatBlock, Venue, VenuePart, VenueSeat } from './venue'

export type Bank = 'front' | 'back' | 'left' | 'right'

function rowCalled({ firstRow }: SeatBlock, row: number): string {
  if (/^\d/.test(firstRow)) return String(Number(firstRow) + row)
  const first = [...firstRow].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0)
  return lettersFor(first - 1 + row)
}

/** So many metres behind a block's first row, and along that row from its middle towards house right. */
export function placeInBlock(
  { at, facing, radius }: SeatBlock,
  back: number,
  along: number,
): Point {
  if (!radius) return ahead(ahead(at, facing, -back), facing - Math.PI / 2, along)
  return ahead(ahead(at, facing, radius), facing + Math.PI + along / (radius + back), radius + back)
}

function seatsInBlock(block: SeatBlock, parts: VenuePart[]): VenueSeat[] {
  const { name, rows, seatsARow, spacing, pitch, level, rise, firstNumber, isBalcony } = block
  const gaps = parts.filter(
    ({ kind }) => kind === 'aisle' || (!isBalcony && /vomitory|pillar/.test(kind)),
  )
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: seatsARow }, (_, seat) =>
      roundedPoint(placeInBlock(block, row * pitch, (seat - (seatsARow - 1) / 2) * spacing)),
    )
      .filter((at) => !gaps.some(({ outline }) => contains(outline, at)))
      .map((at, seat) => ({
        block: name,
        row: rowCalled(block, row),
        number: String(firstNumber + seat),
        at,
        level: rounded(level + row * rise),
      })),
  ).flat()
}

const known = new WeakMap<Venue, VenueSeat[]>()

/** Every seat. An aisle, a vomitory or a pillar takes the place of those under it, and the numbers run on. */
export function seatsIn(venue: Venue): VenueSeat[] {
  if (!known.has(venue))
    known.set(venue, [
      ...venue.blocks.flatMap((block) => seatsInBlock(block, venue.parts)),
      ...venue.seats,
    ])
  return known.get(venue)!
}

export const seatCalled = ({ block, row, number }: VenueSeat) =>
  `${block} ${row}${/\d$/.test(row) ? '-' : ''}${number}`

/** Which side of the stage a seat is on. Left and right are the house's. */
export function bankOf([x, y]: Point, { stage, proscenium }: Venue): Bank {
  const { minX, maxX, minY, maxY } = boundsOf(stage)
  if (proscenium || y < minY) return 'front'
  return y > maxY ? 'back' : x < (minX + maxX) / 2 ? 'left' : 'right'
}

export function audienceIn(venue: Venue): Audience {
  const banks = new Set(seatsIn(venue).map(({ at }) => bankOf(at, venue)))
  const hasSides = banks.has('left') || banks.has('right')
  return banks.has('back') ? (hasSides ? 'round' : 'traverse') : hasSides ? 'thrust' : 'proscenium'
}

export function checkSeats(venue: Venue) {
  refuseOver(
    'seats in a venue',
    venue.blocks.reduce((sum, { rows, seatsARow }) => sum + rows * seatsARow, venue.seats.length),
  )
  if (seatsIn(venue).length === 0) throw new BadInput('A venue needs at least one seat.')
}
