import { actOf, chat } from '../src-core/testing/acts.ts'
import { expect, test } from './support/fixture.ts'

const PLAY = actOf(`[Enter MARTA and OSKAR, C.]
  ${chat('MARTA', 'OSKAR')}
  [A bell rings.]
  [Enter MAID, L., with a tray.]
  MAID. The cart has come.
  ${chat('MARTA', 'OSKAR')}
  [Exit OSKAR.]
  ${chat('MARTA')}
  [Enter OSKAR.]
  ${chat('MARTA', 'OSKAR')}`)

test('the story is corrected in the Breakdown view, and the blocking follows', async ({ desk }) => {
  const page = await desk.start(desk.file('coal.txt', PLAY))
  const scene = async () => (await desk.stored()).scenes[0]
  await page.keyboard.press('Shift+D')
  await expect(desk.region('Cues')).toContainText('A bell rings')

  const exit = desk
    .region('Comings and goings')
    .getByRole('listitem')
    .filter({ hasText: 'Exit OSKAR' })
  await exit.getByLabel('Door').selectOption('bedroom door')
  await expect(desk.region('Settled by you')).toContainText('Oskar goes by the bedroom door')
  const doors = (await scene()).moves.flatMap(({ who, door }) => (who === 'OSKAR' && door) || [])
  expect(doors).toEqual(['hall door', 'bedroom door', 'bedroom door'])

  const doubt = desk.region('Doubts').getByRole('listitem').first()
  await doubt.getByRole('button', { pressed: false }).last().click()
  await desk.did('Answer a doubt')
  expect((await scene()).rulings).toHaveLength(2)

  await page.getByLabel('Where the tray starts').selectOption('On the table')
  await desk.did('Preset a prop')
  expect((await scene()).presets).toMatchObject([{ name: 'tray', isSettled: true }])

  const kitchen = async () =>
    (await desk.stored()).sets[0].doors.find(({ leads }) => leads === 'kitchen').at[0]
  const before = await kitchen()
  await desk.button('Mirror').click()
  await desk.did('Mirror the set')
  expect(await kitchen()).toBe(-before)
})
