import { tidy } from './script'

/** The names in a list of characters: each row as far as its description. */
export const namesListed = (list: string): string[] =>
  list
    .split('\n')
    .map((row) =>
      tidy(row.replaceAll('_', '').split(/,|;|:| {2}|\(|\[|\. ?\.|--| [—–-] |—/)[0]!).replace(
        /\.$/,
        '',
      ),
    )
    .filter((name) => /^\p{Lu}/u.test(name) && name.split(' ').length <= 5)

const wordsIn = (name: string) => name.toUpperCase().match(/[\p{L}\p{N}]+/gu) ?? []

/** What a label is short for, where just one of the list's names has words that its own begin: "L. Cap.", "Volt.". */
export function fromCastList(label: string, listed: string[]): string | undefined {
  const short = wordsIn(label)
  const fits = listed.flatMap((name) => {
    const words = wordsIn(name)
    const start = words.findIndex((_, from) =>
      short.every((word, at) => words[from + at]?.startsWith(word)),
    )
    return start < 0 ? [] : [words.slice(start, start + short.length)]
  })
  const found = [...new Set(fits.map((words) => words.join(' ')))]
  const isPlural = found[0] === `${short.join(' ')}S`
  return found.length === 1 && found[0] !== short.join(' ') && !isPlural ? found[0] : undefined
}
