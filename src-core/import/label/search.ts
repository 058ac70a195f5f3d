import type { Role } from '../text/manuscript'

/** For one piece, the log of the odds of each reading of it, against its being matter. */
export interface Evidence {
  /** What it does wherever it stands, as a page number or a footnote does. */
  isPassedOver?: boolean
  heading: number
  name: number
  /** Whether, as a name, it has no spoken words of its own. */
  isAlone: boolean
  speech: number
  /** As the first words after a name that stands alone. */
  answer: number
  direction: number
  /** As a direction before anyone has spoken in a scene. */
  setting: number
  /** As a direction between such a name and its words. */
  aside: number
  matter: number
  listed: number
  /** What it costs for a cast list to begin with it. */
  list: number
  /** What it costs for the play to begin with it, or to end just before it. */
  start: number
  stop: number
}

export type Label = Exclude<Role, 'lyric'> | 'listed'

/** Where a reader is: before the play, after some of it or in a cast list; or in a scene before any speech, after a name, or after a speech. */
const [BEFORE, AFTER, LIST, OPENING, NAMED, TALKING] = [0, 1, 2, 3, 4, 5]
const STATES = 6
const LABELS: Label[] = ['matter', 'listed', 'heading', 'name', 'speech', 'aside', 'direction']
const [MATTER, LISTED, HEADING, NAME, SPEECH, ASIDE, DIRECTION] = [0, 1, 2, 3, 4, 5, 6]

export const NEVER = -1e6
/** A name with nothing under it; and a play that goes on, with no heading, after matter. */
const [UNANSWERED, RESUMING] = [-5, -9]

/** The likeliest labels for the whole file, by Viterbi's method. */
export function likeliestLabels(pieces: Evidence[]): Label[] {
  let best = new Float64Array(STATES).fill(-Infinity)
  // A file may open in the midst of its play.
  ;[best[BEFORE], best[OPENING]] = [0, -0.5]
  const [from, took] = [0, 1].map(() => new Uint8Array(pieces.length * STATES)) as [
    Uint8Array,
    Uint8Array,
  ]
  pieces.forEach((piece, index) => {
    const next = new Float64Array(STATES).fill(-Infinity)
    for (let state = 0; state < STATES; state++) {
      const go = (label: number, to: number, gain: number) => {
        if (best[state]! + gain <= next[to]!) return
        next[to] = best[state]! + gain
        ;[from[index * STATES + to], took[index * STATES + to]] = [state, label]
      }
      if (piece.isPassedOver) {
        go(MATTER, state, 0)
        continue
      }
      const isOut = state < OPENING
      const dropped = state === NAMED ? UNANSWERED : 0
      const leaving = isOut ? 0 : piece.stop + dropped
      go(
        MATTER,
        state === BEFORE ? BEFORE : state === LIST ? BEFORE : AFTER,
        piece.matter + leaving,
      )
      go(LISTED, LIST, piece.listed + leaving + (state === LIST ? 0 : piece.list))
      const entering = !isOut
        ? 0
        : state === LIST
          ? Math.max(piece.start, -1)
          : piece.start + (state === AFTER && piece.start < 0 ? RESUMING : 0)
      go(HEADING, OPENING, piece.heading + dropped)
      go(NAME, piece.isAlone ? NAMED : TALKING, piece.name + entering + dropped)
      if (state === NAMED) {
        go(SPEECH, TALKING, piece.answer)
        go(ASIDE, NAMED, piece.aside)
        // A speech may be only a look or a shrug.
        go(ASIDE, TALKING, piece.aside - 1.5)
      } else {
        if (state === TALKING) go(SPEECH, TALKING, piece.speech)
        if (state === TALKING) go(DIRECTION, TALKING, piece.direction)
        else go(DIRECTION, OPENING, piece.setting + entering)
      }
    }
    best = next
  })
  best[NAMED]! += UNANSWERED
  let state = best.indexOf(Math.max(...best))
  const labels: Label[] = []
  for (let index = pieces.length - 1; index >= 0; index--) {
    labels.push(LABELS[took[index * STATES + state]!]!)
    state = from[index * STATES + state]!
  }
  return labels.reverse()
}
