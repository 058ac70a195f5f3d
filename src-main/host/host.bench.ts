import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { composeShow } from '#core/planner/pipeline'
import { hasShared, NEEDS_SHARED, ROOT, sharedPath } from '#core/testing/shared'
import { sharedPlay } from '#core/testing/shows'
import { median, report } from '#core/testing/timing'
import { writeShow } from '../store/show-file'
import { answer } from './calls'
import { Host } from './host'
import { Shelf } from './shelf'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')
const megabytes = () => (collect(), process.memoryUsage().heapUsed / 2 ** 20)

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

const repeated = (show, times) => ({
  ...show,
  scenes: Array.from({ length: times }, (_, copy) =>
    show.scenes.map((scene) => ({ ...scene, id: `${scene.id} ${copy}` })),
  ).flat(),
})

/** Shifts a mark in the last scene, which the planner then has to follow. */
function shift(host, count) {
  const { id: scene, moves } = host.state().open.show.scenes.at(-1)
  const move = moves.findLast(({ kind, to }) => kind === 'cross' && to)
  return host.edit('Move', [
    { kind: 'putMove', scene, move: { ...move, source: 'director', to: [(count % 9) / 10, 2] } },
  ])
}

async function measured(host, folder, show) {
  const path = join(folder, `${show.scenes.length}.show`)
  writeShow(path, show)
  const [opens, memories, edits, saves] = [[], [], [], []]
  for (let round = 0; round < 7; round++) {
    await host.close()
    const before = megabytes()
    opens.push(await timed(() => host.openFile({ path })))
    memories.push(megabytes() - before)
  }
  for (let round = 0; round < 21; round++) edits.push(await timed(() => shift(host, round)))
  for (let round = 0; round < 3; round++) saves.push(await timed(() => host.saveAs('Copy')))
  return {
    Open: median(opens),
    'Edit and save': median(edits),
    'Save as': median(saves),
    memory: median(memories),
  }
}

if (hasShared) {
  const folder = mkdtempSync(join(tmpdir(), 'apprentice-'))
  const host = new Host({ built: pathToFileURL(join(ROOT, 'out', '/')), shelf: new Shelf(folder) })
  const firsts = []
  for (let round = 0; round < 4; round++) {
    const path = sharedPath('data/plays/shakespeare-hamlet.txt')
    firsts.push(
      await timed(async () => {
        await host.openFile({ path })
        await answer(host, 'view', [host.state().open.show.scenes[0].id, []])
      }),
    )
    await host.close()
  }
  report(
    'From Hamlet’s file to its first scene, with cold threads',
    firsts[0] / 1000,
    's',
    'under 1',
  )
  report('  and with warm ones', median(firsts.slice(1)) / 1000, 's', 'under 1')
  const hamlet = composeShow(sharedPlay('shakespeare-hamlet'))
  const [once, tenfold] = [
    await measured(host, folder, hamlet),
    await measured(host, folder, repeated(hamlet, 10)),
  ]
  for (const [what, figure] of Object.entries(once)) {
    report(
      `${what === 'memory' ? 'The memory that it holds' : what}: Hamlet, in the host`,
      figure,
      what === 'memory' ? 'MB' : 'ms',
    )
    report('  ten times its size, against once', tenfold[what] / figure, '×', 'at most 12')
  }
  await host.openFile({ path: join(folder, `${hamlet.scenes.length}.show`) })
  for (let count = 1; count <= 2000; count++) {
    await shift(host, count)
    if (count % 500 === 0)
      report(
        `The host’s heap after ${count} edits, with ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB in the process`,
        megabytes(),
        'MB',
        'flat',
      )
  }
  await host.stop()
  rmSync(folder, { recursive: true })
} else console.log(`Skipped a show’s size: ${NEEDS_SHARED}`)
