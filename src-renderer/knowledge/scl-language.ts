import { autocompletion, type CompletionContext } from '@codemirror/autocomplete'
import { type Diagnostic, linter, lintGutter } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { rulesOf } from '#core/knowledge/catalogue'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { KEYWORDS } from '#core/knowledge/parse-condition'
import { quotedName } from '#core/knowledge/rewriting'
import { Misreading, type Token, tokensOf } from '#core/knowledge/tokens'
import { ATTRIBUTES, conclusionsOf, FEELINGS, MOODS, STATES } from './vocabulary'

const LEADING_WORDS = [...KEYWORDS, 'weight', 'reweight', 'switch', 'off']

const classOf = ({ type, text }: Token) =>
  type === 'name' && LEADING_WORDS.includes(text.toLowerCase()) ? 'keyword' : type

/** Coloured by the same tokens that the parser reads, so the two cannot disagree. */
const colours = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    tokensOf(doc.toString()).map((token) =>
      Decoration.mark({ class: `scl-${classOf(token)}` }).range(
        token.at,
        token.at + token.text.length,
      ),
    ),
  ),
)

export function mistakeIn(text: string): Misreading | undefined {
  try {
    knowledgeOf(text)
    return undefined
  } catch (error) {
    if (error instanceof Misreading) return error
    throw error
  }
}

function diagnose({ state }: EditorView): Diagnostic[] {
  const mistake = mistakeIn(state.doc.toString())
  if (!mistake) return []
  const { at, text } = mistake.token
  return [
    {
      from: text ? at : Math.max(0, at - 1),
      to: at + text.length,
      severity: 'error',
      message: mistake.message.replace(/^.*?: /, ''),
    },
  ]
}

function wordsAfter(before: string, names: string[]): string[] {
  const last = /(\w+)\s+$/.exec(before)?.[1]?.toLowerCase() ?? ''
  if (last === 'seeks' || last === 'moves_when' || last === 'tends')
    return [...conclusionsOf(last).values()]
  if (last === 'off' || last === 'reweight')
    return rulesOf('').map(({ name }) => JSON.stringify(name))
  if (last === 'is') return [...STATES, ...MOODS]
  return [...names.map(quotedName), ...FEELINGS, ...ATTRIBUTES, ...LEADING_WORDS]
}

/** `names` are those of the cast and the set. */
export function scl(names: () => string[]): Extension {
  const complete = (context: CompletionContext) => {
    const word = context.matchBefore(/"[^"]*$|[\p{L}_]*/u)
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word?.from)
    if (!word || (word.from === word.to && !context.explicit) || before.includes('//')) return null
    return { from: word.from, options: wordsAfter(before, names()).map((label) => ({ label })) }
  }
  return [
    colours,
    linter(diagnose, { delay: 250 }),
    lintGutter(),
    autocompletion({ override: [complete], icons: false }),
  ]
}
