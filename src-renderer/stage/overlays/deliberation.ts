import { TAU } from '#core/geometry/angle'
import { add, ahead, bearing, distance, type Point } from '#core/geometry/point'
import { colourFor } from '#core/show/character'
import type { Latitude } from '#core/take/ensemble'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'

/** Pixels: the arrow of a proposal at top speed, and between one morsel's ring and the next. */
const ARROW = 90
const RING = 7

export const inkFor = (index: number) => colourFor(index + 1)

/** Those that forbid some heading. */
export const narrowing = (latitudes: Latitude[]) =>
  latitudes.filter(({ arcs }) => arcs.reduce((sum, [from, to]) => sum + to - from, 0) < TAU - 0.01)

/** For the picked individual: what each rule proposed, what came of it, and the headings that its morsels leave. */
export const deliberationLayer = () =>
  drawnLayer(
    ({ ensemble, picked }) => (picked.extra ? [ensemble, picked] : []),
    (pen, { ensemble: { extras, deliberation }, picked, palette }) => {
      const extra = extras.find(({ member }) => member.name === picked.extra)
      if (!extra) return
      const { at, look, member } = extra
      const reach = Math.max(look.radius, pen.pixels(4)) + pen.pixels(4)
      pen.circle(at, reach, { stroke: palette.ink, width: 2 })
      if (!deliberation) return
      const { proposals, velocity, latitudes = [], nodes = [] } = deliberation
      narrowing(latitudes).forEach(({ arcs }, ring) => {
        for (const [from, to] of arcs)
          pen.arc(at, reach + pen.pixels(RING * (ring + 1.5)), from, to - from, {
            stroke: inkFor(ring),
            width: 4,
          })
      })
      pen.line([at, ...nodes], { stroke: look.colour, dash: 6, width: 1.5 })
      for (const node of nodes) pen.cross(node, pen.pixels(5), { stroke: look.colour, width: 2 })
      const tipOf = ([x, y]: Point) => {
        const scale = pen.pixels(ARROW) / Math.max(member.topSpeed, Math.hypot(x, y))
        return add(at, [x * scale, y * scale])
      }
      const places: Point[] = []
      const labels = proposals.map(({ rule, velocity: asked, isUsed }, index): Label => {
        const [tip, colour] = [tipOf(asked), isUsed ? palette.accent : palette.outline]
        pen.arrow([at, tip], { stroke: colour, width: isUsed ? 3 : 1.5 })
        let place =
          distance(at, tip) > reach
            ? ahead(tip, bearing(at, tip), pen.pixels(12))
            : add(at, [0, -reach - pen.pixels(12)])
        const covers = ([x, y]: Point) =>
          Math.abs(x - place[0]) < pen.pixels(120) && Math.abs(y - place[1]) < pen.pixels(19)
        while (places.some(covers)) place = add(place, [0, pen.pixels(7)])
        places.push(place)
        return {
          key: `proposal ${index}`,
          text: `${isUsed ? '✓ ' : ''}${rule}`,
          at: place,
          colour,
          style: 'tag',
        }
      })
      pen.arrow([at, tipOf(velocity)], { stroke: palette.ink, width: 1.5 })
      return labels
    },
  )
