import { spawnSync } from 'node:child_process'
import { FULL_FRONT } from '../geometry/angle'
import { rectangle } from '../geometry/polygon'
import { noise } from '../geometry/random'
import { takeOf } from '../planner/pipeline'
import { validShow } from '../show/show'
import { mazeProgram, passagesOf } from '../testing/mazes'
import { sample } from '../testing/shows'
import { inTurns, median, millisecondsOf, report } from '../testing/timing'
import { Program } from './cml/program'

const MAZES = 9
const texts = Array.from({ length: MAZES }, (_, seed) => mazeProgram(30, seed))
const programs = texts.map((text) => new Program(text, 'maze'))
const solve = (program) => {
  const machine = program.machineIn(undefined, 1e7)
  if (!machine.within(1e7, () => machine.search(program.start))) throw new Error('no way was found')
}
const [solving, compiling] = inTurns(
  5 * MAZES,
  10 * MAZES,
  (round) => solve(programs[round % MAZES]),
  (round) => new Program(texts[round % MAZES], 'maze'),
)
report('Solve a 30 × 30 maze by the two-line program', solving, 'ms', 'less than the peer')
report('Before that, compile it with its 899 passages', compiling, 'ms')

/** The same search, with the cells that have been visited kept in a tree. */
const inProlog = (seed) => `
  ${passagesOf(30, seed)
    .map(([a, b]) => `passage(${a}, ${b}).`)
    .join('\n')}
  way(0, 1). way(0, -1). way(1, 0). way(-1, 0).
  walk(29, 29, _, []) :- !.
  walk(X, Y, Seen, [DX-DY | Rest]) :- way(DX, DY), A is X + DX, B is Y + DY, (passage(X, Y, A, B) ; passage(A, B, X, Y)),
    \\+ get_assoc(A-B, Seen, _), put_assoc(X-Y, Seen, 1, More), walk(A, B, More, Rest).
  :- empty_assoc(E), walk(0, 0, E, _), get_time(S), walk(0, 0, E, _), get_time(T), Ms is (T - S) * 1000, print(Ms), nl.`
const peer = texts.map((_, seed) =>
  spawnSync(
    'swipl',
    ['-q', '--no-tty', '-g', 'load_files(maze, [stream(user_input)])', '-t', 'halt'],
    {
      input: inProlog(seed),
      timeout: 10_000,
      killSignal: 'SIGKILL',
    },
  ),
)
if (peer[0].error) console.log('SWI-Prolog is not installed, so the peer is not run.')
else
  report(
    'The same mazes in SWI-Prolog, tuned',
    median(peer.map(({ stdout }) => Number(/[\d.]+/.exec(stdout)))),
    'ms',
  )

const chase = sample('chase')
const melee = chase.scenes.at(-1)
const hunts = ({ radius }) => radius > 0.3

/** In a square of so many rows, with a rock for every four. */
function meleeOf(count, rows) {
  const spot = (column, row) => [8 * column - 4 * rows + 4, 8 * row + 4]
  const cast = Array.from({ length: count }, (_, index) => ({
    ...chase.cast[index % 10 === (index % 3) * 3 ? 0 : 1],
    name: `A${index}`,
    start: spot(index % rows, Math.floor(index / rows)),
  }))
  const rocks = Array.from({ length: (rows / 2) ** 2 }, (_, index) => ({
    name: `rock ${index}`,
    height: 2.4,
    outline: rectangle(
      spot(2 * (index % (rows / 2)) + 0.5, 2 * Math.floor(index / (rows / 2)) + 0.5),
      2,
      3,
      FULL_FRONT + noise(index),
    ),
  }))
  const floor = rectangle([0, 4 * rows], 8 * rows, 8 * rows, FULL_FRONT)
  const plans = cast.map((each) => ({
    id: each.name,
    who: each.name,
    text: `import show; ${hunts(each) ? 'hunt' : 'evade'}();`,
  }))
  return validShow({
    ...chase,
    cast,
    knowledge: cast
      .map((each) => `${each.name} is_a ${hunts(each) ? 'hunter' : 'prey'}.`)
      .join('\n'),
    sets: [{ id: melee.set, floor, pieces: rocks }],
    scenes: [{ ...melee, moves: [], plans }],
  })
}

for (const [count, rows, target] of [
  [100, 10, 10],
  [1000, 32, 1],
]) {
  const show = meleeOf(count, rows)
  let take
  const time = millisecondsOf(() => ([take] = takeOf(show).scenes))
  const movers = new Set(take.moves.filter(({ path }) => path.length > 1).map(({ who }) => who))
  if (movers.size < count / 2) throw new Error(`Only ${movers.size} of ${count} moved.`)
  report(
    `${count} reasoning characters (${show.cast.filter(hunts).length} hunt) among rocks, against real time`,
    take.duration / (time / 1000),
    '×',
    `at least ${target}`,
  )
}
