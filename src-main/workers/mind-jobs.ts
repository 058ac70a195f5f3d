import { awarenessOf } from '#core/mind/awareness'
import { plansOf } from '#core/mind/cml/run'
import { type Interview, interview } from '#core/mind/playing/interview'
import { played, prepare, takeOfScene } from '#core/planner/pipeline'
import type { Staging } from '#core/show/show'
import { textAt } from './read-input'
import { watchersOf } from '#core/mind/watchers'

export const MIND_JOBS = {
  watchers: ({ staging, move }: { staging: Staging; move: string }) =>
    watchersOf(takeOfScene(prepare(staging)), move),
  awareness: (staging: Staging) => awarenessOf(takeOfScene(prepare(staging))),

  interview({ staging, asked }: { staging: Staging; asked: Interview }) {
    const prepared = prepare(staging)
    const { take, agents } = played(prepared)
    return interview(asked, prepared.staging, take, agents)
  },

  business: ({ staging, who }: { staging: Staging; who: string }) =>
    played(prepare(staging), who).business,

  plans: ({ path, ...options }: { path: string; all?: boolean; budget?: number }) =>
    plansOf(textAt(path), '', options),
}
