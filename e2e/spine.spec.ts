import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../scripts/setup/commands.js'
import { expect, test } from './support/fixture.ts'

const SCRIPT = `Title: The Letter

INT. MORNING ROOM

A sofa L. Doors C. and R.

ANNA enters C.

ANNA
Nobody here, and <b>nothing</b> on the tray. I shall wait exactly as long as it takes to get cross.

ANNA sits on the sofa.

BORIS enters R.

BORIS
(juggling)
I have brought the letter myself, to save the stamp.
`
const HAMLET = join(ROOT, '..', 'shared', 'data', 'plays', 'shakespeare-hamlet.txt')

test('a script is imported and played, a sofa is dragged and put back, and a restart finds it all', async ({
  desk,
}) => {
  const page = await desk.start()
  await desk.face.importFile(desk.file('letter.fountain', SCRIPT))
  await desk.ready()
  const script = desk.region('Script')
  await expect(script).toContainText('<b>nothing</b>')
  await expect(script.getByTitle(/No move was made/)).toHaveText('(juggling)')

  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4')
  await desk.button('Play').click()
  await expect(script.locator('[aria-current=true]')).toContainText('to save the stamp')
  await expect(desk.button('Play')).toBeVisible()

  await script.getByRole('button', { name: /Sit sofa/ }).click()
  const first = await desk.take()
  const pathOf = (take) => take.moves.find(({ kind }) => kind === 'sit').path
  const badge = () => desk.placeOf(desk.onStage(/^Move \d: Anna, Sit sofa/))
  const before = await badge()
  const [a, , c] = first.set.pieces[0].outline
  await desk.hold([(a[0] + c[0]) / 2, (a[1] + c[1]) / 2 + 0.2], [-2.5, 5])
  await expect.poll(badge).not.toEqual(before)
  await page.mouse.up()
  await desk.did('Move the sofa')
  expect(pathOf(await desk.take()).at(-1)[0]).toBeLessThan(-1.5)

  await page.keyboard.press('ControlOrMeta+z')
  await expect(desk.button('Redo: Move the sofa')).toBeVisible()
  expect(await desk.take()).toEqual(first)

  await desk.drag([(a[0] + c[0]) / 2, (a[1] + c[1]) / 2 + 0.2], [2, 5.5])
  await desk.did('Move the sofa')
  const last = await desk.show()
  await desk.restart()
  await desk.button(/^The Letter/).click()
  await desk.ready()
  expect(await desk.show()).toEqual(last)
  await expect(desk.region('Script').getByRole('button', { name: /Sit sofa/ })).toBeVisible()
})

test('a long play shows its progress, leaves the window alive, and can be cancelled', async ({
  desk,
}) => {
  const speech = (who) =>
    `${who}\n${'There is a great deal still to be said on that. '.repeat(4)}\n\n`
  const long =
    `INT. HALL\n\n${['ANNA', 'BORIS', 'CLARA', 'DMITRI'].map(speech).join('').repeat(30)}`.repeat(
      12,
    )
  const play = existsSync(HAMLET) ? HAMLET : desk.file('long.fountain', long)
  const page = await desk.start()
  await desk.face.importFile(play)
  await expect(page.getByRole('progressbar')).toBeVisible()
  await desk.button('Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  expect(readdirSync(desk.home).filter((name) => name.endsWith('.show'))).toEqual([])

  await desk.face.importFile(play)
  await expect
    .poll(() => page.getByRole('progressbar').evaluate((bar) => bar.value), { intervals: [30] })
    .toBeGreaterThan(0)
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
  await page.keyboard.press('Escape')
  await desk.ready()
  expect(
    await page.getByRole('combobox', { name: 'Scene' }).locator('option').count(),
  ).toBeGreaterThan(10)
})

test('a bad file gets one message and changes nothing', async ({ desk }) => {
  const page = await desk.start()
  for (const [name, content, message] of [
    ['empty.txt', '', 'empty.txt: the file is empty'],
    [
      'noise.txt',
      Buffer.from(Array.from({ length: 999 }, (_, i) => (i * 37) % 256)),
      'noise.txt: it is not a text file',
    ],
    ['prose.txt', 'Just some prose, and no play at all.', 'prose.txt: no speech'],
    [
      'source.json',
      '{"format":"apprentice-source/1","script":3}',
      'source.json: script: expected text',
    ],
    ['fake.show', 'Not a database.', 'fake.show: it is not an Apprentice show'],
  ]) {
    await desk.face.importFile(desk.file(name, content))
    await expect(page.getByRole('alert')).toContainText(message)
  }
  expect(readdirSync(desk.home).filter((name) => name.endsWith('.show'))).toEqual([])
})
