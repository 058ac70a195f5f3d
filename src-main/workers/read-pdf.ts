import { inflateSync } from 'node:zlib'
import { getDocumentProxy, renderPageAsImage } from 'unpdf'
import type { Scrap } from '#core/import/formats/page-lines'
import { BadInput, isBadInput } from '#core/show/bad-input'

const MOST_PAGES = 5000
const LARGEST_STREAMS = 512 * 2 ** 20
const SCANNED =
  'it is a scan, with no text in it. Run it through text recognition (OCR), or get the script as text.'

/** Before the PDF library, which would inflate a stream of any size. Pictures are never inflated. */
function checkStreams(file: Buffer) {
  let room = LARGEST_STREAMS
  for (let at = file.indexOf('stream'); at >= 0; at = file.indexOf('stream', at + 6)) {
    const head = file
      .toString('latin1', Math.max(0, at - 600), at)
      .split(' obj')
      .at(-1)!
    if (head.endsWith('end') || /\/Subtype\s*\/Image/.test(head)) continue
    let data = file.subarray(file.indexOf('\n', at) + 1)
    try {
      for (let layer = head.split(/\/Fl(?:ateDecode)?\b/).length; layer > 1; layer--)
        room -= (data = inflateSync(data, { maxOutputLength: Math.max(1, room) })).length
    } catch (error) {
      if (error instanceof RangeError)
        throw new BadInput(
          `it unpacks to more than ${LARGEST_STREAMS / 2 ** 20} MB, as no script does`,
        )
    }
  }
}

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>
type Face = Pick<Scrap, 'bold' | 'italic'>

/** A font's own name tells its face, and is known only once a page that uses it has been prepared for drawing. */
async function learnFaces(page: Page, fonts: string[], faces: Map<string, Face>) {
  const unknown = fonts.filter((font) => !faces.has(font))
  if (unknown.length > 0) await page.getOperatorList()
  for (const font of unknown) {
    const name = page.commonObjs.has(font) ? String(page.commonObjs.get(font)?.name) : ''
    faces.set(font, {
      ...(/bold|black|heavy/i.test(name) && { bold: true }),
      ...(/ital|oblique|-It$/i.test(name) && { italic: true }),
    })
  }
}

/** Pixels along the longer side of a page that is to be traced. */
const PICTURE_SIDE = 2400

/** The first page as a PNG. */
export async function pictureOf(bytes: Uint8Array): Promise<{ png: Uint8Array; pages: number }> {
  checkStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 })
    const scale = PICTURE_SIDE / Math.max(width, height)
    const png = await renderPageAsImage(new Uint8Array(bytes), 1, {
      scale,
      canvasImport: () => import('@napi-rs/canvas'),
    })
    return { png: new Uint8Array(png), pages: pdf.numPages }
  } catch {
    throw new BadInput(
      'it is damaged, or needs a password. Ask the designer for the plan as a picture.',
    )
  }
}

/** The type on each page, upright however the page is turned. */
export async function scrapsIn(bytes: Uint8Array): Promise<Scrap[][]> {
  checkStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      maxImageSize: 0,
      fontExtraProperties: true,
    })
    if (pdf.numPages > MOST_PAGES)
      throw new BadInput(`it has more than ${MOST_PAGES} pages, as no script has`)
    const pages: Scrap[][] = []
    const faces = new Map<string, Face>()
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number)
      const viewport = page.getViewport({ scale: 1 })
      const { items, styles } = await page.getTextContent()
      await learnFaces(page, Object.keys(styles), faces)
      const scraps = items.flatMap((item): Scrap[] => {
        if (!('str' in item)) return []
        const [a, b, c, d, e, f] = item.transform as [
          number,
          number,
          number,
          number,
          number,
          number,
        ]
        const [[x, y], [ahead, slope]] = [
          viewport.convertToViewportPoint(e, f),
          viewport.convertToViewportPoint(e + a, f + b),
        ]
        // A watermark runs aslant.
        const isLevel = Math.abs(slope - y) < 0.2 * (ahead - x)
        return isLevel
          ? [
              {
                ...faces.get(item.fontName),
                text: item.str,
                x,
                y,
                width: item.width,
                size: Math.hypot(c, d) || 1,
              },
            ]
          : []
      })
      pages.push(scraps)
      page.cleanup()
    }
    await pdf.loadingTask.destroy()
    const letters = pages
      .flat()
      .reduce((sum, { text }) => sum + (text.match(/\p{L}/gu)?.length ?? 0), 0)
    if (letters < 4 * pages.length) throw new BadInput(SCANNED)
    return pages
  } catch (error) {
    if (isBadInput(error)) throw error
    throw new BadInput(
      (error as Error).name === 'PasswordException'
        ? 'it is locked with a password. Save a copy without one.'
        : 'it is a damaged PDF. Get another copy, or print it to a new PDF.',
    )
  }
}
