import { type Part, partCalled } from '../../show/labels'
import type { Review } from '../../show/review'
import { type DraftLine, toldIn } from '../text/draft'
import type { Piece } from '../label/pieces'
import type { Read } from '../read'
import { keysIn, sumOf } from '../text/words'
import { doubter } from './doubts'
import { rowOf, skippedIn, warningsOn } from './warnings'

const LONGEST_EXCERPT = 700
const MOST_DOUBTS = 500

const numbered = <T>(letter: string, items: T[]) =>
  items.map((item, at) => ({ id: `${letter}${at + 1}`, ...item }))

/** What there is to check in a reading. `idOf` gives a line's id in the show, if it is there. */
export function reviewOf(
  read: Read,
  file: string,
  idOf: (line: DraftLine) => string | undefined,
): Review {
  const { pieces, sources, draft } = read
  const counts = new Map(pieces.map((piece) => [piece, keysIn(piece.text).length]))
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const total = (role?: string) =>
    sumOf(pieces, (piece) => ((role ?? piece.role) === piece.role ? counts.get(piece)! : 0))
  const told = keysIn(lines.flatMap(toldIn).join(' ')).length
  // A heading may have the setting in it.
  const set = sumOf(lines, (line) =>
    sources.get(line)![0]!.role === 'heading' ? keysIn(line.text).length : 0,
  )
  const [heading, skipped] = [total('heading') - set, total('matter')]

  const lineIds = new Map(
    lines.flatMap((line) => sources.get(line)!.map((piece) => [piece, idOf(line)] as const)),
  )
  const before = new Map<Piece, string | undefined>()
  let last: string | undefined
  for (const piece of pieces) before.set(piece, (last = lineIds.get(piece) ?? last))

  const doubtAbout = doubter(read)
  const doubts = lines.flatMap((line) => {
    const [reason, id, own] = [doubtAbout(line), idOf(line), sources.get(line)!]
    const source = () =>
      own
        .map(({ text }) => text)
        .join('\n')
        .slice(0, LONGEST_EXCERPT)
        .toWellFormed()
    return reason && id ? { line: id, reason, row: rowOf(own[0]!), source: source() } : []
  })
  return {
    file,
    words: {
      speech: Math.max(0, total() - told - heading - skipped),
      direction: told,
      heading,
      skipped,
    },
    skipped: skippedIn(pieces)
      .filter((run) => run.some((piece) => counts.get(piece)! > 0))
      .map((run) => ({
        row: rowOf(run[0]!),
        text: run.map(({ text }) => text).join('\n'),
        ...(before.get(run[0]!) && { after: before.get(run[0]!) }),
      })),
    doubts: numbered('d', doubts.slice(0, MOST_DOUBTS)),
    merges: numbered(
      'g',
      read.merges.map(({ speeches, ...merge }) => ({
        ...merge,
        lines: speeches.flatMap((line) => idOf(line) ?? []),
      })),
    ),
    warnings: numbered('w', warningsOn(read, counts)),
    corrections: read.corrections,
  }
}

/** A later review, less whatever the director had already settled. `whole` is the `earlier` one as it first stood. */
export function stillOpen(review: Review, earlier: Review, whole: Review, cast: Part[]): Review {
  const without = <T>(items: T[], open: T[], all: T[], keyOf: (item: T) => string) => {
    const settled = new Set(all.map(keyOf)).difference(new Set(open.map(keyOf)))
    return items.filter((item) => !settled.has(keyOf(item)))
  }
  const pairOf = ({ from, into }: Review['merges'][0]) => `${from}\n${into}`
  const asked = new Set(review.merges.map(pairOf))
  // A reading takes a show's own cast as settled, so it finds none of these again.
  const kept = earlier.merges.filter((merge) => {
    const [own, other] = [merge.from, merge.into].map((name) => partCalled(cast, name))
    return !asked.has(pairOf(merge)) && own && other && (own === other) === merge.lines.length > 0
  })
  return {
    ...review,
    doubts: without(
      review.doubts,
      earlier.doubts,
      whole.doubts,
      ({ reason, source }) => reason + source,
    ),
    merges: [...without(review.merges, earlier.merges, whole.merges, pairOf), ...kept].map(
      (merge, at) => ({ ...merge, id: `g${at + 1}` }),
    ),
    warnings: without(review.warnings, earlier.warnings, whole.warnings, ({ text }) => text),
  }
}
