import { expect, test } from './support/fixture.ts'

const SPEECH = 'I could have sworn that somebody spoke just now, and I do not care for it at all.'
const LIBRARY = {
  set: {
    floor: [
      [-5, 0],
      [5, 0],
      [5, 7],
      [-5, 7],
    ],
    pieces: [
      {
        name: 'screen',
        outline: [
          [2.4, 3],
          [2.6, 3],
          [2.6, 5],
          [2.4, 5],
        ],
        height: 2,
      },
    ],
  },
  cast: [
    { name: 'ANNA', start: [0.5, 2] },
    { name: 'BORIS', start: [-3.5, 4] },
  ],
  script: `INT. LIBRARY\n\nBORIS\n${SPEECH}\n\nBORIS\n${SPEECH}`,
  scenes: [{ composed: true }],
}

test('a requirement hides someone, and what the other knows is drawn, laned and asked for', async ({
  desk,
}) => {
  const page = await desk.startWith(LIBRARY)
  await desk.click([-3.5, 4])
  await desk.button('Require it').click()
  await desk.did('Add a requirement')
  expect((await desk.take()).moves).toContainEqual(
    expect.objectContaining({ who: 'ANNA', notation: 'Hide L' }),
  )

  await desk.button('Knowledge').click()
  await desk.region('Script').getByText('sworn').last().click()
  await expect(desk.region('Stage').getByText(/Anna, \d+ s ago/)).toBeVisible()
  await expect(desk.region('Timeline').getByRole('group', { name: 'senses Anna' })).toBeVisible()
  await desk.button('Ask', desk.region('Mind')).click()
  await expect(desk.region('Mind')).toContainText('Anna: last seen')
  await desk.fill('Question for the character', 'knows_within(x(anna), 1)', page)
  await expect(desk.region('Mind')).toContainText('No, or not that I know.')
})

test('a sketch plan is given, mended and followed', async ({ desk }) => {
  const page = await desk.startWith(LIBRARY)
  await desk.click([0.5, 2])
  await desk.button('Give a sketch plan').click()
  const editor = page.getByRole('textbox', { name: 'Sketch plan' })
  await editor.fill('import stage;\ngo(dr) kneel();')
  await expect(page.getByText('line 2, column 8: expected ";"')).toBeVisible()
  await editor.fill('import stage;\ngo(dr); kneel();')
  await editor.press('ControlOrMeta+Enter')
  await desk.did('Edit a sketch plan')
  expect((await desk.take()).moves.map(({ notation }) => notation)).toEqual(['X DR', 'Kneel'])
})
