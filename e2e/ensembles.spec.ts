import { expect, PARLOUR, test } from './support/fixture.ts'

const BAY = {
  set: {
    floor: [
      [-50, 0],
      [50, 0],
      [50, 80],
      [-50, 80],
    ],
  },
  script: 'INT. BAY\n\nA boat.',
}

test('a crowd is made from the menus, questioned, and one of it taken over', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.more('Crowds')
  await desk.button('New kind').click()
  await desk.answer('guest')
  await desk.did('Add a kind')
  await desk.fill('Speed', '0.9')
  await desk.button('Draw a region').click()
  await desk.drag([-2, 4], [2, 6.5])
  await desk.did('Draw a region')
  await desk.fill('How many', '6')
  await desk.choose('Add them', 'Over patch')
  await desk.did('Bring on guest')
  await desk.button('Place one').click()
  await desk.click([-4, 3.5])
  await desk.did('Place a guest')

  await desk.button('New rule', desk.region('Inspector')).click()
  await page.getByLabel('Its name').fill('Mingle')
  await desk.button('Add the crowd rule').click()
  await desk.did('Add a rule')
  expect(
    (await desk.take()).appearances.find(({ who }) => who === 'guest 3').keys.length,
  ).toBeGreaterThan(50)

  await desk.more('Crowds')
  await expect(async () => {
    await desk.click([-4, 3.5])
    await expect(page.getByRole('list', { name: 'Proposals' })).toContainText('Mingle', {
      timeout: 3000,
    })
  }).toPass()
  await expect(desk.region('Stage')).toContainText('✓ Mingle')
  await desk.button('Take it over').click()
  await desk.did('Take over guest 7')
  await desk.word('harmonium').click()
  await desk.drag(desk.figure('Guest 7'), [-3, 1])
  await expect
    .poll(async () => (await desk.take()).moves.map(({ who, kind }) => `${who} ${kind}`))
    .toContain('GUEST 7 cross')
  await desk.button('House').click()
  await expect(page.getByRole('img', { name: /with 9 on it/ })).toBeVisible()
})

test('a boat shows the headings that its morsels leave, and the wind is keyed', async ({
  desk,
}) => {
  const knowledge =
    'ensemble lasts 20 s. wind blows from(90 deg, at: 5 m/s, time: 2 s). boat appears at([0, 10], facing: 45 deg). boat sails [[0, 70]].'
  const page = await desk.startWith({ ...BAY, knowledge })
  await desk.more('Crowds')
  const key = page.getByRole('group', { name: 'Wind' }).getByRole('button')
  const [x, y] = await desk.placeOf(key)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + 200, y, { steps: 3 })
  await page.mouse.up()
  await desk.did('Key the wind')
  await desk.fill('Comes from', '100')
  await expect
    .poll(async () => (await desk.show()).knowledge)
    .toMatch(/from\(100 deg, at: 5 m\/s, time: [3-9]/)
  await expect(key).toHaveCount(1)
  await desk.choose('Look at', 'boat 1')
  await expect(page.getByRole('list', { name: 'Headings still allowed' })).toContainText(
    /Points of sail\s*276°/,
  )
})
test('the wind is shifted while the boats sail, and what they have sailed stands', async ({
  desk,
}) => {
  const knowledge =
    'ensemble lasts 40 s. wind blows from(90 deg, at: 5 m/s). boat appears at([0, 10], facing: 45 deg). boat sails [[0, 70]].'
  const page = await desk.startWith({ ...BAY, knowledge })
  const keys = async () => (await desk.take()).appearances[0].keys
  const before = await keys()
  await desk.more('Crowds')
  await desk.button('Play').click()
  await expect(page.getByRole('heading', { name: /Wind at 0:0[2-9]/ })).toBeVisible()
  await desk.button('Veer 15°').click()
  await desk.did('Shift the wind')
  const after = await keys()
  expect(after.slice(0, 8)).toEqual(before.slice(0, 8))
  expect(after).not.toEqual(before)
  await expect(desk.button('Pause')).toBeVisible()
})

test('a kind’s heights are dragged in the elevation', async ({ desk }) => {
  const knowledge = `ensemble lasts 20 s. bird appears scattered(5). rule "Fly" each tick if ?one is_a bird then ?one meanders.`
  const page = await desk.startWith({ ...PARLOUR, knowledge })
  await desk.more('Crowds')
  const handle = page.getByRole('slider', { name: 'Highest' })
  await handle.scrollIntoViewIfNeeded()
  const [x, y] = await desk.placeOf(handle)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, y - 35, { steps: 3 })
  await page.mouse.up()
  await desk.did('Change bird')
  expect((await desk.show()).knowledge).toMatch(/has_altitude \[2.6 m, 5\.\d m\]/)
  await expect(page.getByText(/bird 1 ↑\d/)).toBeVisible()
})
