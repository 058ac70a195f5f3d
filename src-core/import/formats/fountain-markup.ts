/** A backslash makes the next mark literal. Such marks wait in a private plane while markup is removed. */
const SHELF = 0x10ff00

export const shelveEscapes = (text: string) =>
  text.replace(/\\([!-/:-@[-`{-~]| (?=（))/g, (_, mark: string) =>
    String.fromCodePoint(SHELF + mark.charCodeAt(0)),
  )

/** Drops emphasis, which may run over rows, and gives the escaped marks back. */
export const plainText = (text: string) =>
  text
    .replace(/(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1/g, '$2')
    .replace(/(\*{1,3})(?=[^\s*])([^*]*[^\s*])\1/g, '$2')
    .replace(/_(?=[^\s_])([^_]*)_/g, '$1')
    .replace(/[\u{10ff00}-\u{10ff7f}]/gu, (mark) =>
      String.fromCharCode(mark.codePointAt(0)! - SHELF),
    )

export interface SourceRow {
  text: string
  /** From 1. */
  row: number
}

/** Parts boneyard and notes from the rest. One that fills its rows takes them with it, so as not to split a speech. */
export function withoutComments(text: string): { rows: SourceRow[]; comments: SourceRow[] } {
  const found: string[] = []
  const marked = text
    .replaceAll('\0', '')
    .replace(/\/\*[\s\S]*?\*\/|\[\[(?:(?!\n\n|\[\[)[\s\S])*?\]\]/g, (comment) => {
      found.push(comment)
      return '\0'
    })
  const [rows, comments]: [SourceRow[], SourceRow[]] = [[], []]
  let row = 0
  for (const line of marked.split('\n')) {
    const parts = line.split('\0')
    const own = { text: parts.join(''), row: ++row }
    if (parts.length === 1 || own.text.trim()) rows.push(own)
    for (const comment of found.slice(comments.length, comments.length + parts.length - 1)) {
      comments.push({ text: comment, row })
      row += comment.split('\n').length - 1
    }
  }
  return { rows, comments }
}

/** Escapes whatever a reader would take for markup. */
export const escaped = (text: string) =>
  text
    .replace(/[\\*_^#]|\[(?=\[)/g, '\\$&')
    .replace(/^[(~=.@!>]/gm, '\\$&')
    .replace(/^(?=（)/gm, '\\ ')
