import { z } from 'zod'
import { pageSchema } from '../../show/line'
import { titlePageSchema } from '../../show/show'

/** What a paragraph of a script can be. An aside is a direction within a speech, and matter is no part of the play. */
const ROLES = ['heading', 'name', 'speech', 'lyric', 'aside', 'direction', 'matter'] as const
export type Role = (typeof ROLES)[number]

/** The style of a paragraph such as "CUT TO:". It is matter to the labeller, which has nothing to learn from it. */
export const TRANSITION_STYLE = 'Transition'

/** Words in one face. A `\n` breaks the row and a `\t` is a tab. Small capitals are given as capitals. */
const runSchema = z.object({
  text: z.string(),
  bold: z.literal(true).optional(),
  italic: z.literal(true).optional(),
  underlined: z.literal(true).optional(),
})

const paragraphSchema = z.object({
  runs: z.array(runSchema),
  /** Its line in a text file, or else its number among the paragraphs. Both count from 1. */
  row: z.int().min(0),
  /** Only where the format itself says so, as Final Draft and TEI do. The words are then taken as they stand. */
  role: z.enum(ROLES).optional(),
  /** Of a heading: 1 for the outermost. */
  level: z.int().min(1).optional(),
  /** The name of its style and of each that it is based on, or its class names. `list item` is for any list. */
  styles: z.array(z.string()).optional(),
  /** Letters' widths from the margin. Spaces that open a row add to it. */
  indent: z.number().optional(),
  centred: z.literal(true).optional(),
  /** Its table, and its row and column there. All count from 0. */
  cell: z.tuple([z.int(), z.int(), z.int()]).optional(),
  /** Of a name: whose it is, where the format says. */
  part: z.string().optional(),
  /** Of a name: whether its speech is said at once with the one before. */
  isDual: z.literal(true).optional(),
  /** Of a heading: the scene's number. */
  number: z.string().optional(),
})

export const manuscriptSchema = z.object({
  title: z.string().optional(),
  /** Where the format has one. */
  titlePage: titlePageSchema.optional(),
  /** In reading order, and none empty. */
  paragraphs: z.array(paragraphSchema),
  /** Where it numbers its pages: the first row of each. */
  pages: z.array(z.object({ row: z.int(), label: pageSchema })).optional(),
  /** Whether a row may end only because the page or the typist's line did. */
  wrapped: z.literal(true).optional(),
  /** Whether its stated words are a show's own, to be kept to the letter, brackets and all. */
  exact: z.literal(true).optional(),
  /** The parts, where the format lists them. */
  cast: z.array(z.object({ name: z.string(), aliases: z.array(z.string()) })).optional(),
})

export type Run = z.infer<typeof runSchema>
export type Paragraph = z.infer<typeof paragraphSchema>
/** What every format makes of a file: its paragraphs as they look, with nothing yet guessed. */
export type Manuscript = z.infer<typeof manuscriptSchema>

export const textOf = ({ runs }: Pick<Paragraph, 'runs'>) => runs.map(({ text }) => text).join('')
