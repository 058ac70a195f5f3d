import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { venueText } from '#core/show/venue'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '#core/testing/shared'
import { GREAT_HOUSE } from '#core/testing/theatres'
import { inTurns, median, report } from '#core/testing/timing'
import { measured } from '../testing/measured'

function reportOn(what, run, seconds, megabytes) {
  const runs = Array.from({ length: 3 }, (_, round) => run(round))
  const peak = Math.max(...runs.map(({ kilobytes }) => kilobytes)) / 1024
  report(what, median(runs.map(({ time }) => time)) / 1000, 's', `under ${seconds}`)
  report('  its peak memory', peak, 'MB', `under ${megabytes}`)
}

const hamlet = (checkout, ...options) =>
  measured(checkout, 'block', sharedPath('data/plays/shakespeare-hamlet.txt'), '--json', ...options)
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
const venue = join(scratch, 'great.venue.json')
writeFileSync(venue, venueText(GREAT_HOUSE))
if (hasShared) {
  const [stock, real] = inTurns(
    5,
    1,
    () => hamlet(ROOT),
    () => hamlet(ROOT, '--venue', venue),
  )
  report('Hamlet for 1,500 seats, against the stock house', real / stock, 'times', 'at most 1.25')
}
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
