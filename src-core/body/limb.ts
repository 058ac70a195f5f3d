import { quat, type vec3 } from 'gl-matrix'
import { degrees } from '../geometry/angle'
import { clamp } from '../geometry/point'

/** A knee or an elbow neither bends backwards nor folds farther than this. */
const MOST_BEND = degrees(150)

/** A turn by yaw, then pitch (forwards is positive), then roll. */
export function setTurn(out: quat, yaw: number, pitch: number, roll = 0): quat {
  const sy = Math.sin(yaw / 2)
  const cy = Math.cos(yaw / 2)
  const sp = Math.sin(pitch / 2)
  const cp = Math.cos(pitch / 2)
  const sr = Math.sin(roll / 2)
  const cr = Math.cos(roll / 2)
  return quat.set(
    out,
    cy * sp * cr + sy * cp * sr,
    sy * cp * cr - cy * sp * sr,
    cy * cp * sr - sy * sp * cr,
    cy * cp * cr + sy * sp * sr,
  )
}

const axes = new Float64Array(9)

/**
 * Solves two bones by the law of cosines. Sets `out` to the upper bone's turn in the world, and gives
 * the lower's turn about its hinge. A target out of reach is pointed at. `hinge` is the axis that the
 * middle joint should bend about, and `way` is 1 for a knee and -1 for an elbow.
 */
export function reachFor(
  out: quat,
  root: vec3,
  target: vec3,
  hinge: vec3,
  upper: number,
  lower: number,
  way: number,
): number {
  let dx = target[0] - root[0]
  let dy = target[1] - root[1] - 1e-9
  let dz = target[2] - root[2]
  const gap = Math.sqrt(dx * dx + dy * dy + dz * dz)
  dx /= gap
  dy /= gap
  dz /= gap
  const cosine = clamp(
    (gap * gap - upper * upper - lower * lower) / (2 * upper * lower),
    Math.cos(MOST_BEND),
    1,
  )
  const [ahead, aside] = [upper + lower * cosine, way * lower * Math.sqrt(1 - cosine * cosine)]
  const span = Math.sqrt(ahead * ahead + aside * aside)

  const lean = hinge[0] * dx + hinge[1] * dy + hinge[2] * dz
  const size = Math.sqrt(Math.max(1e-9, 1 - lean * lean))
  const hx = (axes[0] = (hinge[0] - lean * dx) / size)
  const hy = (axes[1] = (hinge[1] - lean * dy) / size)
  const hz = (axes[2] = (hinge[2] - lean * dz) / size)
  // Y points back up the upper bone, which swings from the target's line by the angle at the root.
  const yx = (axes[3] = -(dx * ahead + (dy * hz - dz * hy) * aside) / span)
  const yy = (axes[4] = -(dy * ahead + (dz * hx - dx * hz) * aside) / span)
  const yz = (axes[5] = -(dz * ahead + (dx * hy - dy * hx) * aside) / span)
  axes[6] = hy * yz - hz * yy
  axes[7] = hz * yx - hx * yz
  axes[8] = hx * yy - hy * yx
  quat.normalize(out, quat.fromMat3(out, axes as unknown as Float32Array))
  return way * Math.acos(cosine)
}
