import { AxeBuilder } from '@axe-core/playwright'
import { expect, PARLOUR, test } from './support/fixture.ts'

test.skip(
  ({ face }) => face === 'electron',
  'these use the browser’s own menus, dialogs and screen',
)

test('a file is dropped on the window, saved under another name, exported and found among the recent', async ({
  desk,
}) => {
  const page = await desk.start()
  const dataTransfer = await page.evaluateHandle((script) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([script], 'Harmonium.fountain'))
    return transfer
  }, PARLOUR.script)
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  await desk.ready()

  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Save as…' }).click()
  await desk.answer('Second / thoughts')
  await expect.poll(() => desk.path()).toMatch(/Second thoughts\.show$/)
  const download = page.waitForEvent('download')
  await desk.command('export source')
  expect((await download).suggestedFilename()).toBe('Harmonium.show.json')

  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Reopen Harmonium' }).click()
  await expect.poll(() => desk.path()).toMatch(/Harmonium\.show$/)
})

test('panes and the theme are remembered', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  const widthOf = async () => Math.round((await desk.region('Script').boundingBox()).width)
  await desk.command('light theme')
  await desk.drag(page.getByRole('separator', { name: 'Width of the script' }), [-3, 3])
  const width = await widthOf()
  expect(width).toBeGreaterThan(450)
  await page.waitForTimeout(500)
  await desk.restart(await desk.path())
  await expect(desk.page.locator('html')).toHaveAttribute('data-theme', 'light')
  await expect.poll(widthOf).toBe(width)
})

test('the keyboard alone picks a word, moves a figure and a piece, and undoes', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  async function tabTo(name) {
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press('Tab')
      if ((await page.evaluate(() => document.activeElement.title)).startsWith(`${name}:`)) return
    }
    throw new Error(`Tab never reaches ${name}`)
  }
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await tabTo('Boris')
  for (let step = 0; step < 3; step++) await page.keyboard.press('Shift+ArrowRight')
  await expect
    .poll(async () => (await desk.show()).scenes[0].moves)
    .toMatchObject([{ who: 'BORIS', line: 1, word: 2, to: [2.5, 2] }])
  await tabTo('table')
  await page.keyboard.press('ArrowUp')
  await desk.did('Move the table')
  await page.keyboard.press('ControlOrMeta+z')
  await desk.did('Move Boris')
})

for (const theme of ['dark', 'light'])
  test(`at 1280 × 720 in the ${theme} theme every panel fits, has tooltips and passes axe`, async ({
    desk,
  }) => {
    const page = await desk.start(undefined, {
      viewport: { width: 1280, height: 720 },
      deviceScaleFactor: 2,
    })
    async function inspect() {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
      const serious = violations.filter(
        ({ impact }) => impact === 'serious' || impact === 'critical',
      )
      expect(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      ).toEqual([])
      const flaws = await page.evaluate(() =>
        [
          ...[...document.querySelectorAll('button, input, select, textarea')].filter(
            (control) => !control.title,
          ),
          ...[...document.querySelectorAll('header, section[aria-label], .page')].filter(
            (box) => box.scrollWidth > box.clientWidth + 1,
          ),
        ].map(({ outerHTML }) => outerHTML.slice(0, 120)),
      )
      expect(flaws).toEqual([])
    }
    if (theme === 'light') await desk.command('light theme')
    await desk.button(/The Seventh Vase/).waitFor()
    await inspect()
    await desk.button(/The Seventh Vase/).click()
    await desk.ready()
    for (const key of ['2', '3', '4', ']', ']', ']']) await page.keyboard.press(key)
    for (const tab of ['Blocking', 'Set', 'Cast', 'Versions']) {
      await desk.tab(tab)
      await inspect()
    }
    expect(
      await page.locator('canvas').evaluate((canvas) => canvas.width / canvas.clientWidth),
    ).toBe(2)
    await desk.more(/^Rules/)
    for (const tab of ['Rules', 'New rule', 'This show’s SCL', 'Ask']) {
      await desk.tab(tab)
      await inspect()
    }
    await desk.more(/^Rehearse/)
    await desk.button('Let me try').click()
    await inspect()
    for (const key of ['?', 'ControlOrMeta+k']) {
      await page.keyboard.press(key)
      await inspect()
      await page.keyboard.press('Escape')
    }
  })

test('nothing is drawn while nothing changes', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await page.evaluate(() => {
    const request = requestAnimationFrame
    window.frames_ = 0
    window.requestAnimationFrame = (draw) => (window.frames_++, request(draw))
    const { drawElements } = WebGL2RenderingContext.prototype
    WebGL2RenderingContext.prototype.drawElements = function (...args) {
      window.frames_++
      drawElements.apply(this, args)
    }
  })
  const framesInASecond = () =>
    page.evaluate(async () => {
      const before = window.frames_
      await new Promise((resolve) => setTimeout(resolve, 1000))
      return window.frames_ - before
    })
  await page.keyboard.press('Space')
  expect(await framesInASecond()).toBeGreaterThan(0)
  await page.keyboard.press('Space')
  await expect.poll(framesInASecond).toBe(0)
})
