import { alternativesTo } from '#core/planner/alternatives'
import { ask } from '#core/planner/ask'
import type { Scope } from '#core/planner/compose'
import type { Report } from '#core/planner/key-positions'
import { compose, prepare, repair, takeOfScene, withMoves } from '#core/planner/pipeline'
import { sceneViewOf } from '#core/planner/scene-view'
import { readingOf } from '#core/script/reading'
import type { StageSet } from '#core/show/set'
import type { Show, Staging } from '#core/show/show'
import { readInput } from './read-input'

export type { Report }

/** All the heavy work. Each job takes plain data and gives plain data. */
export const JOBS = {
  read: readInput,
  reading: (show: Show) => readingOf(show),
  compose: ({ staging, scope }: { staging: Staging; scope?: Scope }, report: Report) =>
    compose(prepare(staging), scope, report),
  repair: ({ staging, before }: { staging: Staging; before: StageSet }) =>
    repair(prepare(staging), before),
  take: (staging: Staging) => takeOfScene(prepare(staging)),
  /** With `before`, the view as it will be once a change of set has been repaired. */
  view({ staging, before }: { staging: Staging; before?: StageSet }) {
    const prepared = prepare(staging)
    return sceneViewOf(before ? withMoves(prepared, repair(prepared, before)) : prepared)
  },
  alternatives: ({ staging, scope }: { staging: Staging; scope: Scope }, report: Report) =>
    alternativesTo(prepare(staging), scope, report),
  ask: ({ staging, question, line }: { staging: Staging; question: string; line?: number }) =>
    ask(prepare(staging), question, line),
}

export type Jobs = typeof JOBS
