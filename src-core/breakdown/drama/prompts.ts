// The words of a speech that might prompt a move, and what else in the run of the scene makes one likely.
import { enters, isTraffic, leaves } from '../../actions/catalogue'
import { directionsIn } from '../../show/line'
import { wordsOf } from '../../show/words'
import type { Gloss } from '../story/intent'
import { type Occasion, SIGNS } from '../words/prompts'
import { ABBREVIATIONS } from '../words/small-words'

export interface Prompt {
  occasion: Occasion
  /** 2 where it is sure, and 1 where it is only likely. */
  strength: number
  word: number
  quote: string
  /** Whom it is about, where that is not the hearer. */
  of?: string
}

const LONGEST_QUOTE = 10
/** Words of a speech that are read. */
const LONGEST_SPEECH = 600
/** In lines: how lately someone has come in to be greeted, and how soon they leave after a farewell. */
const [JUST_NOW, SOON] = [3, 6]
/** Speeches by others after which to speak is to come into the talk. */
const LONG_SILENT = 5
const AT_SOMEONE = /\b(you|your|thou|thee)\b/i
const OCCASIONS = Object.entries(SIGNS) as [Occasion, NonNullable<(typeof SIGNS)[Occasion]>][]

interface Sentence {
  word: number
  words: string[]
}

function sentencesOf(text: string): Sentence[] {
  const sentences: Sentence[] = []
  let isOpen = false
  wordsOf(text)
    .slice(0, LONGEST_SPEECH)
    .forEach((each, word) => {
      if (!isOpen) sentences.push({ word, words: [] })
      sentences.at(-1)!.words.push(each)
      isOpen = !/[.!?;:]\W*$/.test(each) || ABBREVIATIONS.has(each.replace(/\W/g, '').toLowerCase())
    })
  return sentences
}

/** From the start of the clause that has the word at `index`. */
function quoted(sentences: Sentence[], at: number, index = 0): Pick<Prompt, 'word' | 'quote'> {
  const { word, words: own } = sentences[at]!
  // "Oh!" alone would not say where it is.
  const words = own.length < 3 ? [...own, ...(sentences[at + 1]?.words ?? [])] : own
  const isShort = words.length <= LONGEST_QUOTE
  const clause = words.slice(0, index).findLastIndex((each) => /[,—-]$/.test(each)) + 1
  const from = isShort ? 0 : Math.max(clause, index - 3)
  const isCut = from + LONGEST_QUOTE < words.length
  const quote = words
    .slice(from, from + LONGEST_QUOTE)
    .join(' ')
    .replace(/[,.;:—-]+$/, '')
  return { word: word + from, quote: isCut ? `${quote}…` : quote }
}

/** The sentence that a word is in, or as much of it as leads up to the word. */
export function clauseAt(text: string, word: number): Pick<Prompt, 'word' | 'quote'> {
  const sentences = sentencesOf(text)
  const at = sentences.findLastIndex((each) => each.word <= word)
  if (at < 0) return { word: 0, quote: '' }
  const { word: first, words } = sentences[at]!
  return quoted(sentences, at, Math.min(word - first, words.length - 1))
}

export const quoteAt = (text: string, word: number) => clauseAt(text, word).quote

