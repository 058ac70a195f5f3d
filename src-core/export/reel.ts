import { mat4, quat, type vec3 } from 'gl-matrix'
import type { Player } from '../body/company'
import { partPlaces, partsOf } from '../body/extra-shapes'
import type { Solid } from '../body/fitting'
import { propPlaces, propSolids } from '../body/hand-props'
import { dimmersAt } from '../body/lighting'
import { movingParts, placesOfParts } from '../body/moving-parts'
import { type Models, paintOf, sceneryOf } from '../body/scenery'
import { POSE_SIZE, type Vector } from '../body/skeleton'
import { inBodySpace, type View } from '../camera/lens'
import { clamp } from '../geometry/point'
import type { Rig } from '../show/shot'
import { extraAt, standsInFor } from '../take/ensemble'
import { figuresAt } from '../take/sample'
import type { SceneTake } from '../take/take'

/** All that stays the same through a scene. */
export interface Studio {
  take: SceneTake
  players: Player[]
  scenery: Solid[]
  /** Hand props, and the parts of the set that move. */
  props: Map<string, Solid[]>
}

/** Each frame at which something appears or vanishes, from frame 0. */
export type Showing = [frame: number, isShown: boolean][]

/** Something rigid: where it is and how it is turned, at the frames between which that changes. */
export interface Course {
  frames: number[]
  places: Vector[]
  turns: quat[]
}

type Rigid = Course & { name: string; solids: Solid[]; showing: Showing }

/** A run of a scene's frames, sampled once for any writer. Frames count from 0. */
export interface Reel {
  studio: Studio
  rate: number
  count: number
  figures: { player: Player; showing: Showing; frames: number[]; poses: Float32Array }[]
  props: Rigid[]
  /** The parts of the ensemble's members. Those of one look share their solids. */
  extras: Rigid[]
  camera?: Course & { rig: Rig; lenses: number[] }
  /** For each frame, where the light changes at all. */
  dimmers?: number[][]
}

export const studioOf = (
  take: SceneTake,
  players: Player[],
  models: Models = new Map(),
): Studio => ({
  take,
  players: players.filter(({ character }) => !standsInFor(take, character.name)),
  scenery: [...sceneryOf(take.set, models), ...paintOf(take.ensemble?.regions)],
  props: new Map([
    ...take.set.props.map((prop) => [prop.name, propSolids(prop, models)] as const),
    ...movingParts(take, models),
  ]),
})

const showingOf = (shown: boolean[]): Showing =>
  shown.flatMap((isShown, frame): Showing =>
    isShown === shown[frame - 1] ? [] : [[frame, isShown]],
  )

function courseOf(steps: ({ at: Vector; turn: quat } | undefined)[]): Course {
  const values = steps.map((step) => step && [...step.at, ...step.turn].join())
  const frames = [...steps.keys()].filter(
    (frame) =>
      steps[frame] && (values[frame] !== values[frame - 1] || values[frame] !== values[frame + 1]),
  )
  return {
    frames,
    places: frames.map((frame) => steps[frame]!.at),
    turns: frames.map((frame) => steps[frame]!.turn),
  }
}

/** Frames between an extra's samples. It moves in straight lines for longer than that. */
const EXTRAS_STRIDE = 3

function extrasIn(take: SceneTake, times: number[]): Rigid[] {
  return (take.ensemble?.members ?? []).flatMap((member) => {
    const extras = times.map((time) => extraAt(take, member, time))
    const frames = [...extras.keys()].filter(
      (at) => extras[at] && (at % EXTRAS_STRIDE === 0 || !extras[at - 1] || !extras[at + 1]),
    )
    if (frames.length === 0) return []
    const [places, showing] = [
      frames.map((frame) => partPlaces(take, extras[frame]!, times[frame]!)),
      showingOf(extras.map(Boolean)),
    ]
    return partsOf(extras[frames[0]!]!.look).map(({ name, solids }, part) => {
      const course = courseOf(places.map((each) => each[part]))
      return {
        ...course,
        frames: course.frames.map((at) => frames[at]!),
        name: `${member.name} ${name}`,
        solids,
        showing,
      }
    })
  })
}

/** The turn that points -Z, as cameras and lamps look, from one place at another. */
export const turnTowards = (from: vec3, to: vec3): quat =>
  quat.normalize([], mat4.getRotation([], mat4.targetTo([], from, to, [0, 1, 0])))

/** `start` is the first frame's number in the scene. Before the scene and after it, all are as at its ends. */
export function reelOf(
  studio: Studio,
  { rate, start, count }: { rate: number; start: number; count: number },
  camera?: { rig: Rig; viewAt(time: number): View },
): Reel {
  const { take, players } = studio
  const times = Array.from({ length: count }, (_, frame) =>
    clamp((start + frame) / rate, 0, take.duration),
  )
  const figures = players.flatMap((player) => {
    const shown = times.map((time) =>
      player.posers.some(({ track }) => track.start <= time && time <= track.end),
    )
    const frames = [...shown.keys()].filter((frame) => shown[frame])
    const poses = new Float32Array(frames.length * POSE_SIZE)
    frames.forEach((frame, at) => player.pose(times[frame]!, poses, at * POSE_SIZE))
    return frames.length > 0 ? { player, showing: showingOf(shown), frames, poses } : []
  })
  const bodyOf = (time: number) => (who: string) => {
    const player = players.find(({ character }) => character.name === who)
    return player && { skeleton: player.skeleton, pose: player.poseAt(time) }
  }
  const placed = times.map((time) => [
    ...(take.props.length > 0 ? propPlaces(take, figuresAt(take, time), time, bodyOf(time)) : []),
    ...placesOfParts(take, time),
  ])
  const props = [...studio.props].flatMap(([name, solids]) => {
    const steps = placed.map((places) => {
      const place = places.find((each) => each.name === name)
      return place && { at: place.at, turn: quat.setAxisAngle([], [0, 1, 0], place.turn) }
    })
    const course = courseOf(steps)
    return course.frames.length > 0
      ? { name, solids, showing: showingOf(steps.map(Boolean)), ...course }
      : []
  })
  const views = camera ? times.map((time) => camera.viewAt(time)) : []
  const steps = views.map(({ from, at }) => ({
    at: inBodySpace(from),
    turn: turnTowards(inBodySpace(from), inBodySpace(at)),
  }))
  return {
    ...{ studio, rate, count, figures, props, extras: extrasIn(take, times) },
    dimmers: take.set.lighting && times.map((time) => dimmersAt(take.set, time)),
    camera: camera && {
      ...courseOf(steps),
      rig: camera.rig,
      lenses: views.map(({ lens }) => lens),
    },
  }
}

export const wholeReel = (studio: Studio, rate: number, camera?: Parameters<typeof reelOf>[2]) =>
  reelOf(studio, { rate, start: 0, count: Math.floor(studio.take.duration * rate) + 1 }, camera)
