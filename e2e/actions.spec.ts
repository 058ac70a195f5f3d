import { expect, PARLOUR, test } from './support/fixture.ts'

test('an action is chosen from a figure’s menu, typed with completion, or refused with its reason', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('docket,').click()
  await desk.figure('Anna').click({ button: 'right' })
  for (const name of ['Greet', 'Embrace', 'Boris'])
    await page.getByRole('menuitem', { name, exact: true }).click()
  await expect(desk.region('Inspector')).toContainText('Anna embraces Boris')

  await page.keyboard.press('/')
  await page.keyboard.type('boris open gar')
  await page.getByRole('option', { name: /^open garden door/ }).click()
  await page.keyboard.press('Enter')
  await expect(desk.region('Inspector')).toContainText('Boris opens the garden door')

  await desk.fill('Type a move', 'anna help boris up', page)
  await expect(page.getByRole('alert')).toContainText('Boris is standing already')
  await page.keyboard.press('Escape')
  expect((await desk.take()).moves.map(({ notation }) => notation)).toEqual([
    'Embrace Boris',
    'Open garden door',
  ])
})

test('gaits are blended in the Cast tab, and change the pace', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.figure('Anna').click()
  await desk.tab('Cast')
  for (const name of ['Old', 'Lame']) {
    await desk.button(name).click()
    await expect(desk.button(name)).toHaveAttribute('aria-pressed', 'true')
  }
  await expect(page.getByLabel('Walks at')).toHaveValue('0.91 m/s')
  expect((await desk.stored()).cast[0].gaits).toEqual(['old', 'limp'])
})
