import { ahead, bearing, between, distance, type Point } from '#core/geometry/point'
import { contains, edgesOf } from '#core/geometry/polygon'
import { crossing } from '#core/geometry/segment'
import type { StageSet } from '#core/show/set'
import { maskOf, sightOf } from '#core/stagecraft/sight-lines'
import { drawnLayer, whenChanged } from '../drawing/layer'
import type { Pen } from '../drawing/pen'
import type { Label, Snapshot } from '../drawing/snapshot'
import { seatShape } from '../layers/house'
import { type DrawnSeat, drawnSeats } from '../tools/house-plan'

/** Where a line from a point on the floor towards a seat leaves the floor. */
function atEdge(from: Point, seat: Point, { floor }: StageSet): Point {
  const shares = edgesOf(floor).flatMap((edge) => crossing(from, seat, ...edge) ?? [])
  return between(from, seat, contains(floor, from) ? Math.min(1, ...shares) : 0)
}

/** For each drawn seat, what hides the focus from it. */
export const masksIn = whenChanged(
  ({ figures, speakers, set }) => [figures, speakers[0], set],
  ({ figures, speakers, set }) => {
    const focus = figures.find(({ who }) => who === speakers[0])
    const others = figures.filter((figure) => figure !== focus)
    return focus && { focus, ...sightOf(focus, others, set) }
  },
)

function drawShadows(pen: Pen, sight: Snapshot) {
  const found = masksIn(sight)
  if (!found) return
  const { set, palette } = sight
  const lost = drawnSeats(set).flatMap((seat, index) =>
    found.masks[index] ? [{ seat, mask: found.masks[index] }] : [],
  )
  for (const hidden of Map.groupBy(lost, ({ mask }) => mask).values()) {
    const middle = bearing(found.focus.at, hidden[0]!.seat.at)
    const turns = hidden
      .map(({ seat }) => Math.sin(bearing(found.focus.at, seat.at) - middle))
      .map(Math.asin)
    const [from, to] = [Math.min(...turns) - 0.02, Math.max(...turns) + 0.02]
    const fan = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      atEdge(found.focus.at, ahead(found.focus.at, middle + from + share * (to - from), 100), set),
    )
    pen.polygon([found.focus.at, ...fan], { fill: palette.bad, alpha: 0.2 })
  }
  pen.polygons(
    lost.map(({ seat }) => seatShape(seat)),
    { fill: palette.bad, stroke: palette.bad, width: set.venue ? 1 : 2 },
  )
  for (const { seat } of set.venue ? [] : lost)
    pen.cross(seat.drawnAt, 0.08, { stroke: '#15171c', width: 1.5 })
}

function drawViewFrom(pen: Pen, seat: DrawnSeat, { figures, set, palette }: Snapshot): Label[] {
  pen.polygon(seatShape(seat), { fill: palette.accent, stroke: palette.accent, width: 3 })
  return figures.flatMap((figure): Label[] => {
    const mask = maskOf(
      figure,
      figures.filter((other) => other !== figure),
      set,
      seat,
    )
    const edge = atEdge(figure.at, seat.at, set)
    const ink = { stroke: mask ? palette.bad : palette.accent, alpha: 0.8 }
    pen.line([edge, figure.at], { ...ink, width: 1.5, dash: mask ? 4 : undefined })
    pen.line([seat.drawnAt, edge], { ...ink, alpha: 0.25 })
    const at = between(figure.at, edge, Math.min(1, 0.6 / distance(figure.at, edge)))
    return mask
      ? [{ key: `hidden ${figure.who}`, text: 'hidden', at, style: 'tag', colour: palette.bad }]
      : []
  })
}

export const sightLineLayer = () =>
  drawnLayer(
    (sight) => [
      sight.overlays.has('sightLines') && masksIn(sight),
      sight.picked.seat,
      ...(sight.picked.seat === undefined ? [] : [sight.figures, sight.set]),
    ],
    (pen, sight) => {
      if (sight.overlays.has('sightLines')) drawShadows(pen, sight)
      const seat = drawnSeats(sight.set)[sight.picked.seat ?? -1]
      return seat && drawViewFrom(pen, seat, sight)
    },
  )
