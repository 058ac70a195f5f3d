import { FULL_FRONT } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { bearing, between, distance, type Point, rounded, roundedPoint } from '../../geometry/point'
import {
  boundsOf,
  clearance,
  gapToOutline,
  middleOf,
  nearestOnOutline,
  type Polygon,
  rectangle,
} from '../../geometry/polygon'
import { BadInput } from '../../show/bad-input'
import { freshName } from '../../show/edits/lists'
import { furnitureCalled, PLATFORM_HEIGHT, WALL } from '../../show/furniture'
import { MOST, refuseOver } from '../../show/limits'
import { checked } from '../../show/plain-words'
import { type Door, type Piece, setSchema, type StageSet } from '../../show/set'
import type { Drawing, Shape } from './drawing'
import { areaOf, isClosed, outlineOf, straightened, thingsIn } from './outlines'

export const ROLES = {
  ...{ nothing: 'Leave out', floor: 'The floor’s edge', walls: 'Walls' },
  ...{ doors: 'Doors', furniture: 'Furniture', platforms: 'Platforms' },
}
export type Role = keyof typeof ROLES

export interface Choices {
  /** By layer. */
  roles: Record<string, Role>
  /** Metres in one of the drawing's units. */
  unit: number
  /** Anticlockwise, to bring the audience to the foot. */
  quarterTurns: number
}

const CALLED: [Role, RegExp][] = [
  ['nothing', /text|name|dim|note|title|hatch|grid/i],
  ['doors', /door|window/i],
  ['walls', /wall|flat|masking/i],
  ['furniture', /furn/i],
  ['platforms', /platform|rostr|riser|deck/i],
  ['floor', /floor|stage/i],
]

export const likelyRole = (layer: string): Role =>
  CALLED.find(([, name]) => name.test(layer))?.[0] ?? 'nothing'

/** Metres: how near the floor's edge a wall is that edge, and how near a door's lines its name is written. */
const [AT_THE_EDGE, NEAR] = [0.25, 0.6]
/** Metres across. A stage outside these was drawn in other units. */
const [SMALLEST, LARGEST] = [1.5, 200]
/** More loose lines than this are not a set's furniture. */
const MOST_SHAPES = 10 * MOST['pieces on a set']

/** In metres, with the middle of the floor's front at the origin. */
function onTheStage({ layers, words }: Drawing, { roles, unit, quarterTurns }: Choices) {
  const [cos, sin] = [Math.cos, Math.sin].map(
    (of) => Math.round(of((quarterTurns * Math.PI) / 2)) * unit,
  ) as Point
  const turned = ([x, y]: Point): Point => [x * cos - y * sin, x * sin + y * cos]
  const shapesOf = (place: (at: Point) => Point, ...wanted: Role[]): Shape[] =>
    layers
      .filter(({ name }) => wanted.includes(roles[name]!))
      .flatMap(({ shapes }) => shapes)
      .map(({ name, lines }) => ({ name, lines: lines.map((line) => line.map(place)) }))
  const edge = [['floor'], ['walls'], ['furniture', 'platforms']]
    .map((wanted) => shapesOf(turned, ...(wanted as Role[])))
    .find(({ length }) => length > 0)
  if (!edge) throw new BadInput('Say which layer has the floor’s edge, or the walls.')
  const outline = outlineOf(edge.flatMap(({ lines }) => lines))
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  if (outline.length < 3) throw new BadInput('Those layers enclose no floor.')
  if (Math.min(maxX - minX, maxY - minY) < SMALLEST || Math.max(maxX - minX, maxY - minY) > LARGEST)
    throw new BadInput(
      `In those units the stage is ${rounded(maxX - minX)} m by ${rounded(maxY - minY)} m. Choose others.`,
    )
  const shifted = ([x, y]: Point) => roundedPoint([x - (minX + maxX) / 2, y - minY])
  const placed = (at: Point) => shifted(turned(at))
  return {
    floor: outline.map(shifted),
    shapes: (role: Role) => shapesOf(placed, role),
    words: words
      .filter(({ text }) => /\p{L}/u.test(text))
      .map(({ text, at }) => ({ text, at: placed(at) })),
  }
}

