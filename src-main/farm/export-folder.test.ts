import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { deliverySchema } from '#core/export/frames'
import { scene } from '#core/testing/shows'
import { Renders } from '../host/renders'
import { writeShow } from '../store/show-file'
import { contentsOf, lostFrom } from '../testing/contents'
import { scratchFolder, scratchHost } from '../testing/scratch'
import { exported, keys, onLine, PNG, put } from '../testing/shots'
import { exportInWords } from './export-folder'
import { Moves } from './moves'
import { WRITTEN } from './written'

const [LISTS, SHOT_FILES] = [
  ['shots.csv', 'sequence.edl', 'sequence.otio', 'submit-slurm.sh'],
  ['render.py', 'shot.glb', 'shot.usda', 'shot.json', 'template.json'],
]
const OWN = [
  ...['.draft-1/notes.txt', '.draft-notes', 'logs/42_0.log', 'shots.kept.csv', 'sh990/plate.exr'],
  ...['sh010/notes.txt', 'sh010/frames/frame.1001.png', 'sh020/frames/mine.png'],
  ...['superseded/notes.txt', 'superseded/sh010-0123456789abcdef/render.py'],
]

/** Adds to a file, or makes it. Each gets words of its own. */
function touch(folder, name) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  appendFileSync(join(folder, name), `# mine: ${name}`)
}

async function exportedBefore() {
  const folder = scratchFolder()
  await exported(folder)
  return folder
}

/** The cut's own files, which a fresh export of the same has too. */
const cutIn = (folder) =>
  Object.entries(contentsOf(folder)).filter(([path]) => {
    const [top, name] = path.split(/[/\\]/)
    return LISTS.includes(path) || (/^sh\d+$/.test(top) && SHOT_FILES.includes(name))
  })

const freshCuts = new Map()

async function expectCut(folder, options) {
  const key = JSON.stringify(options)
  if (!freshCuts.has(key)) {
    const fresh = scratchFolder()
    await exported(fresh, options)
    freshCuts.set(key, Object.fromEntries(cutIn(fresh)))
  }
  expect(Object.fromEntries(cutIn(folder))).toEqual(freshCuts.get(key))
}

test.for([...LISTS, WRITTEN, ...[...SHOT_FILES, WRITTEN].map((name) => `sh010/${name}`), ...OWN])(
  'the user’s %s outlasts the same export, another rate and the way back',
  async (name) => {
    const folder = await exportedBefore()
    const original = readdirSync(folder)
    touch(folder, name)
    const mine = { [name]: contentsOf(folder)[join(name)] }
    for (const options of [{}, { rate: '30' }, {}]) {
      const place = Object.entries(contentsOf(folder)).find(([, it]) => it === mine[name])[0]
      const { setAside } = await exported(folder, options)
      expect(lostFrom(folder, mine)).toEqual([])
      if (contentsOf(folder)[place] !== mine[name] && !place.startsWith('superseded'))
        expect(setAside).not.toEqual([])
    }
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(original))
    await expectCut(folder, {})
  },
)

test('our own output is replaced in silence, wherever the folder has been moved to', async () => {
  const folder = join(scratchFolder(), 'moved')
  renameSync(await exportedBefore(), folder)
  expect(await exported(folder, { rate: '30' })).toMatchObject({ setAside: [] })
  expect(readdirSync(folder).filter((name) => /kept|superseded/.test(name))).toEqual([])
})

test('a folder of the user’s keeps its own shots.csv and links, and says where', async () => {
  const folder = scratchFolder()
  touch(folder, 'shots.csv')
  touch(folder, 'cut.edl')
  symlinkSync('cut.edl', join(folder, 'sequence.edl'))
  const before = contentsOf(folder)
  expect(exportInWords(await exported(folder))).toMatch(/shots\.csv .* kept as shots\.kept\.csv/)
  expect(lostFrom(folder, before)).toEqual([])
})

test.for([
  ['another scene', { edits: [{ kind: 'renameScene', scene: 's1', title: 'YARD' }] }],
  ['another show', { from: 'other.show', width: 640 }],
  ['the last release', { rate: '25' }],
])('the shots of %s are kept whole', async ([whose, options]) => {
  const folder = await exportedBefore()
  if (whose === 'the last release')
    for (const place of ['.', 'sh010', 'sh020']) rmSync(join(folder, place, WRITTEN))
  const before = contentsOf(folder)
  expect(exportInWords(await exported(folder, options))).toContain('earlier-export')
  expect(lostFrom(folder, before)).toEqual([])
  expect(readdirSync(join(folder, 'superseded/earlier-export'))).toEqual(
    expect.arrayContaining(['sh010', 'sh020', ...LISTS]),
  )
  await expectCut(folder, options)
})

test('the window’s export tells one show’s shots from another’s, and keeps the user’s list', async () => {
  const [host, folder, shelf] = [scratchHost(), scratchFolder(), scratchFolder()]
  async function exportedFrom(name, script) {
    writeShow(join(shelf, name), scene({ script }))
    await host.openFile({ path: join(shelf, name) })
    return host.exports.exportShots('s1', folder, deliverySchema.parse({}))
  }
  touch(folder, 'shots.csv')
  expect(await exportedFrom('one.show', 'ANNA\nOne.')).toContain('kept as shots.kept.csv')
  const before = contentsOf(folder)
  expect(await exportedFrom('two.show', 'BORIS\nTwo, and more.')).toContain('earlier-export')
  expect(lostFrom(folder, before)).toEqual([])
})

