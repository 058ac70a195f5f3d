import { autocompletion, type CompletionContext } from '@codemirror/autocomplete'
import { type Diagnostic, linter, lintGutter } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import { Decoration, EditorView } from '@codemirror/view'
import { type Lexicon, Misreading, type Token, tokensOf } from '#core/knowledge/tokens'

/** What the editor needs to know of SCL or CML. */
export interface Language {
  tokens?: Lexicon
  keywords: string[]
  /** Throws at the first mistake. */
  read(text: string): unknown
  /** What might come after the start of a line. */
  wordsAfter(before: string): string[]
}

export function mistakeIn(text: string, language: Language): Misreading | undefined {
  try {
    language.read(text)
    return undefined
  } catch (error) {
    if (error instanceof Misreading) return error
    throw error
  }
}

export function extensionFor(language: Language): Extension {
  const classOf = ({ type, text }: Token) =>
    type === 'name' && language.keywords.includes(text.toLowerCase()) ? 'keyword' : type
  // Coloured by the same tokens that the parser reads, so the two cannot disagree.
  const colours = EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(
      tokensOf(doc.toString(), language.tokens).map((token) =>
        Decoration.mark({ class: `code-${classOf(token)}` }).range(
          token.at,
          token.at + token.text.length,
        ),
      ),
    ),
  )

  function diagnose({ state }: EditorView): Diagnostic[] {
    const mistake = mistakeIn(state.doc.toString(), language)
    if (!mistake) return []
    const { at, text } = mistake.token
    // A mistake in something that is imported has no place here to be underlined.
    if (at > state.doc.length || state.sliceDoc(at, at + text.length) !== text) return []
    return [
      {
        from: text ? at : Math.max(0, at - 1),
        to: at + text.length,
        severity: 'error',
        message: mistake.message.replace(/^.*?: /, ''),
      },
    ]
  }

  function complete(context: CompletionContext) {
    const word = context.matchBefore(/"[^"]*$|[\p{L}_]*/u)
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, word?.from)
    if (!word || (word.from === word.to && !context.explicit) || before.includes('//')) return null
    return { from: word.from, options: language.wordsAfter(before).map((label) => ({ label })) }
  }

  return [
    colours,
    linter(diagnose, { delay: 250 }),
    lintGutter(),
    autocompletion({ override: [complete], icons: false }),
  ]
}
