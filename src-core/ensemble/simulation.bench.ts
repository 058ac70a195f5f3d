import { Crowd, init } from 'recast-navigation'
import { generateSoloNavMesh } from 'recast-navigation/generators'
import * as yuka from 'yuka'
import { noise } from '../geometry/random'
import { Steering } from '../mind/steering'
import { prepare, takeOfScene } from '../planner/pipeline'
import { Body } from '../route/body'
import { StageRecord } from '../route/stage-record'
import { Traffic } from '../route/traffic'
import { Arrangement } from '../show/shift'
import { stagingOf } from '../show/show'
import { field, playedWith } from '../testing/ensembles'
import { inTurns, millisecondsOf, report } from '../testing/timing'
import { Simulation } from './simulation'
import { TICK } from './world/world'

/** Square metres for each. */
const ROOM = { bird: 4, walker: 4 }
const SIGHT = 3
const sideFor = (count, kind) => Math.sqrt(count * ROOM[kind])

function simulationOf(knowledge, side) {
  const show = field(knowledge, { side })
  const staging = stagingOf(show, show.scenes[0])
  return new Simulation(takeOfScene(prepare(staging)), staging, 5)
}

const birds = (count) =>
  simulationOf(
    `bird appears scattered(${count}). bird has_sight ${SIGHT}. bird resolves_by resultant.
    rule "Flock" each tick if ?bird is_a bird then ?bird flocks_with bird and ?bird meanders_forward.`,
    sideFor(count, 'bird'),
  )

/** Each makes for a place of its own, through the others. */
function walkers(count) {
  const half = sideFor(count, 'walker') / 2 - 1
  return simulationOf(
    `walker appears scattered(${count}). square covers [[${-half}, ${-half}], [${half}, ${half}]].
    rule "Cross" each tick if ?one is_a walker then ?one heads_for square.`,
    sideFor(count, 'walker'),
  )
}

/** As its own flocking example is set up, with cells as wide as a bird's sight, and a world that wraps. */
function yukaFlock({ world }) {
  const side = sideFor(world.present.length, 'bird')
  const manager = new yuka.EntityManager()
  manager.spatialIndex = new yuka.CellSpacePartitioning(
    side,
    2,
    side,
    Math.floor(side / SIGHT),
    1,
    Math.floor(side / SIGHT),
  )
  for (const { x, y, facing } of world.present) {
    const bird = Object.assign(new yuka.Vehicle(), {
      maxSpeed: 3,
      updateNeighborhood: true,
      neighborhoodRadius: SIGHT,
    })
    bird.position.set(x, 0, y)
    bird.rotation.fromEuler(0, facing, 0)
    for (const urge of [
      yuka.AlignmentBehavior,
      yuka.CohesionBehavior,
      yuka.SeparationBehavior,
      yuka.WanderBehavior,
    ])
      bird.steering.add(new urge())
    manager.add(bird)
  }
  const wrapped = (value) => ((value + 1.5 * side) % side) - side / 2
  return () => {
    manager.update(TICK)
    for (const { position } of manager.entities)
      position.set(wrapped(position.x), 0, wrapped(position.z))
  }
}

/** With its usual settings. The time to give the agents their paths is left out. */
function recastCrowd({ world }) {
  const half = sideFor(world.present.length, 'walker') / 2
  const corners = [-half, 0, -half, -half, 0, half, half, 0, half, half, 0, -half]
  const { navMesh } = generateSoloNavMesh(corners, [0, 1, 2, 0, 2, 3], {
    cs: 0.25,
    ch: 0.2,
    walkableRadius: 1,
  })
  const crowd = new Crowd(navMesh, { maxAgents: world.present.length, maxAgentRadius: 0.25 })
  const agents = world.present.map(({ x, y }, at) => {
    const agent = crowd.addAgent({ x, y: 0, z: y }, { radius: 0.25, height: 1.7, maxSpeed: 1.3 })
    agent.requestMoveTarget({
      x: (2 * noise(at, 1) - 1) * (half - 1),
      y: 0,
      z: (2 * noise(at, 2) - 1) * (half - 1),
    })
    return agent
  })
  const moving = () =>
    agents.filter((agent) => Math.hypot(agent.velocity().x, agent.velocity().z) > 0.3).length
  return Object.assign(() => crowd.update(TICK), { moving })
}

await init()
const [flock, crowd] = [birds(1000), walkers(5000)]
const [peerFlock, peerCrowd] = [yukaFlock(flock), recastCrowd(crowd)]
const [ownBirds, peerBirds] = inTurns(60, 30, () => flock.tick(), peerFlock)
report(
  'A tick of 1,000 birds, by rules and with no collision',
  ownBirds,
  'ms',
  'less than the peer',
)
report('  the same in yuka, with its cell grid', peerBirds, 'ms')

const few = walkers(500)
const [ownWalkers, peerWalkers, ownFew] = inTurns(
  40,
  20,
  () => crowd.tick(),
  peerCrowd,
  () => few.tick(),
)
const moving = [crowd.world.present.filter(({ speed }) => speed > 0.3).length, peerCrowd.moving()]
if (Math.min(...moving) < 4000) throw new Error(`Too few are walking to compare: ${moving}`)
report('A tick of 5,000 walkers', ownWalkers, 'ms', 'less than the peer')
report('  the same in recast-navigation’s crowd', peerWalkers, 'ms')
report('  against 500', ownWalkers / ownFew, '×', 'at most 12')

const host = walkers(20_000)
report('A tick of 20,000 walkers', inTurns(40, 20, () => host.tick())[0], 'ms', 'under 40')

/** Why there are two kinds of steering: a sketch plan's keeps clear of every track that has been laid. */
function steered({ world }) {
  const side = sideFor(world.present.length, 'walker')
  const show = field('', { side })
  const bodies = world.present.map(({ x, y }, at) => {
    const body = new Body({ name: `${at}`, radius: 0.25, height: 1.7 })
    body.appear({ time: 0, at: [x, y], z: 0, eye: 1.6 })
    return body
  })
  const traffic = new Traffic(new StageRecord(new Arrangement(show.sets[0])), bodies)
  const all = bodies.map((body) => new Steering(body, traffic, 0))
  const goalOf = (at) => [1, 2].map((axis) => (2 * noise(at, axis) - 1) * (side / 2 - 1))
  return (round) =>
    all.forEach((each, at) => each.step(0.1 * round, { way: [goalOf(at)], speed: 1.3 }))
}

const some = walkers(2000)
const [bySteering, byEnsemble] = inTurns(10, 5, steered(some), () => some.tick())
report(
  '2,000 walkers by a sketch plan’s steering, against an ensemble’s',
  bySteering / byEnsemble,
  '×',
)

const SECONDS = 120
const regatta = field(
  `ensemble lasts ${SECONDS} s. wind blows from(90 deg, at: 5 m/s). start covers [[-70, -80], [70, -50]].
  boat appears scattered(20, over: start, facing: 45 deg). boat sails [rounding([0, 50], to: port), start].`,
  { side: 200 },
)
report(
  '20 boats round a mark, against real time',
  (1000 * SECONDS) / millisecondsOf(() => playedWith(regatta)),
  '×',
  'at least 10',
)
