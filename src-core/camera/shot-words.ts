import { inProse } from '../show/character'
import type { Placement, ShotSize } from '../show/shot'
import { indexAt } from '../geometry/sorted'
import type { Shot } from '../take/take'

export const PLACEMENT_NAMES: Record<Placement, string> = {
  master: 'Master',
  apex: 'Apex',
  parallel: 'Parallel',
  internal: 'Internal reverse',
  external: 'External reverse',
  'close-up': 'Close-up',
  tracking: 'Tracking',
  raised: 'Raised',
  fixed: 'Fixed',
}

export const SIZE_NAMES: Record<ShotSize, string> = {
  close: 'Close, at the shoulders',
  bust: 'At the chest',
  medium: 'Medium, at the waist',
  knees: 'At the knees',
  full: 'Full length',
  wide: 'Wide',
}

/** Its own title, or else what it is of. */
export function shotInWords({ title, kind, subjects }: Shot): string {
  const [first, second] = subjects.map(inProse)
  if (title || !first || kind === 'master' || kind === 'raised')
    return title ?? PLACEMENT_NAMES[kind]
  if (kind === 'external' && second) return `${first} over ${second}`
  return `${PLACEMENT_NAMES[kind]}: ${first}${kind === 'apex' && second ? ` and ${second}` : ''}`
}

export const shotAt = (shots: Shot[], time: number): Shot | undefined =>
  shots[indexAt(shots, time, ({ start }) => start)]
