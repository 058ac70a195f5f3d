import type { DraftLine, DraftScene } from '../../import/draft'
import type { Line } from '../../show/line'
import { entriesOf, matchLines } from './match-lines'

type Scenes = { title: string; lines: (Line | DraftLine)[] }[]

/** A line that both the director and the new draft have changed. A side that has cut it has none. */
export interface Clash {
  scene: string
  mine?: DraftLine
  theirs?: DraftLine
}

export interface Merged {
  scenes: DraftScene[]
  /** The line that each of the new draft's has become. */
  heirs: Map<DraftLine, DraftLine>
  clashes: Clash[]
}

const wordsOf = (line: DraftLine) =>
  JSON.stringify([line.kind, line.text, line.kind === 'speech' && line.directions])
const speakerOf = (line: DraftLine) => (line.kind === 'speech' ? line.speaker : '')
const isSame = (a: DraftLine, b: DraftLine) =>
  wordsOf(a) === wordsOf(b) && speakerOf(a) === speakerOf(b)

/** For each line of a later version, the index among all an earlier one's lines of the line that it was. */
function originsOf(earlier: Scenes, later: Scenes): (number | undefined)[] {
  const [olds, news] = [entriesOf(earlier), entriesOf(later)]
  const namesakes = later.flatMap(({ title }, now) =>
    earlier.flatMap((scene, old): [number, number][] =>
      scene.title === title || (earlier.length === later.length && old === now) ? [[old, now]] : [],
    ),
  )
  matchLines(olds, news, namesakes)
  return news.map(({ twin }) => twin?.at)
}

/** One version's lines in a row, each with the title of any scene that it opens. */
function inARow(scenes: Scenes, origins?: (number | undefined)[]) {
  let at = 0
  return scenes.flatMap(({ title, lines }) =>
    lines.map((given, index) => {
      const { id, ...line } = given as Line
      return {
        given,
        line: line as DraftLine,
        opens: index === 0 ? title : undefined,
        scene: title,
        origin: origins ? origins[at++] : at++,
      }
    }),
  )
}

/** Who says a line and what they say are changed apart. Nothing where both sides changed one of them. */
function mergedLine(base: DraftLine, mine: DraftLine, theirs: DraftLine): DraftLine | undefined {
  const pick = (of: (line: DraftLine) => string) =>
    of(theirs) === of(base) || of(theirs) === of(mine)
      ? mine
      : of(mine) === of(base)
        ? theirs
        : undefined
  const [words, speaker] = [pick(wordsOf), pick(speakerOf)]
  if (!words || !speaker || words.kind !== speaker.kind) return undefined
  return words.kind === 'speech' ? { ...words, speaker: speakerOf(speaker) } : words
}

/** Where a version opens a scene, by the first line from there on that all three share. */
function breaksIn(row: ReturnType<typeof inARow>, shared: Set<number | undefined>) {
  const breaks = new Map<number | undefined, { title: string; at: number }>()
  const bare: number[] = []
  let open: { title: string; at: number } | undefined
  row.forEach(({ opens, origin }, at) => {
    if (opens !== undefined) {
      if (open) bare.push(open.at)
      open = { title: opens, at }
    }
    if (!open || !shared.has(origin)) return
    breaks.set(origin, open)
    open = undefined
  })
  return { breaks, bare: open ? [...bare, open.at] : bare }
}

