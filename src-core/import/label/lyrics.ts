import { labelKey } from '../../show/labels'
import { isCapitals } from '../text/words'
import { isVerse } from './looks'
import type { Piece } from './pieces'
import { ITALIC, shareIn } from './rows'
import { roleOfStyle } from './styles'

const SINGS = /\b(?:sings?|singing|sung|singt|chante|canta)\b|поёт|поет|唱/i

/** The part whom a song's title or a direction has singing: "SONG.—Nell", "Nell sings". */
function singerIn({ text, sign }: Piece, names: Map<string, string>): string | undefined {
  const sings = /([^.;]*)\b(?:sings|begins to sing)\b[^.;]*\W*$/.exec(text.slice(-300))?.[1]
  const clause = sign === 'song' ? text.replace(/["“][^"”]*["”]/g, '') : sings
  const words = clause?.match(/[\p{L}’']+/gu)?.slice(0, 12) ?? []
  for (const [at, word] of words.entries())
    for (const length of /^\p{Lu}/u.test(word) ? [3, 2, 1] : []) {
      const name = names.get(labelKey(words.slice(at, at + length).join('')))
      if (name) return name
    }
  return undefined
}

const labelOn = ({ named, rows, text }: Piece) =>
  rows[0]!.paragraph.part ?? named?.opening.name ?? text

const isSetAsSong = (piece: Piece) =>
  (isVerse(piece) && (isCapitals(piece.text) || shareIn(piece, ITALIC) > 0.9)) ||
  /^[~♪♫]/.test(piece.text) ||
  roleOfStyle(piece.rows[0]!.paragraph.styles) === 'lyric'

/** Marks the verses of songs, and gives a song that has no name over it to its singer. */
export function markLyrics(all: Piece[]) {
  const pieces = all.filter(({ role }) => role !== 'matter')
  const labels = pieces.filter(({ role }) => role === 'name').map(labelOn)
  const names = new Map(labels.map((label) => [labelKey(label), label]))
  let speaker = ''
  /** The cue for a song that has just been given. */
  let cue: Piece | undefined
  pieces.forEach((piece, at) => {
    const { role, text, sign, rows } = piece
    const isFree = !rows[0]!.paragraph.role
    const isCued = !!cue && isFree && isVerse(piece) && !/^[[(]/.test(text) && !sign
    if (role === 'heading' || role === 'name') {
      speaker = role === 'name' ? labelOn(piece) : ''
      const isSinging = role === 'name' && (SINGS.test(text.slice(-60)) || cue?.sign === 'song')
      cue = isSinging ? piece : undefined
    } else if ((role === 'direction' || role === 'aside') && !isCued)
      cue = sign === 'song' || SINGS.test(text.slice(-200)) ? piece : undefined
    else {
      const singer = cue?.role === 'direction' ? singerIn(cue, names) : undefined
      const isNextVerse = pieces[at - 1]?.role === 'lyric' && (isVerse(piece) || isCapitals(text))
      const isSung =
        role === 'lyric' ||
        (isFree && (isCued || cue?.role === 'aside' || isNextVerse || isSetAsSong(piece)))
      if (isSung && (singer || speaker)) piece.role = 'lyric'
      if (isSung && singer && labelKey(singer) !== labelKey(speaker))
        piece.speaker = speaker = singer
      cue = undefined
    }
  })
}
