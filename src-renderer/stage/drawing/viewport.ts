import { clamp, type Point } from '#core/geometry/point'
import type { Bounds } from '#core/geometry/polygon'

/** The one conversion between metres on the plan, upstage up, and pixels on the screen. */
export interface Viewport {
  /** Pixels a metre. */
  scale: number
  /** The pixel at which the plan's origin falls. */
  origin: Point
  size: Point
}

export const toPixels = ({ scale, origin }: Viewport, [x, y]: Point): Point => [
  origin[0] + x * scale,
  origin[1] - y * scale,
]

export const toMetres = ({ scale, origin }: Viewport, [x, y]: Point): Point => [
  (x - origin[0]) / scale,
  (origin[1] - y) / scale,
]

export function fitted({ minX, maxX, minY, maxY }: Bounds, size: Point): Viewport {
  const scale = Math.max(1, Math.min(size[0] / (maxX - minX), size[1] / (maxY - minY)))
  return {
    scale,
    size,
    origin: [(size[0] - (minX + maxX) * scale) / 2, (size[1] + (minY + maxY) * scale) / 2],
  }
}

export const panned = (view: Viewport, by: Point): Viewport => ({
  ...view,
  origin: [view.origin[0] + by[0], view.origin[1] + by[1]],
})

/** What is under the pixel `about` stays there. */
export function zoomed(view: Viewport, factor: number, about: Point): Viewport {
  const scaled = { ...view, scale: clamp(view.scale * factor, 4, 600) }
  const [x, y] = toPixels(scaled, toMetres(view, about))
  return panned(scaled, [about[0] - x, about[1] - y])
}

/** A view as it differs from the whole, which outlasts a change of the window's size. */
export const zoomOf = (view: Viewport, whole: Viewport) => ({
  factor: view.scale / whole.scale,
  about: toMetres(view, [view.size[0] / 2, view.size[1] / 2]),
})

export function closeUp(
  { scale, size }: Viewport,
  { factor, about }: ReturnType<typeof zoomOf>,
): Viewport {
  const close = scale * factor
  return {
    scale: close,
    size,
    origin: [size[0] / 2 - about[0] * close, size[1] / 2 + about[1] * close],
  }
}
