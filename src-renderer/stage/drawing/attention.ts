import { focusOf } from '#core/stagecraft/focus'
import { whenChanged } from './layer'

export const attentionIn = whenChanged(
  ({ figures, speakers, set, strengths }) => [figures, speakers.join(), set, strengths],
  ({ figures, speakers, set, strengths }) => focusOf(figures, speakers, set, strengths),
)
