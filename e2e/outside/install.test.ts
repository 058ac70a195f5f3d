import { once } from 'node:events'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { ROOT } from '#core/testing/shared'
import { started } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'

async function succeeding(command, args, cwd) {
  const { status, stdout, stderr } = await started(command, args, { cwd })
  expect(status, stderr).toBe(0)
  return stdout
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

    const host = spawn(bin, ['serve', 'node_modules/apprentice/projects/saloon/show.json'], {
      cwd: folder,
      env: { ...process.env, APPRENTICE_HOME: folder },
    })
    onTestFinished(() => void host.kill())
    const [url] = await once(createInterface(host.stdout), 'line')
    const [, script] = /src="(.+?)"/.exec(await (await fetch(url)).text())
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript')
  },
)
