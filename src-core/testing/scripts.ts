import { strToU8, zipSync } from 'fflate'
import { textOfLine } from '../script/line-text'

/** A short scene, which the readers' tests set out in many ways. */
export const TALK = [
  ['MARTA', 'The ferry is late again, and the soup will not wait for it.'],
  ['OSKAR', 'Let it boil. I have carried that trunk far enough for one day.'],
  ['MARTA', 'You carried it from the gate.'],
  ['OSKAR', 'It is a long garden, and uphill.'],
  ['MARTA', 'Then put it by the stove, where it can dry.'],
  ['OSKAR', 'And who is to dry me?'],
  ['MARTA', 'There is a towel behind the door.'],
  ['OSKAR', 'There was a towel behind the door in March.'],
]

export const speechesIn = ({ scenes }) =>
  scenes.flatMap(({ lines }) =>
    lines.flatMap(({ kind, speaker, text }) =>
      kind === 'speech' ? [[speaker, text.replace(/\s+/g, ' ')]] : [],
    ),
  )

export const linesIn = ({ scenes }) =>
  scenes.map(({ title, lines }) => [
    title,
    ...lines.map((line) => `${line.speaker ?? ''}| ${textOfLine(line)}`),
  ])

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`

export const paragraph = (runs, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`

export function docxOf(body, styles = []) {
  const space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
  const named = styles.map(
    (name, at) => `<w:style w:styleId="s${at}"><w:name w:val="${name}"/></w:style>`,
  )
  return zipSync({
    'word/document.xml': strToU8(`<w:document ${space}><w:body>${body}</w:body></w:document>`),
    'word/styles.xml': strToU8(`<w:styles ${space}>${named.join('')}</w:styles>`),
  })
}
