import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { readDocx } from './docx'
import { zipKind } from './zip'

const zipOf = (name, text = '') => zipSync({ [name]: strToU8(text) })
const OPEN = 'application/vnd.oasis.opendocument'

test('Word and OpenDocument are told apart', () => {
  expect(zipKind(zipOf('word/document.xml'))).toBe('docx')
  expect(zipKind(zipOf('mimetype', `${OPEN}.text`))).toBe('odt')
})

test.for([
  ['a spreadsheet', 'xl/workbook.xml'],
  ['a spreadsheet', 'mimetype', `${OPEN}.spreadsheet`],
  ['a presentation', 'ppt/presentation.xml'],
  ['a presentation', 'mimetype', `${OPEN}.presentation`],
  ['a Pages', 'Index/Document.iwa'],
  ['an EPUB', 'mimetype', 'application/epub+zip'],
  ['no Word document', 'a.txt'],
])('"%s" is said of a zip with %s', ([message, name, text]) => {
  expect(() => zipKind(zipOf(name, text))).toThrow(message)
})

test('a zip that is cut short or swells is refused', () => {
  expect(() => zipKind(zipOf('word/document.xml').subarray(0, 60))).toThrow('damaged')
  const swelling = zipSync({ 'word/document.xml': new Uint8Array(129 * 2 ** 20) }, { level: 1 })
  expect(() => readDocx(swelling)).toThrow('unzips to more than 128 MB')
})
