import type { DraftLine } from '../text/draft'
import type { Stretch } from '../label/brackets'
import { opensWithLabel, type Piece } from '../label/pieces'
import { sliceOf } from '../label/rows'
import type { Role } from '../text/manuscript'
import type { Read } from '../read'

/** One piece of the source, beside how it was read. */
export interface ProofEntry {
  row: number
  /** With a space where a row was only wrapped. */
  source: string
  role: Role
  /** The part who says it, on a piece that opens a speech. */
  speaker?: string
  /** Whom it would name, were it a speech. */
  label?: string
  reading: Stretch[]
  /** The title of the scene that begins with it. */
  scene?: string
  /** Entries with the same number are alike. */
  kind: number
  isCorrected?: boolean
}

function readingOf(piece: Piece, { brackets }: Read): Stretch[] {
  const { role, text, named, rows } = piece
  const isStated = !!rows[0]!.paragraph.role
  if (
    role === 'matter' ||
    role === 'heading' ||
    (role === 'name' && rows[0]!.paragraph.role === 'name')
  )
    return []
  if (role === 'direction' || role === 'aside')
    return [{ kind: 'direction', text: text.replace(/^[[(（]|[\])）]\.?$/g, '') }]
  if (isStated) return [{ kind: 'words', text }]
  return brackets.split(
    sliceOf(piece, role === 'name' && opensWithLabel(piece) ? named!.opening.end : 0),
    true,
  )
}

/** The whole source, a piece at a time. */
export function proofOf(read: Read): ProofEntry[] {
  const { pieces, draft, sources, openers, likeness } = read
  const opened = new Map<Piece, DraftLine>([...sources].map(([line, [first]]) => [first!, line]))
  const titles = new Map(openers.map((piece, at) => [piece, draft.scenes[at]!.title]))
  const kinds = new Map<string, number>()
  return pieces.map((piece) => {
    const line = opened.get(piece)
    if (!kinds.has(likeness(piece))) kinds.set(likeness(piece), kinds.size)
    return {
      row: piece.rows[0]!.number,
      source: piece.rows
        .map(({ text, isFull }) => text + (isFull ? ' ' : '\n'))
        .join('')
        .slice(0, -1),
      role: piece.role,
      speaker: line?.kind === 'speech' ? line.speaker : undefined,
      label: piece.named?.opening.name,
      reading: readingOf(piece, read),
      scene: titles.get(piece),
      kind: kinds.get(likeness(piece))!,
      isCorrected: piece.isCorrected,
    }
  })
}
