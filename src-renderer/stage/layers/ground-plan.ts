import { ahead, between, centreOf, type Point } from '#core/geometry/point'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import { doorsAt } from '#core/route/door-swings'
import { inwardAt } from '#core/route/doorways'
import { HEADROOM } from '#core/route/ground'
import { curtainsOf, doorLines, leafOf } from '#core/route/wall-plan'
import { detailsOf, kindOf } from '#core/show/furniture-shapes'
import type { Piece } from '#core/show/set'
import { builtPieces, isFlight } from '#core/show/stairs'
import { FOOT, lengthInWords } from '#core/show/units'
import { isInWall, wallsOf } from '#core/stagecraft/walls'
import { drawnLayer } from '../drawing/layer'
import type { Pen } from '../drawing/pen'
import type { Label, Snapshot } from '../drawing/snapshot'
import { itemKey } from '../tools/gesture'

export const floorLayer = () =>
  drawnLayer(
    ({ set, isBuilding, units }) => [set.floor, isBuilding, units],
    (pen, { set, palette, isBuilding, units }) => {
      pen.polygon(set.floor, { fill: palette.floor })
      pen.polygon(set.floor, { stroke: palette.outline, alpha: 0.35 })
      if (!isBuilding) return
      const { minX, maxX, minY, maxY } = boundsOf(set.floor)
      const step = (units === 'm' ? 1 : 2 * FOOT) * Math.ceil(pen.pixels(24))
      const ink = { stroke: palette.grid, alpha: 0.08 }
      for (let x = Math.ceil(minX / step) * step; x <= maxX; x += step)
        pen.line(
          [
            [x, minY],
            [x, maxY],
          ],
          ink,
        )
      for (let y = Math.ceil(minY / step) * step; y <= maxY; y += step)
        pen.line(
          [
            [minX, y],
            [maxX, y],
          ],
          ink,
        )
    },
  )

function drawPiece(pen: Pen, piece: Piece, { palette }: Snapshot) {
  const { outline, use, height, base } = piece
  const isHole = height < 0 || (use !== 'floor' && height === 0)
  const fill = isHole
    ? palette.hole
    : use === 'floor'
      ? palette.platform
      : kindOf(piece) === 'wall'
        ? palette.wall
        : palette.furniture
  pen.polygon(outline, {
    fill,
    alpha: isHole
      ? 1
      : base
        ? base > HEADROOM
          ? 0.1
          : 0.35
        : use === 'floor'
          ? 0.45 + Math.min(0.5, height / 2)
          : 1,
  })
  pen.line([...outline, outline[0]!], {
    stroke: palette.outline,
    dash: isHole || base || piece.rigged === 'trap' ? 4 : undefined,
  })
  // A mark on its rim shows how far it has turned.
  if (piece.rigged === 'revolve')
    pen.line(
      [0.88, 1].map((share) => between(centreOf(outline), outline[0]!, share)),
      { stroke: palette.accent, width: 3 },
    )
  for (const { points, kind } of detailsOf(piece)) {
    if (kind === 'stroke') pen.line(points, { stroke: palette.outline, alpha: 0.6 })
    else {
      pen.polygon(points, { fill: kind === 'dark' ? palette.hole : palette.cushion })
      pen.polygon(points, { stroke: palette.outline, alpha: 0.55 })
    }
  }
}

