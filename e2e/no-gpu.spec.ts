import { PNG } from 'pngjs'
import { launchChromium } from './support/faces.ts'
import { expect, PARLOUR, test as base } from './support/fixture.ts'

const test = base.extend({
  chrome: [
    async ({ face }, use) => {
      const switches = ['--disable-gpu', '--disable-3d-apis']
      const browser = face === 'chromium' ? await launchChromium(switches) : undefined
      await use(browser)
      await browser?.close()
    },
    { scope: 'worker' },
  ],
})
test.skip(({ face }) => face === 'electron', 'Electron brings its own software WebGL')

const [RED, GREEN] = ['#ff0000', '#00ff00']
const COLOURED = {
  ...PARLOUR,
  cast: [
    { name: 'ANNA', start: [-1, 2], colour: RED },
    { name: 'BORIS', start: [1, 2], colour: GREEN },
  ],
}

/** How far across a picture the middle of its red (0) or green (1) is, from 0 to 1. NaN if it has none. */
async function across(canvas, channel) {
  const { data, width } = PNG.sync.read(await canvas.screenshot())
  const columns = []
  for (let at = 0; at < data.length; at += 4)
    if (data[at + channel] > 120 && data[at + 1 - channel] < 50 && data[at + 2] < 50)
      columns.push((at / 4) % width)
  return columns.length < 100 ? NaN : columns.reduce((a, b) => a + b) / columns.length / width
}

async function expectAnnaLeftOfBoris(canvas) {
  await expect
    .poll(async () => (await across(canvas, 1)) - (await across(canvas, 0)))
    .toBeGreaterThan(0.05)
}

test('with no WebGL the plan, the house, the cameras and a gait are all drawn', async ({
  desk,
}) => {
  const page = await desk.startWith(COLOURED)
  expect(await page.evaluate(() => document.createElement('canvas').getContext('webgl'))).toBe(null)
  await expectAnnaLeftOfBoris(page.getByRole('img', { name: 'Ground plan' }))

  await desk.button('House').click()
  await expect(page.getByText('drawn without shadows or textures')).toBeVisible()
  await expectAnnaLeftOfBoris(page.getByRole('img', { name: /three dimensions, with 2 on it/ }))

  await desk.button('Camera').click()
  await desk.button('Cover the scene').click()
  const finder = page.getByRole('application', { name: 'Viewfinder, with 2 on stage' })
  await expect.poll(() => across(finder, 0)).not.toBeNaN()
  await expect(page.locator('img[src^="data:image/jpeg"]').first()).toBeVisible()

  await desk.more(/^Gaits/)
  const walker = page.getByRole('img', { name: 'A figure walking in this gait' })
  const before = await walker.screenshot()
  await expect.poll(async () => before.equals(await walker.screenshot())).toBe(false)
})
