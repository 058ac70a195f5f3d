import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '#core/testing/shared'
import { inTurns, median, millisecondsOf, report } from '#core/testing/timing'

/** Loaded before the command. The peak is the whole process's, workers included. */
const PEAK = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`

function measured(checkout, ...command) {
  const args = ['--import', PEAK, join(checkout, 'scripts', 'apprentice.js'), ...command]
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

const hamlet = (checkout) =>
  measured(checkout, 'block', sharedPath('data/plays/shakespeare-hamlet.txt'), '--json')
if (hasShared)
  reportOn('Read and block all of Hamlet, by the command line', () => hamlet(ROOT), 10, 400)
else console.log(`Skipped Hamlet: ${NEEDS_SHARED}`)

// PEER is the path of another checkout, such as that of the last release.
const { PEER } = process.env
if (hasShared && PEER) {
  const [own, other] = inTurns(
    5,
    1,
    () => hamlet(ROOT),
    () => hamlet(PEER),
  )
  report('  the same by the checkout in PEER', other / 1000, 's')
  report('  which is, against this one', other / own, 'times', 'at least 2')
}

const scratch = mkdtempSync(join(tmpdir(), 'apprentice-'))
process.env.APPRENTICE_STATE = join(scratch, 'state')
const sample = join(ROOT, 'projects', 'drawing-room', 'show.json')
const shots = (round) =>
  measured(ROOT, 'export', sample, '--format', 'shots', '-o', join(scratch, `${round}`))
reportOn('Export the drawing room as shots: five parts, over five minutes', shots, 15, 1000)
const book = (round) =>
  measured(
    ROOT,
    'export',
    sharedPath('data/plays/shakespeare-hamlet.txt'),
    '--format',
    'promptbook',
    '-o',
    join(scratch, `${round}.pdf`),
  )
if (hasShared) reportOn('Read, block and print the prompt book of Hamlet', book, 20, 1000)
rmSync(scratch, { recursive: true })
