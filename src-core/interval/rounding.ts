const float = new Float64Array(1)
const bits = new BigInt64Array(float.buffer)

/** The least double that is greater. */
export function nextUp(value: number): number {
  if (value === Infinity) return value
  if (value === 0) return Number.MIN_VALUE
  float[0] = value
  bits[0]! += value > 0 ? 1n : -1n
  return float[0]
}

export const nextDown = (value: number) => -nextUp(-value)

/** A sum rounded upwards. Knuth's two-sum tells whether the nearest double fell short. */
export function sumUp(a: number, b: number): number {
  const sum = a + b
  if (!Number.isFinite(sum)) return Number.isFinite(a) && Number.isFinite(b) ? nextUp(sum) : sum
  const part = sum - a
  return a - (sum - part) + (b - part) <= 0 ? sum : nextUp(sum)
}

const isExact = (value: number) => Math.abs(value) === 1 || !Number.isFinite(value)

/** An end of an interval is a limit, so nothing times infinity is nothing. */
export function productUp(a: number, b: number): number {
  if (a === 0 || b === 0) return 0
  return isExact(a) || isExact(b) ? a * b : nextUp(a * b)
}

export function quotientUp(a: number, b: number): number {
  if (a === 0 || !Number.isFinite(b)) return 0
  return b === 0 || isExact(b) ? a / b : nextUp(a / b)
}
