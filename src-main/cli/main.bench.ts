import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '#core/testing/shared'
import { median, millisecondsOf, report } from '#core/testing/timing'

/** Loaded before the command. The peak is the whole process's, workers included. */
const PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

function measured(...command) {
  const args = ['--import', PEAK, join(ROOT, 'scripts', 'apprentice.js'), ...command]
  let result
  const time = millisecondsOf(
    () => (result = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 })),
  )
  if (result.status !== 0) throw new Error(result.stderr)
  return { time, kilobytes: Math.max(...result.stderr.match(/\d+/g).map(Number)) }
}

function reportOn(what, run, seconds, megabytes) {
  const runs = Array.from({ length: 3 }, (_, round) => run(round))
  const peak = Math.max(...runs.map(({ kilobytes }) => kilobytes)) / 1024
  report(what, median(runs.map(({ time }) => time)) / 1000, 's', `under ${seconds}`)
  report('  its peak memory', peak, 'MB', `under ${megabytes}`)
}

const hamlet = () => measured('block', sharedPath('data/plays/shakespeare-hamlet.txt'), '--json')
if (hasShared) reportOn('Read and block all of Hamlet, by the command line', hamlet, 10, 500)
else console.log(`Skipped Hamlet: ${NEEDS_SHARED}`)

const scratch = mkdtempSync(join(tmpdir(), 'apprentice-'))
process.env.APPRENTICE_STATE = join(scratch, 'state')
const sample = join(ROOT, 'projects', 'drawing-room', 'show.json')
const shots = (round) =>
  measured('export', sample, '--format', 'shots', '-o', join(scratch, `${round}`))
reportOn('Export the drawing room as shots: five parts, over five minutes', shots, 15, 1000)
const book = (round) =>
  measured(
    'export',
    sharedPath('data/plays/shakespeare-hamlet.txt'),
    '--format',
    'promptbook',
    '-o',
    join(scratch, `${round}.pdf`),
  )
if (hasShared) reportOn('Read, block and print the prompt book of Hamlet', book, 20, 1000)
rmSync(scratch, { recursive: true })
