import { turn } from '../geometry/angle'
import { clamp, mix, type Point } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import { poseAt } from './sample'
import type { Look, Member, SceneTake, WindKey } from './take'

/** What one rule asked for, as a velocity. */
export interface Proposed {
  rule: string
  action: string
  level: number
  velocity: Point
  isUsed: boolean
}

/** The headings that one morsel allows, and which of its alternatives it took. */
export interface Latitude {
  morsel: string
  choice?: number
  arcs: Point[]
}

/** Why one member did what it did in the tick that starts at `time`. */
export interface Deliberation {
  time: number
  proposals: Proposed[]
  /** What came of them. */
  velocity: Point
  latitudes?: Latitude[]
  /** The nodes of its plan. */
  nodes?: Point[]
}

/** A member at one instant. */
export interface Extra {
  member: Member
  look: Look
  at: Point
  z: number
  facing: number
  eye: number
  isDead: boolean
}

const isCharacter = (name: string) => (each: { name: string }) =>
  each.name.toLowerCase() === name.toLowerCase()

/** Its own, or the character's who has taken it over. */
export const staysOf = ({ appearances }: SceneTake, { name, keys }: Member) =>
  keys.length > 0
    ? [keys]
    : appearances
        .filter(({ who }) => who.toLowerCase() === name.toLowerCase())
        .map((stay) => stay.keys)

/** A character who was a car is still drawn as one, and the centre of a flock is drawn by the flock. */
export const standsInFor = ({ ensemble }: SceneTake, who: string) =>
  !!ensemble &&
  (ensemble.centres.includes(who) ||
    ensemble.members
      .filter(isCharacter(who))
      .some(({ look }) => ensemble.looks[look]!.shape !== 'person'))

export function extraAt(take: SceneTake, member: Member, time: number): Extra | undefined {
  const look = take.ensemble!.looks[member.look]!
  if (member.keys.length === 0 && look.shape === 'person') return undefined
  const keys = staysOf(take, member).find((stay) => stay[0]![0] <= time && time <= stay.at(-1)![0])
  const isDead = (member.deaths?.filter((when) => when <= time).length ?? 0) % 2 === 1
  return keys && { member, look, isDead, ...poseAt(keys, time) }
}

export const extrasAt = (take: SceneTake, time: number): Extra[] =>
  take.ensemble?.members.flatMap((member) => extraAt(take, member, time) ?? []) ?? []

/** Seconds that a sail takes to swing over. */
const SWING = 0.8

export function sailAt({ trim = [] }: Member, time: number): number {
  const angleAt = (when: number) => trim[indexAt(trim, when, ([start]) => start)]?.[1] ?? 0
  return [0, 1, 2, 3].reduce((sum, step) => sum + angleAt(time - (SWING * step) / 3) / 4, 0)
}

export function windAt(keys: WindKey[], time: number): WindKey {
  const index = indexAt(keys, time, (key) => key.time)
  const [before = { time, from: 0, speed: 0 }, after = before] = keys.slice(index)
  const share =
    after.time > before.time ? clamp((time - before.time) / (after.time - before.time), 0, 1) : 0
  return {
    time,
    from: before.from + share * turn(before.from, after.from),
    speed: mix(before.speed, after.speed, share),
  }
}

/** With its members in the cast and the appearances, as the take's JSON has them. */
export function inOneCast({ ensemble, ...take }: SceneTake): SceneTake {
  if (!ensemble) return take
  const own = ensemble.members.filter(({ keys }) => keys.length > 0)
  const parts = own.map(({ name, kind, look, topSpeed }) => {
    const { shape, radius } = ensemble.looks[look]!
    return {
      name,
      radius,
      sight: 0,
      fastest: topSpeed,
      ...(shape !== 'person' && { kind, topSpeed }),
    }
  })
  return {
    ...take,
    cast: [...take.cast, ...parts],
    appearances: [
      ...take.appearances,
      ...own.map(({ name, keys }) => ({ who: name, keys, contacts: [] })),
    ],
  }
}
