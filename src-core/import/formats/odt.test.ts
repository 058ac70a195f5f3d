import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readFlatOdt, readOdt } from './odt'
import { sketch } from './testing/sketch'
import { rootOf } from './xml'

const style = (family, name, parent, inner) =>
  `<style:style style:family="${family}" style:name="${name}" style:parent-style-name="${parent}">${inner}</style:style>`
const NAMED = `<office:styles>
  ${style('paragraph', 'Stage_20_Direction', 'Inset', '<style:text-properties fo:font-style="italic"/>')}
  ${style('paragraph', 'Inset', '', '<style:paragraph-properties fo:margin-left="2.54cm"/>')}
</office:styles>`
const AUTOMATIC = `<office:automatic-styles>
  ${style('paragraph', 'P1', 'Stage_20_Direction', '<style:paragraph-properties fo:text-indent="0.5in" fo:text-align="center"/>')}
  ${style('text', 'T1', '', '<style:text-properties fo:font-weight="bold" fo:font-variant="small-caps"/>')}
  ${style('text', 'T2', '', '<style:text-properties style:text-line-through-style="solid"/>')}
</office:automatic-styles>`
const bodyOf = (text) => `${AUTOMATIC}<office:body><office:text>${text}</office:text></office:body>`
const partsOf = (text) => ({
  'content.xml': strToU8(`<office:document-content>${bodyOf(text)}</office:document-content>`),
  'styles.xml': strToU8(`<office:document-styles>${NAMED}</office:document-styles>`),
})

function read(text) {
  const play = readOdt(zipSync(partsOf(text)))
  const flat = rootOf(`<office:document>${NAMED}${bodyOf(text)}</office:document>`)
  expect(readFlatOdt(flat)).toEqual(play)
  return sketch(play)
}

test('styles, emphasis and white space', () => {
  expect(
    read(`<text:h text:outline-level="2">Scene</text:h><text:p text:style-name="P1">An inn.</text:p>
      <text:p> <text:span text:style-name="T1">Marta</text:span><text:tab/>Late,
        late<text:line-break/><text:s text:c="2"/>again.</text:p><text:p/>
      <text:list><text:list-item><text:p>Soup</text:p></text:list-item></text:list>`),
  ).toEqual([
    ['Scene', { level: 2 }],
    ['<i>An inn.</i>', { styles: ['Stage Direction', 'Inset'], indent: 15, centred: true }],
    '<b>MARTA</b>\tLate, late\n  again.',
    ['Soup', { styles: ['list item'] }],
  ])
})

test('deletions and comments are left out, and boxes, contents and notes set apart', () => {
  const p = (text) => `<text:p>${text}</text:p>`
  const within = `<text:span text:style-name="T2">x</text:span><office:annotation>${p('x')}</office:annotation><text:note><text:note-citation>1</text:note-citation><text:note-body>${p('Note')}</text:note-body></text:note><draw:frame><draw:text-box>${p('Box')}</draw:text-box></draw:frame>`
  expect(
    read(`<text:tracked-changes>${p('x')}</text:tracked-changes>
      <text:table-of-content><text:index-body>${p('Act')}</text:index-body></text:table-of-content>${p(`La${within}te.`)}`),
  ).toEqual([['Act', { role: 'matter' }], 'Late.', 'Box', ['Note', { role: 'matter' }]])
})

test('cells know their place', () => {
  const cell = (text) => `<table:table-cell><text:p>${text}</text:p></table:table-cell>`
  expect(
    read(`<table:table><table:table-header-rows><table:table-row>${cell('A')}<table:covered-table-cell/>${cell('B')}</table:table-row></table:table-header-rows>
      <table:table-row><table:table-cell table:number-columns-repeated="2"/>${cell('C')}</table:table-row></table:table>`),
  ).toEqual([
    ['A', { cell: [0, 0, 0] }],
    ['B', { cell: [0, 0, 2] }],
    ['C', { cell: [0, 1, 2] }],
  ])
})

test('a locked file is refused', () => {
  const manifest = strToU8('<manifest:encryption-data/>')
  expect(() => readOdt(zipSync({ ...partsOf(''), 'META-INF/manifest.xml': manifest }))).toThrow(
    'password',
  )
})
