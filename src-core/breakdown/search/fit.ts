// Fits the prices to labelled scenes, as an averaged structured perceptron.
import { Chain, type Way } from './chain'
import type { Prices } from './prices'
import { restricted, searchStory } from './search'
import type { ReadScene } from './steps'

/** The states that someone may be in after a step. */
export interface Label {
  who: string
  step: number
  states: number[]
}

export interface Example {
  scene: ReadScene
  labels: Label[]
}

const ROUNDS = 12
/** How far one wrong chain moves a price, and how hard each round draws it back to its guess. */
const [RATE, PULL] = [0.06, 0.25]
/** How much cheaper the right story must be, for each label. */
const MARGIN = 0.3

function countsOf(path: Way[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const sign of path.flatMap(({ signs }) => signs))
    counts.set(sign, (counts.get(sign) ?? 0) + 1)
  return counts
}

/** For each person whose chain breaks a label: how much oftener it has each sign than the best one that does not. */
function errorsIn({ scene, labels }: Example, prices: Prices): Map<string, number>[] {
  const { chains } = searchStory(scene, { prices })
  return [...Map.groupBy(labels, ({ who }) => who)].flatMap(([who, own]) => {
    const chain = chains.get(who)
    if (!chain) return []
    const [steps, tempted] = [[...chain.steps], [...chain.steps]]
    for (const { step, states } of own) {
      steps[step] = restricted(steps[step]!, states)
      tempted[step] = tempted[step]!.map((way) =>
        states.includes(way.to) ? way : { ...way, cost: way.cost - MARGIN },
      )
    }
    const found = new Chain(tempted).path()
    if (own.every(({ step, states }) => states.includes(found[step]!.to))) return []
    const errors = countsOf(found)
    for (const [sign, count] of countsOf(new Chain(steps).path()))
      errors.set(sign, (errors.get(sign) ?? 0) - count)
    return errors
  })
}

export function fitPrices(examples: Example[], guesses: Prices): Prices {
  const prices = { ...guesses }
  const sums = new Map<string, number>()
  for (let round = 0; round < ROUNDS; round++) {
    for (const example of examples) {
      for (const errors of errorsIn(example, prices))
        for (const [sign, count] of errors) {
          if (!(sign in guesses)) continue
          // A sign that is counted line by line is small and comes in dozens, so each moves by its own scale.
          const scale = Math.min(1, Math.abs(guesses[sign]!) + 0.01)
          prices[sign]! += RATE * scale * Math.tanh(count * scale)
        }
      for (const sign in prices) sums.set(sign, (sums.get(sign) ?? 0) + prices[sign]!)
    }
    for (const sign in prices) prices[sign]! += PULL * (guesses[sign]! - prices[sign]!)
  }
  const visits = ROUNDS * examples.length
  return Object.fromEntries(
    [...sums].map(([sign, sum]) => [sign, Number((sum / visits).toFixed(3))]),
  )
}
