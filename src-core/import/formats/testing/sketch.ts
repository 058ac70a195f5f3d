import { expect } from 'vitest'
import { manuscriptSchema } from '../../text/manuscript'

const marked = ({ text, bold, italic, underlined }) =>
  [bold && 'b', italic && 'i', underlined && 'u']
    .filter(Boolean)
    .reduce((inner, tag) => `<${tag}>${inner}</${tag}>`, text)

/** Each paragraph as its words with their emphasis marked, followed by any features but its row. */
export function sketch(manuscript) {
  expect(manuscriptSchema.parse(manuscript)).toStrictEqual(manuscript)
  return manuscript.paragraphs.map(({ runs, row, ...features }) => {
    const words = runs.map(marked).join('')
    return Object.keys(features).length > 0 ? [words, features] : words
  })
}
