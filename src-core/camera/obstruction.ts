import { WALL } from '../body/scenery'
import { distance, mix } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { crossing, gapToSegment } from '../geometry/segment'
import type { StageSet } from '../show/set'
import { bodyMasks, pieceMasks } from '../stagecraft/sight-lines'
import { wallsOf } from '../stagecraft/walls'
import type { Figure } from '../take/sample'
import { setAt } from '../take/set-at'
import { onPlan, type Place } from './lens'

/** Metres that a camera keeps from anything solid. */
const BERTH = 0.2

export const headOf = ({ at, eye }: Figure): Place => [...at, eye]

/** What can come between a camera and a face, or be where the camera would stand. */
export class Obstructions {
  constructor(
    private readonly set: StageSet,
    private readonly walls = wallsOf(set),
  ) {}

  /** With the scenery where it is then. */
  at(time: number): Obstructions {
    const set = setAt(this.set, time)
    return set === this.set ? this : new Obstructions(set, this.walls)
  }

  /** The name of what hides someone's head. `margin` is in metres, and also keeps the chin and cheeks clear. */
  hiding(from: Place, subject: Figure, figures: Figure[], margin = 0): string | undefined {
    const camera = { at: onPlan(from), eye: from[2] }
    const face = { ...subject, eye: subject.eye - margin }
    const isWalledOff = this.walls.some((wall) => {
      const share = crossing(camera.at, face.at, ...wall)
      return share !== undefined && mix(camera.eye, face.eye, share) < WALL.height
    })
    return (
      figures.find(
        ({ who, at, eye, radius }) =>
          who !== subject.who && bodyMasks({ at, eye, radius: radius + margin }, camera, face),
      )?.who ??
      this.set.pieces.find((piece) => pieceMasks(piece, camera, face))?.name ??
      (isWalledOff ? 'wall' : undefined)
    )
  }

  isInside(from: Place, figures: Figure[]): boolean {
    const [at, height] = [onPlan(from), from[2] - BERTH]
    return (
      figures.some(
        (figure) => height < figure.eye && distance(at, figure.at) < figure.radius + BERTH,
      ) ||
      this.set.pieces.some(
        (piece) =>
          height < piece.height &&
          from[2] + BERTH > (piece.base ?? 0) &&
          clearance(at, piece.outline) < BERTH,
      ) ||
      (height < WALL.height && this.walls.some((wall) => gapToSegment(at, ...wall) < BERTH))
    )
  }
}
