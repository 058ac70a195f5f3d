import { expect, PARLOUR, test } from './support/fixture.ts'

async function vase(desk) {
  const page = await desk.start()
  await desk.button(/The Seventh Vase/).click()
  await desk.ready()
  return page
}

test('a typed move is shown before Enter, and a refusal names the word', async ({ desk }) => {
  const page = await vase(desk)
  await desk.word('service').click()
  const [box, understood] = [
    page.getByRole('combobox', { name: 'Type a move' }),
    page.getByRole('note'),
  ]
  await box.fill('dobbs x dr and juggles')
  await expect(understood).toContainText('“juggles” was not understood')
  await box.fill('dobbs x above sofa to fireplace')
  await expect(understood).toContainText('Dobbs crosses above the sofa to the fireplace.')
  await expect(desk.region('Script')).toContainText('X above sofa to fireplace')
  await expect(desk.button('Undo')).toBeDisabled()
  await box.press('Escape')
  await expect(desk.region('Script')).not.toContainText('X above sofa to fireplace')
})

test('a fix is previewed, then made', async ({ desk }) => {
  await desk.startWith({
    ...PARLOUR,
    cast: [
      { name: 'ANNA', start: [0, 4] },
      { name: 'BORIS', start: [0, 2.5] },
    ],
    script: `ANNA\n${'So I have heard. '.repeat(6)}`,
    moves: [
      { who: 'BORIS', kind: 'cross', to: [0, 2.5], line: 0 },
      { who: 'ANNA', kind: 'cross', to: [0, 4], line: 0 },
    ],
  })
  const [notes, legend] = [desk.region('Notes'), desk.page.getByRole('group', { name: 'Legend' })]
  await desk.button(/Boris masks Anna/, notes).click()
  const [count] = /\d+ of 51 seats/.exec(await notes.textContent())
  await expect(legend).toContainText(`${count} lose Anna`)
  await desk.button('Preview').click()
  await expect(notes).toContainText('Notes left with it: 0')
  await expect(legend).toContainText(/none of 51|too few for a note/)
  await desk.button(/^Move Boris/).click()
  await expect(notes).toContainText('Nothing to mend')
})

test('a hider’s watchers are listed', async ({ desk }) => {
  const page = await vase(desk)
  await desk.word('service').click()
  await desk.fill('Type a move', 'felix hides behind the sofa', page)
  await expect(desk.region('Who can see them')).toContainText(/Dobbs (never does|sees them at)/)
})

test('a cue is dragged to another word', async ({ desk }) => {
  const page = await vase(desk)
  await desk.word('Dobbs,').click()
  await desk.command('Add a light cue')
  await page.getByRole('dialog').getByRole('textbox').fill('Lamps up')
  await desk.button('Add').click()
  await desk.did('Add a light cue')
  const cueOf = async () =>
    (await desk.stored()).scenes[0].remarks.find(({ text }) => text === 'Lamps up')
  const before = await cueOf()
  const [x, y] = await desk.placeOf(desk.region('Timeline').getByTitle(/^Lamps up/))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 90, y, { steps: 3 })
  await page.mouse.up()
  await desk.did('Hang a cue on another word')
  expect((await cueOf()).line).not.toBe(before.line)
  await desk.word('Dobbs,').click()
  await desk.drag(
    desk.region('Script').locator('[data-remark]', { hasText: 'LX' }),
    desk.word('Dobbs,'),
  )
  await expect.poll(async () => (await cueOf()).line).toBe(before.line)
})

test('scenes are reordered and deleted, and the show reopens where it was left', async ({
  desk,
}) => {
  let page = await vase(desk)
  await desk.command('Add a scene')
  await desk.answer('Prologue')
  await desk.did('Add a scene')
  await desk.command('Play this scene earlier')
  await desk.did('Move a scene')
  expect((await desk.stored()).scenes[0].title).toBe('Prologue')
  await desk.command('Next scene')
  await desk.word('service').click()
  await desk.button('Set', page.getByRole('navigation')).click()
  await page.keyboard.press('=')
  const state = async () => [
    await desk.region('Stage').locator('[data-scale]').getAttribute('data-scale'),
    await page.getByRole('timer').textContent(),
    await page.getByRole('navigation').getByRole('button', { pressed: true }).textContent(),
  ]
  const [left, path] = [await state(), await desk.path()]
  await page.waitForTimeout(800)
  page = await desk.restart(path)
  await expect.poll(state).toEqual(left)
  await desk.command('Delete this scene')
  await desk.did('Delete a scene')
  expect((await desk.stored()).scenes.map(({ title }) => title)).toEqual(['Prologue'])
})