/** A wall that is drawn as a thin closed shape is that shape. Any other line is a wall along it. */
function wallOutlines(shapes: Shape[], floor: Polygon): Polygon[] {
  const isAtTheEdge = (points: Point[]) =>
    [...points, middleOf(points)].every(
      (at) => gapToOutline(at, floor) < AT_THE_EDGE || clearance(at, floor) > 0,
    )
  return shapes
    .flatMap(({ lines }) => lines)
    .flatMap((line) => {
      const corners = straightened(line)
      const stretches = corners.slice(1).map((to, at) => [corners[at]!, to] as [Point, Point])
      const length = stretches.reduce((sum, ends) => sum + distance(...ends), 0)
      if (isClosed(line) && areaOf(corners) < AT_THE_EDGE * length)
        return isAtTheEdge(corners) ? [] : [outlineOf([line])]
      return stretches
        .filter((ends) => distance(...ends) > WALL.thickness && !isAtTheEdge(ends))
        .map(([from, to]) =>
          rectangle(
            between(from, to, 0.5),
            distance(from, to),
            WALL.thickness,
            bearing(from, to) + FULL_FRONT,
          ).map(roundedPoint),
        )
    })
}

/** The set that some layers of a drawing make, and how many things on them could not be made part of it. */
export function setFromDrawing(
  drawing: Drawing,
  choices: Choices,
  id: string,
): { set: StageSet; leftOut: Record<string, number> } {
  const { floor, shapes, words } = onTheStage(drawing, choices)
  const [pieces, doors, leftOut] = [[] as Piece[], [] as Door[], {} as Record<string, number>]
  const leaveOut = (why: string) => void (leftOut[why] = (leftOut[why] ?? 0) + 1)
  const things = (role: Role) => {
    if (shapes(role).length > MOST_SHAPES)
      throw new BadInput(`There are too many lines to be ${role}. Leave a layer out.`)
    return thingsIn(shapes(role))
  }
  const nameOf = (
    { name }: Shape,
    outline: Polygon,
    within: number,
    usual: string,
    others: { name: string }[],
  ) => {
    const written = least(
      words.filter(({ at }) => clearance(at, outline) <= within),
      ({ at }) => distance(at, middleOf(outline)),
    )
    const own = written?.text ?? (name?.startsWith('*') ? undefined : name?.replace(/_/g, ' '))
    return freshName(
      (own?.trim() || usual).toLowerCase().slice(0, 60),
      others.map((each) => each.name),
    )
  }
  const add = (
    thing: Shape,
    outline: Polygon,
    usual: string,
    fields: (name: string) => Omit<Piece, 'name' | 'outline'>,
  ) => {
    if (outline.length < 3 || areaOf(outline) < 0.005) return leaveOut('too thin to be a piece')
    if (clearance(middleOf(outline), floor) > 0.1) return leaveOut('off the floor')
    refuseOver('pieces on a set', pieces.length + 1)
    const name = nameOf(thing, outline, usual === 'wall' ? -1 : 0, usual, pieces)
    pieces.push({ name, outline, ...fields(name) })
  }

  for (const outline of wallOutlines(shapes('walls'), floor))
    add({ lines: [] }, outline, 'wall', () => ({ kind: 'wall', use: 'solid', height: WALL.height }))
  for (const thing of things('platforms'))
    add(thing, outlineOf(thing.lines), 'platform', () => ({
      use: 'floor',
      height: PLATFORM_HEIGHT,
    }))
  for (const thing of things('furniture'))
    add(thing, outlineOf(thing.lines), 'piece', (name) => {
      const { use = 'solid', size } = furnitureCalled(name) ?? {}
      return { use, height: size?.[2] ?? 0.75 }
    })
  for (const thing of things('doors')) {
    const points = thing.lines.flat()
    const at = roundedPoint(nearestOnOutline(middleOf(points), floor))
    if (points.every((point) => gapToOutline(point, floor) > AT_THE_EDGE))
      leaveOut('doors that lead nowhere off stage')
    else if (doors.every((door) => distance(door.at, at) > NEAR)) {
      const name = nameOf(thing, rectangle(at, NEAR, NEAR, 0), NEAR, 'door', doors)
      doors.push({ name, at, kind: /window/.test(name) ? 'window' : 'door' })
    }
  }
  return { set: checked(setSchema, { id, floor, pieces, doors }), leftOut }
}
