import type { Run } from '../show/styles'
import {
  addDirection,
  addWords,
  CONTINUED,
  type DraftLine,
  type DraftSpeech,
  newDirection,
  newSpeech,
} from './text/draft'
import { type Brackets, imbalance, opensBracket } from './label/brackets'
import { opensWithLabel, type Piece } from './label/pieces'
import { runsIn, sliceOf, type Styled } from './label/rows'
import type { Manuscript } from './text/manuscript'
import { hasWords, tidy } from './text/words'

const EXTENSION = /[(（]([^)）]*)[)）]/g
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，ー]/u
const LONGEST_NAME = 200

/** Writes one scene's lines, a labelled piece at a time. */
export class SceneWriter {
  private speech: DraftSpeech | undefined
  /** Whether the last thing in the speech is a direction, which words follow on the same row. */
  private isInterrupted = false
  /** The direction whose bracket is still open. */
  private unclosed: DraftLine | undefined

  constructor(
    private readonly lines: DraftLine[],
    private readonly sources: Map<DraftLine, Piece[]>,
    private readonly brackets: Brackets,
    private readonly manuscript: Pick<Manuscript, 'wrapped' | 'exact'>,
  ) {}

  get hasSpeech(): boolean {
    return !!this.speech
  }

  add(piece: Piece) {
    const { role, speaker } = piece
    const isInSpeech = this.speech && this.lines.at(-1) === this.speech
    if (role === 'name') this.open(piece)
    else if (role === 'direction' || (role === 'aside' && !isInSpeech) || !(this.speech || speaker))
      this.direct(piece, piece)
    else {
      if (speaker) this.begin(piece, speaker)
      else this.resume(piece)
      if (role !== 'aside') this.say(piece, piece)
      else for (const text of this.directionsIn(piece, piece)) this.interrupt(text)
    }
  }

  direct(piece: Piece, words: Styled) {
    if (piece.sign === 'transition' && piece.role === 'direction')
      return this.push({ kind: 'direction', text: tidy(words.text), isTransition: true }, piece)
    const texts = this.directionsIn(piece, words)
    const last = this.lines.at(-1)
    if (piece.isBracketed && last && last === this.unclosed && !opensBracket(piece.text)) {
      last.text = [last.text, ...texts].join(' ')
      this.sources.get(last)!.push(piece)
      return
    }
    // Elsewhere italics only say that it is a direction.
    const styled = isStated(piece) ? newDirection(runsIn(words)) : undefined
    for (const text of texts)
      this.push(styled?.text === text ? styled : { kind: 'direction', text }, piece)
    if (piece.isBracketed) this.unclosed = this.lines.at(-1)
  }

