import { playedIn } from '#core/export/charts'
import { type PaperOrder, PAPERS } from '#core/export/paperwork'
import type { Report } from '#core/planner/key-positions'
import { prepare, takeOfScene, withEnsemble } from '#core/planner/pipeline'
import { BadInput } from '#core/show/bad-input'
import { type Show, stagingOf } from '#core/show/show'
import { revisionsOf } from './company-jobs'

export const PAPER_JOBS = {
  /** One scene's paper still gives the running times of the whole show, if the scenes before it are blocked. */
  async paper({ show, order }: { show: Show; order: PaperOrder }, report: Report) {
    const [name, files] = PAPERS[order.paper]
    if (!files.some((file) => file === order.file))
      throw new BadInput(
        `the ${name.toLowerCase()} can be ${files.join(' or ').toUpperCase().replace(' OR ', ' or ')}`,
      )
    const last =
      order.scene === undefined ? Infinity : show.scenes.findIndex(({ id }) => id === order.scene)
    if (last < 0) throw new BadInput('The show has no such scene.')
    if (order.pages && order.paper !== 'promptbook')
      throw new BadInput('only a prompt book can be printed by its pages')
    if (order.paper === 'revisions') {
      const wanted = show.scenes.filter(({ id }) => (order.scene ?? id) === id)
      const { printRevisions } = await import('../paper/print')
      return printRevisions(show, revisionsOf(show, order.since, wanted), order)
    }
    // An actor's time off runs on into later scenes.
    const looksAhead = order.paper === 'tracks' || order.paper === 'changes'
    const scenes = show.scenes.filter((_, at) =>
      order.paper === 'plan'
        ? at === last || (last === Infinity && at === 0)
        : at <= last || looksAhead,
    )
    const played = playedIn(
      show,
      scenes.map((scene) => {
        const staging = stagingOf(show, scene)
        const take = takeOfScene(prepare(staging))
        return order.paper === 'plan' ? withEnsemble(take, staging) : take
      }),
    )
    // The fonts and the canvas are loaded only by a thread that prints.
    const { print } = await import('../paper/print')
    return print(show, played, order, report)
  },
}
