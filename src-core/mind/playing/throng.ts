import type { Point } from '../../geometry/point'
import { Squares } from '../../geometry/squares'
import type { Body } from '../../route/body'
import { TICK } from '../steering'

/** Metres round a body within which another may matter to its steering, with a tick's travel. */
const ROOM = 2

/** Finds the bodies near a place without going through them all. It files them afresh at each tick. */
export class Throng {
  private filed: { now: number; squares: Squares<Body>; ahead: Body[] } | undefined

  constructor(private readonly bodies: Body[]) {}

  /** For when a track has been laid within a tick. */
  forget() {
    this.filed = undefined
  }

  /** Those whose tracks are laid ahead may come from anywhere, so they are always among them. */
  near(at: Point, radius: number, now: number): Body[] {
    if (this.filed?.now !== now) {
      const squares = new Squares(
        this.bodies,
        ({ last, radius }) => last && [last.at, radius + ROOM],
      )
      const ahead = this.bodies.filter(({ last }) => last && last.time > now + 2 * TICK)
      this.filed = { now, squares, ahead }
    }
    const { squares, ahead } = this.filed
    const near = squares.near(at, radius + ROOM)
    return ahead.length === 0 || near === this.bodies ? near : [...new Set([...near, ...ahead])]
  }
}
