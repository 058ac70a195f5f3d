import { actOf } from '../src-core/testing/acts.ts'
import { expect, PARLOUR, test } from './support/fixture.ts'

const TALK = `MARTA. The carrier was late again with the seed potatoes this week.
  OSKAR. He stops at the mill on the way, and the road there is soft.
  MARTA. They have talked of mending it ever since the flood.
  OSKAR. The parish has the stone, and lacks only the carts.`
const WOOING = actOf(`[Enter MARTA and OSKAR, C.]
  ${TALK}
  [Enter MAID, L.]
  MAID. The cart has come.
  [Exit MAID.]
  OSKAR. I have kept silent all winter, and can keep silent no longer. I love you, Marta.
  MARTA. You have a strange way of showing it, over the account books.
  OSKAR. I cannot live without you. Be my wife, and keep the books as you please.
  MARTA. You might have said so before the quarter's bills came in.`)

async function gapAtTheEnd(desk) {
  const { appearances } = await desk.take()
  const [one, other] = ['MARTA', 'OSKAR'].map((name) =>
    appearances.find(({ who }) => who === name).keys.at(-1),
  )
  return Math.hypot(one[1] - other[1], one[2] - other[2])
}

test('a beat is shown, and is blocked afresh when a want is changed or it is moved', async ({
  desk,
}) => {
  await desk.start(desk.file('books.txt', WOOING))
  const wooing = desk.region('Script').getByText('Oskar wants to woo Marta')
  await expect(desk.region('Timeline')).toContainText('Beats')
  expect(await gapAtTheEnd(desk)).toBeLessThan(1)
  await wooing.click()
  await desk.choose('Oskar wants', 'To refuse')
  await desk.did('Change a want')
  expect(await gapAtTheEnd(desk)).toBeGreaterThan(2.5)

  await desk.word('strange').click()
  await desk.button('New beat here').click()
  await desk.did('Start a beat')
  expect((await desk.stored()).scenes[0].rulings.map(({ kind }) => kind)).toEqual(['want', 'beat'])
})

test('a still scene loses the planner’s moves, when it is blocked again and not before', async ({
  desk,
}) => {
  const page = await desk.start(desk.file('books.txt', WOOING))
  const own = async () =>
    (await desk.stored()).scenes[0].moves.filter(({ why }) => why?.motive?.includes('woo'))
  await page.getByLabel('From still to restless').fill('0')
  await desk.did('Change the restlessness')
  expect(await own()).not.toEqual([])
  await desk.region('Restlessness').getByRole('button').click()
  await expect.poll(own).toEqual([])
})

test('three like corrections bring the offer of a rule', async ({ desk }) => {
  const outbursts = ['Soot', 'Damp', 'Rates', 'Moths'].map(
    (word) => `${TALK}
      MARTA (angrily). ${word} is all that I hear of in this house, from morning to night.
      ${TALK}
      [MARTA crosses L.]`,
  )
  const page = await desk.start(
    desk.file('soot.txt', actOf(`[Enter MARTA and OSKAR, C.]\n${outbursts.join('\n')}`)),
  )
  for (const word of ['Soot', 'Damp', 'Rates']) {
    await expect(desk.region('A rule is offered')).toBeHidden()
    await desk.word(word).click()
    await expect(desk.region('Inspector')).toContainText(`starts on “${word}`)
    await desk.fill('Type a move', 'marta x fireplace', page)
    await expect(desk.region('Inspector')).toContainText('You, and pinned')
  }
  await expect(desk.region('A rule is offered')).toContainText(/angry.*, go to the fireplace/)
  await desk.button('See what it would change').click()
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Marta')
  await desk.button('Keep the rule').click()
  await desk.did('Make a rule')
  await expect(desk.region('A rule is offered')).toBeHidden()
})

test('a toss-up is left to the director, whose choice is then pinned', async ({ desk }) => {
  const why = {
    reasons: [{ rule: 'Balance the picture', weight: 2, gain: 1 }],
    runnerUp: { place: 'down right', at: [-3, 1.5] },
  }
  const move = {
    id: 'm1',
    who: 'ANNA',
    kind: 'cross',
    source: 'planner',
    line: 1,
    word: 0,
    to: [3, 1.5],
    why,
  }
  await desk.startWith({ ...PARLOUR, scenes: [{ composed: true, moves: [move] }] })
  await desk.region('Script').locator('.chip').first().click()
  await desk.button('Go down right instead').click()
  await desk.did('Settle a toss-up')
  expect((await desk.stored()).scenes[0].moves).toMatchObject([
    { source: 'director', to: [-3, 1.5] },
  ])
})

test('a want that no rule answers is put to the director, and rules that conflict are named', async ({
  desk,
}) => {
  await desk.startWith({ ...PARLOUR, knowledge: 'ANNA desires BORIS.\nANNA fears BORIS.' })
  await expect(desk.region('Notes')).toContainText('ask opposite things of Anna')
  await desk.word('carrier').click()
  await desk.choose('Boris wants', 'To command')
  await expect(desk.region('Notes')).toContainText(/Boris wants to command Anna, and no rule/)
})
