import { z } from 'zod'
import { nameSchema } from './set'

/** Some lines, by the ids of the first and the last. An end that is not stated is the scene's own. */
const stretchSchema = z.object({
  id: nameSchema,
  who: nameSchema,
  line: nameSchema.optional(),
  until: nameSchema.optional(),
})

/** That `who` must, or must not, see or hear `whom`. */
export const requirementSchema = stretchSchema.extend({
  must: z.boolean(),
  sense: z.enum(['see', 'hear']),
  whom: nameSchema,
})

export const programSchema = z.string().max(200_000)

/** CML that a character follows whenever they have no move. */
export const sketchPlanSchema = stretchSchema.extend({ text: programSchema })

export type Stretch = z.infer<typeof stretchSchema>
export type Requirement = z.infer<typeof requirementSchema>
export type SketchPlan = z.infer<typeof sketchPlanSchema>

/** The indexes of its first line and its last. */
export function linesOf(
  { line, until }: Pick<Stretch, 'line' | 'until'>,
  lines: { id: string }[],
): [number, number] {
  const indexOf = (id: string | undefined, otherwise: number) =>
    id === undefined ? otherwise : lines.findIndex((each) => each.id === id)
  const ends = [indexOf(line, 0), indexOf(until, lines.length - 1)]
  return [Math.min(...ends), Math.max(...ends)]
}

/** What is left of some stretches when a scene's lines are cut down to `kept`. */
export function stretchesWithin<T extends Stretch>(
  stretches: T[],
  lines: { id: string }[],
  kept: { id: string }[],
): T[] {
  const ids = new Set(kept.map(({ id }) => id))
  return stretches.flatMap((stretch) => {
    const [first, last] = linesOf(stretch, lines)
    const left = lines.slice(first, last + 1).filter(({ id }) => ids.has(id))
    return left.length > 0 ? { ...stretch, line: left[0]!.id, until: left.at(-1)!.id } : []
  })
}

export function stretchInWords(
  stretch: Pick<Stretch, 'line' | 'until'>,
  lines: { id: string }[],
): string {
  const [first, last] = linesOf(stretch, lines)
  if (first === 0 && last === lines.length - 1) return 'for the whole scene'
  return first === last ? `for line ${first + 1}` : `for lines ${first + 1} to ${last + 1}`
}
