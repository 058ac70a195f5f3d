import { expect, test } from 'vitest'
import { textOf } from '../text/manuscript'
import { readFdx } from './fdx'
import { sketch } from './testing/sketch'
import { rootOf } from './xml'

const p = (type, text, inner = '') =>
  `<Paragraph Type="${type}"><Text>${text}</Text>${inner}</Paragraph>`
const read = (content, rest = '') =>
  readFdx(rootOf(`<FinalDraft><Content>${content.join('')}</Content>${rest}</FinalDraft>`))
const rolesIn = ({ paragraphs }) => paragraphs.map((each) => `${each.role ?? ''}|${textOf(each)}`)

test('each type has its role', () => {
  const play = read(
    [
      p('New Act', 'ACT ONE'),
      p('Scene Heading', 'INT. INN'),
      p('Action', ''),
      p('Shot', 'THE POT'),
      p('Character', 'MAR', '<Text Style="Strikeout">x</Text><Text>TA</Text>'),
      p('Parenthetical', '(crossly)'),
      p('Lyrics', 'Row on'),
      `<Paragraph><DualDialogue>${['MARTA', 'OSKAR'].map((name) => p('Character', name) + p('Dialogue', 'No!')).join('')}</DualDialogue></Paragraph>`,
      p('Transition', 'CUT TO:'),
      p('Scene Heading', '', `<OmittedScene>${p('Character', 'GONE')}</OmittedScene>`),
      p('Scene Heading', 'OMITTED'),
    ],
    `<TitlePage><Content>${p('', ' ') + p('Action', 'The Ferry')}</Content></TitlePage>`,
  )
  expect(play.title).toBe('The Ferry')
  expect(rolesIn(play)).toEqual([
    ...['matter|The Ferry', 'heading|ACT ONE', 'heading|INT. INN', 'direction|THE POT'],
    ...['name|MARTA', 'aside|(crossly)', 'lyric|Row on'],
    ...['name|MARTA', 'speech|No!', 'name|OSKAR', 'speech|No!'],
    ...['matter|CUT TO:', 'matter|GONE', 'matter|OMITTED'],
  ])
  expect(play.paragraphs.slice(1, 3).map(({ level }) => level)).toEqual([1, undefined])
})

test('an element of the writer’s own is speech only within one', () => {
  const types = ['General', 'Character', 'Chant', 'Dialogue', 'Chant', 'Dialogue', 'Sound']
  const play = read(types.map((type) => p(type, 'A')))
  expect(rolesIn(play)).toEqual(['|A', 'name|A', ...Array(4).fill('speech|A'), '|A'])
  expect(sketch(play).at(-1)).toEqual(['A', { styles: ['Sound'] }])
})
