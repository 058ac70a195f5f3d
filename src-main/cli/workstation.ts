import { once } from 'node:events'
import open from 'open'
import { Host } from '../host/host'
import { serve } from '../web/server'
import { warnOf } from './warnings'

const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

/** Serves the workstation until the process is told to stop. */
export async function runWorkstation(
  built: URL,
  input: string | undefined,
  port: number,
  opensBrowser: boolean,
) {
  const host = new Host({ built })
  try {
    // The port comes first, so that a bad one leaves no new show behind.
    const served = await serve(host, built, port)
    try {
      if (input !== undefined) {
        await host.openFile({ path: input }).catch((error: Error) => {
          if (!host.state().offer) throw error
          console.error(`apprentice: ${error.message}. The window offers its last good backup.`)
        })
        const opened = host.state().open
        if (opened) console.error(`apprentice: the show is kept in ${opened.path}`)
        if (opened?.isImported) warnOf(opened.show, input)
      }
      const stopped = Promise.race(
        ['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)),
      )
      console.log(served.url)
      if (opensBrowser && hasDisplay())
        await open(served.url).catch(() =>
          console.error('apprentice: no browser could be started. Open that address in one.'),
        )
      await stopped
    } finally {
      await served.close()
    }
  } finally {
    await host.stop()
  }
}
