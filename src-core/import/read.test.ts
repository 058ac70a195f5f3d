import { describe, expect, test } from 'vitest'
import { isDoubtful } from '../show/review'
import { linesIn, speechesIn, TALK } from '../testing/scripts'
import { manuscriptOf, showOf } from '../testing/shows'
import { read } from './read'

const talk = (label = (name) => `${name}. `, from = 0, to = 8) =>
  TALK.slice(from, to)
    .map(([name, words]) => label(name) + words)
    .join('\n\n')
const play = (...parts) => showOf(parts.join('\n\n'))
const namesIn = ({ cast }) => cast.map(({ name }) => name).sort()
const titlesIn = ({ scenes }) => scenes.map(({ title }) => title)
const as = (names) => (name) => `${names[name] ?? name}. `
const HALVES = [talk(undefined, 0, 4), talk(undefined, 4)]

describe('one person is one part', () => {
  test.for([
    ['an abbreviation', 'OSK. I said so.', 'I said so.'],
    ['a slip', 'OKSAR. I said so.', 'I said so.'],
    ['a voice', "OSKAR'S VOICE. I said so.", 'I said so.'],
    ['a comma for the stop', 'OSKAR, (sitting) I said so.', 'I said so.'],
    ['a second speaker in mid-row', 'MARTA. Who? OSKAR. I said so.', 'I said so.'],
  ])('%s', ([, line, words]) => {
    const show = play('ACT I', talk(), 'MARTA. Well?', line, talk())
    expect(namesIn(show)).toEqual(['MARTA', 'OSKAR'])
    expect(speechesIn(show)).toContainEqual(['OSKAR', words])
  })

  test('initials are spelt out from the directions', () => {
    const show = play(
      'ACT I',
      '[Enter Mrs. Gage and the Shabby Person.]',
      talk(as({ MARTA: 'MRS. G', OSKAR: 'S. P' })),
      '[The Shabby Person follows Mrs. Gage out.]',
    )
    expect(namesIn(show)).toEqual(['MRS. GAGE', 'SHABBY PERSON'])
  })

  const named = (...between) => play('ACT I', talk(as({ OSKAR: 'MAN' })), ...between, talk())

  test('a label that changes is merged on the author’s word', () => {
    const show = named('ACT II', '[Enter Oskar. He is the man of the night before.]')
    expect(namesIn(show)).toEqual(['MARTA', 'OSKAR'])
    expect(show.review.merges).toMatchObject([{ from: 'MAN', into: 'OSKAR', lines: { length: 4 } }])
  })

  test('and is asked about on a character’s alone', () => {
    const show = named('MAN. My name is Oskar.')
    expect(namesIn(show)).toEqual(['MAN', 'MARTA', 'OSKAR'])
    expect(show.review.merges).toMatchObject([{ from: 'MAN', into: 'OSKAR', lines: [] }])
    expect(isDoubtful(show.review)).toBe(true)
  })

  test('a voice belongs to whoever comes on after it', () => {
    const show = play(
      'ACT I',
      'MARTA. Who is there?',
      'VOICE. Open up!',
      '[Oskar enters.]',
      talk(undefined, 1),
    )
    expect(show.scenes[0].lines[1]).toMatchObject({
      speaker: 'OSKAR',
      directions: [{ text: 'Voice off' }],
    })
  })

  test.for([
    ['DORA', 'NORA'],
    ['MRS. HALE', 'HALE'],
    ['FIRST GUARD', 'SECOND GUARD'],
    ['ANN', 'ANNA'],
  ])('%s and %s, who answer each other, are two', ([MARTA, OSKAR]) => {
    expect(namesIn(play(talk(as({ MARTA, OSKAR }))))).toEqual([MARTA, OSKAR].sort())
  })
})

test('a title, a preface, contents, credits, cues, a property plot and advertisements are never parts', () => {
  const own = (name) => `${name}\n\n`
  const show = play(
    ...[
      'THE FERRY',
      'A Comedy in Two Acts',
      'PREFACE',
      'I wrote this play in a week, and I beg you to forgive it.',
    ],
    ...[
      'CONTENTS',
      'ACT I',
      'ACT II',
      'CHARACTERS',
      'MARTA, an innkeeper',
      'OSKAR, her brother',
      'THE FERRY',
    ],
    ...[
      'ACT I',
      'THE LONG WAIT',
      'The scene is a kitchen, with a door and a table.',
      talk(own, 0, 4),
      'RISES',
      'Crosses to the door.',
      'CURTAIN',
    ],
    ...[
      'ACT II',
      talk(own, 4),
      'CURTAIN',
      'ACT I. PROPERTY PLOT.',
      'TRUNK',
      'Very large.',
      'NEW PLAYS',
      'THE BRIDGE',
      'Four males, two females. Price, 25 cents.',
    ],
  )
  expect(namesIn(show)).toEqual(['MARTA', 'OSKAR'])
  expect(titlesIn(show)).toEqual(['Act 1: The Long Wait', 'Act 2'])
  expect(speechesIn(show)).toEqual(TALK)
})

