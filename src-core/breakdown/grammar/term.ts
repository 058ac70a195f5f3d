import type { Sex } from '../../show/character'
import type { Noun } from '../words/things'
import type { Side } from '../../show/move'

/** Someone, or several, as a direction refers to them. */
export interface Ref {
  /** The parts that its words fit best. It is one of them, unless it is plural. */
  names?: string[]
  /** `unsaid` is the doer of "Rises.", and `crowd` is "&c." or "and others". */
  pronoun?: 'one' | 'they' | 'all' | 'others' | 'each other' | 'me' | 'you' | 'unsaid' | 'crowd'
  /** For a description: its noun, and then its adjectives. */
  words?: string[]
  sex?: Sex
  isPlural?: boolean
  count?: number
  /** Whether it is "a" someone. */
  isNew?: boolean
  isDefinite?: boolean
  owner?: Ref
}

/** Those who do something together. Clauses that share a subject share one of these. */
export interface Party {
  refs: Ref[]
  except: Ref[]
}

export interface Area {
  /** Such as DR. */
  name: string
  /** In the back wall, and not at the far end of a side one. */
  isAtBack?: boolean
  isInWords?: boolean
}

export interface Thing extends Omit<Noun, 'type'> {
  /** `other` is a noun that the lexicon lacks, and `it` is whatever was last spoken of. */
  type: Noun['type'] | 'other' | 'it'
  /** The set's own name for it, where the words are that name. */
  name?: string
  area?: Area
  /** Of a door: the place behind it. */
  leads?: string
  adjectives?: string[]
  count?: number
  isNew?: boolean
  owner?: Ref
  /** Whether it is walked on. */
  isFloor?: boolean
  /** Whether it is stairs that are on the stage, and no way off it. */
  isFlight?: boolean
}

export interface Verb {
  lemma: string
  form: 'base' | 's' | 'ing' | 'past'
}

/** A word, a mark of punctuation, or a phrase that names one person, thing or place. */
export interface Term {
  /** In lower case. Of a thing it is the noun, and of a name or an area it is empty. */
  word: string
  /** Where it starts and ends in the text. */
  from: number
  to: number
  tag?: string
  verb?: Verb
  person?: Ref
  /** "Her" may be both a person and an owner. */
  owner?: Ref
  thing?: Thing
  area?: Area
  side?: Side
  /** Of a distance, such as "two steps". */
  metres?: number
  how?: 'level' | 'halfway'
  /** In "between A and B" there is one term, and this is B. */
  second?: Term
  mark?: string
  stop?: ',' | ';' | '.'
  /** Whether a hyphen joins it to the word before. */
  isHyphened?: boolean
}

export const partyOf = (...refs: Ref[]): Party => ({ refs, except: [] })

/** The runs between full stops, without them. */
export function sentencesOf(terms: Term[]): Term[][] {
  const sentences: Term[][] = [[]]
  for (const term of terms)
    if (term.stop === '.') sentences.push([])
    else sentences.at(-1)!.push(term)
  return sentences.filter(({ length }) => length > 0)
}
