import type { Action, Names } from './action'

/**
 * Notation and words from two patterns, such as "Kiss {whom}’s hand". A part in square brackets is left
 * out if the name in it is absent.
 */
export function written(notation: string, words: string): Pick<Action, 'notation' | 'words'> {
  const filled = (pattern: string) => (names: Names) => {
    const nameOf = (key: string) => names[key as keyof Names] as string | undefined
    return [
      pattern
        .replace(/ ?\[([^\]]*\{(\w+)\}[^\]]*)\]/g, (_, part, key) =>
          nameOf(key) ? ` ${part}` : '',
        )
        .replace(/\{(\w+)\}/g, (_, key) => nameOf(key) ?? '…'),
    ]
  }
  return { notation: filled(notation), words: filled(words) }
}
