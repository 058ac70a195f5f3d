import { ahead, bearing, distance, type Point } from '../../geometry/point'
import { clockTime } from '../../take/sample'
import type { Facts } from './facts'
import { Individual, type Proposal } from './individual'
import { LONGEST_RUN } from './roster'
import { placeAt, type Thing } from './thing'
import type { Wayfinding } from './wayfinding'
import type { World } from './world'

interface Appointment {
  self: Individual
  place: Thing
  time: number
  isUnderWay?: boolean
}

/** The share of its top speed that one allows for in setting out, and the seconds that it means to be early and to stay. */
const PACE = 0.55
const EARLY = 1
const STAY = 1

/** Goal-directed runs: each goes by its rules for as long as it can, and then keeps its appointment. */
export class Encounters {
  private appointments: Appointment[] = []

  constructor(
    private readonly world: World,
    private readonly ways: Wayfinding,
    facts: Facts,
  ) {
    for (const stated of facts.all('keeps').filter(({ key }) => key === 'encounter')) {
      const [time, where] = [stated.needs('time').number(0, LONGEST_RUN), stated.needs('at')]
      const at: Point = where.key === '|' ? where.point() : world.thing(where.name()).at
      const names = [stated.subject, stated.labelled('with')?.name()].filter(
        (name) => name !== undefined,
      )
      const parties = names
        .map((name) => world.thing(name))
        .filter((each) => each instanceof Individual)
      if (parties.length < names.length || Number.isNaN(at[0])) {
        world.note(
          'encounter',
          stated.subject,
          () =>
            `An encounter (${stated.origin}) names someone or somewhere that is not in this scene.`,
        )
        continue
      }
      const side = parties[0]!.isPlaced ? bearing(at, parties[0]!.at) : 0
      parties.forEach((self, index) => {
        const mark = ahead(
          at,
          side + Math.PI * index,
          parties.length > 1 ? 1.3 * self.radius + 0.03 : 0,
        )
        if (!self.isPrincipal) this.appointments.push({ self, time, place: placeAt(mark) })
      })
    }
    this.appointments.sort((a, b) => a.time - b.time)
  }

  propose() {
    const { world, ways } = this
    this.appointments = this.appointments.filter(({ time }) => world.time <= time + STAY)
    const busy = new Set<Individual>()
    for (const appointment of this.appointments) {
      const { self, place, time } = appointment
      const metres = self.isPresent ? distance(self.at, place.at) : Infinity
      if (world.time >= time && metres > 2 * self.radius + 0.3)
        world.note(
          'encounter',
          self.name,
          () =>
            `${self.name} misses its encounter at ${clockTime(time)}${self.isPresent ? `, by ${metres.toFixed(1)} m` : ''}.`,
        )
      if (!self.isPresent || busy.has(self)) continue
      busy.add(self)
      const seconds = Math.max(0.1, time - EARLY - world.time)
      const isOpen = world.ground.walls.isClear(self.at, place.at, self.radius)
      const byPath = isOpen
        ? metres
        : (world.ground.finder(self.radius).find(self.at, place.at)?.length ?? metres)
      appointment.isUnderWay ||= byPath + 2 * self.radius > PACE * self.topSpeed * seconds
      if (!appointment.isUnderWay) continue
      const work: Proposal['work'] = (who, proposal) =>
        ways.headFor(who, place, (1.2 * byPath) / seconds, proposal)
      Object.assign(self.nextProposal(), {
        rule: `An encounter at ${clockTime(time)}`,
        action: 'heads_for',
        level: 0,
        weight: 1,
        target: undefined,
        work,
      })
    }
  }
}
