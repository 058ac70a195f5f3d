import { analyse } from 'chardet'
import iconv from 'iconv-lite'
import { BadInput } from '#core/show/bad-input'

export const KNOWN_FORMATS =
  'Save the script as Fountain, Final Draft, Word, PDF, TEI or plain text.'

/** The share of control characters above which a file is not text. */
const MOST_CONTROLS = 0.002
/** Alphabets that Windows-1252 would turn to nonsense, and that detection tells apart reliably. */
const OTHER_ALPHABETS = /^(windows-125[1356]|KOI8-R|ISO-8859-[5-8]|Shift_JIS|EUC-|GB18030|Big5)/

function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const [first, second, third, fourth] = bytes
  if (first === 0xff && second === 0xfe)
    return third === 0 && fourth === 0 ? 'utf-32le' : 'utf-16le'
  if (first === 0xfe && second === 0xff) return 'utf-16be'
  // With no mark, Latin text in UTF-16 shows as a zero in every other byte.
  const head = bytes.subarray(0, 4000)
  const zeros = [0, 1].map(
    (lane) => head.filter((byte, at) => byte === 0 && at % 2 === lane).length,
  )
  const isLane = (lane: number) =>
    zeros[lane]! > head.length / 20 && zeros[1 - lane]! < zeros[lane]! / 10
  return isLane(1) ? 'utf-16le' : isLane(0) ? 'utf-16be' : undefined
}

function narrowText(bytes: Uint8Array): string {
  const asUtf8 = new TextDecoder().decode(bytes)
  const count = (pattern: RegExp) => asUtf8.match(pattern)?.length ?? 0
  // A stray bad byte does not stop a file being UTF-8.
  if (count(/\uFFFD/g) <= count(/[^\p{ASCII}\uFFFD]/gu) / 10) return asUtf8
  const isMostlyLatin = bytes.filter((byte) => byte > 127).length < bytes.length / 6
  const fits = (name: string) =>
    iconv.encodingExists(name) && !iconv.decode(Buffer.from(bytes), name).includes('\uFFFD')
  const likeliest = analyse(bytes).find(({ name }) =>
    isMostlyLatin
      ? /^(windows-125[024]|ISO-8859-[129])$/.test(name)
      : OTHER_ALPHABETS.test(name) && fits(name),
  )?.name
  const isWestern = !likeliest || likeliest === 'ISO-8859-1' || !iconv.encodingExists(likeliest)
  return iconv.decode(Buffer.from(bytes), isWestern ? 'windows-1252' : likeliest)
}

/** A file's text, in whichever encoding it has. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length === 0) throw new BadInput('the file is empty')
  const wide = wideEncodingOf(bytes)
  const text = wide ? iconv.decode(Buffer.from(bytes), wide) : narrowText(bytes)
  const controls = text.match(/(?![\t\n\v\f\r])\p{Cc}/gu)?.length ?? 0
  if (controls > Math.max(1, MOST_CONTROLS * text.length))
    throw new BadInput(`it is not a text file, or any other that is known here. ${KNOWN_FORMATS}`)
  return text.replace(/(?![\t\n\v\f\r])\p{Cc}/gu, '')
}
