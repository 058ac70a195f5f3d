import { RANKS, TITLES, VERB_FORMS } from './lexicon'
import type { Token } from './tokens'

/** What the scene round a direction tells about whom its names mean. */
export interface Context {
  /** Those who speak in the scene. */
  voices: Set<string>
  /** Of several who share a name, the one to speak next, or else the one who spoke last. */
  nearest(names: string[], looksAhead: boolean): string
}

const PLAIN: Token = { type: 'word', word: 'someone' }
const REMAINS = /^(head|body|corse|corpse|funeral|coffin|hearse|picture|portrait)$/

/** One person is often named twice over, as "Sir John Falstaff" is, by words that others have for names. */
export function withoutNamesakes(tokens: Token[], { voices, nearest }: Context): Token[] {
  const isHeard = (token?: Token) =>
    token?.type === 'people' && token.names.some((name) => voices.has(name))
  const isPerson = (at: number) => tokens[at]?.type === 'people'
  const wordAt = (at: number) => tokens[at]?.word ?? ''
  const isEntrance = tokens.some(({ word }) => VERB_FORMS.get(word)?.verb === 'enter')
  const isList = tokens.some(({ word }) => word === 'enter')
  return tokens.flatMap((token, at): Token[] => {
    if (token.type !== 'people') return [token]
    if (wordAt(at - 1) === 'of' && REMAINS.test(wordAt(at - 2))) return [PLAIN]
    // In "Christy Mahon" the surname is also his father's.
    if (isHeard(tokens[at - 1]) && isHeard(token) && !token.isGroup && !isList) return []
    const isLesser =
      isPerson(at + 1) ||
      (token.mayBeTitle &&
        token.names.every(
          (name) => TITLES.has(name.toLowerCase()) || RANKS.test(name.toLowerCase()),
        )) ||
      (wordAt(at + 1) === 'of' && isHeard(tokens[at + 2])) ||
      (wordAt(at - 1) === 'of' && isHeard(tokens[at - 2])) ||
      wordAt(at - 1) === 'their' ||
      (tokens[at - 2]?.type === 'comma' && isHeard(tokens[at - 3]) && /^an?$/.test(wordAt(at - 1)))
    if (isLesser && !isHeard(token) && !token.isGroup) return isPerson(at + 1) ? [] : [PLAIN]
    return [token.isOneOf ? { ...token, names: [nearest(token.names, isEntrance)] } : token]
  })
}