  private directionsIn(piece: Piece, words: Styled): string[] {
    if (isStated(piece)) {
      const text = tidy(words.text)
      const bare = text.replace(/^,\s*/, '').replace(/^[([（]([^()[\]]*)[)\]）]\.?$/, '$1')
      return [this.manuscript.exact ? text : bare].filter(Boolean)
    }
    const start =
      /^(?:(?:THE )?SCENE\b\s*(?:[.,:—–-]+|$)|[△▲▽◇])\s*/i.exec(words.text)?.[0].length ?? 0
    const own = sliceOf(this.unwrapped(piece, words, false), start)
    const texts = opensBracket(own.text)
      ? this.brackets.split(own, true).map(({ text }) => text)
      : [imbalance(own.text) < 0 ? own.text.replace(/[\])]\W*$/, '') : own.text]
    return texts.map(tidy).filter(hasWords)
  }

  private push(line: DraftLine, piece: Piece) {
    this.lines.push(line)
    this.sources.set(line, [piece])
  }

  private begin(piece: Piece, speaker: string) {
    this.push((this.speech = newSpeech(tidy(speaker).slice(0, LONGEST_NAME))), piece)
    if (piece.rows[0]!.paragraph.isDual) this.speech.isDual = true
    this.isInterrupted = false
  }

  private open(piece: Piece) {
    const { named, speaker, text, rows } = piece
    if (rows[0]!.paragraph.role === 'name' || !(named || speaker)) {
      const label = tidy(text.replace(EXTENSION, '')).replace(/\s*[:：]$/, '')
      this.begin(piece, speaker ?? rows[0]!.paragraph.part ?? (label || tidy(text)))
      if (!rows[0]!.paragraph.part)
        for (const [, extension] of text.matchAll(EXTENSION)) this.interrupt(extension!)
      return
    }
    const label = speaker ?? named!.opening.name
    // A brace joins the names of those who speak together.
    const last =
      this.speech &&
      !this.speech.text &&
      this.lines.at(-1) === this.speech &&
      this.sources.get(this.speech)!
    if (last && /\s\}/.test(last.at(-1)!.text) && /\s\}/.test(text)) {
      this.speech!.speaker = `${this.speech!.speaker} and ${label}`.slice(0, LONGEST_NAME)
      last.push(piece)
    } else this.begin(piece, label)
    const { end = 0, asideEnd } = opensWithLabel(piece) ? named!.opening : {}
    if (asideEnd) this.interrupt(text.slice(end, asideEnd).replace(/[\s.:—–-]+$/, ''))
    this.say(piece, sliceOf(piece, asideEnd ?? end))
  }

  /** Takes up the last speech again, folding into it the directions that have come between. */
  private resume(piece: Piece) {
    const own = this.sources.get(this.speech!)!
    for (const direction of this.lines.splice(this.lines.lastIndexOf(this.speech!) + 1)) {
      this.interrupt(direction.text)
      own.push(...this.sources.get(direction)!)
      this.sources.delete(direction)
    }
    own.push(piece)
  }

  private interrupt(text: string) {
    if (CONTINUED.test(text.trim()) && !this.manuscript.exact) return
    addDirection(this.speech!, text)
    this.isInterrupted = true
  }

  private say(piece: Piece, given: Styled) {
    if (isStated(piece)) return this.addWords(runsIn(given), piece.role === 'lyric')
    const words = this.unwrapped(piece, given, true)
    let reached = 0
    for (const { kind, text } of this.brackets.split(words, true)) {
      if (kind === 'direction') this.interrupt(text)
      const own = text.replace(/^[~♪♫}] ?|\s\}$/gm, '').replace(/^「([^「」]*)」$/, '$1')
      const runs = !/[^0]/.test(words.faces)
        ? [{ text: own }]
        : own.split(/(\s+)/).flatMap((word) => {
            const at = word.trim() ? words.text.indexOf(word, reached) : -1
            if (at < 0) return { text: word }
            reached = at + word.length
            return runsIn(sliceOf(words, at, reached))
          })
      if (kind === 'words')
        this.addWords(runs, piece.role === 'lyric' || /^[~♪♫]/.test(text.trim()))
    }
  }

  private addWords(runs: Run[], isSung: boolean) {
    const own = isSung ? runs.map((run): Run => ({ ...run, sung: true })) : runs
    addWords(this.speech!, own, this.isInterrupted ? ' ' : '\n')
    this.isInterrupted = false
  }

  /** With its rows joined, but for those of verse. */
  private unwrapped({ rows, role }: Piece, { text, faces }: Styled, keepsVerse: boolean): Styled {
    if (!this.manuscript.wrapped || rows.length === 1 || role === 'lyric') return { text, faces }
    const isVerse =
      keepsVerse &&
      rows.slice(1).every((row) => !/^\p{Ll}/u.test(row.text)) &&
      rows.slice(0, -1).some(({ isFull }) => !isFull)
    if (isVerse) return { text, faces }
    const joined = { text: '', faces: '' }
    let start = 0
    for (const row of text.split('\n')) {
      const isClosed =
        start === 0 ||
        (UNSPACED.test(text[start - 2] ?? '') && UNSPACED.test(row[0] ?? '')) ||
        /\p{L}-$/u.test(text.slice(Math.max(0, start - 3), start - 1))
      joined.text += isClosed ? row : ` ${row}`
      joined.faces += faces.slice(isClosed ? start : start - 1, start + row.length)
      start += row.length + 1
    }
    return joined
  }
}

const isStated = ({ rows }: Piece) => !!rows[0]!.paragraph.role
