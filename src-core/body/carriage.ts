import { around, eased } from '../geometry/curves'
import { mix } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { Footstep } from './footsteps'

const landOf = ({ land }: Footstep) => land

/** What the gait does to the trunk at one instant. */
export class Carriage {
  rise = 0
  sway = 0
  lean = 0
  /** From -1 to 1: how far the left leg leads. */
  stride = 0
  arms = 0
  hands = 0
  droop = 0
  kneesOut = 0
  vigour = 0

  /** Blends each trait from the step that has landed to the one that is coming. */
  sample(steps: Footstep[], time: number, aloft: number) {
    const index = indexAt(steps, time, landOf)
    const [last, coming] = [steps[index]!, steps[index + 1]]
    const isStepping = coming !== undefined && time >= coming.land - coming.period
    const isUnbroken = isStepping && coming.land - coming.period - last.land < 1e-6
    const next = isStepping ? coming : last
    const phase = isStepping ? Math.max(0, 1 - (next.land - time) / next.period) : 0
    const share = eased(phase)
    // A walk's last step dies away, unless another follows it at once.
    const afoot = 1 - aloft
    const was =
      afoot * last.vigour * (isUnbroken ? 1 : 1 - eased((time - last.land) / 0.35)) * (1 - share)
    const is = isStepping ? afoot * next.vigour * share : 0
    const [a, b] = [last.gait, next.gait]
    const onLeft = next.side === 0 ? -1 : 1
    const arc = Math.sin(Math.PI * phase)
    this.vigour = was + is
    this.rise =
      was * around(a.centre, phase) +
      is * around(b.centre, phase) -
      (onLeft < 0 ? 0.06 * is * b.limp * arc : 0)
    this.sway = onLeft * arc * (was * a.sway + is * b.sway) * (onLeft < 0 ? 1 + 1.5 * b.limp : 1)
    this.stride = was * (last.side === 0 ? 1 : -1) - is * onLeft
    this.lean = was * a.lean + is * b.lean
    this.arms = mix(a.arms, b.arms, share)
    this.hands = was * a.hands + is * b.hands
    this.droop = was * a.droop + is * b.droop
    this.kneesOut = mix(a.kneesOut, b.kneesOut, share)
  }
}
