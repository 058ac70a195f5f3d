import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isolated } from './direction'
import { hanFormsOf } from './han-forms'
import { headingOf } from './headings'
import { ALPHABETS } from './testing/alphabets'
import { Typesetter, visibleIn } from './type'

const STYLE = { face: 'text', size: 10 }
const type = new Typesetter()
const clustersOf = (row) => row.pieces.flatMap(visibleIn).map(({ cluster }) => cluster)
const textOf = (row) =>
  clustersOf(row)
    .map(({ text }) => text)
    .join('')
const drawn = (text, style = STYLE, setter = type) => clustersOf(setter.set(text, style))
const rowsOf = (text, room) => type.wrap([{ ...STYLE, text }], room).map(textOf)
const backwards = (text) => [...text].reverse().join('')

test('numbers and Latin keep their order in Hebrew, and brackets are mirrored', () => {
  expect(textOf(type.set('OK, נלך אל New York בשעה 10:30 🎭 מחר', STYLE))).toBe(
    `${backwards('מחר')} 🎭 10:30 ${backwards('בשעה')} New York ${backwards('נלך אל')} ,OK`,
  )
  const opening = drawn('כן (אולי)').find(({ text }) => text === '(')
  expect(opening.outline).toEqual(drawn(')')[0].outline)
})

test('Arabic letters join, and Devanagari makes conjuncts', () => {
  const forms = [...drawn('ههه'), ...drawn('ه')].map(({ outline }) => JSON.stringify(outline))
  expect(new Set(forms).size).toBe(4)
  expect(drawn('क्षि').map(({ text }) => text)).toEqual(['क्षि'])
  expect(type.widthOf('क्ष', STYLE)).toBeLessThan(0.7 * type.widthOf('कष', STYLE))
})

test('Arabic letters still join where the emphasis changes within a word', () => {
  const [row] = type.wrap(
    [
      { ...STYLE, text: 'ه' },
      { ...STYLE, text: 'ه', isUnderlined: true },
      { ...STYLE, text: 'ه' },
    ],
    100,
  )
  expect(clustersOf(row)).toEqual(drawn('ههه'))
})

test('a page’s head keeps its order round a numbered Hebrew title', () => {
  const head = `${isolated(headingOf({ number: '3B', title: 'הנמל בלילה' }))} · 1:23`
  expect(textOf(type.set(isolated(head), STYLE))).toBe(`${backwards('הנמל בלילה')} · 3B · 1:23`)
})

test('Han characters take the forms of their language', () => {
  const { Simplified, Traditional, Japanese, Korean } = ALPHABETS
  const speeches = [Simplified, Traditional, Japanese, Korean].map(([, speech]) => speech)
  expect(speeches.map((speech) => hanFormsOf(speech))).toEqual(['zh-Hans', 'zh-Hant', 'ja', 'ko'])
  const bone = (script) => drawn('骨', STYLE, new Typesetter(script))[0].outline
  expect(new Set(speeches.slice(0, 3).map((each) => JSON.stringify(bone(each)))).size).toBe(3)
  expect(hanFormsOf('骨も直に', 'zh-Hans')).toBe('ja')
})

test('every alphabet has a bold and an italic', () => {
  for (const [name] of Object.values(ALPHABETS)) {
    const inks = ['text', 'italic', 'textBold', 'boldItalic'].map((face) =>
      JSON.stringify(drawn(name, { face, size: 10 })[0].outline),
    )
    expect(new Set(inks).size, name).toBe(4)
  }
  expect(type.missing.size).toBe(0)
})

test('Thai breaks between words, and no row of Chinese opens with a stop', () => {
  expect(rowsOf('ฉันชอบกินข้าว', 22)).toEqual(['ฉัน', 'ชอบ', 'กิน', 'ข้าว'])
  for (let room = 40; room < 120; room += 10)
    for (const row of rowsOf(ALPHABETS.Simplified[1], room)) expect(row).not.toMatch(/^[，。：！”]/)
})

test('at any width, rows fit, lose nothing, part no letter from its marks, and keep each tag', async () => {
  const words = Object.values(ALPHABETS).flatMap(([, speech]) => speech.split(' '))
  const letters = (text) => [...text.replace(/\s/g, '')].sort().join('')
  const texts = fc.array(fc.constantFrom(...words, '\n', ''), { minLength: 1, maxLength: 20 })
  await fc.assert(
    fc.property(texts, fc.integer({ min: 35, max: 300 }), (chosen, room) => {
      const spans = chosen.map((word, at) => ({ ...STYLE, text: word && `${word} `, tag: at + 1 }))
      const rows = type.wrap(spans, room)
      expect(letters(rows.map(textOf).join(''))).toBe(letters(chosen.join('')))
      expect(rows.flatMap(({ tags }) => tags)).toHaveLength(spans.length)
      for (const row of rows) {
        expect(row.width).toBeLessThanOrEqual(room + 1e-6)
        for (const { text } of clustersOf(row)) expect(text).not.toMatch(/^\p{M}/u)
      }
    }),
    { seed: 7, numRuns: 200 },
  )
})
