import { expect, PARLOUR, test } from './support/fixture.ts'

const near = ([x, y], digits = 1) => [expect.closeTo(x, digits), expect.closeTo(y, digits)]
const movesIn = async (desk) => (await desk.show()).scenes[0].moves

test('a word and a drag make a move; a seat, a person and a door each mean something', async ({
  desk,
}) => {
  await desk.startWith(PARLOUR)
  await desk.word('harmonium').click()
  await desk.drag([-1, 2], [-3, 1])
  await desk.did('Move Anna')
  await expect(desk.region('Inspector')).toContainText('Anna crosses down right')

  await desk.word('docket,').click()
  await desk.drag([1, 2], [3, 4.5])
  await desk.did('Move Boris')
  await desk.word('mentioned').click()
  await desk.drag(
    desk.button('Clara', desk.page.getByRole('group', { name: 'In the wings' })),
    [0, 5],
  )
  await desk.did('Move Clara')
  await desk.word('flea').click()
  await desk.drag([-3, 1], [0, 5])
  await desk.did('Move Anna')
  await desk.word('eleven').click()
  await desk.drag([0, 5], [-5.2, 2])
  await desk.did('Move Clara')

  expect(await movesIn(desk)).toMatchObject([
    { who: 'ANNA', kind: 'cross', source: 'director', line: 0, word: 9, to: near([-3, 1]) },
    { who: 'BORIS', kind: 'sit', seat: 'sofa', line: 1 },
    { who: 'CLARA', kind: 'enter', door: 'hall door', to: near([0, 5]) },
    { who: 'ANNA', kind: 'cross', aim: { person: 'CLARA' } },
    { who: 'CLARA', kind: 'exit', door: 'garden door' },
  ])
  expect((await desk.take()).moves.map(({ notation }) => notation)).toEqual([
    'X DR',
    'Sit sofa',
    'Ent hall, X UC',
    'X to Clara',
    'Ex garden',
  ])
})

test('a path is bent, a figure turned, and a move unpinned and deleted', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('carrier').click()
  await desk.drag([-1, 2], [-1, 6])
  await desk.did('Move Anna')
  await desk.drag(desk.onStage('Bend the path'), [0.6, 4])
  await desk.did('Bend a path')
  expect(Math.max(...(await desk.take()).moves[0].path.map(([x]) => x))).toBeGreaterThan(0.3)

  await desk.region('Script').getByRole('button', { name: /^1 X/ }).click()
  await desk.word('learn,').click()
  await desk.click([1, 2])
  await desk.drag(desk.onStage('Turn Boris'), [3, 2])
  await desk.did('Turn Boris')
  expect((await movesIn(desk))[1]).toMatchObject({ kind: 'turn', facing: expect.closeTo(0, 1) })

  await page.keyboard.press('p')
  await desk.did('Unpin a move')
  expect((await movesIn(desk))[1].source).toBe('planner')
  await desk.button('Pin the move').click()
  await desk.did('Pin a move')
  await desk.button('Delete what is selected').click()
  await desk.did('Delete a move')
  expect(await movesIn(desk)).toHaveLength(1)
})

test('several move at once, as one step', async ({ desk }) => {
  await desk.startWith(PARLOUR)
  await desk.word('carrier').click()
  await desk.drag([-2.5, 0.7], [2.5, 2.6])
  await expect(desk.region('Inspector')).toContainText('2 figures')
  await desk.drag([1, 2], [1, 3.2])
  await desk.did('Move 2 figures')
  expect(await movesIn(desk)).toMatchObject([{ to: near([-1, 3.2]) }, { to: near([1, 3.2]) }])
})

test('a move is typed, with completion, in shorthand or in English', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('docket,').click()
  await page.keyboard.press('/')
  await page.keyboard.type('bo')
  await page.keyboard.press('Tab')
  await page.keyboard.type('sit ')
  await expect(page.getByRole('option', { name: /^sofa/ })).toBeVisible()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(desk.region('Inspector')).toContainText('Boris sits on the sofa')

  await desk.fill('Type a move', 'Anna runs out into the garden', page)
  await expect(desk.region('Inspector')).toContainText('Anna leaves by the garden door')
  await desk.fill('Type a move', 'anna levitates', page)
  await expect(page.getByRole('alert')).toContainText('“levitates” was not understood')
  await page.keyboard.press('Escape')
  expect((await desk.take()).moves.map(({ notation, gait }) => `${notation}, ${gait}`)).toEqual([
    'Sit sofa, walk',
    'Ex garden, run',
  ])
})

test('a drop in a piece is mended, one off the stage is refused, and Escape leaves nothing', async ({
  desk,
}) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('carrier').click()
  await desk.hold([-1, 2], [-3, 1])
  await page.keyboard.press('Escape')
  await page.mouse.up()
  await desk.drag([-1, 2], [6, 6])
  await expect(page.getByRole('alert')).toContainText(
    'Anna cannot stand there: it is off the stage.',
  )
  expect(await movesIn(desk)).toEqual([])

  await desk.drag([-1, 2], [-3, 4.8])
  await expect(page.getByRole('log')).toContainText('Anna stops just short: the table is there.')
  expect((await movesIn(desk))[0].to[1]).toBeLessThan(4.36)
})

