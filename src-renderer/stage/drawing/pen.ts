import type { Graphics } from 'pixi.js'
import { ahead, bearing, type Point } from '#core/geometry/point'
import { lengthOf, splitAt } from '#core/geometry/polyline'
import { toPixels, type Viewport } from './viewport'

/** Widths and dashes are in pixels. */
export interface Ink {
  fill?: string
  stroke?: string
  width?: number
  alpha?: number
  dash?: number
}

/** Draws on a Pixi `Graphics` in the plan's own metres. */
export class Pen {
  constructor(
    readonly graphics: Graphics,
    readonly view: Viewport,
  ) {}

  /** So many pixels, in metres. */
  pixels(count: number): number {
    return count / this.view.scale
  }

  polygon(points: Point[], ink: Ink) {
    this.polygons([points], ink)
  }

  polygons(outlines: Point[][], ink: Ink) {
    for (const points of outlines)
      this.graphics.poly(points.flatMap((point) => toPixels(this.view, point)))
    if (outlines.length > 0) this.finish(ink)
  }

  circle(centre: Point, radius: number, ink: Ink) {
    this.graphics.circle(...toPixels(this.view, centre), radius * this.view.scale)
    this.finish(ink)
  }

  line(points: Point[], ink: Ink) {
    const dash = this.pixels(ink.dash ?? 0)
    for (let rest = points; rest.length > 1; rest = dash ? splitAt(rest, 2 * dash)[1] : []) {
      const [first, ...others] = (dash ? splitAt(rest, dash)[0] : rest).map((point) =>
        toPixels(this.view, point),
      )
      this.graphics.moveTo(...first!)
      for (const point of others) this.graphics.lineTo(...point)
    }
    this.finish({ ...ink, fill: undefined })
  }

  arc(centre: Point, radius: number, from: number, sweep: number, ink: Ink) {
    const steps = Math.max(2, Math.ceil(Math.abs(sweep) * 6))
    this.line(
      Array.from({ length: steps + 1 }, (_, step) =>
        ahead(centre, from + (sweep * step) / steps, radius),
      ),
      ink,
    )
  }

  arrow(points: Point[], ink: Ink) {
    const size = Math.min(this.pixels(6 + 2.4 * (ink.width ?? 1)), lengthOf(points))
    if (size === 0) return
    const [shaft, [base, ...head]] = splitAt(points, lengthOf(points) - size) as [
      Point[],
      [Point, ...Point[]],
    ]
    const tip = head.at(-1) ?? base
    const across = bearing(base, tip) + Math.PI / 2
    this.line(shaft, ink)
    this.polygon([tip, ahead(base, across, size / 2.3), ahead(base, across, -size / 2.3)], {
      fill: ink.stroke,
      alpha: ink.alpha,
    })
  }

  cross(centre: Point, reach: number, ink: Ink) {
    for (const angle of [Math.PI / 4, -Math.PI / 4])
      this.line([ahead(centre, angle, reach), ahead(centre, angle, -reach)], ink)
  }

  private finish({ fill, stroke, width = 1, alpha = 1 }: Ink) {
    if (fill) this.graphics.fill({ color: fill, alpha })
    if (stroke) this.graphics.stroke({ color: stroke, width, alpha, join: 'round' })
  }
}
