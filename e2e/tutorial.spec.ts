import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from './support/fixture.ts'

/** With `PICTURES=1`, the tutorial's pictures are taken again. */
async function picture(page, name) {
  if (!process.env.PICTURES) return
  await page.waitForTimeout(1500)
  const image = await loadImage(await page.screenshot())
  const canvas = createCanvas(image.width, image.height)
  canvas.getContext('2d').drawImage(image, 0, 0)
  writeFileSync(
    join(import.meta.dirname, `../docs/images/${name}.webp`),
    canvas.toBuffer('image/webp', 82),
  )
}

test('the tutorial can be followed', async ({ desk }) => {
  const page = await desk.start(join(import.meta.dirname, '../docs/the-harmonium.txt'))
  const step = (name) => desk.button(name, page.getByRole('navigation')).click()
  await step('Script')
  await expect(desk.region('Inspector')).toContainText('Clara')
  await step('Breakdown')
  await expect(desk.region('Stage')).toContainText('Boris')
  await picture(page, 'breakdown')

  await step('Set')
  const [[left, front], , [right, back]] = (await desk.show()).set.pieces.find(
    ({ name }) => name === 'sofa',
  ).outline
  const middle = [(left + right) / 2, (front + back) / 2]
  await desk.drag(middle, [middle[0], middle[1] - 0.4])
  await desk.did('Move the sofa')
  await picture(page, 'set')

  await step('Block')
  await desk.region('Script').locator('[data-move]').filter({ hasText: 'Ent garden' }).click()
  await expect(desk.region('Why')).toContainText('×')
  await picture(page, 'workstation')

  await desk.word('evenings').click()
  const box = page.getByRole('combobox', { name: 'Type a move' })
  await box.fill('anna x above sofa to c')
  await expect(page.getByRole('note')).toContainText('Anna crosses above the sofa')
  await picture(page, 'typed')
  await box.press('Enter')
  await desk.did('Type a move')

  await desk.word('chapel').click()
  await desk.fill('Type a move', 'boris x below anna', page)
  const note = desk
    .region('Notes')
    .getByRole('listitem')
    .filter({ hasText: /Boris masks Anna/ })
    .first()
  await note.getByRole('button').first().click()
  await page.keyboard.press('Escape')
  await expect(desk.button('Preview', note)).toBeVisible()
  await picture(page, 'note')
  await note.locator('button.primary').click()
  await expect(note).toBeHidden()

  await step('Watch')
  await expect(page.getByRole('img', { name: /on it/ })).toBeVisible()
  await step('Print')
  await desk.button('Prompt book').click()
  const download = page.waitForEvent('download')
  await page.getByRole('dialog').locator('button.primary').click()
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/)
})
