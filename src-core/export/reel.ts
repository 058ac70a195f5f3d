import { mat4, quat, vec3 } from 'gl-matrix'
import { Player } from '../body/company'
import { partPlaces } from '../body/extra-poses'
import { partsOf } from '../body/extra-shapes'
import { extentOf, type Solid } from '../body/fitting'
import { propPlaces, propSolids } from '../body/hand-props'
import { dimmersAt } from '../body/lighting'
import { movingParts, placesOfParts } from '../body/moving-parts'
import { type Puppet, puppetOf } from '../body/puppet'
import { type Models, paintOf, sceneryOf } from '../body/scenery'
import { POSE_SIZE } from '../body/skeleton'
import { inBodySpace, type View } from '../camera/lens'
import { clamp } from '../geometry/point'
import type { Rig } from '../show/shot'
import { extraAt, standsInFor } from '../take/ensemble'
import { figuresAt } from '../take/sample'
import type { SceneTake } from '../take/take'
import { type Channel, rigidChannels, type Samples } from './thinning'

/** All that stays the same through a scene. */
export interface Studio {
  take: SceneTake
  cast: { player: Player; puppet: Puppet }[]
  scenery: Solid[]
  /** Hand props, and the parts of the set that move. */
  props: Map<string, Solid[]>
}

/** Each frame at which something appears or vanishes, from frame 0. */
export type Showing = [frame: number, isShown: boolean][]

/** Something rigid. Each sample is a place and then a turn. */
export interface Course extends Samples {
  channels: [place: Channel, turn: Channel]
}

export type Rigid = Course & { name: string; solids: Solid[]; showing: Showing }

/** Each sample is a pose. */
export type Posed = Samples & { name: string; puppet: Puppet; showing: Showing }

interface Camera {
  rig: Rig
  viewAt(time: number): View
}

/** A camera's aim is seen many metres off, so it is kept as exactly as something that large. */
const CAMERA_CHANNELS: Course['channels'] = [
  { offset: 0, size: 3, within: 2e-5 },
  { offset: 3, size: 4, within: 2e-5 },
]

/** Frames between an extra's samples. It moves in straight lines for longer than that. */
const EXTRAS_STRIDE = 2

export const studioOf = (
  take: SceneTake,
  players: Player[],
  models: Models = new Map(),
): Studio => ({
  take,
  cast: players
    .filter(({ character }) => !standsInFor(take, character.name))
    .map((player) => ({ player, puppet: puppetOf(player.character, models) })),
  scenery: [...sceneryOf(take.set, models), ...paintOf(take.ensemble?.regions)],
  props: new Map([
    ...take.set.props.map((prop) => [prop.name, propSolids(prop, models)] as const),
    ...movingParts(take, models),
  ]),
})

/** The turn that points -Z, as cameras and lamps look, from one place at another. */
export const turnTowards = (from: vec3, to: vec3): quat =>
  quat.normalize([], mat4.getRotation([], mat4.targetTo([], from, to, [0, 1, 0])))

function reachOfSolids(solids: Solid[]): number {
  const { low, size } = extentOf(solids)
  return Math.hypot(...low.map((end, axis) => Math.max(-end, end + size[axis]!)))
}

/** Gathers where something is, a frame at a time. */
class Recorder {
  readonly frames: number[] = []
  private readonly values: Float32Array

  constructor(count: number) {
    this.values = new Float32Array(7 * count)
  }

  add(frame: number, at: vec3, turn: quat) {
    const index = 7 * this.frames.push(frame) - 7
    this.values.set(at, index)
    this.values.set(turn, index + 3)
  }

  course(channels: Course['channels']): Course {
    return {
      frames: this.frames,
      values: this.values.subarray(0, 7 * this.frames.length),
      channels,
    }
  }
}

/** A run of a scene's frames, which count from 0. Each thing is sampled only as a writer comes to it, so that an act need not fit in memory. */
export class Reel {
  readonly rate: number
  readonly count: number
  readonly camera?: Course & { rig: Rig; lenses: number[] }
  /** For each frame, where the light changes at all. */
  readonly dimmers?: number[][]
  private readonly times: number[]

  /** `start` is the first frame's number in the scene. Before the scene and after it, all are as at its ends. */
  constructor(
    readonly studio: Studio,
    { rate, start, count }: { rate: number; start: number; count: number },
    camera?: Camera,
    private readonly report?: (share: number) => void,
  ) {
    const { duration, set } = studio.take
    ;[this.rate, this.count] = [rate, count]
    this.times = Array.from({ length: count }, (_, frame) =>
      clamp((start + frame) / rate, 0, duration),
    )
    this.dimmers = set.lighting && this.times.map((time) => dimmersAt(set, time))
    if (!camera) return
    const recorder = new Recorder(count)
    const lenses = this.times.map((time, frame) => {
      const { from, at, lens } = camera.viewAt(time)
      recorder.add(frame, inBodySpace(from), turnTowards(inBodySpace(from), inBodySpace(at)))
      return lens
    })
    this.camera = { ...recorder.course(CAMERA_CHANNELS), rig: camera.rig, lenses }
  }

