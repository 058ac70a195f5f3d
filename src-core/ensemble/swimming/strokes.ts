// A stroke is how far, and when in each beat, each segment bends. The one that is used was found by search.
import { TAU } from '../../geometry/angle'
import { clamp } from '../../geometry/point'
import { noise } from '../../geometry/random'
import { SEGMENTS } from './body-plan'
import { Flesh, STEP } from './flesh'

export interface Stroke {
  /** The share by which the muscles shorten. */
  reaches: number[]
  /** In beats. */
  lags: number[]
}

/** The most that a muscle can shorten. */
const FARTHEST = 0.14
/** Beats that are swum to get going, and then to be measured. */
const [RUN_UP, TRIAL] = [5, 2]
/** What a stroke loses, in bodies a beat, for its effort and for wagging the head. */
const COSTS = { effort: 1, wag: 0.6 }

export const bendsAt = ({ reaches, lags }: Stroke, beat: number, effort: number) =>
  reaches.map((reach, at) => effort * reach * Math.sin(TAU * (beat - lags[at]!)))

/** Bodies a beat, and how far the head swings from side to side, in radians. */
export function trialOf(stroke: Stroke): { speed: number; wag: number } {
  const flesh = new Flesh()
  const [headings, start] = [[] as number[], [0, 0]]
  for (let step = 0; step * STEP < RUN_UP + TRIAL; step++) {
    flesh.flex(bendsAt(stroke, step * STEP, Math.min(1, step * STEP)), 0)
    flesh.step()
    if (step * STEP === RUN_UP) Object.assign(start, flesh.meanOf(flesh.places))
    if (step * STEP < RUN_UP || step % 16 > 0) continue
    const [nose, , shoulders] = flesh.spine
    headings.push(Math.atan2(nose![1] - shoulders![1], nose![0] - shoulders![0]))
  }
  const speed = flesh.isSound ? (flesh.meanOf(flesh.places)[0] - start[0]!) / TRIAL : 0
  return { speed, wag: (Math.max(...headings) - Math.min(...headings)) / 2 || 0 }
}

function worthOf(stroke: Stroke): number {
  const { speed, wag } = trialOf(stroke)
  return (
    speed -
    COSTS.effort * stroke.reaches.reduce((sum, reach) => sum + reach * reach, 0) -
    COSTS.wag * wag * wag
  )
}

/** By simulated annealing, from a body that only twitches. */
export function searchStroke(rounds: number, seed = 1): Stroke {
  let stroke: Stroke = {
    reaches: Array<number>(SEGMENTS).fill(0.01),
    lags: Array<number>(SEGMENTS).fill(0),
  }
  let worth = worthOf(stroke)
  let best = { stroke, worth }
  for (let round = 0; round < rounds; round++) {
    const heat = 1 - round / rounds
    const jog = (which: number, by: number) => by * (0.1 + heat) * (noise(seed, round, which) - 0.5)
    const tried = {
      reaches: stroke.reaches.map((reach, at) => clamp(reach + jog(at, FARTHEST / 2), 0, FARTHEST)),
      lags: stroke.lags.map((lag, at) => lag + jog(10 + at, 0.3)),
    }
    const found = worthOf(tried)
    if (found > worth + 0.02 * heat * Math.log(noise(seed, round, 99)))
      [stroke, worth] = [tried, found]
    if (worth > best.worth) best = { stroke, worth }
  }
  return best.stroke
}
