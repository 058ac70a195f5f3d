import type { Wish } from '../world/flight'
import type { Individual } from '../world/individual'

/**
 * Makes one velocity of an individual's proposals, by its kind's method. Levels are worked out from the highest
 * down, and only as far as they count, unless `isWatched`. A level of 0 outranks every method.
 */
export function resolve(self: Individual, wish: Wish, isWatched: boolean) {
  const { proposals, proposalCount: count } = self
  const { levels, isSum } = self.traits.method
  for (let at = 1; at < count; at++)
    for (let to = at; to > 0 && proposals[to]!.level < proposals[to - 1]!.level; to--) {
      const higher = proposals[to]!
      proposals[to] = proposals[to - 1]!
      proposals[to - 1] = higher
    }
  let [x, y, weight, level, levelsUsed] = [0, 0, 0, -1, 0]
  let [z, weightInZ] = [0, 0]
  wish.isRouted = false
  for (let at = 0; at < count; at++) {
    const proposal = proposals[at]!
    const isOver =
      weight > 0 &&
      (levels === 0 || level === 0 || (levelsUsed >= levels && proposal.level > level))
    // Working one out may change things, so a loser is worked out only on a copy.
    if (isOver && !isWatched) break
    proposal.isRouted = false
    proposal.z = NaN
    const asks = proposal.work(isOver ? understudyOf(self) : self, proposal)
    proposal.isUsed = asks && !isOver
    if (!asks) proposal.x = NaN
    if (!proposal.isUsed) continue
    if (proposal.level > level) levelsUsed++
    level = proposal.level
    x += proposal.weight * proposal.x
    y += proposal.weight * proposal.y
    weight += proposal.weight
    wish.isRouted ||= proposal.isRouted
    if (Number.isNaN(proposal.z)) continue
    z += proposal.weight * proposal.z
    weightInZ += proposal.weight
  }
  wish.x = isSum || weight === 0 ? x : x / weight
  wish.y = isSum || weight === 0 ? y : y / weight
  wish.z = weightInZ === 0 ? NaN : isSum ? z : z / weightInZ
}

const understudyOf = (self: Individual): Individual =>
  Object.assign(Object.create(self), { route: undefined })
