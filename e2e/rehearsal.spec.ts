import { join } from 'node:path'
import { expect, test } from './support/fixture.ts'

const DINNER = join(import.meta.dirname, '../projects/dinner-party/show.json')

test('an understudy rehearses a part', async ({ desk }) => {
  const page = await desk.start(DINNER)
  const [before, { moves }] = [await desk.show(), await desk.take()]
  const entrance = moves.find(({ who, kind }) => who === 'HUGH' && kind === 'enter')
  const coach = desk.region('Coach')
  const said = coach.getByRole('log').locator('p')
  await desk.more(/^Rehearse/)
  await desk.choose('Part', 'Hugh', coach)
  for (let faster = 0; faster < 3; faster++) await desk.command('Faster')
  await desk.button('Let me try').click()
  await expect(said).toHaveText([/Your cue, at “Enter HUGH/])

  await desk.drag(entrance.path[0], entrance.path.at(-1))
  await expect(said).toHaveText([/cue/, /^Right.*enter by the garden door/, /Your cue/])
  await desk.drag(entrance.path.at(-1), [1, 0.8])
  await expect(said.last()).toHaveText(/^Wrong by \d\.\d m: too far downstage/)
  await desk.button('What next?').click()
  await expect(said.last()).toHaveText(/^Take the tray: \d\.\d m upstage/)
  await desk.button('Why?').click()
  await expect(said.last()).toHaveText('To have the tray.')
  await desk.button('Why?').click()
  await expect(said.last()).toHaveText('So as to put the tray on the writing desk.')

  await desk.button('Show me').click()
  const review = page.getByRole('group', { name: 'Review of the rehearsal' })
  await expect(review).toContainText(/Cues: 1 right, 1 missed, \d shown/)
  const cross = review.getByRole('group', { name: 'cross to the hall door' })
  for (let asked = 0; asked < 3; asked++) await desk.button('Why?', cross).click()
  await expect(cross).toContainText(
    'To be by the hall door.So as to take the letter.So as to give the letter to Mrs. Orme.',
  )
  expect(await desk.show()).toEqual(before)
})

test('business is given from the inspector, and shows its tree', async ({ desk }) => {
  const page = await desk.start(DINNER)
  await desk.figure('Canon').click()
  await desk.choose('Which business', 'Search the room')
  await desk.button('Give business').click()
  await desk.did('Give business')
  await desk.word('continuously.').click()
  await expect(page.getByRole('list', { name: 'Active plan tree' })).toContainText(
    'search the room',
  )
  await page.getByLabel('Key line').check()
  await expect(desk.region('Business')).toContainText('Keeping still under a key line')
})

test('a correction becomes a rule, which a new show starts with', async ({ desk }) => {
  const page = await desk.start(DINNER)
  await desk.word('concerns').click()
  await desk.drag(desk.figure('Mrs. Orme'), [-3.3, 1.6])
  await desk.button('Make this a rule').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.locator('pre')).toContainText('?who seeks nearness(desk')
  await expect(dialog.getByRole('listitem').first()).toContainText('THE DINING ROOM')
  await dialog.getByLabel('Keep it in my library').check()
  await desk.button('Keep the rule').click()
  await desk.did('Make a rule')
  await desk.command('New show')
  await desk.answer('Another')
  await expect(page).toHaveTitle(/Another/)
  expect((await desk.show()).knowledge).toContain('go to the desk')
})
