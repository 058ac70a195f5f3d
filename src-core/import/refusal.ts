import { BadInput } from '../show/bad-input'
import type { Draft } from './text/draft'
import { opensBracket } from './label/brackets'
import type { Piece } from './label/pieces'
import { isEntrance } from './label/sound'
import { sumOf } from './text/words'

const shareOf = <T>(items: T[], test: (item: T) => unknown) =>
  items.filter(test).length / (items.length || 1)

/** Rows that part into the same number of cells, by tabs, commas or the format's own table. */
function isTable(pieces: Piece[]): boolean {
  const rows = pieces.flatMap((piece) => piece.rows)
  const isAligned = (mark: string) => {
    const cells = (text: string) => text.replace(/"[^"]*"/g, '').split(mark).length
    const wanted = cells(rows[rows.length >> 1]!.text)
    return wanted > 1 && shareOf(rows, ({ text }) => cells(text) === wanted) > 0.8
  }
  return (
    rows.length > 1 &&
    (shareOf(rows, ({ paragraph }) => paragraph.cell) > 0.8 || [...'\t,;|'].some(isAligned))
  )
}

const isNarrative = (pieces: Piece[]) =>
  shareOf(pieces, ({ text }) => /["“”«»‘「]|^— /.test(text) || text.length > 300) > 0.25

/** Refuses a file that has no play in it, saying what it seems to be. */
export function refuseIfNoPlay(all: Piece[], { scenes }: Draft) {
  const isGiven = ({ rows }: Piece) => !!rows[0]!.paragraph.role
  if (
    scenes.length > 0 &&
    all.some(
      (piece) =>
        piece.text.startsWith('FADE IN') ||
        (piece.role !== 'matter' && (isGiven(piece) || piece.heading?.isSlug)),
    )
  )
    return
  const pieces = all.filter((piece) => !isGiven(piece))
  const names = pieces.filter(({ role }) => role === 'name')
  const speeches = scenes.flatMap(({ lines }) => lines).filter((line) => line.kind === 'speech')
  // Figures and single words in columns are records, however like a name the first column is.
  const isTalk = ({ text }: { text: string }) =>
    /[.?!…。？！—–-]["”’」]?$|^\D*\s\D*\s\D*$|\p{Lo}{3}/u.test(text.slice(-200))
  const isDirection = ({ role, text }: Piece) =>
    role === 'direction' && (opensBracket(text) || isEntrance(text))
  const directions = pieces.filter(isDirection).length
  const hasHeading = pieces.some(({ role }) => role === 'heading')
  const marked = names.length + directions
  const speakers = new Set(speeches.map(({ speaker }) => speaker)).size
  const isDialogue =
    speeches.length > 0 &&
    shareOf(speeches, isTalk) > 0.3 &&
    (speeches.length > speakers || speeches.length < 12 || directions > 0)
  const played = pieces.filter(({ role }) => role !== 'matter')
  const lengthOf = (some: Piece[]) => sumOf(some, ({ text }) => text.length)
  const isEnough =
    marked >= played.length / (hasHeading && directions > 1 ? 30 : 8) &&
    (marked >= 20 || lengthOf(played) > lengthOf(pieces) / 6)
  if (scenes.length > 0 && isEnough && (isDialogue || (directions > 0 && speeches.length === 0)))
    return
  throw new BadInput(
    isTable(pieces)
      ? 'it is a table, and no column of it has speeches under their speakers’ names'
      : isNarrative(pieces)
        ? 'it is prose, such as a novel or an article: no speeches stand under their speakers’ names'
        : 'no speech, scene heading or stage direction was found in it',
  )
}
