import { apart, degrees } from '../geometry/angle'
import { bearing, clamp, distance, type Point } from '../geometry/point'
import { lightOn } from '../show/light'
import type { StageSet } from '../show/set'
import type { Figure } from '../take/sample'
import { type AreaStrengths, areaStrength, bodyStrength, levelStrength } from './strength'

/** One figure's share of the house's attention, and what it comes from. Each source is from 0 to 1. */
export interface Attention {
  who: string
  share: number
  sources: Record<keyof typeof PULL, number>
}

/** How hard each source pulls the eye. */
const PULL = {
  speech: 1.5,
  position: 1.6,
  visualLine: 1.2,
  actualLine: 0.4,
  movement: 0.8,
  space: 0.3,
  light: 3,
}

/** How nearly two bodies make a line that points at a target, from 0 to 1. */
export function actualLine(a: Point, b: Point, target: Point): number {
  const [far, near] = distance(a, target) > distance(b, target) ? [a, b] : [b, a]
  return clamp(1 - apart(bearing(far, near), bearing(near, target)) / degrees(35), 0, 1)
}

/** How nearly someone looks at a target, from 0 to 1. */
export const visualLine = ({ at, facing }: Figure, target: Point) =>
  clamp(1.5 - apart(facing, bearing(at, target)) / degrees(70), 0, 1)

/** The strength of where and how someone stands: area, body position and level. */
export const figureStrength = (figure: Figure, set: StageSet, strengths: AreaStrengths) =>
  0.5 * areaStrength(figure.at, set, strengths) +
  0.3 * bodyStrength(figure.at, figure.facing, set) +
  0.2 * levelStrength(figure.eye)

export function focusOf(
  figures: Figure[],
  speakers: string[],
  set: StageSet,
  strengths: AreaStrengths,
): Attention[] {
  const pulls = figures.map((figure) => {
    const others = figures.filter((other) => other !== figure)
    const lines = others.flatMap((a, i) =>
      others.slice(i + 1).map((b) => actualLine(a.at, b.at, figure.at)),
    )
    const sources = {
      speech: Number(speakers.includes(figure.who)),
      position: figureStrength(figure, set, strengths),
      visualLine: others.reduce(
        (sum, other) => sum + visualLine(other, figure.at) / others.length,
        0,
      ),
      actualLine: Math.max(0, ...lines),
      movement: Number(figure.moving),
      light: lightOn(figure.at, set),
      space: Math.min(1, ...others.map(({ at }) => distance(at, figure.at) / 3)),
    }
    const total = Object.entries(PULL).reduce(
      (sum, [source, pull]) => sum + pull * sources[source as keyof typeof PULL],
      0,
    )
    return { who: figure.who, sources, pull: Math.exp(total) }
  })
  const total = pulls.reduce((sum, { pull }) => sum + pull, 0)
  return pulls.map(({ who, sources, pull }) => ({ who, sources, share: pull / total }))
}
