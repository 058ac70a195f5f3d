// Cuts a sentence at its verbs and joining words.
import { isAdverb, JOINERS, NEGATIONS } from '../words/small-words'
import { TAKES_A_CLAUSE } from '../words/verbs'
import { isHelper, TRAFFIC } from './find-verbs'
import type { Ref, Term, Verb } from './term'

/** The terms from one joining word or verb to the next. */
export interface Segment {
  joiners: string[]
  lead: Term[]
  helpers: string[]
  verb?: Verb
  rest: Term[]
  /** The object of the verb before, where that is who does this. */
  doer?: Ref
}

export const isFinite = ({ verb, helpers }: Pick<Segment, 'verb' | 'helpers'>) =>
  !helpers.includes('to') &&
  (verb?.form === 's' ||
    verb?.form === 'base' ||
    helpers.some((word) => isHelper(word) && !NEGATIONS.has(word) && !/ing$/.test(word)))

const isPassing = (word: string) =>
  isHelper(word) || isAdverb(word) || /^(to|about|without|after|before|each)$/.test(word)

export function segmentsOf(sentence: Term[]): Segment[] {
  const blank = (): Segment => ({ joiners: [], lead: [], helpers: [], rest: [] })
  const segments = [blank()]
  sentence.forEach((term, at) => {
    let segment = segments.at(-1)!
    const [before, after] = [sentence[at - 1], sentence[at + 1]]
    const isPaired =
      term.word === 'and' &&
      /^(up down|to fro|back forth|in out)$/.test(`${before?.word} ${after?.word}`)
    const isException = term.word === 'but' && before?.person?.isPlural && !!after?.person
    const isTime = /^(before|after)$/.test(term.word) && /^(he|she|they)$/.test(after?.word ?? '')
    if (term.stop ?? ((JOINERS.has(term.word) && !isPaired && !isException) || isTime)) {
      if (segment.verb ?? segment.lead.length > 0) segments.push((segment = blank()))
      return void segment.joiners.push(term.stop ?? term.word)
    }
    if (!term.verb) return void (segment.verb ? segment.rest : segment.lead).push(term)
    const words = segment.verb ? segment.rest : segment.lead
    const helpers: Term[] = []
    while (words.length > 0 && !words.at(-1)!.person && isPassing(words.at(-1)!.word))
      helpers.unshift(words.pop()!)
    const own = {
      verb: term.verb,
      helpers: helpers.map(({ word }) => word),
      rest: helpers.filter(({ word }) => /ly$/.test(word)),
    }
    if (!segment.verb) return void Object.assign(segment, own)
    const last = words.at(-1)
    const next = { ...blank(), ...own }
    const governor = words.at(-2)?.word ?? ''
    const isTold =
      TAKES_A_CLAUSE.has(segment.verb.lemma) &&
      words.filter(({ word, owner, person }) => !isAdverb(word) && (person ?? !owner)).length === 1
    if (
      last?.person &&
      (isTold || governor === 'with' || governor === 'by' || own.helpers.includes('to')) &&
      !TRAFFIC.test(segment.verb.lemma)
    )
      next.doer = last.person
    else if (isTold && (last?.thing ?? (last && words.at(-2)?.owner))) next.joiners = ['which']
    else if (isFinite(own) && (last?.person ?? last?.thing)) next.lead = [words.pop()!]
    segments.push(next)
  })
  return segments
}

/** "A table, at which Anna sits" is read as "a table; at the table Anna sits". */
export function withPlacesRepeated(sentence: Term[]): Term[] {
  return sentence.flatMap((term, at): Term[] => {
    const isLink = (index: number) =>
      sentence[index + 1]?.word === 'which' &&
      /^(on|upon|at|in|by|beside|before|behind|near)$/.test(sentence[index]?.word ?? '') &&
      sentence.slice(index + 2, index + 5).some(({ person }) => person)
    const piece = sentence
      .slice(Math.max(0, at - 8), at)
      .findLast(({ thing }) => thing?.type === 'piece')
    if (!piece) return [term]
    return isLink(at)
      ? [{ word: '', from: term.from, to: term.from, stop: ';' }, term]
      : isLink(at - 1)
        ? [{ ...piece, from: term.from, to: term.to }]
        : [term]
  })
}
