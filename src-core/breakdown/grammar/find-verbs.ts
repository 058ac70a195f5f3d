// Directions are terse, so a tagger errs. Any word that can be a verb is tried as one, by what stands round it.
import {
  ARTICLES,
  BE,
  DO,
  HAVE,
  isAdverb,
  JOINERS,
  MODALS,
  NEGATIONS,
  NUMBERS,
  PARTICLES,
  PREPOSITIONS,
} from '../words/small-words'
import { NOT_THINGS, PARTS_OF_PIECES } from '../words/things'
import { TAKES_A_CLAUSE } from '../words/verbs'
import { verbCalled } from './frames'
import type { Term, Verb } from './term'

/** These open a direction in their plain form. */
export const TRAFFIC = /^(enter|reenter|exit|exeunt|manet|manent|x|solus|sola)$/
/** Participles that say how someone is, and so need no "is". */
const STATES =
  /^(seat|follow|precede|accompany|attend|discover|disclose|hide|conceal|stretch|leave|lead|support|perch|crouch|ensconce|usher|show|pursue|escort|carry|drag|hear|see|busy|occupy)$/

export const isHelper = (word: string) =>
  BE.has(word) || HAVE.has(word) || DO.has(word) || MODALS.has(word) || NEGATIONS.has(word)

/** A verb that the lexicon lacks still ends the clause before it. */
function unknownVerb({ word, tag, thing, person, mark }: Term, before?: Term): Verb | undefined {
  if (thing ?? person ?? mark) return undefined
  const form = /ing$/.test(word)
    ? 'ing'
    : /ed$/.test(word)
      ? 'past'
      : /[^su']s$/.test(word)
        ? 's'
        : 'base'
  const isLikely = tag === 'VERB' || (form === 's' && !!before?.person && !before.owner)
  return isLikely && word.length > 2 ? { lemma: word, form } : undefined
}

const opensPhrase = (term?: Term) =>
  !!term &&
  (ARTICLES.has(term.word) ||
    !!(term.owner ?? term.person) ||
    /^(it|\w+sel(f|ves))$/.test(term.word))

/** `last` is the sentence's latest verb. */
function isVerbHere(
  terms: Term[],
  at: number,
  { lemma, form }: Verb,
  last: Verb | undefined,
  isPlain: boolean,
) {
  const [term, next] = [terms[at]!, terms[at + 1]]
  let index = at - 1
  while (index >= 0 && isAdverb(terms[index]!.word) && !/^(all|both)$/.test(terms[index]!.word))
    index--
  const before = terms[index]
  const word = before?.word ?? ''
  const opens = !before || !!before.stop || JOINERS.has(word)
  const isNoun = !!(term.thing ?? term.person)
  if (
    form === 'past' &&
    /^(follow|accompany|attend|precede|pursue|escort)$/.test(lemma) &&
    terms.slice(at + 1, at + 3).some((each) => each.word === 'by')
  )
    return true
  if (
    last?.lemma === 'let' &&
    /^(go|fall|drop)$/.test(term.word) &&
    (!next || !!next.stop || next.word === 'of' || next.word === 'and')
  )
    return false
  if (/^(who|which)$/.test(word) || isHelper(word))
    return !(isNoun && form !== 'ing') || opensPhrase(next)
  if (ARTICLES.has(word) && word !== 'each' && word !== 'that') return false
  if (
    before?.owner &&
    !(
      before.person &&
      !isNoun &&
      !NOT_THINGS.has(term.word) &&
      (form === 'ing' ||
        (form !== 's' && term.tag !== 'NOUN' && TAKES_A_CLAUSE.has(last?.lemma ?? '')))
    )
  )
    return false
  if (
    NUMBERS.has(word) &&
    word !== 'both' &&
    (isNoun || form !== 'base' || !/^(two|three)$/.test(word))
  )
    return false
  if (
    before?.tag === 'ADJ' &&
    !before.verb &&
    !before.thing &&
    !before.person &&
    !PARTICLES.has(word) &&
    term.tag !== 'VERB'
  )
    return false
  if (word === 'to') return form === 'base' && (!isNoun || opensPhrase(next))
  if (PREPOSITIONS.has(word) || before?.side)
    return (
      form === 'ing' &&
      !isNoun &&
      !(next?.thing && word !== 'after' && word !== 'without' && word !== 'before')
    )
  const isSubject = !!before?.person || /^(all|both|each|two|three|rest|there)$/.test(word)
  if (form === 'ing') {
    const isModifier =
      next?.word === 'room' || (!!next?.thing && (!!before?.verb || /^(in|on)$/.test(word)))
    return !isModifier && !(isNoun && (before?.verb ?? PARTICLES.has(word)))
  }
  if (form === 'past')
    return (
      isSubject ||
      ((opens || !!before?.area) &&
        (STATES.test(lemma) || (last?.form === 'past' && word === 'and')))
    )
  if (form === 's') {
    // "When he has gone turns away."
    if (
      (before?.verb && (before.verb.form !== 'past' || isNoun)) ||
      (PARTICLES.has(word) && (isNoun || term.tag === 'NOUN') && !opensPhrase(next))
    )
      return false
    if (!isNoun) return true
    const hasObject =
      opensPhrase(next) || !!next?.thing || next?.tag === 'NOUN' || PARTICLES.has(next?.word ?? '')
    return isSubject || (opens && hasObject) || (!!before?.thing && term.tag === 'VERB')
  }
  if (TRAFFIC.test(lemma)) return !before?.verb
  if (isNoun && !opensPhrase(next) && !(isPlain && !last)) return false
  if (isSubject)
    return (
      !(last && before?.word === 'there') &&
      (!last ||
        term.tag !== 'NOUN' ||
        !!before?.person?.isPlural ||
        TAKES_A_CLAUSE.has(last.lemma)) &&
      !PARTICLES.has(term.word) &&
      term.word !== 'near'
    )
  return opens && !PARTICLES.has(term.word) && (last ? last.form === 'base' : isPlain)
}

export function markVerbs(terms: Term[], isPlain: boolean) {
  let last: Verb | undefined
  terms.forEach((term, at) => {
    if (term.stop === '.') last = undefined
    const { word } = term
    if (
      !word ||
      term.metres ||
      (term.owner ?? term.person?.pronoun) ||
      isHelper(word) ||
      JOINERS.has(word) ||
      PREPOSITIONS.has(word)
    )
      return
    if (terms[at + 1]?.word === 'of' && PARTS_OF_PIECES.has(word)) return
    const verb = verbCalled(word) ?? unknownVerb(term, terms[at - 1])
    if (!verb || !isVerbHere(terms, at, verb, last, isPlain)) return
    last = term.verb = verb
    term.thing = term.person = term.mark = undefined
  })
  // With no verb after it, "is" or "has" is one itself.
  terms.forEach((term, at) => {
    if (!BE.has(term.word) && !HAVE.has(term.word)) return
    const next = terms
      .slice(at + 1, at + 6)
      .find(({ word }) => !isAdverb(word) && !NEGATIONS.has(word))
    if (next?.verb || BE.has(next?.word ?? '')) return
    const form = /ing$/.test(term.word) ? 'ing' : /s$/.test(term.word) ? 's' : 'base'
    term.verb = { lemma: BE.has(term.word) ? 'be' : 'have', form }
  })
}
