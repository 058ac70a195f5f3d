import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../testing/scratch'
import { exported, PNG } from '../testing/shots'
import { refuseUnlessRoom } from './estimate'
import { setQuality } from './quality'
import { framesOf, pictureOf, shotsIn } from './shot-folder'

test('frames of one size are set aside for another, and come back with their size', async () => {
  const folder = join(scratchFolder(), 'shots')
  await exported(folder)
  const [shot] = shotsIn(folder)
  setQuality(shot, { width: 320 })
  const picture = pictureOf(shot, framesOf(shot)[0])
  writeFileSync(picture, PNG)
  expect(setQuality(shot, {})).toBeUndefined()
  expect(setQuality(shot, { width: 640 })).toMatch(/kept in frames-320x/)
  expect(existsSync(picture)).toBe(false)
  setQuality(shot, { width: 320 })
  expect(existsSync(picture)).toBe(true)
})

test('what would not fit on the disk is refused, wherever it is to go', () => {
  const path = join(scratchFolder(), 'not yet', 'act.glb')
  expect(() => refuseUnlessRoom(path, 1e18)).toThrow(/it needs about .* free. Nothing was written/)
  expect(() => refuseUnlessRoom(path, 10)).not.toThrow()
})
