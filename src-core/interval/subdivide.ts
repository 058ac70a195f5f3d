import { hull, type Interval, widthOf } from './interval'

/**
 * A quantity that appears twice in a formula is let vary twice, which widens the result. Halving the
 * widest input, `depth` times over, takes most of that back.
 */
export function tightened(
  formula: (inputs: Interval[]) => Interval,
  inputs: Interval[],
  depth: number,
): Interval {
  const whole = formula(inputs)
  const widths = inputs.map(widthOf).map((width) => (Number.isFinite(width) ? width : 0))
  const widest = widths.indexOf(Math.max(...widths))
  if (depth === 0 || !(whole[0] < whole[1]) || !widths[widest]) return whole
  const [low, high] = inputs[widest]!
  const middle = low / 2 + high / 2
  const first = tightened(formula, inputs.with(widest, [low, middle]), depth - 1)
  if (first[0] <= whole[0] && first[1] >= whole[1]) return whole
  return hull(first, tightened(formula, inputs.with(widest, [middle, high]), depth - 1))
}
