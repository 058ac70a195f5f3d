import { inTurns, report } from '../testing/timing'
import { laidOut } from './formations'
import { inStep } from './in-step'
import { paired } from './pairing'

/** From a block to a ring, with 0.8 m for each. */
function change(count) {
  const [rows, ring] = [Math.round(Math.sqrt(count / 2)), (0.8 * count) / Math.PI]
  const from = laidOut(
    { shape: 'block', width: (0.8 * count) / rows, depth: 0.8 * rows, rows },
    count,
  )
  const to = laidOut({ shape: 'circle', width: ring, depth: ring, rows }, count)
  return () => {
    const walkers = paired(from, to).map((place, at) => ({
      path: [from[at], to[place]],
      radius: 0.25,
    }))
    if (!inStep(walkers, () => true)) throw new Error(`${count} could not be kept apart`)
  }
}

const [sixty, hundreds] = inTurns(7, 2, change(60), change(200))
report('Solve a change of formation for 60', sixty, 'ms', 'under 50')
report('  and for 200', hundreds, 'ms', 'under 1000')
