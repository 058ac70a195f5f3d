import { z } from 'zod'
import { ACTIONS, KINDS } from '../actions/catalogue'
import { inProse } from './character'
import { nameSchema, propSchema } from './set'
import { wantInWords, WANTS, type Wish } from './wants'

const ruling = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({
    kind: z.literal(kind),
    who: nameSchema,
    line: nameSchema,
    word: z.int().min(0),
    ...shape,
  })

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
  /** What they want, if anything, in the beat that has this line. */
  ruling('want', {
    wish: z.enum(Object.keys(WANTS) as Wish[]).optional(),
    of: nameSchema.optional(),
  }),
  /** A beat starts at this line, or none does. */
  z.object({
    kind: z.literal('beat'),
    who: z.undefined().optional(),
    line: nameSchema,
    word: z.int().min(0),
    starts: z.boolean(),
  }),
])

/** A prop that one scene needs. It stays as it is once the director has settled where it starts. */
export const presetSchema = propSchema.extend({ isSettled: z.literal(true).optional() })

export type Ruling = z.infer<typeof rulingSchema>

/** Whether it is about all of its line, and not one word. */
export const isOfALine = ({ kind }: Ruling) =>
  kind === 'state' || kind === 'want' || kind === 'beat'

/** What it settles. A later ruling on the same matter replaces it. */
export const matterOf = (ruling: Ruling) =>
  JSON.stringify([
    ...[ruling.kind, ruling.line, ruling.word],
    ruling.kind === 'doer' ? ruling.instead : ruling.who,
    ruling.kind === 'struck' && ruling.action,
  ])

const STATES = { off: 'off stage', on: 'on stage', standing: 'standing', seated: 'seated' }

export function rulingInWords(ruling: Ruling): string {
  if (ruling.kind === 'beat') return ruling.starts ? 'A beat starts here' : 'No beat starts here'
  const who = inProse(ruling.who)
  if (ruling.kind === 'want')
    return ruling.wish
      ? wantInWords({ ...ruling, wish: ruling.wish })
      : `${who} wants nothing in particular`
  if (ruling.kind === 'state') return `${who} is ${STATES[ruling.state]}`
  if (ruling.kind === 'door') return `${who} goes by the ${ruling.door}`
  if (ruling.kind === 'doer') return `${who} is meant, not ${inProse(ruling.instead)}`
  return `${who} has no “${ACTIONS[ruling.action].title}”`
}
