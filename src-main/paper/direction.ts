import bidiFactory from 'bidi-js'

const bidi = bidiFactory()

/** The blocks of the right-to-left alphabets, and the controls that turn text that way. */
const ANY_RTL = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u200F\u202B\u202E\u2067]/
const ISOLATED = /[\u2066-\u2068][^\u2066-\u2069]*\u2069/g

function withoutIsolates(text: string): string {
  const outer = text.replace(ISOLATED, ' ')
  return outer === text ? text : withoutIsolates(outer)
}

/**
 * By most of its words, so that a Hebrew speech may open with an English name. The first word
 * settles a tie. Text with no letters runs neither way.
 */
export function runsRightToLeft(text: string): boolean | undefined {
  if (!ANY_RTL.test(text)) return /\p{L}/u.test(text) ? false : undefined
  const words = withoutIsolates(text).match(/\p{L}[\p{L}\p{M}]*/gu)
  if (!words) return undefined
  const rtl = words.filter((word) => ANY_RTL.test(word)).length
  return 2 * rtl === words.length ? ANY_RTL.test(words[0]) : 2 * rtl > words.length
}

/** Keeps a user's words in their own order among ours, and ours in order around them. */
export const isolated = (text: string): string =>
  `${runsRightToLeft(text) ? '\u2067' : '\u2066'}${text}\u2069`

/** The same for whatever a caption quotes. */
export const withQuotesIsolated = (text: string): string =>
  text.replace(/“(.*)”/g, (_, quoted: string) => `“${isolated(quoted)}”`)

/** The level of each UTF-16 unit, by the Unicode bidirectional algorithm. Odd runs right to left. */
export function levelsOf(text: string, isRtl: boolean): Uint8Array {
  if (!isRtl && !ANY_RTL.test(text)) return new Uint8Array(text.length)
  // The library reads by units, and would take each half of an emoji for a Latin letter.
  const units = text.replace(/[\u{10000}-\u{10FFFF}]/gu, (sign) =>
    /\p{L}/u.test(sign) ? 'aa' : '\uFFFD\uFFFD',
  )
  return bidi.getEmbeddingLevels(units, isRtl ? 'rtl' : 'ltr').levels
}

/** The parts of one row, from left to right. */
export function inVisualOrder<Part extends { level: number }>(parts: Part[]): Part[] {
  if (parts.every(({ level }) => level === 0)) return parts
  const order = bidi.getReorderedIndices('a'.repeat(parts.length), {
    levels: Uint8Array.from(parts, ({ level }) => level),
    paragraphs: [{ start: 0, end: parts.length - 1, level: 0 }],
  })
  return order.map((at) => parts[at]!)
}
