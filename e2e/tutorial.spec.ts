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
  const page = await desk.start()
  await desk.button(/The Seventh Vase/).click()
  await desk.ready()
  await desk.region('Script').locator('[data-move]').nth(3).click()
  await expect(desk.region('Why')).toContainText('×')
  await picture(page, 'workstation')

  await page.keyboard.press('3')
  await desk.word('suppose').click()
  const { lines, appearances } = await desk.take()
  const { start } = lines.find(({ text }) => text.startsWith('Aunt, suppose'))
  const [iris, felix] = ['IRIS', 'FELIX'].map((name) =>
    appearances
      .filter(({ who }) => who === name)
      .flatMap(({ keys }) => keys)
      .findLast(([time]) => time <= start)
      .slice(1, 3),
  )
  await desk.hold(felix, [iris[0], iris[1] - 0.8])
  await picture(page, 'drag')
  await page.mouse.up()
  await desk.did('Move Felix')

  const note = desk
    .region('Inspector')
    .getByRole('listitem')
    .filter({ hasText: 'Felix masks Iris' })
    .first()
  await note.getByRole('button').first().click()
  await picture(page, 'note')
  await note.getByRole('button', { name: /^Move / }).click()
  await expect(note).toBeHidden()

  await page.keyboard.press('3')
  await desk.tab('Set')
  const [[left, front], , [right, back]] = (await desk.show()).set.pieces.find(
    ({ name }) => name === 'sofa',
  ).outline
  const middle = [(left + right) / 2, (front + back) / 2]
  await desk.drag(middle, [middle[0], middle[1] + 0.5])
  await desk.did('Move the sofa')
  await picture(page, 'set')

  await page.keyboard.press('ControlOrMeta+s')
  await desk.answer('First thoughts')
  await desk.did('Keep a version')
  await desk.button('Alternatives').first().click()
  await expect(desk.button('Look')).toHaveCount(3)
  await desk.more(/^Rules/)
  await picture(page, 'knowledge')

  await desk.command('Prompt book')
  const download = page.waitForEvent('download')
  await page.getByRole('dialog').locator('button.primary').click()
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/)
})
