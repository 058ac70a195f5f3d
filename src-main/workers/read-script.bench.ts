import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { hasShared, NEEDS_SHARED, sharedPath } from '#core/testing/shared'
import { median, report } from '#core/testing/timing'
import { readInput } from './read-input'

const [copies, earlier] = process.argv.slice(2)

/** In a process of its own, so that the memory is its own, and the code is cold but for any `earlier` play. */
function measured(...args) {
  const runs = [0, 1, 2, 3, 4].map(() =>
    JSON.parse(spawnSync(process.execPath, [process.argv[1], ...args]).stdout),
  )
  return [0, 1].map((at) => median(runs.map((run) => run[at])))
}

if (!hasShared) console.log(`Skipped reading: ${NEEDS_SHARED}`)
else if (copies) {
  if (earlier) await readInput({ path: sharedPath(earlier) })
  const text = readFileSync(sharedPath('data/plays/shakespeare-hamlet.txt'), 'utf8')
  const bytes = Buffer.from(text.replace(/^\*\*\* .*/gm, '').repeat(Number(copies)))
  const [start, before] = [performance.now(), process.resourceUsage().maxRSS]
  await readInput({ path: 'hamlet.txt', bytes })
  console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS - before]))
} else {
  const [once, tenfold] = [measured(1), measured(10)]
  const [second] = measured(1, 'data/plays/wilde-earnest.txt')
  report('Read Hamlet with its review, from cold', once[0] / 1000, 's', 'under 0.5')
  report('  as the second play that a process reads', second / 1000, 's', 'under 0.5')
  report('  ten times the text, against once: time', tenfold[0] / once[0], '×', 'at most 12')
  report('  and the memory that it adds', tenfold[1] / once[1], '×', 'at most 12')
}
