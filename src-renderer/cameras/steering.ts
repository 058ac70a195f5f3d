import { vec3 } from 'gl-matrix'
import { along, anglesTo, type Place, verticalAngle, type View } from '#core/camera/lens'
import { clamp, type Point } from '#core/geometry/point'
import { LENSES, type Rig } from '#core/show/shot'

// A drag is in heights of the picture, rightwards and downwards. The picture follows the hand.

const rangeOf = ({ from, at }: View) => vec3.distance(from, at)

export function panned(view: View, rig: Rig, [x, y]: Point): View {
  const [[pan, tilt], angle] = [anglesTo(view.from, view.at), verticalAngle(view.lens, rig)]
  const at = along(view.from, pan + x * angle, clamp(tilt + y * angle, -1.5, 1.5), rangeOf(view))
  return { ...view, at }
}

function carried(view: View, by: Place): View {
  const shift: Place = [by[0], by[1], Math.max(by[2], 0.05 - view.from[2])]
  const [from, at] = [view.from, view.at].map((place) => vec3.add([], place, shift) as Place)
  return { ...view, from: from!, at: at! }
}

export function trucked(view: View, rig: Rig, [x, y]: Point): View {
  const [pan] = anglesTo(view.from, view.at)
  const height = 2 * rangeOf(view) * Math.tan(verticalAngle(view.lens, rig) / 2)
  return carried(view, along([0, 0, y * height], pan + Math.PI / 2, 0, x * height))
}

export const dollied = (view: View, metres: number): View =>
  carried(view, along([0, 0, 0], ...anglesTo(view.from, view.at), metres))

export const zoomed = (view: View, factor: number): View => ({
  ...view,
  lens: clamp(view.lens * factor, LENSES.shortest, LENSES.longest),
})
