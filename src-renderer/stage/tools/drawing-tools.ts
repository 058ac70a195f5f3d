import { FULL_FRONT } from '#core/geometry/angle'
import {
  add,
  bearing,
  between,
  clamp,
  distance,
  type Point,
  rounded,
  roundedPoint,
  subtract,
} from '#core/geometry/point'
import { clearance, rectangle } from '#core/geometry/polygon'
import { pointText, withAdded } from '#core/knowledge/fact-edits'
import type { Edit } from '#core/show/edits/apply'
import { freshName } from '#core/show/edits/lists'
import { FURNITURE, PLATFORM_HEIGHT, WALL } from '#core/show/furniture'
import { newPiece } from '#core/show/furniture-shapes'
import type { Piece } from '#core/show/set'
import { STEP } from '#core/show/stairs'
import { DOOR_WIDTH } from '#core/stagecraft/walls'
import { type Gesture, type Outcome, type Pointer, refused, type Stage } from './gesture'
import { facingOf, frameOfPiece, fromFrame, inFrame, reshaped } from './reshaping'
import { cornersOf } from './select-tool'
import { doorPlace, layingFloor, placingPiece, placingPoint } from './set-targets'
import { snapped } from './snapping'

export type Tool = (stage: Stage, pointer: Pointer) => Gesture

/** Metres. */
const STAIR_WIDTH = 1.1
const SHORTEST = 0.25

const nameFor = (items: { name: string }[], wanted: string) =>
  freshName(
    wanted,
    items.map(({ name }) => name),
  )

/** A tool that puts one thing wherever the pointer is let go. */
const putting =
  (put: (stage: Stage, pointer: Pointer) => Outcome): Tool =>
  (stage) => {
    const here = (pointer: Pointer) => put(stage, pointer)
    return { click: here, drag: here }
  }

/** A tool that is dragged from one point to another, or clicked at each. */
const stretching =
  (hint: string, make: (stage: Stage, from: Point, to: Point) => Outcome): Tool =>
  (stage, start) => {
    const from = snapped(stage, start, start.at)
    let last = start
    const isLongEnough = (pointer: Pointer) =>
      distance(from, snapped(stage, pointer, pointer.at)) >= SHORTEST
    const drag = (pointer: Pointer): Outcome => {
      const to = snapped(stage, pointer, pointer.at)
      return isLongEnough(pointer)
        ? { sketch: { measure: [from, to] }, ...make(stage, from, to) }
        : refused(hint, to)
    }
    return { drag, addPoint: (pointer) => isLongEnough((last = pointer)), close: () => drag(last) }
  }

export const piece = putting((stage, pointer) => {
  const item = FURNITURE.find(({ kind }) => kind === stage.furniture)!
  const made = newPiece(
    item,
    nameFor(stage.set.pieces, item.kind),
    snapped(stage, pointer, pointer.at),
  )
  return placingPiece(stage, `Add a ${item.kind}`, made)
})

/** The door stands in a gap, which leaves up to two shorter walls. */
function doorInWall(stage: Stage, wall: Piece, point: Point): Outcome {
  const { centre, width } = frameOfPiece(wall)
  const [set, half, gap] = [stage.set.id, width / 2, DOOR_WIDTH / 2]
  if (half < gap) return refused('That wall is too short for a door.', point)
  const along = clamp(inFrame(wall, point)[0], gap - half, half - gap)
  const at = (across: number) => roundedPoint(fromFrame(centre, facingOf(wall), [across, 0]))
  const parts = (
    [
      [-half, along - gap],
      [along + gap, half],
    ] as const
  )
    .filter(([from, to]) => to - from > 0.05)
    .map(([from, to], index): Edit => ({
      ...{ kind: 'putPiece', set },
      item: {
        ...reshaped(wall, { centre: at((from + to) / 2), width: to - from }),
        name: index > 0 ? nameFor(stage.set.pieces, wall.name) : wall.name,
      },
    }))
  const placed = placingPoint(stage, 'Add a door', 'doors', {
    name: nameFor(stage.set.doors, 'door'),
    at: at(along),
    kind: 'door',
  })
  return {
    ...placed,
    edits: placed.edits && [
      { kind: 'removeItem', set, list: 'pieces', name: wall.name },
      ...parts,
      ...placed.edits,
    ],
  }
}

export const door = putting((stage, pointer) => {
  const { pieces, doors } = stage.set
  const wall = pieces.find(
    ({ kind, outline }) => kind === 'wall' && clearance(pointer.at, outline) < 2 * stage.slop,
  )
  if (wall) return doorInWall(stage, wall, pointer.at)
  const at = doorPlace(stage, pointer, pointer.at)
  const there = doors.find((other) => distance(other.at, at) < 0.8 * DOOR_WIDTH)
  if (there && there.kind !== 'wing') return refused(`The ${there.name} is there.`, at)
  const placed = placingPoint(
    stage,
    'Add a door',
    'doors',
    { name: nameFor(doors, 'door'), at, kind: 'door' },
    there?.name,
  )
  return { ...placed, remark: there && `It takes the place of ${there.name}.` }
})

