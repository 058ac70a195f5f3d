import { execFileSync } from 'node:child_process'
import {
  appendFileSync,
  chmodSync,
  linkSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { FLOOR, scene } from '#core/testing/shows'
import { workersIn } from '../workers/pool'
import { ShowFile, writeShow } from '../store/show-file'
import { apprentice, BIN, started } from '../testing/command'
import { contentsOf, lostFrom } from '../testing/contents'
import { BUILT, scratchFolder } from '../testing/scratch'
import { Commands, FORMATS } from './commands'

const workers = workersIn(BUILT)
afterAll(() => workers.stop())
afterEach(() => void (vi.restoreAllMocks(), vi.unstubAllEnvs()))

const SHOW = scene({ script: 'ANNA\nOne.' })
const SOURCE = {
  format: 'apprentice-source/1',
  set: { floor: FLOOR },
  script: { file: 'play.txt' },
}

function desk() {
  const folder = scratchFolder()
  const at = (name) => join(folder, name)
  writeFileSync(at('play.json'), JSON.stringify(SOURCE))
  writeFileSync(at('play.txt'), 'ANNA: It has come.\n\nBORIS: At last.\n\nANNA: Yes.\n')
  vi.stubEnv('APPRENTICE_STATE', scratchFolder())
  vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  const errors = vi.spyOn(console, 'error').mockReturnValue()
  /** Gives what was said of the output, or the refusal. */
  async function run(command, output, options, input = 'play.json') {
    errors.mockClear()
    const commands = new Commands(workers, at(input), { output: at(output), ...options })
    const refusal = await commands[command](at('play.txt')).catch(({ message }) => message)
    return { refusal, said: errors.mock.calls.flat().filter((line) => line.includes('kept as')) }
  }
  return { folder, at, run }
}

function opened(path) {
  writeShow(path, SHOW)
  const file = ShowFile.open(path)
  file.check()
  onTestFinished(() => file.close())
}

const mine = (path) => writeFileSync(path, `Precious ${path}`)

/** The name to aim at, how to make it, and the refusal if there is to be one. */
const KINDS = [
  ['notes.txt', mine],
  ['link', (path) => (mine(`${path}ed`), symlinkSync(`${path}ed`, path))],
  ['hard', (path) => (mine(`${path}er`), linkSync(`${path}er`, path))],
  ['again.txt', (path) => (mine(path), mine(path.replace(/txt$/, 'kept.txt')))],
  ['locked.txt', (path) => (mine(path), chmodSync(path, 0o444)), 'it is read-only'],
  ['other.show', (path) => writeShow(path, SHOW), 'it is a show'],
  ['renamed.pdf', (path) => writeShow(path, SHOW), 'it is a show'],
  ['damaged.show', mine, 'it is a show'],
  ['to-show', (path) => symlinkSync('other.show', path), 'it is a show'],
  ['open.show', opened, 'it is a show that is open'],
  ['play.json', () => {}, 'it is the input'],
  ['play.txt', () => {}, 'it is the input'],
  ['to-input', (path) => symlinkSync('play.txt', path), 'it is the input'],
  ['hard-input', (path) => linkSync(join(path, '../play.json'), path), 'it is the input'],
  ['folder', (path) => (mkdirSync(path), mine(join(path, 'shots.csv'))), 'it is a folder'],
  ['pipe', (path) => execFileSync('mkfifo', [path]), 'it is not a plain file'],
]

const WRITES = [
  ...FORMATS.map((format) => ['export', { format, who: format === 'bvh' ? 'ANNA' : undefined }]),
  ['import', {}],
  ['redraft', {}],
]

describe.skipIf(process.platform === 'win32')('aimed at each kind of file and folder', () => {
  test.for(WRITES)('%s %j loses no byte', async ([command, options]) => {
    const { folder, at, run } = desk()
    const isFile = command === 'export' && options.format !== 'shots'
    for (const [name, make, cause] of KINDS) {
      make(at(name))
      const before = contentsOf(folder)
      const { refusal, said } = await run(command, name, options)
      expect(lostFrom(folder, before), name).toEqual([])
      const isWritten = isFile ? !cause : options.format === 'shots' && name === 'folder'
      if (isWritten) {
        expect([refusal, said.length], name).toEqual([undefined, isFile ? 1 : 0])
        expect(contentsOf(folder), name).not.toEqual(before)
      } else {
        expect(refusal, name).toContain(`${at(name)}: ${isFile ? cause : ''}`)
        expect(refusal, name).toMatch(/\. (Choose|Name|Close|Add) /)
        expect(contentsOf(folder), name).toEqual(before)
      }
    }
  })

  test.for([WRITES[0], ...WRITES.slice(-2)])(
    '%s --force replaces all that it may',
    async ([command, options]) => {
      const { folder, at, run } = desk()
      for (const [name, make, cause] of KINDS) {
        make(at(name))
        const before = contentsOf(folder)
        const { refusal, said } = await run(command, name, { ...options, force: true })
        if (/open|input|folder|plain/.test(cause)) {
          expect([refusal, contentsOf(folder)], name).toEqual([
            expect.stringContaining(cause),
            before,
          ])
        } else {
          expect([refusal, said], name).toEqual([undefined, []])
          expect(Object.keys(contentsOf(folder)), name).toEqual(Object.keys(before))
          expect(readFileSync(at(name), 'latin1'), name).toContain('It has come')
        }
      }
    },
  )

  test('an empty file stays private, and a link to nothing stays a link', async () => {
    const { folder, at, run } = desk()
    writeFileSync(at('tmp'), '', { mode: 0o600 })
    symlinkSync('later.json', at('latest'))
    for (const name of ['tmp', 'latest'])
      expect(await run('export', name, { format: 'source' })).toEqual({ said: [] })
    const now = contentsOf(folder)
    expect([now['later.json'], now.latest]).toEqual([now.tmp, 'link later.json'])
    expect(statSync(at('tmp')).mode & 0o777).toBe(0o600)
  })
})

test('our own output of any format is replaced in silence, until it is altered', async () => {
  const { folder, at, run } = desk()
  for (const [, options] of WRITES.filter(([, { format }]) => format && format !== 'shots'))
    expect(await run('export', 'out', options), options.format).toEqual({ said: [] })
  expect(Object.keys(contentsOf(folder))).toEqual(['out', 'play.json', 'play.txt'])
  appendFileSync(at('out'), 'A note of mine.')
  await run('export', 'out', { format: 'source' })
  expect(readFileSync(at('out.kept'), 'latin1')).toMatch(/A note of mine\.$/)
})

test('a show takes a new draft in its own place only when forced', async () => {
  const { at, run } = desk()
  writeShow(at('play.show'), SHOW)
  expect((await run('redraft', 'play.show', {}, 'play.show')).refusal).toContain('--force')
  expect((await run('redraft', 'play.show', { force: true }, 'play.show')).refusal).toBeUndefined()
})

test.skipIf(process.platform === 'win32')(
  'a link to where standard output goes is printed to',
  async () => {
    const { folder, at } = desk()
    writeFileSync(at('log'), 'So far.\n')
    symlinkSync('log', at('out'))
    const command = [
      process.execPath,
      BIN,
      'export',
      'play.json',
      '--format',
      'source',
      '-o',
      'out',
    ]
    await started('sh', ['-c', '"$@" >>log', 'sh', ...command], { cwd: folder })
    expect(readFileSync(at('log'), 'utf8')).toMatch(/^So far\.\n\{.*It has come/s)
  },
)

test('the command says where a file went, and takes --force', async () => {
  const { folder, at } = desk()
  const exported = (...flags) =>
    apprentice(['export', 'play.json', '--format', 'cues', '-o', 'cues.csv', ...flags], {
      cwd: folder,
    })
  mine(at('cues.csv'))
  expect(await exported()).toMatchObject({
    status: 0,
    stderr: 'apprentice: cues.csv may hold work of yours, so it is kept as cues.kept.csv\n',
  })
  mine(at('cues.csv'))
  expect(await exported('--force')).toMatchObject({ status: 0, stderr: '' })
})
