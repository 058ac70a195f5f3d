import { distance, type Point } from '#core/geometry/point'
import { contains } from '#core/geometry/polygon'
import { actorTargets } from './actor-target'
import { cameraHandles } from './camera-targets'
import { extraTargets } from './extra-targets'
import { figureTargets, turningHandle } from './figure-targets'
import { type Gesture, type Pointer, seatKey, type Stage, type Target } from './gesture'
import { drawnSeats } from './house-plan'
import { pathHandles, pathTargets } from './path-targets'
import { floorHandles, itemTargets, pieceHandles } from './set-targets'

export const handlesOn = (stage: Stage): Target[] =>
  stage.rehearsing
    ? []
    : stage.isBuilding
      ? [...pieceHandles(stage), ...floorHandles(stage)]
      : [
          ...cameraHandles(stage),
          ...turningHandle(stage),
          ...pathHandles(stage),
          ...pieceHandles(stage),
        ]

const seatTargets = ({ set }: Stage): Target[] =>
  drawnSeats(set).map((seat, index) => ({
    key: seatKey(index),
    name: seat.name,
    at: seat.drawnAt,
    isUnder: (point) => distance(point, seat.drawnAt) < 0.8 * seat.size,
    grab: () => ({ click: () => ({ picks: { seat: index } }) }),
  }))

/** All that can be picked, with what lies on top first. */
export const targetsOn = (stage: Stage): Target[] =>
  stage.rehearsing
    ? actorTargets(stage)
    : [
        ...handlesOn(stage),
        ...(stage.isBuilding ? [] : [...figureTargets(stage), ...extraTargets(stage)]),
        ...itemTargets(stage),
        ...(stage.isBuilding ? [] : pathTargets(stage)),
        ...seatTargets(stage),
      ]

export const cornersOf = ([ax, ay]: Point, [bx, by]: Point): Point[] => [
  [ax, ay],
  [bx, ay],
  [bx, by],
  [ax, by],
]

function marquee({ figures, pickedFigures }: Stage, from: Pointer): Gesture {
  return {
    click: () => ({ picks: {} }),
    drag({ at, shift }) {
      const box = cornersOf(from.at, at)
      const inside = figures.filter((figure) => contains(box, figure.at)).map(({ who }) => who)
      return {
        sketch: { outline: [...box, from.at] },
        picks: { figures: [...new Set([...(shift ? pickedFigures : []), ...inside])] },
      }
    },
  }
}

export const select = (stage: Stage, pointer: Pointer): Gesture =>
  targetsOn(stage)
    .find((target) => target.isUnder(pointer.at))
    ?.grab(pointer) ?? (stage.rehearsing ? {} : marquee(stage, pointer))