function inTheWords({ line }: Gloss, sentences: Sentence[]): Prompt[] {
  const lowers = sentences.map(({ words }) => words.join(' ').toLowerCase().replaceAll('’', "'"))
  const spoken: Prompt[] = []
  for (const [occasion, { sure, likely }] of OCCASIONS)
    lowers.forEach((lower, at) => {
      // What is quoted or read out is not meant.
      if (/^["“]/.test(lower)) return
      const certain = sure?.exec(lower)
      const found = certain ?? likely?.exec(lower)
      if (!found) return
      const index = lower.slice(0, found.index).split(' ').length - 1
      spoken.push({ occasion, strength: certain ? 2 : 1, ...quoted(sentences, at, index) })
    })
  const directed = directionsIn(line).flatMap(({ word, text }) => {
    const [at, lower] = [sentences.findIndex((each) => each.word >= word), text.toLowerCase()]
    return (at >= 0 && lower.length < 60 && !/\b(not|no)\b/.test(lower) ? OCCASIONS : []).flatMap(
      ([occasion, { manner }]) =>
        manner?.test(lower) ? { occasion, strength: 1, ...quoted(sentences, at) } : [],
    )
  })
  return [...spoken, ...directed]
}

/** A speech among the lines round it. */
export class Surroundings {
  readonly gloss: Gloss
  readonly who: string

  constructor(
    private readonly glosses: Gloss[],
    private readonly index: number,
  ) {
    this.gloss = glosses[index]!
    this.who = this.gloss.speakers[0]!
  }

  /** The lines since this speaker's last speech, or the last few. */
  get lately(): Gloss[] {
    const before = this.glosses.slice(Math.max(0, this.index - 2 * SOON), this.index)
    return before.slice(before.findLastIndex(({ speakers }) => speakers.includes(this.who)) + 1)
  }

  get lastSpeech(): Gloss | undefined {
    return this.lately.findLast(({ speakers }) => speakers.length > 0)
  }

  get hasJustEntered(): boolean {
    return [...this.lately, this.gloss].some(({ intents }) =>
      intents.some((each) => each.who === this.who && enters(each)),
    )
  }

  get wasSilent(): boolean {
    const heard = this.lately.filter(({ speakers }) => speakers.length > 0)
    return heard.length >= LONG_SILENT && !this.hasJustEntered
  }

  /** The last who has left since this speaker spoke. */
  get gone(): string | undefined {
    const passages = this.lately.flatMap(({ intents }) => intents.filter(isTraffic))
    return passages.some(enters) ? undefined : passages.findLast(leaves)?.who
  }

  get newcomers(): string[] {
    return this.passing(-JUST_NOW, 1, enters)
  }

  get leavers(): string[] {
    return this.passing(0, SOON, leaves)
  }

  private passing(from: number, to: number, isKind: typeof enters): string[] {
    return this.glosses
      .slice(Math.max(0, this.index + from), this.index + to)
      .flatMap(({ intents }) => intents.filter(isKind).map(({ who }) => who))
  }
}

/** A greeting needs a newcomer, and a farewell a going. */
function borneOut(prompt: Prompt, around: Surroundings): Prompt | [] {
  const {
    who,
    gloss: { hearer, onstage },
  } = around
  if (prompt.occasion === 'calm' && onstage.length < 3) return []
  if (prompt.occasion !== 'greet' && prompt.occasion !== 'part') return prompt
  const passing = prompt.occasion === 'greet' ? around.newcomers : around.leavers
  const of = passing.includes(who) || passing.includes(hearer!) ? hearer : passing.at(-1)
  return of ? { ...prompt, of } : []
}

export function promptsIn(around: Surroundings): Prompt[] {
  const { gloss, gone, wasSilent } = around
  const sentences = sentencesOf(gloss.line.text)
  if (sentences.length === 0) return []
  const isAtSomeone = !!gloss.addressee || AT_SOMEONE.test(gloss.line.text)
  const isPointed = gloss.onstage.length <= 4 && wordsOf(gloss.line.text).length > LONGEST_QUOTE
  const unspoken: Occasion[] = !isAtSomeone
    ? []
    : gone && gloss.onstage.length <= 2
      ? ['be_alone']
      : (wasSilent && isPointed) ||
          gone ||
          (around.hasJustEntered && !around.newcomers.includes(gloss.hearer!))
        ? ['join']
        : []
  const cries = sentences.filter(
    ({ words }) => words.at(-1)!.includes('!') && !/^h[aeo]\b/i.test(words.at(-1)!),
  )
  const { hearer } = gloss
  // One who has already been spoken to is past greeting.
  const isNew =
    around.lately.some(({ intents }) =>
      intents.some((each) => each.who === hearer && enters(each)),
    ) &&
    !around.newcomers.includes(around.who) &&
    !around.hasJustEntered
  const prompts: Prompt[] = [
    ...inTheWords(gloss, sentences).flatMap((prompt) => borneOut(prompt, around)),
    ...unspoken.map((occasion) => ({ occasion, strength: 1, ...quoted(sentences, 0) })),
    ...(isNew && gloss.isHearerSure
      ? [{ occasion: 'greet' as const, strength: 1, of: hearer, ...quoted(sentences, 0) }]
      : []),
    ...(cries.length > 1
      ? [
          {
            // An outburst at someone is an attack, and not a flight.
            occasion: isAtSomeone ? ('urge' as const) : ('burst_out' as const),
            strength: 1,
            ...quoted(sentences, sentences.indexOf(cries[0]!)),
          },
        ]
      : []),
  ]
  // What comes before they turn to someone is said to another.
  return prompts.filter(({ word }) => word >= (gloss.addressedFrom ?? 0))
}
