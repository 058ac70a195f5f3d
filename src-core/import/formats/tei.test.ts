import { expect, test } from 'vitest'
import { textOf } from '../text/manuscript'
import { readTei } from './tei'
import { rootOf } from './xml'

const HEADER = `<teiHeader><titleStmt><title>The Ferry</title></titleStmt>
  <person xml:id="m"><persName>Marta</persName></person><person xml:id="o"><persName>Oskar</persName></person></teiHeader>`
const playOf = (body, front = '') =>
  readTei(rootOf(`<TEI>${HEADER}<text><front>${front}</front><body>${body}</body></text></TEI>`))
const read = (...parts) =>
  playOf(...parts).paragraphs.map(
    (each) => `${each.role}${each.level ?? ''}|${textOf(each)}${each.part ? `=${each.part}` : ''}`,
  )

test('divisions are headings, and what is not played is matter', () => {
  expect(
    read(
      `<div type="act" n="1"><div><div type="scene"><head>The Inn.</head><head>Night</head>
        <stage>Enter Marta.</stage><p>It rains.</p></div></div><trailer>End</trailer></div>`,
      '<div><head>Preface</head><p>To <hi>you</hi>.</p></div><castList><castItem><role>Marta</role>, a cook</castItem></castList>',
    ),
  ).toEqual([
    ...['matter|Preface', 'matter|To you.', 'matter|Marta, a cook'],
    ...['heading1|Act 1', 'heading2|The Inn', 'matter|Night'],
    ...['direction|Enter Marta.', 'direction|It rains.', 'matter|End'],
  ])
})

test('each speech has one name, and is cut at lines and directions', () => {
  const body = `<sp who="#m"><speaker>Mar.</speaker><l>Late <stage>(sits)</stage> again</l><l>Yes <stage>rises</stage>.</l></sp>
    <sp><lg type="song"><l>Row</l><l>on</l></lg><p>So.</p></sp>
    <sp who="#o"><p>He said <sp><speaker>Echo:</speaker><p>No.</p></sp></p></sp><sp who="#m #o"><ab>Oh.</ab></sp>`
  expect(read(body)).toEqual([
    ...[
      'name|Mar.=MARTA',
      'speech|Late',
      'aside|(sits)',
      'speech|again',
      'speech|Yes',
      'aside|rises',
    ],
    ...['name|Mar.=MARTA', 'lyric|Row', 'lyric|on', 'speech|So.'],
    ...['name|OSKAR=OSKAR', 'speech|He said', 'name|Echo:=Echo', 'speech|No.'],
    ...['name|MARTA and OSKAR=MARTA and OSKAR', 'speech|Oh.'],
  ])
  expect(playOf(body)).toMatchObject({
    title: 'The Ferry',
    cast: [
      { name: 'MARTA', aliases: ['Mar'] },
      { name: 'OSKAR', aliases: [] },
    ],
  })
})

test('an editor’s markup is settled alike wherever it stands', () => {
  const words = `<choice> <sic>x</sic> <corr>A</corr> </choice><app><rdg>x</rdg><lem>B</lem></app><app><rdg>C</rdg><rdg>x</rdg></app><subst> <del>x</del> <add>D</add> </subst>
    <fw>x</fw><lb break="no"/> E<gap><desc>x</desc></gap><note>Note</note><lb/>F`
  const body = `<div><head>${words}</head><stage>${words}</stage><sp><speaker>${words}</speaker><stage>${words}</stage><l>${words}</l></sp></div>`
  expect(read(body)).toEqual([
    ...['heading1|ABCDE F', 'matter|Note', 'direction|ABCDE F', 'matter|Note'],
    ...['name|ABCDE F=ABCDE F', 'aside|ABCDE F', 'speech|ABCDE F', ...Array(3).fill('matter|Note')],
  ])
})
