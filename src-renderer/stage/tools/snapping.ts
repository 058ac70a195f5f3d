import { degrees } from '#core/geometry/angle'
import { type Point, roundedPoint } from '#core/geometry/point'
import { FOOT } from '#core/show/units'
import type { Pointer, Stage } from './gesture'

const TURN_STEP = degrees(5)

export const gridStep = ({ units }: Pick<Stage, 'units'>) => (units === 'm' ? 0.1 : FOOT / 2)

export function snapped(stage: Stage, { alt }: Pointer, [x, y]: Point): Point {
  const step = stage.snaps && !alt ? gridStep(stage) : 0.001
  return roundedPoint([Math.round(x / step) * step, Math.round(y / step) * step])
}

export const snappedAngle = ({ snaps }: Stage, { alt }: Pointer, angle: number) =>
  snaps && !alt ? Math.round(angle / TURN_STEP) * TURN_STEP : angle
