/** One way of playing a scene. Its rules are in ideas.scl, under `playing is …`. */
export interface Idea {
  label: string
  playing?: string
  /** How much more restless it is than the show asks. */
  unrest?: number
}

export const IDEAS: Idea[] = [
  { label: 'Sitting down', playing: 'seated' },
  { label: 'Across the room', playing: 'far' },
  { label: 'Close together', playing: 'close' },
  { label: 'Restless', unrest: 0.45 },
  { label: 'Down right', playing: 'right' },
  { label: 'Down left', playing: 'left' },
  { label: 'Still', unrest: -1 },
]

/** Variation 0 has none. */
export const ideaOf = (variation: number): Idea | undefined =>
  variation > 0 ? IDEAS[(variation - 1) % IDEAS.length] : undefined
