import type { MoveKind } from '../../actions/catalogue'
import type { Line } from '../../show/line'
import type { Aim } from '../../show/move'
import type { Ruling } from '../../show/ruling'
import type { Requirement } from '../../show/stretches'
import type { Business } from '../words/business'

/** What a direction asks of one person, still vague: "Bill exits". */
export interface Intent {
  who: string
  kind: MoveKind
  word: number
  step: number
  aim: Aim
  gait?: string
  /** Its words. Absent where the script only implies the move, as by giving a line to someone who is off. */
  direction?: string
  /** Someone who takes them along, or whose door they share. */
  follows?: string
  /** Whether the words have them come after that one. */
  isFollowing?: boolean
  meets?: string
  prop?: string
  /** For `shift`: what is moved. `aim` is then where it goes. */
  piece?: string
  /** For `place`: discovered sitting. */
  seated?: boolean
  /** For `cross`: needless for someone who is there already. */
  isWhereabouts?: boolean
  /** Whom they are to end next to, as they go together. */
  beside?: string
  /** The sentence that it came from, and how much dearer the story would be without it. */
  words?: string
  margin?: number
  /** How its door is known. */
  doorBy?: 'the director' | 'its words' | 'another passage' | 'a guess'
}

/** What a direction says of who perceives whom. To slip is to do something else unseen. */
export interface Stealth {
  act: 'hide' | 'slip' | 'overhear' | 'notice'
  who: string
  /** From whom, or whom. Nobody, where everyone is meant. */
  others: string[]
}

/** A requirement, over the lines with indexes from `first` to `last`. */
export interface Secret extends Pick<Requirement, 'who' | 'must' | 'sense' | 'whom'> {
  first: number
  last: number
  /** Whether it holds during the first line's moves, too. */
  isAtOnce?: boolean
  isDirected?: boolean
}

/** One line, as a reader understands it. */
export interface Gloss {
  line: Line
  intents: Intent[]
  /** Who says it; nobody for a direction. */
  speakers: string[]
  /** At its first word. */
  onstage: string[]
  /** Those of them whom the story has off their feet. */
  low: string[]
  offstage: boolean
  aside: boolean
  whispered: boolean
  stealth: Stealth[]
  business: (Business & { who: string; about: string[] })[]
  /** Those in force. */
  secrets: Secret[]
  /** Whom its words or its direction name, and whom it is said to in any case. */
  addressee?: string
  hearer?: string
  /** The word from which a direction has it said to them. */
  addressedFrom?: number
  /** Whether there can be little doubt of the hearer. */
  isHearerSure?: boolean
  /** Those whom its directions have touching, or busy with something. */
  engaged: string[]
  /** What its directions send people to, and the set has not got. */
  lacks: { who: string; word: number; thing: string }[]
  /** Whom the director wants watched, where that is not the speaker. */
  focus?: string
  pauses: { word: number; seconds: number }[]
  moods: { who: string; mood: string }[]
  /** For each of its directions, whether anything was made of it. */
  understood: boolean[]
}

/** A question about the story, with the ruling that each answer is. */
export interface Doubt {
  question: string
  line: string
  word: number
  /** The indexes of the first line and the last that hang on it. */
  lines: [number, number]
  /** About how many lines would be wrong for want of an answer. */
  weight: number
  answers: { label: string; ruling: Ruling; isTaken?: boolean }[]
}

/** The directions in which a speaker crosses, sits or rises. */
export const printedMoves = ({ speakers, intents }: Gloss) =>
  intents.flatMap(({ who, kind, direction, isWhereabouts }) =>
    direction && speakers.includes(who) && /^(cross|sit|rise)$/.test(kind) && !isWhereabouts
      ? direction
      : [],
  )
