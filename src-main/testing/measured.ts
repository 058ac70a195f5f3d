import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { millisecondsOf } from '#core/testing/timing'

/** Loaded before the command. The peak is the whole process's, workers included. */
const PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

export function measured(checkout, ...command) {
  const args = ['--import', PEAK, join(checkout, 'scripts', 'apprentice.js'), ...command]
  let result
  const time = millisecondsOf(
    () => (result = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })),
  )
  if (result.status !== 0) throw new Error(result.stderr)
  return {
    time,
    kilobytes: Math.max(...result.stderr.match(/^\d+$/gm).map(Number)),
    said: result.stderr,
  }
}
