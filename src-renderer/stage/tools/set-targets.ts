import {
  add,
  ahead,
  bearing,
  between,
  distance,
  type Point,
  roundedPoint,
  subtract,
} from '#core/geometry/point'
import {
  clearance,
  contains,
  crossesItself,
  edgesOf,
  gapToOutline,
  nearestOnOutline,
  signedArea,
} from '#core/geometry/polygon'
import { HEADROOM } from '#core/route/ground'
import type { Edit } from '#core/show/edits/apply'
import type { Door, Piece } from '#core/show/set'
import { shifted } from '#core/show/shift'
import { lengthInWords } from '#core/show/units'
import { shiftAt } from '#core/take/set-at'
import {
  type Gesture,
  handle,
  itemKey,
  type Outcome,
  type Pointer,
  refused,
  type Stage,
  type Target,
} from './gesture'
import { facingOf, frameOfPiece, fromFrame, inFrame, reshaped } from './reshaping'
import { draggedInScene } from './scenery-drags'
import { snapped, snappedAngle } from './snapping'

const SMALLEST = 0.05
/** Metres from the floor's edge within which a door jumps to the wall. Farther in, it is a trap. */
const WALL_PULL = 1

const isOnFloor = ({ set }: Stage, at: Point) =>
  contains(set.floor, at) || gapToOutline(at, set.floor) < 0.1

export function placingPiece(stage: Stage, label: string, item: Piece, was?: string): Outcome {
  const { centre } = frameOfPiece(item)
  if (!item.rigged && !isOnFloor(stage, centre))
    return refused(`The ${item.name} would be off the stage.`, centre, {
      outline: [...item.outline, item.outline[0]!],
    })
  return {
    label,
    edits: [{ kind: 'putPiece', set: stage.set.id, was, item }],
    picks: { item: { list: 'pieces', name: item.name } },
  }
}

export function doorPlace(stage: Stage, pointer: Pointer, wanted: Point): Point {
  const at = snapped(stage, pointer, wanted)
  const isTrap = contains(stage.set.floor, at) && gapToOutline(at, stage.set.floor) > WALL_PULL
  return isTrap ? at : roundedPoint(nearestOnOutline(at, stage.set.floor))
}

export function placingPoint(
  stage: Stage,
  label: string,
  list: 'doors' | 'marks' | 'props' | 'lights',
  item: Door,
  was?: string,
): Outcome {
  if (!isOnFloor(stage, item.at))
    return refused(`The ${item.name} would be off the stage.`, item.at)
  const kind = (
    { doors: 'putDoor', marks: 'putMark', props: 'putProp', lights: 'putLight' } as const
  )[list]
  return {
    label,
    edits: [{ kind, set: stage.set.id, was, item } as Edit],
    picks: { item: { list, name: item.name } },
  }
}

export function layingFloor(stage: Stage, floor: Point[]): Outcome {
  const outline = [...floor, ...floor.slice(0, 1)]
  const flaw =
    floor.length < 3
      ? 'A floor needs three corners or more.'
      : crossesItself(floor)
        ? 'The outline crosses itself.'
        : Math.abs(signedArea(floor)) < 1
          ? 'That floor would be too small to stand on.'
          : undefined
  if (flaw) return refused(flaw, floor.at(-1) ?? [0, 0], { outline })
  return { label: 'Draw the floor', edits: [{ kind: 'setStage', set: stage.set.id, floor }] }
}

function asItStands({ take, time, isBuilding }: Stage, piece: Piece): Piece {
  const keyed = !isBuilding && take.set.pieces.find(({ name, keys }) => keys && name === piece.name)
  return keyed ? shifted(piece, shiftAt(keyed, time)) : piece
}

