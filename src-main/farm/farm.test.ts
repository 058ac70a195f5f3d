import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { AWKWARD } from '#core/testing/filming'
import { scratchFolder } from '../testing/scratch'
import { exported, keys, onLine, PNG, put } from '../testing/shots'
import { findBlender } from './blender'
import { render } from './render'

/** Stands in for Blender: it writes each frame that is asked for and is absent, except those that FAIL names. */
function mockBlender(fail = '') {
  const path = join(scratchFolder(), 'blender')
  const script = `#!${process.execPath}
    const fs = require('fs'), [script, , , frames] = process.argv.slice(-4), [a, b] = frames.split('-').map(Number)
    for (let frame = a; frame <= b; frame++)
      if (${JSON.stringify(fail)}.includes(frame)) { console.log('FAILED sh020 ' + frame + ': out of memory'); process.exitCode = 1 }
      else fs.writeFileSync(script.replace('render.py', 'frames/frame.' + frame + '.png'), Buffer.from('${PNG.toString('hex')}', 'hex'))`
  writeFileSync(path, script, { mode: 0o755 })
  return path
}
const rendered = (folder, options) =>
  render(folder, { farm: 'local', ...options }, new AbortController().signal, () => {})

test('the folder is laid out for a farm, and no script or template holds a user’s words', async () => {
  const folder = scratchFolder()
  await exported(folder)
  expect(readdirSync(folder)).toEqual([
    '.apprentice-written.json',
    'sequence.edl',
    'sequence.otio',
    'sh010',
    'sh020',
    'shared',
    'shots.csv',
    'submit-slurm.sh',
  ])
  expect(readdirSync(join(folder, 'sh020'))).toEqual([
    '.apprentice-written.json',
    'frames',
    'render.py',
    'shot.glb',
    'shot.json',
    'shot.usda',
    'template.json',
  ])
  const manifest = JSON.parse(readFileSync(join(folder, 'sh020/shot.json'), 'utf8'))
  expect(manifest).toMatchObject({
    title: AWKWARD,
    rate: [24, 1],
    resolution: [1280, 720],
    handles: 8,
  })
  expect(manifest.lens).toHaveLength(manifest.frames[1] - 1000)
  for (const file of ['submit-slurm.sh', 'sh020/render.py', 'sh020/template.json'])
    expect(readFileSync(join(folder, file), 'utf8')).not.toMatch(/owned|Param\.X/)
})

test('a second export rewrites only what changed, and no rendered frame is lost', async () => {
  const folder = scratchFolder()
  await exported(folder)
  writeFileSync(join(folder, 'sh020/frames/frame.1001.png'), PNG)
  const stamp = () => statSync(join(folder, 'sh010/shot.usda')).mtimeMs
  const before = stamp()
  expect((await exported(folder)).changed).toEqual([])

  const zoomed = put('b', { kind: 'fixed', keys: [{ ...keys[0], lens: 50 }], start: onLine('l3') })
  expect(await exported(folder, { edits: [zoomed] })).toMatchObject({
    changed: ['sh020'],
    setAside: [expect.stringMatching(/superseded.*sh020/)],
  })
  expect(stamp()).toBe(before)
  expect(readdirSync(join(folder, 'sh020/frames'))).toEqual([])

  const inserted = [
    put('a', { kind: 'master', end: onLine('l2') }),
    put('c', { kind: 'raised', start: onLine('l2'), end: onLine('l3') }),
  ]
  await exported(folder, { edits: inserted })
  expect(readdirSync(join(folder, 'sh030/frames'))).toEqual(['frame.1001.png'])
  expect(existsSync(join(folder, 'superseded'))).toBe(false)
})

