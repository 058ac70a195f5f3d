import { fileURLToPath } from 'node:url'
import { createBirpc } from 'birpc'
import { expect, onTestFinished, vi } from 'vitest'
import { BUILT, scratchFolder } from '../../testing/scratch'
import { standInElectron } from './stand-in'

export const eventually = (look) => expect.poll(look, { timeout: 60_000 })

/** Runs the built program on a stand-in for Electron, with an empty shelf. */
export async function launch({ args = [], platform = 'linux', ...options } = {}) {
  const { electron, seen, request } = standInElectron(options)
  const home = scratchFolder()
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {})
  const complained = vi.spyOn(console, 'error').mockImplementation(() => {})
  const argv = ['electron', ...(options.isPackaged ? [] : ['.']), ...args]
  // Only the program is told of another system: Node and the native modules keep the real process.
  vi.stubGlobal(
    'process',
    Object.create(process, { argv: { value: argv }, platform: { value: platform } }),
  )
  vi.stubEnv('APPRENTICE_HOME', home)
  vi.resetModules()
  vi.doMock('electron', () => electron)
  onTestFinished(async () => {
    if (seen.exitCode === undefined) electron.app.quit()
    await eventually(() => seen.exitCode).toBeDefined()
    vi.restoreAllMocks().unstubAllGlobals().unstubAllEnvs()
  })
  await import(fileURLToPath(new URL('main/electron.js', BUILT)))
  await eventually(() => seen.exitCode ?? printed.mock.lastCall).toBeDefined()

  await import('../preload')
  const [, bridge] = electron.contextBridge.exposeInMainWorld.mock.lastCall
  const heard = []
  const rpc = createBirpc(
    { hear: (event) => heard.push(event) },
    { post: bridge.post, on: bridge.listen, timeout: -1 },
  )
  /** Asks the host as the page does. */
  async function ask(name, ...given) {
    const { open } = (await rpc.call('state', [])).value
    const { value, error } = await rpc.call(name, given, open)
    if (error) throw new Error(error)
    return value
  }
  const openShow = async () => (await ask('state')).open
  return { ...electron, seen, request, home, printed, complained, heard, ask, openShow }
}
