import { type Point, rounded } from '../geometry/point'
import { clearance, contains } from '../geometry/polygon'
import { FULL_LIGHT, levelsOf } from '../show/light'
import type { LightState } from '../show/remark'
import type { LightKey, Piece, Shift, ShiftKey, StageSet } from '../show/set'
import { Arrangement, shifted } from '../show/shift'
import { shiftAt, valuesAt } from '../take/set-at'
import { HEADROOM, RISER } from './ground'

/** Whether a body is in a piece's way. Only its feet can be in the way of a floor that it could step on. */
export function meets(piece: Piece, at: Point, radius: number): boolean {
  const { use, height, base = 0, outline } = piece
  if (base > HEADROOM) return false
  return use === 'floor' && height >= 0 && height <= RISER
    ? contains(outline, at)
    : clearance(at, outline) < radius
}

const tidy = <T extends number[]>(key: T) => key.map(rounded) as T

/** What the scenery and the light have done so far, as a scene is routed. */
export class StageRecord {
  /** As all will be when the moves that have been laid are done. */
  arrangement: Arrangement
  /** With the keys, as a take has it. */
  set: StageSet

  constructor(opening: Arrangement) {
    const { drawn, shifts } = (this.arrangement = opening)
    const keyed = (piece: Piece, index: number): Piece =>
      shifts[index]!.some(Boolean) ? { ...piece, keys: [tidy([0, ...shifts[index]!])] } : piece
    this.set = opening.set === drawn ? drawn : { ...drawn, pieces: drawn.pieces.map(keyed) }
  }

  /** When some pieces are next still, or else when everything is. */
  stillAt(indexes?: number[]): number {
    const { pieces, lighting } = this.set
    const tracks = indexes?.map((index) => pieces[index]!.keys) ?? [
      ...pieces.map(({ keys }) => keys),
      lighting,
    ]
    return Math.max(0, ...tracks.map((keys) => keys?.at(-1)![0] ?? 0))
  }

  /** Moves a piece and its load. */
  shift(index: number, course: ShiftKey[]) {
    const { arrangement } = this
    const load = arrangement.loadOf(index)
    const pieces = this.set.pieces.map((piece, each): Piece => {
      if (!load.includes(each)) return piece
      const [old = [[0, 0, 0, 0, 0]], added] = [
        piece.keys,
        course.map(([time, ...shift]) =>
          tidy<ShiftKey>([time, ...arrangement.following(each, index, shift)]),
        ),
      ]
      return { ...piece, keys: [...old.filter(([time]) => time < added[0]![0]), ...added] }
    })
    this.set = { ...this.set, pieces }
    this.arrangement = arrangement.after(index, course.at(-1)!.slice(1) as Shift)
  }

  /** A fade takes over from any that is still running. */
  fade(state: LightState, time: number, isOpening: boolean) {
    const { lighting = [[0, ...levelsOf(FULL_LIGHT, this.set)]] } = this.set
    const [start, goal] = [rounded(time), levelsOf(state, this.set)]
    const keys: LightKey[] = isOpening
      ? [[0, ...goal]]
      : [
          ...lighting.filter((key) => key[0] < start),
          [start, ...valuesAt(lighting, start)],
          [start + Math.max(0.04, state.seconds), ...goal],
        ]
    this.set = { ...this.set, lighting: keys.map(tidy) }
  }

  /** Whether a walk, and the rest at its end, keep out of the way of all that has yet to stop. */
  isClearOf(placeAt: (time: number) => Point | undefined, radius: number, start: number): boolean {
    return this.set.pieces.every((piece) => {
      for (let time = start; time < (piece.keys?.at(-1)![0] ?? 0); time += 0.05) {
        const at = placeAt(time)
        if (at && meets(shifted(piece, shiftAt(piece, time)), at, radius)) return false
      }
      return true
    })
  }
}
