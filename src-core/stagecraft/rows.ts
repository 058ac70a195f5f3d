/** The most people who stand within `tolerance` metres of one depth. */
export function longestRow(depths: number[], tolerance: number): number {
  let longest = 0
  for (const depth of depths) {
    let row = 0
    for (const other of depths) if (other >= depth && other <= depth + tolerance) row++
    longest = Math.max(longest, row)
  }
  return longest
}
