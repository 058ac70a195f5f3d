import type { Prop } from '../../show/set'
import type { Doubt, Gloss, Intent } from '../story/intent'
import type { Drama } from './drama'

export interface Interpretation {
  /** Those discovered as the scene opens. */
  opening: Intent[]
  glosses: Gloss[]
  drama: Drama
  /** Whether the author writes down every move, so that nobody should stray from where they are put. */
  isFullyDirected: boolean
}

export interface Breakdown extends Interpretation {
  /** Those that the text needs and the set lacks, each as it starts. */
  props: Prop[]
  isEnglish: boolean
  doubts(): Doubt[]
}
