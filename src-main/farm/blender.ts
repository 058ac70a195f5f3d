import { homedir } from 'node:os'
import { join } from 'node:path'
import which from 'which'
import { blenderArguments } from '#core/export/farm-files'
import { BadInput } from '#core/show/bad-input'
import { withFile } from '../store/files'
import { Lock } from '../store/lock'
import { run, TAIL } from './run'
import { namesIn, type Unfinished } from './shot-folder'

const PROGRAMS = ['Contents/MacOS/Blender', 'blender.exe', 'blender']

const newestFirst = (a: string, b: string) => b.localeCompare(a, 'en', { numeric: true })

/** The folders and apps that Blender's installers make on Windows and macOS, and Steam on Windows. */
function usualPlaces(): string[] {
  const { ProgramFiles, 'ProgramFiles(x86)': older, LOCALAPPDATA } = process.env
  const windows = [ProgramFiles, older, LOCALAPPDATA && join(LOCALAPPDATA, 'Programs')].flatMap(
    (root) =>
      root ? [join(root, 'Blender Foundation'), join(root, 'Steam/steamapps/common')] : [],
  )
  return [...windows, '/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
    namesIn(folder)
      .filter((name) => /^blender/i.test(name))
      .sort(newestFirst)
      .map((name) => join(folder, name)),
  )
}

/** `setting` may be the program, the folder that holds it, or Blender.app. */
export function findBlender(setting = process.env.APPRENTICE_BLENDER): string {
  const within = (place: string) => PROGRAMS.map((name) => join(place, name))
  const found = [setting || 'blender', ...(setting ? [setting] : usualPlaces()).flatMap(within)]
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean)
  if (found) return found
  throw new BadInput(
    setting
      ? `Blender was not found at ${setting}`
      : 'Blender was not found. Install it, and put it on the PATH or say where it is.',
  )
}

/** Renders on this computer, and gives all that was said about each shot in doing it. */
export async function renderHere(shots: Unfinished[], program: string, signal: AbortSignal) {
  const output = new Map<string, string>()
  for (const { shot, missing } of shots) {
    const args = blenderArguments(join(shot.path, 'render.py'), `${missing[0]}-${missing.at(-1)}`)
    // It keeps an export out. Another render may share the shot, so it need not be had.
    const lock = withFile(shot.path, () => new Lock(shot.path))
    lock.take()
    const { said } = await run(program, args, { signal, tail: TAIL }).finally(() => lock.release())
    output.set(shot.slug, said)
    if (signal.aborted || said.includes('the disk is full')) break
  }
  return (slug: string) => output.get(slug) ?? 'Error: it was not started, since the disk is full'
}
