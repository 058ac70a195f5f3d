import { between, distance } from '#core/geometry/point'
import { rectangle } from '#core/geometry/polygon'
import { lengthInWords } from '#core/show/units'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'

/** What is selected, its handles, and whatever a gesture is sketching. */
export const handleLayer = () =>
  drawnLayer(
    ({ handles, sketch, picked, set, units }) => [handles, sketch, picked, set, units],
    (pen, { handles, sketch, picked: { item }, set, palette, units }) => {
      const chosen = item && set[item.list]?.find(({ name }) => name === item.name)
      const ink = { stroke: palette.accent, width: 2 }
      if (chosen && 'outline' in chosen) pen.polygon(chosen.outline, ink)
      else if (chosen) pen.circle(chosen.at, 0.25, ink)

      const labels = handles.map(({ key, name, at, shape, anchor }): Label => {
        const look = {
          fill: shape === 'hollow' ? palette.floor : palette.accent,
          stroke: shape === 'hollow' ? palette.accent : palette.floor,
          width: 1.5,
        }
        if (anchor) pen.line([anchor, at], { stroke: palette.accent, alpha: 0.6 })
        if (shape === 'square') pen.polygon(rectangle(at, pen.pixels(9), pen.pixels(9), 0), look)
        else pen.circle(at, pen.pixels(5), look)
        return { key, text: '', at, style: 'handle', name, title: name }
      })

      if (sketch?.outline) {
        const colour = sketch.isRefused ? palette.bad : palette.accent
        pen.line(sketch.outline, { stroke: colour, width: 1.5, dash: 5 })
        for (const point of sketch.outline) pen.circle(point, pen.pixels(3), { fill: colour })
      }
      if (sketch?.measure) {
        const [from, to] = sketch.measure
        for (const ends of [
          [from, to],
          [to, from],
        ])
          pen.arrow(ends, { stroke: palette.accent })
        labels.push({
          key: 'measure',
          text: lengthInWords(distance(from, to), units),
          at: between(from, to, 0.5),
          lift: 14,
          style: 'tag',
        })
      }
      if (sketch?.caption)
        labels.push({
          key: 'caption',
          ...sketch.caption,
          lift: -34,
          style: 'tag',
          colour: sketch.isRefused ? palette.bad : undefined,
        })
      return labels
    },
  )
