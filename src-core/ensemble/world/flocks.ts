import { TAU } from '../../geometry/angle'
import { ahead } from '../../geometry/point'
import type { Facts } from './facts'
import type { Individual, Proposal } from './individual'
import { towards } from './wayfinding'
import type { World } from './world'

/** The level of keeping one's place, unless a kind's table ranks "embodies". */
const LEVEL = 4
/** In radii, about how far each is from the next. */
const SPACING = 2.6
/** The turn from each place to the next that fills a disc most evenly. */
const GOLDEN = TAU * 0.381966
/** Seconds ahead of the centre that they aim. */
const LEAD = 0.5

/** Funge's flock that reasons as one: a character is its centre, and each member's place is defined by that. */
export class Flocks {
  private readonly flocks: { centre: Individual; members: Individual[] }[]

  constructor(world: World, facts: Facts, characters: Individual[], everyone: Individual[]) {
    this.flocks = facts.stated('embodies').flatMap((stated) => {
      const [centre, kind] = [world.thing(stated.name()) as Individual, world.thing(stated.subject)]
      const members = everyone.filter((each) => each.isA(kind))
      if (characters.includes(centre)) return members.length > 0 ? { centre, members } : []
      if (members.length > 0)
        world.note(
          'unplaced',
          kind.name,
          () => `No ${kind.name} can embody ${centre.name}, who is not in this scene.`,
        )
      return []
    })
  }

  get centres(): string[] {
    return this.flocks.map(({ centre }) => centre.name)
  }

  propose() {
    for (const { centre, members } of this.flocks)
      members.forEach((self, place) => {
        if (!centre.isPresent || !self.isPresent) return
        const [x, y] = ahead(
          [centre.x + LEAD * centre.vx, centre.y + LEAD * centre.vy],
          GOLDEN * place,
          0.6 * SPACING * self.radius * Math.sqrt(place + 0.5),
        )
        const work: Proposal['work'] = (who, proposal) => towards(who, x, y, who.topSpeed, proposal)
        Object.assign(self.nextProposal(), {
          ...{
            rule: `Part of ${centre.name}`,
            action: 'embodies',
            target: centre,
            weight: 1,
            work,
          },
          level: self.levelOf('embodies', LEVEL),
        })
      })
  }
}
