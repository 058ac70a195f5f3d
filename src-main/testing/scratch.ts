import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { onTestFinished } from 'vitest'
import { ROOT } from '../../src-core/testing/shared'
import { Host } from '../host/host'
import { Shelf } from '../host/shelf'

/** The workers run from the build, which `npm test` makes first. */
export const BUILT = pathToFileURL(join(ROOT, 'out', '/'))

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'apprentice-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function scratchHost(built = BUILT) {
  const host = new Host({ built, shelf: new Shelf(scratchFolder()) })
  onTestFinished(() => host.stop())
  return host
}
