import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '#core/testing/shared'
import { expect, PARLOUR, test } from './support/fixture'

const FERRY = join(ROOT, 'projects', 'quayside')
const TUNE = join(FERRY, 'tune.wav')

async function attach(desk, path, within) {
  const chooser = desk.page.waitForEvent('filechooser')
  await desk.button('Choose a recording…', within).click()
  await (await chooser).setFiles(path)
}

test('a number is made, given a recording and a tapped tempo, and a move is hung on a count', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('carrier').click()
  await desk.command('Add a musical number')
  await desk.answer('The Parcel Song')
  await desk.did('Add a musical number')

  await attach(desk, desk.file('noise.mp3', 'This is no sound at all.'.repeat(99)))
  await expect(page.getByRole('alert')).toContainText('noise.mp3: it is not a sound file')
  await attach(desk, desk.file('long.wav', Buffer.alloc(33 * 2 ** 20)))
  await expect(page.getByRole('alert')).toContainText('32 MB at most')
  await attach(desk, TUNE)
  await expect(
    page.getByRole('img', { name: 'Waveform of tune.wav' }).locator('path'),
  ).toHaveAttribute('d', /^M/)
  expect((await desk.stored()).recordings[0].data).toBe(readFileSync(TUNE, 'base64'))

  // The taps carry their own times, so that a busy machine cannot bend them.
  await desk.button('Tap the tempo').evaluate((button) => {
    for (let tap = 0; tap < 6; tap++)
      button.dispatchEvent(
        Object.defineProperty(new Event('pointerdown'), 'timeStamp', { value: 600 * tap }),
      )
  })
  await expect(page.getByLabel('Tempo', { exact: true })).toHaveValue('100 a minute')

  await desk.fill('Go to count', '3:2')
  await page.getByRole('combobox', { name: 'Type a move' }).fill('boris x ul')
  await page.keyboard.press('Enter')
  await desk.did('Type a move')
  await expect(desk.region('Inspector')).toContainText('on bar 3, count 2')
  const take = await desk.take()
  expect(take.moves.find(({ count }) => count).start - take.music[0].start).toBeCloseTo(9 * 0.6, 2)

  await desk.word('carrier').click()
  await desk.fill('Tied to count', '2:1')
  await expect(desk.region('Script')).toContainText('♪ 2:1')
  await desk.command('Tap in the lyrics')
  await expect(desk.button('Start')).toBeFocused()
  await page.keyboard.press('Space')
  await expect(page.getByRole('dialog')).toContainText('♪ 1:')
  await page.keyboard.press('Space')
  await desk.button('Keep 1 row').click()
  await desk.did('Tie the lyrics')
})

test('the sample plays with its tune, and a formation is made on a count', async ({ desk }) => {
  const page = await desk.start(join(FERRY, 'show.json'))
  await page.evaluate(() => {
    const { play } = HTMLMediaElement.prototype
    HTMLMediaElement.prototype.play = function () {
      return play.call((window.heard = this))
    }
  })
  await desk.button(/Capstan, 24 people/, desk.region('Script')).click()
  await expect(page.getByLabel('Bar and count')).toHaveText('♪ 15:1')
  await desk.button('Play').click()
  await expect(page.getByLabel('Bar and count')).toHaveText(/♪ 1[6-9]:/)
  await desk.button('Pause').click()
  // A pick-up and fifteen bars, at 112.
  expect(await page.evaluate(() => window.heard.currentTime)).toBeGreaterThan((61 * 60) / 112)

  await desk.tab('Cast')
  await desk.button(/^Fares/).click()
  await desk.tab('Blocking')
  await desk.fill('Go to count', '21')
  await desk.button('Formation…').click()
  const dialog = page.getByRole('dialog', { name: /from bar 21, count 1/ })
  await desk.fill('Upstage', '1.5', dialog)
  await desk.button('Make', dialog).click()
  await desk.did('Make a formation')
  const take = await desk.take()
  const made = take.moves.filter(({ count }) => count?.[0] === 21)
  const [arrival] = take.music[0].ticks.find(([, bar]) => bar === 23)
  expect(made).toHaveLength(11)
  for (const { end } of made) expect(end).toBeCloseTo(arrival, 2)
})

for (const isRecorded of [false, true])
  test(`a read-through is tapped ${isRecorded ? 'to a recording' : 'live'}, and the lines take its times`, async ({
    desk,
  }) => {
    const page = await desk.startWith(PARLOUR)
    await desk.command('Time a read-through')
    const dialog = page.getByRole('dialog')
    if (isRecorded) {
      await attach(desk, TUNE, dialog)
      await desk.fill('Play it from', '4', dialog)
    }
    await desk.button('Start', dialog).click()
    for (const wait of [600, 900, 300, 300]) {
      await page.waitForTimeout(wait)
      await page.keyboard.press('Space')
    }
    await page.keyboard.press('Backspace')
    await desk.button('Keep 2 lines').click()
    await desk.did('Time a read-through')
    const [{ times }, { cues, sounds }] = [(await desk.stored()).scenes[0], await desk.take()]
    expect(times[0].seconds).toBeGreaterThan(0.5)
    times.forEach(({ seconds }, at) =>
      expect(cues[at + 1].start - cues[at].start).toBeCloseTo(seconds, 2),
    )
    expect(sounds?.map(({ from }) => from >= 4)).toEqual(isRecorded ? [true] : undefined)
    await desk.command('Forget the tapped times')
    await expect.poll(async () => (await desk.stored()).recordings).toEqual([])
  })
