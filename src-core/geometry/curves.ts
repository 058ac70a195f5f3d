function spline(before: number, from: number, to: number, after: number, share: number): number {
  const bend = 2 * before - 5 * from + 4 * to - after + share * (3 * (from - to) + after - before)
  return from + 0.5 * share * (to - before + share * bend)
}

/** A smooth curve through values, from the first at 0 to the last at 1. */
export function along(values: number[], share: number): number {
  const last = values.length - 1
  const at = Math.min(last - 1, Math.floor(share * last))
  const [from, to] = [values[at]!, values[at + 1]!]
  return spline(
    at > 0 ? values[at - 1]! : 2 * from - to,
    from,
    to,
    at + 2 <= last ? values[at + 2]! : 2 * to - from,
    share * last - at,
  )
}

/** The same, for a curve that comes round to its start. */
export function around(values: number[], share: number): number {
  const count = values.length
  const at = Math.floor(share * count)
  return spline(
    values[(at + count - 1) % count]!,
    values[at % count]!,
    values[(at + 1) % count]!,
    values[(at + 2) % count]!,
    share * count - at,
  )
}

/** From 0 to 1 without a jolt at either end. */
export function eased(share: number): number {
  const within = share < 0 ? 0 : share > 1 ? 1 : share
  return within * within * (3 - 2 * within)
}
