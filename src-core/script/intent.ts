import type { Line } from '../show/line'
import type { Aim, MoveKind } from '../show/move'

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
  /** Someone whose door this entrance or exit shares. */
  follows?: string
  meets?: string
  prop?: string
  /** For `place`: discovered sitting. */
  seated?: boolean
  /** For `cross`: needless for someone who is there already. */
  isWhereabouts?: boolean
  /** For `lie`: never to move again. */
  dies?: boolean
}

/** One line, as a reader understands it. */
export interface Beat {
  line: Line
  intents: Intent[]
  /** Who says it; nobody for a direction. */
  speakers: string[]
  /** At its first word. */
  onstage: string[]
  offstage: boolean
  aside: boolean
  addressee?: string
  /** Whom the director wants watched, where that is not the speaker. */
  focus?: string
  pauses: { word: number; seconds: number }[]
  moods: { who: string; mood: string }[]
  /** For each of its directions, whether anything was made of it. */
  understood: boolean[]
}

export interface Interpretation {
  /** Those discovered as the scene opens. */
  opening: Intent[]
  beats: Beat[]
}