test('the focus is named, and a range, a character and the scene are blocked around the director’s move', async ({
  desk,
}) => {
  const script = `${PARLOUR.script}\nANNA crosses down left.\n\nBORIS sits.\n\nCLARA enters.\n\nCLARA\nTea.`
  const mine = { who: 'ANNA', kind: 'cross', to: [-2, 1], line: 0, word: 2 }
  const page = await desk.startWith({
    ...PARLOUR,
    script,
    scenes: [{ composed: true, moves: [mine] }],
  })
  const lines = desk.region('Script').locator('li[data-line]')
  const kinds = async () =>
    (await movesIn(desk))
      .filter(({ source }) => source === 'script')
      .map(({ who, kind }) => `${who} ${kind}`)

  await desk.word('docket,').click()
  await desk.choose('Focus', 'Anna')
  await desk.did('Name the focus')
  expect((await desk.take()).lines[1]).toMatchObject({ speaker: 'BORIS', focus: 'ANNA' })

  await lines.nth(3).click()
  await lines.nth(4).click({ modifiers: ['Shift'] })
  await desk.button('Block 2 lines').click()
  await expect.poll(kinds).toEqual(['ANNA cross'])

  await page.keyboard.press('Escape')
  await desk.figure('Boris').click()
  await desk.button('Block this character').click()
  await expect.poll(kinds).toEqual(['ANNA cross', 'BORIS sit'])
  await desk.button('Block scene').click()
  await expect.poll(kinds).toEqual(['ANNA cross', 'BORIS sit', 'CLARA enter'])
  expect((await movesIn(desk))[0]).toMatchObject({ ...mine, source: 'director' })
})

test('alternatives are looked through, one is taken, and a kept version is compared and restored', async ({
  desk,
}) => {
  const page = await desk.start()
  await desk.button(/The Seventh Vase/).click()
  await desk.ready()
  const first = await movesIn(desk)
  await page.keyboard.press('ControlOrMeta+s')
  await desk.answer('Tuesday run')
  await desk.did('Keep a version')

  await desk.button('Alternatives').click()
  const second = page.getByRole('group', { name: 'Alternative 2' })
  await expect(page.getByRole('group', { name: /^Alternative \d/ })).toHaveCount(3)
  const chips = () => desk.region('Script').locator('[data-move]').allTextContents()
  const before = await chips()
  await desk.button('Look', second).click()
  await expect.poll(chips).not.toEqual(before)
  expect(await movesIn(desk)).toEqual(first)
  await desk.button('Take', second).click()
  await desk.did('Take an alternative')
  expect(await movesIn(desk)).not.toEqual(first)

  await desk.button('Compare').click()
  await page.getByRole('list', { name: 'Differences' }).getByRole('button').nth(2).click()
  await expect(desk.region('Stage')).toContainText('Felix, then')
  await desk.button('Restore').click()
  await desk.did('Restore Tuesday run')
  await expect(desk.region('Inspector')).toContainText('Nothing differs.')
  expect(await movesIn(desk)).toEqual(first)
})

test('a script can be blocked wholly by hand, with the planner giving only notes', async ({
  desk,
}) => {
  await desk.start()
  await desk.face.importFile(
    desk.file('parlour.fountain', PARLOUR.script),
    'Import to block by hand',
  )
  await desk.ready()
  await expect(desk.region('Notes')).toContainText(
    'Anna has 2 lines from here on but is not on stage.',
  )
  await desk.drag(
    desk.button('Anna', desk.page.getByRole('group', { name: 'In the wings' })),
    [-1, 2],
  )
  await desk.did('Move Anna')
  await desk.button('Bring Boris on').click()
  await expect(desk.region('Notes')).not.toContainText('not on stage')
  expect(await movesIn(desk)).toMatchObject([
    { who: 'ANNA', kind: 'place', source: 'director' },
    { who: 'BORIS', kind: 'enter', source: 'director' },
  ])
})

test('a cross is flown on a wire, and its path is raised in the elevation', async ({ desk }) => {
  const page = await desk.startWith(PARLOUR)
  await desk.word('harmonium').click()
  await desk.drag([-1, 2], [-3, 1])
  await desk.did('Move Anna')
  await desk.button('Fly it').click()
  await desk.did('Fly on a wire')
  await expect(desk.region('Inspector')).toContainText('Anna is flown down right')
  await page.getByRole('slider', { name: 'Point 2' }).press('ArrowUp')
  await desk.did('Change a flight')
  const { keys } = (await desk.take()).appearances.find(({ who }) => who === 'ANNA')
  expect(Math.max(...keys.map((key) => key[3]))).toBeCloseTo(2.5, 1)
})