/** Makes the changes from `base` to `theirs` in `mine`, the director's script. `keepsMine` settles each clash. */
export function mergeDrafts(
  base: Scenes,
  mine: Scenes,
  theirs: Scenes,
  keepsMine: (clash: Clash, index: number) => boolean,
): Merged {
  const [olds, mines, news] = [
    inARow(base),
    inARow(mine, originsOf(base, mine)),
    inARow(theirs, originsOf(base, theirs)),
  ]
  const [inMine, inTheirs] = [mines, news].map(
    (row) =>
      new Map(
        row.flatMap(({ origin }, at) => (origin === undefined ? [] : [[origin, at] as const])),
      ),
  ) as [Map<number, number>, Map<number, number>]
  const shared = new Set<number | undefined>(
    [...inMine.keys()].filter((origin) => inTheirs.has(origin)),
  )
  const [was, own, now] = [olds, mines, news].map((row) => breaksIn(row, shared)) as ReturnType<
    typeof breaksIn
  >[] as [ReturnType<typeof breaksIn>, ReturnType<typeof breaksIn>, ReturnType<typeof breaksIn>]

  // Each break is the director's where they have changed it, and otherwise the draft's.
  const [myBreaks, theirBreaks] = [
    new Map<number, string>(),
    new Map(now.bare.map((at) => [at, news[at]!.opens!])),
  ]
  for (const at of own.bare)
    if (mines[at]!.origin === undefined) myBreaks.set(at, mines[at]!.opens!)
  for (const origin of shared) {
    const [before, kept, next] = [was, own, now].map(({ breaks }) => breaks.get(origin))
    if (next && (kept || !before))
      theirBreaks.set(next.at, kept && kept.title !== before?.title ? kept.title : next.title)
    else if (kept && !before) myBreaks.set(kept.at, kept.title)
  }

  const merged: Merged = { scenes: [], heirs: new Map(), clashes: [] }
  let opening: string | undefined
  const put = (line: DraftLine | undefined) => {
    if (!line) return
    if (opening !== undefined || merged.scenes.length === 0)
      merged.scenes.push({ title: opening ?? mine[0]!.title, lines: [] })
    opening = undefined
    merged.scenes.at(-1)!.lines.push(line)
  }
  const settle = (clash: Clash) =>
    keepsMine(clash, merged.clashes.push(clash) - 1) ? clash.mine : clash.theirs
  const added = new Set(
    news.flatMap(({ origin, line }) =>
      origin === undefined ? speakerOf(line) + wordsOf(line) : [],
    ),
  )
  /** The director's lines from one on that the draft does not have. */
  const putOwn = (from: number, until = Infinity) => {
    for (let at = from; at < until && mines[at] && !shared.has(mines[at]!.origin); at++) {
      const { line, origin, scene } = mines[at]!
      opening = myBreaks.get(at) ?? opening
      if (origin === undefined) put(added.has(speakerOf(line) + wordsOf(line)) ? undefined : line)
      else if (!isSame(line, olds[origin]!.line)) put(settle({ scene, mine: line }))
    }
  }
  // What the director put at the head of a scene stays with the scene, wherever the draft has moved it.
  const heads = new Map(
    [...own.breaks]
      .filter(([origin]) => !myBreaks.has(own.breaks.get(origin)!.at))
      .map(([origin, { at }]) => [now.breaks.get(origin)?.at ?? inTheirs.get(origin!)!, at]),
  )
  const isHead = new Set(heads.values())
  if (!isHead.has(0)) putOwn(0, Math.min(...isHead))
  news.forEach(({ given, line, origin, scene }, at) => {
    opening = theirBreaks.get(at) ?? opening
    if (heads.has(at)) putOwn(heads.get(at)!)
    const index = origin === undefined ? undefined : inMine.get(origin)
    if (index !== undefined) opening = myBreaks.get(index) ?? opening
    const [before, kept] = [olds[origin!]?.line, mines[index!]?.line]
    const heir = !before
      ? line
      : kept
        ? (mergedLine(before, kept, line) ?? settle({ scene, mine: kept, theirs: line }))
        : isSame(before, line)
          ? undefined
          : settle({ scene, theirs: line })
    put(heir)
    if (heir) merged.heirs.set(given, heir)
    if (index === undefined) return
    let end = index + 1
    while (mines[end] && !isHead.has(end) && !shared.has(mines[end]!.origin)) end++
    putOwn(index + 1, end)
  })
  // A screenplay's heading may have nothing under it.
  theirs.forEach(({ title, lines }, at) => {
    const isCut =
      base.some((scene) => scene.title === title) && !mine.some((scene) => scene.title === title)
    if (lines.length === 0 && !isCut) merged.scenes.splice(at, 0, { title, lines: [] })
  })
  return merged
}