  /** Each one's samples are good only until the next is asked for. */
  *figures(): Generator<Posed> {
    const poses = new Float32Array(this.count * POSE_SIZE)
    for (const [index, { player, puppet }] of this.studio.cast.entries()) {
      this.tell(index)
      const frames = this.framesWhen((time) =>
        player.posers.some(({ track }) => track.start <= time && time <= track.end),
      )
      frames.forEach((frame, at) => {
        player.pose(this.times[frame]!, poses, at * POSE_SIZE)
        puppet.fit?.(poses.subarray(at * POSE_SIZE, (at + 1) * POSE_SIZE))
      })
      const values = poses.subarray(0, frames.length * POSE_SIZE)
      if (frames.length > 0)
        yield {
          name: player.character.name,
          puppet,
          frames,
          values,
          showing: this.showingOf(frames),
        }
    }
  }

  *props(): Generator<Rigid> {
    const { take, cast, props } = this.studio
    const holders = new Set(take.props.flatMap(({ spells }) => spells.map(({ holder }) => holder)))
    const bearing = { ...take, appearances: take.appearances.filter(({ who }) => holders.has(who)) }
    const recorders = new Map(props.keys().map((name) => [name, new Recorder(this.count)]))
    for (const [frame, time] of props.size > 0 ? this.times.entries() : []) {
      const bodyOf = (who: string) => {
        const { player, puppet } = cast.find((each) => each.player.character.name === who) ?? {}
        const pose = player?.poseAt(time)
        if (pose) puppet!.fit?.(pose)
        return pose && { skeleton: puppet!.skeleton, pose }
      }
      for (const { name, at, turn } of [
        ...propPlaces(take, figuresAt(bearing, time), time, bodyOf),
        ...placesOfParts(take, time),
      ])
        recorders.get(name)?.add(frame, at, quat.setAxisAngle([], [0, 1, 0], turn))
    }
    for (const [name, solids] of props) {
      const course = recorders.get(name)!.course(rigidChannels(reachOfSolids(solids)))
      if (course.frames.length > 0)
        yield { name, solids, showing: this.showingOf(course.frames), ...course }
    }
  }

  /** The parts of the ensemble's members. Those of one look share their solids. */
  *extras(): Generator<Rigid> {
    const { take, cast } = this.studio
    for (const [index, member] of (take.ensemble?.members ?? []).entries()) {
      this.tell(cast.length + index)
      const frames = this.framesWhen((time) => !!extraAt(take, member, time))
      if (frames.length === 0) continue
      const [parts, showing] = [partsOf(take.ensemble!.looks[member.look]!), this.showingOf(frames)]
      const recorders = parts.map(() => new Recorder(frames.length))
      frames.forEach((frame, at) => {
        if (
          frame % EXTRAS_STRIDE > 0 &&
          !member.spine &&
          frames[at - 1] === frame - 1 &&
          frames[at + 1] === frame + 1
        )
          return
        const time = this.times[frame]!
        partPlaces(take, extraAt(take, member, time)!, time).forEach((place, part) =>
          recorders[part]!.add(frame, place.at, place.turn),
        )
      })
      for (const [part, { name, solids }] of parts.entries())
        yield {
          name: `${member.name} ${name}`,
          solids,
          showing,
          ...recorders[part]!.course(rigidChannels(reachOfSolids(solids))),
        }
    }
  }

  private framesWhen(isShown: (time: number) => boolean): number[] {
    return [...this.times.keys()].filter((frame) => isShown(this.times[frame]!))
  }

  private showingOf(frames: number[]): Showing {
    const changes = frames.flatMap((frame, at): Showing => [
      ...(frames[at - 1] === frame - 1 ? [] : ([[frame, true]] as Showing)),
      ...(frames[at + 1] === frame + 1 || frame === this.count - 1
        ? []
        : ([[frame + 1, false]] as Showing)),
    ])
    return frames[0] === 0 ? changes : [[0, false], ...changes]
  }

  private tell(done: number) {
    const { cast, take } = this.studio
    this.report?.(done / (cast.length + (take.ensemble?.members.length ?? 0)))
  }
}

export const wholeRun = ({ take }: Studio, rate: number) => ({
  rate,
  start: 0,
  count: Math.floor(take.duration * rate) + 1,
})
