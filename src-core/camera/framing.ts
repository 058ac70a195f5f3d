import { vec3 } from 'gl-matrix'
import { apart, degrees, FULL_FRONT, turn } from '../geometry/angle'
import { ahead, bearing, between, centreOf, clamp, distance, type Point } from '../geometry/point'
import type { StageSet } from '../show/set'
import type { Placement, Rig, ShotSize } from '../show/shot'
import type { Figure } from '../take/sample'
import { aimed, gateHeight, holding, onPlan, type Place, stockLens, type View } from './lens'
import { headOf } from './obstruction'

/** What a shot is to show. */
export interface Wish {
  kind: Placement
  subjects: string[]
  size?: ShotSize
  lens?: number
}

/** Who is where at instants through a shot. A subject who is off stage is where they were last, or will be first. */
export interface Action {
  set: StageSet
  rig: Rig
  /** For each subject, at each instant. */
  paths: Figure[][]
  /** With no subject, the members of an ensemble, who are seen from above. */
  crowd?: Figure[]
}

/** A departure from a placement's own position: radians round the subject, a share of the distance, and metres up. */
export interface Shift {
  round: number
  reach: number
  rise: number
}

/** Gives the view at each instant, from one side of the line: 1 is to the left of the subject's look. */
export type Framing = (side: number, shift: Shift) => View[]

/** The picture's height at the subject, as a share of their height: it cuts at the shoulders, chest, waist or knees. */
const CUTTING_HEIGHTS: Record<ShotSize, number> = {
  ...{ close: 0.31, bust: 0.44, medium: 0.62 },
  ...{ knees: 0.92, full: 1.3, wide: 2.2 },
}
/** Where the eyes go above the picture's middle: on the upper third, and higher as the feet come in. */
const EYE_LINES: Record<ShotSize, number> = {
  ...{ close: 0.25, bust: 0.33, medium: 0.42 },
  ...{ knees: 0.55, full: 0.6, wide: 0.3 },
}
/** How far from the middle a face goes, to leave room on the side that it looks to. */
const LOOK_ROOM = 0.27
const CROWN = 0.15

/** Each one's usual size, its angle from the line, its lens as a share of the sensor's width, and its metres above the eyes. */
const SINGLES = {
  internal: { size: 'bust', angle: 24, lens: 1.4, rise: 0 },
  'close-up': { size: 'close', angle: 18, lens: 2.1, rise: 0 },
  parallel: { size: 'medium', angle: 62, lens: 1.3, rise: -0.05 },
  tracking: { size: 'knees', angle: 55, lens: 1, rise: -0.1 },
  fixed: { size: 'full', angle: 35, lens: 1, rise: 0 },
} as const

export const usualSize = (kind: Placement): ShotSize | undefined =>
  kind in SINGLES
    ? SINGLES[kind as keyof typeof SINGLES].size
    : kind === 'external'
      ? 'medium'
      : undefined

const meanPlace = (places: Place[]) =>
  [0, 1, 2].map((axis) => places.reduce((sum, at) => sum + at[axis]!, 0) / places.length) as Place

const middleOfPath = (path: Figure[]) => meanPlace(path.map(headOf))

/** An operator does not follow every jolt. `reach` is in instants either side. */
export const steadied = (places: Place[], reach: number) =>
  places.map((_, at) => {
    const within = Math.min(reach, at, places.length - 1 - at)
    return meanPlace(places.slice(at - within, at + within + 1))
  })

const travelOf = (path: Figure[]) =>
  Math.max(...path.map((figure) => vec3.distance(headOf(figure), headOf(path[0]!))))

/** From the subject towards whoever they are with, or else the way that they go or face. */
function lineOf([path, other]: Figure[][], followsWalk = false): number {
  const [first, last] = [path![0]!, path!.at(-1)!]
  if ((followsWalk || !other) && distance(first.at, last.at) > 1) return bearing(first.at, last.at)
  return other
    ? bearing(onPlan(middleOfPath(path!)), onPlan(middleOfPath(other)))
    : path![path!.length >> 1]!.facing
}

/** Someone on the move, or on the floor, will not stay in a tight frame. */
function sizeFor(wanted: ShotSize, path: Figure[]): ShotSize {
  if (path.some(({ eye, z }) => eye - z < 0.6)) return wanted === 'wide' ? wanted : 'full'
  return travelOf(path) > 0.7 && CUTTING_HEIGHTS[wanted] < CUTTING_HEIGHTS.medium
    ? 'medium'
    : wanted
}

function single({ kind, size, lens }: Wish, { rig, paths }: Action, stature: number): Framing {
  const usual = SINGLES[kind as keyof typeof SINGLES] ?? SINGLES.internal
  const [path] = paths as [Figure[]]
  const cut = sizeFor(size ?? usual.size, path)
  const height = CUTTING_HEIGHTS[cut] * stature
  const line = lineOf(paths, kind === 'tracking')
  const heads = steadied(path.map(headOf), 2)
  const anchors = kind === 'tracking' ? steadied(heads, 5) : [middleOfPath(path)]
  const usualRange = (height * (lens ?? usual.lens * rig.sensor)) / gateHeight(rig)
  // A camera that stays put keeps out of the subject's way.
  const range = kind === 'tracking' ? usualRange : Math.max(usualRange, travelOf(path) / 2 + 1.2)
  return (side, { round, reach, rise }) => {
    const way = line + side * (degrees(usual.angle) + round)
    const focal = lens ?? stockLens((range * reach * gateHeight(rig)) / height + 0.5)
    const room = LOOK_ROOM * clamp(2 * Math.sin(turn(line, way)), -1, 1)
    return heads.map((head, at) => {
      const anchor = anchors[at] ?? anchors[0]!
      const from: Place = [
        ...ahead(onPlan(anchor), way, range * reach),
        anchor[2] + usual.rise + rise,
      ]
      return aimed(from, focal, rig, head, [room, EYE_LINES[cut]])
    })
  }
}

