import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readDocx } from './docx'
import { sketch } from './testing/sketch'

const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])))
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`
const p = (runs, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${runs[0] === '<' ? runs : run(runs)}</w:p>`
const style = (id, name, inner = '') =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${inner}</w:style>`
const styled = (id) => `<w:pStyle w:val="${id}"/>`
const documentOf = (...body) => `<w:document><w:body>${body.join('')}</w:body></w:document>`
const read = (body, styles = [], others = {}) =>
  sketch(
    readDocx(
      zipOf({
        'word/document.xml': documentOf(...body),
        'word/styles.xml': `<w:styles>${styles.join('')}</w:styles>`,
        ...others,
      }),
    ),
  )

test('parts are found through relationships, under any prefix and in strict measures', () => {
  const relation = (type, target) =>
    `<Relationships><Relationship Type="http://purl.oclc.org/ooxml/officeDocument/relationships/${type}" Target="${target}"/></Relationships>`
  const play = readDocx(
    zipOf({
      '_rels/.rels': relation('officeDocument', '/word/document2.xml'),
      'word/_rels/document2.xml.rels': relation('styles', '../looks/all.xml'),
      'word/document2.xml': documentOf(
        p('Late.', `${styled('d')}<w:ind w:start="72pt"/>`),
      ).replaceAll('w:', 'x:'),
      'looks/all.xml': `<w:styles>${style('d', 'Dialogue')}</w:styles>`,
      'docProps/core.xml': '<cp:coreProperties><dc:title>The Ferry</dc:title></cp:coreProperties>',
    }),
  )
  expect(play.title).toBe('The Ferry')
  expect(sketch(play)).toEqual([['Late.', { styles: ['Dialogue'], indent: 10 }]])
})

test('styles inherit in any order, and a loop of them ends', () => {
  const styles = [
    style('v', 'Verse', '<w:basedOn w:val="d"/><w:pPr><w:ind w:hanging="720"/></w:pPr>'),
    style('d', 'Dialogue', '<w:pPr><w:ind w:left="1440"/></w:pPr><w:rPr><w:i/></w:rPr>'),
    style('a', 'Act', '<w:basedOn w:val="h"/>'),
    style('h', 'heading 2', '<w:basedOn w:val="a"/>'),
    style('n', 'Name', '<w:rPr><w:smallCaps/><w:b/></w:rPr>'),
    style('t', 'toc 1'),
  ]
  const body = [
    p('Act One', styled('t')),
    p('Act One', styled('a')),
    p(run('Row ') + run('on', '<w:i w:val="0"/><w:u w:val="single"/>'), styled('v')),
    p(`${run('Marta', '<w:rStyle w:val="n"/>')}<w:r><w:tab/><w:t>A</w:t><w:br/><w:t>B</w:t></w:r>`),
    p('Scene', '<w:outlineLvl w:val="2"/><w:jc w:val="center"/>'),
    p('Item', '<w:numPr><w:numId w:val="3"/></w:numPr><w:tabs><w:tab w:pos="9"/></w:tabs>'),
  ]
  expect(read(body, styles)).toEqual([
    ['Act One', { role: 'matter', styles: ['toc 1'] }],
    ['Act One', { level: 2, styles: ['Act', 'heading 2'] }],
    ['<i>Row </i><u>on</u>', { styles: ['Verse', 'Dialogue'], indent: 5 }],
    '<b>MARTA</b>\tA\nB',
    ['Scene', { level: 3, centred: true }],
    ['Item', { styles: ['list item'] }],
  ])
})

test('changes are accepted, and struck and hidden words left out', () => {
  const changed = `<w:del>${run('Well. ')}</w:del><w:ins>${run('Late')}</w:ins><w:moveFrom>${run('x')}</w:moveFrom>`
  expect(
    read([
      p('MAR', '<w:rPr><w:del/></w:rPr>'),
      p('TA'),
      p(changed + run('x', '<w:strike/>') + run('x', '<w:vanish/>')),
    ]),
  ).toEqual(['MARTA', 'Late'])
})

test('fields give their results, and links and controls their words', () => {
  const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`
  const field = (code, result) => mark('begin') + code + mark('separate') + result + mark('end')
  const code = '<w:r><w:instrText>IF</w:instrText></w:r>'
  const words = `${field(code + field(code, run('x')), run('A'))}<w:hyperlink>${run('B')}</w:hyperlink>`
  expect(read([`<w:sdt><w:sdtPr/><w:sdtContent>${p(words)}</w:sdtContent></w:sdt>`])).toEqual([
    'AB',
  ])
})

test('a text box is read once, and footnotes last', () => {
  const box = `<w:txbxContent>${p('Boxed.')}</w:txbxContent>`
  const forms = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`
  const notes = `<w:footnotes><w:footnote>${p('A note.')}</w:footnote></w:footnotes>`
  expect(read([p(run('A') + forms + run('B'))], [], { 'word/footnotes.xml': notes })).toEqual([
    'AB',
    'Boxed.',
    ['A note.', { role: 'matter' }],
  ])
})

test('cells know their place, through merging, nesting and deleted rows', () => {
  const cell = (inner) => `<w:tc>${inner}</w:tc>`
  const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`
  const body = table(
    cell(`<w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${p('A')}`) + cell(p('B')),
    `<w:trPr><w:del/></w:trPr>${cell(p('Gone'))}`,
    `${cell(table(cell(p('C'))))}<w:sdt><w:sdtContent>${cell(p('D'))}</w:sdtContent></w:sdt>`,
  )
  expect(read([body])).toEqual([
    ['A', { cell: [0, 0, 0] }],
    ['B', { cell: [0, 0, 2] }],
    ['C', { cell: [1, 0, 0] }],
    ['D', { cell: [0, 1, 1] }],
  ])
})
