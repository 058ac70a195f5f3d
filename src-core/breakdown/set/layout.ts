// Stands each item where it best meets all that is said of it, and leaves room to act.
import { degrees, FULL_FRONT } from '../../geometry/angle'
import { ahead, distance, type Point, rounded, roundedPoint } from '../../geometry/point'
import { type Bounds, boundsOf, rectangle } from '../../geometry/polygon'
import { middleOfArea } from '../../show/areas'
import { freshName } from '../../show/edits/lists'
import { type Furniture, furnitureCalled } from '../../show/furniture'
import { newPiece } from '../../show/furniture-shapes'
import type { Door, Piece } from '../../show/set'
import { type Item, type Side, shapeOf } from './inventory'
import type { Mention, Relation } from './mentions'

/** Metres left between pieces so that someone can pass, at best and at worst, and round a doorway. */
const AISLES = [0.9, 0.7]
const [DOOR_ROOM, WINDOW_ROOM, BY_THE_WALL] = [1.15, 0.7, 0.1]
const GRID = 0.25
/** Metres from the stage to the middle of the house. */
const HOUSE = 6

interface Stance {
  centre: Point
  facing: number
  isAtWall: boolean
}

interface Stood extends Stance {
  item: Item
  /** With its chairs. */
  bounds: Bounds
}

function stancesFor({ wall, size: [width, depth], use, kind }: Furniture, stage: Bounds): Stance[] {
  const stances: Stance[] = []
  const across = (from: number, to: number) =>
    Array.from({ length: Math.floor((to - from) / GRID) + 1 }, (_, step) => from + step * GRID)
  const edge = Math.floor((stage.maxX - width / 2 - 0.1) / GRID) * GRID
  if (wall || /bed|bench|chair|pedestal|trunk|screen|plant/.test(kind)) {
    for (const x of across(-edge, edge))
      stances.push({ centre: [x, stage.maxY - depth / 2], facing: FULL_FRONT, isAtWall: true })
    for (const y of across(0.75 + width / 2, stage.maxY - width / 2 - 0.1))
      stances.push(
        { centre: [stage.maxX - depth / 2, y], facing: Math.PI, isAtWall: true },
        { centre: [stage.minX + depth / 2, y], facing: 0, isAtWall: true },
      )
  }
  for (const x of wall ? [] : across(-edge, edge))
    for (const y of across(1.5, stage.maxY - depth / 2 - 0.2))
      // Seats at the sides are angled towards the centre, so that those on them can talk across it.
      stances.push({
        centre: [x, y],
        facing: FULL_FRONT - (use === 'seat' && kind !== 'bed' ? degrees(6) * x : 0),
        isAtWall: false,
      })
  return stances
}

const CHAIR = furnitureCalled('chair')!

/** Chairs at the ends are turned half to the house. */
function chairsAt(
  { chairs, furniture }: Item,
  { centre, facing }: Stance,
): Omit<Stance, 'isAtWall'>[] {
  const [width, depth] = furniture.size
  return chairs.map((side, index) => {
    if (furniture.wall)
      return {
        centre: ahead(
          ahead(centre, facing, depth / 2 + 0.48),
          facing + Math.PI / 2,
          0.62 * (index - (chairs.length - 1) / 2),
        ),
        facing: facing + Math.PI,
      }
    const [rank, count] = [chairs.slice(0, index), chairs].map(
      (some) => some.filter((each) => each === side).length,
    ) as [number, number]
    const along = 0.64 * (rank - (count - 1) / 2)
    const [x, y] = centre
    if (side === 'above') return { centre: [x + along, y + depth / 2 + 0.42], facing: FULL_FRONT }
    if (side === 'below') return { centre: [x + along, y - depth / 2 - 0.42], facing: -FULL_FRONT }
    const hand = side === 'left' ? 1 : -1
    return {
      centre: [x + hand * (width / 2 + 0.42), y + along],
      facing: FULL_FRONT - hand * degrees(30),
    }
  })
}

const outlineOf = (
  { size: [width, depth] }: Furniture,
  { centre, facing }: Omit<Stance, 'isAtWall'>,
) => rectangle(centre, width, depth, facing)

const seatsOf = (item: Item, stance: Stance): Point[] => [
  ...(item.furniture.use === 'seat' ? [stance.centre] : []),
  ...chairsAt(item, stance).map(({ centre }) => centre),
]

/** From 0 to 1: how nearly one seat is behind another, as the house sees them. */
function inLine(one: Point, other: Point): number {
  const across = ([x, y]: Point) => (x * (HOUSE + Math.min(one[1], other[1]))) / (HOUSE + y)
  const spread = 0.7 + 0.25 * Math.abs(one[1] - other[1])
  return Math.max(0, 1 - Math.abs(across(one) - across(other)) / spread)
}

