// What moving scenery runs into, found from the finished take, whatever routing did to prevent it.
import { between, centreOf, distance } from '../geometry/point'
import { boundsOf, drawnIn, edgesOf, nearestEdge, overlaps } from '../geometry/polygon'
import { crossing, gapToSegment, type Segment } from '../geometry/segment'
import { inProse } from '../show/character'
import type { Piece, StageSet } from '../show/set'
import { WALL_HEIGHT } from '../stagecraft/screens'
import { wallsOf } from '../stagecraft/walls'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { Note, SceneTake } from '../take/take'
import { meets } from './stage-record'

/** Metres by which things may brush. */
const BRUSH = 0.03

/** The times of each unbroken run of a piece's keys in which it moves. */
export function movesOfPiece({ keys = [] }: Piece): number[][] {
  const runs: number[][] = []
  keys.forEach((key, index) => {
    const before = keys[index - 1]
    if (!before || key.every((value, at) => at === 0 || value === before[at])) return
    if (runs.at(-1)?.at(-1) !== before[0]) runs.push([before[0]])
    runs.at(-1)!.push(key[0])
  })
  return runs
}

const isLevelWith = (a: Piece, b: Piece) =>
  (a.base ?? 0) + BRUSH < b.height && (b.base ?? 0) + BRUSH < a.height

/** A wall with a wing in it is only legs, between which scenery can run off. */
const solidWalls = (set: StageSet) =>
  wallsOf(set).filter((wall) => {
    const edge = nearestEdge(between(...wall, 0.5), set.floor)
    return !set.doors.some(({ kind, at }) => kind === 'wing' && gapToSegment(at, ...edge) < 0.5)
  })

/** Each with whoever suffers, if anyone does. */
function struckBy(
  take: SceneTake,
  index: number,
  time: number,
  walls: Segment[],
): Map<string, string> {
  const { pieces, floor } = setAt(take.set, time)
  const piece = pieces[index]!
  const [outline, struck] = [drawnIn(piece.outline, BRUSH), new Map<string, string>()]
  for (const other of pieces)
    if (
      other !== piece &&
      other.use !== 'floor' &&
      isLevelWith(piece, other) &&
      overlaps(outline, other.outline)
    )
      struck.set(`the ${other.name}`, '')
  const isLow = (piece.base ?? 0) < WALL_HEIGHT
  if (
    isLow &&
    walls.some((wall) => edgesOf(outline).some((edge) => crossing(...edge, ...wall) !== undefined))
  )
    struck.set('the wall', '')
  if (isLow && centreOf(outline)[1] < boundsOf(floor).minY) struck.set('the front row', '')
  for (const { who, at, radius, z } of figuresAt(take, time)) {
    const isWithIt = take.appearances.some(
      (stay) =>
        stay.who === who &&
        [...stay.contacts.filter((each) => each.with === piece.name), ...(stay.rides ?? [])].some(
          ({ start, end }) => start - 0.01 <= time && time <= end + 0.01,
        ),
    )
    if (!isWithIt && piece.height > z + BRUSH && meets(piece, at, radius - BRUSH))
      struck.set(inProse(who), who)
  }
  return struck
}

/** A rider may overhang what carries them. */
function ridersCollisions(take: SceneTake): Note[] {
  return take.appearances.flatMap(({ who, rides = [], contacts }) =>
    rides.flatMap(({ on, start, end }): Note[] => {
      for (let time = start; time < end; time += 0.05) {
        const figures = figuresAt(take, time)
        const self = figures.find((figure) => figure.who === who)
        const isTouching = (name: string) =>
          contacts.some((each) => each.with === name && each.start <= time && time <= each.end)
        const piece =
          self &&
          setAt(take.set, time).pieces.find(
            (each) =>
              each.name !== on &&
              each.height > self.z + 0.1 &&
              !isTouching(each.name) &&
              meets(each, self.at, self.radius - BRUSH),
          )
        const other =
          self &&
          figures.find(
            (each) =>
              each !== self &&
              !isTouching(each.who) &&
              Math.abs(each.z - self.z) < 1.5 &&
              distance(each.at, self.at) < each.radius + self.radius - BRUSH / 2,
          )
        const what = piece ? `the ${piece.name}` : other && inProse(other.who)
        if (what)
          return [
            {
              kind: 'scenery',
              who,
              by: on,
              start: time,
              end: time + 1,
              text: `${inProse(who)}, on the ${on}, runs into ${what}.`,
            },
          ]
      }
      return []
    }),
  )
}

export const collisionsIn = (take: SceneTake) => [
  ...piecesCollisions(take),
  ...ridersCollisions(take),
]

function piecesCollisions(take: SceneTake): Note[] {
  const moving = [...take.set.pieces.entries()].filter(([, { keys }]) => keys)
  const walls = moving.length > 0 ? solidWalls(take.set) : []
  return moving.flatMap(([index, piece]) =>
    movesOfPiece(piece).flatMap(([first, ...times]) => {
      // What it stood against at first is no news.
      const known = new Set(
        [...struckBy(take, index, first!, walls)].flatMap(([what, who]) => (who ? [] : what)),
      )
      return times.flatMap((time) =>
        [...struckBy(take, index, time, walls)].flatMap(([what, who]): Note[] => {
          if (known.has(what)) return []
          known.add(what)
          const text = `The ${piece.name} runs into ${what}.`
          return [{ kind: 'scenery', who, by: piece.name, start: time, end: time + 1, text }]
        }),
      )
    }),
  )
}
