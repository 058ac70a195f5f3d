// Whether what a verb tells of is done, only meant, or not done at all.
import { BE, HAVE, MODALS, NEGATIONS } from '../words/small-words'
import { GOES_ON_TO, WAYS_OF_GOING } from '../words/verbs'
import type { Segment } from './segments'
import type { Clause, Mode } from './clause'

export function modeOf({ joiners, helpers, verb }: Segment, last?: Clause): Mode {
  const has = (words: Set<string>) => helpers.some((word) => words.has(word))
  if (has(NEGATIONS) || helpers.includes('without') || last?.rest.at(-1)?.word === 'of')
    return 'undone'
  if (joiners.includes('if') || joiners.includes('though') || has(MODALS)) return 'meant'
  if (helpers.includes('to')) {
    const governor =
      joiners.length === 0 && !helpers.includes('about') ? (last?.verb?.lemma ?? '') : ''
    const isErrand = WAYS_OF_GOING.has(governor) && last?.verb?.form !== 'ing'
    if (last?.isPassive && /^(assist|help|compel|force|oblige|persuade|make)/.test(governor))
      return 'done'
    return (GOES_ON_TO.has(governor) || isErrand) &&
      !WAYS_OF_GOING.has(verb!.lemma) &&
      verb!.lemma !== 'rise'
      ? last!.mode
      : 'meant'
  }
  if (has(HAVE) && !(has(BE) && verb!.form === 'ing')) return 'already'
  if (has(BE) && verb!.form === 'ing')
    return WAYS_OF_GOING.has(verb!.lemma) && /^(go|leave|exit|retire)$/.test(verb!.lemma)
      ? 'meant'
      : 'state'
  // "Tries to rise and go" means the going too.
  return last?.mode === 'meant' &&
    verb!.form === 'base' &&
    last.verb?.form === 'base' &&
    helpers.length === 0 &&
    joiners.includes('and')
    ? 'meant'
    : 'done'
}
