import { describe, expect, test } from 'vitest'
import { takeOf } from '../planner/pipeline'
import { showOf } from '../testing/shows'
import { actOf, chat, PARLOUR } from '../testing/acts'
import { companyAt, playOf, reportIn } from '../testing/stories'

const OPENING = `[Enter MARTA and OSKAR.]\n${chat('MARTA', 'OSKAR')}`
const doings = (lines, kinds = /./) =>
  reportIn(playOf(`${OPENING}\n${lines}\n${chat('MARTA', 'OSKAR')}`))
    .happenings.filter(({ index, action }) => index > 1 && kinds.test(action))
    .map(({ who, what, door }) => `${who} ${what}${door ? ` by ${door}` : ''}`)

describe('what is not done moves nobody', () => {
  test.for([
    'OSKAR does not sit.',
    'OSKAR is about to go out.',
    'OSKAR makes as if to leave the room.',
    'OSKAR falls silent.',
    'OSKAR flies into a rage.',
    'MARTA follows him with her eyes.',
    'OSKAR decalcifies the sofa.',
  ])('%s', (direction) => expect(doings(`[${direction}]`)).toEqual([]))
})

describe('who is on', () => {
  test.for([
    ['a going that is only watched', '[MARTA watches him go out.]'],
    ['a going in other words', '[OSKAR takes himself off.]'],
    ['a pronoun', 'OSKAR. I have had enough of it.\n[He takes his hat and withdraws.]'],
    ['a door that is passed through', '[OSKAR goes to the door L., and passes through.]'],
    ['someone left alone', '[MARTA is left alone.]'],
    ['a farewell', 'OSKAR. Good night, Marta. I am going to bed.\nMARTA. Good night, Oskar.'],
  ])('%s', ([, lines]) => {
    const alone = 'MARTA. Oskar was always a fool, and he will never know it.'
    const show = playOf(`${OPENING}\n${lines}\n${chat('MARTA')}\n${alone}\n${chat('MARTA')}`)
    expect(companyAt(show, 'always a fool')).toEqual(['MARTA'])
  })

  test('a servant who has had an order goes, and a silent guest stays', () => {
    const show = playOf(`${OPENING}
      [Enter MAID, showing in DOCTOR.]
      MAID. The doctor, ma'am.
      DOCTOR. Good evening.
      MARTA. That will do. You may go.
      MAID. Yes, ma'am.
      ${chat('MARTA', 'OSKAR')}
      OSKAR. And so has the price of bread.
      ${chat('MARTA', 'OSKAR')}`)
    expect(companyAt(show, 'price of bread')).toEqual(['DOCTOR', 'MARTA', 'OSKAR'])
  })

  test('a couple who share one surname both come in', () => {
    const show = playOf(`${OPENING}
      [Enter MR. and MRS. DOVE.]
      MRS. DOVE. We have come about the pony.
      ${chat('MR. DOVE', 'MRS. DOVE')}`)
    expect(companyAt(show, 'the pony')).toEqual(['MARTA', 'MR. DOVE', 'MRS. DOVE', 'OSKAR'])
  })

  test('“without” may come after the words', () => {
    const show = playOf(`${OPENING}
      DOCTOR. Open the door, for pity. [Without.]
      MARTA. Who is there at this hour?
      ${chat('MARTA', 'OSKAR')}
      [Enter DOCTOR.]
      ${chat('DOCTOR', 'MARTA')}`)
    expect(companyAt(show, 'for pity')).toEqual(['MARTA', 'OSKAR'])
  })

  test('those whom a direction announces come in', () =>
    expect(
      doings(
        '[MAID, coming in, announces: "Doctor Vale."]\nMARTA. How kind of you.\nMAID. Yes.\nOSKAR. So it is.\nDOCTOR VALE. Not at all.',
        /enter/,
      ).slice(0, 2),
    ).toEqual([expect.stringMatching(/^MAID/), expect.stringMatching(/^DOCTOR VALE/)]))

  test('an open bracket ends with its italics', () => {
    const show = playOf(
      `${OPENING}\nOSKAR. [_Rising._ And I am gone, as I told you. [_Exit._\n${chat('MARTA')}`,
    )
    expect(show.scenes[0].lines.find(({ text }) => text.includes('I told'))).toMatchObject({
      text: 'And I am gone, as I told you.',
      directions: [{ text: 'Rising.' }, { text: 'Exit.' }],
    })
  })

  test('whoever refuses to go is still there', () => {
    const show = playOf(`${OPENING}
      MARTA. Leave the room, Oskar.
      OSKAR. No, I will not.
      MARTA. Then hear the rest of it.
      ${chat('MARTA', 'OSKAR')}`)
    expect(companyAt(show, 'the rest of it')).toEqual(['MARTA', 'OSKAR'])
  })

  test('“the girls” includes one who has long been silent', () => {
    const show = playOf(`[Enter MISS ANNA, MISS CLARA and OSKAR.]
    ${chat('MISS CLARA')}
    ${Array(12).fill(chat('MISS ANNA', 'OSKAR')).join('\n')}
    OSKAR. And so has the price of bread.
    [The girls go out.]
    ${chat('OSKAR')}
    [Enter MISS CLARA.]
    ${chat('MISS CLARA', 'OSKAR')}`)
    expect(companyAt(show, 'price of bread')).toEqual(['MISS ANNA', 'MISS CLARA', 'OSKAR'])
  })

  test('someone is heard from off before they come', () => {
    const show = playOf(`${OPENING}
      DOCTOR. [Outside.] Is anybody at home?
      MARTA. Come in.
      [Enter DOCTOR.]
      ${chat('DOCTOR', 'MARTA', 'OSKAR')}`)
    expect(companyAt(show, 'anybody at home')).toEqual(['MARTA', 'OSKAR'])
  })

  test('a play in another language goes by who speaks, and says so', () => {
    const speech = (who) => `${who}. Der Preis der Kohle ist in diesem Jahr schon wieder gestiegen.`
    const lines = Array(12).fill(['MARTA', 'OSKAR']).flat().map(speech).join('\n')
    const show = playOf(`${lines}\n[Oskar geht ans Fenster.]\n${lines}`, 'Ein kleines Zimmer.')
    expect(reportIn(show).isEnglish).toBe(false)
    expect(companyAt(show, 'ans Fenster')).toEqual(['MARTA', 'OSKAR'])
    expect(reportIn(playOf(OPENING)).isEnglish).toBe(true)
  })
})

