import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '#core/testing/shared'
import { median, millisecondsOf, report } from '#core/testing/timing'

/** Loaded before the command. The peak is the whole process's, workers included. */
const PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

function blockHamlet() {
  const args = [
    '--import',
    PEAK,
    join(ROOT, 'scripts', 'apprentice.js'),
    'block',
    sharedPath('data/plays/shakespeare-hamlet.txt'),
    '--json',
  ]
  let result
  const time = millisecondsOf(
    () => (result = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })),
  )
  if (result.status !== 0) throw new Error(result.stderr)
  return { time, kilobytes: Math.max(...result.stderr.match(/\d+/g).map(Number)) }
}

if (hasShared) {
  const runs = Array.from({ length: 3 }, blockHamlet)
  report(
    'Read and block all of Hamlet, by the command line',
    median(runs.map(({ time }) => time)) / 1000,
    's',
    'under 10',
  )
  report(
    '  its peak memory',
    Math.max(...runs.map(({ kilobytes }) => kilobytes)) / 1024,
    'MB',
    'under 500',
  )
} else console.log(`Skipped Hamlet: ${NEEDS_SHARED}`)
