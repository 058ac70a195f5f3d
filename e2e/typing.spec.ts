import { expect, PARLOUR, test } from './support/fixture.ts'

const reword = async (page, word, text) => {
  await page.locator('span[data-word]').getByText(word, { exact: true }).first().dblclick()
  await page.getByLabel('Words').last().fill(text)
}

async function secondTab({ page, face }) {
  const other = await face.anotherTab()
  await other.locator('span[data-word]').first().waitFor()
  await page.bringToFront()
  return other
}

test('what is half typed outlasts a click outside, another line and a reload, and a long remark is whole', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await reword(page, 'carrier', 'The carter has been.')
  await reword(page, 'docket,', 'Then we shall')
  await expect(page.getByRole('status')).toHaveText('Unfinished')
  const remark = `${'Slowly, and without looking at him. '.repeat(30)}\nThen sit.`
  await desk.word('tuner').click()
  await desk.command('Add a remark')
  await page.getByLabel('What it says').fill(remark)
  await page.mouse.click(5, 500)
  await expect(page.getByLabel('What it says')).toHaveValue(remark)

  await page.reload()
  await desk.ready()
  await expect(page.getByLabel('Words').first()).toHaveValue('The carter has been.')
  await page.getByLabel('Words').first().press('Enter')
  await expect(page.getByLabel('Words')).toHaveCount(1)
  await expect(page.getByLabel('Words')).toHaveValue('Then we shall')
  await page.getByLabel('Words').press('Escape')
  await desk.button('Unfinished').click()
  await desk.button('Go to it').click()
  await page.getByLabel('What it says').press('Enter')
  const [{ lines, remarks }] = (await desk.stored()).scenes
  expect(lines[0].text).toBe('The carter has been.')
  expect(remarks).toMatchObject([{ text: remark, line: lines[2].id, word: 10 }])
})

test('a refused answer stays in its box', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.command('Rename the scene')
  await desk.answer('x'.repeat(250))
  await expect(page.getByRole('dialog')).toContainText('at most 200 letters')
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('x'.repeat(250))
})

test('a second tab neither overwrites a rewording unseen, nor takes a cue into its own show', async ({
  desk,
  face,
}) => {
  test.skip(face === 'electron', 'it has one window')
  const page = await desk.startWith(PARLOUR)
  const [path, other] = [await desk.path(), await secondTab(desk)]
  await reword(page, 'carrier', 'Mine.')
  await reword(other, 'carrier', 'Theirs.')
  await other.keyboard.press('Enter')
  await expect(desk.button('Undo: Edit a line')).toBeVisible()
  await page.getByLabel('Words').press('Enter')
  await expect(page.getByRole('alert')).toContainText('Theirs.')
  await page.getByLabel('Words').press('Enter')
  await expect(desk.word('Mine.')).toBeVisible()

  await desk.command('Add a light cue')
  await page.getByLabel('What it says').fill('Dusk')
  await other.keyboard.press('ControlOrMeta+Alt+n')
  await other.getByRole('dialog').getByRole('textbox').fill('Other')
  await other.keyboard.press('Enter')
  await expect(page.getByText('is kept with Given')).toBeVisible()
  expect((await desk.stored()).scenes[0].remarks).toEqual([])
  await desk.command('All shows')
  await page.getByTitle(`Open ${path}`).click()
  await desk.button('Unfinished').click()
  await desk.button('Go to it').click()
  await page.getByLabel('What it says').press('Enter')
  expect((await desk.stored()).scenes[0].remarks).toMatchObject([{ text: 'Dusk' }])
})

test('shows are found, renamed, duplicated, handed over, deleted and put back', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.command('Close the show')
  const rows = desk.region('Shows').getByRole('listitem')
  await desk.button('Duplicate Given').click()
  await desk.button('Rename Given copy').click()
  await desk.answer('Été')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(desk.button('Rename Été')).toBeVisible()
  await page.getByLabel('Search your shows').fill('ete')
  await expect(rows).toHaveText([/^Été.*\d{4}/])
  const download = page.waitForEvent('download')
  await desk.button('Hand over Été as one file').click()
  expect((await download).suggestedFilename()).toMatch(/\.show$/)
  await desk.button('Delete Été').click()
  await desk.button('Deleted · 1').click()
  await desk.button('Put back').click()
  await page.getByLabel('Search your shows').fill('')
  await expect(rows).toHaveCount(2)
})
