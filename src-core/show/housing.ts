// A set as it stands in a venue.
import { FULL_FRONT } from '../geometry/angle'
import { clamp, distance, type Point, rounded, roundedPoint } from '../geometry/point'
import {
  boundsOf,
  clearance,
  contains,
  gapToOutline,
  middleOf,
  nearestOnOutline,
  rectangle,
} from '../geometry/polygon'
import type { Door, Piece, StageSet } from './set'
import { type Venue, type VenuePart, venueSchema } from './venue'
import { audienceIn } from './venue-seats'

/** Metres: where a pillar or masking ends, unless it is told. */
export const ROOF = 12

/** Metres from the floor's edge within which a vomitory is a way on. */
const MOUTH = 0.6

export const housed = (set: StageSet, venue: Venue | undefined): StageSet =>
  venue ? { ...set, venue, audience: audienceIn(venue) } : set

export const isUpright = ({ kind }: VenuePart) => kind === 'pillar' || kind === 'masking'

export const pieceOf = ({ name, kind, outline, height = ROOF }: VenuePart): Piece => ({
  ...{ name, outline, height, use: 'solid' },
  kind: kind === 'pillar' ? 'column' : 'masking',
})

export const standsOn = ({ outline }: VenuePart, { floor }: StageSet) =>
  outline.some((at) => contains(floor, at) && gapToOutline(at, floor) > 0.05)

/** With the pillars and the masking that stand on its floor, and a way on from each vomitory that reaches it. */
export function withFixtures(set: StageSet): StageSet {
  if (!set.venue) return set
  const { parts } = set.venue
  const unlike = (items: { name: string }[], name: string) =>
    items.some((item) => item.name === name) ? `theatre’s ${name}` : name
  const pieces = parts
    .filter((part) => isUpright(part) && standsOn(part, set))
    .map((part) => ({ ...pieceOf(part), name: unlike(set.pieces, part.name) }))
  const doors = parts.flatMap(({ name, kind, outline }): Door[] => {
    const at = roundedPoint(nearestOnOutline(middleOf(outline), set.floor))
    const isNew = set.doors.every((door) => distance(door.at, at) > 1)
    return kind === 'vomitory' && isNew && clearance(at, outline) <= MOUTH
      ? [{ name: unlike(set.doors, name), at, kind: 'wing' }]
      : []
  })
  return { ...set, pieces: [...set.pieces, ...pieces], doors: [...set.doors, ...doors] }
}

/** A plain theatre round a set, with seats on the sides that its stock house has them. */
export function venueAround({ floor, audience }: StageSet, name: string): Venue {
  const { minX, maxX, minY, maxY } = boundsOf(floor)
  const [[x, y], width, depth] = [middleOf(floor), maxX - minX, maxY - minY]
  const box = (at: Point, wide: number, deep: number) =>
    rectangle(at, wide, deep, FULL_FRONT).map(roundedPoint)
  const block = (name: string, at: Point, facing: number, span: number) => ({
    ...{ name, at: roundedPoint(at), facing: rounded(facing) },
    seatsARow: clamp(Math.floor(span / 0.55), 1, 60),
    ...(audience === 'proscenium' ? { rows: 12 } : { rows: 6, level: 0, rise: 0.3 }),
  })
  if (audience === 'proscenium')
    return venueSchema.parse({
      name,
      stage: box([x, y + 0.5], width + 2, depth + 1),
      proscenium: {
        upstage: rounded(minY),
        width: clamp(rounded(2 * Math.max(-minX, maxX)), 2, 100),
        height: 5,
      },
      parts: [
        { name: 'wing right', kind: 'wing', outline: box([minX - 2.5, y + 0.5], 3, depth + 1) },
        { name: 'wing left', kind: 'wing', outline: box([maxX + 2.5, y + 0.5], 3, depth + 1) },
        { name: 'crossover', kind: 'crossover', outline: box([x, maxY + 1.75], width + 8, 1.5) },
      ],
      blocks: [block('Stalls', [x, minY - 2.5], Math.PI / 2, width)],
    })
  const sides = [
    block('Left', [minX - 1.5, y], 0, depth),
    block('Right', [maxX + 1.5, y], Math.PI, depth),
  ]
  return venueSchema.parse({
    name,
    stage: box([x, y], width, depth),
    blocks: [
      block('Front', [x, minY - 1.5], Math.PI / 2, width),
      ...(audience === 'traverse' ? [] : sides),
      ...(audience === 'thrust' ? [] : [block('Back', [x, maxY + 1.5], -Math.PI / 2, width)]),
    ],
  })
}
