import { readingOf } from '#core/breakdown/reading'
import { reportOf } from '#core/breakdown/report'
import { beliefsIn } from '#core/mind/awareness'
import { alternativesTo } from '#core/planner/alternatives'
import { ask } from '#core/planner/ask'
import type { Scope } from '#core/planner/compose'
import { tryRules } from '#core/planner/composition/situation'
import type { TypedMove } from '#core/planner/direct'
import type { EditEffects } from '#core/planner/edit-effects'
import { ideasFor, mends, withFixes } from '#core/planner/fixes/fixes'
import type { Report } from '#core/planner/key-positions'
import { chunkFrom } from '#core/planner/learning/chunk'
import { correctionsIn } from '#core/planner/learning/corrections'
import { effectOf } from '#core/planner/learning/effects'
import type { Habit } from '#core/planner/learning/habits'
import {
  compose,
  prepare,
  repair,
  takeOfScene,
  withEnsemble,
  withMoves,
} from '#core/planner/pipeline'
import { sceneViewOf } from '#core/planner/scene-view'
import { tryMove } from '#core/planner/try-move'
import type { Show, Staging } from '#core/show/show'
import type { Fix, Note, SceneTake } from '#core/take/take'
import { BODY_JOBS } from './body-jobs'
import { CAMERA_JOBS } from './camera-jobs'
import { COMPANY_JOBS } from './company-jobs'
import { DRAFT_JOBS } from './draft-jobs'
import { ENSEMBLE_JOBS } from './ensemble-jobs'
import { MIND_JOBS } from './mind-jobs'
import { PAPER_JOBS } from './paper-jobs'
import { PLAN_JOBS } from './plan-jobs'
import { openableSource, readInput } from './read-input'
import { THEATRE_JOBS } from './theatre-jobs'

export type { Report }

/** All the heavy work. Each job takes plain data and gives plain data. */
export const JOBS = {
  ...BODY_JOBS,
  ...MIND_JOBS,
  ...CAMERA_JOBS,
  ...PAPER_JOBS,
  ...PLAN_JOBS,
  ...THEATRE_JOBS,
  ...COMPANY_JOBS,
  ...DRAFT_JOBS,
  ...ENSEMBLE_JOBS,
  read: readInput,
  source: (show: Show) => openableSource(show),
  reading: (show: Show) => readingOf(show),
  breakdown(staging: Staging) {
    const prepared = prepare(staging)
    return reportOf(prepared.staging, prepared.reading)
  },
  compose: ({ staging, scope }: { staging: Staging; scope?: Scope }, report: Report) =>
    compose(prepare(staging), scope, report),
  repair: ({ staging, effects }: { staging: Staging; effects: EditEffects }) =>
    repair(prepare(staging), effects),
  tryMove: ({ staging, typed }: { staging: Staging; typed: TypedMove }) =>
    tryMove(prepare(staging), typed),
  chunk: ({ staging, move, habit }: { staging: Staging; move: string; habit?: Habit }) =>
    chunkFrom(prepare(staging), move, habit),
  corrections: (staging: Staging) => correctionsIn(prepare(staging)),
  effect: ({ staging, name, text }: { staging: Staging; name: string; text: string }) =>
    effectOf(prepare(staging), name, text),
  tryRules: (staging: Staging) => tryRules(staging),
  take({ staging: given, fixesAll }: { staging: Staging; fixesAll?: boolean }) {
    const read = prepare(given)
    const prepared = given.scene.composed ? read : withMoves(read, compose(read))
    const take = withFixes(takeOfScene(prepared), prepared, fixesAll)
    return withEnsemble(take, { ...given, scene: prepared.staging.scene })
  },
  fixIdeas({ staging, note }: { staging: Staging; note: Pick<Note, 'start' | 'text'> }) {
    const prepared = prepare(staging)
    const take = takeOfScene(prepared)
    const { notes } = take
    const found = notes.find(({ start, text }) => start === note.start && text === note.text)
    return found && { note: found, notes, ideas: ideasFor(found, prepared, take) }
  },
  mends: (tried: { staging: Staging; fix: Fix; note: Note; notes: Note[] }) =>
    mends(tried.fix, tried.note, prepare(tried.staging), tried.notes),
  beliefs: (take: SceneTake) => beliefsIn(take),
  /** With an edit’s effects, the view as it will be once those have been repaired. */
  view({ staging, effects }: { staging: Staging; effects?: EditEffects }) {
    const prepared = prepare(staging)
    return sceneViewOf(effects ? withMoves(prepared, repair(prepared, effects)) : prepared)
  },
  alternatives: ({ staging, scope }: { staging: Staging; scope: Scope }, report: Report) =>
    alternativesTo(prepare(staging), scope, report),
  ask: ({ staging, question, line }: { staging: Staging; question: string; line?: number }) =>
    ask(prepare(staging), question, line),
}

export type Jobs = typeof JOBS
