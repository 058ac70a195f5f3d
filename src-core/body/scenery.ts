import earcut from 'earcut'
import { FULL_FRONT } from '../geometry/angle'
import { bearing, between, distance, type Point } from '../geometry/point'
import { edgesOf, frameOf, nearestOnOutline, rectangle, signedArea } from '../geometry/polygon'
import { gapToSegment } from '../geometry/segment'
import { inwardAt } from '../route/doorways'
import type { Door, Piece, StageSet } from '../show/set'
import { WALL_HEIGHT } from '../stagecraft/screens'
import { DOOR_WIDTH, isInWall, wallsOf } from '../stagecraft/walls'
import type { Region } from '../take/take'
import { fitted, type Solid } from './fitting'
import { foliageOf, type Prism, prismsOf } from './piece-shapes'

/** A show's own models, read, by name. */
export type Models = Map<string, Solid[]>

export const WALL = { height: WALL_HEIGHT, thickness: 0.1, doorway: 2.2 }
const COLOURS = {
  floor: '#6b5a48',
  wall: '#b9ad98',
  seat: '#7d5a50',
  solid: '#5a4430',
  platform: '#7b6d5c',
  hole: '#050505',
  leaf: '#4c6b3f',
  stone: '#8a8883',
  cloth: '#7a2f35',
}

const MATERIALS = new Map(
  Object.entries({
    wall: 'wall',
    hedge: 'leaf',
    plant: 'leaf',
    rock: 'stone',
    well: 'stone',
    column: 'stone',
    fireplace: 'stone',
    masking: 'hole',
  } as const),
)

export function solidOf(name: string, colour: string, prisms: Prism[]): Solid {
  const solid: Solid = { name, colour, positions: [], normals: [] }
  const corner = ([x, y]: Point, height: number, normal: number[]) => {
    solid.positions.push(x, height, -y)
    solid.normals.push(...normal)
  }
  for (const { outline: given, base, top } of prisms) {
    const outline = signedArea(given) > 0 ? given : given.toReversed()
    const corners = earcut(outline.flat()).map((index) => outline[index]!)
    for (const point of corners) corner(point, top, [0, 1, 0])
    for (const point of corners.toReversed()) corner(point, base, [0, -1, 0])
    for (const [a, b] of edgesOf(outline)) {
      const way = bearing(a, b)
      const face: [Point, number][] = [
        [a, base],
        [b, base],
        [b, top],
        [a, base],
        [b, top],
        [a, top],
      ]
      for (const [point, height] of face) corner(point, height, [Math.sin(way), 0, Math.cos(way)])
    }
  }
  return solid
}

const framed = new WeakMap<StageSet, Door[]>()

/** The doors and windows that have a wall round them. */
export function framedDoors(set: StageSet): Door[] {
  if (!framed.has(set)) {
    const walls = wallsOf(set)
    const hasWall = ({ at }: Door) =>
      walls.some((wall) => gapToSegment(nearestOnOutline(at, set.floor), ...wall) < DOOR_WIDTH)
    framed.set(
      set,
      set.doors.filter((door) => door.kind !== 'wing' && isInWall(door, set) && hasWall(door)),
    )
  }
  return framed.get(set)!
}

/** The wall above each of them. */
function lintelsOf(set: StageSet): Prism[] {
  return framedDoors(set)
    .map(({ at }) => nearestOnOutline(at, set.floor))
    .map((sill) => ({
      outline: rectangle(sill, DOOR_WIDTH - WALL.thickness, WALL.thickness, inwardAt(sill, set)),
      base: WALL.doorway,
      top: WALL.height,
    }))
}

function modelled(
  { name, outline, height, base = 0, facing = FULL_FRONT }: Piece,
  solids: Solid[],
) {
  const { centre, width, depth } = frameOf(outline, facing)
  return fitted(
    solids,
    [width, height - base, depth],
    [centre[0], base, -centre[1]],
    facing - FULL_FRONT,
  ).map((solid) => ({ ...solid, name }))
}

/** Those that have a colour, as paint on the floor. A later one lies on an earlier. */
export const paintOf = (regions: Region[] = []): Solid[] =>
  regions.flatMap(({ name, outline, colour }, at) =>
    colour ? solidOf(name, colour, [{ outline, base: 0, top: 0.004 + 0.001 * (at % 12) }]) : [],
  )

const colourOf = ({ use, height, kind = '', rigged }: Piece) =>
  COLOURS[
    use === 'floor'
      ? 'platform'
      : height === 0
        ? 'hole'
        : rigged === 'curtain'
          ? 'cloth'
          : (MATERIALS.get(kind) ?? use)
  ]

export function solidsOf(piece: Piece, models: Models): Solid[] {
  const model = models.get(piece.model ?? '')
  if (model) return modelled(piece, model)
  return [
    solidOf(piece.name, colourOf(piece), prismsOf(piece)),
    solidOf(`${piece.name} leaves`, COLOURS.leaf, foliageOf(piece)),
  ].filter(({ positions }) => positions.length > 0)
}

/** The floor, the walls and every piece that stays still. */
export function sceneryOf(set: StageSet, models: Models = new Map()): Solid[] {
  const walls = wallsOf(set).map(([a, b]): Prism => {
    const across = bearing(a, b) + Math.PI / 2
    return {
      outline: rectangle(
        between(a, b, 0.5),
        distance(a, b) + WALL.thickness,
        WALL.thickness,
        across,
      ),
      base: 0,
      top: WALL.height,
    }
  })
  return [
    solidOf('floor', COLOURS.floor, [{ outline: set.floor, base: -0.6, top: 0 }]),
    ...(walls.length > 0 ? [solidOf('walls', COLOURS.wall, [...walls, ...lintelsOf(set)])] : []),
    ...set.pieces.flatMap((piece) =>
      // A trap leaves its hole behind.
      !piece.keys
        ? solidsOf(piece, models)
        : piece.rigged === 'trap'
          ? solidOf(`${piece.name} hole`, COLOURS.hole, [
              { outline: piece.outline, base: 0, top: 0.002 },
            ])
          : [],
    ),
  ].filter(({ positions }) => positions.length > 0)
}
