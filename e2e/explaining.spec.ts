import { expect, PARLOUR, test } from './support/fixture.ts'

test('the overlays follow a drag, and a seat tells what it misses', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  const legend = page.getByRole('group', { name: 'Legend' })
  await desk.word('carrier').click()
  await desk.button('Focus').click()
  await page.keyboard.press('3')
  await expect(legend).toContainText('none of 51 seats lose Anna')
  const atRest = await desk.figure('Boris').textContent()
  expect(atRest).toMatch(/^Boris \d+% ▲\d+$/)

  await desk.hold([1, 2], [4, 6.3])
  await expect(desk.figure('Boris')).not.toHaveText(atRest)
  await page.mouse.move(...(await desk.pixel([-0.8, 1])))
  await expect(legend).toContainText(/[1-9]\d* of 51 seats lose Anna/)
  await page.mouse.up()
  await desk.did('Move Boris')

  await desk.onStage('Middle row, seat 9').click()
  await desk
    .region('Seat')
    .getByRole('button', { name: /Anna is behind Boris/ })
    .last()
    .click()
  await expect(desk.region('Stage').locator('.tag')).toHaveText('hidden')
})

test('a pull is labelled with its rule; a reason leads to the rule, whose curve, switch and weight tell', async ({
  desk,
}) => {
  const page = await desk.startWith({
    ...PARLOUR,
    set: { ...PARLOUR.set, pieces: [], marks: [{ name: 'spike', at: [4, 3.2] }] },
    cast: [
      { name: 'ANNA', start: [-4, 3.2] },
      { name: 'BORIS', start: [0, 2] },
    ],
    script: 'INT. PARLOUR\n\nANNA crosses to the spike.',
    knowledge: 'ANNA fears BORIS.\n',
    scenes: [],
  })
  const RULE = 'Keep away from what you fear'
  async function bendAfterBlocking() {
    await desk.button('Block scene').click()
    await desk.did('Block')
    return Math.max(...(await desk.take()).moves[0].path.map(([, y]) => y)) - 3.2
  }
  await desk
    .region('Script')
    .getByRole('button', { name: /X to spike/ })
    .click()
  await desk.button('Tendencies').click()
  await expect(desk.region('Stage').locator('.tag')).toHaveText(RULE)
  const usual = Math.max(...(await desk.take()).moves[0].path.map(([, y]) => y)) - 3.2

  await desk.button(RULE, desk.region('Why')).click()
  const rule = page.getByRole('group', { name: RULE })
  await expect(rule).toContainText('if ?who fears ?other')
  const point = rule.getByRole('slider', { name: 'Pull at 1.5 m' })
  const [x, y] = await desk.placeOf(point)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, y + 21, { steps: 2 })
  await page.mouse.up()
  await desk.did('Reshape a tendency')
  const gentler = await bendAfterBlocking()
  expect(gentler).toBeLessThan(usual - 0.15)

  await desk.fill('Weight', '2', rule)
  await desk.did('Reweight a rule')
  expect(await bendAfterBlocking()).toBeGreaterThan(gentler + 0.15)
  await rule.getByRole('switch').click()
  await desk.did('Switch off a rule')
  expect((await desk.show()).knowledge).toContain(`switch off "${RULE}".`)
})

test('a rule is built from menus, SCL shows its errors in place, and a question gets its proof', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  const panel = page.getByRole('group', { name: 'Knowledge' })
  await desk.more(/^Rules/)
  await desk.tab('New rule')
  await panel.getByLabel('Rule’s name').fill('Speakers sneak')
  await desk.choose('Condition', 'is speaking', panel)
  await desk.choose('Then', 'walks in a way', panel)
  await desk.choose('Which', 'sneak', panel)
  await desk.button('Add the rule').click()
  await desk.did('Add a rule')

  await desk.tab('This show’s SCL')
  await panel.getByRole('textbox', { name: 'This show’s SCL' }).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('BORIS .')
  await expect(panel.locator('.cm-lintRange-error')).toHaveText('.')
  await expect(panel).toContainText('line 4, column 7: expected an attribute')
  await expect(desk.button('Apply')).toBeDisabled()
  await page.keyboard.press('Backspace')
  await page.keyboard.type('is dru')
  await page.getByRole('option', { name: 'drunk' }).click()
  await page.keyboard.type('.')
  await desk.button('Apply').click()
  await desk.did('Edit the knowledge')

  await desk.tab('Ask')
  await desk.fill('Question', '?who uses_gait ?gait', panel)
  await expect(panel).toContainText('?who = ANNA, ?gait = sneak')
  await expect(panel).toContainText('BORIS is drunk  (fact, knowledge, line 4)')
})

test('a note can be lived with, and brought back', async ({ desk }) => {
  await desk.startWith({
    ...PARLOUR,
    cast: [
      { name: 'ANNA', start: [0, 3] },
      { name: 'BORIS', start: [0, 2] },
    ],
  })
  const notes = desk.region('Notes').getByRole('listitem')
  const count = await notes.count()
  await desk.button('Keep it').first().click()
  await expect(notes).toHaveCount(count - 1)
  await desk.button(/^Bring back 1/).click()
  await expect(notes).toHaveCount(count)
})
