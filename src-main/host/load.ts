import { closeSync, openSync, readSync, statSync } from 'node:fs'
import type { Show } from '#core/show/show'
import { stagingOf } from '#core/show/show'
import { aboutFile } from '../store/files'
import { readShow } from '../store/opening'
import type { Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'

const SQLITE = 'SQLite format 3\0'

function firstBytes(path: string): Uint8Array {
  const bytes = Buffer.alloc(SQLITE.length)
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return bytes
  const file = openSync(path, 'r')
  try {
    readSync(file, bytes)
    return bytes
  } finally {
    closeSync(file)
  }
}

/** By its name first: reading an open show's bytes would drop SQLite's locks on it. */
export function isShowFile({ path, bytes }: Input): boolean {
  if (/\.show$/i.test(path)) return true
  try {
    return (
      Buffer.from((bytes ?? firstBytes(path)).subarray(0, SQLITE.length)).toString('latin1') ===
      SQLITE
    )
  } catch {
    return false
  }
}

/** Names the file in whatever goes wrong with it. */
export const concerning = <T>(path: string, work: Promise<T>) =>
  work.catch((error: unknown) => Promise.reject(aboutFile(path, error)))

/** The show in a script, a source or a show file, composed or not. */
export async function loadShow(workers: Workers, input: Input, watch?: Watch): Promise<Show> {
  if (!input.bytes && isShowFile(input)) return readShow(input.path)
  return concerning(input.path, workers.run('read', input, watch))
}

/** Composes the scenes that have not been, several at once. `only` is the id of the one that is wanted. */
export async function composeAll(
  workers: Workers,
  show: Show,
  watch: Watch = {},
  only?: string,
): Promise<Show> {
  const waiting = show.scenes.filter(({ composed, id }) => !composed && (only ?? id) === id)
  if (waiting.length === 0) return show
  const total = waiting.reduce((sum, { lines }) => sum + lines.length, 0)
  const done = new Map<string, number>()
  const scenes = show.scenes.map(async (scene) => {
    if (!waiting.includes(scene)) return scene
    const report = (share: number) => {
      done.set(scene.id, share * scene.lines.length)
      watch.report!(done.values().reduce((sum, lines) => sum + lines, 0) / total)
    }
    const own = { signal: watch.signal, report: watch.report && report }
    const moves = await workers.run('compose', { staging: stagingOf(show, scene) }, own)
    return { ...scene, composed: true, moves }
  })
  return { ...show, scenes: await Promise.all(scenes) }
}
