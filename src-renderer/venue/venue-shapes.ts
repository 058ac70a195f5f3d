// What drawing on a venue's plan does to it.
import { FULL_FRONT, turn } from '#core/geometry/angle'
import {
  add,
  ahead,
  between,
  clamp,
  type Point,
  rounded,
  roundedPoint,
  subtract,
} from '#core/geometry/point'
import { circleOf, frameOf, middleOf, type Polygon, rectangle } from '#core/geometry/polygon'
import { freshName } from '#core/show/edits/lists'
import { type SeatBlock, type Venue, type VenuePart, venueSchema } from '#core/show/venue'
import { bankOf } from '#core/show/venue-seats'
import { OUTWARD } from '#core/stagecraft/house'

export const SHAPES = {
  block: 'Seats',
  stage: 'Stage',
  apron: 'Apron',
  wing: 'Wing',
  masking: 'Masking',
  crossover: 'Crossover',
  aisle: 'Aisle',
  vomitory: 'Vomitory',
  pillar: 'Pillar',
}

export type Shape = keyof typeof SHAPES

/** The stage has no name. */
export interface Chosen {
  list: 'parts' | 'blocks' | 'stage'
  name?: string
}

/** Metres. */
const THINNEST = 0.1

/** Its seats look at the stage, from whichever side of it they are on. */
function blockIn(venue: Venue, outline: Polygon): SeatBlock {
  const { proscenium, ...open } = venue
  const facing = turn(0, OUTWARD[bankOf(middleOf(outline), open)] + Math.PI)
  const { centre, width, depth } = frameOf(outline, facing)
  const [block] = venueSchema.shape.blocks.parse([
    {
      name: freshName(
        'Block',
        venue.blocks.map(({ name }) => name),
      ),
      ...{
        at: roundedPoint(ahead(centre, facing, Math.max(0, depth / 2 - 0.45))),
        facing: rounded(facing),
      },
      ...{
        rows: clamp(Math.round(depth / 0.9), 1, 100),
        seatsARow: clamp(Math.round(width / 0.55), 1, 200),
      },
      ...(!proscenium && { level: 0, rise: 0.3 }),
    },
  ])
  return block!
}

export function withShape(
  venue: Venue,
  shape: Shape,
  from: Point,
  to: Point,
): { venue: Venue; chosen: Chosen } {
  const [centre, [width, depth]] = [
    between(from, to, 0.5),
    subtract(to, from).map((size) => Math.max(THINNEST, Math.abs(size))) as Point,
  ]
  const drawn =
    shape === 'pillar'
      ? circleOf(centre, Math.max(0.4, width, depth) / 2, 12)
      : rectangle(centre, width, depth, FULL_FRONT)
  const outline = drawn.map(roundedPoint)
  if (shape === 'stage') return { venue: { ...venue, stage: outline }, chosen: { list: 'stage' } }
  if (shape === 'block') {
    const block = blockIn(venue, outline)
    return {
      venue: { ...venue, blocks: [...venue.blocks, block] },
      chosen: { list: 'blocks', name: block.name },
    }
  }
  const name = freshName(
    shape,
    venue.parts.map((part) => part.name),
  )
  return {
    venue: { ...venue, parts: [...venue.parts, { name, kind: shape, outline }] },
    chosen: { list: 'parts', name },
  }
}

export const outlineOf = (venue: Venue, { list, name }: Chosen) =>
  list === 'stage'
    ? venue.stage
    : list === 'parts'
      ? venue.parts.find((part) => part.name === name)?.outline
      : undefined

export function withChanged(
  venue: Venue,
  { list, name }: Chosen,
  changes: Partial<VenuePart & SeatBlock>,
): Venue {
  if (list === 'stage') return { ...venue, stage: changes.outline ?? venue.stage }
  return {
    ...venue,
    [list]: venue[list].map((item) => (item.name === name ? { ...item, ...changes } : item)),
  }
}

export function withMoved(venue: Venue, chosen: Chosen, by: Point): Venue {
  const moved = (at: Point) => roundedPoint(add(at, by))
  const outline = outlineOf(venue, chosen)
  const block = venue.blocks.find(({ name }) => name === chosen.name)
  return withChanged(
    venue,
    chosen,
    outline ? { outline: outline.map(moved) } : { at: moved(block!.at) },
  )
}
