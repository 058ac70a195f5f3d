import { isFountain, readFountain } from '#core/import/formats/fountain'
import { readText } from '#core/import/formats/text'
import type { Manuscript } from '#core/import/text/manuscript'
import { BadInput } from '#core/show/bad-input'
import { decodeText, KNOWN_FORMATS } from './decode'

const SIGNATURES = {
  pdf: /^[^]{0,1000}%PDF-\d/,
  zip: /^PK\p{Cc}\p{Cc}/u,
  office: /^ÐÏ\p{Cc}à/u,
  rtf: /^(ï»¿)?\s*\{\\rtf/,
}

const formatOf = (bytes: Uint8Array) => {
  const head = Buffer.from(bytes.subarray(0, 1010)).toString('latin1')
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0]
}

/** Nothing for a format that is not text. */
export const textOf = (bytes: Uint8Array) => (formatOf(bytes) ? undefined : decodeText(bytes))

// Each format's libraries are loaded only for a file of that format.

async function readXml(text: string): Promise<Manuscript> {
  const { nameOf, rootOf } = await import('#core/import/formats/xml')
  const root = rootOf(text)
  if (nameOf(root) === 'FinalDraft') return (await import('#core/import/formats/fdx')).readFdx(root)
  if (nameOf(root) === 'document')
    return (await import('#core/import/formats/odt')).readFlatOdt(root)
  return (await import('#core/import/formats/tei')).readTei(root)
}

const MARKDOWN = /^#{1,6} \S|\*\*\S[^*\n]{0,80}\*\*|^\|.*\|\s*$/gm

async function readMarked(text: string, extension: string): Promise<Manuscript> {
  const head = text.slice(0, 100_000)
  const opensTag = /^\s*<[?!a-z]/i.test(head) && /<\/\w|<(p|br)\b|^\s*<\?xml/i.test(head)
  const isMarkdown = /^\.(md|markdown|mdown)$/i.test(extension)
  if (/^\s*</.test(head) && /<(\w+:)?(FinalDraft|TEI|teiCorpus)\b|<office:document\b/.test(head))
    return readXml(text)
  if (opensTag && /^\s*<\?xml/.test(head) && !/<html\b/i.test(head))
    throw new BadInput(`it is XML of a kind that is not known here. ${KNOWN_FORMATS}`)
  if (/^\.x?html?$/i.test(extension) ? /<\/?[a-z]+[ >/]/i.test(head) : opensTag && !isMarkdown)
    return (await import('#core/import/formats/html')).readHtml(text)
  if (isFountain(text, /^\.(fountain|spmd)$/i.test(extension)) && !isMarkdown)
    return readFountain(text)
  if (isMarkdown || (head.match(MARKDOWN)?.length ?? 0) > head.length / 3000)
    return (await import('#core/import/formats/markdown')).readMarkdown(text)
  return readText(text)
}

/** A format is told by what a file holds, and by its name only where that leaves doubt. `text` is as `textOf` gave it. */
export async function manuscriptOf(
  bytes: Uint8Array,
  text: string | undefined,
  extension: string,
): Promise<Manuscript> {
  if (text !== undefined) {
    if (!text.trim()) throw new BadInput('the file is empty')
    return readMarked(text, extension)
  }
  const format = formatOf(bytes)
  if (format === 'rtf') return (await import('#core/import/formats/rtf')).readRtf(bytes)
  if (format === 'pdf') {
    const [{ readPages }, { scrapsIn }] = await Promise.all([
      import('#core/import/formats/pages'),
      import('./read-pdf'),
    ])
    return readPages(await scrapsIn(bytes))
  }
  if (format === 'office')
    throw new BadInput(
      'it is an old Word file, or is locked with a password. Save it as .docx, without one.',
    )
  return (await import('#core/import/formats/zip')).zipKind(bytes) === 'odt'
    ? (await import('#core/import/formats/odt')).readOdt(bytes)
    : (await import('#core/import/formats/docx')).readDocx(bytes)
}
