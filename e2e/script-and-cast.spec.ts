import { expect, PARLOUR, test } from './support/fixture.ts'

test('a character is resized, given a mood and a feeling, renamed, doubled, added and merged', async ({
  desk,
}) => {
  const page = await desk.startWith({
    ...PARLOUR,
    script: `${PARLOUR.script}\nANNA crosses up left.`,
  })
  await desk.tab('Cast')
  await desk.fill('Height', '1.55')
  await desk.did('Change Anna')
  await desk.region('Inspector').getByLabel('Colour').fill('#00ff88')
  await desk.choose('Importance', 'Lead')
  await desk.did('Change a character’s importance')
  await desk.button('angry').click()
  await desk.did('Change a mood')
  await desk.choose('Feeling', 'fears')
  await desk.choose('For whom', 'Boris')
  await desk.did('Add a feeling')
  await desk.fill('Name', 'Aunt Anna')
  await desk.did('Rename a character')
  await desk.choose('Doubles with', 'Boris')
  await desk.did('Double two parts')
  await desk.button('Block the scene').click()
  await desk.did('Block')

  const take = await desk.take()
  expect(take.moves.at(-1)).toMatchObject({ who: 'AUNT ANNA', gait: 'stamp', source: 'script' })
  expect(take.notes.map(({ kind }) => kind)).toContain('doubled')

  await desk.button('Add a character').click()
  await desk.answer('Cook')
  await desk.did('Add a character')
  await desk.choose('Merge into', 'Clara')
  await desk.did('Merge two characters')
  const { cast, knowledge } = await desk.show()
  expect(cast).toMatchObject([
    { name: 'AUNT ANNA', aliases: ['ANNA'], height: 1.55, colour: '#00ff88' },
    {},
    { name: 'CLARA', aliases: ['COOK'] },
  ])
  expect(knowledge).toBe('"AUNT ANNA" is lead.\n"AUNT ANNA" is angry.\n"AUNT ANNA" fears BORIS.\n')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a speaker and a direction are corrected, and scenes are split, searched and joined', async ({
  desk,
}) => {
  const page = await desk.startWith({
    ...PARLOUR,
    script: `${PARLOUR.script}\nBORIS stis.\n\nANNA\nWell?`,
  })
  const script = desk.region('Script')
  await desk.word('eleven').dblclick()
  await desk.fill('Speaker', 'anna', script)
  await desk.did('Edit a line')
  await script.getByTitle(/No move was made/).dblclick()
  await desk.fill('Words', 'BORIS sits.', script)
  await expect(script.getByRole('button', { name: /Sit sofa/ })).toBeVisible()
  expect((await desk.take()).lines.map(({ speaker }) => speaker)).toEqual([
    'ANNA',
    'BORIS',
    'ANNA',
    'ANNA',
    'ANNA',
  ])

  await desk.word('Well?').click()
  await desk.button('Split the scene at this line').click()
  await desk.did('Split the scene')
  await expect(script.locator('li[data-line]')).toHaveCount(1)
  expect((await desk.show()).scenes[1].moves).toContainEqual(
    expect.objectContaining({ who: 'BORIS', kind: 'place', seat: 'sofa' }),
  )

  await page.keyboard.press('ControlOrMeta+f')
  await page.keyboard.type('PIANO tuner')
  await page.keyboard.press('Enter')
  await expect(script.locator('.picked')).toHaveText('piano')
  await desk.command('join')
  await desk.did('Join two scenes')
  expect((await desk.show()).scenes.map(({ lineIds }) => lineIds.length)).toEqual([6])
})

test('remarks and numbered cues hang on a word or a move, and follow the move', async ({
  desk,
}) => {
  const moves = [{ who: 'ANNA', kind: 'cross', to: [-3, 1], line: 0, word: 1 }]
  const page = await desk.startWith({ ...PARLOUR, scenes: [{ composed: true, moves }] })
  const script = desk.region('Script')
  await desk.word('docket,').click()
  for (const text of ['Lamp up', 'Lamp down']) {
    await desk.button('Add a light cue').click()
    await desk.answer(text)
    await expect(script.getByTitle(text)).toBeVisible()
  }
  await desk.button('1 X DR', script).click()
  await page.keyboard.press('r')
  await desk.answer('<i>Slowly</i>')
  await expect(script).toContainText('✎ <i>Slowly</i>')

  const block = desk.button('1 X DR', desk.region('Timeline'))
  const [x, y] = await desk.placeOf(block)
  await page.mouse.move(x - 15, y)
  await page.mouse.down()
  await page.mouse.move(x + 200, y, { steps: 3 })
  await page.mouse.up()
  await desk.did('Hang a move on another word')
  const [
    {
      remarks,
      moves: [move],
      lineIds,
    },
  ] = (await desk.show()).scenes
  expect(remarks.map(({ kind, number }) => [kind, number])).toEqual([
    ['light', '1'],
    ['light', '2'],
    ['remark', undefined],
  ])
  expect(remarks[2]).toMatchObject({ line: lineIds[move.line], word: move.word, move: move.id })
  expect(move.word).toBeGreaterThan(5)
})
