import * as hb from 'harfbuzzjs'
import { cached } from './cached'
import { type Face, type Font, fontFor, hasLetter, ownFont } from './fonts'
import type { HanForms } from './han-forms'

/** A letter with its marks, or a ligature or a syllable: the least that can be drawn alone. */
export interface Cluster {
  text: string
  face: Face
  isRtl: boolean
  /** SVG's commands, in font units with y upward. */
  outline: { type: string; values: number[] }[]
  /** Before kerning. */
  width: number
  /** How far its ink reaches above and below the baseline. */
  rise: number
  drop: number
}

/** In reading order. `advance` is in font units, after kerning. */
export type Shaped = { cluster: Cluster; advance: number }[]

/** The letters before and after some text, which are not drawn but bear on its forms. */
export type Around = [string, string]

type Glyph = ReturnType<hb.Buffer['getGlyphInfosAndPositions']>[number]

const LETTERS = new Intl.Segmenter('en', { granularity: 'grapheme' })
/** These steer the order of text, and are no part of it. */
const STEERING = /[\p{Bidi_Control}\u00AD\u200B\uFEFF]/gu
const buffer = new hb.Buffer()

function clusterOf(text: string, glyphs: Glyph[], { shaper, slant }: Font) {
  let [pen, width, rise, drop] = [0, 0, 0, 0]
  const outline = glyphs.flatMap(({ codepoint, xAdvance = 0, xOffset = 0, yOffset = 0 }) => {
    const commands = shaper.glyphToJson(codepoint)
    for (const { values } of commands)
      for (let at = 0; at < values.length; at += 2) {
        const y = (values[at + 1] = Math.round(values[at + 1]! + yOffset))
        values[at] = Math.round(values[at]! + pen + xOffset + slant * y)
        ;[rise, drop] = [Math.max(rise, y), Math.max(drop, -y)]
      }
    pen += xAdvance
    if (xAdvance !== 0) width += shaper.glyphHAdvance(codepoint)
    return commands
  })
  return { text, outline, width, rise, drop }
}

/** Turns text of one direction into outlines, taking each letter from the best font that has it. */
export class Shaper {
  /** The letters that no font has. */
  readonly missing = new Set<string>()
  private readonly fonts = new Map<string, Font | undefined>()
  private readonly clusters = new Map<string, Cluster>()
  private readonly words = new Map<string, Shaped>()

  shape(
    text: string,
    face: Face,
    isRtl: boolean,
    han?: HanForms,
    [before, after]: Around = ['', ''],
  ): Shaped {
    return cached(this.words, `${face} ${isRtl} ${han} ${before} ${after} ${text}`, () =>
      this.runsOf(text.replace(STEERING, ''), face, han).flatMap((run, at, runs) =>
        this.shapeRun(run.text, run.font, face, isRtl, [
          runs[at - 1]?.text ?? before,
          runs[at + 1]?.text ?? after,
        ]),
      ),
    )
  }

  /** Parted wherever the font changes. */
  private runsOf(text: string, face: Face, han?: HanForms) {
    const runs: { text: string; font: Font }[] = []
    const add = (letter: string) => {
      const found = cached(this.fonts, `${face} ${han} ${letter}`, () => fontFor(letter, face, han))
      // No one font has both the letter and its marks.
      if (!found && [...letter].length > 1) return [...letter].forEach(add)
      if (!found) this.missing.add(letter)
      const [font, last] = [found ?? ownFont(face), runs.at(-1)]
      // The Indian alphabets share their stops.
      const goesOn =
        last?.font.name === font.name ||
        (/[।॥]/.test(letter) && last && hasLetter(last.font, letter))
      if (last && goesOn) last.text += letter
      else runs.push({ text: letter, font })
    }
    if (/^[ -~]*$/.test(text)) [...text].forEach(add)
    else for (const { segment } of LETTERS.segment(text)) add(segment)
    return runs
  }

  private shapeRun(
    text: string,
    font: Font,
    face: Face,
    isRtl: boolean,
    [before, after]: Around,
  ): Shaped {
    buffer.reset()
    buffer.addText(before + text + after, before.length, text.length)
    buffer.setDirection(isRtl ? hb.Direction.RTL : hb.Direction.LTR)
    buffer.guessSegmentProperties()
    hb.shape(font.shaper, buffer)
    const groups = [
      ...Map.groupBy(buffer.getGlyphInfosAndPositions(), ({ cluster }) => cluster - before.length),
    ]
    if (isRtl) groups.reverse()
    return groups.map(([start, glyphs], at) => {
      const own = text.slice(start, groups[at + 1]?.[0])
      const places = glyphs.map(
        ({ codepoint, xOffset, yOffset, xAdvance }, index) =>
          `${codepoint} ${xOffset} ${yOffset} ${index < glyphs.length - 1 ? xAdvance : ''}`,
      )
      return {
        cluster: cached(this.clusters, `${font.name} ${face} ${isRtl} ${places} ${own}`, () => ({
          ...clusterOf(own, glyphs, font),
          face,
          isRtl,
        })),
        advance: glyphs.reduce((sum, { xAdvance = 0 }) => sum + xAdvance, 0),
      }
    })
  }
}
