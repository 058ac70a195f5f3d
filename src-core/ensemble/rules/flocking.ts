import { cruising } from '../world/flight'
import type { Individual, Proposal } from '../world/individual'
import type { World } from '../world/world'

/** In radii, the distance within which two are too near. */
const CROWDED = 5

/** Reynolds's three urges, each by itself and all together. With no kind named, they are felt for its own. */
export function flocking(world: World) {
  const { neighbours } = world
  const urge =
    (centring: number, aligning: number, parting: number) =>
    (self: Individual, proposal: Proposal) => {
      const kind = proposal.target ?? self.kind
      const { sight } = self.traits
      const near = CROWDED * self.radius
      let count = 0
      let sumX = 0
      let sumY = 0
      let flowX = 0
      let flowY = 0
      let awayX = 0
      let awayY = 0
      let sumZ = 0
      let awayZ = 0
      for (let at = neighbours.near(self, sight) - 1; at >= 0; at--) {
        const other = neighbours.found[at]!
        if (!other.isA(kind) || !other.isAlive) continue
        const x = other.x - self.x
        const y = other.y - self.y
        const z = self.isAloft ? other.z - self.z : 0
        const square = x * x + y * y + z * z
        if (square > sight * sight) continue
        count++
        sumX += x
        sumY += y
        sumZ += z
        flowX += other.vx
        flowY += other.vy
        if (square >= near * near) continue
        const push = 1 / Math.sqrt(square + 1e-9) - 1 / near
        awayX -= push * x
        awayY -= push * y
        awayZ -= push * z
      }
      const pull = (centring * self.topSpeed) / sight / count
      proposal.x = pull * sumX + (aligning * flowX) / count + parting * self.topSpeed * awayX
      proposal.y = pull * sumY + (aligning * flowY) / count + parting * self.topSpeed * awayY
      if (self.isAloft)
        proposal.z = cruising(world, self) + pull * sumZ + parting * self.topSpeed * awayZ
      return count > 0 && (proposal.x !== 0 || proposal.y !== 0)
    }
  return {
    flocks_with: urge(1.2, 1, 1.2),
    centres_on: urge(2, 0, 0),
    aligns_with: urge(0, 1, 0),
    keeps_apart_from: urge(0, 0, 1.5),
  }
}
