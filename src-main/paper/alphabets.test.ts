import { PNG } from 'pngjs'
import { getDocumentProxy } from 'unpdf'
import { expect, test } from 'vitest'
import { paperOrderSchema } from '#core/export/paperwork'
import { rootOf } from '#core/import/formats/xml'
import { PAPER_JOBS } from '../workers/paper-jobs'
import { ALPHABETS, showOf } from './testing/alphabets'

const printed = (show, paper, file) =>
  PAPER_JOBS.paper({ show, order: paperOrderSchema.parse({ paper, file }) }, () => {})
/** PDF.js leaves joiners out, and puts a space before a right-to-left word’s last vowel mark. */
const bare = (text) =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=\p{Mn})/gu, '')

async function itemsOf(show, paper, pages) {
  const { bytes, warning } = await printed(show, paper, 'pdf')
  expect(warning).toBeUndefined()
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const read = async (page) =>
    (await (await pdf.getPage(page)).getTextContent({ disableNormalization: true })).items
  return (await Promise.all(pages.map(read))).flat().map(({ str, transform, width }) => ({
    text: bare(str),
    left: transform[4],
    right: transform[4] + width,
  }))
}

test.for(Object.entries(ALPHABETS))(
  'a name and a speech are read back from the prompt book in %s',
  async ([, [name, speech]]) => {
    const items = await itemsOf(showOf([[name, speech]]), 'promptbook', [2])
    const page = items.map(({ text }) => text).join('')
    expect(page).toContain(name)
    expect(page).toContain(bare(speech))
  },
)

test('Hebrew is flush right, and a move’s number stands over the start of its word', async () => {
  const words = 'המעבורת שוב מאחרת והמרק לא יחכה'
  const items = await itemsOf(showOf([['דנה', words]], 2), 'promptbook', [2])
  const find = (wanted) => items.find(({ text }) => text === wanted)
  expect(find('דנה').right).toBeCloseTo(595.28 - 46, 0)
  expect(find(words).right).toBeCloseTo(595.28 - 46 - 14, 0)
  const before = await itemsOf(showOf([['דנה', 'המעבורת שוב']], 0), 'promptbook', [2])
  const gap = before.find(({ text }) => text === 'המעבורת שוב').left - find('1').right
  expect(gap).toBeGreaterThan(0)
  expect(gap).toBeLessThan(6)
})

test.for(['tracks', 'chart', 'cues'])('%s has Arabic in its order', async (paper) => {
  const items = await itemsOf(showOf([ALPHABETS.Arabic]), paper, [1])
  expect(items.map(({ text }) => text).join()).toContain('ليلى')
})

test('a plan draws the names of other alphabets itself', async () => {
  const svg = Buffer.from((await printed(showOf([ALPHABETS.Thai]), 'plan', 'svg')).bytes).toString()
  expect(svg.match(/<path /g)).toHaveLength(1)
  expect(rootOf(svg).text).toContain('สมชาย')
  // Boxes would be the same for any two names of one length.
  const [one, other] = await Promise.all(
    ['민수', '영희'].map((name) => printed(showOf([[name, 'Yes.']]), 'plan', 'png')),
  )
  const pixels = ({ bytes }) => PNG.sync.read(Buffer.from(bytes)).data
  expect(pixels(one).equals(pixels(other))).toBe(false)
  expect(one.warning).toBeUndefined()
})

test.for([
  ['promptbook', 'pdf'],
  ['plan', 'png'],
  ['plan', 'svg'],
])('a letter that no font has earns a warning: %s as %s', async ([paper, file]) => {
  const { warning } = await printed(showOf([['ཀཁ', 'Yes.']]), paper, file)
  expect(warning).toMatch(/lack 2 .*ཀ \(U\+0F40\), ཁ/)
})
