import { expect, PARLOUR, test } from './support/fixture.ts'

const spanOf = (outline, axis) =>
  Math.max(...outline.map((at) => at[axis])) - Math.min(...outline.map((at) => at[axis]))

test('from nothing: a set is built, a scene written and blocked by hand, a mask cleared, and the file reopened', async ({
  desk,
}) => {
  const page = await desk.start()
  await desk.button('Start from nothing').click()
  await desk.answer('Porch')
  await desk.ready()

  await desk.tab('Set')
  await desk.button('Draw the floor').click()
  for (const corner of [
    [-4, 0],
    [4, 0],
    [3, 6],
    [-3, 6],
    [-4, 0],
  ])
    await desk.click(corner)
  await desk.did('Draw the floor')
  await desk.button('Add a door').click()
  await desk.click([0, 5.8])
  await desk.did('Add a door')
  await desk.button('bench').click()
  await desk.click([2, 3])
  await desk.did('Add a bench')

  for (const [who, words] of [
    ['Ada', 'I can hear you breathing, and I can see nothing but the back of your neck.'],
    ['Ben', 'It is my best side.'],
  ]) {
    await desk.button('Add a line').click()
    await page.keyboard.type(who)
    await page.keyboard.press('Tab')
    await page.keyboard.type(words)
    await page.keyboard.press('Enter')
    await expect(desk.region('Script').locator('[aria-current=true]')).toContainText(
      words.slice(0, 12),
    )
  }
  await desk.tab('Blocking')
  await desk.command('by hand scene')
  await desk.did('Block by hand')
  await desk.command('go to the start')
  const wings = page.getByRole('group', { name: 'In the wings' })
  await desk.drag(desk.button('Ada', wings), [0, 3])
  await desk.did('Move Ada')
  await desk.drag(desk.button('Ben', wings), [0, 1.8])
  await desk.did('Move Ben')

  const notes = desk.region('Notes')
  await notes.getByRole('button', { name: /Ben masks Ada/ }).click()
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText(
    /[1-9]\d* of 51 seats lose Ada/,
  )
  await notes
    .getByRole('button', { name: /^Move Ben \d/ })
    .first()
    .click()
  await expect(notes).not.toContainText('masks')

  const [path, show] = [await desk.path(), await desk.show()]
  expect(show.set.floor).toEqual([
    [-4, 0],
    [4, 0],
    [3, 6],
    [-3, 6],
  ])
  expect(show.set.doors.at(-1)).toMatchObject({ name: 'door', at: [0, 6] })
  expect(show.scenes[0].moves.map(({ source }) => source)).toEqual(['director', 'director'])
  await desk.restart(path)
  await expect(desk.figure('Ben')).toBeVisible()
  expect(await desk.show()).toEqual(show)
  expect((await desk.take()).notes.filter(({ kind }) => kind === 'masked')).toEqual([])
})

test('walls, a platform, stairs and a mark are drawn, and someone climbs to the mark', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await page.keyboard.press('w')
  await desk.drag([2, 0.5], [4, 0.5])
  await desk.did('Add a wall')
  await page.keyboard.press('t')
  await desk.drag([-1.5, 5], [1.5, 6.2])
  await desk.did('Add a platform')
  await desk.button('Draw stairs').click()
  await desk.drag([0, 5.3], [0, 4])
  await desk.did('Add stairs')
  await expect(desk.region('Inspector')).toContainText('They climb 0.3 m to the platform')
  await desk.click([-1.2, 5.9])
  await desk.fill('Height', '75 cm')
  await desk.did('Change the platform')
  await desk.button('Add a spike mark').click()
  await desk.click([1, 5.6])
  await desk.did('Add a spike mark')
  await desk.button('Measure').click()
  await desk.drag([-4, 1], [-1, 1])
  await expect(desk.region('Stage').locator('.tag')).toHaveText(/^(3|2\.99|3\.01) m$/)

  await desk.fill('Type a move', 'anna x spike', page)
  await desk.did('Type a move')
  const { set, appearances } = await desk.take()
  expect(set.pieces.slice(2).map(({ name, height }) => [name, height])).toEqual([
    ['wall', 2.4],
    ['platform', 0.75],
    ['stairs', 0],
    ['stairs step 1', 0.188],
    ['stairs step 2', 0.375],
    ['stairs step 3', 0.563],
  ])
  expect(appearances[0].keys.at(-1).slice(1, 4)).toEqual([1, 5.6, 0.75])
})

