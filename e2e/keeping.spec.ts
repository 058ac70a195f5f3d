import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { expect, PARLOUR, test } from './support/fixture.ts'

test.skip(({ face }) => face === 'electron', 'it uses the browser’s own Save As')

test('a vanished file is rescued by Save As, and a damaged one from its backup', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.drag([-3, 5], [-2, 5])
  await desk.did('Move the table')
  const worked = await desk.show()
  rmSync(await desk.path())
  const warning = page.getByRole('complementary', { name: 'Trouble with the file' })
  await expect(warning).toContainText('it was moved or replaced')
  await expect(page.getByRole('status')).toHaveText('Unsaved')
  await desk.button('Save as', warning).click()
  await desk.answer('Rescued')
  await expect(warning).toBeHidden()
  expect(await desk.show()).toEqual(worked)

  const path = await desk.path()
  await desk.command('Close the show')
  await desk.button('Restore a backup').click()
  await expect(page.getByRole('dialog')).toContainText(path)
  await page.keyboard.press('Escape')
  writeFileSync(path, readFileSync(path).subarray(0, 9000))
  await page.getByTitle(`Open ${path}`).click()
  await expect(page.getByRole('dialog')).toContainText('it is damaged')
  await page.getByTitle('Restore Given as it was then').click()
  await desk.ready()
  expect(await desk.show()).toEqual(worked)
})
