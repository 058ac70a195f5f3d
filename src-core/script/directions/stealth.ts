import type { Party } from './clauses'
import { OBJECT_PRONOUNS } from './lexicon'
import type { Token } from './tokens'

const LOOKS = /^(look|search|hunt)(s|es|ing)?$/
const SEES = /^(see|sees|seeing|spots?|discover(s|ing)?|perceiv(es?|ing)|finds?|finding|espies)$/
const UNSEEN = /^(unseen|unnoticed|unobserved|unperceived)$/

const said = (word: string): Token => ({ type: 'word', word })

/** "Sees her" has a person for its object, and "sees her hat" and "sees him out" do not. */
function isPersonAt(tokens: Token[], at: number): boolean {
  const [token, next] = [tokens[at], tokens[at + 1]]
  if (/^(out|off|to|home)$/.test(next?.word ?? '')) return false
  const owns =
    token?.word === 'her' &&
    next &&
    !/^(stop|comma)$/.test(next.type) &&
    !/^(and|behind|at|in|by)$/.test(next.word)
  return token?.type === 'people' || (OBJECT_PRONOUNS.has(token?.word ?? '') && !owns)
}

/**
 * Says each way of noticing or seeking in one verb, and lifts out "unseen by B", in which B does nothing.
 * `unseenBy` names nobody where everyone is meant.
 */
export function withoutStealth(given: Token[]): { tokens: Token[]; unseenBy?: Party } {
  const tokens: Token[] = []
  let unseenBy: Party | undefined
  for (let at = 0; at < given.length; at++) {
    const { word } = given[at]!
    const next = given.slice(at + 1, at + 4).map((token) => token.word)
    const phrase = [word, ...next].join(' ')
    const hidden = UNSEEN.test(word)
      ? 0
      : /^without being (seen|noticed|observed)/.test(phrase)
        ? 2
        : -1
    if (hidden >= 0) {
      at += hidden
      unseenBy = { names: [] }
      while (
        /^(by|and)$/.test(given[at + 1]?.word ?? '') &&
        (given[at + 1]!.word === 'by' || unseenBy.names.length > 0) &&
        isPersonAt(given, at + 2)
      ) {
        const watcher = given[(at += 2)]!
        if (watcher.type === 'people') unseenBy.names.push(...watcher.names)
        else unseenBy.pronoun = watcher.word
      }
    } else if (
      LOOKS.test(word) &&
      next.slice(0, 3).includes('for') &&
      isPersonAt(given, at + next.indexOf('for') + 2)
    ) {
      tokens.push(said('seeks'))
      at += next.indexOf('for') + 1
    } else if (/^catch(es|ing)? sight of/.test(phrase)) {
      tokens.push(said('notices'))
      at += 2
    } else tokens.push(SEES.test(word) && isPersonAt(given, at + 1) ? said('notices') : given[at]!)
  }
  return { tokens, unseenBy }
}
