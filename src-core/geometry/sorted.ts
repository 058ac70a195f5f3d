/** The index of the last item that starts at or before a time; 0 if none does. */
export function indexAt<T>(items: T[], time: number, startOf: (item: T) => number): number {
  let low = 0
  let high = items.length - 1
  while (low < high) {
    const middle = (low + high + 1) >> 1
    if (startOf(items[middle]!) <= time) low = middle
    else high = middle - 1
  }
  return low
}
