import type { Scene } from '#core/show/show'
import { isolated, runsRightToLeft } from './direction'

/** With the author's number first, whichever way the title is read. */
export function headingOf({ number, title }: Scene): string {
  if (!number) return title
  return `${runsRightToLeft(title) ? isolated(number) : number} · ${title}`
}
