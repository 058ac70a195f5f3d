import { getDocumentProxy } from 'unpdf'
import { expect } from 'vitest'
import { paperOrderSchema } from '#core/export/paperwork'
import { PAPER_JOBS } from '../../workers/paper-jobs'

/** The edges of the script on a page of A4. */
export const [LEFT, RIGHT] = [46 + 92, 595.28 - 46]

export const printed = (show, order) =>
  PAPER_JOBS.paper({ show, order: paperOrderSchema.parse(order) }, () => {})

/** PDF.js leaves joiners out, and puts a space before a right-to-left word’s last vowel mark. */
export const bare = (text) =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/ (?=\p{Mn})/gu, '')

export const textOf = (items) => items.map(({ text }) => text).join('')

/** For each page, its text as PDF.js reads it, with `y` downward. */
export async function itemsOn(show, order) {
  const { bytes, warning } = await printed(show, { file: 'pdf', ...order })
  expect(warning).toBeUndefined()
  const pdf = await getDocumentProxy(new Uint8Array(bytes))
  const read = async (_, at) => {
    const page = await pdf.getPage(at + 1)
    const { items } = await page.getTextContent({ disableNormalization: true })
    return items.map(({ str, transform: [size, , , , left, y], width, fontName }) => ({
      ...{ text: bare(str), font: fontName, size },
      ...{ left, right: left + width, y: page.view[3] - y },
    }))
  }
  return Promise.all(Array.from({ length: pdf.numPages }, read))
}
