import { init, NavMeshQuery } from 'recast-navigation'
import { generateSoloNavMesh } from 'recast-navigation/generators'
import { edgesOf, signedArea } from '../geometry/polygon'
import { clutteredStages, hasShared, NEEDS_SHARED } from '../testing/shared'
import { inTurns, report } from '../testing/timing'
import { Ground } from './ground'

const LEGS = 30
const CELL = 0.05

function ours({ set, radius, legs }) {
  const finder = new Ground(set).finder(radius)
  return legs.slice(0, LEGS).filter(({ from, to }) => finder.find(from, to)).length
}

/** The floor and the crates as triangles, with y up. Every outline is convex. */
function meshOf({ floor, pieces }) {
  const positions = []
  const fan = (corners) =>
    corners
      .slice(2)
      .forEach((corner, at) => positions.push(...corners[0], ...corners[at + 1], ...corner))
  const top = (outline, height) =>
    fan((signedArea(outline) > 0 ? outline.toReversed() : outline).map(([x, z]) => [x, height, z]))
  top(floor, 0)
  for (const { outline, height } of pieces) {
    top(outline, height)
    for (const [a, b] of edgesOf(outline))
      fan([
        [a[0], 0, a[1]],
        [b[0], 0, b[1]],
        [b[0], height, b[1]],
        [a[0], height, a[1]],
      ])
  }
  return [positions, Array.from({ length: positions.length / 3 }, (_, index) => index)]
}

function recast({ mesh, radius, legs }) {
  const settings = {
    cs: CELL,
    ch: 0.1,
    walkableRadius: Math.ceil(radius / CELL),
    walkableHeight: 17,
    walkableClimb: 2,
  }
  const { navMesh } = generateSoloNavMesh(...mesh, settings)
  const query = new NavMeshQuery(navMesh)
  const at = ([x, z]) => ({ x, y: 0, z })
  const found = legs
    .slice(0, LEGS)
    .filter(({ from, to }) => query.computePath(at(from), at(to)).success).length
  query.destroy()
  navMesh.destroy()
  return found
}

if (hasShared) {
  await init()
  const stages = clutteredStages().map((stage) => ({ ...stage, mesh: meshOf(stage.set) }))
  for (const route of [ours, recast])
    if (stages.some((stage) => route(stage) < 0.8 * LEGS))
      throw new Error(`${route.name} finds too few paths to compare`)
  const [own, peer] = inTurns(
    25,
    5,
    () => stages.forEach(ours),
    () => stages.forEach(recast),
  )
  report(
    `Prepare a cluttered stage and route ${LEGS} legs`,
    own / stages.length,
    'ms',
    'less than the peer',
  )
  report('  the same in recast-navigation, at 5 cm cells', peer / stages.length, 'ms')
} else console.log(`Skipped routing beside recast-navigation: ${NEEDS_SHARED}`)
