import { ACTIONS } from '../actions/catalogue'
import type { Point } from '../geometry/point'
import { groundOf } from '../route/ground'
import type { Character } from '../show/character'
import type { Gait } from '../show/gait'
import type { Piece } from '../show/set'
import { setAt } from '../take/set-at'
import type { SceneTake } from '../take/take'
import { Gaze, habitsOf } from './acting'
import { footstepsOf } from './footsteps'
import { gaitCalled } from './gaits'
import { Poser } from './poser'
import { Reaching } from './reaching'
import { carryPose, stretchesOf } from './riding'
import { type Joint, POSE_SIZE, skeletonOf } from './skeleton'
import { Track } from './track'

/** Metres: the height of someone who is pointed at. */
const POINTED_AT = 1.4

/** One character's body through a scene. */
export class Player {
  readonly skeleton: Joint[]
  /** One for each stay on stage, or for each part of one that has a ride in it. */
  readonly posers: Poser[]
  private readonly rides = new Map<Poser, Piece>()

  constructor(
    readonly character: Character,
    take: SceneTake,
    ownGaits: Gait[],
  ) {
    const { name, height } = character
    const moves = take.moves.filter(({ who, path }) => who === name && path.length > 1)
    const gaits = new Map(
      ['walk', ...moves.map(({ gait }) => gait)].map((gait) => [gait, gaitCalled(gait, ownGaits)]),
    )
    const gaitAt = (time: number) =>
      gaits.get((moves.findLast(({ start }) => start <= time) ?? moves[0])?.gait ?? 'walk')!
    const [gaze, habits] = [new Gaze(take, name), habitsOf(take, name)]
    this.skeleton = skeletonOf(height)
    this.posers = take.appearances
      .filter(({ who }) => who === name)
      .flatMap((stay) => stretchesOf(stay, take.set))
      .map(({ stay, on }) => {
        const [track, z] = [new Track(stay, height), stay.keys[0]![3]]
        const levelAt = (point: Point, time: number) =>
          on || z < 0 ? z : groundOf(setAt(take.set, time)).levelUnderfoot(point)
        const poser = new Poser(
          track,
          footstepsOf({ track, height, gaitAt, levelAt }),
          height,
          gaze,
          habits,
        )
        if (on) this.rides.set(poser, on)
        return poser
      })
  }

  /** Writes the pose at any instant, and says whether they are on stage. Off it, they wait where they left or will enter. */
  pose(time: number, out: Float32Array, at = 0): boolean {
    const poser = this.poserAt(time)
    const { start, end } = poser.track
    const [now, on] = [Math.min(Math.max(time, start), end), this.rides.get(poser)]
    poser.pose(now, out, at)
    if (on) carryPose(on, start, now, out, at)
    return start <= time && time <= end
  }

  poserAt(time: number): Poser {
    let poser = this.posers[0]!
    for (const each of this.posers) if (each.track.start <= time) poser = each
    return poser
  }

  poseAt(time: number): Float32Array {
    const pose = new Float32Array(POSE_SIZE)
    this.pose(time, pose)
    return pose
  }
}

/** Everyone who appears in a take, each with their part in its actions. */
export function playersIn(take: SceneTake, cast: Character[], gaits: Gait[] = []): Player[] {
  const players = cast
    .filter(({ name }) => take.appearances.some(({ who }) => who === name))
    .map((character) => new Player(character, take, gaits))
  for (const move of take.moves) {
    const [{ posed, who, partner, towards, height = POINTED_AT }, { pose, roles }] = [
      move,
      ACTIONS[move.posedAs ?? move.kind],
    ]
    if (!posed || !pose) continue
    const parts = [who, partner].flatMap((name, index) => {
      const body = players.find(({ character }) => character.name === name)?.poserAt(posed.start)
      return body ? { body, gesture: (index === 0 ? pose.own : pose.theirs) ?? {} } : []
    })
    const reaching = new Reaching(
      posed,
      parts,
      towards && [towards[0], height, -towards[1]],
      !!roles?.prop,
    )
    for (const { body } of parts) body.takePart(reaching)
  }
  return players
}

/** A stretch of poses: for each frame, each of `who` in turn. */
export interface Clip {
  who: string[]
  start: number
  rate: number
  poses: Float32Array
}

/** Leaves out those who are off stage throughout. */
export function clipOf(players: Player[], start: number, frames: number, rate: number): Clip {
  const present = players.filter(({ posers }) =>
    posers.some(({ track }) => track.end >= start && track.start <= start + frames / rate),
  )
  const poses = new Float32Array(frames * present.length * POSE_SIZE)
  for (let frame = 0; frame < frames; frame++)
    present.forEach((player, index) =>
      player.pose(start + frame / rate, poses, (frame * present.length + index) * POSE_SIZE),
    )
  return { who: present.map(({ character }) => character.name), start, rate, poses }
}
