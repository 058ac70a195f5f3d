// How badly a description fits a part.
import type { Ref } from '../grammar/term'
import { ANYBODY, type Portrait, SERVANTS } from '../words/people'

const [WRONG_SEX, WRONG_BY_NAME] = [9, 2.5]

export function unlikeness(
  { sex, words }: Ref,
  { sex: own, isGuessed, words: known, isServant }: Portrait,
): number {
  const wrongSex = sex && own && sex !== own ? (isGuessed ? WRONG_BY_NAME : WRONG_SEX) : 0
  if (!words) return wrongSex
  const [noun = '', ...adjectives] = words
  const byNoun = known.has(noun)
    ? -2.5
    : SERVANTS.has(noun)
      ? isServant
        ? -2
        : 2
      : ANYBODY.has(noun)
        ? isServant
          ? 0.5
          : 0
        : 1
  return wrongSex + byNoun - adjectives.filter((word) => known.has(word)).length
}
