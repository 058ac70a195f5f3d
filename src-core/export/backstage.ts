// Who goes through which door, and whether they can get round to the next.
import { enters, leaves } from '../actions/catalogue'
import { distance, type Point } from '../geometry/point'
import { boundsOf, edgesOf, middleOf, nearestOnOutline, type Polygon } from '../geometry/polygon'
import { gapToSegment } from '../geometry/segment'
import { sharesOf } from '../show/areas'
import { type Character, inProse } from '../show/character'
import type { StageSet } from '../show/set'
import type { SceneTake } from '../take/take'

interface Passage {
  who: string
  kind: 'enter' | 'exit'
  time: number
  door: string
  at: Point
}

export function passagesIn({ appearances, duration, set }: SceneTake): Passage[] {
  return appearances
    .flatMap(({ who, keys }) =>
      [keys[0]!, keys.at(-1)!].flatMap(([time, x, y], end): Passage[] => {
        const at: Point = [x, y]
        const [door] = set.doors.toSorted((a, b) => distance(a.at, at) - distance(b.at, at))
        const isAtDoor = door && distance(door.at, at) < 0.3
        const isThrough = end ? time < duration || isAtDoor : time > 0 || isAtDoor
        return isThrough
          ? [{ who, kind: end ? 'exit' : 'enter', time, door: door?.name ?? '', at }]
          : []
      }),
    )
    .sort((a, b) => a.time - b.time)
}

/** The shorter way between two doors, round the outside of the set. */
function metresRound(floor: Polygon, a: Point, b: Point): number {
  const edges = edgesOf(floor)
  const lengthOf = (some: typeof edges) =>
    some.reduce((sum, [from, to]) => sum + distance(from, to), 0)
  const [first, second] = [a, b].map((point) => {
    const sill = nearestOnOutline(point, floor)
    const index = edges.findIndex((edge) => gapToSegment(sill, ...edge) < 1e-6)
    return lengthOf(edges.slice(0, index)) + distance(edges[index]![0], sill)
  })
  const way = Math.abs(first! - second!)
  return Math.min(way, lengthOf(edges) - way)
}

/** Metres behind a set in which someone can pass. */
const GANGWAY = 0.8

/** In a venue, the way from one side to the other is behind the set or by a crossover. Infinite if there is neither. */
export function metresBackstage({ floor, venue, audience }: StageSet, a: Point, b: Point): number {
  const { minX, maxX, maxY } = boundsOf(floor)
  if (!venue || audience !== 'proscenium' || Math.abs(a[0] - b[0]) < 0.75 * (maxX - minX))
    return metresRound(floor, a, b)
  const behind = boundsOf(venue.stage).maxY - maxY >= GANGWAY ? [maxY + GANGWAY / 2] : []
  const crossovers = venue.parts
    .filter(({ kind }) => kind === 'crossover')
    .map(({ outline }) => middleOf(outline)[1])
  return Math.min(
    ...[...behind, ...crossovers].map(
      (y) => Math.abs(y - a[1]) + Math.abs(a[0] - b[0]) + Math.abs(y - b[1]),
    ),
  )
}

/** Where an actor cannot get from one door to the next in time. */
export function dashesIn(
  take: SceneTake,
  cast: Character[],
): { start: number; who: string; text: string }[] {
  const partOf = (who: string) => cast.find(({ name }) => name === who)!
  return [...Map.groupBy(passagesIn(take), ({ who }) => partOf(who).actor ?? who).values()].flatMap(
    (own) =>
      own.flatMap((entrance, at) => {
        const exit = own[at - 1]
        if (!exit || !leaves(exit) || !enters(entrance)) return []
        const [metres, seconds] = [
          metresBackstage(take.set, exit.at, entrance.at),
          entrance.time - exit.time,
        ]
        const needed = metres / partOf(exit.who).pace
        if (needed <= seconds) return []
        const as = entrance.who === exit.who ? '' : `, as ${inProse(entrance.who)}`
        const way = `get from the ${exit.door} to the ${entrance.door}${as}`
        const text =
          metres === Infinity
            ? `${inProse(exit.who)} cannot ${way}: there is no crossover, and no room behind the set.`
            : `${inProse(exit.who)} has ${Math.floor(seconds)} s to ${way}: ${Math.round(metres)} m, which takes ${Math.ceil(needed)} s.`
        return { start: exit.time, who: exit.who, text }
      }),
  )
}

/** Of a place off stage. */
export function sideOfStage(at: Point, { floor }: StageSet): string {
  const [across, up] = sharesOf(at, boundsOf(floor))
  return across < 0.4
    ? 'Stage right'
    : across > 0.6
      ? 'Stage left'
      : up > 0.5
        ? 'Upstage'
        : 'Downstage'
}