const gapBetween = (a: Bounds, b: Bounds) =>
  Math.hypot(
    Math.max(0, a.minX - b.maxX, b.minX - a.maxX),
    Math.max(0, a.minY - b.maxY, b.minY - a.maxY),
  )

const spot = ([x, y]: Point): Bounds => ({ minX: x, maxX: x, minY: y, maxY: y })

function offSide(
  [x, y]: Point,
  side: Side | undefined,
  { minX, maxX, minY, maxY }: Bounds,
): number {
  const [dx, dy] = [x - (minX + maxX) / 2, y - (minY + maxY) / 2]
  const [along, aside] =
    side === 'left'
      ? [dx, dy]
      : side === 'right'
        ? [-dx, dy]
        : side === 'above'
          ? [dy, dx]
          : [-dy, dx]
  return side ? (along < 0.3 ? 2 : 0) + 0.4 * Math.abs(aside) : 0
}

class Layout {
  readonly stood: Stood[] = []

  constructor(
    private readonly stage: Bounds,
    private readonly doors: Map<Door, Mention[]>,
    private readonly itemOf: (mention: Mention) => Item | undefined,
  ) {}

  private landmark({ to }: Relation): Bounds | undefined {
    const door = [...this.doors].find(([, mentions]) => mentions.includes(to))?.[0]
    return door ? spot(door.at) : this.stood.find(({ item }) => item === this.itemOf(to))?.bounds
  }

  private hasRoom(bounds: Bounds, { isAtWall }: Stance, aisle: number, { chairs }: Item): boolean {
    const { stage } = this
    const margin = chairs.length > 0 && !isAtWall ? 0.65 : -0.01
    if (
      bounds.minX < stage.minX + margin ||
      bounds.maxX > stage.maxX - margin ||
      bounds.maxY > stage.maxY - margin ||
      bounds.minY < 0.7
    )
      return false
    return (
      [...this.doors.keys()].every(
        ({ at, kind }) =>
          gapBetween(bounds, spot(at)) >= (kind === 'window' ? WINDOW_ROOM : DOOR_ROOM),
      ) &&
      this.stood.every(
        (other) =>
          gapBetween(bounds, other.bounds) >=
          (isAtWall && other.isAtWall && chairs.length + other.item.chairs.length === 0
            ? 2 * BY_THE_WALL
            : aisle),
      )
    )
  }

  private costOf(item: Item): (stance: Stance, bounds: Bounds) => number {
    const { area, furniture, mentions } = item
    const { stage } = this
    const ties = mentions
      .flatMap(({ relations }) => relations)
      .flatMap((relation) => {
        const bounds = this.landmark(relation)
        return bounds ? { ...relation, bounds } : []
      })
    const name = area?.name || furniture.home
    const [hasRow, hasHand] = [/^[UD]/.test(area?.name ?? ''), /[RLC]/.test(area?.name ?? '')]
    const [x, y] = middleOfArea(
      hasRow && !hasHand ? name + furniture.home.replace(/^[UD]/, '') : name,
      stage,
    )
    const isBack = !!area?.isAtBack || (!!furniture.wall && !!area?.name.includes('C'))
    // Free-standing pieces keep a little downstage of their area's middle, where the talk is.
    const home: Point = furniture.wall
      ? [
          isBack ? x : x * 1.5,
          isBack ? stage.maxY : hasHand && !hasRow && furniture.kind === 'fireplace' ? y - 0.3 : y,
        ]
      : [isBack && !hasHand ? 0 : x * 0.92, hasRow ? y + (name[0] === 'D' ? 0.3 : 0) : y - 0.6]
    const loose = ties.length > 0 ? 0.03 : 0.2
    const seats = this.stood.flatMap((other) => seatsOf(other.item, other))
    return (stance, bounds) => {
      const { centre, isAtWall } = stance
      let hidden = 0
      for (const own of seatsOf(item, stance))
        for (const other of seats) hidden += inLine(own, other)
      const said =
        (hasHand ? 1 : loose) * Math.abs(centre[0] - home[0]) +
        (hasRow ? 0.9 : hasHand && ties.length === 0 ? 0.4 : loose) * Math.abs(centre[1] - home[1])
      const related = ties.reduce(
        (sum, tie) =>
          sum +
          (tie.isOpposite
            ? 0.5 *
              distance(centre, [
                -(tie.bounds.minX + tie.bounds.maxX) / 2,
                (tie.bounds.minY + tie.bounds.maxY) / 2,
              ])
            : (gapBetween(bounds, tie.bounds) + offSide(centre, tie.side, tie.bounds)) /
              ties.length),
        0,
      )
      const isInTheWay =
        Math.abs(centre[0]) < 1.4 && centre[1] < 0.6 * stage.maxY && !area?.name.includes('C')
      const masks = furniture.size[2] > 1.2 && !isAtWall ? 0.3 * (stage.maxY - centre[1]) : 0
      const crowding = this.stood.reduce(
        (sum, other) =>
          sum +
          (other.item.noun === item.noun && furniture.use !== 'seat'
            ? 0.4 * Math.max(0, 4 - gapBetween(bounds, other.bounds))
            : 0.15 * Math.max(0, 1.6 - gapBetween(bounds, other.bounds))),
        0,
      )
      const wall = furniture.wall
        ? 0
        : furniture.kind === 'bed'
          ? isAtWall
            ? 0
            : 1.5
          : isAtWall && furniture.use === 'seat'
            ? 0.5
            : 0
      return said + related + (isInTheWay ? 1 : 0) + masks + 0.9 * hidden + crowding + wall
    }
  }

