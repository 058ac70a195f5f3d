import { actOf, chat, PARLOUR } from '#core/testing/acts'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import { add } from '#core/geometry/point'
import { readShow } from '../store/opening'
import { BUILT, scratchFolder, scratchHost } from '../testing/scratch'
import { answer } from './calls'

function shifting(show, name, by) {
  const piece = show.sets[0].pieces.find((each) => each.name === name)
  return {
    kind: 'putPiece',
    set: show.sets[0].id,
    was: name,
    item: { ...piece, outline: piece.outline.map((at) => add(at, by)) },
  }
}

test('an edit and the planner’s repairs are one step, on the disk before anyone is told', async () => {
  const host = scratchHost()
  await host.openSample('drawing-room')
  const { path, show: first } = host.state().open
  const onDisk = []
  host.listen(({ kind }) => kind === 'changed' && onDisk.push(readShow(path)))
  await host.edit('Move the sofa', [shifting(first, 'sofa', [0, -1])])
  await host.undo()
  await host.redo()
  expect(onDisk[0].scenes[0].moves).not.toEqual(first.scenes[0].moves)
  expect(onDisk.slice(1)).toEqual([first, onDisk[0]])
})

test('rules that loop, a bad call and a failed save each change nothing', async () => {
  const host = scratchHost()
  await host.openSample('saloon')
  const before = host.state().open
  const knowledge = 'rule "Deeper" if ?x seeks more(?y) then ?x seeks ?y.'
  expect(await answer(host, 'edit', ['Rules', [{ kind: 'setShow', knowledge }]])).toEqual({
    error: expect.stringContaining('"Deeper"'),
  })
  expect(await answer(host, 'stop', [])).toEqual({ error: 'There is no such call.' })
  expect(await answer(host, 'openShelved', [import.meta.filename])).toHaveProperty('error')
  expect(await answer(host, 'edit', ['Nonsense', [{ kind: 'putMove' }]])).toHaveProperty('error')
  expect(host.state().open).toEqual(before)
})

test.skipIf(process.platform === 'win32')(
  'when the file has gone, an edit is refused and Save As rescues the show',
  async () => {
    const host = scratchHost()
    await host.openSample('saloon')
    const { path } = host.state().open
    const retitle = () => answer(host, 'edit', ['Rename', [{ kind: 'setShow', title: 'Kept' }]])
    renameSync(path, `${path}.gone`)
    expect(await retitle()).toEqual({ error: expect.stringContaining('moved or replaced') })
    await host.saveAs('Rescued')
    await retitle()
    expect(readShow(host.state().open.path).title).toBe('Kept')
  },
)

test('a worker that dies is replaced, and the show is untouched', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'main'))
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}')
  writeFileSync(
    join(folder, 'main', 'worker.js'),
    `import run from ${JSON.stringify(new URL('main/worker.js', BUILT))}
     export default (task) => task.job === 'tryMove' ? new Promise(() => setImmediate(() => { throw new Error('Dead') })) : run(task)`,
  )
  const host = scratchHost(pathToFileURL(join(folder, '/')))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  await host.newShow('Fragile')
  const before = host.state().open
  for (let deaths = 0; deaths < 4; deaths++)
    expect(await answer(host, 'direct', ['s1', { text: 'x dr', line: 'l1', word: 0 }])).toEqual({
      error: expect.stringContaining('the show is as it was'),
    })
  expect(host.state().open).toEqual(before)
  expect((await host.questions.view('s1', [])).take.title).toBe('Scene 1')
}, 30_000)

test('a play opens with its first scene blocked, and the rest follow without a step to undo', async () => {
  const host = scratchHost()
  const path = join(scratchFolder(), 'coal.txt')
  const acts = ['I', 'II', 'III'].map((number) =>
    actOf(`[Enter MARTA and OSKAR, C.]\n${chat('MARTA', 'OSKAR')}`, PARLOUR, number),
  )
  writeFileSync(path, acts.join(''))
  await host.openFile({ path })
  const blocked = (show) => show.scenes.map(({ moves }) => moves.length > 0)
  expect(blocked(host.state().open.show)).toEqual([true, false, false])
  await vi.waitFor(
    () => expect(blocked(readShow(host.state().open.path))).toEqual([true, true, true]),
    20_000,
  )
  await host.undo()
  expect(blocked(host.state().open.show)).toEqual([true, true, true])
})
