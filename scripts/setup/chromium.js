import { existsSync } from 'node:fs'
import { aptInstall, findOnPath, giveUp, installed, say, step } from './commands.js'

export async function findChromium() {
  const onPath = ['chromium', 'google-chrome', 'chromium-browser'].map(findOnPath).find(Boolean)
  if (onPath) return onPath
  const { chromium } = await import('@playwright/test')
  return [chromium.executablePath()].find(existsSync)
}

export async function ensureChromium() {
  if (await findChromium()) return
  say('installing Chromium for the tests')
  if (!aptInstall('chromium'))
    step(process.execPath, [installed('@playwright/test/cli.js'), 'install', 'chromium'])
  if (!(await findChromium())) giveUp('Chromium could not be installed. Put it on the PATH.')
}
