import { expect, test } from 'vitest'
import { readRtf } from './rtf'
import { sketch } from './testing/sketch'

const bytesOf = (text) => Buffer.from(text, 'latin1')
const rtf = (...parts) => sketch(readRtf(bytesOf(`{\\rtf1\\ansi ${String.raw(...parts)}}`)))

test('styles, emphasis and layout', () => {
  expect(rtf`{\stylesheet{\s2\sbasedon3 Verse;}{\s3\li720 Dialogue;}{\s1 heading 1;}{\*\cs9 Name;}}
\pard\s1\qc Act\par
\pard\s2\li1440\fi-720{\b\scaps Marta}\tab It is \i late\i0 ,\line \ul now\ulnone .\par
\pard\ls1{\listtext 1.\tab}Soup`).toEqual([
    ['Act', { level: 1, styles: ['heading 1'], centred: true }],
    ['<b>MARTA</b>\tIt is <i>late</i>,\n<u>now</u>.', { styles: ['Verse', 'Dialogue'], indent: 5 }],
    ['Soup', { styles: ['list item'] }],
  ])
})

test('code pages follow the font, and an escape replaces its stand-in', () => {
  expect(rtf`\ansicpg1250{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset134 B;}\f3\fcharset77 C;}
\'b3 {\f1\'c4\'e0} {\f2\'c4\'e3\'ba\'c3} {\f3\'8e} \u233\'e9\u-10179?\u-8704?{\uc0\u8212 a}\rquote\{\~\-\}`).toEqual(
    ['ł Да 你好 é é😀—a’{ }'],
  )
})

test('TextEdit ends a paragraph with a backslash', () => {
  const text = '{\\rtf1 MARTA\\\nCaf\xe9,\\uc0\\u8232 late.\\\r\n\\\nOSKAR}\0'
  expect(sketch(readRtf(bytesOf(text)))).toEqual(['MARTA', 'Café,\nlate.', 'OSKAR'])
})

test('what is not the script is left out or set apart', () => {
  expect(rtf`{\header x\par}{\info{\author x}}{\field{\*\fldinst TOC}{\fldrslt Act}}\par
La{\deleted x\par}{\strike x}{\v x}{\pict\bin2 }{00}{\*\annotation x}{\footnote\pard Note}
{\shp{\*\shpinst{\sp{\sn x}}{\shptxt Box\par}}{\shprslt Box\par}}
{\field{\*\fldinst HYPERLINK "x"}{\fldrslt te}}.\par`).toEqual([
    ['Act', { role: 'matter' }],
    'Late.',
    'Box',
    ['Note', { role: 'matter' }],
  ])
})

test('the title is read', () => {
  expect(readRtf(bytesOf('{\\rtf1{\\info{\\title The Ferry}}}')).title).toBe('The Ferry')
})

test('cells know their place', () => {
  expect(rtf`\trowd\pard\intbl A\cell B\par C\cell\row
\pard\intbl\itap2 D\nestcell{\*\nesttableprops\nestrow}{\nonesttables\par}\pard\intbl\cell E\cell\row
\pard F\par\intbl G\cell\row`).toEqual([
    ['A', { cell: [0, 0, 0] }],
    ['B', { cell: [0, 0, 1] }],
    ['C', { cell: [0, 0, 1] }],
    ['D', { cell: [1, 0, 0] }],
    ['E', { cell: [0, 1, 1] }],
    'F',
    ['G', { cell: [2, 0, 0] }],
  ])
})

test('a file that is cut short or nested deeply is refused', () => {
  expect(() => readRtf(bytesOf('{\\rtf1 {\\b MAR'))).toThrow('damaged')
  expect(() => readRtf(bytesOf('{'.repeat(50_000)))).toThrow('nested more than 200')
})
