import { existsSync } from 'node:fs'
import { findOnPath, giveUp, installed, say, step } from './commands.js'

export async function findChromium() {
  const onPath = ['chromium', 'google-chrome', 'chromium-browser'].map(findOnPath).find(Boolean)
  if (onPath) return onPath
  const { chromium } = await import('@playwright/test')
  return [chromium.executablePath()].find(existsSync)
}

export async function ensureChromium() {
  if (await findChromium()) return
  say('installing Chromium for the tests')
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    step('apt-get', ['update', '-qq'])
    step('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env })
  } else step(process.execPath, [installed('@playwright/test/cli.js'), 'install', 'chromium'])
  if (!(await findChromium())) giveUp('Chromium could not be installed. Put it on the PATH.')
}
