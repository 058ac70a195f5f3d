import { z } from 'zod'
import { KINDS } from '../actions/catalogue'
import { nameSchema } from './set'

const ruling = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), who: nameSchema, line: nameSchema, word: z.int().min(0), ...shape })

/** Something about the story that the director has settled. No later reading goes against it. */
export const rulingSchema = z.discriminatedUnion('kind', [
  /** How they are as the line is said. */
  ruling('state', { state: z.enum(['off', 'on', 'standing', 'seated']) }),
  /** The door by which they come or go on that word. */
  ruling('door', { door: nameSchema }),
  /** It is they who are meant there, and not the one who was taken to be. */
  ruling('doer', { instead: nameSchema }),
  /** They do not do that there. */
  ruling('struck', { action: z.enum(KINDS) }),
])

export type Ruling = z.infer<typeof rulingSchema>

/** What it settles. A later ruling on the same matter replaces it. */
export const matterOf = (ruling: Ruling) =>
  JSON.stringify([
    ...[ruling.kind, ruling.line, ruling.word],
    ruling.kind === 'doer' ? ruling.instead : ruling.who,
    ruling.kind === 'struck' && ruling.action,
  ])
