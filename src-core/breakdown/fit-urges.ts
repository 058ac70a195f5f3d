// Fits the weights of the signs to the moves that acting editions print, by logistic regression.
import type { Line } from '../show/line'
import { type Show, stagingOf } from '../show/show'
import { breakDown } from './break-down'
import { printedMoves } from './story/intent'

interface Speech {
  signs: Record<string, number>
  isMovedOn: boolean
}

/** A play with fewer prints too few of its production's moves to learn from. */
const FEWEST_MOVES = 15
const [ROUNDS, SHRINK] = [60, 15]
/** Letters. A longer direction is about more than the move. */
const LONGEST = 90

/** Each speech as it reads without its speaker's printed moves, and whether it had one. */
export const speechesOf = (show: Show): Speech[] =>
  show.scenes.flatMap((scene) => {
    const read = (lines: Line[]) => breakDown({ lines }, show.cast, stagingOf(show, scene).set)
    const printed = read(scene.lines).glosses.map(printedMoves)
    const bare = scene.lines.map((line, index) =>
      line.kind === 'speech'
        ? {
            ...line,
            directions: line.directions.filter(
              ({ text }) => text.length > LONGEST || !printed[index]!.includes(text),
            ),
          }
        : line,
    )
    return read(bare).drama.urges.flatMap((urge, index) => {
      const [line, was] = [bare[index]!, scene.lines[index]!]
      const isMovedOn =
        line.kind === 'speech' &&
        was.kind === 'speech' &&
        line.directions.length < was.directions.length
      return urge ? { signs: urge.signs, isMovedOn } : []
    })
  })

/** Each play has a rate of its own, which is fitted too and then left out. */
export function fitUrges(plays: Speech[][]): Record<string, number> {
  const rows = plays
    .filter((play) => play.filter(({ isMovedOn }) => isMovedOn).length >= FEWEST_MOVES)
    .flatMap((play, index) =>
      play.map(({ signs, isMovedOn }) => ({
        signs: { ...signs, [`#${index}`]: 1 },
        isMovedOn,
        odds: -2.5,
      })),
    )
  const uses = Map.groupBy(
    rows.flatMap((row) =>
      Object.entries(row.signs).flatMap(([sign, amount]) => (amount ? { sign, amount, row } : [])),
    ),
    ({ sign }) => sign,
  )
  const weights = new Map<string, number>()
  // Newton's method, one weight at a time.
  for (let round = 0; round < ROUNDS; round++)
    for (const [sign, own] of uses) {
      let [slope, curve] = [-SHRINK * (weights.get(sign) ?? 0), SHRINK]
      for (const { amount, row } of own) {
        const chance = 1 / (1 + Math.exp(-row.odds))
        slope += amount * (Number(row.isMovedOn) - chance)
        curve += amount ** 2 * chance * (1 - chance)
      }
      weights.set(sign, (weights.get(sign) ?? 0) + slope / curve)
      for (const { amount, row } of own) row.odds += (amount * slope) / curve
    }
  return Object.fromEntries(
    [...weights]
      .filter(([sign]) => sign[0] !== '#')
      .map(([sign, weight]) => [sign, Number(weight.toFixed(2))] as const)
      .sort(),
  )
}
