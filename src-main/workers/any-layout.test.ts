import { buffer } from 'node:stream/consumers'
import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import PDFDocument from 'pdfkit'
import { expect, test } from 'vitest'
import { speechesIn } from '#core/testing/scripts'
import { drawPlay, isLegible, layouts, LIGHTHOUSE, TYPESETTERS } from '#core/testing/typesetting'
import { readInput } from './read-input'

const OPTIONS = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) }
const read = (content, path) => readInput({ path, bytes: Buffer.from(content) })
const legible = layouts.filter(isLegible)

const SPEECHES = LIGHTHOUSE.map((lines) =>
  lines.filter(Array.isArray).map(([name, words]) => [name.toUpperCase(), words]),
)

function pdfOf(layout) {
  const pdf = new PDFDocument({ size: 'letter' })
  // Its standard fonts have no Chinese.
  drawPlay(pdf, { ...layout, heading: layout.heading.replace('第一幕', 'ACT I') })
  pdf.end()
  return buffer(pdf)
}

test.for(Object.entries({ ...TYPESETTERS, pdf: pdfOf }))(
  'one play in any layout gives the same speeches from %s',
  ([extension, write]) =>
    fc.assert(
      fc.asyncProperty(legible, async (layout) => {
        const { scenes, cast } = await read(await write(layout), `play.${extension}`)
        expect(scenes.map((scene) => speechesIn({ scenes: [scene] }))).toEqual(SPEECHES)
        expect(cast).toHaveLength(4)
      }),
      OPTIONS,
    ),
)

const SPACINGS = [
  (text) => text,
  (text) => text.normalize('NFD'),
  (text) => text.replaceAll('\n', '  \n'),
  (text) => text.replaceAll('\n\n', '\n\n\n\n'),
  (text) => text.replace(/^(?=.)/gm, '\t'),
  (text) => text.replace(/(?<=\p{Ll}{4}[.?]) (?=\S)/gu, '  '),
  (text) => text.replaceAll(', ', ',\u00a0'),
  (text) => `\n\n${text}\n\n\n`,
]

test('another encoding, line end or spacing never changes the reading', () =>
  fc.assert(
    fc.asyncProperty(
      legible,
      fc.constantFrom('utf8', 'utf16le', 'utf16be', 'win1252'),
      fc.boolean(),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(...SPACINGS),
      async (layout, encoding, addBOM, end, spaced) => {
        const text = TYPESETTERS.txt(layout)
        const other = spaced(text).replaceAll('\n', end)
        const bytes = iconv.encode(other, encoding, { addBOM })
        fc.pre(iconv.decode(bytes, encoding) === other)
        const [usual, varied] = [await read(text, 'play.txt'), await read(bytes, 'play.txt')]
        expect([varied.cast, varied.scenes]).toEqual([usual.cast, usual.scenes])
      },
    ),
    { ...OPTIONS, numRuns: 2 * OPTIONS.numRuns },
  ))
