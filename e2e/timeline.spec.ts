import { expect, PARLOUR, test } from './support/fixture.ts'

const MOVES = [
  { who: 'ANNA', kind: 'cross', to: [-4, 1], line: 0, word: 1 },
  { who: 'BORIS', kind: 'cross', to: [3, 1], line: 1, word: 4 },
]

test('a move is lengthened and a pause added; a cancelled drag leaves nothing', async ({
  desk,
}) => {
  const page = await desk.startWith({ ...PARLOUR, scenes: [{ composed: true, moves: MOVES }] })
  const before = await desk.take()
  const end = desk.button('1 X DR', desk.region('Timeline')).locator('.end')
  async function pull() {
    const [x, y] = await desk.placeOf(end)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 130, y, { steps: 3 })
  }
  await pull()
  await page.keyboard.press('Escape')
  await page.mouse.up()
  expect(await desk.take()).toEqual(before)

  await pull()
  await page.mouse.up()
  await desk.did('Change a move’s length')
  const [longer] = (await desk.take()).moves
  expect(longer.start).toBe(before.moves[0].start)
  expect(longer.end).toBeGreaterThan(before.moves[0].end + 2)

  await desk.word('shall').click()
  await desk.button('Add a pause').click()
  await desk.did('Add a pause')
  const after = await desk.take()
  expect(after.moves[1].start - before.moves[1].start).toBeCloseTo(2, 2)
  expect(after.duration - before.duration).toBeCloseTo(2, 2)
})

test('it scrubs, steps by word, line and move, zooms and loops', async ({ desk }) => {
  const page = await desk.startWith({ ...PARLOUR, scenes: [{ composed: true, moves: MOVES }] })
  const [timeline, script] = [desk.region('Timeline'), desk.region('Script')]
  const current = script.locator('[aria-current=true]')
  await timeline.getByText('0:20', { exact: true }).click()
  await expect(current).toContainText('piano tuner')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowRight')
  await expect(script.locator('.picked')).toHaveText('was')
  await desk.button('Previous move').click()
  await expect(desk.region('Inspector')).toContainText('Boris crosses down left')

  const widthOf = async () => (await desk.button('2 X DL', timeline).boundingBox()).width
  const narrow = await widthOf()
  await desk.button('Zoom in on the timeline').click()
  await expect.poll(widthOf).toBeGreaterThan(1.5 * narrow)

  await desk.button('Loop').click()
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('2')
  await desk.button('Fit the timeline').click()
  await page.keyboard.press('Space')
  const times = []
  const hasWrapped = async () => {
    times.push(Number((await page.getByRole('timer').locator('strong').textContent()).slice(2)))
    return times.at(-1) < times.at(-2)
  }
  await expect.poll(hasWrapped, { intervals: [100] }).toBe(true)
  expect(Math.min(...times)).toBeGreaterThan(9)
  expect(Math.max(...times)).toBeLessThan(14.5)
})