test('whoever went to the kitchen comes back from it', () => {
  expect(doings(`[OSKAR goes into the kitchen.]\n${chat('MARTA')}\n[Re-enter OSKAR.]`)).toEqual([
    'OSKAR Leaves by kitchen door',
    'OSKAR Enters by kitchen door',
  ])
})

test('in “C. to L.” the door is the centre one', () => {
  expect(doings(`[Exit OSKAR, C. to L.]\n${chat('MARTA')}\n[Enter OSKAR, C. from L.]`)).toEqual([
    'OSKAR Leaves by hall door',
    'OSKAR Enters by hall door',
  ])
})

test('those who are described before they are named are found where the words put them', () => {
  const show = playOf(
    `[Sitting on the sofa are two sisters, MARTA, who is thirty, and CLARA.]\n${chat('MARTA', 'CLARA')}`,
  )
  expect(reportIn(show).people.map(({ spells }) => spells.at(-1).isLow)).toEqual([true, true])
})

test('whoever rises had sat down', () => {
  const show = playOf(`${chat('MARTA', 'OSKAR')}\nOSKAR. [Rising.] Enough.\n${chat('MARTA')}`)
  const { spells } = reportIn(show).people.find(({ who }) => who === 'OSKAR')
  expect(spells.map(({ isLow }) => isLow)).toEqual([true, false])
})

describe('props', () => {
  const holders = (show, name, index = 0) =>
    takeOf(show)
      .scenes[index].props.find((prop) => prop.name === name)
      .spells.map(({ holder }) => holder ?? 'nobody')
      .filter((holder, at, all) => holder !== all[at - 1])
  const HANDED = `${OPENING}
    [MARTA takes a book from the table.]
    ${chat('MARTA', 'OSKAR')}
    [She hands it to OSKAR.]
    ${chat('MARTA', 'OSKAR')}`

  test('one is preset where it is first wanted, and followed from hand to hand', () => {
    const show = playOf(HANDED)
    expect(reportIn(show).props).toMatchObject([{ name: 'book', starts: 'On the table, LC' }])
    expect(holders(show, 'book')).toEqual(['nobody', 'MARTA', 'OSKAR'])
  })

  test('the next scene finds it where it was left', () => {
    const next = `${chat('MARTA', 'OSKAR')}\n[OSKAR reads the book.]\n${chat('MARTA', 'OSKAR')}`
    const show = showOf(actOf(HANDED) + actOf(next, 'The same.', 'II'))
    expect(show.scenes[1].presets).toMatchObject([{ name: 'book', holder: 'OSKAR' }])
  })

  test.for([
    ['[OSKAR hands MARTA his hat.]', 'hat'],
    [
      '[OSKAR picks up the astrolabe.]\n[He fingers the astrolabe.]\n[MARTA takes the astrolabe.]',
      'astrolabe',
    ],
    ['[MARTA goes to the telephone.]', 'receiver'],
    ['OSKAR. I have found the key. [Gives it to MARTA.]', 'key'],
  ])('%s leaves Marta with the %s', ([lines, name]) => {
    const show = playOf(`${OPENING}\n${lines}\n${chat('MARTA', 'OSKAR')}`)
    expect(holders(show, name).at(-1)).toBe('MARTA')
  })

  test('one that is carried on waits off stage', () => {
    const show = playOf(`${OPENING}\n[Enter MAID with a tray.]\n${chat('MAID', 'MARTA', 'OSKAR')}`)
    expect(show.scenes[0].presets).toMatchObject([{ name: 'tray', kept: 'wings' }])
    expect(holders(show, 'tray').at(-1)).toBe('MAID')
  })
})

test('sounds and changes of light are cues', () => {
  const show = playOf(`${OPENING}
    [A bell rings.]
    ${chat('MARTA', 'OSKAR')}
    [The lights go out.]
    ${chat('MARTA', 'OSKAR')}`)
  expect(reportIn(show).cues.map(({ kind }) => kind)).toEqual(['sound', 'light'])
})

test('a note in the play overrules the custom for left and right', () => {
  const sideOf = (note) => {
    const text = note + actOf(OPENING, 'A room. On the right is a door.')
    return Math.sign(showOf(text).sets[0].doors[0].at[0])
  }
  expect(sideOf('Right and left are those of the actor.\n\n')).toBe(-sideOf(''))
  expect(sideOf('Right and left are the spectators’, not the actor’s.\n\n')).toBe(sideOf(''))
})

test('the same play is broken down in the same way twice', () => {
  const text = actOf(`${OPENING}\n[He goes.]\n${chat('MARTA')}`, PARLOUR)
  expect(showOf(text)).toEqual(showOf(text))
})
