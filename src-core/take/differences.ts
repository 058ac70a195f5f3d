import { distance } from '../geometry/point'
import { countOrder } from '../show/music'
import { musicBy } from './counts'
import type { SceneTake, TimedMove } from './take'

/** One way in which two blockings of a scene differ. */
export interface Difference {
  who: string
  /** The move in each, where it has one. */
  then?: TimedMove
  now?: TimedMove
  /** Metres between their marks. */
  apart: number
}

/** Metres. Marks nearer than this are the same mark. */
const SAME_MARK = 0.05

export const isOnSame = (a: TimedMove, b: TimedMove) =>
  countOrder(a) === countOrder(b) && (!!a.count || a.word === b.word)

/** Pairs the moves of two takes by who makes them and on which line, and lists those that differ. */
export function differences(earlier: SceneTake, later: SceneTake): Difference[] {
  const chosen = ({ moves }: SceneTake) => moves.filter(({ id }) => !id.includes('+'))
  const unpaired = chosen(earlier)
  const found = chosen(later).flatMap((now): Difference[] => {
    const isKin = ({ who, line, kind, count }: TimedMove) =>
      who === now.who &&
      (kind === 'place') === (now.kind === 'place') &&
      (line === now.line ||
        (!!count &&
          !!now.count &&
          musicBy(earlier, line)?.line === musicBy(later, now.line)?.line &&
          countOrder({ count }) === countOrder(now)))
    const exact = unpaired.findIndex((move) => isKin(move) && isOnSame(move, now))
    const at = exact >= 0 ? exact : unpaired.findIndex(isKin)
    const [then] = at >= 0 ? unpaired.splice(at, 1) : []
    const [from, to] = [then?.path.at(-1), now.path.at(-1)]
    const apart = from && to ? distance(from, to) : 0
    const isSame =
      then &&
      isOnSame(then, now) &&
      then.kind === now.kind &&
      then.gait === now.gait &&
      apart < SAME_MARK
    return isSame ? [] : [{ who: now.who, then, now, apart }]
  })
  const timeOf = ({ now, then }: Difference) => (now ?? then)!.start
  return [...found, ...unpaired.map((then) => ({ who: then.who, then, apart: 0 }))].sort(
    (a, b) => timeOf(a) - timeOf(b),
  )
}