test('an export that is interrupted, or fills the disk, leaves the last one as it was', async () => {
  const folder = scratchFolder()
  await exported(folder)
  const before = readdirSync(folder, { recursive: true })
  const wider = [{ kind: 'setShow', rig: { sensor: 36, aspect: 2.39 } }]
  await expect(
    exported(folder, {
      edits: wider,
      report: () => {
        throw new Error('stopped')
      },
    }),
  ).rejects.toThrow('stopped')
  const fillTheDisk = () => {
    const draft = join('.apprentice-work', readdirSync(join(folder, '.apprentice-work'))[0])
    mkdirSync(join(folder, draft, 'sh020'))
    symlinkSync('/dev/full', join(folder, draft, 'sh020/shot.glb'))
  }
  if (existsSync('/dev/full'))
    await expect(exported(folder, { edits: wider, report: fillTheDisk })).rejects.toThrow(
      'the disk is full',
    )
  expect(readdirSync(folder, { recursive: true })).toEqual(before)
  expect((await exported(folder)).changed).toEqual([])
})

test('some of the shots can be exported, and those from before stay', async () => {
  const folder = scratchFolder()
  expect(await exported(folder, { only: ['020'] })).toMatchObject({ slugs: ['sh020'] })
  expect(await exported(folder, { only: ['010'] })).toMatchObject({
    slugs: ['sh010', 'sh020'],
    changed: ['sh010'],
  })
  await expect(exported(folder, { only: ['030'] })).rejects.toThrow('no shot 030')
})

test('someone else’s shot folders are never touched', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'sh010'))
  await expect(exported(folder)).rejects.toThrow('sh010 that Apprentice did not export')
})

test.skipIf(process.platform === 'win32')(
  'a failed frame is named, and the next render does only what is left',
  async () => {
    const folder = scratchFolder()
    await exported(folder)
    expect(
      await rendered(folder, { blender: mockBlender('1003 1004 1009'), shots: ['020'] }),
    ).toEqual(['sh020: frames 1003-1004, 1009 failed: out of memory'])
    const stamp = () => statSync(join(folder, 'sh020/frames/frame.1001.png')).mtimeMs
    const before = stamp()
    writeFileSync(join(folder, 'sh020/frames/frame.1011.png'), 'cut short')
    expect(await rendered(folder, { blender: mockBlender() })).toEqual([])
    expect(stamp()).toBe(before)
    expect(readFileSync(join(folder, 'sh020/frames/frame.1011.png'))).toEqual(PNG)
    expect(readFileSync(join(folder, 'sh020/frames/frame.1011.kept.png'), 'utf8')).toBe('cut short')
  },
)

test('a missing Blender or Slurm is named, and a program that does nothing is no success', async () => {
  const folder = scratchFolder()
  await expect(rendered(folder)).rejects.toThrow('it holds no shots')
  await exported(folder)
  expect(await rendered(folder, { blender: process.execPath })).toHaveLength(2)
  vi.stubEnv('PATH', folder)
  await expect(rendered(folder, { blender: 'nowhere' })).rejects.toThrow('Blender was not found')
  await expect(rendered(folder, { farm: 'slurm' })).rejects.toThrow('Slurm was not found')
  vi.unstubAllEnvs()
})

test.skipIf(process.platform === 'win32')('Blender is found where its installers put it', () => {
  const root = scratchFolder()
  const installed = (path) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), '', { mode: 0o755 })
    return join(root, path)
  }
  for (const name of ['PATH', 'HOME', 'ProgramFiles']) vi.stubEnv(name, root)
  vi.stubEnv('APPRENTICE_BLENDER', '')
  const app = installed('Applications/Blender.app/Contents/MacOS/Blender')
  expect(findBlender(join(root, 'Applications/Blender.app'))).toBe(app)
  if (!existsSync('/Applications')) expect(findBlender()).toBe(app)
  const steam = installed('Steam/steamapps/common/Blender/blender.exe')
  expect(findBlender()).toBe(steam)
  const [, newest] = ['4.9', '4.10', '3.6'].map((version) =>
    installed(`Blender Foundation/Blender ${version}/blender.exe`),
  )
  expect([findBlender(), findBlender(dirname(newest))]).toEqual([newest, newest])
  const onPath = installed('blender')
  expect(findBlender()).toBe(onPath)
  vi.unstubAllEnvs()
})
