import { add } from '../geometry/point'
import { applyEdits } from '../show/edit'
import { stagingOf } from '../show/show'
import { ROOM, scene, talk } from '../testing/shows'
import { inTurns, report } from '../testing/timing'
import { upsetIn } from './follow-up'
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

/** All that a worker does after the sofa is dragged: nothing of the new set is known yet. */
function afterEdit(round) {
  const [sofa] = show.sets[0].pieces
  const item = { ...sofa, outline: sofa.outline.map((at) => add(at, [-0.01 * round, 0.3])) }
  const edited = applyEdits(show, [{ kind: 'putPiece', set: 'set', was: 'sofa', item }]).show
  const prepared = prepare(structuredClone(stagingOf(edited, edited.scenes[0])))
  takeOfScene(withMoves(prepared, repair(prepared, upsetIn(show, edited, edited.scenes[0], []))))
}

const [edit] = inTurns(41, 15, afterEdit)
report(
  `Repair, re-route and note ${minutes.toFixed(1)} minutes for six, after an edit`,
  edit,
  'ms',
  'under 30',
)

const [short, long] = inTurns(
  3,
  1,
  () => takeOf(sceneOfSix(12)),
  () => takeOf(sceneOfSix(120)),
)
report('Read and block ten times the lines, against once', long / short, 'times', 'at most 12')
