import { degrees, FULL_FRONT } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, distance, type Point, roundedPoint, rounded } from '../geometry/point'
import {
  boundsOf,
  clearance,
  contains,
  middleOf,
  type Polygon,
  rectangle,
} from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import { middleOfArea } from '../show/areas'
import { type Furniture, furnitureCalled } from '../show/furniture'
import type { Door, Piece, StageSet } from '../show/set'
import type { Mention } from './mentions'

const FLOOR: Polygon = [
  [-5, 0],
  [5, 0],
  [5, 7],
  [-5, 7],
]
const STAGE = boundsOf(FLOOR)
const MOST_PIECES = 9
/** Metres left between pieces, so that someone can pass, and round a doorway. */
const AISLE = 0.85
const DOOR_ROOM = 1.2

const DOORWAYS: Record<string, Point> = {
  UC: [0, 7],
  L: [5, 3.5],
  R: [-5, 3.5],
  UL: [5, 5.7],
  UR: [-5, 5.7],
  DL: [5, 1.2],
  DR: [-5, 1.2],
  ULC: [2.6, 7],
  URC: [-2.6, 7],
}
const WINGS = ['DR', 'DL', 'UR', 'UL']

function doorwayIn(area: string): string {
  if (area in DOORWAYS) return area
  return /[RL]C/.test(area) ? `U${area.slice(-2)}` : 'UC'
}

function doorsFor(mentions: Mention[]): Door[] {
  const named = new Map<string, string>()
  const isVague = (noun: string | undefined) => noun === undefined || noun === 'door'
  const doors = mentions.filter(({ type }) => type === 'door')
  for (const { noun, area } of doors)
    if (
      area &&
      isVague(named.get(doorwayIn(area))) &&
      (isVague(noun) || ![...named.values()].includes(noun))
    )
      named.set(doorwayIn(area), noun)
  // A room with a door to the music room must also have one by which people arrive.
  const isWayIn = (noun: string) => /^(door|hall|street|house|passage|corridor)$/.test(noun)
  const hasRooms = doors.some(({ noun }) => noun !== 'window')
  if (hasRooms && !doors.some(({ noun }) => isWayIn(noun)))
    doors.unshift({ type: 'door', noun: 'hall' })
  for (const { noun, area } of doors) {
    if (area || [...named.values()].includes(noun) || (noun === 'door' && named.size > 0)) continue
    const free = Object.keys(DOORWAYS).find((doorway) => !named.has(doorway))
    if (free) named.set(free, noun)
  }
  const made = [...named].map(([doorway, noun]): Door => ({
    name:
      noun === 'door'
        ? `door ${doorway}`
        : noun === 'window' || noun.startsWith('stair')
          ? noun
          : `${noun} door`,
    at: DOORWAYS[doorway]!,
    kind: noun === 'window' ? 'window' : 'door',
  }))
  const wings = WINGS.filter((wing) => !named.has(wing)).map((wing): Door => ({
    name: `wing ${wing}`,
    at: DOORWAYS[wing]!,
    kind: 'wing',
  }))
  return [...made, ...wings]
}

interface Stance {
  centre: Point
  facing: number
}

function stancesFor({ wall, size: [, depth], use }: Furniture): Stance[] {
  const stances: Stance[] = []
  if (wall) {
    for (let x = -4; x <= 4; x += 0.25)
      stances.push({ centre: [x, 7 - depth / 2], facing: FULL_FRONT })
    for (let y = 1.5; y <= 6; y += 0.25)
      stances.push(
        { centre: [5 - depth / 2, y], facing: Math.PI },
        { centre: [depth / 2 - 5, y], facing: 0 },
      )
    return stances
  }
  for (let x = -4; x <= 4; x += 0.25)
    for (let y = 1.75; y <= 6; y += 0.25)
      // Seats at the sides are angled towards the centre, so that those on them can talk across it.
      stances.push({ centre: [x, y], facing: FULL_FRONT - (use === 'seat' ? degrees(7) * x : 0) })
  return stances
}

function pieceAt(
  name: string,
  { size: [width, depth, height], use }: Furniture,
  { centre, facing }: Stance,
): Piece {
  return {
    name,
    outline: rectangle(centre, width, depth, facing).map(roundedPoint),
    height,
    use,
    facing: rounded(facing),
  }
}

