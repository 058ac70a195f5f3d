import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import * as hb from 'harfbuzzjs'
import woff2 from 'wawoff2/build/decompress_binding.js'
import { cached } from './cached'
import type { HanForms } from './han-forms'

if (!woff2.calledRun) await new Promise<void>((resolve) => (woff2.onRuntimeInitialized = resolve))
const packaged = createRequire(import.meta.url)

/** Every font is scaled to this many units, as PDF counts them. */
export const EM = 1000

/** `text` and the three after it have serifs. `plain` and `bold` have none. */
const FACES = {
  text: { file: 'SerifCondensed', isBold: false, isItalic: false },
  italic: { file: 'SerifCondensed-Italic', isBold: false, isItalic: true },
  textBold: { file: 'SerifCondensed-Bold', isBold: true, isItalic: false },
  boldItalic: { file: 'SerifCondensed-BoldItalic', isBold: true, isItalic: true },
  plain: { file: 'SansCondensed', isBold: false, isItalic: false },
  bold: { file: 'SansCondensed-Bold', isBold: true, isItalic: false },
}
export type Face = keyof typeof FACES

export interface Font {
  name: string
  shaper: hb.Font
  /** How far it is leant over, where it stands in for an italic. */
  slant: number
}
const SLANT = 0.18

/** Each has a package of its own. DejaVu has Latin, Greek, Cyrillic, Armenian and Georgian. */
const ALPHABETS = [
  ...['Hebrew', 'Arabic', 'Devanagari', 'Bengali', 'Gujarati', 'Gurmukhi', 'Tamil', 'Telugu'],
  ...['Kannada', 'Malayalam', 'Sinhala', 'Thai', 'Lao', 'Khmer', 'Myanmar', 'Ethiopic'],
].map((script) => ({
  letters: new RegExp(`^\\p{scx=${script}}`, 'u'),
  family: script === 'Arabic' ? 'noto-naskh-arabic' : `noto-sans-${script.toLowerCase()}`,
}))
const HAN_FAMILIES: Record<HanForms, string> = {
  'zh-Hans': 'noto-sans-sc',
  'zh-Hant': 'noto-sans-tc',
  ja: 'noto-sans-jp',
  ko: 'noto-sans-kr',
}
const EMOJI = 'noto-emoji'
/** The one family that comes as a file for each weight. */
const FIXED_WEIGHTS = 'noto-sans-myanmar'
/** Naskh is drawn small for its em. */
const SCALES: Record<string, number> = { 'noto-naskh-arabic': 1.1 }

const WESTERN = /^[\p{scx=Latin}\p{scx=Greek}\p{scx=Cyrillic}]/u
const PICTURE = /\p{Emoji_Presentation}|\uFE0F|\u20E3/u
const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu

const loaded = new Map<string, hb.Font>()
const slices = new Map<string, { name: string; letters: RegExp }[]>()

const load = (file: string, isBold: boolean, scale = 1) =>
  cached(loaded, `${file} ${isBold}`, () => {
    const bytes = readFileSync(packaged.resolve(file))
    const blob = new hb.Blob(file.endsWith('.woff2') ? woff2.decompress(bytes) : bytes)
    const font = new hb.Font(new hb.Face(blob))
    font.setScale(Math.round(scale * EM), Math.round(scale * EM))
    font.setVariations([new hb.Variation('wght', isBold ? 700 : 400)])
    return font
  })

const packageOf = (family: string) =>
  `@fontsource${family === FIXED_WEIGHTS ? '' : '-variable'}/${family}`

/** A family comes in slices, each with a CSS range of letters. Only those in use are read. */
const slicesOf = (family: string) =>
  cached(slices, family, () =>
    Object.entries<string>(packaged(`${packageOf(family)}/unicode.json`)).map(([name, ranges]) => ({
      name: name.replace(/[[\]]/g, ''),
      letters: new RegExp(`[${ranges.replace(/U\+|,/g, ' ').replace(/ *(\w+)/g, '\\u{$1}')}]`, 'u'),
    })),
  )

function* notoFonts(family: string, letter: string, face: Face): Generator<Font> {
  const { isBold, isItalic } = FACES[face]
  const weight = family !== FIXED_WEIGHTS ? 'wght' : isBold ? 700 : 400
  for (const { name, letters } of slicesOf(family)) {
    if (!letters.test(letter)) continue
    const file = `${packageOf(family)}/files/${family}-${name}-${weight}-normal.woff2`
    const slant = isItalic && family !== EMOJI ? SLANT : 0
    yield { name: file, shaper: load(file, isBold, SCALES[family]), slant }
  }
}

export function ownFont(face: Face, slant = 0): Font {
  const file = `dejavu-fonts-ttf/ttf/DejaVu${FACES[face].file}.ttf`
  return { name: file, shaper: load(file, false), slant }
}

/** Best first. */
function* fontsFor(letter: string, face: Face, han: HanForms | undefined): Generator<Font> {
  const { isBold, isItalic } = FACES[face]
  if (PICTURE.test(letter)) yield* notoFonts(EMOJI, letter, face)
  // Chinese sets these a full letter wide.
  if (han?.startsWith('zh') && /[“”…—]/.test(letter))
    yield* notoFonts(HAN_FAMILIES[han], letter, face)
  if (!WESTERN.test(letter))
    for (const { letters, family } of ALPHABETS)
      if (letters.test(letter)) yield* notoFonts(family, letter, face)
  yield ownFont(face)
  yield ownFont(isBold ? 'bold' : 'plain', isItalic && /\p{L}/u.test(letter) ? SLANT : 0)
  const others = [...(han ? [HAN_FAMILIES[han]] : []), ...Object.values(HAN_FAMILIES), EMOJI]
  for (const family of others) yield* notoFonts(family, letter, face)
}

/** Whether it has a letter and all its marks, whole or in parts. */
export const hasLetter = ({ shaper }: Font, letter: string): boolean =>
  ['NFC', 'NFD'].some((form) =>
    [...letter.replace(UNSEEN, '').normalize(form)].every((sign) =>
      shaper.nominalGlyph(sign.codePointAt(0)!),
    ),
  )

export function fontFor(letter: string, face: Face, han?: HanForms): Font | undefined {
  for (const font of fontsFor(letter.normalize(), face, han))
    if (hasLetter(font, letter)) return font
  return undefined
}
