import { isTraffic } from '../actions/catalogue'
import { breakDown } from '../breakdown/break-down'
import { withChoruses } from '../breakdown/choruses'
import type { Breakdown } from '../breakdown/drama/interpretation'
import { withSecrets } from '../breakdown/story/secrets'
import { ensembleOf } from '../ensemble/run'
import { leastDuration } from '../ensemble/world/roster'
import type { Agent } from '../mind/agent'
import { breachesIn } from '../mind/breaches'
import { Improvisation } from '../mind/playing/improvisers'
import { withWayIn } from '../route/doorways'
import type { Rehearsal } from '../route/improvisers'
import { routeScene } from '../route/route-scene'
import { refuseOver } from '../show/limits'
import type { Move } from '../show/move'
import { type Show, type Staging, stagingOf } from '../show/show'
import { keyedNotes } from '../stagecraft/notes'
import { inOneCast } from '../take/ensemble'
import type { SceneTake, Take } from '../take/take'
import { composeScene, type Scope } from './compose'
import { conflictsIn } from './conflicts'
import type { EditEffects } from './edit-effects'
import { formationNotes } from './formation-notes'
import type { Report } from './key-positions'
import { unansweredWants } from './no-rule'
import { repairScene } from './repair'
import { rethoughtBeats, retoldParts } from './retell'
import { withNotes } from './scene-notes'
import { storyNotes } from './story-notes'

/** A scene that has been read, and is ready to compose or to route. */
export interface Prepared {
  staging: Staging
  reading: Breakdown
}

const MOST_KEPT = 4
const kept = new Map<string, Breakdown>()

/** Most edits leave the words and the set alone, so a recent breakdown usually still stands. */
function breakdownOf({ scene, cast, set }: Staging): Breakdown {
  const key = JSON.stringify([scene.lines, scene.rulings, cast, set])
  if (!kept.has(key)) kept.set(key, breakDown(scene, cast, set))
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
  return kept.get(key)!
}

export function prepare(staging: Staging): Prepared {
  const { scene } = staging
  const read = withChoruses(breakdownOf(staging), staging)
  const set = { ...staging.set, props: [...staging.set.props, ...read.props] }
  const glosses = withSecrets(read.glosses, scene.requirements, scene.moves).map((gloss) => {
    const isHere = ({ line }: { line: string }) => line === gloss.line.id
    const added = scene.pauses.filter(isHere).map(({ word, seconds }) => ({ word, seconds }))
    return {
      ...gloss,
      pauses: [...gloss.pauses, ...added],
      focus: scene.focus.find(isHere)?.who,
    }
  })
  const reading = { ...read, glosses }
  const players = [...read.opening, ...scene.moves, ...glosses.flatMap(({ intents }) => intents)]
  refuseOver('characters in a scene', new Set(players.map(({ who }) => who)).size)
  const needsDoor = [...scene.moves, ...reading.glosses.flatMap(({ intents }) => intents)].some(
    isTraffic,
  )
  return { staging: { ...staging, set: withWayIn(set, needsDoor) }, reading }
}

export const withMoves = ({ staging, reading }: Prepared, moves: Move[]): Prepared => ({
  reading,
  staging: { ...staging, scene: { ...staging.scene, composed: true, moves } },
})

export const compose = ({ staging, reading }: Prepared, scope?: Scope, report?: Report) =>
  composeScene(staging, reading, scope, report)

/** A scene's moves once the planner has made again those of its choices that an edit touched. */
export function repair(prepared: Prepared, effects: EditEffects): Move[] {
  const { staging, reading } = prepared
  const moves =
    effects.set || effects.directed.length > 0
      ? repairScene(staging, reading, effects)
      : staging.scene.moves
  if (effects.retold) {
    const told = ({ staging, reading }: Prepared) => ({
      reading,
      props: staging.set.props,
      rulings: staging.scene.rulings,
    })
    const [before, after] = [told(prepare(effects.retold)), told(prepared)]
    const parts = [...retoldParts(before, after), ...rethoughtBeats(before, after)]
    return parts.reduce((sofar, scope) => compose(withMoves(prepared, sofar), scope), moves)
  }
  if (effects.merged) return compose(withMoves(prepared, moves), { who: effects.merged })
  return effects.lines ? compose(withMoves(prepared, moves), { lines: effects.lines }) : moves
}

/** A scene's take: its moves made exact, with notes on what is wrong. */
export const takeOfScene = (prepared: Prepared) => played(prepared).take

/** With those who move by rules, if the scene has any. `until` cuts their run short. */
export function withEnsemble(take: SceneTake, staging: Staging, until?: number): SceneTake {
  const found = ensembleOf(take, staging, { until })?.ensemble
  if (!found) return take
  const ensemble = { ...found, notes: keyedNotes(found.notes, take, staging.scene.accepted) }
  return { ...take, ensemble, notes: [...take.notes, ...ensemble.notes] }
}

/** A prop that the script speaks of is not put out for blocking that was made without it. */
function withoutIdleProps({ staging, reading }: Prepared): Staging {
  const { set, scene } = staging
  const idle = reading.props.filter(({ name }) => scene.moves.every(({ prop }) => prop !== name))
  const props = set.props.filter((prop) => !idle.includes(prop))
  return idle.length > 0 ? { ...staging, set: { ...set, props } } : staging
}

/** The take, those in it who followed sketch plans, and the business of whoever is `watched`. */
export function played(prepared: Prepared, watched?: string) {
  const [staging, { glosses }] = [withoutIdleProps(prepared), prepared.reading]
  let improvisation: Improvisation | undefined
  const improvise = (rehearsal: Rehearsal) =>
    (improvisation = new Improvisation(staging, glosses, rehearsal, watched))
  const isImprovised =
    staging.scene.plans.length > 0 || glosses.some(({ business }) => business.length > 0)
  const routed = routeScene(
    staging,
    glosses,
    isImprovised ? improvise : undefined,
    leastDuration(staging),
  )
  const breaches = breachesIn(routed, [...new Set(glosses.flatMap(({ secrets }) => secrets))])
  const notes = [
    ...routed.notes,
    ...breaches,
    ...formationNotes(routed),
    ...storyNotes(routed, staging, glosses),
    ...conflictsIn(routed, staging, prepared.reading),
    ...unansweredWants(routed, staging, prepared.reading),
  ]
  const take = withNotes({ ...routed, notes }, staging)
  return {
    take,
    agents: improvisation?.agents ?? new Map<string, Agent>(),
    business: improvisation?.business.snapshots ?? [],
  }
}

/** The show with every scene composed. Those that already were are left as they are. */
export function composeShow(show: Show): Show {
  const scenes = show.scenes.map((scene) =>
    scene.composed
      ? scene
      : { ...scene, composed: true, moves: compose(prepare(stagingOf(show, scene))) },
  )
  return { ...show, scenes }
}

export const takeFrom = ({ title }: Show, scenes: SceneTake[]): Take => ({
  format: 'apprentice-take/1',
  title,
  scenes: scenes.map(inOneCast),
})

export function takeOf(given: Show): Take {
  const show = composeShow(given)
  return takeFrom(
    show,
    show.scenes
      .map((scene) => stagingOf(show, scene))
      .map((staging) => withEnsemble(takeOfScene(prepare(staging)), staging)),
  )
}
