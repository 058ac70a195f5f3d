import { distance } from '../../geometry/point'
import type { Figure } from '../../take/sample'

/** The stage at the end of one line, and how many moves the planner has made on it. */
export interface Glimpse {
  figures: Figure[]
  /** The speaker, and whoever spoke before. */
  pair: Figure[]
  moves: number
}

/** One way of playing a scene. Its rules are in ideas.scl, under `playing is …`. */
export interface Idea {
  label: string
  playing?: string
  /** How much more restless it is than the show asks. */
  unrest?: number
  /** What it has more of at each line, and how much more on average, if it is true to its label. */
  trait: (glimpse: Glimpse) => number[]
  by: number
}

const seats: Idea['trait'] = ({ figures }) => figures.map(({ posture }) => +(posture === 'seated'))
const gap: Idea['trait'] = ({ pair: [one, other] }) =>
  one && other ? [distance(one.at, other.at)] : []
const across: Idea['trait'] = ({ figures }) => figures.map(({ at }) => at[0])
const stir: Idea['trait'] = ({ moves }) => [moves]
const less = (trait: Idea['trait']) => (glimpse: Glimpse) => trait(glimpse).map((value) => -value)

export const IDEAS: Idea[] = [
  { label: 'Sitting down', playing: 'seated', trait: seats, by: 0.15 },
  { label: 'Across the room', playing: 'far', trait: gap, by: 0.6 },
  { label: 'Close together', playing: 'close', trait: less(gap), by: 0.4 },
  { label: 'Restless', unrest: 0.45, trait: stir, by: 0.04 },
  { label: 'Down right', playing: 'right', trait: less(across), by: 0.8 },
  { label: 'Down left', playing: 'left', trait: across, by: 0.8 },
  { label: 'Still', unrest: -1, trait: less(stir), by: 0.04 },
]

/** Variation 0 has none. */
export const ideaOf = (variation: number): Idea | undefined =>
  variation > 0 ? IDEAS[(variation - 1) % IDEAS.length] : undefined
