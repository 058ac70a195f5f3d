import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '#core/testing/shared'
import { expect, PARLOUR, test } from './support/fixture'

const PLAYHOUSE = join(ROOT, 'projects', 'playhouse', 'show.json')

const step = (desk, name) => desk.button(name, desk.page.getByRole('navigation')).click()

async function upload(desk, button, name, text) {
  const chooser = desk.page.waitForEvent('filechooser')
  await desk.button(button).click()
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
}

async function saved(desk, work) {
  const download = desk.page.waitForEvent('download')
  await work()
  return readFileSync(await (await download).path())
}

/** From one point of the venue's plan to another. */
async function drawOn(page, ...ends) {
  const pixels = await page
    .getByRole('img', { name: 'Plan of the venue' })
    .evaluate(
      (svg, points) =>
        points.map(([x, y]) =>
          new DOMPoint(x, y).matrixTransform(svg.querySelector('g').getScreenCTM()).toJSON(),
        ),
      ends,
    )
  await page.mouse.move(pixels[0].x, pixels[0].y)
  await page.mouse.down()
  await page.mouse.move(pixels[1].x, pixels[1].y, { steps: 2 })
  await page.mouse.up()
}

test('a venue is drawn, takes seats from a list, shows what a seat misses, and is kept for another show', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.more('Venue')
  await desk.button('New venue').click()
  await desk.button('Pillar').click()
  await drawOn(page, [-1.3, -4.2], [-0.7, -4.8])
  await desk.did('Draw the pillar')
  await desk.button('Seats').click()
  await drawOn(page, [-2, -13.3], [2, -15.1])
  await desk.fill('Name', 'Gallery')
  await desk.did('Change the Block')
  await page.getByLabel('A balcony').check()
  await expect
    .poll(async () => (await desk.stored()).venue.blocks[1])
    .toMatchObject({ name: 'Gallery', rows: 2, seatsARow: 7, isBalcony: true })

  await upload(desk, 'Import seats…', 'boxes.csv', 'row,seat,x\nA,1,0')
  await expect(page.getByText('boxes.csv: its first row has no column called y')).toBeVisible()
  await upload(desk, 'Import seats…', 'boxes.csv', 'block,row,seat,x,y,z\nBox,A,1,-1,-5.6,-0.5')
  await desk.did('Import seats')
  await desk.fill('Venue’s name', 'The Corn Exchange')
  await desk.did('Change the venue')
  await desk.button('Keep').click()
  await expect(page.getByText('It is kept for any show')).toBeVisible()

  await desk.button('Seat map').click()
  await desk.fill('Seat', 'box a1')
  await expect(desk.region('What it misses')).toContainText('lost to the pillar')
  await desk.button('Sit there').click()
  await expect(page.getByRole('combobox', { name: 'Seen from' }).locator(':checked')).toHaveText(
    'Box A1',
  )

  await desk.restart(PLAYHOUSE)
  await desk.more('Venue')
  await desk.choose('Play in', 'The Corn Exchange')
  await desk.did('Change the venue')
  await desk.fill('Its width', '3')
  const troubles = desk.region('What no longer works')
  await expect(troubles).toContainText('These were not wrong in The Lantern Playhouse')
  await desk
    .button(/The proscenium.* Nora/, troubles)
    .first()
    .click()
  await expect(desk.region('Script')).toContainText('strong views')
})

test('furniture is moved by a typed move and by a drag, and a revolve on a cue', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  const shiftOf = async (name) =>
    (await desk.take()).set.pieces.find((piece) => piece.name === name).keys?.at(-1)
  await desk.word('carrier').click()
  await page.getByRole('combobox', { name: 'Type a move' }).fill('boris drags table to dr')
  await page.keyboard.press('Enter')
  await desk.did('Type a move')
  expect((await shiftOf('table'))[2]).toBeLessThan(-3)

  await desk.word('musical,').click()
  await page.keyboard.down('Shift')
  await desk.drag([3, 4.5], [3, 5.8])
  await page.keyboard.up('Shift')
  await expect(desk.button(/^Undo: Have \w+ move the sofa/)).toBeVisible()
  expect((await shiftOf('sofa')).slice(1, 3)).toEqual([0, 1.3])
  expect((await desk.stored()).sets[0].pieces[0].outline).toEqual(PARLOUR.set.pieces[0].outline)

  await desk.word('docket,').click()
  await step(desk, 'Set')
  await desk.button('Revolve').click()
  await desk.button('Give it a cue').click()
  await desk.fill('Turned to', '90')
  await desk.did('Change a remark')
  await expect(desk.region('Script')).toContainText('STAGE 1')
  expect((await shiftOf('revolve'))[4]).toBeCloseTo(Math.PI / 2, 2)
  expect((await desk.take()).appearances[0].rides).toMatchObject([{ on: 'revolve' }])
})

test('a blackout darkens the house view and earns a note, until a special finds the speaker', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await step(desk, 'Set')
  await desk.button('Special').click()
  await desk.fill('Left of centre', '1')
  await desk.did('Change the special')
  await desk.fill('Upstage', '2')
  await expect.poll(async () => (await desk.stored()).sets[0].lights[0].at).toEqual([1, 2])
  await step(desk, 'Watch')
  await desk.word('musical,').click()
  const house = page.getByRole('img', { name: /with 2 on it/ })
  const lit = await house.screenshot()

  await desk.word('waiting').click()
  await desk.command('Add a blackout')
  await expect(desk.region('Notes')).toContainText('Boris speaks in the dark')
  await desk.fill('special', '100')
  await expect(desk.region('Notes')).not.toContainText('in the dark')
  await desk.word('musical,').click()
  await expect.poll(async () => (await house.screenshot()).equals(lit)).toBe(false)
})

test('a scene change has its jobs given out, and a page of the book prints by itself', async ({
  desk,
}) => {
  const page = await desk.start(PLAYHOUSE)
  await desk.more('Changes')
  const panel = page.getByRole('group', { name: 'Scene changes' })
  await expect(desk.region('Quick changes')).toContainText('Porter to Father')
  await desk.fill('Crew', 'Deck right, Deck left, Flys', panel)
  await desk.did('Change the crew')
  await desk.fill('Who: Strike stool', 'flys', panel)
  await desk.did('Change the shift plot')
  await desk.fill('May take', '20', panel)
  await expect(panel).toContainText('and has 0:20')
  await desk.button('Shift plot').click()
  const dialog = page.getByRole('dialog')
  await desk.choose('As', 'CSV', dialog)
  expect(String(await saved(desk, () => desk.button('Save', dialog).click()))).toMatch(
    /Strike stool,[^,]*,Flys,/,
  )

  await page.keyboard.press('ControlOrMeta+p')
  await dialog.getByLabel('Pages').fill('2')
  const pdf = await saved(desk, () => desk.button('Save', dialog).click())
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(3)
})
