/** Such as "1 move" or "no moves". */
export const counted = (count: number, noun: string) =>
  `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`
