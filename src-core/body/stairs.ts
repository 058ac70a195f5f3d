import { eased } from '../geometry/curves'
import { ahead, between, mix, type Point } from '../geometry/point'
import type { Print } from './footsteps'
import { BUILD } from './skeleton'

/** Metres. Anything higher beside a foot is a wall, and is not stepped on. */
export const HIGHEST_STEP = 0.42
const PARTS = 20
const ALONG_SOLE = [-BUILD.heel, 0, BUILD.ball, BUILD.ball + BUILD.toe]

/** On a stair the foot rises before it goes forward, and is over its tread before it comes down. */
export const stairTravel = (share: number) => eased((share - 0.15) / 0.7)

/** A string drawn tight over every nosing between two prints. Nothing if the floor is level. */
export function clearanceOf(
  from: Print,
  to: Print,
  height: number,
  levelAt: (point: Point) => number,
): number[] | undefined {
  const under = Array.from({ length: PARTS + 1 }, (_, part) => {
    const at = between(from.at, to.at, stairTravel(part / PARTS))
    const facing = mix(from.facing, to.facing, eased(part / PARTS))
    const levels = ALONG_SOLE.map((reach) => levelAt(ahead(at, facing, reach * height)))
    return Math.max(
      Math.min(from.z, to.z),
      ...levels.filter((level) => level < Math.max(from.z, to.z) + HIGHEST_STEP),
    )
  })
  if (from.z === to.z && under.every((level) => level === to.z)) return undefined
  const needed = under
    .map((_, part) => Math.max(...under.slice(Math.max(0, part - 1), part + 2)))
    .with(0, from.z)
    .with(-1, to.z)
  const tight = [...needed]
  for (let first = 0; first < PARTS; first++)
    for (let last = first + 2; last <= PARTS; last++)
      for (let part = first + 1; part < last; part++)
        tight[part] = Math.max(
          tight[part]!,
          mix(needed[first]!, needed[last]!, (part - first) / (last - first)),
        )
  return tight
}

export function clearanceAt(clears: number[], share: number): number {
  const part = Math.min(PARTS - 1, Math.floor(share * PARTS))
  return mix(clears[part]!, clears[part + 1]!, share * PARTS - part)
}
