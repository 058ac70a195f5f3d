import { programFor } from '#core/mind/business/briefing'
import { inCml } from '#core/mind/cml/library'
import { CML_KEYWORDS, CML_TOKENS } from '#core/mind/cml/syntax'
import { compound } from '#core/logic/cells'
import type { Language } from './language'

const OTHER_WORDS = ['knows', 'knows_whether', 'knows_within', 'least', 'once', 'all', 'me']

function vocabularyOf(behaviour: string): string[] {
  try {
    return programFor('import stage; import show;', behaviour).domain.names
  } catch {
    return programFor('import stage;', '').domain.names
  }
}

/** `names` are those of the cast and the set, and `behaviour` is the show's own CML. */
export const cml = (names: () => string[], behaviour: () => string): Language => ({
  tokens: CML_TOKENS,
  keywords: CML_KEYWORDS,
  read: (text) => programFor(text, behaviour()),
  wordsAfter: () => [
    ...new Set([
      ...names().map((name) => inCml(compound(name.toLowerCase()))),
      ...vocabularyOf(behaviour()),
      ...CML_KEYWORDS,
      ...OTHER_WORDS,
    ]),
  ],
})
