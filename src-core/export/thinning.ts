// Leaves out every key that the straight line between its neighbours can stand for.
import { vec3 } from 'gl-matrix'
import type { Joint } from '../body/skeleton'

/** Metres that any joint of an export may be from where it was posed. */
export const TOLERANCE = 0.005
/** The rest is for rounding, and for readers that turn at an even rate where we test a straight line. */
const BUDGET = 0.88 * TOLERANCE
/** Metres of flesh that even a joint with no child moves. */
const FLESH = 0.15
/** Frames that are thinned at once, which keeps the work in step with the length. */
const RUN = 512
/** The cosine of half the widest turn between two keys. Within it, all ways of turning agree. */
const WIDEST = Math.cos(0.12)

/** Some numbers of each sample: three for a place, or four for a turn. `within` is in metres or radians. */
export interface Channel {
  offset: number
  size: 3 | 4
  within: number
}

/** A value for each of some frames, end to end. */
export interface Samples {
  frames: number[]
  values: Float32Array
}

/** The root's place, and then each joint's turn. Every link of a chain has an equal share of the tolerance at its tip. */
export function channelsOf(skeleton: Joint[]): Channel[] {
  const [reach, below] = [
    skeleton.map(({ tip }) => Math.max(FLESH, tip ? vec3.length(tip) : 0)),
    skeleton.map(() => 0),
  ]
  for (let at = skeleton.length - 1; at > 0; at--) {
    const { parent, offset } = skeleton[at]!
    reach[parent] = Math.max(reach[parent]!, reach[at]! + vec3.length(offset))
    below[parent] = Math.max(below[parent]!, below[at]! + 1)
  }
  const above = (at: number): number => (at < 0 ? 1 : 1 + above(skeleton[at]!.parent))
  const shareOf = (at: number) => BUDGET / (above(at) + below[at]!)
  return [
    { offset: 0, size: 3, within: shareOf(0) },
    ...skeleton.map((_, at): Channel => ({
      offset: 3 + 4 * at,
      size: 4,
      within: shareOf(at) / reach[at]!,
    })),
  ]
}

/** For a rigid thing that reaches so many metres from its origin. */
export const rigidChannels = (reach: number): [Channel, Channel] => [
  { offset: 0, size: 3, within: BUDGET / 2 },
  { offset: 3, size: 4, within: BUDGET / 2 / Math.max(FLESH, reach) },
]

/** A turn and its negative are the same, but a line between the two is not. */
function keepSides(values: Float32Array, stride: number, { offset }: Channel) {
  for (let at = stride + offset; at < values.length; at += stride) {
    let dot = 0
    for (let part = 0; part < 4; part++) dot += values[at + part]! * values[at - stride + part]!
    if (dot < 0) for (let part = 0; part < 4; part++) values[at + part] = -values[at + part]!
  }
}

/** The sample between two that is farthest from the line, if any is too far. Otherwise -1. */
function worstBetween(
  { frames, values }: Samples,
  channels: Channel[],
  first: number,
  last: number,
): number {
  const stride = values.length / frames.length
  let [worst, most] = [-1, 1]
  for (const { offset, size, within } of channels) {
    const [a, b, isTurn] = [first * stride + offset, last * stride + offset, size === 4]
    const [x, y, z, w] = [values[a]!, values[a + 1]!, values[a + 2]!, isTurn ? values[a + 3]! : 0]
    const [dx, dy, dz, dw] = [
      values[b]! - x,
      values[b + 1]! - y,
      values[b + 2]! - z,
      isTurn ? values[b + 3]! - w : 0,
    ]
    if (isTurn && worst < 0 && 1 + x * dx + y * dy + z * dz + w * dw < WIDEST)
      worst = (first + last) >> 1
    // A turn's angle is twice the distance between its quaternions.
    const [scale, start, span] = [
      (isTurn ? 4 : 1) / within ** 2,
      frames[first]!,
      frames[last]! - frames[first]!,
    ]
    for (let at = first + 1, from = a + stride; at < last; at++, from += stride) {
      const share = (frames[at]! - start) / span
      const px = x + share * dx
      const py = y + share * dy
      const pz = z + share * dz
      const pw = w + share * dw
      const unit = isTurn ? 1 / Math.sqrt(px * px + py * py + pz * pz + pw * pw) : 1
      const ex = unit * px - values[from]!
      const ey = unit * py - values[from + 1]!
      const ez = unit * pz - values[from + 2]!
      const ew = isTurn ? unit * pw - values[from + 3]! : 0
      const error = scale * (ex * ex + ey * ey + ez * ez + ew * ew)
      if (error > most) [worst, most] = [at, error]
    }
  }
  return worst
}

/** The keys that some channels need between them, by Douglas and Peucker's method. What never moves has one. */
export function thinned(samples: Samples, channels: Channel[]): Samples {
  const { frames, values } = samples
  const stride = values.length / frames.length
  for (const channel of channels) if (channel.size === 4) keepSides(values, stride, channel)
  const found = [0]
  const split = (first: number, last: number) => {
    const worst = last - first > 1 ? worstBetween(samples, channels, first, last) : -1
    if (worst < 0) return void found.push(last)
    split(first, worst)
    split(worst, last)
  }
  for (let first = 0; first < frames.length - 1; first += RUN)
    split(first, Math.min(first + RUN, frames.length - 1))

  const places = channels.flatMap(({ offset, size }) =>
    Array.from({ length: size }, (_, part) => offset + part),
  )
  const isSame = (a: number, b: number) =>
    places.every((place) => values[a * stride + place] === values[b * stride + place])
  const kept = found.filter(
    (at, index) =>
      index === 0 || !isSame(at, found[index - 1]!) || !isSame(at, found[index + 1] ?? at),
  )
  const keys = new Float32Array(kept.length * places.length)
  kept.forEach((at, key) =>
    places.forEach(
      (place, part) => (keys[key * places.length + part] = values[at * stride + place]!),
    ),
  )
  return { frames: kept.map((at) => frames[at]!), values: keys }
}
