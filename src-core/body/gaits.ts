import library from '../../assets/gaits.json'
import { clamp } from '../geometry/point'
import { type Gait, gaitSchema } from '../show/gait'

export type Trait = Exclude<keyof Gait, 'name'>

/** What a body can do. */
export const RANGES: Record<Trait, [low: number, high: number]> = {
  centre: [-0.25, 0.08],
  foot: [0, 0.45],
  travel: [-0.1, 1.1],
  ankle: [-85, 35],
  stride: [0.3, 1.05],
  duty: [0.3, 0.75],
  roll: [0.05, 0.4],
  push: [0.2, 0.9],
  width: [0.06, 0.25],
  kneesOut: [-10, 40],
  lean: [-15, 40],
  sway: [0, 0.12],
  arms: [0, 0.45],
  hands: [0, 0.4],
  droop: [-20, 40],
  limp: [0, 1],
  stagger: [0, 1],
}

const TRAITS = Object.keys(RANGES) as Trait[]

/** The first is the walk, and each of the others states only how it differs. */
export const GAITS: Gait[] = library.map((gait) => gaitSchema.parse({ ...library[0], ...gait }))
export const WALK = GAITS[0]!

const valuesOf = (gait: Gait, trait: Trait) => [gait[trait]].flat()

function mapped(name: string, valueOf: (trait: Trait, index: number) => number): Gait {
  const traits = TRAITS.map((trait) => {
    const values = valuesOf(WALK, trait).map((_, index) =>
      clamp(valueOf(trait, index), ...RANGES[trait]),
    )
    return [trait, Array.isArray(WALK[trait]) ? values : values[0]]
  })
  const gait = { name, ...Object.fromEntries(traits) } as Gait
  // A swing starts where the foot was and ends where it lands.
  return {
    ...gait,
    foot: gait.foot.with(0, 0).with(-1, 0),
    travel: gait.travel.with(0, 0).with(-1, 1),
  }
}

/** The traits of a gait that no body could have. */
export const impossibleIn = (gait: Gait): Trait[] =>
  TRAITS.filter((trait) =>
    valuesOf(gait, trait).some((value) => value !== clamp(value, ...RANGES[trait])),
  )

/**
 * The gait for a name such as "stamp+bowlegged". In a compromise each part's departures from the walk
 * are summed, as tendencies are, so that both show in full. `own` are the show's gaits.
 */
export function gaitCalled(name: string, own: Gait[] = []): Gait {
  const known = [...own, ...GAITS]
  const parts = name
    .split('+')
    .flatMap((part) => known.find((gait) => gait.name.toLowerCase() === part.toLowerCase()) ?? [])
  return mapped(name, (trait, index) => {
    const usual = valuesOf(WALK, trait)[index]!
    return parts.reduce((sum, part) => sum + valuesOf(part, trait)[index]! - usual, usual)
  })
}