test('the last release’s folder is taken over in silence where it is the same', async () => {
  const folder = await exportedBefore()
  for (const place of ['.', 'sh010', 'sh020']) rmSync(join(folder, place, WRITTEN))
  expect(await exported(folder)).toMatchObject({ changed: [], setAside: [] })
})

test('frames from an edited script are not passed off as the fresh script’s', async () => {
  const folder = await exportedBefore()
  touch(folder, 'sh010/render.py')
  writeFileSync(join(folder, 'sh010/frames/frame.1001.png'), PNG)
  await exported(folder)
  expect(readdirSync(join(folder, 'sh010/frames'))).toEqual([])
})

test('force replaces the export’s own names, and still keeps frames and other files', async () => {
  const folder = await exportedBefore()
  for (const name of ['shots.csv', 'sh010/render.py', 'sh020/notes.txt']) touch(folder, name)
  const before = contentsOf(folder)
  await exported(folder, { force: true, handles: 2 })
  const lost = lostFrom(folder, before)
  expect(lost).toEqual(expect.arrayContaining(['shots.csv', join('sh010/render.py')]))
  expect(lost).not.toContain(join('sh020/notes.txt'))
})

test.for([
  { rate: '30' },
  { width: 640 },
  { handles: 2 },
  {
    edits: [
      put('a', { kind: 'master', end: onLine('l2') }),
      put('b', { kind: 'fixed', keys, start: onLine('l2') }),
    ],
  },
])(
  'one shot exported after change %# leaves one cut, and says what else it wrote',
  async (options) => {
    const folder = await exportedBefore()
    const words = exportInWords(await exported(folder, { ...options, only: ['010'] }))
    expect(words).toContain('sh020 had to be written again too')
    await expectCut(folder, options)
  },
)

test('a shot that is not chosen keeps the user’s changes while it fits the cut', async () => {
  const folder = await exportedBefore()
  touch(folder, 'sh020/render.py')
  expect(await exported(folder, { only: ['010'] })).toMatchObject({ changed: [], setAside: [] })
})

test.for([
  ['shots.csv: it is a folder', (list) => (rmSync(list), mkdirSync(list))],
  ['shots.csv: it is read-only', (list) => chmodSync(list, 0o444)],
  ['shots.csv: it is a show', (list) => writeShow(list, scene({ script: 'ANNA\nOne.' }))],
  ['shots.csv: it is the input', (list) => ({ from: list })],
  ['sh010 would be replaced', (list) => ({ from: join(list, '../sh010/shot.json') })],
  ['superseded: it is not a folder', (list) => touch(dirname(list), 'superseded')],
])('a refusal changes nothing: %s', async ([cause, prepare]) => {
  const folder = await exportedBefore()
  const options = prepare(join(folder, 'shots.csv'))
  const before = contentsOf(folder)
  await expect(exported(folder, { rate: '30', ...options })).rejects.toThrow(cause)
  expect(contentsOf(folder)).toEqual(before)
})

test('a refused export leaves no folder of its own making', async () => {
  const folder = scratchFolder()
  await expect(exported(join(folder, 'a/b'), { only: ['990'] })).rejects.toThrow('no shot 990')
  expect(readdirSync(folder)).toEqual([])
})

test('renames that fail part of the way are all taken back', async () => {
  const folder = await exportedBefore()
  const [before, moves] = [contentsOf(folder), new Moves(scratchFolder())]
  const work = () => {
    moves.discard(join(folder, 'shots.csv'))
    for (const slug of ['sh010', 'absent'])
      moves.move(join(folder, slug), join(folder, 'a/b', slug))
  }
  expect(() => moves.wholly(work)).toThrow('ENOENT')
  expect(contentsOf(folder)).toEqual(before)
})

test('of two exports at once, one is refused and the other is whole', async () => {
  const folder = await exportedBefore()
  const first = exported(folder, { rate: '25' })
  await expect(exported(folder, { rate: '30' })).rejects.toThrow('another Apprentice is writing')
  await first
  await expectCut(folder, { rate: '25' })
})

test.skipIf(process.platform === 'win32')(
  'shots that Blender is rendering are not exported over, until quitting stops it',
  async () => {
    const [folder, blender] = [await exportedBefore(), join(scratchFolder(), 'blender')]
    writeFileSync(blender, '#!/bin/sh\necho $$ >"$0.pid"\nexec sleep 100', { mode: 0o755 })
    const renders = new Renders(() => {})
    renders.start(folder, { farm: 'local', blender })
    await vi.waitUntil(() => existsSync(`${blender}.pid`), 60_000)
    await expect(exported(folder, { rate: '30' })).rejects.toThrow('is rendering those shots')
    await renders.leave()
    expect(() => process.kill(Number(readFileSync(`${blender}.pid`, 'utf8')), 0)).toThrow('ESRCH')
    expect((await exported(folder, { rate: '30' })).changed).toHaveLength(2)
  },
)
