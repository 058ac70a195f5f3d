import { readFileSync } from 'node:fs'
import { expect, PARLOUR, test } from './support/fixture.ts'

const CROSSING = {
  ...PARLOUR,
  scenes: [{ composed: true, moves: [{ who: 'ANNA', kind: 'cross', to: [-4, 1], line: 0 }] }],
}

test('the house follows the timeline and the viewpoint, and its motion is exported', async ({
  desk,
}) => {
  const page = await desk.startWith(CROSSING)
  await desk.button('House').click()
  const house = page.getByRole('img', { name: 'The stage in three dimensions, with 2 on it' })
  async function changedBy(action) {
    const before = await house.screenshot()
    await action()
    await expect.poll(async () => before.equals(await house.screenshot())).toBe(false)
  }
  await changedBy(() => desk.word('shall').click())
  await changedBy(() => page.getByLabel('Seen from').selectOption('eyes BORIS'))

  await desk.command('export gltf')
  await expect(page.getByLabel('Estimate')).toHaveText(/About [\d.]+ MB, in about \d+ s/)
  const path = desk.file('scene.glb', '')
  await page.getByLabel('File', { exact: true }).fill(path)
  await desk.button('Export', page.getByRole('dialog')).click()
  await expect.poll(() => readFileSync(path, 'latin1')).toMatch(/^glTF[^]*LeftUpLeg/)
})

test('a gait is drawn, named and given to a character', async ({ desk }) => {
  const page = await desk.startWith({ ...PARLOUR, scenes: [], script: 'ANNA crosses down right.' })
  await desk.more(/^Gaits/)
  await desk.button('Hold').click()
  const gaits = page.getByRole('group', { name: 'Gaits' })
  const point = gaits
    .getByRole('group', { name: 'Height of the swinging foot' })
    .getByLabel('Point 4')
  const [x, y] = await desk.placeOf(point)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, y - 25)
  await page.mouse.up()
  await gaits.getByLabel('Gait’s name').fill('Prance')
  await desk.choose('Give it to', 'ANNA', gaits)
  await desk.button('Save the gait').click()
  await desk.did('Save a gait')
  expect((await desk.show()).gaits[0].foot[3]).toBeGreaterThan(0.2)
  expect((await desk.take()).moves).toMatchObject([{ who: 'ANNA', gait: 'prance' }])
})
