import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font } from 'fontkit'

const packaged = createRequire(import.meta.url).resolve
const dejaVu = (name: string) => `dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`

const FILES = {
  text: dejaVu('SerifCondensed'),
  italic: dejaVu('SerifCondensed-Italic'),
  plain: dejaVu('SansCondensed'),
  bold: dejaVu('SansCondensed-Bold'),
  japanese: '@fontsource/noto-sans-jp/files/noto-sans-jp-japanese-400-normal.woff',
}
export type Face = keyof typeof FILES
const FALLBACKS: Face[] = ['plain', 'japanese']

export const fileOf = (face: Face) => packaged(FILES[face])

export interface Style {
  face: Face
  size: number
  colour?: string
}

/** Words in one style. `tag` is handed back with the place where they start. */
export interface Span extends Style {
  text: string
  tag?: unknown
}

export interface Row {
  spans: (Span & { x: number })[]
  width: number
}

const BREAKS =
  /\n|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][、。，！？」』）ー]*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+[^\S\n]*|[^\S\n]+/gu

/** Measures and breaks text, taking each letter from the first font that has it. */
export class Typesetter {
  /** The letters that no font has. */
  readonly missing = new Set<string>()
  private readonly fonts = new Map<Face, Font>()
  private readonly letters = new Map<string, { face: Face; width: number }>()

  private letter(sign: string, wanted: Face) {
    let found = this.letters.get(wanted + sign)
    if (found) return found
    const fontOf = (face: Face) =>
      this.fonts.get(face) ??
      this.fonts.set(face, create(readFileSync(fileOf(face))) as Font).get(face)!
    const code = sign.codePointAt(0)!
    const face = [wanted, ...FALLBACKS].find((each) => fontOf(each).hasGlyphForCodePoint(code))
    if (!face) this.missing.add(sign)
    const font = fontOf(face ?? wanted)
    found = {
      face: face ?? wanted,
      width: font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm,
    }
    this.letters.set(wanted + sign, found)
    return found
  }

  widthOf(text: string, { face, size }: Style): number {
    let width = 0
    for (const sign of text) width += this.letter(sign, face).width * size
    return width
  }

  /** Parted wherever the font changes. */
  runsOf(text: string, face: Face): { text: string; face: Face }[] {
    const runs: { text: string; face: Face }[] = []
    for (const sign of text) {
      const own = this.letter(sign, face).face
      if (runs.at(-1)?.face === own) runs.at(-1)!.text += sign
      else runs.push({ text: sign, face: own })
    }
    return runs
  }

  /** A word that is wider than a row is broken. */
  wrap(spans: Span[], width: number): Row[] {
    const rows: Row[] = [{ spans: [], width: 0 }]
    for (const span of spans) {
      let { tag } = span
      const words = span.text.replace(/(?!\n)\p{Cc}/gu, ' ').match(BREAKS) ?? ['']
      for (const word of words.flatMap((each) =>
        each !== '\n' && this.widthOf(each, span) > width ? [...each] : each,
      )) {
        if (
          word === '\n' ||
          (rows.at(-1)!.width > 0 &&
            rows.at(-1)!.width + this.widthOf(word.trimEnd(), span) > width)
        )
          rows.push({ spans: [], width: 0 })
        if (word === '\n') continue
        const [row, last] = [rows.at(-1)!, rows.at(-1)!.spans.at(-1)]
        const goesOn =
          !tag && last?.face === span.face && last.size === span.size && last.colour === span.colour
        if (goesOn) last.text += word
        else row.spans.push({ ...span, text: word, tag, x: row.width })
        row.width += this.widthOf(word, span)
        tag = undefined
      }
    }
    return rows
  }
}
