import { expect, test } from 'vitest'
import { showFromManuscript } from '../../breakdown/show-from-draft'
import { speechesIn, TALK } from '../../testing/scripts'
import { readMarkdown } from './markdown'
import { sketch } from './testing/sketch'

const read = (text) => sketch(readMarkdown(text))

test.for([
  ['**NELL**: Yes.', '<b>NELL</b>: Yes.'],
  ['**NELL:**Yes.', '<b>NELL:</b>Yes.'],
  ['**NELL: **Yes, **now**.', '<b>NELL: </b>Yes, <b>now</b>.'],
  ['**小梅：**你好*（笑）*再见', '<b>小梅：</b>你好<i>（笑）</i>再见'],
  ['**NELL***(low)*Yes.', '<b>NELL</b><i>(low)</i>Yes.'],
  ['*Enter **Nell** slowly.*', '<i>Enter </i><i><b>Nell</b></i><i> slowly.</i>'],
  ['Two * three ** four', 'Two * three ** four'],
  ['<u>Nell</u> ~~never~~ sits.[^1]', '<u>Nell</u> sits.'],
  ['[Nell:]{.smallcaps} Yes.', 'NELL: Yes.'],
  ['[Nell]: Yes.', '[Nell]: Yes.'],
  ['<Nell enters>\nYes. <A bell rings>', '<Nell enters>\nYes. <A bell rings>'],
])('%s', ([source, words]) => expect(read(source)).toEqual([words]))

test('front matter gives the title, and every paragraph has its source line', () => {
  const play = readMarkdown(
    [
      ...['---', 'title: "The Loaf"', '---', '', '[Scene 1](#one)', '', '## Scene 1 {#one}', ''],
      ...['NELL', 'Yes.', '', '<p>One</p>', '<p>Two</p>', '', '```', '  PIM', '', 'No.', '```'],
      ...['7. Seven', '9. Nine', '', '> Aside', '', '|A|B|', '|-|-|', '|C|D|'],
    ].join('\r\n'),
  )
  expect(play.title).toBe('The Loaf')
  expect(sketch(play)).toEqual([
    ['title: "The Loaf"', { role: 'matter' }],
    ['Scene 1', { role: 'matter' }],
    ['Scene 1', { level: 2 }],
    ...['NELL\nYes.', 'One', 'Two', '  PIM', 'No.'],
    ['7. Seven', { styles: ['list item'] }],
    ['9. Nine', { styles: ['list item'] }],
    ['Aside', { indent: 4.2 }],
    ...[...'ABCD'].map((text, at) => [text, { cell: [0, at >> 1, at % 2] }]),
  ])
  expect(play.paragraphs.map(({ row }) => row)).toEqual([
    2, 5, 7, 9, 12, 13, 16, 18, 20, 21, 23, 25, 25, 27, 27,
  ])
})

test('a speech between two rules is no front matter', () => {
  expect(read('---\nNELL: Yes.\n\n---\n')).toEqual(['NELL: Yes.'])
})

test('deep nesting is refused', () => {
  expect(() => readMarkdown(`${'>'.repeat(50_000)} Yes.`)).toThrow('nested more than 200')
})

test.for([
  ['headings', '', (name, words) => `### ${name}\n${words}\n`],
  ['a table with heads', '|Who|Line|\n|-|-|', (name, words) => `|${name}|${words}|`],
  [
    'a table that says who plays them',
    '| | | |\n|-|-|-|',
    (name, words) => `|${name}|${{ Marta: 'Zara', Oskar: 'Mo', Cook: 'Jo' }[name]}|${words}|`,
  ],
])('names may be in %s', ([, top, write]) => {
  const speeches = [...TALK, ['COOK', 'Soup.'], ...TALK]
  const rows = speeches.map(([name, words]) => write(name[0] + name.slice(1).toLowerCase(), words))
  const play = readMarkdown(['## Scene 1\n', top, ...rows].join('\n'))
  expect(speechesIn(showFromManuscript(play, 'a.md', 'a'))).toEqual(speeches)
})