/** From behind the other's shoulder, with their head at the edge of the picture. */
function overShoulder({ size = 'medium', lens }: Wish, action: Action, stature: number): Framing {
  const { rig, paths } = action
  const [subject, other] = paths.map(middleOfPath) as [Place, Place]
  const [line, heads] = [lineOf(paths), steadied(paths[0]!.map(headOf), 2)]
  const gap = distance(onPlan(subject), onPlan(other))
  const cut = sizeFor(size, paths[0]!)
  return (side, { round, reach, rise }) => {
    const range = gap + (1.2 + 0.5 * gap) * reach
    const way = line + side * (Math.atan((0.62 + 0.03 * gap) / gap) * 0.8 + round / 3)
    const from: Place = [
      ...ahead(onPlan(subject), way, range),
      Math.max(other[2], (subject[2] + other[2]) / 2) + 0.05 + rise,
    ]
    const spread = apart(
      bearing(onPlan(from), onPlan(subject)),
      bearing(onPlan(from), onPlan(other)),
    )
    const focal =
      lens ??
      stockLens(
        Math.min(
          (range * gateHeight(rig)) / (CUTTING_HEIGHTS[cut] * stature),
          (0.98 * rig.sensor) / 4 / Math.tan(Math.min(spread, 1.4) / 2),
        ),
      )
    return heads.map((head) => aimed(from, focal, rig, head, [side * 0.33, EYE_LINES[cut] - 0.08]))
  }
}

/** The corners of what must be seen of someone, down to a share of their height below the eyes. */
function boundsOfFigure({ at, eye, z, radius }: Figure, depth: number, across: number): Place[] {
  const sides = [-1, 1].map((side) => ahead(at, across, side * (radius + 0.1)))
  return [eye + CROWN, Math.max(z, eye - depth)].flatMap((level) =>
    sides.map((side): Place => [...side, level]),
  )
}

/** One still picture that holds everyone for the whole shot. */
function group(
  { kind, size, lens }: Wish,
  { set, rig, paths, crowd = [] }: Action,
  stature: number,
): Framing {
  const figures = [
    ...new Map([...paths.flat(), ...crowd].map((each) => [headOf(each).join(), each])).values(),
  ]
  const isApex = kind === 'apex' && paths.length > 1
  const spots: Point[] = figures.length > 0 ? figures.map(({ at }) => at) : set.floor
  // A wide shot shows the room as well as those in it.
  const room = size === 'wide' ? set.floor.map((at) => between(centreOf(set.floor), at, 0.5)) : []
  const middle = centreOf([...room, centreOf(spots)])
  const eye = Math.max(1.2, ...figures.map((figure) => figure.eye))
  const extent = Math.max(...[...spots, ...room].map((at) => distance(at, middle)))
  const depth =
    crowd.length > 0
      ? eye
      : CUTTING_HEIGHTS[size ?? (isApex ? 'knees' : 'full')] * stature - 2 * CROWN
  const share = !size && kind === 'master' ? 0.72 : 0.84
  const width = Math.max(2 * extent + 1, (Math.min(depth, eye) + CROWN) * rig.aspect) / share
  const range = Math.max((width * (lens ?? 0.95 * rig.sensor)) / rig.sensor, extent + 1.5)
  const height =
    eye +
    (crowd.length > 0 ? 0.3 * range : 0) +
    (kind === 'raised' ? 0.45 * range + 0.5 : isApex ? -0.05 : 0.2)
  const line = isApex ? lineOf(paths) : 0
  return (side, { round, reach, rise }) => {
    const way = isApex
      ? line + side * (degrees(80) + round)
      : FULL_FRONT + side * (round + (kind === 'raised' ? degrees(25) : 0))
    const from: Place = [...ahead(middle, way, range * reach), height + rise]
    const corners =
      figures.length > 0
        ? figures.flatMap((figure) => boundsOfFigure(figure, depth, way + Math.PI / 2))
        : spots.flatMap((at) => [0, 2.5].map((level): Place => [...at, level]))
    const view = holding(
      from,
      rig,
      [...corners, ...room.map((at): Place => [...at, 1.3])],
      figures.length > 0 ? share : 0.95,
    )
    return [{ ...view, lens: lens ?? view.lens }]
  }
}

/** `stature` is the subject's height. */
export function framingOf(wish: Wish, action: Action, stature: number): Framing {
  const { length } = action.paths
  if (length === 0 || /^(master|raised|apex)$/.test(wish.kind)) return group(wish, action, stature)
  return (wish.kind === 'external' && length > 1 ? overShoulder : single)(wish, action, stature)
}
