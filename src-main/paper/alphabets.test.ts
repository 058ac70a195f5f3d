import { PNG } from 'pngjs'
import { expect, test } from 'vitest'
import { rootOf } from '#core/import/formats/xml'
import { wordsOf } from '#core/show/words'
import { ALPHABETS, showOf } from './testing/alphabets'
import { bare, itemsOn, LEFT, printed, RIGHT, textOf } from './testing/pages'

const itemsOf = async (show, paper, page) => (await itemsOn(show, { paper }))[page - 1]

test.for(Object.entries(ALPHABETS))(
  'a name and a speech are read back from the prompt book in %s',
  async ([, [name, speech]]) => {
    const items = await itemsOf(showOf([[name, speech]]), 'promptbook', 2)
    const page = textOf(items)
    expect(page).toContain(name)
    expect(page).toContain(bare(speech))
  },
)

test.for(['Greek', 'Hebrew', 'Arabic', 'Simplified', 'Japanese', 'Korean', 'Devanagari', 'Thai'])(
  'a speech that runs over rows and pages is read back whole in %s',
  async (alphabet) => {
    const [name, sentence] = ALPHABETS[alphabet]
    const speech = Array(90).fill(sentence).join(' ')
    const pages = await itemsOn(showOf([[name, speech]]), { paper: 'promptbook' })
    const script = pages
      .filter((_, at) => at % 2 === 1)
      .map((page) => page.filter(({ size }) => size === 10.5))
    expect(script.length).toBeGreaterThan(1)
    // PDF.js gives an Arabic vowel mark at a row's left end to the row above, so those are compared apart.
    const vowels = /[\u064B-\u0652]/g
    const parts = (text) => [
      text.replace(vowels, '').replaceAll(' ', ''),
      text.match(vowels)?.sort(),
    ]
    expect(parts(textOf(script.flat()))).toEqual(parts(bare(speech)))
    for (const { left, right } of script.flat()) {
      expect(left).toBeGreaterThan(LEFT - 0.5)
      expect(right).toBeLessThan(RIGHT + 0.5)
    }
  },
)

test.for([ALPHABETS.Simplified, ['สมชาย', 'เราจะไปตลาด']])(
  'a number stands over its word in a speech by %s, which has no spaces',
  async ([name, speech]) => {
    const before = wordsOf(speech).slice(0, 3).join('')
    const find = async (words, word, wanted) =>
      (await itemsOf(showOf([[name, words]], word), 'promptbook', 2)).find(
        ({ text }) => text === wanted,
      )
    const gap = (await find(speech, 3, '1')).left - (await find(before, 0, before)).right
    expect(gap).toBeCloseTo(2.5, 0)
  },
)

test('Hebrew is flush right, and a move’s number stands over the start of its word', async () => {
  const words = 'המעבורת שוב מאחרת והמרק לא יחכה'
  const items = await itemsOf(showOf([['דנה', words]], 2), 'promptbook', 2)
  const find = (wanted) => items.find(({ text }) => text === wanted)
  expect(find('דנה').right).toBeCloseTo(RIGHT, 0)
  expect(find(words).right).toBeCloseTo(RIGHT - 14, 0)
  const before = await itemsOf(showOf([['דנה', 'המעבורת שוב']], 0), 'promptbook', 2)
  const gap = before.find(({ text }) => text === 'המעבורת שוב').left - find('1').right
  expect(gap).toBeGreaterThan(0)
  expect(gap).toBeLessThan(6)
})

test.for(['tracks', 'chart', 'cues'])('%s has Arabic in its order', async (paper) => {
  const items = await itemsOf(showOf([ALPHABETS.Arabic]), paper, 1)
  expect(items.map(({ text }) => text).join()).toContain('ليلى')
})

test('a plan draws the names of other alphabets itself', async () => {
  const svg = Buffer.from(
    (await printed(showOf([ALPHABETS.Thai]), { paper: 'plan', file: 'svg' })).bytes,
  ).toString()
  expect(svg.match(/<path /g)).toHaveLength(1)
  expect(rootOf(svg).text).toContain('สมชาย')
  // Boxes would be the same for any two names of one length.
  const [one, other] = await Promise.all(
    ['민수', '영희'].map((name) =>
      printed(showOf([[name, 'Yes.']]), { paper: 'plan', file: 'png' }),
    ),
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
  const { warning } = await printed(showOf([['ཀཁ', 'Yes.']]), { paper, file })
  expect(warning).toMatch(/lack 2 .*ཀ \(U\+0F40\), ཁ/)
})
