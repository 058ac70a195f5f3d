import type { StageSet } from '#core/show/set'
import type { SceneTake } from '#core/take/take'

/** The set that is being edited, with its pieces and its light as they are `now` in a take. It follows a drag before the take can. */
export function shownSet(drawn: StageSet, take: SceneTake, now: StageSet): StageSet {
  if (now === take.set) return drawn
  const moved = new Map(
    take.set.pieces.flatMap(({ name, keys }, at) => (keys ? [[name, now.pieces[at]!]] : [])),
  )
  return {
    ...drawn,
    pieces:
      moved.size > 0 ? drawn.pieces.map((piece) => moved.get(piece.name) ?? piece) : drawn.pieces,
    lit: now.lit && [now.lit[0]!, ...(drawn.lights ?? []).map((_, at) => now.lit![at + 1] ?? 0)],
  }
}
