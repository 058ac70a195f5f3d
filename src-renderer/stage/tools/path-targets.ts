import { least } from '#core/geometry/least'
import { distance, type Point, roundedPoint } from '#core/geometry/point'
import { gapToPath, lengthOf, pointAlong, subdivided } from '#core/geometry/polyline'
import { isFlown, type Move } from '#core/show/move'
import type { TimedMove } from '#core/take/take'
import { landing, standing } from './dropping'
import { landed } from './figure-targets'
import {
  type Gesture,
  handle,
  moveKey,
  type Outcome,
  refused,
  type Stage,
  type Target,
} from './gesture'

/** Metres. A shorter stretch has no room for a handle. */
const BENDABLE = 1

function metresAlong(path: Point[], point: Point): number {
  const fine = subdivided(path, 0.05)
  return lengthOf(fine.slice(0, 1 + least(fine.keys(), (index) => distance(fine[index]!, point))!))
}

const putting = (stage: Stage, label: string, move: Move): Outcome => ({
  label,
  edits: [{ kind: 'putMove', scene: stage.scene.id, move: { ...move, source: 'director' } }],
})

/** Drags one of a path's bends: a new one at `index`, or with `replaces` the one that is there. */
function bending(stage: Stage, move: Move, index: number, replaces: boolean): Gesture {
  const via = move.via ?? []
  const why = move.why && { ...move.why, way: undefined }
  const withVia = (points: Point[]) => ({
    ...move,
    via: points.length > 0 ? points : undefined,
    pulls: undefined,
    why,
  })
  return {
    drag(pointer) {
      const spot = standing(
        stage,
        move.who,
        pointer.at,
        stage.cast.map(({ name }) => name),
      )
      if ('refusal' in spot) return refused('A path cannot go there.', pointer.at)
      return putting(stage, 'Bend a path', withVia(via.toSpliced(index, Number(replaces), spot.at)))
    },
    click: () =>
      replaces ? putting(stage, 'Straighten a path', withVia(via.toSpliced(index, 1))) : {},
  }
}

/** A flight goes by its own points, each of which keeps its height. */
const flightHandles = (stage: Stage, move: Move) =>
  move.flight!.map((point, index) =>
    handle(stage, `flight ${index}`, `Point ${index + 1} of the flight`, point.at, 'round', {
      drag: ({ at }) =>
        putting(stage, 'Change a flight', {
          ...move,
          flight: move.flight!.with(index, { ...point, at: roundedPoint(at) }),
        }),
    }),
  )

function handlesOf(stage: Stage, move: Move, { path }: TimedMove): Target[] {
  const via = move.via ?? []
  const stops = [0, ...via.map((point) => metresAlong(path, point)), lengthOf(path)]
  const bends = via.map((at, index) =>
    handle(
      stage,
      `bend ${index}`,
      `Bend ${index + 1}: drag it, or click to take it out`,
      at,
      'round',
      bending(stage, move, index, true),
    ),
  )
  const middles = stops
    .slice(1)
    .flatMap((end, index) =>
      end - stops[index]! < BENDABLE
        ? []
        : [
            handle(
              stage,
              `stretch ${index}`,
              'Bend the path',
              pointAlong(path, stops[index]! + 0.55 * (end - stops[index]!)),
              'hollow',
              bending(stage, move, index, false),
            ),
          ],
    )
  const end = move.to ?? path.at(-1)!
  const isCovered = stage.figures.some(({ who, at }) => who === move.who && distance(at, end) < 0.1)
  const mark = handle(stage, 'mark', 'Move the mark', end, 'square', {
    drag(pointer) {
      const spot = landing({ ...stage, cue: move }, move.who, pointer.at)
      if ('refusal' in spot) return refused(spot.refusal, pointer.at)
      return {
        ...putting(stage, 'Move a mark', {
          ...landed(stage, move, spot),
          via: move.via,
          flight: move.flight,
        }),
        remark: spot.remark,
      }
    },
  })
  return [
    ...(isFlown(move) ? flightHandles(stage, move) : [...bends, ...middles]),
    ...(isCovered ? [] : [mark]),
  ]
}

/** The handles of the picked move's path. */
export function pathHandles(stage: Stage): Target[] {
  const move = stage.scene.moves.find(({ id }) => id === stage.picked.move)
  const timed = stage.shown.find(({ id }) => id === stage.picked.move)
  return move && timed && timed.path.length > 1 && move.kind !== 'rise'
    ? handlesOf(stage, move, timed)
    : []
}

export const pathTargets = (stage: Stage): Target[] =>
  stage.shown
    .filter(({ path }) => path.length > 1)
    .map(({ id, number, path }) => ({
      key: moveKey(id),
      name: `Move ${number}`,
      at: pointAlong(path, 0.3 * lengthOf(path)),
      isUnder: (point) => gapToPath(point, path) < 0.7 * stage.slop,
      grab(from) {
        const move = stage.scene.moves.find((each) => each.id === id)
        const passed = (move?.via ?? []).filter(
          (point) => metresAlong(path, point) < metresAlong(path, from.at),
        )
        const picks = { move: id }
        const drag = move && bending(stage, move, passed.length, false).drag!
        return {
          click: () => ({ picks }),
          drag: drag && ((pointer) => ({ ...drag(pointer), picks })),
        }
      },
    }))
