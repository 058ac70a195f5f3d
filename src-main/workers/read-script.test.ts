import { readdirSync, readFileSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { deflateSync } from 'node:zlib'
import { zipSync } from 'fflate'
import iconv from 'iconv-lite'
import PDFDocument from 'pdfkit'
import { describe, expect, test } from 'vitest'
import { readingOf } from '#core/breakdown/reading'
import { keysIn } from '#core/import/text/words'
import { docxOf, linesIn, paragraph, run, speechesIn, TALK } from '#core/testing/scripts'
import {
  hasShared,
  NEEDS_SHARED,
  sharedJson,
  sharedPath,
  sharedText,
  sharedTool,
} from '#core/testing/shared'
import { readInput } from './read-input'

const read = (content, path = 'play') => readInput({ path, bytes: Buffer.from(content) })

function pdfOf(draw, options = {}) {
  const pdf = new PDFDocument({ size: 'letter', margin: 0, ...options })
  draw(pdf.font('Courier').fontSize(12))
  pdf.end()
  return buffer(pdf)
}

test('Final Draft: empty paragraphs, runs, revisions, dual dialogue and acts', async () => {
  const block = (type, ...runs) =>
    `<Paragraph Type="${type}">${runs.map((text) => (text[0] === '<' ? text : `<Text>${text}</Text>`)).join('')}</Paragraph>`
  const content = [
    block('New Act', 'ACT ONE'),
    block('Scene Heading', 'INT. INN'),
    block('Action'),
    block('Character', 'MAR', 'TA'),
    block('Parenthetical', '(crossly)'),
    block(
      'Dialogue',
      'The fer',
      '<Text RevisionID="2">ry</Text>',
      '<Text Style="Strikeout"> boat</Text>',
      '<Text AdornmentStyle="-1"> is late.</Text>',
    ),
    `<Paragraph><DualDialogue>${['MARTA (CONT’D)', 'OSKAR'].map((name) => block('Character', name) + block('Dialogue', 'Again!')).join('')}</DualDialogue></Paragraph>`,
    block('End of Act', 'END OF ACT ONE'),
    block('New Act', 'ACT TWO'),
    block('Action', 'Oskar sleeps.'),
  ]
  expect(
    linesIn(await read(`<FinalDraft><Content>${content.join('')}</Content></FinalDraft>`)),
  ).toEqual([
    ['INT. INN', 'MARTA| [crossly] The ferry is late.', 'MARTA| Again!', 'OSKAR| Again!'],
    ['ACT TWO', '| Oskar sleeps.'],
  ])
})

describe('Word', () => {
  const style = (at) => `<w:pStyle w:val="s${at}"/>`
  const indent = (twips) => `<w:ind w:left="${twips}"/>`
  const cell = (text) => `<w:tc>${paragraph(run(text))}</w:tc>`
  const WAYS = {
    'script styles': (name, words) =>
      paragraph(run(name), style(0)) + paragraph(run(words), style(1)),
    indents: (name, words) =>
      paragraph(run(name), indent(3168)) + paragraph(run(words), indent(1440)),
    'centred names': (name, words) =>
      paragraph(run(name), '<w:jc w:val="center"/>') + paragraph(run(words)),
    'names in small capitals': (name, words) =>
      paragraph(run(`${name.toLowerCase()}. `, '<w:smallCaps/>') + run(words)),
    'a tab': (name, words) => paragraph(`${run(name)}<w:r><w:tab/></w:r>${run(words)}`),
    'a table': (name, words) => `<w:tbl><w:tr>${cell(name)}${cell(words)}</w:tr></w:tbl>`,
    'tracked changes': (name, words) =>
      paragraph(
        `${run(`${name}: `)}<w:del>${run('Well. ')}</w:del><w:proofErr/><w:ins>${run(words)}</w:ins>`,
      ),
  }
  test.for(Object.keys(WAYS))('with %s', async (way) => {
    const body = TALK.map(([name, words]) => WAYS[way](name, words)).join('')
    expect(speechesIn(await read(docxOf(body, ['Character', 'Dialogue'])))).toEqual(TALK)
  })

  test('takes italics for directions', async () => {
    const body = TALK.map(([name, words]) => paragraph(run(`${name}. ${words}`)))
    body.splice(2, 0, paragraph(run('A bell rings.', '<w:i/>')))
    expect(linesIn(await read(docxOf(body.join(''))))[0][3]).toBe('| A bell rings.')
  })
})

test('a PDF’s running heads and page numbers go, and a split speech is whole', async () => {
  const talk = [0, 2, 4, 6].map((from) => [...TALK.slice(from), ...TALK.slice(0, from)])
  const pages = talk.map((page) =>
    page.map(([name, words]) => [name, ...words.match(/\S.{0,34}(?= |$)/g)]),
  )
  const rest = pages[0].at(-1).splice(2)
  pages[0].at(-1).push('(MORE)')
  pages[1].unshift(["OSKAR (CONT'D)", ...rest])
  const pdf = await pdfOf((sheet) =>
    pages.forEach((speeches, page) => {
      if (page > 0) sheet.addPage()
      sheet.text('THE FERRY - Blue revision', 108, 36).text(`${page + 1}.`, 520, 36)
      if (page === 0) sheet.text('INT. INN - NIGHT', 108, 72)
      let y = 84
      for (const rows of speeches) {
        y += 12
        rows.forEach((row, at) =>
          sheet.text(row, at === 0 || row === '(MORE)' ? 266 : 180, (y += 12)),
        )
      }
    }),
  )
  expect(speechesIn(await read(pdf))).toEqual(talk.flat())
})

test('the same script in another encoding, line end or spacing reads the same', async () => {
  const text =
    `ACT I\n\n[Enter Zoé and Oskar.]\n\n${TALK.map(([name, words]) => `${name}. ${words}`).join('\n\n')}\n`
      .replaceAll('MARTA', 'ZOÉ')
      .replace('soup', 'crème brûlée')
  const expected = readingOf(await read(text))
  expect(expected.cast.map(({ name }) => name)).toEqual(['ZOÉ', 'OSKAR'])
  const spacings = [
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    text.normalize('NFD'),
    text.replaceAll('\n', '  \n'),
    text.replaceAll('\n\n', '\n\n\n\n'),
    text.replace(/^(?=.)/gm, '\t'),
    text.replaceAll('. ', '.\t'),
    text.replaceAll('. ', '.\u00a0'),
  ]
  const encodings = ['utf8', 'utf16le', 'utf16be', 'latin1'].flatMap((encoding) =>
    [true, false].map((addBOM) => iconv.encode(text, encoding, { addBOM })),
  )
  for (const content of [...spacings, ...encodings])
    expect(readingOf(await read(content))).toEqual(expected)
})

const zipBomb = () => zipSync({ 'word/document.xml': new Uint8Array(129 * 2 ** 20) }, { level: 1 })

const pdfBomb = () =>
  Buffer.concat([
    Buffer.from('%PDF-1.4\n1 0 obj <</Filter [/FlateDecode /FlateDecode]>> stream\n'),
    deflateSync(deflateSync(Buffer.alloc(513 * 2 ** 20), { level: 1 })),
  ])

test.for([
  ['a scan', () => pdfOf((sheet) => sheet.rect(0, 0, 600, 700).fill()), /scan.*OCR/],
  ['a locked PDF', () => pdfOf((sheet) => sheet.text('MARTA'), { userPassword: 'x' }), /password/],
  ['a damaged PDF', () => '%PDF-1.7\nnothing more', /damaged PDF/],
  ['a PDF that swells', pdfBomb, /unpacks to more than/],
  ['a damaged Word file', () => docxOf('').subarray(0, 90), /damaged/],
  ['a Word file that swells', zipBomb, /unzips to more than/],
  ['a locked Word file', () => Buffer.from('d0cf11e0a1b11ae10000', 'hex'), /password/],
  ['another zip', () => zipSync({ 'a.txt': new Uint8Array(4) }), /no Word document/],
  ['some other XML', () => '<?xml version="1.0"?><svg></svg>', /XML of a kind.*Fountain/],
  ['unclosed XML', () => '<TEI><text>\n<sp></text></TEI>', /line 2.*damaged/],
  ['XML entities', () => '<!DOCTYPE TEI [<!ENTITY a "aa">]><TEI>&a;</TEI>', /entity/],
  ['deep XML', () => `<TEI>${'<div>'.repeat(50_000)}</TEI>`, /nested more than 200/],
])('%s is refused, saying why', async ([, make, message]) => {
  await expect(read(await make())).rejects.toThrow(message)
})

test('the review accounts for every word, and doubts a speaker who is never heard of again', async () => {
  const talk = TALK.map(([name, words]) => `${name}. ${words}`).join('\n\n')
  const text = `Printed for the author.\n\nACT I\n\n[Enter Marta and Oskar.]\n\n${talk}\n\nPOSTMAN. Parcel!\n\nNURSE. Hush.\n`
  const { review } = await read(text)
  expect(Object.values(review.words).reduce((a, b) => a + b)).toBe(keysIn(text).length)
  expect(review.words).toMatchObject({ direction: 4, heading: 2, skipped: 4 })
  expect(review.skipped).toEqual([{ row: 1, text: 'Printed for the author.' }])
  expect(review.doubts.map(({ source }) => source)).toEqual(['POSTMAN. Parcel!', 'NURSE. Hush.'])
})

describe.skipIf(!hasShared)(`public scripts (skipped if ${NEEDS_SHARED})`, () => {
  const shared = (path) => read(readFileSync(sharedPath(`data/${path}`)), path)
  const filesIn = (folder) =>
    readdirSync(sharedPath(`data/${folder}`), { recursive: true }).map(
      (name) => `${folder}/${name}`,
    )

  async function check(path, expected) {
    const { checkReading } = await sharedTool('check-reading')
    expect(
      checkReading(readingOf(await shared(path)), sharedJson(`data/${expected}`)),
      path,
    ).toMatchObject({ holds: true })
  }

  test('who is on stage agrees with the editors’ tags', async () => {
    const plays = filesIn('presence').filter((path) => path.endsWith('.txt'))
    expect(plays).toHaveLength(4)
    for (const path of plays) await check(path, path.replace('.txt', '.expected.json'))
  })

  test('the Hamlet PDF has the speeches of its text', () =>
    check('plays/hamlet-gutenberg.pdf', 'plays/shakespeare-hamlet-abbrev.expected.json'))

  test('a screenplay has the same speeches in every format', async () => {
    const others = filesIn('screenplays').filter((path) => /(?<!filler)\.(fdx|pdf)$/.test(path))
    expect(others.length).toBeGreaterThan(15)
    for (const path of others)
      expect(speechesIn(await shared(path)), path).toEqual(
        speechesIn(await shared(path.replace(/\w+$/, 'fountain'))),
      )
  })

  test('TEI gives one speech for each <sp>', async () => {
    for (const path of filesIn('tei'))
      expect(speechesIn(await shared(path))).toHaveLength(
        sharedText(`data/${path}`).match(/<sp[ >]/g).length,
      )
  })
})
