export interface Run {
  kind: 'words' | 'direction'
  text: string
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0

/** "(He sits.)", "(licks the stamp)", "(to Anna)": told of someone, and not said by them. */
const TOLD =
  /^\((?:[Hh]e|[Ss]he|[Tt]hey|[Tt]o|[Ww]ith|\p{L}{2,}(?:s|ing|ly)|\p{Lu}\p{L}+ \p{L}+s)\b(?![^]*\b(?:I|me|my|we|our|you|your|thou|thy)\b)/u

/** Whether round brackets hold directions in this file. Elsewhere they are part of what is said. */
export function usesRoundBrackets(text: string): boolean {
  const asides = text.replace(/\[[^[\]]{0,2000}\]/g, '').match(/\([^_()][^()]{0,600}\)/g) ?? []
  return (
    count(text, /\(/g) > count(text, /\[/g) ||
    asides.filter((aside) => TOLD.test(aside)).length > Math.max(4, 0.7 * asides.length)
  )
}

export const opensBracket = (paragraph: string) => /^\s*_?[[(]/.test(paragraph)

/** How many more brackets open than close. */
export const imbalance = (text: string) => count(text, /[[(]/g) - count(text, /[\])]/g)

/** Splits text into words and directions. A bracket left open runs to the end. */
export function runsOf(text: string, round: boolean): Run[] {
  const runs: Run[] = []
  let start = 0
  let depth = 0
  let pair = '[]'
  const close = (kind: Run['kind'], end: number) => {
    const part = text.slice(start, end).replaceAll('_', '')
    // The stop in "NAME (sitting). Yes" belongs to neither side, nor the dash in "NAME (sitting) -- Yes".
    const isOpening = runs.every((run) => run.kind === 'direction')
    const trimmed =
      kind === 'words' && runs.length > 0
        ? part.replace(isOpening ? /^\s*(?:[.:,;](?!\.)|(?:--|[—–])\s)/ : /^\s*[.:,;](?!\.)/, '')
        : part
    if (/[\p{L}\p{N}]/u.test(trimmed)) runs.push({ kind, text: trimmed })
    start = end + 1
  }
  for (let i = 0; i < text.length; i++) {
    const mark = text[i]
    if (depth === 0 && (mark === '[' || (mark === '(' && (round || text[i + 1] === '_')))) {
      close('words', i)
      pair = mark === '[' ? '[]' : '()'
      depth = 1
    } else if (depth > 0 && mark === pair[0]) depth++
    else if (depth > 0 && mark === pair[1] && --depth === 0) close('direction', i)
  }
  close(depth > 0 ? 'direction' : 'words', text.length)
  return runs
}