test('a piece is turned, resized, named and placed in feet; nonsense is refused', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  const table = async () => (await desk.show()).set.pieces[1]
  await desk.click([-3.4, 5.2])
  await desk.drag(desk.onStage('Turn the table'), [0, 5])
  await desk.did('Turn the table')
  expect(spanOf((await table()).outline, 1)).toBeCloseTo(1.2, 2)
  await desk.drag([-2.6, 5.6], [-2, 6])
  await desk.did('Resize the table')
  expect(spanOf((await table()).outline, 0)).toBeCloseTo(1.4, 2)

  await desk.fill('Name', 'altar')
  await desk.did('Rename the table')
  await desk.fill('Height', 'very')
  await expect(desk.region('Inspector').getByRole('alert')).toHaveText('“very” is not a length.')
  await desk.command('feet')
  await desk.did('Change the units')
  await desk.fill('Height', `3' 6"`)
  await desk.did('Change the altar')
  expect(await table()).toMatchObject({ name: 'altar', height: 1.067 })

  await desk.tab('Set')
  await desk.drag([5, 0], [-5.6, 4])
  await expect(page.getByRole('alert')).toContainText('The outline crosses itself.')
  expect((await desk.show()).set.floor).toEqual(PARLOUR.set.floor)
})

test('a stock stage is taken, a plan is scaled by two points, and the set is used by another scene', async ({
  desk,
}) => {
  const page = await desk.startWith({
    ...PARLOUR,
    script: `${PARLOUR.script}\nINT. LATER\n\nANNA\nStill here.`,
    scenes: [],
  })
  await desk.tab('Set')
  await desk.choose('Stock stage', 'In the round')
  await desk.did('Start from a stock stage')

  const chooser = page.waitForEvent('filechooser')
  await desk.button('Trace over a picture…').click()
  await (
    await chooser
  ).setFiles(
    desk.file('plan.png', await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } })),
  )
  await desk.did('Add a plan')
  await desk.drag([-1, 4], [1, 4])
  await desk.answer('3 m')
  await desk.did('Scale the plan')

  await page.keyboard.press('PageDown')
  await desk.choose('The scene uses', 'In the round')
  await desk.did('Use another set')
  const { set, scenes } = await desk.show()
  expect(set).toMatchObject({ audience: 'round', backdrop: { width: expect.closeTo(12, 0) } })
  expect(scenes[1].set).toBeUndefined()
})

test('a hand prop is set, taken, given and put down, and stays there', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await page.keyboard.press('h')
  await desk.click([-3, 4.7])
  await desk.did('Add a hand prop')
  await desk.fill('Name', 'docket')
  await desk.did('Rename the prop')
  await desk.word('carrier').click()
  await desk.drag([-1, 2], [-3, 4.7])
  await expect(desk.region('Inspector')).toContainText('Anna takes the docket')
  await desk.word('learn,').click()
  await desk.fill('Type a move', 'anna give docket to boris', page)
  await expect(desk.region('Inspector')).toContainText('Anna gives the docket to Boris')
  await desk.word('waiting').click()
  await desk.fill('Type a move', 'boris put docket on sofa', page)
  await expect(desk.region('Inspector')).toContainText('Boris puts down the docket')

  const { spells } = (await desk.take()).props[0]
  expect(spells.map(({ holder }) => holder)).toEqual([undefined, 'ANNA', 'BORIS', undefined])
  expect(spells[3].at[0]).toBeGreaterThan(2)
})