function hasRoom({ outline }: Piece, others: Piece[], doors: Door[], aisle: number): boolean {
  const rim = subdivided([...outline, outline[0]!], 0.2)
  return (
    doors.every(({ at }) => clearance(at, outline) >= DOOR_ROOM) &&
    others.every(
      (other) =>
        !contains(outline, middleOf(other.outline)) &&
        rim.every((point) => clearance(point, other.outline) >= aisle),
    )
  )
}

/** A chair on each side of a table, turned a little to the house. */
function chairsAt(table: Piece, { size: [width] }: Furniture): Stance[] {
  const centre = middleOf(table.outline)
  const sides = centre[0] < 0 ? [0, Math.PI] : [Math.PI, 0]
  return sides.map((side) => ({
    centre: ahead(centre, side, width / 2 + 0.45),
    facing: FULL_FRONT + (side === 0 ? -1 : 1) * degrees(20),
  }))
}

function piecesFor(mentions: Mention[], doors: Door[]): Piece[] {
  const pieces: Piece[] = []
  const placed: { kind: string; hand?: string }[] = []
  const nameFor = (noun: string) => {
    const twins = pieces.filter(({ name }) => name.replace(/ \d+$/, '') === noun).length
    return twins === 0 ? noun : `${noun} ${twins + 1}`
  }
  const wanted = mentions.filter(({ type }) => type === 'piece')
  const isSatAt = (kind: string) =>
    wanted.some(({ noun, satAt }) => satAt && furnitureCalled(noun)?.kind === kind)
  const rank = ({ noun, area }: Mention) =>
    furnitureCalled(noun)?.kind === 'chair' ? 2 : area ? 0 : 1
  for (const { noun, area } of wanted.toSorted((a, b) => rank(a) - rank(b))) {
    const item = furnitureCalled(noun)!
    const hand = area && (/[RL]/.exec(area)?.[0] ?? 'C')
    if (
      pieces.length >= MOST_PIECES ||
      placed.some((other) => other.kind === item.kind && (!hand || other.hand === hand))
    )
      continue
    const [x, y] = middleOfArea(area ?? item.home, STAGE)
    // Free-standing pieces keep a little downstage of their area's middle, where the talk is.
    const home: Point = item.wall ? [x * 1.5, y] : [x * 0.85, y - 0.5]
    const stances = stancesFor(item).sort(
      (a, b) => distance(a.centre, home) - distance(b.centre, home),
    )
    const margin = isSatAt(item.kind) && item.use === 'solid' ? 0.5 : 0
    const stance = stances.find(
      (each) =>
        Math.abs(each.centre[0]) + item.size[0] / 2 + 2 * margin < (item.wall ? 6 : 4.6) &&
        hasRoom(pieceAt(noun, item, each), pieces, doors, item.wall ? 0.6 : AISLE + margin),
    )
    if (!stance) continue
    const piece = pieceAt(nameFor(noun === 'seat' ? 'chair' : noun), item, stance)
    pieces.push(piece)
    placed.push({ kind: item.kind, hand })
    if (margin === 0 || item.wall) continue
    for (const beside of chairsAt(piece, item).slice(0, item.kind === 'table' ? 2 : 1)) {
      const chair = pieceAt(nameFor('chair'), furnitureCalled('chair')!, beside)
      if (
        !hasRoom(
          chair,
          pieces.filter((other) => other !== piece),
          doors,
          0.3,
        )
      )
        continue
      pieces.push(chair)
      placed.push({
        kind: 'chair',
        hand: least(['R', 'L'], (each) => Math.abs(beside.centre[0] - (each === 'R' ? -1 : 1))),
      })
    }
  }
  return pieces
}

/** A bare stage with wing entrances, and the doors and furniture that a scene's text names. */
export function furnish(id: string, mentions: Mention[]): StageSet {
  const doors = doorsFor(mentions)
  return {
    id,
    audience: 'proscenium',
    floor: FLOOR,
    pieces: piecesFor(mentions, doors),
    doors,
    marks: [],
    props: [],
  }
}
