import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from '#core/testing/shared'
import { expect, PARLOUR, test } from './support/fixture'

async function typeMove(desk, word, text) {
  await desk.word(word).click()
  await desk.page.getByRole('combobox', { name: 'Type a move' }).fill(text)
  await desk.page.keyboard.press('Enter')
  await desk.did('Type a move')
}

async function savedAs(desk, path, work) {
  const download = desk.page.waitForEvent('download')
  await work()
  await (await download).saveAs(path)
  return path
}

async function print(desk, path, choices = {}) {
  const dialog = desk.page.getByRole('dialog')
  for (const [label, choice] of Object.entries(choices)) await desk.choose(label, choice, dialog)
  return readFileSync(await savedAs(desk, path, () => desk.button('Save', dialog).click()))
}

test('a group is made, filled, typed for, and printed as one', async ({ desk }, info) => {
  const page = await desk.startWith(PARLOUR)
  await desk.more('Company')
  await desk.button('Make a group…').click()
  await page.getByRole('dialog').getByLabel('Name').fill('Sailors')
  await page.keyboard.press('Enter')
  await desk.did('Make a group')
  await desk.fill('How many', '24')
  await desk.did('Change a group')
  await desk.button('Block', page.getByRole('navigation')).click()
  await typeMove(desk, 'carrier', 'sailors ent')
  const entrances = async () =>
    (await desk.take()).moves.filter(
      ({ who, kind }) => kind === 'enter' && who.startsWith('SAILORS'),
    )
  await expect.poll(async () => (await entrances()).length).toBe(24)
  expect((await desk.take()).notes.filter(({ kind }) => kind === 'unreachable')).toEqual([])
  await expect(desk.region('Script')).toContainText('Ent, 24 people')
  await desk.command('Track sheets')
  const pdf = await print(desk, info.outputPath('group.pdf'), { For: 'Sailors, as one' })
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g).length).toBeLessThan(3)
})

test('an absence shows its holes and its cover, and a call who is needed', async ({
  desk,
}, info) => {
  const page = await desk.start(join(ROOT, 'projects', 'playhouse', 'show.json'))
  await desk.more('Company')
  await desk.fill('Covered by', 'Swing')
  await expect.poll(async () => (await desk.stored()).cast[0].covers).toEqual(['Swing'])
  await page.getByRole('group', { name: 'Away' }).getByRole('button').first().click()
  await expect(page.getByRole('table', { name: 'Holes' })).toContainText('Swing')
  const call = page.getByRole('table', { name: 'Rehearsal call' })
  await expect(call).toContainText('In all')
  await page.getByRole('group', { name: 'Scenes' }).getByRole('button').first().click()
  await expect(call.getByRole('row')).toHaveCount(2)
  await desk.button('Swings’ tracks').click()
  expect(String(await print(desk, info.outputPath('swings.pdf')))).toMatch(/^%PDF/)
})

test('the company’s copy opens offline on a phone, and later changes are listed', async ({
  desk,
}, info) => {
  const trap = '</script><img src=x onerror=alert(1)>'
  const page = await desk.startWith({
    ...PARLOUR,
    title: `Tea ${trap}`,
    script: PARLOUR.script.replace('carrier', `carrier ${trap}`),
  })
  await typeMove(desk, 'carrier', 'boris x ul')
  await desk.more('Company')
  const path = await savedAs(desk, info.outputPath('copy.html'), () =>
    desk.button('Make a copy').click(),
  )
  await expect(desk.region('What has changed')).toContainText('No move has changed')

  const context = await page
    .context()
    .browser()
    .newContext({
      viewport: { width: 375, height: 667 },
      offline: true,
      hasTouch: true,
    })
  const phone = await context.newPage()
  await phone.goto(pathToFileURL(path).href)
  await expect(phone.locator('main')).toContainText(trap)
  await expect(phone.locator('img')).toHaveCount(0)
  await phone.getByLabel('Part').selectOption('BORIS')
  await phone.getByLabel('Next move').tap()
  await expect(phone.getByRole('status')).toContainText(/X UL.*carrier/)
  const place = () => phone.locator('circle[stroke="#ffcf00"]').getAttribute('cx')
  const before = await place()
  await phone.getByRole('button', { name: 'Play' }).tap()
  await expect.poll(place).not.toBe(before)
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(375)
  await context.close()

  await desk.button('Block', page.getByRole('navigation')).click()
  await typeMove(desk, 'musical,', 'boris x dr')
  await desk.more('Company')
  await expect(desk.region('What has changed')).toContainText(/Boris.*musical.*X DR/)
  await desk.button('Print…', desk.region('What has changed')).click()
  await print(desk, info.outputPath('revisions.pdf'))
})

test('a formation is chosen or drawn, kept, and charted by the numbers', async ({ desk }, info) => {
  const cast = [
    ...PARLOUR.cast,
    ...[1, 2, 3, 4, 5, 6].map((count) => ({
      name: `DANCER ${count}`,
      start: [0.8 * count - 3, 0.6],
    })),
  ]
  const groups = [
    { name: 'Dancers', colour: '#5bb8e8', members: cast.slice(-6).map(({ name }) => name) },
  ]
  const page = await desk.startWith({ ...PARLOUR, set: { floor: PARLOUR.set.floor }, cast, groups })
  const step = (name) => desk.button(name, page.getByRole('navigation')).click()
  await step('Set')
  await page.getByLabel('A number line').check()
  await desk.did('Change the number line')
  await page.getByRole('tab', { name: 'Cast' }).click()
  await desk.button(/^Dancers/).click()
  await step('Block')
  await desk.word('carrier').click()
  await desk.button('Formation…').click()
  const dialog = page.getByRole('dialog')
  await desk.fill('Width', '2', dialog)
  await expect(dialog).toContainText('It has room for 4, and there are 6')
  const box = await dialog.getByRole('img', { name: /The formation/ }).boundingBox()
  const [x, y] = [box.x + box.width / 2, box.y + 35]
  await page.mouse.move(x - 80, y + 20)
  await page.mouse.down()
  await page.mouse.move(x, y - 10, { steps: 5 })
  await page.mouse.move(x + 80, y + 20, { steps: 5 })
  await page.mouse.up()
  await dialog.getByLabel('Keep for reuse').check()
  await desk.button('Make', dialog).click()
  await desk.did('Make a formation')
  expect((await desk.stored()).formations[0].places).toHaveLength(6)
  const notations = async () =>
    (await desk.take()).moves.filter(({ formation }) => formation).map(({ notation }) => notation)
  await expect
    .poll(notations)
    .toEqual(Array(6).fill(expect.stringMatching(/^Formation 1, [RL][\d.]+ @[56]/)))
  await desk.command('Formation charts')
  const pdf = await print(desk, info.outputPath('charts.pdf'))
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(7)
})
