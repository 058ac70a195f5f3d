import { z } from 'zod'
import { measure, nameSchema, pointSchema } from './set'

/** Metres a second. */
export const USUAL_PACE = 1.3

const sexSchema = z.enum(['female', 'male'])

export const characterSchema = z.object({
  name: nameSchema,
  /** Every other label that the script uses. */
  aliases: z.array(nameSchema).default([]),
  /** Which pronouns the directions use, where that is not to be worked out from the script. */
  sex: sexSchema.optional(),
  /** What else the directions may call them, such as "old butler" or "his wife". */
  about: z.string().max(300, 'a description may have at most 300 letters').optional(),
  colour: z.string().regex(/^#[0-9a-f]{6}$/i),
  radius: measure(0.15, 2).default(0.25),
  height: measure(0.5, 3).default(1.7),
  /** Metres a second. */
  pace: measure(0.2, 4).default(USUAL_PACE),
  /** Their own ways of walking, which show in every move. */
  gaits: z.array(nameSchema).max(20).optional(),
  wordsPerMinute: measure(40, 400).default(150),
  /** Metres that they can see. */
  sight: measure(0, 200).default(30),
  /** Parts with the same actor are doubled. */
  actor: nameSchema.optional(),
  /** The actors who go on for this part, in order. */
  covers: z.array(nameSchema).max(10).optional(),
  /** One of the show's, and by our joints' names, any of its bones that the director has matched. */
  model: nameSchema.optional(),
  bones: z.record(z.string().max(20), z.string().max(200)).optional(),
  /** On stage there as each scene opens. */
  start: pointSchema.optional(),
})

export type Sex = z.infer<typeof sexSchema>
export type Character = z.infer<typeof characterSchema>

const COLOURS = [
  ...['#f5a65b', '#5bb8e8', '#c792ea', '#7fd1a0', '#f07f9a', '#e3d26f'],
  ...['#62d2cf', '#9aa5f5', '#d99c84', '#b2d66b', '#ee9ad8', '#a9bfd0'],
]

/** Beyond the first dozen, hues a golden angle apart, by turns paler and deeper. */
export function colourFor(index: number): string {
  const [middle, swing] = index % 2 === 0 ? [215, 38] : [175, 70]
  const channel = (third: number) =>
    Math.round(middle + swing * Math.cos(2.4 * index + (2 * Math.PI * third) / 3))
  return COLOURS[index] ?? `#${[0, 1, 2].map((third) => channel(third).toString(16)).join('')}`
}

/** How a name is written in a sentence: "Lady Marden" for "LADY MARDEN". */
export const inProse = (name: string) =>
  name !== name.toUpperCase()
    ? name
    : name
        .toLowerCase()
        .replace(/(?<![\p{L}’'])\p{L}/gu, (letter) => letter.toUpperCase())
        .replace(/(?<=\bO[’'])\p{L}/gu, (letter) => letter.toUpperCase())
        .replace(/ (Of|And|The)(?= )/g, (word) => word.toLowerCase())

/** A move's gait with the character's own blended in. */
export const gaitOf = ({ gaits = [] }: Character, gait = 'walk') =>
  [...new Set([...gaits, ...gait.split('+')])].filter((each) => each !== 'walk').join('+') || 'walk'
