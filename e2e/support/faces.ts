import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { _electron, chromium } from '@playwright/test'
import { findChromium } from '../../scripts/setup/chromium.js'
import { ROOT } from '../../scripts/setup/commands.js'
import { findElectron } from '../../scripts/setup/electron.js'

const SERVE = join(ROOT, 'e2e', 'support', 'serve.js')
const SIZE = { width: 1440, height: 860 }

const QUIET = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
]

export const launchChromium = async (graphics = ['--enable-unsafe-swiftshader']) =>
  chromium.launch({ executablePath: await findChromium(), args: [...QUIET, ...graphics] })

/** Starts the host on loopback and opens its page in a browser. */
export async function inBrowser(browser, home, input, options = {}) {
  const env = { ...process.env, APPRENTICE_HOME: home }
  const host = spawn(process.execPath, [SERVE, ...(input ? [input] : [])], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const ended = once(host, 'exit')
  let said = ''
  host.stderr.on('data', (text) => (said += text))
  const [url] = await Promise.race([
    once(createInterface(host.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(`The host stopped: ${said}`))),
  ])
  const page = await browser.newPage({ viewport: SIZE, ...options })
  const others = []
  return {
    page,
    open: () => page.goto(url),
    async anotherTab() {
      const tab = await browser.newPage({ viewport: SIZE })
      others.push(tab)
      await tab.goto(url)
      return tab
    },
    async importFile(path, button = 'Import a script') {
      const chooser = page.waitForEvent('filechooser')
      await page.getByRole('button', { name: button }).click()
      await (await chooser).setFiles(path)
    },
    /** With no warning, as a crash would. */
    async stop() {
      for (const tab of [page, ...others]) await tab.close()
      const wasRunning = host.kill('SIGKILL')
      await ended
      if (!wasRunning) throw new Error(`The host stopped by itself: ${said}`)
    },
  }
}

/** `INSTALLED_APP` names a program that an installer has put in place. */
export const electronProgram = () => process.env.INSTALLED_APP ?? findElectron()

export async function inElectron(home, input) {
  const app = await _electron.launch({
    executablePath: electronProgram(),
    args: [
      ...(process.env.INSTALLED_APP ? [] : [ROOT]),
      `--user-data-dir=${join(home, '.electron')}`,
      ...(input ? [input] : []),
    ],
    env: { ...process.env, APPRENTICE_HOME: home },
  })
  const page = await app.firstWindow()
  await page.setViewportSize(SIZE)
  return {
    page,
    open: () => page.waitForLoadState(),
    async importFile(path, button = 'Import a script') {
      await app.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] })
      }, path)
      await page.getByRole('button', { name: button }).click()
    },
    stop: () => app.close(),
  }
}