test.for([
  [
    ['THE FIRST ACT', 'ACT THE LAST'],
    ['Act 1', 'Act the Last'],
  ],
  [
    ['ACT I. -- THE INN.', 'ACT II. -- THE QUAY.'],
    ['Act 1: The Inn', 'Act 2: The Quay'],
  ],
  [['Erster Aufzug', 'Zweiter Aufzug']],
  [['SCÈNE PREMIÈRE', 'SCÈNE II']],
  [['Escena primera', 'Escena segunda']],
  [['ATTO PRIMO', 'ATTO SECONDO']],
  [['Действие первое', 'Действие второе']],
  [['第一场', '第二场']],
  [
    ['I.', 'II.'],
    ['Scene 1', 'Scene 2'],
  ],
  [['1. The Inn', '2. The Quay']],
  [['AT THE INN', 'ON THE QUAY']],
  [
    ['1  INT. INN - DAY  1', '2A  EXT. QUAY - DAY  2A'],
    ['INT. INN - DAY', 'EXT. QUAY - DAY'],
  ],
  [
    ['SCENE.--An inn.', 'SCENE.--The quay.'],
    ['Scene 1', 'Scene 2'],
  ],
])('scenes headed %j', ([headings, titles = headings]) => {
  const show = play(headings[0], HALVES[0], headings[1], HALVES[1])
  expect(titlesIn(show)).toEqual(titles)
  expect(speechesIn(show)).toEqual(TALK)
})

test('a song of two verses is its singer’s, though another spoke last', () => {
  const verses = ['Row, brother, row,\nThe tide is low,', 'Bail, brother, bail,\nHere is the pail.']
  const text = [talk(), '[Marta sings.]', ...verses, 'OSKAR. Enough.'].join('\n\n')
  expect(linesIn(showOf(text))[0].slice(-2)).toEqual([
    `MARTA| ${verses.join('\n').replace(/^/gm, '~')}`,
    'OSKAR| Enough.',
  ])
  expect(read(manuscriptOf(text)).pieces.filter(({ role }) => role === 'lyric')).toHaveLength(2)
})

test('a lyric in capitals is nobody’s name', () => {
  const show = play(
    talk((name) => `${name}\n`),
    'MARTA\n(sings)\nROW BROTHER ROW\nTHE TIDE IS LOW',
    'BAIL BROTHER BAIL\nHERE IS THE PAIL',
    'OSKAR\nEnough.',
  )
  expect(namesIn(show)).toEqual(['MARTA', 'OSKAR'])
  expect(speechesIn(show).at(-2)[1]).toMatch(/^ROW.*PAIL$/)
})

describe('what is no play is refused, with the cause', () => {
  const chapter = (number) =>
    `CHAPTER ${number}.\n\nIt had rained on the quay since morning, and Marta had long since given up looking for the ferry.\n\n“Well,” said Oskar. “Is it coming?”\n\n“No,” she said. “It never is.”\n\nOskar. That was all that she could think.`
  test.for([
    ['a novel', ['I', 'II', 'III', 'IV'].map(chapter).join('\n\n'), /prose, such as a novel/],
    ['a table', 'NAME\tAGE\tTOWN\nMARTA\t40\tRiga\nOSKAR\t44\tTartu\nILSE\t9\tRiga', /a table/],
    ['a spreadsheet', 'item,count,price\nrope,2,4.50\nlamp,1,12.00\noil,6,1.20', /a table/],
    [
      'a letter’s head',
      'From: Marta\nTo: Oskar\nDate: 3 May\nSubject: Trunk\n\nPlease fetch it.',
      /no speech/,
    ],
  ])('%s', ([, text, cause]) => expect(() => showOf(text)).toThrow(cause))
})

test('more than a fifth skipped within the play is said, with where', () => {
  const notes = Array(6).fill(
    'The editor has much to say of ferries, and of the history of their timetables.',
  )
  const { review } = play('ACT I', HALVES[0], 'CURTAIN', 'NOTES', ...notes, 'ACT II', HALVES[1])
  expect(review.warnings).toMatchObject([
    { text: expect.stringMatching(/^5\d% .* skipped.* lines 13 to 25/), row: 13 },
  ])
  expect(play('NOTES', ...notes, 'ACT I', talk()).review.warnings).toEqual([])
})

test('round brackets that may as well be spoken are named as ambiguous', () => {
  const asides = ['(sits down)', '(as you well know)']
  const lines = [...TALK, ...TALK].map(([name, words], at) => `${name}. ${words} ${asides[at % 2]}`)
  expect(play(...lines).review.warnings).toMatchObject([{ about: 'brackets' }])
})
