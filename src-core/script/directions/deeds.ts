import type { MoveKind } from '../../actions/catalogue'
import { isVerb, readVerb, type Term } from '../../actions/verbs'
import { furnitureCalled } from '../../show/furniture'
import type { Aim } from '../../show/move'
import type { Party } from './clauses'
import { complementOf } from './complement'
import { DETERMINERS } from './lexicon'
import type { Token } from './tokens'
import { phraseOf } from './vocabulary'

/** An action that a clause names by one of its record's verbs. */
export interface Deed {
  kind: MoveKind
  whom?: Party
  prop?: string
  /** Its own piece or door, and whatever else is said of where. */
  aim: Omit<Aim, 'person'>
  /** Whom the other is taken to. */
  towards?: Party
  /** Whether the other is taken off. */
  goesOff: boolean
}

/** Marks the words of each prop, which its last word alone may stand for, and says what each "it" is. */
export function withThings(tokens: Token[], props: string[]): Token[] {
  const names = props.map((name) => ({ name, words: phraseOf(name).split(' ') }))
  const wordAt = (index: number) => {
    const token = tokens[index]
    return token && (token.word || ('name' in token ? token.name : ''))
  }
  let latest: Token | undefined
  return tokens.map((token, index) => {
    const fits = names.filter(({ words }) => words.at(-1) === wordAt(index))
    const whole = fits.find(({ words }) =>
      words.every((word, at) => wordAt(index - words.length + 1 + at) === word),
    )
    const prop = (whole ?? (fits.length === 1 ? fits[0] : undefined))?.name
    if (prop || token.type === 'door' || (token.type === 'piece' && !latest?.prop))
      latest = { ...token, prop }
    if (token.word === 'it' && latest) return { ...token, meaning: latest }
    return prop ? { ...token, prop } : token
  })
}

const OWNERS: Record<string, string> = { his: 'him', her: 'her' }

function termOf(given: Token, next: Token | undefined): Term<Party> {
  const token = given.meaning ?? given
  const { word, prop, owner } = token
  if (token.type === 'people') return { person: { names: token.names } }
  if (token.type === 'door') return { door: token.name, prop }
  if (token.type === 'piece')
    return {
      word: token.name,
      prop,
      piece: { name: token.name, kind: furnitureCalled(token.name)?.kind },
    }
  if (token.type !== 'word') return token.type === 'comma' ? { isComma: true } : { isPlace: true }
  if (/^(each other|one another)$/.test(`${word} ${next?.word}`)) return { person: { names: [] } }
  return {
    word,
    prop,
    person: /^(him|her)$/.test(word) ? { names: [], pronoun: word } : undefined,
    owner: owner
      ? { names: owner }
      : Object.hasOwn(OWNERS, word)
        ? { names: [], pronoun: OWNERS[word] }
        : undefined,
  }
}

export function deedIn(form: string, rest: Token[]): Deed | undefined {
  if (!isVerb(form)) return undefined
  const found = readVerb(
    form,
    rest.map((token, index) => termOf(token, rest[index + 1])),
  )
  if (!found?.kind) return undefined
  const { whom, prop, piece, door } = found.roles
  const after = rest.slice(Math.floor(found.length))
  const { aim, towards } = complementOf(after)
  const says = (pattern: RegExp) => rest.some(({ word }) => pattern.test(word))
  // To bring is to come this way, whatever door is named.
  const comes = form.startsWith('bring') && !says(/^(off|out)$/)
  const isPlaced = aim.piece ?? aim.mark ?? towards
  return {
    ...{ kind: found.kind, whom, prop, towards },
    aim: { ...aim, ...(piece && { piece }), ...(door && { door }) },
    goesOff:
      !isPlaced &&
      !comes &&
      (says(/^(off|out)$/) || (aim.door ? says(/^(into|through)$/) : says(/^away$/))),
  }
}

/** Where in a phrase the first such verb is. A bare form is a noun, as in "Knock.", unless someone does it. */
export const deedIndex = (tokens: Token[], isTyped: boolean) =>
  tokens.findIndex(
    ({ word }, index) =>
      isVerb(word) &&
      !DETERMINERS.has(tokens[index - 1]?.word ?? '') &&
      (isTyped || /(s|ing)$/.test(word) || tokens.slice(0, index).some(isPlural)) &&
      deedIn(word, tokens.slice(index + 1)),
  )

const isPlural = ({ type, word }: Token) => type === 'people' || /^(they|both|all)$/.test(word)
