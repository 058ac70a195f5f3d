import { leaves } from '../actions/catalogue'
import { least } from '../geometry/least'
import { ahead, bearing, distance, type Point, roundedPoint } from '../geometry/point'
import { gapToPath, lengthOf, subdivided } from '../geometry/polyline'
import { sideOf } from '../geometry/segment'
import { doorwayOf } from '../route/doorways'
import { placesFor } from '../route/perches'
import { PERSONAL_SPACE } from '../route/traffic'
import { tautPath } from '../route/wayfinding'
import { inProse } from '../show/character'
import type { Choice } from './composition/view'

/** One way round whatever lies between two key positions. */
export interface Way {
  via: Point[]
  /** Finely divided. */
  path: Point[]
  length: number
  /** In words: "above the table". */
  place: string
}

interface Hindrance {
  name: string
  outline: Point[]
  /** From its outline to the mover's centre. */
  berth: number
}

/** How near the shortest path something must be to offer another way, and how many things are tried. */
const WITHIN = 1.6
const MOST_HINDRANCES = 4
const LONGEST_DETOUR = 5

function endOf({ move, view: { ground, character } }: Choice): Point | undefined {
  const door = ground.set.doors.find(({ name }) => name === move.door)
  if (move.kind === 'shift') return undefined
  if (leaves(move)) return door && doorwayOf(door, ground, character.radius)?.inside
  const seat = placesFor(move, ground, character.radius).find(
    ({ at }) => move.to && distance(at, move.to) < 0.01,
  )
  return seat?.approach ?? move.to
}

function hindrances({ view }: Choice, radius: number): Hindrance[] {
  const repels = (name: string) =>
    view.advice.manner.pulls.some(({ cause }) => cause.toLowerCase() === name.toLowerCase())
  return [
    ...view.ground.obstacles.map(({ name, outline }) => ({
      name: `the ${name}`,
      outline,
      berth: radius + (repels(name) ? 0.5 : 0.02),
    })),
    ...view.others.map(({ who, at, radius: theirs }) => ({
      name: inProse(who),
      outline: [at],
      berth: radius + theirs + PERSONAL_SPACE + (repels(who) ? 0.6 : 0.2),
    })),
  ]
}

function sideInWords(heading: number): string {
  const [x, y] = [Math.cos(heading), Math.sin(heading)]
  if (Math.abs(y) >= Math.abs(x)) return y > 0 ? 'above' : 'below'
  return x > 0 ? 'left of' : 'right of'
}

const discsOf = ({ view }: Choice, from: Point, to: Point, radius: number) =>
  view.others.map(({ at, radius: theirs }) => ({
    at,
    radius: Math.min(
      radius + theirs + PERSONAL_SPACE,
      distance(at, from) - 1e-6,
      distance(at, to) - 1e-6,
    ),
  }))

/** Metres, round the furniture and the people. */
export function lengthOfWay(choice: Choice): number {
  const { ground, from, character } = choice.view
  const [{ radius }, to] = [character, endOf(choice)]
  return from && to
    ? (ground.finder(radius).find(from, to, discsOf(choice, from, to, radius))?.length ?? Infinity)
    : 0
}

/** The second level: the shortest clear path, and one on each side of whatever stands near it. */
export function clearPaths(choice: Choice): Way[] {
  const { ground, from, character, advice } = choice.view
  const to = endOf(choice)
  if (!from || !to || distance(from, to) < 1.2) return []
  const radius = Math.max(character.radius, advice.manner.room ?? 0)
  const finder = ground.finder(radius)
  const discs = discsOf(choice, from, to, radius)
  const wayBy = (via: Point[], place: string): Way | undefined => {
    const path = tautPath(finder, from, via, to, discs)
    if (!path || via.some((point) => gapToPath(point, path) > 1e-6)) return undefined
    return { via, place, path: subdivided(path, 0.25), length: lengthOf(path) }
  }
  const shortest = wayBy([], 'the shortest way')
  if (!shortest) return []

  const gapOf = ({ outline }: Hindrance) =>
    Math.min(...outline.map((at) => gapToPath(at, shortest.path)))
  const isBetweenEnds = (at: Point) =>
    Math.max(distance(at, from), distance(at, to)) < distance(from, to) + 0.5
  const detours = hindrances(choice, radius)
    .filter((each) => gapOf(each) < WITHIN)
    .sort((a, b) => gapOf(a) - gapOf(b))
    .slice(0, MOST_HINDRANCES)
    .flatMap(({ name, outline, berth }) =>
      [1, -1].flatMap((side) => {
        const outward = bearing(from, to) + (side * Math.PI) / 2
        const corner = least(outline, (at) => -side * sideOf(from, to, at))!
        const via = roundedPoint(ahead(corner, outward, berth))
        const isOtherSide = side * sideOf(from, to, via) > 0 && gapToPath(via, shortest.path) > 0.3
        const isUseful = isOtherSide && isBetweenEnds(corner) && ground.isFree(via, radius)
        return (isUseful && wayBy([via], `${sideInWords(outward)} ${name}`)) || []
      }),
    )
  return [shortest, ...detours.filter(({ length }) => length < shortest.length + LONGEST_DETOUR)]
}
