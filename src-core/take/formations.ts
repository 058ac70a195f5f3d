import { cueKey } from '../show/counted-cues'
import type { SceneTake } from './take'

/** Each formation of a take, in order, with the moves that make it. */
export const formationsIn = ({ moves }: SceneTake) =>
  [
    ...Map.groupBy(
      moves.filter(({ formation }) => formation),
      cueKey,
    ).values(),
  ].map((some) => ({
    ...some[0]!.formation!,
    moves: some,
    end: Math.max(...some.map(({ end }) => end)),
  }))
