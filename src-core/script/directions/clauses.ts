import { deedIndex } from './deeds'
import {
  CLAUSE_BREAKS,
  DETERMINERS,
  GAIT_ADVERBS,
  PRONOUNS,
  UNDONE,
  type Verb,
  VERB_FORMS,
} from './lexicon'
import { lateSubject } from './subjects'
import type { Token } from './tokens'

/** Who a clause is about. With neither names nor a pronoun, it is whoever has the line. */
export interface Party {
  names: string[]
  pronoun?: string
}

export interface Clause {
  subject: Party
  /** Absent where someone is said to do something that is no move, which still shows them to be there. */
  verb?: Verb
  /** The verb as it was written. */
  form: string
  gait?: string
  /** Whether it is only denied, intended or attempted. */
  undone: boolean
  /** Whether "and" leads on from it, as in "goes and sits". */
  leadsOn: boolean
  /** What follows the verb, up to the next clause. */
  rest: Token[]
  /** "then" begins a new step. */
  step: number
}

/** The tokens between two breaks, and the break before them. */
interface Phrase {
  opener: string
  tokens: Token[]
}

const NOBODY: Party = { names: [] }
const FILLER =
  /ly$|^(now|also|still|both|all|again|too|together|just|at|once|first|thereupon|does|do)$/
const INVERTED = /^(enter|reenter|exit|exeunt)$/

export const namesIn = (tokens: Token[]) =>
  tokens.flatMap((token) => (token.type === 'people' ? token.names : []))

function phrasesOf(tokens: Token[]): Phrase[] {
  const phrases: Phrase[] = [{ opener: '.', tokens: [] }]
  tokens.forEach((token, index) => {
    const isException =
      token.word === 'but' && tokens.slice(0, index).some(({ word }) => word === 'all')
    const isBreak = CLAUSE_BREAKS.has(token.word) && !isException
    if (token.type === 'stop') phrases.push({ opener: '.', tokens: [] })
    else if (token.type === 'comma' || isBreak)
      phrases.push({ opener: token.word || ',', tokens: [] })
    else phrases.at(-1)!.tokens.push(token)
  })
  return phrases
}

/** A verb's form is a noun after a determiner: "a step", "her back", "his face". */
const verbIndex = (tokens: Token[]) =>
  tokens.findIndex(({ word }, index) => {
    const form = VERB_FORMS.get(word)
    const next = VERB_FORMS.get(tokens[index + 1]?.word ?? '')
    const isAuxiliary =
      form?.verb === 'be' &&
      (next ||
        tokens
          .slice(index + 1, index + 4)
          .some((token) => VERB_FORMS.has(token.word) && /ing$|^seated$/.test(token.word)))
    const isNoun =
      DETERMINERS.has(tokens[index - 1]?.word ?? '') ||
      (form?.plain &&
        /^(back|face|head|edge|step|x)$/.test(word) &&
        index > 0 &&
        !isParty(tokens.slice(0, index)))
    return form && !isAuxiliary && !isNoun
  })

/** In "sees a fan lying on the table", the lying is the fan's. */
function ownVerbIndex(tokens: Token[]): number {
  const at = verbIndex(tokens)
  const hasObject = tokens
    .slice(1, Math.max(0, at))
    .some(({ word }) => /^(a|an|the|his|their)$/.test(word))
  return hasObject && /ing$/.test(tokens[at]!.word) ? -1 : at
}

const opensWithVerb = ([first]: Token[]) =>
  /(s|ing)$/.test(first!.word) && !/^(towards|across|leading|dragging)$/.test(first!.word)

const isParty = (tokens: Token[]) =>
  tokens.some((token) => token.type === 'people' || PRONOUNS.has(token.word)) &&
  tokens.every(
    (token) =>
      token.type === 'people' ||
      PRONOUNS.has(token.word) ||
      DETERMINERS.has(token.word) ||
      FILLER.test(token.word),
  )

