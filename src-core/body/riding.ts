// Someone whom scenery carries takes no step. They are posed as if it stood still, and the pose is then moved with it.
import { quat } from 'gl-matrix'
import type { Piece, StageSet } from '../show/set'
import { carriedBy } from '../show/shift'
import { shiftAt } from '../take/set-at'
import type { Appearance, Key, PostureChange, Ride } from '../take/take'

/** A part of a stay that is all on foot, or all on one piece. */
export interface Stretch {
  stay: Appearance
  on?: Piece
}

const shiftsOver = (piece: Piece, from: number, to: number) =>
  [shiftAt(piece, from), shiftAt(piece, to)] as const

export function stretchesOf(stay: Appearance, { pieces }: StageSet): Stretch[] {
  const { keys, rides = [], postures = [] } = stay
  if (rides.length === 0) return [{ stay }]
  const pieceOf = ({ on }: Ride) => pieces.find(({ name }) => name === on)!
  const cuts = [keys[0]![0], ...rides.flatMap(({ start, end }) => [start, end]), keys.at(-1)![0]]
  return cuts.slice(1).flatMap((end, index): Stretch[] => {
    const start = cuts[index]!
    const on = index % 2 === 1 ? pieceOf(rides[index >> 1]!) : undefined
    const own = keys.filter(([time]) => time >= start - 0.002 && time <= end + 0.002)
    const stilled = (key: Key): Key => {
      const [now, first] = shiftsOver(on!, key[0], start)
      const [rise, angle] = [now[2] - first[2], now[3] - first[3]]
      return [key[0], own[0]![1], own[0]![2], key[3] - rise, key[4] - angle, key[5] - rise]
    }
    const turned = (change: PostureChange): PostureChange => {
      const since = rides.filter((ride) => ride.start >= change.start && ride.end <= start + 0.002)
      const angles = since
        .map((ride) => shiftsOver(pieceOf(ride), ride.start, ride.end))
        .map(([from, to]) => to[3] - from[3])
      return change.facing === undefined
        ? change
        : { ...change, facing: angles.reduce((sum, angle) => sum + angle, change.facing) }
    }
    return end > start && own.length > 0
      ? [
          {
            on,
            stay: { ...stay, keys: on ? own.map(stilled) : own, postures: postures.map(turned) },
          },
        ]
      : []
  })
}

/** Moves the pose that starts `at` an index as far as a piece has gone between two times. */
export function carryPose(
  piece: Piece,
  since: number,
  time: number,
  poses: Float32Array,
  at: number,
) {
  const [from, to] = shiftsOver(piece, since, time)
  const [x, y] = carriedBy(piece, from, to)([poses[at]!, -poses[at + 2]!])
  poses.set([x, poses[at + 1]! + to[2] - from[2], -y], at)
  const hips = poses.subarray(at + 3, at + 7)
  quat.multiply(hips, quat.setAxisAngle([], [0, 1, 0], to[3] - from[3]), hips)
}
