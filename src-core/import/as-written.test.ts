import { expect, test } from 'vitest'
import { lineFromText, textOfLine } from '../script/line-text'
import { showFromManuscript } from '../breakdown/show-from-draft'
import { readSource } from '../script/source/read-source'
import { writeSource } from '../script/source/write-source'
import { takeOf } from '../planner/pipeline'
import { showOf } from '../testing/shows'
import { readFdx } from './formats/fdx'
import { rootOf } from './formats/xml'

const SCRIPT = `Title: The Ferry
Author: The Apprentice project
Draft date: 3 May

INT. JETTY - DAY #12A#

Anna and Boris stand **quite** still.

ANNA
I *never* said that, and I _will_ not say it now.

BORIS ^
You said it twice.

ANNA
~Row, brother, row,
~The tide is low.

> CUT TO:

EXT. RIVER - DAY #13#

BORIS
Well.
`

test('transitions, scene numbers, emphasis, dual dialogue, lyrics and the title page reach the source, and come back', () => {
  const show = showOf(SCRIPT, true)
  expect(JSON.parse(writeSource(show)).script).toBe(SCRIPT)
  expect(readSource(writeSource(show), 'x', () => '')).toEqual(show)
})

test('a line that is opened and saved again is as it was', () => {
  for (const { isDual, ...line } of showOf(SCRIPT, true).scenes[0].lines)
    expect(lineFromText(line.id, line.speaker, textOfLine(line))).toEqual(line)
})

test('two speeches side by side start together, and the next waits for the longer', () => {
  const [first, second, next] = takeOf(showOf(SCRIPT, true)).scenes[0].lines
  expect(second.start).toBe(first.start)
  expect(next.start).toBeGreaterThanOrEqual(first.end)
})

test('Final Draft’s are kept too', () => {
  const paragraph = (type, text, more = '') =>
    `<Paragraph Type="${type}"${more}><Text>${text}</Text></Paragraph>`
  const speech = (name) => paragraph('Character', name) + paragraph('Dialogue', 'After you.')
  const { titlePage, scenes } = showFromManuscript(
    readFdx(
      rootOf(`<FinalDraft><Content>${paragraph('Scene Heading', 'INT. JETTY', ' Number="4B"')}
        <Paragraph><DualDialogue>${speech('ANNA')}${speech('BORIS')}</DualDialogue></Paragraph>
        ${paragraph('Transition', 'DISSOLVE TO:')}</Content>
        <TitlePage><Content>${paragraph('General', 'The Ferry')}${paragraph('General', 'Second draft')}</Content></TitlePage></FinalDraft>`),
    ),
    'x.fdx',
    'x',
  )
  expect(titlePage.map(({ text }) => text)).toEqual(['The Ferry', 'Second draft'])
  expect(scenes).toMatchObject([
    {
      number: '4B',
      lines: [{ speaker: 'ANNA' }, { isDual: true }, { text: 'DISSOLVE TO:', isTransition: true }],
    },
  ])
})