/** On the piece where its name fits, and otherwise beside it towards the middle of the stage. */
function pieceLabel(piece: Piece, { set, view, units, isBuilding }: Snapshot): Label {
  const { name, outline, use } = piece
  const height = isFlight(piece) ? 0 : piece.height
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  const isTread = kindOf(piece) === 'tread'
  const isQuiet = isTread || kindOf(piece) === 'wall' || (use === 'seat' && !isBuilding)
  const text = isQuiet
    ? ''
    : use === 'floor' && height > 0
      ? `${name} +${lengthInWords(height, units)}`
      : (piece.base ?? 0) > HEADROOM
        ? `${name}, overhead`
        : name
  const reach = (text.length * 3.1 + 3) / view.scale
  const [x, y] = middleOf(outline)
  const isTall = maxY - minY > 1.5 * (maxX - minX)
  const at: Point =
    2 * reach < maxX - minX
      ? [x, use === 'floor' && maxY - minY > 1.5 ? minY + 14 / view.scale : y]
      : isTall
        ? [x > middleOf(set.floor)[0] ? minX - reach : maxX + reach, y]
        : [x, minY - 9 / view.scale]
  return {
    key: itemKey('pieces', name),
    text,
    at,
    style: 'thing',
    name,
    title: `${name}: drag to move, or Shift-drag to have it moved on the picked word`,
  }
}

export const furnitureLayer = () =>
  drawnLayer(
    ({ set, units, isBuilding }) => [set.pieces, set.marks, units, isBuilding],
    (pen, sight) => {
      const { pieces, marks } = sight.set
      const layerOf = ({ use, height }: Piece) => (use === 'floor' ? height - 100 : 0)
      for (const piece of builtPieces(sight.set).toSorted((a, b) => layerOf(a) - layerOf(b)))
        drawPiece(pen, piece, sight)
      for (const { at } of marks) pen.cross(at, 0.13, { stroke: sight.palette.accent, width: 2.5 })
      return [
        ...pieces.map((piece) => pieceLabel(piece, sight)),
        ...marks.map(({ name, at }): Label => ({
          ...{ key: itemKey('marks', name), text: name, at, lift: -16, style: 'thing' },
          ...{ name, title: `${name}: a spike mark` },
        })),
      ]
    },
  )

export const wallLayer = () =>
  drawnLayer(
    ({ set, take }) => [
      set.floor,
      set.audience,
      set.venue,
      set.doors,
      set.doors.length > 0 || take.set.doors.length,
    ],
    (pen, { set: own, take, palette }) => {
      // Where a set has no door, the take has wings.
      const set = own.doors.length > 0 ? own : { ...own, doors: take.set.doors }
      const width = Math.max(3, 0.11 * pen.view.scale)
      for (const wall of wallsOf(set)) {
        pen.line(wall, { stroke: palette.wall, width })
        for (const end of wall) pen.circle(end, pen.pixels(width / 2), { fill: palette.wall })
      }
      return set.doors.map((door): Label => {
        const { name, at, kind } = door

        for (const line of doorLines(door, set))
          pen.line(line, { stroke: palette.outline, width: kind === 'wing' ? 2 : 1 })
        const text = name.replace(/ door$/, '')
        const inward = inwardAt(at, set)
        const halfText = pen.pixels(3.1 * text.length + 8) * Math.abs(Math.cos(inward))
        const place = !isInWall(door, set)
          ? at
          : ahead(at, inward, -Math.max(kind === 'wing' ? 0.65 : 0.42, halfText))
        return {
          key: itemKey('doors', name),
          text,
          at: place,
          style: 'thing',
          name,
          title: `${name}: drop a figure here to exit`,
        }
      })
    },
  )

/** Each leaf where it is now, over the swing that the walls' layer draws, and any curtains. */
export const doorLayer = () =>
  drawnLayer(
    ({ take, time, isBuilding }) => [
      take.set.doors,
      isBuilding,
      doorsAt(take, time)
        .map(({ open, curtained }) => [open, curtained])
        .join(),
    ],
    (pen, { take, time, palette, isBuilding }) => {
      const width = Math.max(2, 0.05 * pen.view.scale)
      for (const { door, open, curtained } of isBuilding ? [] : doorsAt(take, time)) {
        const leaf = door.kind !== 'wing' && leafOf(door, take.set, open)
        if (leaf && (door.kind !== 'window' || open > 0))
          pen.line(leaf, { stroke: palette.wall, width })
        for (const curtain of curtained === undefined ? [] : curtainsOf(door, take.set, curtained))
          pen.line(curtain, { stroke: palette.accent, width })
      }
    },
  )
