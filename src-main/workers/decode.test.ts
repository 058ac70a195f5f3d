import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeText } from './decode'

const FRENCH =
  'HÉLÈNE.\nVous êtes déjà là ? J’étais sûre que vous arriveriez après le café, comme à l’ordinaire.\n'.repeat(
    5,
  )
const RUSSIAN =
  'ИРИНА.\nМы уедем отсюда завтра утром, и никто в этом городе больше о нас не вспомнит.\n'.repeat(
    5,
  )

test.for([
  ['utf-8', FRENCH],
  ['windows-1252', FRENCH],
  [
    'windows-1252',
    'ANNA.\n“So,” she said—and sat down at the table to wait for the rest of them.\n',
  ],
  ['utf-16le', FRENCH],
  ['utf-16be', FRENCH],
  ['utf-16le', RUSSIAN],
  ['windows-1251', RUSSIAN],
  ['koi8-r', RUSSIAN],
])('%s is told from its bytes, with or without a mark', ([encoding, text]) => {
  for (const addBOM of [false, true])
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text)
})

test('what is not text is refused', () => {
  expect(() => decodeText(Uint8Array.from({ length: 4000 }, (_, i) => (i * i) % 251))).toThrow(
    'not a text file',
  )
})
