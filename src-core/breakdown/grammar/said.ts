// What a clause says, before it has a place in its direction.
import type { Clause } from './clause'
import type { Match } from './frames'
import type { Path, Where } from './path'
import type { Reading, Statement } from './statement'
import { type Party, partyOf, type Ref } from './term'

export type Said = Omit<Statement, 'step' | 'span' | 'gait'>

/** A clause with one of its verb's frames. `path` is of what the frame leaves, and `whole` of it all. */
export interface Framed {
  clause: Clause
  who: Party
  match: Match
  path: Path
  whole: Path
}

export const someone = (): Ref => ({ pronoun: 'one' })
export const plain = (act: Reading['act'], more?: Partial<Reading>): Reading[] => [
  { act, sign: 'plain', ...more },
]
export const onStage = (where: Where) =>
  where.thing?.type === 'place' && !where.thing.area ? { ...where, thing: undefined } : where

export const carried = (who: Party, { carrying }: Path): Said[] =>
  carrying
    .filter(
      ({ prop }) =>
        !/^(clothes|dress|frock|shirt|stocking|collar|tie|waistcoat|gown|wig|belt)$/.test(
          prop.noun,
        ),
    )
    .map(({ prop, by }) => ({
      who: by ? partyOf(by) : who.refs.length > 1 ? partyOf(who.refs.at(-1)!) : who,
      readings: plain('use', { prop }),
      isOptional: true,
    }))

export function going(who: Party, readings: Reading[], path: Path): Said[] {
  const company =
    path.company.length > 0 ? [{ who: partyOf(...path.company), readings, leader: who }] : []
  const own = [{ who, readings }, ...company]
  return readings[0]!.act === 'exit'
    ? [...carried(who, path), ...own]
    : [...own, ...carried(who, path)]
}
