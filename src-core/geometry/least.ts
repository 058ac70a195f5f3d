/** The item of least cost; the first of them where costs tie. */
export function least<T>(items: Iterable<T>, costOf: (item: T) => number): T | undefined {
  let best: T | undefined
  let bestCost = Infinity
  for (const item of items) {
    const cost = costOf(item)
    if (best === undefined || cost < bestCost) {
      best = item
      bestCost = cost
    }
  }
  return best
}
