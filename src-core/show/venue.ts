// A building, which outlasts any show. Its places and heights are measured as a set's are, from the stage.
import { z } from 'zod'
import { MOST } from './limits'
import { angleSchema, measure, nameSchema, outlineSchema, pointSchema, uniquelyNamed } from './set'

const VENUE_FORMAT = 'apprentice-venue/1'

const PART_KINDS = ['apron', 'wing', 'crossover', 'masking', 'aisle', 'vomitory', 'pillar'] as const

const partSchema = z.object({
  name: nameSchema,
  kind: z.enum(PART_KINDS),
  outline: outlineSchema,
  /** Of masking or a pillar, where it does not reach the roof. */
  height: measure(0.1, 50).optional(),
})

const level = measure(-10, 50)

const blockSchema = z.object({
  name: nameSchema,
  /** The middle of its first row, and the way that its seats look. */
  at: pointSchema,
  facing: angleSchema,
  rows: z.int().min(1).max(100),
  seatsARow: z.int().min(1).max(200),
  /** From seat to seat, and from row to row. */
  spacing: measure(0.3, 3).default(0.55),
  pitch: measure(0.4, 5).default(0.9),
  /** Of its first row, if the rows are curved. */
  radius: measure(1, 200).optional(),
  /** The floor of its first row, and how much higher each row is than the last. */
  level: level.default(-0.9),
  rise: measure(0, 2).default(0.12),
  firstRow: z
    .string()
    .regex(/^([A-Z]{1,2}|\d{1,3})$/, 'a row is one or two capitals, or a number')
    .default('A'),
  /** At house left. */
  firstNumber: z.int().min(0).max(9999).default(1),
  /** It then has a front, which can hide the edge of the stage. */
  isBalcony: z.boolean().default(false),
})

export const seatSchema = z.object({
  block: nameSchema,
  row: z.string().max(12),
  number: z.string().max(12),
  at: pointSchema,
  level,
})

export const venueSchema = z.object({
  name: nameSchema,
  stage: outlineSchema,
  /** The opening, which is centred on the centre line. */
  proscenium: z
    .object({ upstage: measure(-50, 50), width: measure(2, 100), height: measure(2, 50) })
    .optional(),
  hasFlies: z.boolean().default(true),
  hasTraps: z.boolean().default(true),
  parts: uniquelyNamed(partSchema).max(200).default([]),
  blocks: uniquelyNamed(blockSchema).max(100).default([]),
  /** Those that were listed one by one. */
  seats: z.array(seatSchema).max(MOST['seats in a venue']).default([]),
})

export type Venue = z.infer<typeof venueSchema>
export type VenuePart = z.infer<typeof partSchema>
export type SeatBlock = z.infer<typeof blockSchema>
export type VenueSeat = z.infer<typeof seatSchema>

export const venueFileSchema = z.object({ format: z.literal(VENUE_FORMAT), ...venueSchema.shape })

export const venueText = (venue: Venue) =>
  `${JSON.stringify({ format: VENUE_FORMAT, ...venue }, null, 1)}\n`
