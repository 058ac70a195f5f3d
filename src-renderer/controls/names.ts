/** From a list that is typed with commas. */
export const namesTyped = (typed: string) =>
  [...new Set(typed.split(',').map((name) => name.trim()))].filter(Boolean)
