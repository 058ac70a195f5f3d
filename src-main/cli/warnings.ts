import type { Show } from '#core/show/show'

/** Says on standard error what puts the reading of a script in doubt. */
export function warnOf({ review }: Show, path: string) {
  for (const { text } of review?.warnings ?? []) console.error(`apprentice: ${path}: ${text}`)
  for (const { from, into, lines } of review?.merges ?? [])
    if (lines.length === 0)
      console.error(
        `apprentice: ${path}: ${from} and ${into} may be one part, and were kept apart.`,
      )
}
