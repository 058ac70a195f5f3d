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
import { doorsFor, wingsBeside } from './doorways'
import type { Mention } from './mentions'

const FLOOR: Polygon = [
  [-5, 0],
  [5, 0],
  [5, 7],
  [-5, 7],
]
const STAGE = boundsOf(FLOOR)
const MOST_PIECES = 9
const ONE_TO_A_ROOM = new Set(['fireplace', 'stove', 'piano'])
/** Metres left between pieces, so that someone can pass, and round a doorway. */
const AISLE = 0.85
const DOOR_ROOM = 1.2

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

/** Where a piece would stand if nothing were in the way. */
function homeOf({ area, near }: Mention, item: Furniture, pieces: Piece[], doors: Door[]): Point {
  const landmark =
    pieces.filter(({ name }) => name === near).map(({ outline }) => middleOf(outline))[0] ??
    doors.find(({ name }) => near && name.includes(near))?.at
  if (landmark && !area) return landmark
  const [x, y] = middleOfArea(area ?? item.home, STAGE)
  // Free-standing pieces keep a little downstage of their area's middle, where the talk is.
  return item.wall ? [x * 1.5, area === 'C' ? STAGE.maxY : y] : [x * 0.85, y - 0.5]
}

function piecesFor(mentions: Mention[], doors: Door[], wings: Door[]): Piece[] {
  const pieces: Piece[] = []
  const placed: { kind: string; hand?: string }[] = []
  const nameFor = (noun: string) => {
    const twins = pieces.filter(({ name }) => name.replace(/ \d+$/, '') === noun).length
    return twins === 0 ? noun : `${noun} ${twins + 1}`
  }
  const wanted = mentions.filter(({ type }) => type === 'piece')
  const isSatAt = (kind: string) =>
    wanted.some(({ noun, satAt }) => satAt && furnitureCalled(noun)?.kind === kind)
  const rank = ({ noun, area }: Mention) => {
    const { kind, wall } = furnitureCalled(noun)!
    return kind === 'chair' ? 3 : !area ? 2 : wall ? 0 : 1
  }
  // Of two that want one place, it goes to the one that the play uses more.
  const uses = Map.groupBy(wanted, ({ noun }) => noun)
  const useOf = ({ noun, area }: Mention) => (area ? uses.get(noun)!.length : 0)
  for (const mention of wanted.toSorted((a, b) => rank(a) - rank(b) || useOf(b) - useOf(a))) {
    const { noun, area } = mention
    const item = furnitureCalled(noun)!
    const hand = area && !ONE_TO_A_ROOM.has(item.kind) ? (/[RL]/.exec(area)?.[0] ?? 'C') : undefined
    if (
      (pieces.length >= MOST_PIECES && !item.wall) ||
      placed.some((other) => other.kind === item.kind && (!hand || other.hand === hand))
    )
      continue
    const home = homeOf(mention, item, pieces, doors)
    // What the script puts against a wall comes before a wing, which is only our guess.
    const ways =
      item.wall && area && doors.some(({ kind }) => kind === 'door') ? doors : [...doors, ...wings]
    const stances = stancesFor(item).sort(
      (a, b) => distance(a.centre, home) - distance(b.centre, home),
    )
    const margin = isSatAt(item.kind) && item.use === 'solid' && !item.wall ? 0.5 : 0
    const stance = stances.find(
      (each) =>
        Math.abs(each.centre[0]) + item.size[0] / 2 + 2 * margin < (item.wall ? 6 : 4.6) &&
        hasRoom(pieceAt(noun, item, each), pieces, ways, item.wall ? 0.6 : AISLE + margin),
    )
    if (!stance) continue
    const piece = pieceAt(nameFor(noun === 'seat' ? 'chair' : noun), item, stance)
    pieces.push(piece)
    placed.push({ kind: item.kind, hand })
    if (margin === 0) continue
    for (const beside of chairsAt(piece, item).slice(0, item.kind === 'table' ? 2 : 1)) {
      const chair = pieceAt(nameFor('chair'), furnitureCalled('chair')!, beside)
      if (
        !hasRoom(
          chair,
          pieces.filter((other) => other !== piece),
          [...doors, ...wings],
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
  const offered = wingsBeside(doors)
  const pieces = piecesFor(mentions, doors, offered)
  const wings = offered.filter((wing) => pieces.every((piece) => hasRoom(piece, [], [wing], 0)))
  return {
    id,
    audience: 'proscenium',
    floor: FLOOR,
    pieces,
    doors: [...doors, ...wings],
    marks: [],
    props: [],
  }
}
