import type { Episode } from './coach'

export interface Reviewed {
  cue?: string
  label: string
  /** A cue is missed if the actor went wrong there, or had to be told. */
  verdict: 'right' | 'prompted' | 'missed' | 'shown'
  slips: string[]
  whys: string[]
}

/** A line for each step that was come to, in the order in which they were. */
export const reviewOf = (record: Episode[]): Reviewed[] =>
  [...Map.groupBy(record, ({ step }) => step).entries()].map(([{ cue, label }, episodes]) => {
    const slips = episodes.filter(({ outcome }) => outcome === 'wrong').map(({ text }) => text)
    const { outcome, wasPrompted, whys } = episodes[0]!
    const verdict =
      slips.length > 0
        ? 'missed'
        : outcome === 'shown'
          ? 'shown'
          : wasPrompted
            ? 'prompted'
            : 'right'
    return { cue: cue?.text, label, verdict, slips, whys }
  })
