// Why the planner moves someone, as an actor would be told it.
import { quoteAt } from '../breakdown/drama/prompts'
import type { Want } from '../knowledge/advice'
import { reasonGivenBy } from '../knowledge/knowledge'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { Errand } from './composition/errands'
import type { Impulse } from './composition/impulses'
import type { View } from './composition/view'

const filled = (reason: string, quote: string, whom = '') =>
  `${reason.replace(/\b(LINE|WHOM)\b/g, (slot) => (slot === 'LINE' ? `“${quote}”` : whom))}.`

/** What is being said, or else was said last. */
function wordsAt({ glosses, cue }: View): string {
  const line = glosses[cue.index]!.line
  if (line.kind === 'speech') return quoteAt(line.text, cue.word)
  const last = glosses.slice(0, cue.index).findLast((gloss) => gloss.line.kind === 'speech')
  return quoteAt((last?.line ?? line).text, last ? Infinity : 0)
}

export function motiveInWords(view: View, { rule, target }: Want, impulse?: Impulse): string {
  const { situation, others, speaker, glosses, cue } = view
  const person = others.find(({ who }) => who.toLowerCase() === target?.toLowerCase())?.who
  const other =
    person ??
    impulse?.of ??
    speaker?.who ??
    others.find(({ who }) => who === glosses[cue.index]!.hearer)?.who
  const whom = target && !person ? `the ${target}` : other ? inProse(other) : 'the others'
  const reason = reasonGivenBy(situation.knowledge, rule)
  const quote = impulse?.quote ?? wordsAt(view)
  return reason
    ? filled(reason, quote, whom)
    : `${filled('Moves on LINE', quote).slice(0, -1)}, by your rule “${rule}”.`
}

/** For a move that the story needs and the script does not write. */
const UNWRITTEN: Partial<Record<Move['kind'], string>> = {
  enter: 'Comes in on LINE, in time to take part',
  exit: 'Goes after LINE, having nothing more to stay for',
  sit: 'Sits on LINE, to settle to the talk',
  rise: 'Rises on LINE, to be ready for what comes',
}

export function needInWords(view: View, { kind, isImplied }: Errand): string | undefined {
  const reason =
    kind === 'sit' && isImplied
      ? 'Sits down again on LINE, that being done'
      : UNWRITTEN[kind === 'bring' ? 'enter' : kind === 'remove' ? 'exit' : kind]
  const { glosses, cue, who } = view
  const last = glosses
    .slice(0, cue.index)
    .findLast(({ line }) => line.kind === 'speech' && /\p{L}/u.test(line.text))
  const isAfter = reason?.includes('after') && last && !glosses[cue.index]!.speakers.includes(who)
  return reason && filled(reason, isAfter ? quoteAt(last.line.text, Infinity) : wordsAt(view))
}
