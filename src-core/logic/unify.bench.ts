// Why there are two unifiers: each is tried at the other's work.
import { inTurns, report } from '../testing/timing'
import { Cell, compound, Trail } from './cells'
import { named } from './term'
import { resolved, unified } from './unify'

const [DEEP, SHORT, ROUNDS] = [2000, 4, 20]

/** Binds a chain of steps, each looking up the first, as a long plan does its arguments. */
function byList(length) {
  let bindings = unified({ variable: 'first' }, named('anna'), undefined)
  for (let step = 0; step < length; step++)
    bindings = unified(
      named('go', { variable: 'first' }, { variable: `v${step}` }),
      named('go', named('anna'), step),
      bindings,
    )
  return resolved({ variable: 'v0' }, bindings)
}

function byTrail(length) {
  const [trail, first] = [new Trail(), new Cell('first')]
  trail.unify(first, compound('anna'))
  for (let step = 0; step < length; step++)
    trail.unify(compound('go', first, new Cell(`v${step}`)), compound('go', compound('anna'), step))
  trail.undoTo(0)
}

const often = (work) => () => {
  for (let run = 0; run < 5000; run++) work(SHORT)
}
const [list, trail] = inTurns(
  ROUNDS,
  5,
  () => byList(DEEP),
  () => byTrail(DEEP),
)
report(`A plan of ${DEEP} bindings: SCL's list against CML's trail`, list / trail, '×')
const [shortList, shortTrail] = inTurns(ROUNDS, 5, often(byList), often(byTrail))
report(`A rule of ${SHORT} bindings: SCL's list against CML's trail`, shortList / shortTrail, '×')
