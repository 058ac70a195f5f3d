import { add } from '../geometry/point'
import { stagingOf } from '../show/show'
import { ROOM, scene, talk } from '../testing/shows'
import { inTurns, report } from '../testing/timing'
import { upsetIn } from './edit-effects'
import { composeShow, prepare, repair, takeOf, takeOfScene, withMoves } from './pipeline'

const SIX = ['ANNA', 'BORIS', 'CLARA', 'DMITRI', 'ELENA', 'FYODOR']
const DIRECTIONS = [
  'sits on the sofa',
  'crosses to the table',
  'exits',
  'comes down left',
  'sits in the armchair',
]

function sceneOfSix(rounds) {
  const script = Array.from({ length: rounds }, (_, round) => {
    const voices = [0, 1, 0, 3, 1, 2].map((step) => SIX[(round + step) % 6])
    return `${talk(...voices)}\n\n${SIX[round % 6]} ${DIRECTIONS[round % 5]}.`
  })
  const cast = Object.fromEntries(SIX.map((who) => [who, {}]))
  return scene({ cast, set: ROOM, script: `${SIX.join(' and ')} enter.\n\n${script.join('\n\n')}` })
}

const show = composeShow(sceneOfSix(12))
const minutes = takeOf(show).scenes[0].duration / 60

const ROUNDS = 60
const WARM_UPS = 25

/** What a worker is sent after each drag of the sofa. It knows nothing yet of the new set. */
const jobs = Array.from({ length: ROUNDS + WARM_UPS }, (_, round) => {
  const [sofa] = show.sets[0].pieces
  const item = { ...sofa, outline: sofa.outline.map((at) => add(at, [-0.01 * round, 0.3])) }
  const edited = { ...show, sets: [{ ...show.sets[0], pieces: show.sets[0].pieces.with(0, item) }] }
  return structuredClone({
    staging: stagingOf(edited, edited.scenes[0]),
    effects: upsetIn(show, edited, edited.scenes[0], []),
  })
})

let repaired
const [repairing, routing] = inTurns(
  ROUNDS,
  WARM_UPS,
  (round) => {
    const prepared = prepare(jobs[round].staging)
    repaired = withMoves(prepared, repair(prepared, jobs[round].effects))
  },
  () => takeOfScene(repaired),
)
report(
  `Re-route ${minutes.toFixed(1)} minutes for six after an edit, with notes`,
  routing,
  'ms',
  'under 30',
)
report('  and first, remake the planner’s choices that it touched', repairing, 'ms')
report('  both together', repairing + routing, 'ms', 'under 16')

const [short, long] = inTurns(
  3,
  1,
  () => takeOf(sceneOfSix(12)),
  () => takeOf(sceneOfSix(120)),
)
report('Read and block ten times the lines, against once', long / short, 'times', 'at most 12')
