import type { Player } from '../body/company'
import type { Puppet } from '../body/puppet'
import { BUILD, type Joint, jointCalled, POSE_SIZE, turnIn } from '../body/skeleton'
import { clamp } from '../geometry/point'

export const FRAME_RATE = 30
/** BVH has no unit, and its readers mostly expect centimetres. */
const CENTIMETRES = 100

const figure = (value: number) => String(Number(value.toFixed(3)) + 0)
const lengths = (vector: Iterable<number>) =>
  [...vector].map((metres) => figure(metres * CENTIMETRES)).join(' ')

/** The joint's lines, and the joints in the order in which their channels come. */
function described(skeleton: Joint[], index: number): { rows: string[]; order: number[] } {
  const { name, parent, offset, tip } = skeleton[index]!
  const children = [...skeleton.keys()]
    .filter((child) => skeleton[child]!.parent === index)
    .map((child) => described(skeleton, child))
  const channels = `${parent < 0 ? '6 Xposition Yposition Zposition' : '3'} Zrotation Xrotation Yrotation`
  const end = tip ? ['End Site', '{', `\tOFFSET ${lengths(tip)}`, '}'] : []
  const body = [
    `OFFSET ${lengths(offset)}`,
    `CHANNELS ${channels}`,
    ...children.flatMap(({ rows }) => rows),
    ...end,
  ]
  return {
    rows: [`${parent < 0 ? 'ROOT' : 'JOINT'} ${name}`, '{', ...body.map((row) => `\t${row}`), '}'],
    order: [index, ...children.flatMap(({ order }) => order)],
  }
}

/** Degrees about Z, X and Y, in that order. */
function anglesOf([x = 0, y = 0, z = 0, w = 1]: Float32Array): number[] {
  const sinPitch = clamp(2 * (w * x + y * z), -1, 1)
  const isLocked = Math.abs(sinPitch) > 0.9999999
  const roll = isLocked
    ? Math.atan2(2 * (x * y + w * z), 1 - 2 * (y * y + z * z))
    : Math.atan2(2 * (w * z - x * y), 1 - 2 * (x * x + z * z))
  const yaw = isLocked ? 0 : Math.atan2(2 * (w * y - x * z), 1 - 2 * (x * x + y * y))
  return [roll, Math.asin(sinPitch), yaw].map((angle) => (angle * 180) / Math.PI)
}

/** They never turn. Tools that look for a foot's contact with the floor want them. */
const heelsOf = ({ character: { height } }: Player) =>
  ['Left', 'Right'].map((side): Joint => ({
    name: `${side}Heel`,
    parent: jointCalled(`${side}Foot`),
    offset: [0, -BUILD.ankle * height, -BUILD.heel * height],
    tip: [0, 0, 0.01],
  }))

/** One character through a whole scene. Y is up, and Z is downstage. */
export function bvhOf(
  player: Player,
  duration: number,
  { skeleton, fit }: Pick<Puppet, 'skeleton' | 'fit'> = player,
): string {
  const { rows, order } = described([...skeleton, ...heelsOf(player)], 0)
  const pose = new Float32Array(POSE_SIZE)
  const frames = Array.from({ length: Math.floor(duration * FRAME_RATE) + 1 }, (_, frame) => {
    player.pose(frame / FRAME_RATE, pose)
    fit?.(pose)
    return [
      lengths(pose.subarray(0, 3)),
      ...order
        .flatMap((joint) =>
          joint < player.skeleton.length ? anglesOf(turnIn(pose, joint)) : [0, 0, 0],
        )
        .map(figure),
    ].join(' ')
  })
  return [
    'HIERARCHY',
    ...rows,
    'MOTION',
    `Frames: ${frames.length}`,
    `Frame Time: ${(1 / FRAME_RATE).toFixed(7)}`,
    ...frames,
    '',
  ].join('\n')
}
