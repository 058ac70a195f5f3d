import { z } from 'zod'
import { nameSchema } from '../show/set'
import type { Inks } from './plan-drawing'

/** Each with its name, and the kinds of file that it can be, the usual one first. */
export const PAPERS = {
  promptbook: ['Prompt book', ['pdf']],
  calling: ['Calling script', ['pdf']],
  tracks: ['Track sheets', ['pdf']],
  chart: ['French-scene chart', ['pdf', 'csv']],
  cues: ['Cue list', ['pdf', 'csv']],
  props: ['Props preset list', ['pdf', 'csv']],
  plan: ['Ground plan', ['svg', 'png', 'pdf', 'dxf']],
  taping: ['Taping sheet', ['pdf', 'csv']],
  shifts: ['Shift plot', ['pdf', 'csv']],
  changes: ['Quick changes', ['pdf', 'csv']],
  formations: ['Formation charts', ['pdf']],
  swings: ['Swings’ tracks', ['pdf']],
  revisions: ['What has changed', ['pdf', 'csv']],
  seats: ['Seat map', ['pdf', 'csv']],
} as const
export type Paper = keyof typeof PAPERS

export const paperOrderSchema = z.object({
  paper: z.enum(Object.keys(PAPERS) as Paper[]),
  file: z.enum(['pdf', 'csv', 'svg', 'png', 'dxf']),
  size: z.enum(['a4', 'letter']).default('a4'),
  /** The side of a spread that the script is on. */
  side: z.enum(['left', 'right']).default('left'),
  /** The id of the one scene that is wanted. */
  scene: nameSchema.optional(),
  /** The version that changes are listed from. */
  since: nameSchema.optional(),
  /** The one part, actor, group or swing whose tracks are wanted. */
  who: nameSchema.optional(),
  /** Of a prompt book, such as 12-15. */
  pages: z.string().trim().min(1).max(40).optional(),
  /** Seconds into the scene, for a plan. */
  at: z.number().min(0).default(0),
})
export type PaperOrder = z.infer<typeof paperOrderSchema>

/** The stage's pale colours, deep enough to print. */
function printable(colour: string): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
  const share = Math.min(1, 165 / Math.max(...channels, 1))
  const floor = 0.45 * Math.min(...channels)
  return `#${channels
    .map((value) =>
      Math.round((value - floor) * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`
}

export const paperInks = (cast: { name: string; colour: string }[]): Inks => ({
  ...{ floor: '#ffffff', wall: '#222222', furniture: '#e6e3dc', cushion: '#f4f2ed' },
  ...{ outline: '#8a867c', platform: '#eef0f4', hole: '#555555', ink: '#111111' },
  of: (who) => printable(cast.find(({ name }) => name === who)?.colour ?? '#999999'),
})
