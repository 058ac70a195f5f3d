/** Such as "1 move" or "no moves". */
export const counted = (count: number, noun: string) =>
  `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`

/** A to Z, then AA, from 0. */
export const lettersFor = (index: number): string =>
  (index >= 26 ? lettersFor(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26))
