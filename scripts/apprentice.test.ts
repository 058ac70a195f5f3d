import { once } from 'node:events'
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ROOT } from '#core/testing/shared'
import { started } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'
import { IS_OPEN } from './setup/window.js'

/** The launcher and the build in a folder of their own, with nothing on the PATH, so no browser opens. */
function installed() {
  const root = scratchFolder()
  cpSync(join(ROOT, 'scripts'), join(root, 'scripts'), { recursive: true })
  symlinkSync(join(ROOT, 'out'), join(root, 'out'), 'junction')
  function put(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { mode: 0o755 })
  }
  put('package.json', '{ "type": "module" }')
  const env = { PATH: root, DISPLAY: 'none', APPRENTICE_HOME: root, XDG_CACHE_HOME: root }
  function start(more = {}, ...args) {
    const run = started(process.execPath, [join(root, 'scripts/apprentice.js'), ...args], {
      env: { ...env, ...more },
      cwd: root,
    })
    onTestFinished(() => void run.child.kill())
    return run
  }
  function putElectron(commands) {
    put('node_modules/electron/path.txt', 'electron')
    put('node_modules/electron/dist/electron', `#!/bin/sh\n${commands}\n`)
  }
  return { root, put, putElectron, start }
}

/** Checks that the workstation is served, stops it, and gives what was said meanwhile. */
async function saidInServing(run) {
  let address = ''
  run.child.stdout.on('data', (text) => (address += text))
  await Promise.race([expect.poll(() => address, { timeout: 60_000 }).toContain('\n'), run])
  expect(await (await fetch(address)).text()).toContain('<script type="module"')
  run.child.kill()
  const { status, stderr } = await run
  expect(status).toBe(0)
  return stderr
}

// Elsewhere the system would open a real browser, whatever the PATH.
describe.runIf(process.platform === 'linux')('with no command', () => {
  const SANDBOX =
    '[1:FATAL:setuid_sandbox_host.cc(163)] The SUID sandbox helper binary was found, but is not configured correctly.'

  test.for(
    [
      [`echo '${SANDBOX}' >&2; kill -TRAP $$`, 'this system does not allow its sandbox'],
      [
        'echo "electron: error while loading shared libraries: libnss3.so: cannot open" >&2; exit 127',
        'the library libnss3.so is missing',
      ],
      ['echo "Missing X server or \\$DISPLAY" >&2; exit 1', 'it cannot reach the display'],
      ['echo "apprentice: its page could not start" >&2; exit 1', 'its page could not start'],
      ['echo "Out of cheese" >&2; exit 3', 'it ended with code 3, saying "Out of cheese"'],
      ['kill -SEGV $$', 'it ended with SIGSEGV'],
    ].map(([commands, cause]) => [cause, commands]),
  )('a browser is served if %s', async ([cause, commands]) => {
    const { putElectron, start } = installed()
    putElectron(`ulimit -c 0; ${commands}`)
    expect(await saidInServing(start())).toContain(
      `apprentice: Electron could not start: ${cause}, so the workstation is served to a browser`,
    )
  })

  test('with no display or no Electron, a browser is served, and it says which', async () => {
    const { start } = installed()
    expect(await saidInServing(start())).toContain('Electron is not installed')
    const headless = { DISPLAY: '', WAYLAND_DISPLAY: '' }
    expect(await saidInServing(start(headless))).toContain('there is no display')
  })

  test('a window that has opened is given the file, and its end is the end', async () => {
    const { root, put, putElectron, start } = installed()
    put('play.txt', '')
    putElectron(`echo '${IS_OPEN}'; echo "$2$ELECTRON_RUN_AS_NODE"; exit 5`)
    expect(await start({ ELECTRON_RUN_AS_NODE: '1' }, 'play.txt')).toEqual({
      status: 5,
      stdout: `${join(root, 'play.txt')}\n`,
      stderr: '',
    })
  })

  test('stopping it before the window opens serves nothing', async () => {
    const { putElectron, start } = installed()
    putElectron(`echo starting; exec '${process.execPath}' -e 'setTimeout(() => {}, 60000)'`)
    const run = start()
    await once(run.child.stdout, 'data')
    run.child.kill('SIGINT')
    expect(await run).toMatchObject({ status: 130, stderr: '' })
  })

  test('a download that failed is tried again at the next start', async () => {
    const { root, put, putElectron, start } = installed()
    putElectron(`echo '${IS_OPEN}'`)
    put('node_modules/electron/package.json', '{}')
    rmSync(join(root, 'node_modules/electron/path.txt'))
    put(
      'node_modules/electron/install.js',
      `if (!process.env.ONLINE) process.exit(1)
      require('fs').writeFileSync(__dirname + '/path.txt', 'electron')`,
    )
    expect(await saidInServing(start())).toContain('Electron could not be downloaded')
    expect(await start({ ONLINE: '1' })).toMatchObject({ status: 0, stdout: '' })
    expect(await start()).toEqual({ status: 0, stdout: '', stderr: '' })
  })
})

test('a Node that would crash SQLite is refused, with the version that is needed', async () => {
  const { root, put, start } = installed()
  put(
    'old.js',
    `Object.defineProperty(process, 'versions', { value: { node: '22.13.0', napi: '9' } })`,
  )
  const { status, stderr } = await start(
    { NODE_OPTIONS: `--import=${pathToFileURL(join(root, 'old.js'))}` },
    '--version',
  )
  expect(status).toBe(1)
  expect(stderr).toMatch(/Node 22\.14 or later is needed.* this is 22\.13\.0\. Install Node 24/)
})

test('the lock file tells npm that better-sqlite3 needs no compiling', () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))
  expect(packages['node_modules/better-sqlite3'].gypfile, 'run node scripts/mend-lock.js').toBe(
    false,
  )
})
