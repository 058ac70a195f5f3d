import { ahead, bearing } from '#core/geometry/point'
import { boundsOf } from '#core/geometry/polygon'
import { numberMarks } from '#core/show/number-line'
import { drawnLayer } from '../drawing/layer'
import type { Label } from '../drawing/snapshot'

export const numberLayer = () =>
  drawnLayer(
    ({ set }) => [set.floor, set.numberLine],
    (pen, { set: { numberLine, floor }, palette }) =>
      (numberLine ? numberMarks(numberLine, boundsOf(floor)) : []).map(
        ({ text, at, inward }, index): Label => {
          const along = (pixels: number) => ahead(at, bearing([0, 0], inward), pen.pixels(pixels))
          pen.line([at, along(7)], { stroke: palette.accent, width: 2 })
          return { key: `number ${index}`, text, at: along(inward[0] ? 20 : 15), style: 'thing' }
        },
      ),
  )
