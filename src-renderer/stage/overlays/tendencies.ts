import { least } from '#core/geometry/least'
import { add, ahead, bearing, distance, type Point, subtract } from '#core/geometry/point'
import { nearestOnOutline } from '#core/geometry/polygon'
import { lengthOf, pointAlong, subdivided } from '#core/geometry/polyline'
import { groundOf } from '#core/route/ground'
import { displacementAt } from '#core/route/tendency'
import { tautPath } from '#core/route/wayfinding'
import type { Move } from '#core/show/move'
import { figuresAt } from '#core/take/sample'
import type { TimedMove } from '#core/take/take'
import { drawnLayer } from '../drawing/layer'
import type { Pen } from '../drawing/pen'
import type { Label, Snapshot } from '../drawing/snapshot'

function drawPulls(
  pen: Pen,
  { pulls = [], id }: Move,
  { path, start }: TimedMove,
  { take, palette }: Snapshot,
): Label[] {
  const figures = figuresAt(take, start)
  const forces = pulls.flatMap((pull) => {
    const outline = take.set.pieces.find(({ name }) => name === pull.cause)?.outline
    const person = figures.find(({ who }) => who === pull.cause)?.at
    if (!outline && !person) return []
    const tipFrom = (at: Point) => {
      const cause = person ?? nearestOnOutline(at, outline!)
      return ahead(at, bearing(cause, at), displacementAt(pull, distance(at, cause)))
    }
    return [{ pull, tipFrom }]
  })
  const points = subdivided(path, 0.2)
  const labels = forces.flatMap(({ pull, tipFrom }): Label[] => {
    const at = least(points, (point) => -distance(point, tipFrom(point)))!
    pen.arrow([at, tipFrom(at)], { stroke: palette.accent, width: 1.5 })
    return [
      {
        key: `pull ${id} ${pull.rule} ${pull.cause}`,
        text: pull.rule,
        // Beyond the arrow's tip, so that it does not hide the path.
        at: ahead(tipFrom(at), bearing(at, tipFrom(at)), pen.pixels(14)),
        lift: tipFrom(at)[1] > at[1] ? 14 : -14,
        style: 'tag',
      },
    ]
  })
  for (let metres = 0.5; metres < lengthOf(path) && forces.length > 0; metres += 0.6) {
    const at = pointAlong(path, metres)
    const sum = forces.reduce((tip, { tipFrom }) => add(tip, subtract(tipFrom(at), at)), at)
    if (distance(at, sum) > 0.08) pen.arrow([at, sum], { stroke: palette.ink, alpha: 0.55 })
  }
  return labels
}

function drawLosers(
  pen: Pen,
  { why, id, who }: Move,
  { path }: TimedMove,
  { take, palette }: Snapshot,
): Label[] {
  const finder = groundOf(take.set).finder(take.cast.find(({ name }) => name === who)!.radius)
  const ground = groundOf(take.set)
  const onFloor = path.filter((point) => ground.isFree(point, finder.radius))
  const ink = { stroke: palette.ink, alpha: 0.35, width: 1.5, dash: 2 }
  return [why?.way?.runnerUp, why?.runnerUp].flatMap((loser, index): Label[] => {
    if (!loser || onFloor.length < 2) return []
    const route =
      index === 0
        ? tautPath(finder, onFloor[0]!, [loser.at], onFloor.at(-1)!, [])
        : finder.find(onFloor[0]!, loser.at)?.points
    if (!route) return []
    pen.arrow(route, ink)
    return [
      {
        key: `loser ${id} ${index}`,
        text: `not ${loser.place}`,
        at: loser.at,
        lift: -10,
        style: 'area',
      },
    ]
  })
}

/** The picked move, or else those under way or next to come. */
function inQuestion({ shown, picked, time, overlays, isBuilding }: Snapshot): TimedMove[] {
  if (!overlays.has('tendencies') || isBuilding) return []
  const chosen = shown.filter(({ id }) => id === picked.move)
  const underWay = shown.filter(({ start, end }) => start <= time && time <= end)
  return (
    [chosen, underWay].find((some) => some.length > 0) ??
    shown.filter(({ start }) => start > time).slice(0, 1)
  )
}

export const tendencyLayer = () =>
  drawnLayer(inQuestion, (pen, sight) =>
    inQuestion(sight).flatMap((timed) => {
      const move = sight.moves.find(({ id }) => id === timed.id)
      if (!move || timed.path.length < 2) return []
      return [...drawLosers(pen, move, timed, sight), ...drawPulls(pen, move, timed, sight)]
    }),
  )
