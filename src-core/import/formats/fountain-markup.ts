import { type Run, textOf } from '../text/manuscript'

/** A backslash makes the next mark literal. Such marks wait in a private plane while markup is removed. */
const SHELF = 0x10ff00

export const shelveEscapes = (text: string) =>
  text.replace(/\\([!-/:-@[-`{-~]| (?=（))/g, (_, mark: string) =>
    String.fromCodePoint(SHELF + mark.charCodeAt(0)),
  )

const MARKS = { italic: '*', bold: '**', underlined: '_' } as const
type Face = keyof typeof MARKS
const FACES = Object.keys(MARKS) as Face[]

const facesMarkedBy = (mark: string): Face[] =>
  mark === '***' ? ['italic', 'bold'] : FACES.filter((face) => MARKS[face] === mark)

const unshelved = (text: string) =>
  text.replace(/[\u{10ff00}-\u{10ff7f}]/gu, (mark) =>
    String.fromCharCode(mark.codePointAt(0)! - SHELF),
  )

/** Reads emphasis, which may run over rows, and gives the escaped marks back. A mark with no partner is only a letter. */
export function runsIn(text: string): Run[] {
  const parts = text.split(/(\*+|_+)/)
  /** For each mark, the faces that it turns on or off. */
  const turns = parts.map((): Face[] => [])
  const opened = new Map<Face, number>()
  for (let at = 1; at < parts.length; at += 2) {
    const [before, after] = [-1, 1].map((step) => parts[at + step] || (parts[at + 3 * step] ?? ''))
    for (const face of facesMarkedBy(parts[at]!))
      if (opened.has(face) && /\S/.test(before!.at(-1) ?? '')) {
        for (const end of [opened.get(face)!, at]) turns[end]!.push(face)
        opened.delete(face)
      } else if (/^\S/.test(after!)) opened.set(face, at)
  }
  const faces = new Set<Face>()
  return parts.flatMap((part, at) => {
    for (const face of turns[at]!) if (!faces.delete(face)) faces.add(face)
    const own = part.slice(turns[at]!.map((face) => MARKS[face]).join('').length)
    return own
      ? { text: unshelved(own), ...Object.fromEntries([...faces].map((face) => [face, true])) }
      : []
  })
}

export const plainText = (text: string) => textOf({ runs: runsIn(text) })

/** What `runsIn` reads as these runs. `escape` guards their own letters. */
export function withMarks(runs: Run[], escape: (text: string) => string): string {
  const turning = (from?: Run, to?: Run) =>
    FACES.map((face) => (!from?.[face] !== !to?.[face] ? MARKS[face] : '')).join('')
  const words = runs.flatMap((run) =>
    run.text
      .split(/(\s+)/)
      .filter(Boolean)
      .map((text) => ({ ...run, text })),
  )
  let [written, gap] = ['', '']
  let last: Run | undefined
  for (const word of words)
    if (!word.text.trim()) gap += word.text
    else {
      // A face must close straight after a word, and open straight before one.
      const shared = {
        text: '',
        ...Object.fromEntries(FACES.map((face) => [face, last?.[face] && word[face]])),
      }
      written += gap ? turning(last, shared) + gap + turning(shared, word) : turning(last, word)
      ;[written, gap, last] = [written + escape(word.text), '', word]
    }
  return written + turning(last)
}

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

/** Escapes what a reader would take for markup, anywhere in a row. */
export const escapedWithin = (text: string) => text.replace(/[\\*_^#]|\[(?=\[|$)/g, '\\$&')

/** And at its start. */
export const escapedAtStart = (text: string) =>
  text.replace(/^[(~=.@!>]/gm, '\\$&').replace(/^(?=（)/gm, '\\ ')
