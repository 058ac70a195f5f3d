import { expect, test } from 'vitest'
import { linesIn, speechesIn, TALK } from '../testing/scripts'
import { showOf as read } from '../testing/shows'

const titled = (name) => name[0] + name.slice(1).toLowerCase()
const set = (speech, between = '\n\n') =>
  `ACT I${between}${TALK.map(([name, words]) => speech(name, words)).join(between)}\n`
const usual = set((name, words) => `${name}. ${words}`)

const LAYOUTS = {
  'run in, with a stop': (name, words) => `${name}. ${words}`,
  'run in, with a colon': (name, words) => `${name}: ${words}`,
  'run in, with no stop': (name, words) => `${name} ${words}`,
  'run in, with a dash': (name, words) => `${titled(name)} — ${words}`,
  'run in, with two hyphens': (name, words) =>
    `${name}--${words.length % 2 ? '[Low.] ' : ''}${words}`,
  'after a tab': (name, words) => `${name}\t${words}`,
  'in title case': (name, words) => `${titled(name)}. ${words}`,
  'in lower case': (name, words) => `${name.toLowerCase()}: ${words}`,
  'in underscores': (name, words) => `_${titled(name)}._ ${words}`,
  'on their own line': (name, words) => `${name}\n${words}`,
  'on their own line, in title case': (name, words) => `${titled(name)}.\n${words}`,
  centred: (name, words) => `                    ${name}\n    ${words}`,
  'in their own paragraph': (name, words) => `${name}\n\n${words}`,
}

test.for(Object.keys(LAYOUTS))('names %s', (layout) => {
  expect(speechesIn(read(set(LAYOUTS[layout])))).toEqual(TALK)
  if (layout !== 'in their own paragraph')
    expect(speechesIn(read(set(LAYOUTS[layout], '\n')))).toEqual(TALK)
})

test('abbreviated names merge with the cast list’s', () => {
  const list = 'CHARACTERS\n\nMarta, an innkeeper\nOskar, her brother\n\n'
  const show = read(list + set((name, words) => `${titled(name).slice(0, 3)}. ${words}`))
  expect(speechesIn(show)).toEqual(TALK)
  expect(show.cast).toMatchObject([{ aliases: ['Mar'] }, { aliases: ['Osk'] }])
})

test.for([
  ['JUDGE OSKAR', ['MARTA', 'OSKAR']],
  ['MRS. OSKAR', ['MARTA', 'MRS. OSKAR', 'OSKAR']],
])('%s, speaking once before Oskar does, leaves a cast of %j', ([label, names]) => {
  const speeches = usual.replace('ACT I', '').repeat(4)
  const { cast } = read(`ACT I\n\n${label}. Good day.\n${speeches}`)
  expect(cast.map(({ name }) => name).sort()).toEqual(names)
})

test('a direction that opens with a title is no speech', () => {
  const show = read(
    `${usual}\nMME. MARTA comes in.\n\nOSKAR and MRS. MARTA go out.\n\nOSKAR. So.\n`,
  )
  expect(show.cast.map(({ name }) => name).sort()).toEqual(['MARTA', 'OSKAR'])
})

test('a joint label that has lost its capitals still opens a speech', () => {
  const show = read(`${usual}\nMar. and OSKAR. Listen!\n\nBoth. The ferry!\n`)
  expect(
    speechesIn(show)
      .slice(-2)
      .map(([, words]) => words),
  ).toEqual(['Listen!', 'The ferry!'])
})

test.for(['[Oskar sits down.]', '(Oskar sits down.)', '_Oskar sits down._', 'Oskar sits down.'])(
  'a direction set as %s',
  (direction) => {
    const show = read(usual.replace('MARTA. You', `${direction}\n\nMARTA. You`))
    expect(linesIn(show)[0][3]).toBe('| Oskar sits down.')
    expect(speechesIn(show)).toEqual(TALK)
  },
)

test('page numbers, running heads and a speech split across pages', () => {
  const speeches = [...TALK, ...TALK].map(([name, words]) => `${name}\n${words}`)
  const pages = [0, 4, 8, 12].map((at) => speeches.slice(at, at + 4).join('\n\n'))
  pages[0] = pages[0].replace(' and uphill.', '\n(MORE)')
  pages[1] = `OSKAR (CONT'D)\nand uphill.\n\n${pages[1]}`
  const text = pages
    .map((page, at) => `The Ferry, second draft\n\n${page}\n\n${at + 1}.\n`)
    .join('\f')
  expect(speechesIn(read(text))).toEqual([...TALK, ...TALK])
})

test.for([
  ['Марта', 'Оскар', (name) => `${name}. Паром опять опаздывает.`],
  ['Élodie', 'Zoé', (name) => `${name}. Le bac est en retard.`],
  ['花子', '太郎', (name) => `${name}「船がまた遅れています。」`],
])('names such as %s', ([first, second, speech]) => {
  const show = read(TALK.map((_, at) => speech(at % 2 ? second : first)).join('\n\n'))
  expect(show.cast.map(({ name }) => name)).toEqual([first.toUpperCase(), second.toUpperCase()])
  expect(speechesIn(show)).toHaveLength(TALK.length)
})

test('Fountain with a section directly above a heading, or no heading at all', () => {
  expect(linesIn(read('# Act One\nINT. INN\n\nZOÉ\nLate.\n\nИВАН\nДа.', true))).toEqual([
    ['INT. INN', 'ZOÉ| Late.', 'ИВАН| Да.'],
  ])
  expect(speechesIn(read('ZOÉ\nLate.\n\n@McKay ^\nVery.', true))).toEqual([
    ['ZOÉ', 'Late.'],
    ['MCKAY', 'Very.'],
  ])
})

test('dashes round a direction, round brackets beside square ones, and a set “as before”', () => {
  const act = (number, setting) =>
    `ACT ${number}.\n\n${setting}\n\n${TALK.map(([name, words], at) => (at % 4 < 2 ? `${name} -- [slowly.] -- ${words} [A pause.]` : `${name}. ${words} (She sits.)`)).join('\n\n')}\n\n`
  const show = read(act('I', 'SCENE: [An inn.]') + act('II', 'SCENE, [as before.]'))
  expect(speechesIn(show)).toEqual([...TALK, ...TALK])
  expect(show.sets).toHaveLength(1)
  expect(show.scenes[1].lines[0].text).toBe('as before.')
})