export function itemTargets(stage: Stage): Target[] {
  const { set, slop, isBuilding } = stage
  const points = (['props', 'marks', 'doors', 'lights'] as const).flatMap((list) =>
    ((list !== 'lights' || isBuilding ? set[list] : undefined) ?? []).map((item): Target => ({
      key: itemKey(list, item.name),
      name: item.name,
      at: item.at,
      isUnder: (point) => distance(point, item.at) < (list === 'doors' ? 0.45 : 1.3 * slop),
      grab: (from) => ({
        click: () => ({ picks: { item: { list, name: item.name } } }),
        drag(pointer) {
          const wanted = add(item.at, subtract(pointer.at, from.at))
          const at =
            list === 'doors' ? doorPlace(stage, pointer, wanted) : snapped(stage, pointer, wanted)
          return placingPoint(stage, `Move the ${item.name}`, list, { ...item, at }, item.name)
        },
      }),
    })),
  )
  // What lies on top is reached first, and what is walked on only while the set is being built.
  const pieces = set.pieces
    .filter(({ use, rigged }) => use !== 'floor' || isBuilding || rigged === 'truck')
    .toReversed()
    .sort((a, b) => Number(a.use === 'floor') - Number(b.use === 'floor'))
    .map((piece): Target => {
      const { name } = piece
      const now = asItStands(stage, piece)
      const { centre } = frameOfPiece(piece)
      const grab = (from: Pointer): Gesture => ({
        click: () => ({ picks: { item: { list: 'pieces', name } } }),
        drag(pointer) {
          const moved = reshaped(piece, {
            centre: snapped(stage, pointer, add(centre, subtract(pointer.at, from.at))),
          })
          return (
            draggedInScene(stage, now, from, pointer) ??
            placingPiece(stage, `Move the ${name}`, moved, name)
          )
        },
      })
      return {
        key: itemKey('pieces', name),
        name,
        at: frameOfPiece(now).centre,
        isUnder: (point) =>
          (isBuilding || (now.base ?? 0) < HEADROOM) && clearance(point, now.outline) < slop / 3,
        grab,
      }
    })
  return [...points, ...pieces]
}

export function pieceHandles(stage: Stage): Target[] {
  const { item } = stage.picked
  const piece = item?.list === 'pieces' && stage.set.pieces.find(({ name }) => name === item.name)
  if (!piece || asItStands(stage, piece) !== piece) return []
  const [{ centre, width, depth }, facing, { name }] = [frameOfPiece(piece), facingOf(piece), piece]
  const corners = (
    [
      [1, 1],
      [-1, 1],
      [-1, -1],
      [1, -1],
    ] as Point[]
  ).map(([side, end], index) => {
    const drag = (pointer: Pointer): Outcome => {
      const [across, forward] = inFrame(piece, pointer.at)
      const sizes = snapped(stage, pointer, [side * across + width / 2, end * forward + depth / 2])
      const [newWidth, newDepth] = sizes.map((size) => Math.max(SMALLEST, size)) as Point
      const middle = fromFrame(centre, facing, [
        (side * (newWidth - width)) / 2,
        (end * (newDepth - depth)) / 2,
      ])
      const text = [newWidth, newDepth].map((size) => lengthInWords(size, stage.units)).join(' × ')
      const resized = reshaped(piece, { centre: middle, width: newWidth, depth: newDepth })
      return {
        sketch: { caption: { text, at: pointer.at } },
        ...placingPiece(stage, `Resize the ${name}`, resized, name),
      }
    }
    const at = fromFrame(centre, facing, [(side * width) / 2, (end * depth) / 2])
    return handle(stage, `corner ${index}`, `Resize the ${name}`, at, 'square', { drag })
  })
  const front = ahead(centre, facing, depth / 2)
  const turner = handle(
    stage,
    'turn piece',
    `Turn the ${name}`,
    ahead(front, facing, 3 * stage.slop),
    'round',
    {
      drag: (pointer) =>
        placingPiece(
          stage,
          `Turn the ${name}`,
          reshaped(piece, { facing: snappedAngle(stage, pointer, bearing(centre, pointer.at)) }),
          name,
        ),
    },
  )
  return [{ ...turner, anchor: front }, ...corners]
}

export function floorHandles(stage: Stage): Target[] {
  const { floor, doors } = stage.set
  const moving = (index: number, replaces: number): Gesture => ({
    drag: (pointer) =>
      layingFloor(stage, floor.toSpliced(index, replaces, snapped(stage, pointer, pointer.at))),
    click: ({ alt }) => (alt && replaces ? layingFloor(stage, floor.toSpliced(index, 1)) : {}),
  })
  const middles = edgesOf(floor).flatMap(([a, b], index) => {
    const at = [0.5, 0.25]
      .map((share) => between(a, b, share))
      .find((point) => doors.every((door) => distance(door.at, point) > 0.7))
    return at && distance(a, b) > 2
      ? [
          handle(
            stage,
            `edge ${index}`,
            'Add a corner to the floor',
            at,
            'hollow',
            moving(index + 1, 0),
          ),
        ]
      : []
  })
  const name = (index: number) => `Floor corner ${index + 1}: drag it, or Alt-click to take it out`
  return [
    ...floor.map((at, index) =>
      handle(stage, `floor ${index}`, name(index), at, 'square', moving(index, 1)),
    ),
    ...middles,
  ]
}
