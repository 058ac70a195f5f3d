import { anglesTo, onPlan, type View, viewAt } from '#core/camera/lens'
import { ahead, between, distance } from '#core/geometry/point'
import { rectangle } from '#core/geometry/polygon'
import { drawnLayer } from '../drawing/layer'
import type { Ink, Pen } from '../drawing/pen'
import type { Label } from '../drawing/snapshot'

/** Shots either side of the one at the playhead whose cameras are drawn too. */
const NEIGHBOURS = 2

function drawCamera(pen: Pen, view: View, sensor: number, body: Ink, field: Ink) {
  const [at, [pan]] = [onPlan(view.from), anglesTo(view.from, view.at)]
  const half = Math.atan(sensor / 2 / view.lens)
  const wedge = (reach: number) => [
    at,
    ...[half, -half].map((turn) => ahead(at, pan + turn, reach / Math.cos(half))),
  ]
  pen.polygon(wedge(1.25 * distance(at, onPlan(view.at))), field)
  pen.polygon(wedge(pen.pixels(15)), body)
  pen.polygon(rectangle(ahead(at, pan, -pen.pixels(2)), pen.pixels(13), pen.pixels(18), pan), body)
}

/** What each camera takes in, its travel, and the line. */
export const cameraLayer = () =>
  drawnLayer(
    ({ cameras, figures }) => (cameras ? [cameras, figures] : []),
    (pen, { cameras, figures, palette }) => {
      if (!cameras) return
      const { shots, shot, view, rig } = cameras
      const index = shots.indexOf(shot)
      const labels = shots
        .slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1)
        .map((each): Label => {
          const other = each === shot ? view : viewAt(each, each.start, rig)
          const faint = { stroke: palette.ink, alpha: 0.13 }
          if (each !== shot)
            drawCamera(pen, other, rig.sensor, { fill: palette.ink, alpha: 0.35 }, faint)
          const colour = each === shot ? undefined : palette.outline
          return {
            key: `shot ${each.name}`,
            text: each.name,
            at: onPlan(other.from),
            style: 'tag',
            lift: -20,
            colour,
          }
        })
      pen.line(
        shot.keys.map(([, x, y]) => [x, y]),
        { stroke: palette.accent, width: 2, dash: 3 },
      )
      drawCamera(
        pen,
        view,
        rig.sensor,
        { fill: palette.accent },
        { fill: palette.accent, alpha: 0.16 },
      )
      const [a, b] = shot.subjects.map((name) => figures.find(({ who }) => who === name)?.at)
      if (!a || !b || shot.subjects.length > 2) return labels
      const beyond = 2 / Math.max(0.1, distance(a, b))
      pen.line([between(a, b, -beyond), between(a, b, 1 + beyond)], {
        stroke: palette.bad,
        width: 1.5,
        dash: 7,
      })
      return [
        ...labels,
        {
          key: 'the line',
          text: 'the line',
          at: between(a, b, -beyond),
          style: 'tag',
          colour: palette.bad,
        },
      ]
    },
  )
