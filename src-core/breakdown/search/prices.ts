import costs from '../../../assets/story-costs.json'

/** What each sign adds to a story's cost. One that is not listed adds nothing. */
export type Prices = Record<string, number>

const column = (index: number): Prices =>
  Object.fromEntries(Object.entries(costs).map(([sign, row]) => [sign, row[index]!]))

/** The file gives each sign a first guess, and then what `npm run fit` made of it. */
export const [GUESSES, PRICES] = [column(0), column(1)]
