import { labelKey } from '../../show/labels'
import { endsSentence, isCapitals, sumOf } from '../text/words'
import { type Brackets, opensBracket } from './brackets'
import { isVerse, lookOf, Looks } from './looks'
import { isPerson } from './name-words'
import type { Piece } from './pieces'
import { ITALIC, shareIn } from './rows'
import { type Ear, talkIn } from './sound'
import { roleOfStyle } from './styles'
import { isNamed } from './turns'

/** The log of the odds for what is marked as a direction. */
export const MARKED = 7

const awaitsWords = (piece: Piece | undefined) =>
  !!piece && isNamed(piece) && piece.named!.opening.isAlone

/** Rows in capitals that go on from a name's first words in capitals, in a song. */
function sungIn(pieces: Piece[]): Set<Piece> {
  const sung = new Set<Piece>()
  let isSong = false
  pieces.forEach((piece, at) => {
    const { text, sign, heading } = piece
    const before = pieces[at - 1]
    isSong = sign === 'song' || (isSong && !heading)
    if (!before || sign || heading || opensBracket(text) || !isCapitals(text)) return
    const goesOn =
      sung.has(before) && lookOf(before) === lookOf(piece) && (isSong || !endsSentence(before.text))
    const { times = 0, odds = 0, opening } = piece.named ?? {}
    const isSpeaker = odds > 3 || (odds > 0 && (times > 1 || isPerson(opening!.name)))
    if (!isSpeaker && (goesOn || (awaitsWords(before) && !sung.has(before)))) sung.add(piece)
  })
  return sung
}

/** Tells the directions of one file from its speech. */
export class Teller {
  private readonly looks: Looks
  private readonly sung: Set<Piece>
  private readonly sounds = new Map<Piece, number>()

  /** `pieces` are those whose role is not stated, and `turns` those of them that are plainly dialogue. */
  constructor(
    pieces: Piece[],
    turns: Set<Piece>,
    private readonly ear: Ear,
    private readonly brackets: Brackets,
    private readonly title: string,
  ) {
    const first = pieces.findIndex((each) => turns.has(each))
    const last = pieces.findLastIndex((each) => turns.has(each))
    const isAnswer = (at: number) => awaitsWords(pieces[at - 1])
    const speech = pieces.filter((piece, at) =>
      isNamed(piece) ? !awaitsWords(piece) : isAnswer(at) && !opensBracket(piece.text),
    )
    const others = pieces.filter(
      (piece, at) => at >= first && at <= last && !isNamed(piece) && !isAnswer(at),
    )
    this.looks = new Looks(
      speech.flatMap(({ rows }) => rows),
      others.map((piece) => [piece, this.soundOf(piece)]),
    )
    this.sung = sungIn(pieces)
  }

  /** The log of the odds that it is a direction, by its words alone. */
  soundOf(piece: Piece): number {
    if (!this.sounds.has(piece)) this.sounds.set(piece, this.ear.told(piece.text))
    return this.sounds.get(piece)!
  }

  /** The same, by everything about it. */
  told(piece: Piece): number {
    const { sign, rows, text } = piece
    const { opens, paragraph } = rows[0]!
    const styled = roleOfStyle(paragraph.styles)
    if (sign === 'curtain' || sign === 'setting' || sign === 'song') return MARKED
    if (styled === 'direction' || styled === 'aside' || this.isBracketed(piece)) return MARKED
    if (styled === 'speech' || styled === 'lyric') return -MARKED
    if (this.sung.has(piece)) return Math.min(0, this.soundOf(piece)) - 2
    const [verse, italics] = [isVerse(piece), shareIn(piece, ITALIC)]
    const isItalic = italics > 0.6 && !opensBracket(text)
    // Verse in italics is a song, and after a direction in brackets upright words are the speech going on.
    const look = verse && isItalic ? 0 : this.looks.told(piece) + (isItalic ? 2.5 : 0)
    const resumes = opensBracket(text) && italics < 0.9
    const isCaption = this.isTitleLike(piece) && talkIn(text) === 0 && opens
    const against = [verse, resumes, !opens].filter(Boolean).length
    return this.soundOf(piece) + look + 1.5 * (Number(isCaption) - against) - (opens ? 0.3 : 0)
  }

  isSung(piece: Piece): boolean {
    return this.sung.has(piece)
  }

  isTitleLike({ text, rows, sign }: Piece): boolean {
    if (sign || rows.length > 2 || text.length >= 70 || opensBracket(text)) return false
    return isCapitals(text) || !!rows[0]!.paragraph.level || labelKey(text) === labelKey(this.title)
  }

  private isBracketed(piece: Piece): boolean {
    if (piece.isBracketed || !opensBracket(piece.text)) return !!piece.isBracketed
    const words = this.brackets.split(piece, true).filter(({ kind }) => kind === 'words')
    return sumOf(words, ({ text }) => text.trim().length) === 0
  }
}
