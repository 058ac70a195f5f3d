import { z } from 'zod'
import { KINDS } from '../actions/catalogue'
import { formingSchema } from './formation'
import { countSchema } from './music'
import { angleSchema, measure, nameSchema, pointSchema } from './set'

const SIDES = [
  ...(['below', 'above', 'right', 'left', 'front', 'end', 'middle'] as const),
  ...(['below right', 'below left', 'above right', 'above left'] as const),
] as const

const landmarkSchema = z.object({
  piece: nameSchema.optional(),
  person: nameSchema.optional(),
  /** `front` is the way that a piece faces. Of stairs, `below` is the foot and `above` the head. */
  side: z.enum(SIDES).optional(),
})

/** Where a direction sends someone, as vaguely as it was written. Kept so that the move can be remade. */
const aimSchema = landmarkSchema.extend({
  /** Such as DR or ULC. A lone letter is a whole side (R, L), the centre (C) or a depth (U, D). */
  area: z
    .string()
    .regex(/^(?=.)[UD]?(R|RC|C|LC|L)?$/)
    .optional(),
  mark: nameSchema.optional(),
  /** Within reach of this. */
  point: pointSchema.optional(),
  door: nameSchema.optional(),
  /** How far to go, towards the piece or the person, or else the way that the area lies from centre. */
  metres: measure(0, 50).optional(),
  /** `level` is at the same depth, and `floor` is to sit on no seat. */
  how: z.enum(['halfway', 'level', 'counter', 'swap', 'floor']).optional(),
  /** The second of two to stand between. */
  second: landmarkSchema.optional(),
  /** What to pass on the way. */
  past: landmarkSchema.optional(),
  /** For a turn: degrees from full front, towards the actor's left. */
  degrees: measure(-180, 180).optional(),
  /** Away from the piece or the person, instead of towards. */
  away: z.boolean().optional(),
  /** To get out of sight, to look for the person in vain, or to get a view of them. */
  purpose: z.enum(['hide', 'search', 'find']).optional(),
})

/** How likely each displacement is, at one distance from the cause. */
const densitySchema = z.object({
  distance: measure(0, 100),
  points: z
    .array(z.tuple([measure(-20, 20), measure(0, 1)]))
    .min(1)
    .max(32),
})

/** A tendency that bends a path. A positive displacement is away from the cause. */
export const pullSchema = z.object({
  rule: z.string(),
  /** A character or a piece. */
  cause: nameSchema,
  densities: z.array(densitySchema).min(1).max(16),
})

/** `gain` is how much better the choice did under the rule than the other candidates. */
const reasonsSchema = z.array(z.object({ rule: z.string(), weight: z.number(), gain: z.number() }))

const verdictSchema = z.object({
  reasons: reasonsSchema,
  /** The best distinct candidate that lost, and the rule that it lost most by, unless it tied. */
  runnerUp: z
    .object({ place: z.string(), at: pointSchema, lostOn: z.string().optional() })
    .optional(),
})

/** Why this mark or door, why this way round, and why this gait. */
const whySchema = verdictSchema.extend({
  /** The direction that asked for the move. */
  direction: z.string().optional(),
  /** Or the action of a sketch plan that did. */
  plan: z.string().optional(),
  /** Or else the planner's motive, as an actor would be told it. */
  motive: z.string().optional(),
  way: verdictSchema.optional(),
  gait: reasonsSchema.optional(),
})

export const HIGHEST_FLIGHT = 30

/** `height` is of the feet, and `hold` is seconds for which they hang there. */
const flightPointSchema = z.object({
  at: pointSchema,
  height: measure(0, HIGHEST_FLIGHT),
  hold: measure(0, 600).optional(),
})

export const moveSchema = z.object({
  id: nameSchema,
  who: nameSchema,
  kind: z.enum(KINDS),
  /** In order of authority. */
  source: z.enum(['director', 'script', 'planner']),
  /** The id of the line that it hangs on. */
  line: nameSchema,
  word: z.int().min(0),
  /** In the last number to begin by that word. The move then starts on it, wherever the word is. */
  count: countSchema.optional(),
  /** Moves on one word start together unless their steps differ: "then" begins a new step. */
  step: z.int().min(0).optional(),
  to: pointSchema.optional(),
  /** Points to pass on the way, which settle the way round. */
  via: z.array(pointSchema).max(50).optional(),
  /** For a cross that is flown on a wire: the points in the air that it passes before it comes down on its mark. */
  flight: z.array(flightPointSchema).min(1).max(50).optional(),
  door: nameSchema.optional(),
  seat: nameSchema.optional(),
  /** What is leant on, played, opened or moved. */
  piece: nameSchema.optional(),
  /** What is handled; whom the action is done to; and where the prop or the piece is put. */
  prop: nameSchema.optional(),
  receiver: nameSchema.optional(),
  place: pointSchema.optional(),
  /** The way that the piece which is moved ends up facing. */
  pieceFacing: angleSchema.optional(),
  facing: angleSchema.optional(),
  gait: nameSchema.optional(),
  /** Metres a second. The character's own pace if not stated. */
  speed: measure(0.2, 5).optional(),
  /** The room needed on this move, for a train or a tray. */
  radius: measure(0.15, 3).optional(),
  /** Someone moving on the same word, to arrive together with or to stay clear of. */
  meets: nameSchema.optional(),
  misses: nameSchema.optional(),
  /** Someone who takes them along on the same word, or who must be through the door first. */
  follows: nameSchema.optional(),
  formation: formingSchema.optional(),
  pulls: z.array(pullSchema).max(50).optional(),
  aim: aimSchema.optional(),
  why: whySchema.optional(),
})

export type Move = z.infer<typeof moveSchema>
export type FlightPoint = z.infer<typeof flightPointSchema>
export type Aim = z.infer<typeof aimSchema>
export type Landmark = z.infer<typeof landmarkSchema>
export type Side = NonNullable<Landmark['side']>
export type Pull = z.infer<typeof pullSchema>
export type Density = z.infer<typeof densitySchema>
export type Verdict = z.infer<typeof verdictSchema>
export type Why = z.infer<typeof whySchema>

/** Each part of an aim that can name a piece or a person. */
export const placesIn = (aim: Aim | undefined): Landmark[] =>
  [aim, aim?.second, aim?.past].filter((place) => place !== undefined)

/** Whether it is measured from where the mover is, and so is no place to stay by. */
export const isRelative = ({ metres, how, second }: Aim) =>
  metres !== undefined || !!second || (!!how && how !== 'floor')

export const isFlown = ({ kind, flight, to }: Move) => kind === 'cross' && !!flight && !!to

/** Whom it is done to. */
export const otherIn = ({ receiver, aim }: Pick<Move, 'receiver' | 'aim'>) =>
  receiver ?? aim?.person

/** Makes move ids that none of `moves` has. */
export function moveIdsAfter(moves: Pick<Move, 'id'>[]): () => string {
  let last = moves.reduce(
    (most, { id }) => Math.max(most, Number(/^m(\d{1,9})$/.exec(id)?.[1] ?? 0)),
    0,
  )
  return () => `m${++last}`
}

/** What is left of an aim once its move has been given an exact mark. */
export const purposeOf = ({ aim }: Pick<Move, 'aim'>): Aim | undefined =>
  aim?.purpose && { purpose: aim.purpose, person: aim.person }