  /** Says whether there was room. */
  stand(item: Item): boolean {
    const costOf = this.costOf(item)
    let best: { stood: Stood; cost: number } | undefined
    for (const stance of stancesFor(item.furniture, this.stage)) {
      const bounds = boundsOf([
        ...outlineOf(item.furniture, stance),
        ...chairsAt(item, stance).flatMap((chair) => outlineOf(CHAIR, chair)),
      ])
      const cost = costOf(stance, bounds)
      if (best && cost >= best.cost) continue
      const squeeze = AISLES.findIndex((aisle) => this.hasRoom(bounds, stance, aisle, item))
      if (squeeze >= 0 && (!best || cost + 0.3 * squeeze < best.cost))
        best = { stood: { ...stance, item, bounds }, cost: cost + 0.3 * squeeze }
    }
    return !!best && this.stood.push(best.stood) > 0
  }
}

/** With its shape, where that is how the author tells it from another. */
function nameOf({ noun, mentions }: Item, items: Item[]): string {
  const shape = mentions.map(({ thing }) => shapeOf(thing)).find(Boolean)
  const isOnly = items.filter((item) => item.noun.endsWith(noun)).length === 1
  return shape && !isOnly && !noun.includes(shape) ? `${shape} ${noun}` : noun
}

function pieceAt(name: string, furniture: Furniture, stance: Omit<Stance, 'isAtWall'>): Piece {
  const piece = newPiece(furniture, name, stance.centre)
  const outline =
    piece.outline.length === 4 ? outlineOf(furniture, stance).map(roundedPoint) : piece.outline
  return {
    ...piece,
    outline,
    facing: rounded(piece.outline.length === 4 ? stance.facing : FULL_FRONT),
  }
}

/** Nothing if the stage is too small for them all, unless `isLargest`, when those that fit will do. */
export function laidOut(
  items: Item[],
  doors: Map<Door, Mention[]>,
  stage: Bounds,
  isLargest: boolean,
): Piece[] | undefined {
  const itemOf = (mention: Mention) => items.find(({ mentions }) => mentions.includes(mention))
  const layout = new Layout(stage, doors, itemOf)
  const rank = ({ area, furniture, mentions }: Item) =>
    (area ? 0 : 2) +
    (furniture.wall ? 0 : 1) +
    (/chair|stool/.test(furniture.kind) ? 1.5 : 0) -
    Math.min(0.9, mentions.length / 30)
  const order = new Set<Item>()
  const visit = (item: Item | undefined, seen: Item[]) => {
    if (!item || order.has(item) || seen.includes(item)) return
    if (!item.area)
      for (const { to } of item.mentions.flatMap(({ relations }) => relations))
        visit(itemOf(to), [...seen, item])
    order.add(item)
  }
  for (const item of items.toSorted((a, b) => rank(a) - rank(b))) visit(item, [])
  for (const item of order) if (!layout.stand(item) && !isLargest) return undefined
  const pieces: Piece[] = []
  const add = (noun: string, furniture: Furniture, stance: Omit<Stance, 'isAtWall'>) =>
    pieces.push(
      pieceAt(
        freshName(
          noun,
          pieces.map(({ name }) => name),
        ),
        furniture,
        stance,
      ),
    )
  const stood = layout.stood.toSorted((a, b) => b.item.mentions.length - a.item.mentions.length)
  for (const each of stood) add(nameOf(each.item, items), each.item.furniture, each)
  for (const each of stood)
    for (const chair of chairsAt(each.item, each)) add('chair', CHAIR, chair)
  return pieces
}
