/** A backslash makes the next mark literal. Such marks wait in a private plane while markup is removed. */
const SHELF = 0x10ff00

export const shelveEscapes = (text: string) =>
  text.replace(/\\([!-/:-@[-`{-~]| (?=（))/g, (_, mark: string) =>
    String.fromCodePoint(SHELF + mark.charCodeAt(0)),
  )

/** Drops emphasis, and gives the escaped marks back. */
export const plainText = (text: string) =>
  text
    .replace(/(\*{1,3})(?=[^\s*])([^*\n]*[^\s*])\1/g, '$2')
    .replace(/(\*{1,3})(?=[^\s*])([^*\n]*[^\s*])\1/g, '$2')
    .replace(/_(?=[^\s_])([^_\n]*)_/g, '$1')
    .replace(/[\u{10ff00}-\u{10ff7f}]/gu, (mark) =>
      String.fromCharCode(mark.codePointAt(0)! - SHELF),
    )

/** Drops boneyard and notes. One that fills its lines takes them with it, so as not to split a speech. */
export const withoutComments = (text: string) =>
  text
    .replace(/\/\*[\s\S]*?\*\/|\[\[(?:(?!\n\n|\[\[)[\s\S])*?\]\]/g, '\0')
    .replace(/^[ \t]*(?:\0[ \t]*)+(?:\n|$)/gm, '')
    .replaceAll('\0', '')

/** Escapes whatever a reader would take for markup. */
export const escaped = (text: string) =>
  text
    .replace(/[\\*_^#]|\[(?=\[)/g, '\\$&')
    .replace(/^[(~=.@!>]/gm, '\\$&')
    .replace(/^(?=（)/gm, '\\ ')
