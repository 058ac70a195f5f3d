import { DETERMINERS, VERB_FORMS } from './lexicon'
import type { Token } from './tokens'

const OPENS_A_CLAUSE = /^(then|as|while|when|whilst|but)$/
const GOVERNS =
  /^(to|towards?|of|at|by|with|from|for|on|upon|in|into|behind|beside|near|after|before|than)$|(s|ing)$/

const isFinite = ({ word }: Token) => VERB_FORMS.has(word) && /s$/.test(word)
const isSomeone = ({ type, word }: Token) => type === 'people' || /^(he|she|they)$/.test(word)

/** Whether the name at `at` opens a clause, after at most a few words such as "the old". */
function isSubject(sentence: Token[], at: number): boolean {
  const before = sentence.slice(0, at)
  const start = before.findLastIndex(
    ({ type, word }) => type === 'comma' || OPENS_A_CLAUSE.test(word),
  )
  const isAfterAct = sentence[start]?.type === 'comma' && before.some(({ word }) => isMove(word))
  const isEpithet = ({ type, word }: Token) =>
    type === 'word' && !isMove(word) && (DETERMINERS.has(word) || !GOVERNS.test(word))
  return !isAfterAct && before.slice(start + 1).every(isEpithet)
}

const isMove = (word: string) => (VERB_FORMS.get(word)?.verb ?? 'be') !== 'be'

/** Where the verb is that a description has parted from the name at `at`, or -1. */
function partedVerb(sentence: Token[], at: number): number {
  const next = sentence[at + 1]
  if (next?.type !== 'comma' && next?.word !== 'who') return -1
  if (sentence[at + 2]?.type === 'people') return -1
  for (let index = at + 3; index < sentence.length; index++) {
    if (sentence[index - 1]!.type !== 'comma') continue
    const [first, second] = sentence.slice(index, index + 2) as [Token, Token?]
    if (isSomeone(first) && second && isFinite(second)) return -1
    if (isFinite(first) || (/ly$|^(now|then)$/.test(first.word) && second && isFinite(second)))
      return index
  }
  return -1
}

/** "Anna, a tall girl in grey, comes in" is "Anna, a tall girl in grey, Anna comes in". */
export function withSubjectRepeated(sentence: Token[]): Token[] {
  const at = sentence.findIndex(
    ({ type }, index) =>
      type === 'people' && partedVerb(sentence, index) > 0 && isSubject(sentence, index),
  )
  if (at < 0) return sentence
  const verb = partedVerb(sentence, at)
  const aside = sentence.slice(at + 2, verb - 1)
  // Those whom the aside brings along come after the verb, where company is looked for.
  const isCompany =
    /^(followed|accompanied|attended|with)$/.test(aside[0]?.word ?? '') &&
    aside.slice(1, 4).some(({ type }) => type === 'people')
  return isCompany
    ? [...sentence.slice(0, at + 1), ...sentence.slice(verb), sentence[at + 1]!, ...aside]
    : sentence.toSpliced(verb, 0, sentence[at]!)
}

/** The person named just before a verb, whatever comes before them: "A little later Major Anna goes". */
export function lateSubject(lead: Token[], verb: Token | undefined): Token | undefined {
  const words = lead.filter(({ word }) => !/ly$/.test(word))
  const [before, last] = [words.at(-2), words.at(-1)]
  if (!verb || !last || !isSomeone(last) || !isFinite(verb)) return undefined
  return last.type !== 'people' || !GOVERNS.test(before?.word ?? '') ? last : undefined
}
