export const words = (text: string) => text.trim().split(/\s+/)

export const wordSet = (text: string) => new Set(words(text))

/** A name as lower-case words joined by single spaces. */
export const phraseOf = (name: string) =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')

const IRREGULAR: Record<string, string> = {
  ...{ child: 'children', wife: 'wives', knife: 'knives', shelf: 'shelves' },
  ...{ loaf: 'loaves', thief: 'thieves', person: 'people' },
}

export function pluralOf(noun: string): string {
  if (Object.hasOwn(IRREGULAR, noun)) return IRREGULAR[noun]!
  if (/man$/.test(noun) && noun !== 'ottoman') return noun.replace(/man$/, 'men')
  if (/[^aeiou]y$/.test(noun)) return noun.replace(/y$/, 'ies')
  return /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`
}
