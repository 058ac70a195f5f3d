import { inProse } from '../../show/character'
import { type Part, partCalled } from '../../show/labels'
import { wordsOf } from '../../show/line'
import type { Review } from '../../show/review'
import { type DraftLine, toldIn } from '../draft'
import type { Piece } from '../label/pieces'
import { talkIn } from '../label/sound'
import type { Read } from '../read'
import { keysIn, sumOf, tally } from '../words'

const LONGEST_EXCERPT = 700
const MOST_DOUBTS = 500
/** The share of the words between the first speech and the last that may be skipped without a warning. */
const MOST_SKIPPED = 1 / 5
/** Speeches in skipped matter that make it look like part of the play. */
const LOST_SPEECHES = 12

const rowOf = ({ rows }: Piece) => rows[0]!.number
const lastRowOf = ({ rows }: Piece) => rows.at(-1)!.number

/** The runs of pieces that were left out. */
function skippedIn(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = []
  pieces.forEach((piece, at) => {
    if (piece.role !== 'matter') return
    if (pieces[at - 1]?.role !== 'matter') runs.push([])
    runs.at(-1)!.push(piece)
  })
  return runs
}

function warningsOn({ pieces, ambiguities, unplaced }: Read, counts: Map<Piece, number>) {
  const wordsIn = (some: Piece[]) => sumOf(some, (piece) => counts.get(piece)!)
  const isSpeech = ({ role }: Piece) => role === 'name'
  const [first, last] = [pieces.findIndex(isSpeech), pieces.findLastIndex(isSpeech)]
  const within = pieces.slice(first, last + 1)
  const gaps = skippedIn(within).sort((a, b) => wordsIn(b) - wordsIn(a))
  const share = wordsIn(gaps.flat()) / (wordsIn(within) || 1)
  const place = (run: Piece[]) =>
    lastRowOf(run.at(-1)!) > rowOf(run[0]!)
      ? `${rowOf(run[0]!)} to ${lastRowOf(run.at(-1)!)}`
      : `${rowOf(run[0]!)}`
  const warnings: Omit<Review['warnings'][0], 'id'>[] = []
  if (first < 0) warnings.push({ text: 'No speech was found in this file.' })
  else if (share > MOST_SKIPPED)
    warnings.push({
      text: `${Math.round(100 * share)}% of the words between the first speech and the last were skipped, the most at lines ${gaps.slice(0, 3).map(place).join(', ')}.`,
      row: rowOf(gaps[0]![0]!),
    })
  for (const run of skippedIn(pieces)) {
    const lost = run.filter(({ named, text }) => (named?.odds ?? 0) > 2 && talkIn(text) > 0)
    if (lost.length >= LOST_SPEECHES && !run.some(({ isCorrected }) => isCorrected))
      warnings.push({
        text: `Lines ${place(run)} were skipped, though there seem to be speeches in them.`,
        row: rowOf(lost[0]!),
      })
  }
  return [
    ...warnings,
    ...ambiguities,
    ...unplaced.map(({ says }) => ({
      text: `Your correction was not made, since its words are not in this draft: ${says}`,
    })),
  ]
}

function doubter({ draft, sources }: Read) {
  const lines = draft.scenes.flatMap((scene) => scene.lines)
  const speeches = tally(lines.flatMap((line) => (line.kind === 'speech' ? line.speaker : [])))
  let mentions: Set<string> | undefined
  const isMentioned = (name: string) => {
    mentions ??= new Set(
      keysIn([...lines.flatMap(toldIn), ...draft.listed.map(({ name }) => name)].join(' ')),
    )
    return keysIn(name).some((key) => mentions!.has(key))
  }
  const capitals = [...speeches].flatMap(([name, count]) =>
    count > 2 && /^[\p{Lu} ]{3,}$/u.test(name) ? name : [],
  )
  const runIn = new RegExp(`(^|[.?!] |\\n)(${capitals.slice(0, 200).join('|') || '\\0'})[.:] `, 'u')

  return (line: DraftLine): string | undefined => {
    const pieces = sources.get(line)!
    if (pieces.some(({ isCorrected }) => isCorrected)) return undefined
    const near = pieces.find(
      ({ role, named }, at) =>
        role !== 'name' &&
        pieces[at - 1]?.role !== 'name' &&
        named &&
        !named.opening.isAlone &&
        named.opening.mark !== ',' &&
        named.odds > -1,
    )
    if (near) return `“${near.named!.opening.name}” may be the name of someone who speaks here.`
    if (line.kind === 'direction')
      return /[?!]/.test(line.text) && talkIn(line.text) > Math.max(1, line.text.length / 150)
        ? 'It was read as a direction, but sounds like speech.'
        : undefined
    if (wordsOf(line.text).length === 0 && line.directions.length === 0)
      return 'The speech has no words.'
    if (
      speeches.get(line.speaker) === 1 &&
      speeches.size > 3 &&
      !isMentioned(line.speaker) &&
      !/^(all|both)\b/i.test(line.speaker)
    )
      return `${inProse(line.speaker)} speaks only here, and no direction names them.`
    if (runIn.test(line.text)) return 'Another speech may have run into this one.'
    return /[[\]]|(^|\n)(Enter|Exit|Exeunt) \p{Lu}/u.test(line.text)
      ? 'A direction may have run into this speech.'
      : undefined
  }
}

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
