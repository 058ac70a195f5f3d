import { readFileSync } from 'node:fs'
import { TALK } from '../src-core/testing/scripts.ts'
import { expect, test } from './support/fixture.ts'

const PLAY = `ACT I\n\n[Enter Marta and Oskar.]\n\n${TALK.map(([name, words]) => `${name}. ${words}`).join('\n\n')}\n\nPOSTMAN. Parcel!\n\nNURSE. Hush.\n`

test('a speech that ran into another is split in the review', async ({ desk }) => {
  const runOn = PLAY.replace(
    /\n\nPOSTMAN[^]*/,
    '\n\nPOSTMAN. Parcel!\n\nNURSE. Hush now. Oskar. [Sits.] I shall not.\n',
  )
  const page = await desk.start(desk.file('ferry.txt', runOn))
  await page.keyboard.press('Shift+I')
  const doubt = desk.region('Doubtful lines').getByRole('listitem').last()
  await doubt.getByLabel('Words').press('ControlOrMeta+Home')
  await desk.button('Split it', doubt).click()
  await expect(page.getByText('Put the cursor where')).toBeVisible()
  for (let letter = 0; letter < 'Hush now.'.length; letter++)
    await doubt.getByLabel('Words').press('ArrowRight')
  await desk.button('Split it', doubt).click()
  await desk.did('Split a line')
  expect((await desk.stored()).scenes[0].lines.slice(-2)).toMatchObject([
    { speaker: 'NURSE', text: 'Hush now.', directions: [] },
    { speaker: 'OSKAR', text: 'I shall not.', directions: [{ word: 0, text: 'Sits.' }] },
  ])
})

test('an import is reviewed, a new draft taken and undone, and the book printed', async ({
  desk,
}) => {
  const page = await desk.start(desk.file('ferry.txt', PLAY))
  await page.keyboard.press('Shift+I')
  const doubt = desk.region('Doubtful lines').getByRole('listitem').last()
  await expect(doubt).toContainText('NURSE. Hush.')
  await doubt.getByLabel('Speaker').fill('MARTA')
  await desk.button('Correct it', doubt).click()
  await desk.did('Correct a line')
  expect((await desk.show()).script).toContain('MARTA\nHush.')

  await desk.word('uphill.').click()
  await page.keyboard.press('/')
  await page.keyboard.type('oskar x dl\n')
  await expect(page.getByRole('button', { name: /^Undo: (?!Correct)/ })).toBeVisible()
  const before = await desk.show()
  const second = PLAY.replace(/OSKAR. It is a long.*\n\n/, '').replace('the soup', 'my good soup')
  await desk.face.importFile(desk.file('second.txt', second), 'Import a new draft')
  await expect(page.getByRole('dialog').locator('ins').first()).toHaveText('my good')
  await desk.button('Take the draft').click()
  await desk.did('Take a new draft')
  await expect(desk.region('To re-attach').getByRole('listitem').first()).toContainText(
    'Oskar: X DL',
  )
  await desk.button('Nearby').first().click()
  await desk.did('Re-attach')
  expect((await desk.take()).moves).toContainEqual(
    expect.objectContaining({ who: 'OSKAR', source: 'director' }),
  )
  await desk.button('Undo: Re-attach').click()
  await desk.button('Undo: Take a new draft').click()
  await expect.poll(() => desk.show()).toEqual(before)

  await page.keyboard.press('ControlOrMeta+p')
  await desk.choose('Paper', 'Letter', page.getByRole('dialog'))
  const download = page.waitForEvent('download')
  await desk.button('Save', page.getByRole('dialog')).click()
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(
    /^%PDF[^]*MediaBox \[0 0 612 792\]/,
  )
})

test('where the director and a draft have both changed a line, the director chooses', async ({
  desk,
}) => {
  const page = await desk.start(desk.file('ferry.txt', PLAY))
  await desk.word('uphill.').dblclick()
  await page.getByLabel('Words').fill('It is a long way, and all of it wet.')
  await page.keyboard.press('Enter')
  await desk.did('Edit a line')
  await page.keyboard.press('Shift+I')
  const second = desk.file('second.txt', PLAY.replace('uphill', 'stony'))
  await desk.face.importFile(second, 'Import a new draft')
  await expect(page.getByRole('radio', { name: /^Yours.*wet/ })).toBeChecked()
  await page.getByRole('radio', { name: /stony/ }).check()
  await expect(page.getByRole('dialog').locator('ins').last()).toContainText('stony')
  await desk.button('Take the draft').click()
  await desk.did('Take a new draft')
  expect((await desk.show()).script).toContain('stony')
})
