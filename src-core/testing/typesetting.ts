import { strToU8, zipSync } from 'fflate'
import * as fc from 'fast-check'
import { docxOf, paragraph, run } from './scripts'

/** A made-up play. A line is a direction, or a name, its words, and perhaps how they are said. */
export const LIGHTHOUSE = [
  [
    'The lamp room of a lighthouse. A table stands by the window.',
    'Enter Zoé with a tray.',
    ['Zoé', 'The boat has not come, and the crème brûlée will not keep until Thursday.'],
    [
      'Captain Brill',
      'Then we shall eat it ourselves. I have rowed through worse weather for less, and been thanked by nobody at the end of it.',
      'without looking up',
    ],
    ['Zoé', 'No.'],
    ['Captain Brill', 'No? Why ever not?'],
    ['Zoé', 'It is for the inspector. He writes things down, you know.'],
    'Mrs. Odell comes in and sits.',
    [
      'Mrs. Odell',
      'Two hundred and six steps. I counted every one of them aloud.',
      'out of breath',
    ],
    ['Captain Brill', 'There were two hundred and seven on Monday.'],
    ['Mrs. Odell', 'Well, I have brought one up with me.'],
    ['Zoé', 'Yes.'],
    ['Captain Brill', 'Put it with the others, would you?'],
  ],
  [
    'The same room, late at night.',
    ['Mrs. Odell', 'Is that a light, out beyond the rocks?'],
    [
      'Zoé',
      'That is ours. It comes round every ten seconds, and every time you ask me what it is.',
      'wearily',
    ],
    ['Mrs. Odell', 'One likes to be sure.'],
    'Enter the Postman.',
    ['Postman', 'I have a parcel here for the keeper.'],
    ['Captain Brill', 'How did you get across?'],
    ['Zoé', 'Never mind how. Give the poor man a spoon!'],
    'The Postman goes out.',
    ['Captain Brill', 'He has taken the spoon.'],
    ['Mrs. Odell', 'Good.'],
  ],
]

const oneOf = (...choices) => fc.constantFrom(...choices)

export const layouts = fc.record({
  case: oneOf('capitals', 'title', 'lower'),
  dress: oneOf('', '', 'bold', 'italic', '{}'),
  mark: oneOf('.', ':', ' :', ' —', '--', '\t', ''),
  place: oneOf('run in', 'run in', 'own row', 'own paragraph', 'column'),
  directions: oneOf('[]', '()', 'italic', 'bare'),
  heading: oneOf(
    'ACT I',
    'Scene 1',
    'THE FIRST ACT',
    'Act One: A Title',
    'SZENE 1',
    'Acte premier',
    '第一幕',
    '1.',
  ),
  hasFront: fc.boolean(),
  hasBack: fc.boolean(),
  isDense: fc.boolean(),
  width: oneOf(44, 68, 1000),
})

/** Whether a person could tell the names from the words. */
export const isLegible = (layout) =>
  (layout.place !== 'run in' ||
    layout.mark !== '' ||
    layout.case === 'capitals' ||
    ['bold', '{}'].includes(layout.dress)) &&
  (layout.case !== 'lower' || layout.mark.includes(':') || layout.dress === 'bold')

const SECOND = { I: 'II', 1: '2', FIRST: 'SECOND', One: 'Two', premier: 'deuxième', 一: '二' }

/** Paragraphs, each a list of runs, or for a table's row two such lists. */
function paragraphsOf(layout) {
  const { dress, mark, place, directions } = layout
  const told = (text, isAside) => {
    const marks = directions.length === 2 ? directions : isAside ? '()' : undefined
    return { text: marks ? marks[0] + text + marks[1] : text, italic: directions === 'italic' }
  }
  const plain = (text) => ({ runs: [{ text }] })
  const speech = ([name, words, manner]) => {
    const cased = { capitals: name.toUpperCase(), title: name, lower: name.toLowerCase() }[
      layout.case
    ]
    const label = [
      {
        text: dress === '{}' ? `{${cased}}` : cased,
        bold: dress === 'bold',
        italic: dress === 'italic',
      },
    ]
    if (manner) label.push({ text: ' ' }, told(manner, true))
    const end =
      place === 'run in' ? (/\t|--/.test(mark) ? mark : `${mark} `) : /[.:]/.test(mark) ? mark : ''
    label.push({ text: end })
    if (place === 'own paragraph') return [{ runs: label }, plain(words)]
    if (place === 'column') return [{ cells: [label, [{ text: words }]] }]
    return [{ runs: [...label, { text: `${place === 'own row' ? '\n' : ''}${words}` }] }]
  }
  const front = [
    'THE LIGHTHOUSE',
    'A Comedy in Two Acts',
    'Copyright, 2020. All rights reserved.',
    'CHARACTERS',
    'Zoé, a cook',
    'Captain Brill, the keeper',
    'Mrs. Odell, a visitor',
    'A Postman',
  ]
  const back = [
    'THE END',
    'PROPERTY PLOT',
    'A tray, a dish and four spoons.',
    'Printed by the author.',
  ]
  return [
    ...(layout.hasFront ? front.map(plain) : []),
    ...LIGHTHOUSE.flatMap((lines, act) => [
      plain(
        layout.heading.replace(/\bI\b|1|FIRST|One|premier|一/, (first) =>
          act ? SECOND[first] : first,
        ),
      ),
      ...lines.flatMap((line) => (Array.isArray(line) ? speech(line) : { runs: [told(line)] })),
    ]),
    ...(layout.hasBack ? back.map(plain) : []),
  ]
}

