import { vec3 } from 'gl-matrix'
import type { Vector } from '../body/skeleton'
import { bearing, clamp, distance, mix, type Point, rounded } from '../geometry/point'
import { LENSES, type Rig } from '../show/shot'
import { indexAt } from '../geometry/sorted'
import type { CameraKey, Shot } from '../take/take'

/** A point of the plan, and a height above z = 0. */
export type Place = [x: number, y: number, z: number]

/** A level camera at one instant. `lens` is its focal length in millimetres. */
export interface View {
  from: Place
  at: Place
  lens: number
}

export const onPlan = ([x, y]: Place): Point => [x, y]

/** With Y up, as bodies, glTF and USD have it. */
export const inBodySpace = ([x, y, z]: Place): Vector => [x, z, -y]

/** Millimetres. The picture takes the sensor's whole width. */
export const gateHeight = ({ sensor, aspect }: Rig) => sensor / aspect

export const verticalAngle = (lens: number, rig: Rig) => 2 * Math.atan(gateHeight(rig) / 2 / lens)

export const stockLens = (lens: number) => clamp(Math.floor(lens), LENSES.shortest, LENSES.longest)

/** The bearing of one place from another, and its angle above the level. */
export const anglesTo = (from: Place, to: Place): [pan: number, tilt: number] => [
  bearing(onPlan(from), onPlan(to)),
  Math.atan2(to[2] - from[2], distance(onPlan(from), onPlan(to))),
]

export const along = ([x, y, z]: Place, pan: number, tilt: number, metres: number): Place => [
  x + metres * Math.cos(tilt) * Math.cos(pan),
  y + metres * Math.cos(tilt) * Math.sin(pan),
  z + metres * Math.sin(tilt),
]

/** Where a place falls in the picture, from -1 to 1 rightwards and upwards. Infinite behind the camera. */
export function inPicture({ from, at, lens }: View, rig: Rig, place: Place): Point {
  const [pan, tilt] = anglesTo(from, at)
  const [dx, dy, dz] = [place[0] - from[0], place[1] - from[1], place[2] - from[2]]
  const level = dx * Math.cos(pan) + dy * Math.sin(pan)
  const depth = level * Math.cos(tilt) + dz * Math.sin(tilt)
  if (depth <= 0) return [Infinity, Infinity]
  const scale = (2 * lens) / depth
  return [
    (scale * (dx * Math.sin(pan) - dy * Math.cos(pan))) / rig.sensor,
    (scale * (dz * Math.cos(tilt) - level * Math.sin(tilt))) / gateHeight(rig),
  ]
}

export const isInPicture = (view: View, rig: Rig, place: Place, reach = 1) =>
  inPicture(view, rig, place).every((share) => Math.abs(share) <= reach)

/** Turned so that a place falls at a point of the picture. */
export function aimed(from: Place, lens: number, rig: Rig, place: Place, [x, y]: Point): View {
  const [pan, tilt] = anglesTo(from, place)
  const right = Math.atan((x * rig.sensor) / 2 / lens)
  const up = Math.atan((y * gateHeight(rig)) / 2 / lens)
  const at = along(from, pan + right, clamp(tilt - up, -1.5, 1.5), vec3.distance(from, place))
  return { from, at, lens }
}

/** The longest lens, and the aim, that hold every place within a share of the picture. */
export function holding(from: Place, rig: Rig, places: Place[], share: number): View {
  const middle = places.reduce((sum, place) => vec3.add(sum, sum, place) as Place, [0, 0, 0])
  let view: View = { from, at: vec3.scale(middle, middle, 1 / places.length) as Place, lens: 1 }
  const spread = (axis: number) => {
    const shares = places.map((place) => clamp(inPicture(view, rig, place)[axis]!, -1, 1))
    return [Math.min(...shares), Math.max(...shares)] as const
  }
  const offCentre = [0, 1].map((axis) => -mix(...spread(axis), 0.5)) as Point
  view = aimed(from, 1, rig, view.at, offCentre)
  const reach = Math.max(...[...spread(0), ...spread(1)].map(Math.abs))
  return { ...view, lens: stockLens(share / reach) }
}

export const viewBetween = (a: View, b: View, share: number): View => ({
  from: vec3.lerp([0, 0, 0], a.from, b.from, share) as Place,
  at: vec3.lerp([0, 0, 0], a.at, b.at, share) as Place,
  lens: mix(a.lens, b.lens, share),
})

export const keyOf = (time: number, { from, at, lens }: View, rig: Rig) =>
  [...[time, ...from, ...at].map(rounded), Number(verticalAngle(lens, rig).toFixed(6))] as CameraKey

/** Outside the shot, as in its handles, the camera carries on as it was going. */
export function viewAt({ keys }: Pick<Shot, 'keys'>, time: number, rig: Rig): View {
  const index = Math.min(
    indexAt(keys, time, ([start]) => start),
    Math.max(0, keys.length - 2),
  )
  const [a, b] = [keys[index]!, keys[index + 1] ?? keys[index]!]
  const share = b[0] > a[0] ? (clamp(time, a[0] - 1, b[0] + 1) - a[0]) / (b[0] - a[0]) : 0
  const value = (part: number) => mix(a[part]!, b[part]!, share)
  return {
    from: [value(1), value(2), value(3)],
    at: [value(4), value(5), value(6)],
    lens: rounded(gateHeight(rig) / 2 / Math.tan(mix(a[7], b[7], clamp(share, 0, 1)) / 2)),
  }
}
