import { parse } from 'csv-parse/sync'
import { rounded } from '#core/geometry/point'
import { jsonFrom } from '#core/script/source/read-source'
import { BadInput } from '#core/show/bad-input'
import { checkShape, refuseOver } from '#core/show/limits'
import { parsed } from '#core/show/show'
import { parseLength, type Units } from '#core/show/units'
import { seatSchema, type Venue, venueFileSchema, type VenueSeat } from '#core/show/venue'
import { checkSeats, seatCalled } from '#core/show/venue-seats'
import { decodeText } from './decode'

const LARGEST_VENUE = 4 * 2 ** 20

function textOf(bytes: Uint8Array): string {
  if (bytes.length > LARGEST_VENUE) throw new BadInput('it is larger than 4 MB')
  return decodeText(bytes)
}

export function readVenue(bytes: Uint8Array): Venue {
  const given = jsonFrom(textOf(bytes))
  checkShape(given)
  const { format, ...venue } = parsed(venueFileSchema, given)
  checkSeats(venue)
  return venue
}

/** What each column may be headed. */
const HEADS = {
  block: /^(block|section|area|tier)$/,
  row: /^row$/,
  number: /^(seat|number|seat ?(no|number)|no)$/,
  x: /^(x|left of centre)$/,
  y: /^(y|upstage)$/,
  level: /^(z|level|height|floor)$/,
}

function rowsIn(text: string): { record: string[]; info: { lines: number } }[] {
  const body = text.replace(/^sep=.\r?\n/i, '\n')
  // A spreadsheet that writes a decimal comma parts its cells by semicolons.
  const delimiter = /[,;\t]/.exec(body)?.[0] ?? ','
  try {
    const options = {
      delimiter,
      info: true,
      trim: true,
      skip_records_with_empty_values: true,
      relax_column_count: true,
      record_delimiter: ['\r\n', '\n', '\r'],
    }
    return parse(body, options) as unknown as ReturnType<typeof rowsIn>
  } catch (error) {
    throw new BadInput(`it is not a CSV: ${(error as Error).message}`)
  }
}

/** A list of seats. A bare length is in the show's units, unless its column's head says which. */
export function readSeats(bytes: Uint8Array, units: Units): VenueSeat[] {
  const [first, ...rows] = rowsIn(textOf(bytes))
  const heads = (first?.record ?? []).map((head) => head.toLowerCase())
  const columnOf = (name: keyof typeof HEADS) =>
    heads.findIndex((head) => HEADS[name].test(head.replace(/\s*\(.*\)$|\.$/, '')))
  const missing = (['row', 'number', 'x', 'y'] as const).filter((name) => columnOf(name) < 0)
  if (missing.length > 0)
    throw new BadInput(
      `its first row has no column called ${missing.map((name) => (name === 'number' ? 'seat' : name)).join(' or ')}. It should name: block, row, seat, x, y, z`,
    )
  if (rows.length === 0) throw new BadInput('it lists no seats')
  refuseOver('seats in a venue', rows.length)
  const seen = new Set<string>()
  return rows.map(({ record, info: { lines } }) => {
    const refuse = (cause: string) => new BadInput(`line ${lines}: ${cause}`)
    if (record.slice(heads.length).some(Boolean))
      throw refuse('it has more cells than the first row has heads')
    const cell = (name: keyof typeof HEADS) => record[columnOf(name)] ?? ''
    if (!cell('number')) throw refuse('it has no seat number. Take out any row that is not a seat')
    const length = (name: 'x' | 'y' | 'level') => {
      const stated = /\((mm|cm|m|ft|in)\)$/.exec(heads[columnOf(name)]!)?.[1] ?? ''
      const bare = Number(cell(name).replace(',', '.') || NaN)
      const metres = parseLength(isNaN(bare) ? cell(name) : `${bare.toFixed(6)} ${stated}`, units)
      if (metres === undefined)
        throw refuse(`“${cell(name)}” is not a length, under ${heads[columnOf(name)]}`)
      return rounded(metres)
    }
    const seat = seatSchema.safeParse({
      ...{ block: cell('block') || 'Seat', row: cell('row'), number: cell('number') },
      at: [length('x'), length('y')],
      level: cell('level') ? length('level') : 0,
    })
    if (!seat.success)
      throw refuse('a name is too long, or the seat is too far from the stage. Check the units')
    const name = seatCalled(seat.data)
    if (seen.has(name)) throw refuse(`${name} is listed twice`)
    seen.add(name)
    return seat.data
  })
}
