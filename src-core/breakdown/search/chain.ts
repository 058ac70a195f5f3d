// The cheapest run of states for one person through a scene, by Viterbi's method in both directions.

export const [OFF, STANDING, SEATED, DOWN] = [0, 1, 2, 3]
export const STATES = [OFF, STANDING, SEATED, DOWN]
export const ON = [STANDING, SEATED, DOWN]

/** One way through one step. Its cost is that of its signs together. */
export interface Way {
  from: number
  to: number
  signs: string[]
  cost: number
  /** Which of a statement's readings it takes, if any. */
  reading?: number
}

/** The least cost of being in each state. */
export type Costs = ArrayLike<number>

export const START: Costs = [0, Infinity, Infinity, Infinity]

export function through(before: Costs, ways: Way[]): number[] {
  const after = [Infinity, Infinity, Infinity, Infinity]
  for (const { from, to, cost } of ways) after[to] = Math.min(after[to]!, before[from]! + cost)
  return after
}

export class Chain {
  /** From each step to the end, by the state before it. */
  private readonly ahead: Float64Array
  private behind: Costs[] | undefined

  constructor(readonly steps: Way[][]) {
    const ahead = new Float64Array(4 * steps.length + 4).fill(Infinity, 0, 4 * steps.length)
    for (let step = steps.length - 1; step >= 0; step--)
      for (const { from, to, cost } of steps[step]!)
        ahead[4 * step + from] = Math.min(ahead[4 * step + from]!, cost + ahead[4 * step + 4 + to]!)
    this.ahead = ahead
  }

  /** The cheapest whole story, given the costs up to a step and the states that are allowed there. */
  best(before: Costs, step: number, states = STATES): number {
    let least = Infinity
    for (const state of states)
      least = Math.min(least, before[state]! + this.ahead[4 * step + state]!)
    return least
  }

  /** Of equal stories, the one whose ways come first. */
  path(): Way[] {
    let state = OFF
    return this.steps.map((ways, step) => {
      const left = this.ahead[4 * step + state]! + 1e-9
      const way = ways.find(
        ({ from, to, cost }) => from === state && cost + this.ahead[4 * step + 4 + to]! <= left,
      )!
      state = way.to
      return way
    })
  }

  /** How much dearer the story is if they are in one of these states before a step. */
  margin(step: number, states: number[]): number {
    if (!this.behind) {
      this.behind = [START]
      for (const ways of this.steps) this.behind.push(through(this.behind.at(-1)!, ways))
    }
    return this.best(this.behind[step]!, step, states) - this.ahead[OFF]!
  }
}

/** About how likely a choice is to be wrong, by how much dearer the next best story is. */
export const chanceOfError = (margin: number) => 1 / (1 + Math.exp(margin / 2.5))
