import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { validateBytes } from 'gltf-validator'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { TOLERANCE } from '#core/export/thinning'
import { ROOT } from '#core/testing/shared'
import { apprentice, started } from '#main/testing/command'
import { scratchFolder } from '#main/testing/scratch'
import { USD_PROGRAMS } from '../../scripts/setup/readers.js'
import { exported, inViewfinder, OWN } from './production'

const shotsIn = (folder) => readdirSync(folder).filter((name) => /^sh\d/.test(name))

test('gltf-validator finds no error or warning in any shot', async () => {
  const folder = await exported()
  expect(shotsIn(folder).length).toBeGreaterThan(5)
  for (const slug of shotsIn(folder)) {
    const { issues } = await validateBytes(readFileSync(join(folder, slug, 'shot.glb')), {
      externalResourceFunction: async (uri) =>
        new Uint8Array(readFileSync(join(folder, slug, uri))),
    })
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
  }
})

test('usdchecker passes every shot, and the whole scene', async () => {
  const folder = await exported()
  const files = [
    await exported('usd', 'scene.usda'),
    ...shotsIn(folder).map((slug) => join(folder, slug, 'shot.usda')),
  ]
  for (const file of files)
    expect(await started(join(USD_PROGRAMS, 'usdchecker'), ['--strict', file])).toMatchObject({
      status: 0,
      stderr: '',
    })
})

test('OpenUSD skins the figures and aims the camera as the viewfinder does', async () => {
  const folder = await exported()
  for (const footage of OWN.slice(0, 2))
    for (const frame of [1003, footage.frames[1]]) {
      const args = [
        join(import.meta.dirname, 'read-usd.py'),
        join(folder, footage.slug, 'shot.usda'),
        `${frame}`,
      ]
      const { stdout, stderr } = await started(join(USD_PROGRAMS, 'python'), args)
      expect(stderr).toBe('')
      const read = JSON.parse(stdout)
      const { skin, camera } = inViewfinder(footage, frame, 'ANNA')
      const gaps = skin.map((point, at) => point.distanceTo(new Vector3(...read.people.ANNA[at])))
      expect(Math.max(...gaps)).toBeLessThan(TOLERANCE)
      expect(camera.position.distanceTo(new Vector3(...read.camera.at))).toBeLessThan(1e-4)
      expect(
        camera.getWorldDirection(new Vector3()).angleTo(new Vector3(...read.camera.way)),
      ).toBeLessThan(1e-3)
      expect(read.camera.fov).toBeCloseTo(camera.fov, 2)
    }
})

test('usdchecker passes an ensemble, whose members share their shapes', async () => {
  const file = join(scratchFolder(), 'tank.usda')
  await apprentice(['export', join(ROOT, 'projects/tank/show.json'), '--format', 'usd', '-o', file])
  expect(readFileSync(file, 'utf8')).toContain('prepend references')
  expect(await started(join(USD_PROGRAMS, 'usdchecker'), ['--strict', file])).toMatchObject({
    status: 0,
    stderr: '',
  })
})
