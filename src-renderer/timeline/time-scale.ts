import { clamp } from '#core/geometry/point'

/** The one conversion between seconds and the timeline's pixels. */
export interface TimeScale {
  /** Pixels a second. */
  zoom: number
  /** The second at the left edge. */
  start: number
  /** In pixels. */
  width: number
}

const CLOSEST = 240

/** From the start of the scene, wherever the timeline is scrolled to. */
export const zoomedX = ({ zoom }: TimeScale, time: number) => time * zoom

/** From the left edge. */
export const scrolledX = ({ zoom, start }: TimeScale, time: number) => (time - start) * zoom

export const timeAtX = ({ zoom, start }: TimeScale, x: number) => start + x / zoom

export const secondsShown = ({ zoom, width }: TimeScale) => width / zoom

/** The nearest scale that shows nothing beyond the scene. */
export function within(scale: TimeScale, duration: number): TimeScale {
  const whole = scale.width / Math.max(duration, 1)
  const zoom = clamp(scale.zoom, whole, Math.max(whole, CLOSEST))
  return {
    ...scale,
    zoom,
    start: clamp(scale.start, 0, Math.max(0, duration - scale.width / zoom)),
  }
}

/** The time at pixel `x` stays there. */
export function zoomedAbout(
  scale: TimeScale,
  factor: number,
  x: number,
  duration: number,
): TimeScale {
  const { zoom } = within({ ...scale, zoom: scale.zoom * factor }, duration)
  return within({ ...scale, zoom, start: timeAtX(scale, x) - x / zoom }, duration)
}

export const tickSeconds = ({ zoom }: TimeScale) =>
  [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].find((seconds) => seconds * zoom >= 64) ?? 1800
