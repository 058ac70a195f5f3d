import { BadInput } from '#core/show/bad-input'

/** The indexes of the first page and the last in a range such as "12", "12-15" or "II-3 to II-8". */
export function rangeIn(labels: string[], typed: string): [number, number] {
  const [first = '', last = first, ...more] = labels.includes(typed)
    ? [typed]
    : typed.split(/\s*(?:\bto\b|[–—])\s*|(?<=^\d+)\s*-\s*(?=\d+$)/)
  // A page that is all one speech has no spread of its own, so a number need not be a label.
  const isWithin = (label: string) =>
    Number(label) >= Number(first) && Number(label) <= Number(last)
  const from = labels.includes(first) ? labels.indexOf(first) : labels.findIndex(isWithin)
  const to = labels.includes(last) ? labels.lastIndexOf(last) : labels.findLastIndex(isWithin)
  if (more.length > 0 || from < 0 || to < from)
    throw new BadInput(
      `the book has no pages “${typed}”: it runs from ${labels[0]} to ${labels.at(-1)}`,
    )
  return [from, to]
}
