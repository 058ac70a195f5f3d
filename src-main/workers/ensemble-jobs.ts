import { ensembleOf } from '#core/ensemble/run'
import { prepare, takeOfScene, withEnsemble } from '#core/planner/pipeline'
import type { Staging } from '#core/show/show'
import { embodied } from './body-jobs'

/** Seconds of an ensemble that are enough for a small picture of it. */
const GLIMPSE = 14

export const ENSEMBLE_JOBS = {
  ensemble: (staging: Staging) => embodied(staging).whole().ensemble ?? null,

  deliberations: ({ staging, who }: { staging: Staging; who: string }) =>
    ensembleOf(embodied(staging).take, staging, { watched: who })?.deliberations ?? [],

  glimpse: (staging: Staging) => withEnsemble(takeOfScene(prepare(staging)), staging, GLIMPSE),
}
