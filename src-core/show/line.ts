import { z } from 'zod'
import { type Count, countInWords } from './music'
import { nameSchema } from './set'
import { styleSchema } from './styles'
import { wordsBetween, wordsOf } from './words'

const styles = z.array(styleSchema).optional()

/** That which it starts on, as the script's own file numbers it. */
export const pageSchema = z.string().min(1).max(12)

const speechSchema = z.object({
  id: nameSchema,
  kind: z.literal('speech'),
  /** A character's name, or the label of a joint speech. */
  speaker: nameSchema,
  /** Spoken words only. A line break is a break in verse or between paragraphs. */
  text: z.string(),
  /** Those that interrupt the speech, each before the word with that index. */
  directions: z.array(z.object({ word: z.int().min(0), text: z.string() })),
  styles,
  page: pageSchema.optional(),
  /** Whether it is said at once with the speech before, and printed beside it. */
  isDual: z.literal(true).optional(),
})

const directionSchema = z.object({
  id: nameSchema,
  kind: z.literal('direction'),
  text: z.string(),
  styles,
  page: pageSchema.optional(),
  /** Such as "CUT TO:", which asks nothing of the actors. */
  isTransition: z.literal(true).optional(),
})

export const lineSchema = z.discriminatedUnion('kind', [speechSchema, directionSchema])

export type Speech = z.infer<typeof speechSchema>
export type Line = z.infer<typeof lineSchema>

export const isTransition = (line: Line) => line.kind === 'direction' && !!line.isTransition

/** Every direction in a line, whether it stands alone or interrupts a speech. */
export const directionsIn = (line: Line): Speech['directions'] =>
  line.kind === 'speech' ? line.directions : line.isTransition ? [] : [{ word: 0, text: line.text }]

/** The words that a move is called on, or its count. */
export function cueInWords(line: Line, word: number, count?: Count): string {
  if (count) return `on ${countInWords(count)}`
  const words = wordsOf(line.text)
  const quote = (from: number, to: number) =>
    `“${from > 0 ? '…' : ''}${wordsBetween(line.text, from, to)}${to < words.length ? '…' : ''}”`
  if (line.kind === 'direction') return `at ${quote(0, 6)}`
  if (word < words.length) return `on ${quote(word, word + 4)}`
  return `after ${quote(Math.max(0, word - 4), word)}`
}
