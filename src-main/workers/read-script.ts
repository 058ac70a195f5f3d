import { readDocx } from '#core/script/formats/read-docx'
import { readFdx } from '#core/script/formats/read-fdx'
import { readPages } from '#core/script/formats/read-pages'
import { readTei } from '#core/script/formats/read-tei'
import { nameOf, rootOf } from '#core/script/formats/xml'
import { readText } from '#core/script/read-draft'
import type { Read } from '#core/script/script'
import { BadInput } from '#core/show/bad-input'
import { decodeText, KNOWN_FORMATS } from './decode'
import { scrapsIn } from './read-pdf'

const SIGNATURES = { pdf: /^[^]{0,1000}%PDF-\d/, zip: /^PK\p{Cc}\p{Cc}/u, office: /^ÐÏ\p{Cc}à/u }

const formatOf = (bytes: Uint8Array) => {
  const head = Buffer.from(bytes.subarray(0, 1010)).toString('latin1')
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0]
}

/** Nothing for a format that is not text. */
export const textOf = (bytes: Uint8Array) => (formatOf(bytes) ? undefined : decodeText(bytes))

/** Only where there is a combining mark, since normalising would also change some Japanese names. */
const withWholeAccents = (text: string) =>
  text.replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize())

function readMarkup(text: string): Read {
  const isOurs = /<(\w+:)?(FinalDraft|TEI|teiCorpus)\b/.test(text.slice(0, 100_000))
  if (!isOurs) throw new BadInput(`it is a web page or some other XML. ${KNOWN_FORMATS}`)
  const root = rootOf(text)
  return nameOf(root) === 'FinalDraft' ? readFdx(root) : readTei(root)
}

async function byFormat(
  bytes: Uint8Array,
  text: string | undefined,
  extension: string,
): Promise<Read> {
  const format = formatOf(bytes)
  if (format === 'pdf') return readPages(await scrapsIn(bytes))
  if (format === 'zip') return readDocx(bytes)
  if (text === undefined)
    throw new BadInput(
      'it is an old Word file, or is locked with a password. Save it as .docx, without one.',
    )
  if (/^\s*<[?!a-z]/i.test(text) && /<\/\w|^\s*<\?xml/.test(text))
    return readMarkup(withWholeAccents(text))
  if (text.startsWith('{\\rtf')) throw new BadInput(`it is rich text. ${KNOWN_FORMATS}`)
  return readText(withWholeAccents(text), /^\.(fountain|spmd)$/i.test(extension))
}

/** A format is told by what a file holds, whatever its name. `text` is as `textOf` gave it. */
export async function readScript(
  bytes: Uint8Array,
  text: string | undefined,
  extension: string,
): Promise<Read> {
  const read = await byFormat(bytes, text, extension)
  if (read.draft.scenes.length > 0) return read
  throw new BadInput('no speech, scene heading or stage direction was found in it')
}
