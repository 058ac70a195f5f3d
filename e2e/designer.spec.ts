import { readFileSync } from 'node:fs'
import { expect, PARLOUR, test } from './support/fixture.ts'

async function saved(desk, paper, file) {
  await desk.button('Print', desk.page.getByRole('navigation')).click()
  await desk.button(paper).click()
  const dialog = desk.page.getByRole('dialog')
  if (file) await desk.choose('As', file, dialog)
  const download = desk.page.waitForEvent('download')
  await desk.button('Save', dialog).click()
  return readFileSync(await (await download).path())
}

async function choose(desk, button, name, buffer) {
  await desk.button('Set', desk.page.getByRole('navigation')).click()
  const chooser = desk.page.waitForEvent('filechooser')
  await desk.button(button).click()
  await (await chooser).setFiles({ name, mimeType: 'application/octet-stream', buffer })
}

test('a DXF goes out and comes in, asking for its units, and a PDF plan is traced', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  const dxf = String(await saved(desk, 'Ground plan', 'DXF')).replace(
    /(\$INSUNITS\s+70\s+)6/,
    '$10',
  )
  await choose(desk, 'Import a DXF…', 'Act one.dxf', Buffer.from(dxf))
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('does not say what units')
  await expect(desk.button('Use this set')).toBeDisabled()
  await desk.choose('Drawn in', 'Metres', dialog)
  await expect(dialog).toContainText('10 m × 7 m, with 2 pieces and 2 doors')
  await desk.choose('FURNITURE (2)', 'Leave out', dialog)
  await desk.button('Use this set').click()
  await desk.did('Import a drawing')
  expect((await desk.stored()).sets[1]).toMatchObject({ id: 'Act one', pieces: [] })

  await choose(desk, 'Trace over a picture…', 'plan.pdf', await saved(desk, 'Ground plan', 'PDF'))
  await desk.did('Add a plan')
  expect(String(await saved(desk, 'Taping sheet', 'CSV'))).toContain('Act one,Floor,Corner 1')
})

test('a cue of another department takes a point number, and is called', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  for (const word of ['tuner', 'carrier']) {
    await desk.word(word).click()
    await desk.button('Add a cue for another department').click()
    await page.getByRole('dialog').getByRole('textbox').fill(`Cloth on ${word}`)
    await desk.button('Add').click()
    await expect(desk.region('Word').getByLabel('Text')).toHaveValue(`Cloth on ${word}`)
  }
  await expect(desk.region('Script')).toContainText('FLY 0.5')
  await desk.fill('Department', 'spot')
  await expect(desk.region('Script')).toContainText('SPOT 1')
  expect(String(await saved(desk, 'Cue list', 'CSV'))).toMatch(/SPOT 1,Cloth on carrier[^]*FLY 1,/)
  expect(String(await saved(desk, 'Calling script'))).toMatch(/^%PDF/)
})
