import { withWayIn } from '../route/doorways'
import { routeScene } from '../route/route-scene'
import type { Interpretation } from '../script/intent'
import { interpret } from '../script/interpret'
import type { Move } from '../show/move'
import type { StageSet } from '../show/set'
import { type Show, type Staging, stagingOf } from '../show/show'
import type { SceneTake, Take } from '../take/take'
import { composeScene, type Scope } from './compose'
import { isTraffic } from './errands'
import { withNotes } from './fixes'
import type { Report } from './key-positions'
import { repairScene } from './repair'

/** A scene that has been read, and is ready to compose or to route. */
export interface Prepared {
  staging: Staging
  reading: Interpretation
}

export function prepare(staging: Staging): Prepared {
  const { scene, cast, set } = staging
  const reading = interpret(scene.lines, cast, set)
  const needsDoor = [...scene.moves, ...reading.beats.flatMap(({ intents }) => intents)].some(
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

export const repair = ({ staging, reading }: Prepared, before: StageSet) =>
  repairScene(staging, reading, before)

/** A scene's take: its moves made exact, with notes on what is wrong. */
export function takeOfScene({ staging, reading }: Prepared): SceneTake {
  return withNotes(routeScene(staging, reading.beats), staging)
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
  scenes,
})

export function takeOf(given: Show): Take {
  const show = composeShow(given)
  return takeFrom(
    show,
    show.scenes.map((scene) => takeOfScene(prepare(stagingOf(show, scene)))),
  )
}
