import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { TALK } from '#core/testing/scripts'
import { decodeText } from './decode'

const ENGLISH = TALK.map(([name, words]) => `${name}. ${words}\n`).join('')
const CURLED = `${ENGLISH}MARTA. “So,” she said—and I don’t blame her.\n`
const FRENCH_LINE =
  'HÉLÈNE.\nVous êtes déjà là ? J’étais sûre que vous arriveriez après le café, comme à l’ordinaire.\n'
const FRENCH = `${FRENCH_LINE}PAUL.\nLe bac était en avance, pour une fois. Où faut-il poser cette malle ?\nHÉLÈNE.\nPrès du poêle, mon garçon, et fermez la fenêtre : la soupe va refroidir.\n`
const RUSSIAN =
  'ИРИНА.\nМы уедем отсюда завтра утром, и никто в этом городе больше о нас не вспомнит.\n'
const POLISH =
  'MAŁGORZATA. Prom znów się spóźnia, a zupa nie będzie czekać.\nŁUKASZ. Niech się gotuje, już dość dźwigałem.\n'
const GREEK = 'ΕΛΕΝΗ. Το πλοίο άργησε πάλι, και η σούπα δεν θα περιμένει κανέναν.\n'
const JAPANESE = '花子：渡し船がまた遅れています。\n太郎：それなら、ここで待ちましょう。\n'

test.for([
  ['utf-8', FRENCH],
  ['utf-16le', FRENCH],
  ['utf-16be', FRENCH],
  ['utf-16le', RUSSIAN],
  ['windows-1252', FRENCH],
  ['windows-1252', CURLED],
  ['windows-1252', ENGLISH.replaceAll('MARTA', 'ZOÉ').replace('soup', 'crème brûlée')],
  ['windows-1250', POLISH],
  ['iso-8859-2', POLISH],
  ['windows-1251', RUSSIAN],
  ['koi8-r', RUSSIAN],
  ['iso-8859-5', RUSSIAN],
  ['windows-1253', GREEK],
  ['iso-8859-7', GREEK],
  ['windows-1254', 'AYŞE. Vapur yine gecikti, çorba da kimseyi beklemez. Işığı açar mısın?\n'],
  ['windows-1255', 'דנה: המעבורת שוב מאחרת, והמרק לא יחכה לאף אחד.\n'],
  ['windows-1256', 'ليلى: تأخر القارب مرة أخرى، والحساء لن ينتظر أحدا.\n'],
  ['gbk', '小梅：渡船又晚了，汤可不等人。\n'],
  ['big5', '小梅：渡船又晚了，湯可不等人。\n阿平：讓它煮著吧。\n'],
  ['shift_jis', JAPANESE],
  ['euc-jp', JAPANESE],
  ['euc-kr', '민수: 배가 또 늦네요. 국이 다 식겠어요.\n'],
])('%s is told from its bytes, with or without a mark', ([encoding, text]) => {
  for (const addBOM of [false, true])
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text)
})

test('UTF-32 is told by its mark', () => {
  for (const encoding of ['utf-32le', 'utf-32be'])
    expect(decodeText(iconv.encode(FRENCH, encoding, { addBOM: true }))).toBe(FRENCH)
})

test.for([
  ['one accent', 'ANNA. A café.'],
  ['one curly quote', 'ANNA. Don’t.'],
  ['a little Chinese', '小梅：你好。'],
  ['an accent only at its end', `${ENGLISH.repeat(1000)}ZOÉ. Yes.`],
  ['the opening of a font file', 'OTTO. A café.'],
  ['what could be UTF-7 or HZ', 'ANNA +AGE- ~{ab~}'],
  ['a page that names another encoding', '<meta charset="windows-1252"><p>A café.'],
])('UTF-8 with %s is read as UTF-8', ([, text]) => expect(decodeText(Buffer.from(text))).toBe(text))

// The detector's known limits.
test.fails('one line of French in Windows-1252 is not taken for Cyrillic', () => {
  expect(decodeText(iconv.encode(FRENCH_LINE, 'windows-1252'))).toBe(FRENCH_LINE)
})

test.fails('a stray byte does not stop a file being UTF-8', () => {
  expect(decodeText(Uint8Array.of(...Buffer.from(FRENCH), 0x92, 10))).toContain(FRENCH)
})

test('what is empty or not text is refused', () => {
  expect(() => decodeText(new Uint8Array())).toThrow('empty')
  expect(() => decodeText(Uint8Array.from({ length: 4000 }, (_, i) => (i * i) % 251))).toThrow(
    'not a text file',
  )
})