export const mark = putting((stage, pointer) =>
  placingPoint(stage, 'Add a spike mark', 'marks', {
    name: nameFor(stage.set.marks, 'spike'),
    at: snapped(stage, pointer, pointer.at),
  }),
)

export const prop = putting((stage, pointer) =>
  placingPoint(stage, 'Add a hand prop', 'props', {
    name: nameFor(stage.set.props, 'prop'),
    at: snapped(stage, pointer, pointer.at),
  }),
)

export const wall = stretching('Drag from one end of the wall to the other.', (stage, from, to) => {
  const facing = bearing(from, to) - Math.PI / 2
  const outline = rectangle(between(from, to, 0.5), distance(from, to), WALL.thickness, facing).map(
    roundedPoint,
  )
  const name = nameFor(stage.set.pieces, 'wall')
  return placingPiece(stage, 'Add a wall', {
    name,
    kind: 'wall',
    outline,
    height: WALL.height,
    use: 'solid',
    facing: rounded(facing),
  })
})

export const platform = stretching(
  'Drag from one corner of the platform to the opposite one.',
  (stage, from, to) => {
    if (Math.min(...subtract(to, from).map(Math.abs)) < SHORTEST)
      return refused('That is too narrow to stand on.', to)
    const item: Piece = {
      name: nameFor(stage.set.pieces, 'platform'),
      outline: cornersOf(from, to),
      height: PLATFORM_HEIGHT,
      use: 'floor',
      facing: rounded(FULL_FRONT),
    }
    return placingPiece(stage, 'Add a platform', item)
  },
)

export const stairs = stretching(
  'Drag from one end of the stairs to the other.',
  (stage, from, to) => {
    const [facing, length] = [rounded(bearing(to, from)), distance(from, to)]
    return placingPiece(stage, 'Add stairs', {
      ...{ name: nameFor(stage.set.pieces, 'stairs'), kind: 'stairs', use: 'floor', facing },
      outline: rectangle(between(from, to, 0.5), STAIR_WIDTH, length, facing).map(roundedPoint),
      // It counts only while they lead to no platform.
      height: rounded(STEP.riser * Math.max(1, Math.round(length / STEP.going))),
    })
  },
)

export const floor: Tool = (stage) => {
  const corners: Point[] = []
  return {
    drag: (pointer) => ({ sketch: { outline: [...corners, snapped(stage, pointer, pointer.at)] } }),
    addPoint(pointer) {
      const isOn = (corner: Point | undefined) =>
        !!corner && distance(corner, pointer.at) < 1.5 * stage.slop
      if (isOn(corners[0]) || isOn(corners.at(-1))) return corners.length > 1
      corners.push(snapped(stage, pointer, pointer.at))
      return false
    },
    close: () => layingFloor(stage, corners),
  }
}

export const measure: Tool = (_, from) => ({
  click: () => ({}),
  drag: ({ at }) => ({ sketch: { measure: [from.at, at] } }),
})

export const scalePlan: Tool = (_, from) => ({
  click: ({ at }) => refused('Drag between two points of the plan whose distance you know.', at),
  drag: ({ at }) => ({ sketch: { measure: [from.at, at] }, scaleBy: [from.at, at] }),
})

export const shiftPlan: Tool = ({ set }, from) => ({
  drag({ at }) {
    if (!set.backdrop) return refused('This set has no plan to move.', at)
    const backdrop = { at: roundedPoint(add(set.backdrop.at, subtract(at, from.at))) }
    return { label: 'Move the plan', edits: [{ kind: 'setBackdrop', set: set.id, backdrop }] }
  },
})

export const extra = putting(({ ensemble }, { at }) => {
  if (!ensemble?.kind) return refused('There is no kind to place.', at)
  const knowledge = withAdded(
    ensemble.knowledge,
    ensemble.kind,
    'appears',
    `at(${pointText(at)})`,
    ensemble.scope,
  )
  return { label: `Place a ${ensemble.kind}`, edits: [{ kind: 'setShow', knowledge }] }
})

export const region = stretching('Drag from corner to corner.', ({ ensemble }, from, to) => {
  const { regions, knowledge: before, scope } = ensemble!
  const knowledge = withAdded(
    before,
    nameFor(regions, 'patch'),
    'covers',
    `[${pointText(from)}, ${pointText(to)}]`,
    scope,
  )
  return {
    label: 'Draw a region',
    edits: [{ kind: 'setShow', knowledge }],
    sketch: { outline: [...cornersOf(from, to), from] },
  }
})
