import { createRequire } from 'node:module'
import iconv from 'iconv-lite'
import { BadInput } from '#core/show/bad-input'

export const KNOWN_FORMATS =
  'Save the script as Fountain, Final Draft, Word, ODT, RTF, PDF, HTML, Markdown, TEI or plain text.'

/** The share of control characters above which a file is not text. */
const MOST_CONTROLS = 0.002
const CONTROLS = /(?![\t\n\v\f\r])\p{Cc}/gu

/**
 * Those that scripts are saved in. The rest would add wrong guesses: English with an accented name in
 * Windows-1252, for one, is often taken for MacRoman, which is far rarer.
 */
const ENCODINGS = [
  ...['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32'],
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256].map((page) => `windows-${page}`),
  ...['iso-8859-2', 'iso-8859-5', 'iso-8859-7', 'koi8-r'],
  ...['gb18030', 'big5', 'cp932', 'euc-jp', 'cp949'],
]

/** Loaded on first use, and as its one CommonJS file, which takes half the time of its modules. */
const detector = () =>
  (createRequire(import.meta.url)('jschardet') as typeof import('jschardet')).chardet

/** A file's text, in whichever encoding it has. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length === 0) throw new BadInput('the file is empty')
  const { encoding } = detector().detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length,
  })
  // It names none for a script that begins as a font does, with OTTO, so the controls decide what is binary.
  const text = iconv.decode(bytes, encoding?.replace(/-sig$/i, '') ?? 'utf-8')
  const printed = text.replace(CONTROLS, '')
  if (text.length - printed.length > Math.max(1, MOST_CONTROLS * text.length))
    throw new BadInput(`it is not a text file, or any other that is known here. ${KNOWN_FORMATS}`)
  return printed
}
