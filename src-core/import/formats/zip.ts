import { unzipSync, type UnzipFileInfo } from 'fflate'
import { BadInput } from '../../show/bad-input'
import { damaged } from './limits'
import { childrenOf, rootOf, type XmlElement } from './xml'

const LARGEST_UNZIPPED = 128 * 2 ** 20
const MOST_ENTRIES = 65_535

export interface Zip {
  names: string[]
  text(name: string | undefined): string | undefined
  xml(name: string | undefined): XmlElement | undefined
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean) {
  try {
    return unzipSync(bytes, { filter })
  } catch (error) {
    throw error instanceof BadInput ? error : damaged()
  }
}

/** Only the parts asked for are unzipped, and their sizes together are limited. Names match in any case. */
export function openZip(bytes: Uint8Array): Zip {
  const names: string[] = []
  unzip(bytes, ({ name }) => {
    if (names.push(name) > MOST_ENTRIES) throw damaged()
    return false
  })
  let unzipped = 0
  const text = (wanted?: string) => {
    const [part] = Object.values(
      unzip(bytes, ({ name, size, originalSize }) => {
        if (name.replaceAll('\\', '/').toLowerCase() !== wanted?.toLowerCase()) return false
        // No more is ever unzipped than an entry declares.
        if ((unzipped += Math.max(size, originalSize)) <= LARGEST_UNZIPPED) return true
        throw new BadInput(
          `it unzips to more than ${LARGEST_UNZIPPED / 2 ** 20} MB, as no script does`,
        )
      }),
    )
    const encoding = part?.[0] === 0xff ? 'utf-16le' : part?.[0] === 0xfe ? 'utf-16be' : 'utf-8'
    return part && new TextDecoder(encoding).decode(part)
  }
  const xml = (name?: string) => {
    const part = text(name)
    return part === undefined ? undefined : rootOf(part)
  }
  return { names, text, xml }
}

/** The name of the part that an Office part relates to as `type`. The package itself is `''`. */
export function relatedPart(zip: Zip, source: string, type: string): string | undefined {
  const folder = source.split('/')
  const file = folder.pop()
  const target = childrenOf(zip.xml([...folder, '_rels', `${file}.rels`].join('/'))).find(
    ({ attributes }) => attributes.Type?.endsWith(`/${type}`),
  )?.attributes.Target
  if (!target) return undefined
  const path = target.startsWith('/') ? [] : folder
  for (const step of target.split('/'))
    if (step === '..') path.pop()
    else if (step && step !== '.') path.push(step)
  return path.join('/')
}

/** Told by the media type that a zip declares, or by the name of a part. */
const OTHER_KINDS: [string, RegExp][] = [
  ['a spreadsheet', /opendocument\.spreadsheet|^xl\/workbook\./],
  ['a presentation', /opendocument\.presentation|^ppt\/presentation\.|^Index\/Slide/],
  ['an EPUB book', /^application\/epub|^META-INF\/container\.xml$/],
  ['a Pages or Numbers file', /(^|\/)Index(\.zip|\/Document\.iwa)$|^buildVersionHistory\.plist$/],
]

export const noScript = (what = 'a zip archive, and no Word document') =>
  new BadInput(`it is ${what}. Save the script as .docx, PDF or plain text.`)

/** Any other zip is refused, by name where it has one. */
export function zipKind(bytes: Uint8Array): 'docx' | 'odt' {
  const zip = openZip(bytes)
  const mediaType = zip.text('mimetype') ?? ''
  if (mediaType.includes('opendocument.text')) return 'odt'
  const signs = [mediaType, ...zip.names]
  const [other] = OTHER_KINDS.find(([, kind]) => signs.some((sign) => kind.test(sign))) ?? []
  if (other) throw noScript(other)
  if (zip.names.includes('word/document.xml') || relatedPart(zip, '', 'officeDocument'))
    return 'docx'
  if (!mediaType && zip.names.includes('content.xml')) return 'odt'
  throw noScript()
}