const wrapped = (text, width, indent = '') =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), `$1\n${indent}`)

const marked = (runs, bold, italic, escape = (text) => text) =>
  runs
    .map((run) => {
      const [open, close = open] = run.bold ? bold : run.italic ? italic : ['']
      return open + escape(run.text) + close
    })
    .join('')

/** Each paragraph written by `write`, and each row of a table by `row`. */
const each = (layout, write, row) =>
  paragraphsOf(layout).map(({ runs, cells }) => (runs ? write(runs) : row(...cells)))

const typed = (runs) => marked(runs, ['='], ['_'])
const tagged = (runs) =>
  marked(runs, ['<b>', '</b>'], ['<i>', '</i>'], (text) =>
    text.replace('\n', '<br>').replace('\t', '&nbsp;&nbsp; '),
  )
const starred = (runs) =>
  marked(runs, ['**'], ['*'], (text) => text.replace('\n', '  \n').replace(/^(\d)\.$/, '$1\\.'))
const worded = (runs) =>
  paragraph(
    runs
      .map(({ text, bold, italic }) => run(text, bold ? '<w:b/>' : italic ? '<w:i/>' : ''))
      .join('')
      .replace(
        /[\n\t]/g,
        (sign) => `</w:t><w:${sign === '\n' ? 'br' : 'tab'}/><w:t xml:space="preserve">`,
      ),
  )
const spanned = (runs) =>
  `<text:p>${marked(runs, ['<text:span text:style-name="B">', '</text:span>'], ['<text:span text:style-name="I">', '</text:span>'], (text) => text.replace('\n', '<text:line-break/>').replace('\t', '<text:tab/>'))}</text:p>`
const controlled = (runs) =>
  marked(runs, ['{\\b ', '}'], ['{\\i ', '}'], (text) =>
    text
      .replace(/[{}]/g, '\\$&')
      .replace('\n', '\\line ')
      .replace('\t', '\\tab ')
      .replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0)}?`),
  )

function odtOf(body) {
  const style = (name, property) =>
    `<style:style style:name="${name}" style:family="text"><style:text-properties ${property}/></style:style>`
  const styles = style('B', 'fo:font-weight="bold"') + style('I', 'fo:font-style="italic"')
  return zipSync({
    mimetype: strToU8('application/vnd.oasis.opendocument.text'),
    'content.xml': strToU8(
      `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:text>${body}</office:text></office:body></office:document-content>`,
    ),
  })
}

/** The play as a file of each format, by its extension. */
export const TYPESETTERS = {
  txt: (layout) =>
    each(
      layout,
      (runs) => wrapped(typed(runs), layout.width),
      (name, words) =>
        `${typed(name).padEnd(40)}  ${wrapped(typed(words), layout.width, ' '.repeat(42))}`,
    ).join(layout.isDense ? '\n' : '\n\n'),
  md: (layout) =>
    each(
      layout,
      starred,
      (name, words) => `<table><tr><td>${tagged(name)}</td><td>${tagged(words)}</td></tr></table>`,
    ).join('\n\n'),
  html: (layout) =>
    `<!DOCTYPE html><body>${each(
      layout,
      (runs) => `<p>${tagged(runs)}</p>`,
      (name, words) => `<table><tr><td>${tagged(name)}<td>${tagged(words)}</table>`,
    ).join('\n')}</body>`,
  docx: (layout) =>
    docxOf(
      each(
        layout,
        worded,
        (...cells) =>
          `<w:tbl><w:tr>${cells.map((runs) => `<w:tc>${worded(runs)}</w:tc>`).join('')}</w:tr></w:tbl>`,
      ).join(''),
    ),
  odt: (layout) =>
    odtOf(
      each(
        layout,
        spanned,
        (...cells) =>
          `<table:table><table:table-row>${cells.map((runs) => `<table:table-cell>${spanned(runs)}</table:table-cell>`).join('')}</table:table-row></table:table>`,
      ).join(''),
    ),
  rtf: (layout) =>
    `{\\rtf1\\ansi\n${each(
      layout,
      (runs) => `\\pard ${controlled(runs)}\\par`,
      (...cells) =>
        `\\trowd\\cellx2000\\cellx8000 ${cells.map((runs) => `\\pard\\intbl ${controlled(runs)}\\cell`).join('')}\\row`,
    ).join('\n')}}`,
}

/** Draws the play in a PDFKit document. */
export function drawPlay(pdf, layout) {
  const draw = (runs, x) => {
    const filled = runs.filter(({ text }) => text)
    filled.forEach(({ text, bold, italic }, at) => {
      pdf.font(bold ? 'Times-Bold' : italic ? 'Times-Italic' : 'Times-Roman')
      if (at === 0) pdf.x = x
      pdf.text(text.replace('\t', ' '.repeat(10)), {
        continued: at < filled.length - 1,
        width: 540 - x,
      })
    })
  }
  for (const { runs, cells } of paragraphsOf(layout)) {
    if (pdf.y > 660) pdf.addPage()
    const { y } = pdf
    draw(runs ?? cells[0], 72)
    if (cells) {
      pdf.y = y
      draw(cells[1], 330)
    }
    if (!layout.isDense) pdf.moveDown()
  }
}
