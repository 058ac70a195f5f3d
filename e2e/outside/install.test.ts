import { once } from 'node:events'
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { ROOT } from '#core/testing/shared'
import { started } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'
import { findOnPath } from '../../scripts/setup/commands.js'

/** A PATH with what npm and git need, and no Python or compiler. */
function barePath() {
  const folder = scratchFolder()
  symlinkSync(process.execPath, join(folder, 'node'))
  for (const name of ['npm', 'git', 'sh', 'basename', 'sed', 'uname'])
    symlinkSync(findOnPath(name), join(folder, name))
  return folder
}

async function succeeding(command, args, cwd) {
  const { status, stdout, stderr } = await started(command, args, {
    cwd,
    env: { PATH: barePath() },
  })
  expect(status, stderr).toBe(0)
  return stdout
}

async function expectToServe(command, args, cwd) {
  const env = { ...process.env, PATH: barePath(), APPRENTICE_HOME: scratchFolder() }
  // In a group of its own, since npm's shell would not pass a signal on.
  const host = spawn(command, args, {
    cwd,
    env: { ...env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  })
  const ended = once(host, 'close')
  const [url] = await Promise.race([
    once(createInterface(host.stdout), 'line'),
    ended.then(([code]) => Promise.reject(new Error(`${command} ended with ${code}`))),
  ])
  try {
    const [, script] = /src="(.+?)"/.exec(await (await fetch(url)).text())
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript')
  } finally {
    process.kill(-host.pid)
    await ended
  }
}

const packed = async (folder) =>
  join(
    folder,
    (await succeeding('npm', ['pack', '--silent', '--pack-destination', folder], ROOT))
      .trim()
      .split('\n')
      .at(-1),
  )

test.for([
  ['a packed file', packed],
  ['a git URL, at the last commit', () => `git+${pathToFileURL(ROOT)}`],
])(
  'installed from %s, it blocks a play, prints it and serves the workstation',
  { timeout: 900_000 },
  async ([, source]) => {
    const folder = scratchFolder()
    writeFileSync(join(folder, 'package.json'), '{}')
    await succeeding('npm', ['install', '--no-audit', '--no-fund', await source(folder)], folder)
    const bin = join(folder, 'node_modules', '.bin', 'apprentice')
    copyFileSync(join(ROOT, 'projects/drawing-room/script.fountain'), join(folder, 'play.fountain'))
    expect(
      JSON.parse(await succeeding(bin, ['block', 'play.fountain', '--json'], folder)).scenes[0]
        .moves.length,
    ).toBeGreaterThan(10)
    await succeeding(
      bin,
      ['export', 'play.fountain', '--format', 'promptbook', '-o', 'book.pdf'],
      folder,
    )
    expect(readFileSync(join(folder, 'book.pdf'), 'latin1')).toMatch(/^%PDF/)

    await expectToServe(bin, ['serve', 'node_modules/apprentice/projects/saloon/show.json'], folder)
  },
)

test('a fresh clone installs and starts with no Python', { timeout: 900_000 }, async () => {
  const folder = scratchFolder()
  await succeeding('git', ['clone', '--quiet', ROOT, folder])
  await expectToServe('npm', ['start', '--silent', '--', 'projects/saloon/show.json'], folder)
  await succeeding('npm', ['ci', '--no-audit', '--no-fund'], folder)
})
