import { expect, test } from 'vitest'
import { linesIn, speechesIn, TALK } from '../testing/scripts'
import { showOf as read } from '../testing/shows'

const titled = (name) => name[0] + name.slice(1).toLowerCase()
const typed = (write = (name, words) => `${titled(name)}: ${words}`) =>
  TALK.map(([name, words], at) => write(name, words, at)).join('\n')
const around = (rows) => read(`Scene 1\n${typed()}\n${rows}\n${typed()}\n`)
const between = (show) => speechesIn(show).slice(TALK.length, -TALK.length)

test.for([
  ['a time before it', (name, words, at) => `[00:0${at}:10] ${name}: ${words}`],
  ['a time after it', (name, words, at) => `\n${titled(name)}  ${at}:10\n${words}`],
  ['a picture before it', (name, words) => `${name === 'MARTA' ? '👩‍🍳' : '🧔'} ${name}: ${words}`],
  [
    'any case',
    (name, words, at) => `${[name, titled(name), name.toLowerCase()][at % 3]}: ${words}`,
  ],
  ['any mark', (name, words, at) => `\n${titled(name)}${[': ', ' : ', ':', '- '][at % 4]}${words}`],
])('a name may have %s', ([, write]) => {
  expect(speechesIn(read(`Scene 1\n${typed(write)}\n${typed(write)}`))).toEqual([...TALK, ...TALK])
})

test.for([
  ['Kettle: Ready.', 'KETTLE'],
  ['Old lady with basket: Ready.', 'OLD LADY WITH BASKET'],
  ['SFX: Thunder\nFerryman: Ready.', 'FERRYMAN'],
  ['Oskar, to Mr. Hall: Ready.', 'OSKAR'],
  ['Oskar: *not looking up* Ready.', 'OSKAR'],
  ['Oskar: Ready. Exits.', 'OSKAR'],
])('%j is one speech', ([rows, speaker]) => {
  expect(between(around(rows))).toEqual([[speaker, 'Ready.']])
})

test.for(['<Oskar bars the door.>', 'Marta and Oskar walk round the table.', 'Пауза.'])(
  '%s is a direction',
  (row) => {
    const [lines] = linesIn(around(row))
    expect(lines[TALK.length + 1]).toBe(`| ${row.replace(/[<>]/g, '')}`)
  },
)

test('the heads of the pages that it was copied from are not spoken', () => {
  const page = (number) => `© 2021 The Author\nTHE FERRY ${number}\n${typed()}\n`
  const show = read(`THE FERRY\nACT ONE\n${typed()}\n${page(2)}${page(3)}`)
  expect(speechesIn(show)).toEqual([...TALK, ...TALK, ...TALK])
})

test('lyrics in capitals stay with their singers, from verse to verse', () => {
  const talk = typed((name, words) => `${name}\n${words}\n`)
  const song = '#1 - THE TIDE\n\nMARTA\nIT COMES\nIT GOES\n\nIT TURNS\n\nENSEMBLE\nOOH\nAAH\n'
  expect(between(read(`SCENE 1\n\n${talk}\n${song}\n${talk}`))).toEqual([
    ['MARTA', 'IT COMES IT GOES IT TURNS'],
    ['ENSEMBLE', 'OOH AAH'],
  ])
})

test('the list of who is in a scene is no speech', () => {
  const talk = typed((name, words) => `${titled(name)}. ${words}\n`)
  const show = read(`Erster Auftritt\n\nMarta. Oskar.\n\n${talk}`)
  expect(speechesIn(show)).toEqual(TALK)
})

test('letters that two encodings have garbled are pointed out', () => {
  const warnings = (words) => around(`Oskar: ${words}`).review.warnings
  expect(warnings('A café, naïvely.')).toEqual([])
  expect(warnings('A cafÃ©.')).toMatchObject([{ text: expect.stringContaining('two encodings') }])
})

test('a place that opens a scene’s description is nobody’s name', () => {
  const talk = typed((name, words) => `${titled(name)}.  ${words}\n`)
  const setting =
    'Kitchen at the Old Mill.  A flight of steps leads up to the loft.  Time of year, July.'
  const show = read(`FIRST ACT\n\n${talk}\n${talk}\nSECOND ACT\n\nSCENE\n\n${setting}\n\n${talk}`)
  expect(speechesIn(show)).toEqual([...TALK, ...TALK, ...TALK])
})