/** The party that opens a phrase; `null` where a thing does, as in "The light goes out". */
function openingParty(lead: Token[]): Party | null | undefined {
  const start = lead.findIndex(
    ({ word }) => !DETERMINERS.has(word) && (PRONOUNS.has(word) || !FILLER.test(word)),
  )
  const first = lead[start]
  if (!first) return undefined
  if (first.type === 'people') return { names: first.names }
  if (PRONOUNS.has(first.word)) {
    const isAll = lead.some(({ word }) => /^(all|everyone|everybody)$/.test(word))
    return { names: [], pronoun: isAll ? 'all' : first.word }
  }
  const described = start > 0 && lead[start + 1]
  if (described && described.type === 'people') return { names: described.names }
  const isNoun = !UNDONE.has(first.word) && !/ing$|^(with|in|on|is|are|about)$/.test(first.word)
  const isOtherVerb = /s$/.test(first.word) && start === 0 && lead.length > 1
  return DETERMINERS.has(lead[0]!.word) || (isNoun && !isOtherVerb) ? null : undefined
}

/** Splits a direction into who does what, carrying each subject on until another is named. */
export function clausesOf(tokens: Token[], isTyped = false): Clause[] {
  const clauses: Clause[] = []
  let subject: Party | null = NOBODY
  let open: Clause | undefined
  let listed: Token[] = []
  let mentioned: string[] = []
  let step = 0

  const phrases = phrasesOf(tokens)
  for (const [index, { opener, tokens: phrase }] of phrases.entries()) {
    if (opener === 'then' && clauses.length > 0) step++
    if (opener === '.') {
      open?.rest.push(...listed)
      ;[open, listed] = [undefined, []]
      subject ??= NOBODY
    }
    if (phrase.length === 0) continue
    // "They" carries on through "They meet and embrace".
    const isBare: boolean = isTyped || (!!open && opener === 'and' && !/(s|ing)$/.test(open.form))
    const verbs = [ownVerbIndex(phrase), deedIndex(phrase, isBare)].filter((each) => each >= 0)
    const at = verbs.length > 0 ? Math.min(...verbs) : -1
    const isListing =
      open !== undefined && INVERTED.test(open.form) && !/^(who|as|when|while)$/.test(opener)
    if (at < 0 && isParty(phrase) && !isListing) {
      listed.push(...phrase)
      continue
    }
    const lead = at < 0 ? phrase : phrase.slice(0, at)
    const late = lateSubject(lead, phrase[at])
    const party = openingParty(late ? [late] : lead)
    const endsList =
      open && opener === 'and' && /^(into|to|out|through|off)$/.test(phrase[1]?.word ?? '')
    const trails =
      at < 0 ? isListing || endsList || !party : isListing && phrase[at]!.word === 'following'
    if (trails) {
      open?.rest.push(...listed)
      if (opensWithVerb(phrase) && !isListing) open = undefined
      open?.rest.push({ type: 'comma', word: '' }, ...phrase)
      if (party === null && opener === '.' && !opensWithVerb(phrase)) subject = null
    } else {
      // In "goes to A, B and C, and sits" the names ended the last clause; in "A, B and C sit" they start this one.
      const joins = party && (!open || opener === 'and')
      if (!joins) open?.rest.push(...listed)
      if (party) subject = { ...party, names: [...(joins ? namesIn(listed) : []), ...party.names] }
      else if (party === null) subject = null
      else if (opener === 'who') subject = { names: mentioned }
      else if (!open && listed.length > 0) subject = { names: namesIn(listed) }
      const form = phrase[at]?.word ?? ''
      const known = VERB_FORMS.get(form)
      const gait = known?.gait ?? phrase.map(({ word }) => GAIT_ADVERBS.get(word)).find(Boolean)
      const sequel = phrases
        .slice(index + 1, index + 3)
        .find(({ tokens }) => tokens.length > 0)?.opener
      const isInterrupted = form === 'going' && lead.at(-1)?.word === 'is' && sequel === 'when'
      const undone =
        isInterrupted ||
        lead.some(({ word }) => UNDONE.has(word)) ||
        /^(before|until|where)$/.test(opener)
      const leadsOn = sequel === 'and'
      const rest = phrase.slice(at + 1)
      const isInverted =
        INVERTED.test(form) && !party && (namesIn(rest.slice(0, 4)).length > 0 || opener === '.')
      if (isInverted) subject = NOBODY
      open = subject
        ? { subject, verb: known?.verb, form, gait, undone, leadsOn, rest, step }
        : undefined
      if (open) clauses.push(open)
    }
    if (namesIn([...listed, ...phrase]).length > 0)
      mentioned = [
        ...(opener === 'and' && !party ? mentioned : []),
        ...namesIn([...listed, ...phrase]),
      ]
    listed = []
  }
  open?.rest.push(...listed)
  return clauses
}
