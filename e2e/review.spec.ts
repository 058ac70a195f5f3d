import { speechesIn, TALK } from '../src-core/testing/scripts.ts'
import { expect, test } from './support/fixture.ts'

const said = (from, to, label = (name) => `${name}.`) =>
  TALK.slice(from, to).map(([name, words]) => `${label(name)} ${words}`)
const NOTES = Array(6).fill(
  'The editor has much to say of ferries, and of the history of their timetables.',
)
const PLAY = [
  ...[
    'ACT I',
    '[Enter Marta and Oskar.]',
    ...said(0, 4),
    'HORN. Three blasts, far off.',
    '>> Rain on the roof',
    'CURTAIN',
  ],
  ...[
    'NOTES',
    ...NOTES,
    'ACT II',
    ...said(4, 8),
    '>> Wind in the chimney',
    'MARTA. Hush.',
    '>> The stove goes out',
    'OSKAR. Good night.',
  ],
].join('\n\n')

test('a doubtful reading opens in the review, is corrected in bulk, and stays so in the next draft', async ({
  desk,
}) => {
  const page = await desk.start(desk.file('ferry.txt', PLAY))
  const review = page.getByRole('group', { name: 'Review', exact: true })
  const script = async () => (await desk.show()).script
  await expect(review.getByRole('alert')).toContainText('were skipped, the most at lines 19 to 31')

  await desk.button(/^Horn/, desk.region('The cast')).click()
  await desk.choose('Strike', 'They are directions', review)
  await desk.did('Correct the reading')
  expect((await desk.stored()).cast.map(({ name }) => name).sort()).toEqual(['MARTA', 'OSKAR'])

  await desk.button('Source and reading').click()
  await desk.button(/>> Rain on the roof/, review).click()
  await desk.button('Skip', review).click()
  await expect(page.getByRole('group', { name: 'Others like it' })).toContainText(
    '2 other paragraphs',
  )
  await desk.button('Correct all 2').click()
  await expect.poll(script).not.toMatch(/Wind|stove goes/)

  await desk.button(/You carried it/, review).click()
  await desk.button('Begin a scene here…').click()
  await desk.answer('The Trunk')
  const titles = async () => (await desk.stored()).scenes.map(({ title }) => title)
  await expect.poll(titles).toEqual(['Act 1', 'The Trunk', 'Act 2'])

  await desk.button('Findings').click()
  await desk.region('Skipped').getByText('NOTES').first().click()
  await desk.button('Take it back in').click()
  await expect.poll(script).toContain('The editor has much to say')
  await desk.button('Withdraw').last().click()
  await expect.poll(script).not.toContain('The editor')

  await desk.face.importFile(
    desk.file('second.txt', `${PLAY}\n\n>> Dawn\n\nHORN. One blast.\n\nMARTA. Morning.`),
    'Import a new draft',
  )
  await desk.button('Take the draft').click()
  await desk.did('Take a new draft')
  expect(await script()).not.toContain('Dawn')
  expect(speechesIn(await desk.stored())).toEqual([
    ...TALK,
    ['MARTA', 'Hush.'],
    ['OSKAR', 'Good night.'],
    ['MARTA', 'Morning.'],
  ])
  expect(await titles()).toEqual(['Act 1', 'The Trunk', 'Act 2'])
  await desk.button('Block').click()
  await expect(desk.onStage(/^Move 1: Marta/)).toBeVisible()
})

test('a pasted script opens ready to direct, and one that is no play is left to be mended', async ({
  desk,
}) => {
  const page = await desk.start()
  await desk.button('Paste one').click()
  await page.getByLabel('The script', { exact: true }).fill('Milk, eggs and a rope.')
  await desk.button('As a new show').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no speech')
  await page
    .getByLabel('The script', { exact: true })
    .fill(['## Scene 1', ...said(0, 8, (name) => `**${name}:**`)].join('\n\n'))
  await desk.button('As a new show').click()
  await expect(desk.figure('Marta')).toBeVisible()
  expect(speechesIn(await desk.stored())).toEqual(TALK)
})
