import { inProse } from '../../show/character'
import { wantInWords } from '../../show/wants'
import type { Interpretation } from './interpretation'
import { type Beat, HOT } from './beats'

/** A beat as a window or a report has it, with the ids of its first line and its last. */
export interface BeatReport extends Beat {
  line: string
  until: string
  /** All who speak in it. */
  people: string[]
  words: string
}

const WARM = 0.25

function inWords({ wants, heat, isClimax, upperHand }: Beat): string {
  const temper = isClimax ? 'The climax' : heat >= HOT ? 'Hot' : heat >= WARM ? 'Warm' : 'Quiet'
  const parts = [
    temper,
    ...wants.slice(0, 3).map(wantInWords),
    upperHand && `${inProse(upperHand)} has the upper hand`,
  ]
  return parts.filter(Boolean).join(' · ')
}

export const beatReports = ({ glosses, drama }: Interpretation): BeatReport[] =>
  drama.beats.map((beat) => ({
    ...beat,
    line: glosses[beat.first]!.line.id,
    until: glosses[beat.last]!.line.id,
    people: [
      ...new Set(glosses.slice(beat.first, beat.last + 1).flatMap(({ speakers }) => speakers)),
    ],
    words: inWords(beat),
  }))
