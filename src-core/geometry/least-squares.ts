const NUDGE = 1e-3
const MOST_ROUNDS = 30

const dot = (a: number[], b: number[]) =>
  a.reduce((sum, value, index) => sum + value * b[index]!, 0)

/** By elimination. Each row ends with its right-hand side, and the rest is positive definite. */
function solved(rows: number[][]): number[] {
  rows.forEach((pivot, index) => {
    for (const row of rows) {
      const share = row === pivot ? 0 : row[index]! / pivot[index]!
      for (let column = index; share !== 0 && column < row.length; column++)
        row[column]! -= share * pivot[column]!
    }
  })
  return rows.map((row, index) => row.at(-1)! / row[index]!)
}

/** The values near some first ones that make the errors' squares least, by Levenberg and Marquardt's method. */
export function leastSquares(first: number[], errorsOf: (values: number[]) => number[]): number[] {
  let values = first
  let [errors, damping] = [errorsOf(values), 1e-3]
  for (let round = 0; round < MOST_ROUNDS && dot(errors, errors) > 1e-8; round++) {
    const slopes = values.map((value, index) =>
      errorsOf(values.with(index, value + NUDGE)).map((error, at) => (error - errors[at]!) / NUDGE),
    )
    const normal = slopes.map((slope) => [
      ...slopes.map((other) => dot(slope, other)),
      -dot(slope, errors),
    ])
    const before = dot(errors, errors)
    for (; damping < 100; damping *= 5) {
      const steps = solved(normal.map((row, index) => row.with(index, row[index]! + damping)))
      const tried = values.map((value, index) => value + steps[index]!)
      const triedErrors = errorsOf(tried)
      if (dot(triedErrors, triedErrors) >= before) continue
      ;[values, errors, damping] = [tried, triedErrors, damping / 5]
      break
    }
    if (before - dot(errors, errors) < 0.002 * before) break
  }
  return values
}
