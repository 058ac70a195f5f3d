import { whenever } from '@vueuse/core'
import type { Rendering } from '#main/host/api'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'

/** The preference that names the folder last sent to a cluster, until the director has heard how that ended. */
export const ON_CLUSTER = 'folder on a cluster'

/** Picks up the Slurm job that was running at the last quit, whichever show is open, and says how it goes. */
export function useLeftJob() {
  const [shows, messages] = [useShow(), useMessages()]
  let isAnnounced = true

  function hear({ folder, shots, state, failures }: Rendering) {
    if (folder !== shows.preferences[ON_CLUSTER]) return
    const job = shots.find((shot) => shot.job)?.job
    if (job && !isAnnounced) {
      isAnnounced = true
      messages.say(`${job.title} is still rendering ${folder}. The Render view follows it.`)
    }
    if (state === 'running' || state === 'idle') return
    shows.prefer(ON_CLUSTER, '')
    if (state === 'finished') messages.say(`The render on the cluster has finished, in ${folder}.`)
    if (state === 'failed') messages.refuse(`The render on the cluster failed. ${failures[0]}`)
  }

  async function pickUp() {
    const folder = shows.preferences[ON_CLUSTER]
    if (!folder) return
    isAnnounced = false
    const found = await shows.request('rendering', folder)
    if ('value' in found && found.value.state !== 'idle') hear(found.value)
    else shows.prefer(ON_CLUSTER, '')
  }

  shows.onEvent((event) => event.kind === 'rendering' && hear(event.rendering))
  whenever(() => shows.line === 'up', pickUp, { immediate: true })
}
