import { turn } from '../geometry/angle'
import { rounded, roundedPoint } from '../geometry/point'
import { noise } from '../geometry/random'
import type { Deliberation, Proposed } from '../take/ensemble'
import type { Key, Look, Member } from '../take/take'
import { Navigator } from './morsels/navigator'
import type { Wish } from './world/flight'
import { CROWN, Individual } from './world/individual'
import type { World } from './world/world'

/** So many shades and statures of each look, so that a crowd is not in uniform. */
const VARIANTS = 5

export function addKey(self: Individual, { tick, time, keyEvery }: World) {
  const { keys, trim, helm, z } = self
  const eye = z + Math.max(self.traits.height - CROWN, self.traits.height / 2)
  const key: Key = [
    rounded(time),
    rounded(self.x),
    rounded(self.y),
    rounded(z),
    rounded(turn(0, self.facing)),
    rounded(eye),
  ]
  const isSame = (other?: Key) =>
    !!other &&
    other[1] === key[1] &&
    other[2] === key[2] &&
    other[3] === key[3] &&
    other[4] === key[4]
  const isSpare = keys.length > 1 && (tick - 1) % keyEvery > 0
  if (isSpare || (self.vx === 0 && isSame(keys[keys.length - 1]) && isSame(keys[keys.length - 2])))
    keys.pop()
  keys.push(key)
  if (helm && !(Math.abs(helm.sail - (trim.at(-1)?.[1] ?? NaN)) < 0.05))
    trim.push([key[0], rounded(helm.sail)])
}

function shaded(colour: string, shares: number[]): string {
  const channel = (at: number) =>
    Math.min(255, Math.round(parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) * shares[at]!))
  return `#${[0, 1, 2].map((at) => channel(at).toString(16).padStart(2, '0')).join('')}`
}

export function membersOf(
  everyone: Individual[],
  variation: number,
): { looks: Look[]; members: Member[] } {
  const looks = new Map<string, number>()
  const members = everyone.map(
    ({ name, kind, traits, seed, keys, trim, deaths, muscles }): Member => {
      const variant = Math.floor(VARIANTS * noise(seed, 9)) / (VARIANTS - 1) - 0.5
      const { shape, picture, radius } = traits
      const colour = shaded(
        traits.colour,
        [4, 3.4, 2.6].map((by) => 1 + by * variation * variant),
      )
      const look = JSON.stringify({
        shape,
        picture,
        colour,
        radius,
        height: rounded(traits.height * (1 - variation * Math.abs(variant))),
      })
      if (!looks.has(look)) looks.set(look, looks.size)
      return {
        ...{
          name,
          kind: kind.name,
          look: looks.get(look)!,
          topSpeed: rounded(traits.speed + 0.05),
          keys,
        },
        ...(trim.length > 0 && { trim }),
        ...(deaths.length > 0 && { deaths }),
        ...(muscles?.spine.length && { spine: muscles.spine }),
      }
    },
  )
  return { members, looks: [...looks.keys()].map((look) => JSON.parse(look) as Look) }
}

/** `wish` is as it was once the move had been made. */
export function deliberationOf(self: Individual, time: number, wish: Wish): Deliberation {
  const proposals = self.proposals
    .slice(0, self.proposalCount)
    .filter(({ x }) => !Number.isNaN(x))
    .map(({ rule, action, target, level, x, y, isUsed }): Proposed => ({
      ...{ rule, level, velocity: roundedPoint([x, y]), isUsed: isUsed && !self.isGivingWay },
      action: [action.replaceAll('_', ' '), typeof target === 'object' ? target.name : undefined]
        .filter(Boolean)
        .join(' '),
    }))
  if (self.isGivingWay)
    proposals.unshift({
      rule: 'The principals come first',
      action: 'gives way',
      level: 0,
      velocity: roundedPoint([wish.x, wish.y]),
      isUsed: true,
    })
  const { helm } = self
  return {
    ...{ time: rounded(time), proposals, velocity: roundedPoint([self.vx, self.vy]) },
    ...(helm instanceof Navigator &&
      !helm.isFinished && {
        latitudes: helm.latitudes(),
        nodes: helm.legs.map(({ to }) => roundedPoint(to)),
      }),
  }
}
