import { rounded } from '../geometry/point'
import { knowledgeOf } from '../knowledge/knowledge'
import type { Staging } from '../show/show'
import type { Deliberation } from '../take/ensemble'
import type { Ensemble, Key, SceneTake } from '../take/take'
import { membersOf } from './record'
import { Simulation } from './simulation'
import { hasEnsemble, leastDuration } from './world/roster'
import { TICK } from './world/world'

/**
 * Seconds of notice that a principal's way is given. A run in which anyone is caught is made again with
 * more. At the last nobody ever stands where a principal has still to go, so that one cannot fail.
 */
const NOTICES = [5, 15, Infinity]

/** Individuals times ticks. Past it, a take would not fit in memory with a key for each. */
const MOST_KEYS = 4_000_000

interface Options {
  until?: number
  /** The name of one whose deliberations are wanted. */
  watched?: string
}

function runOf(
  take: SceneTake,
  staging: Staging,
  notice: number,
  { until = Infinity, watched }: Options,
) {
  const simulation = new Simulation(take, staging, notice, watched)
  const { world, motion, casting } = simulation
  const movers = casting.everyone.filter(({ topSpeed }) => topSpeed > 0).length
  world.keyEvery = Math.max(1, Math.ceil((movers * take.duration) / TICK / MOST_KEYS))
  if (world.keyEvery > 1)
    world.note(
      'coarse',
      '',
      () =>
        `So many for so long are recorded every ${rounded(world.keyEvery * TICK)} s, and may seem to brush in between.`,
    )
  while (world.time < Math.min(until, take.duration)) {
    simulation.tick()
    if (motion.hasFailed && notice < Infinity) return undefined
  }
  return simulation
}

/** Cut at the curtain, or held until it. */
function toCurtain(keys: Key[], duration: number, isStillOn: boolean): void {
  const [before, last] = [keys.at(-2), keys.at(-1)]
  if (!last || !isStillOn) return
  if (last[0] < duration) return void keys.push([duration, ...last.slice(1)] as Key)
  if (!before || last[0] === duration) return
  const share = (duration - before[0]) / (last[0] - before[0])
  keys[keys.length - 1] = last.map((value, at) =>
    at === 4 ? before[4] : rounded(before[at]! + share * (value - before[at]!)),
  ) as Key
}

/** Plays a scene's ensemble around its take. Nothing if it has none. The same show always gives the same. */
export function ensembleOf(
  take: SceneTake,
  staging: Staging,
  options: Options = {},
): { ensemble: Ensemble; deliberations: Deliberation[] } | undefined {
  if (!hasEnsemble(staging)) return undefined
  const simulation = NOTICES.values()
    .map((notice) => runOf(take, staging, notice, options))
    .find(Boolean)!
  const { world, roster, casting, deliberations } = simulation
  const seen = casting.everyone.filter(
    (each) => each.keys.length > 1 || each.isPresent || casting.isTakenOver(each),
  )
  for (const { keys, isPresent } of seen)
    toCurtain(keys, take.duration, isPresent || (keys.at(-1)?.[0] ?? 0) > take.duration)
  const ensemble = {
    ...membersOf(seen, roster.variation),
    regions: roster.regions,
    wind: roster.wind,
    centres: simulation.flocks.centres,
    notes: world.notes,
  }
  return { ensemble, deliberations }
}

/** Refuses an ensemble, a rule or a morsel that cannot be followed, whichever scene it is for. */
export function tryEnsembles(staging: Staging) {
  const { facts, ticks, morsels } = knowledgeOf(staging.knowledge)
  const scenes = new Set(
    facts.filter(({ clause }) => clause.claim.key === 'appears').map(({ span }) => span?.scene),
  )
  const hasOwn =
    ticks.size > 0 || morsels.values().some(({ origin }) => origin.startsWith('knowledge'))
  const lists = { cast: [], lines: [], cues: [], appearances: [], moves: [], props: [], notes: [] }
  for (const scene of scenes.size > 0 || !hasOwn ? scenes : [undefined]) {
    const [number, id] = typeof scene === 'string' ? [0, scene] : [scene ?? staging.number, '']
    const trial = { ...staging, number, scene: { ...staging.scene, id } }
    const { roster } = new Simulation(
      { id, title: '', duration: leastDuration(trial), set: staging.set, ...lists },
      trial,
      0,
    )
    for (const kind of roster.kinds) roster.traitsOf(kind)
  }
}
