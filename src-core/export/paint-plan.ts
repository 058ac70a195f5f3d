import type { Point } from '../geometry/point'
import type { Drawing, Label } from './plan-drawing'

/** Gives a CSS font, or else strokes and fills each label itself, about its middle. */
type Lettering =
  | ((pixels: number, isBold?: boolean) => string)
  | { write(label: Label, middle: Point, pixels: number): void }

/** Fits a drawing to a size, at the top left of a canvas. */
export function paintPlan(
  pen: CanvasRenderingContext2D,
  { frame, marks }: Drawing,
  [width, height]: Point,
  lettering: Lettering,
) {
  const scale = Math.min(width / frame.width, height / frame.height)
  const [left, top] = [(width - scale * frame.width) / 2, (height - scale * frame.height) / 2]
  const pixel = ([x, y]: Point): Point => [
    left + scale * (x - frame.left),
    top + scale * (frame.top - y),
  ]
  Object.assign(pen, {
    lineJoin: 'round',
    lineCap: 'round',
    textAlign: 'center',
    textBaseline: 'middle',
  })
  for (const mark of marks) {
    pen.fillStyle = mark.fill ?? 'transparent'
    pen.strokeStyle = ('text' in mark ? mark.halo : mark.stroke) ?? 'transparent'
    pen.setLineDash('dash' in mark && mark.dash ? [mark.dash * scale] : [])
    pen.lineWidth = scale * ('text' in mark ? 0.25 * mark.size : (mark.width ?? 0.01))
    if ('text' in mark) {
      if ('write' in lettering) lettering.write(mark, pixel(mark.at), scale * mark.size)
      else {
        pen.font = lettering(scale * mark.size, mark.isBold)
        pen.strokeText(mark.text, ...pixel(mark.at))
        pen.fillText(mark.text, ...pixel(mark.at))
      }
      continue
    }
    pen.beginPath()
    for (const point of mark.points) pen.lineTo(...pixel(point))
    if (mark.isClosed) pen.closePath()
    pen.fill()
    pen.stroke()
  }
}
