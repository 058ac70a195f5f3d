import type { DraftLine, DraftScene } from '../../import/text/draft'
import { isSame } from '../../show/edits/lists'
import { entriesOf, matchLines } from './match-lines'

/** A line of the show has its id. */
export type Worded = DraftLine & { id?: string }
type Heading = Omit<DraftScene, 'lines'>
export type Scenes = (Heading & { lines: Worded[] })[]

/** A line that both the director and the new draft have changed. A side that has cut it has none. */
export interface Clash {
  scene: string
  base?: Worded
  mine?: Worded
  theirs?: Worded
}

export interface Merged {
  scenes: Scenes
  /** The line that each of the new draft's has become. */
  heirs: Map<Worded, Worded>
}

export interface Settling {
  keepsMine(clash: Clash): boolean
  /** Whether every change of the draft's is put to `keepsMine`, as it must be if the base may hold the director's own. */
  asksAll?: boolean
}

const speakerOf = (line: Worded) => (line.kind === 'speech' ? line.speaker : '')
const wordingOf = (line: Worded) =>
  JSON.stringify([line.kind, line.text, line.kind === 'speech' && line.directions])
const settingOf = (line: Worded) => [
  line.styles,
  line.kind === 'speech' ? line.isDual : line.isTransition,
]
const isUnchanged = (a: Worded, b: Worded) =>
  wordingOf(a) === wordingOf(b) && speakerOf(a) === speakerOf(b)

/** For each line of a draft, the index among all the base's lines of the line that it was. */
function originsOf(base: Scenes, draft: Scenes): (number | undefined)[] {
  const [olds, news] = [entriesOf(base), entriesOf(draft)]
  const namesakes = draft.flatMap(({ title }, now) =>
    base.flatMap((scene, old): [number, number][] =>
      scene.title === title || (base.length === draft.length && old === now) ? [[old, now]] : [],
    ),
  )
  matchLines(olds, news, namesakes)
  return news.map(({ twin }) => twin?.at)
}

/** One version's lines in a row, each with the heading of any scene that it opens. */
function inARow(scenes: Scenes, originOf: (line: Worded, at: number) => number | undefined) {
  let at = 0
  return scenes.flatMap(({ title, number, lines }) =>
    lines.map((line, index) => ({
      line,
      opens: index === 0 ? ({ title, ...(number && { number }) } as Heading) : undefined,
      scene: title,
      origin: originOf(line, at++),
    })),
  )
}

/** Who says a line and what they say are changed apart. Nothing where both sides changed one of them. */
function mergedLine(base: Worded, mine: Worded, theirs: Worded): Worded | undefined {
  const pick = (of: (line: Worded) => string) =>
    of(theirs) === of(base) || of(theirs) === of(mine)
      ? mine
      : of(mine) === of(base)
        ? theirs
        : undefined
  const [worded, speaker] = [pick(wordingOf), pick(speakerOf)]
  if (!worded || !speaker) return undefined
  const isOnlyReset =
    wordingOf(mine) === wordingOf(theirs) && isSame(settingOf(base), settingOf(mine))
  const words = isOnlyReset ? theirs : worded
  if (words.kind !== speaker.kind) return undefined
  return words.kind === 'speech' ? { ...words, speaker: speakerOf(speaker) } : words
}

/** Where a version opens a scene, by the first line from there on that all three share. */
function breaksIn(row: ReturnType<typeof inARow>, shared: Set<number | undefined>) {
  const breaks = new Map<number | undefined, { heading: Heading; at: number }>()
  const bare: number[] = []
  let open: { heading: Heading; at: number } | undefined
  row.forEach(({ opens, origin }, at) => {
    if (opens) {
      if (open) bare.push(open.at)
      open = { heading: opens, at }
    }
    if (!open || !shared.has(origin)) return
    breaks.set(origin, open)
    open = undefined
  })
  return { breaks, bare: open ? [...bare, open.at] : bare }
}

/** Makes the changes from `base` to `theirs` in `mine`, the director's script, whose lines have the ids that they had in `base`. */
export function mergeDrafts(
  base: Scenes,
  mine: Scenes,
  theirs: Scenes,
  { keepsMine, asksAll }: Settling,
): Merged {
  const olds = inARow(base, (_, at) => at)
  const [places, origins] = [
    new Map(olds.map(({ line }, at) => [line.id, at])),
    originsOf(base, theirs),
  ]
  const [mines, news] = [
    inARow(mine, ({ id }) => places.get(id)),
    inARow(theirs, (_, at) => origins[at]),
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
  const [was, own, now] = [breaksIn(olds, shared), breaksIn(mines, shared), breaksIn(news, shared)]

  // Each break is the director's where they have changed it, and otherwise the draft's.
  const myBreaks = new Map(own.bare.map((at) => [at, mines[at]!.opens!]))
  const bareHeadings = new Set(myBreaks.values())
  const theirBreaks = new Map(now.bare.map((at) => [at, news[at]!.opens!]))
  for (const origin of shared) {
    const [before, kept, next] = [was, own, now].map(({ breaks }) => breaks.get(origin))
    const isRenamed = kept && kept.heading.title !== before?.heading.title
    if (next && (kept || !before))
      theirBreaks.set(
        next.at,
        isRenamed ? { ...next.heading, title: kept.heading.title } : next.heading,
      )
    else if (kept && !before) myBreaks.set(kept.at, kept.heading)
  }

  const merged: Merged = { scenes: [], heirs: new Map() }
  let opening: Heading | undefined
  const put = (line: Worded | undefined) => {
    if (!line) return
    if (opening || merged.scenes.length === 0)
      merged.scenes.push({ ...(opening ?? { title: mine[0]!.title }), lines: [] })
    opening = undefined
    merged.scenes.at(-1)!.lines.push(line)
  }
  const settle = (clash: Clash) => (keepsMine(clash) ? clash.mine : clash.theirs)

  /** A line that both have added, straight after the same one, is one line. */
  const twins = new Map<number, number>()
  const addedIn = (row: typeof olds) => {
    let last: number | undefined
    return row.flatMap(({ origin, line }, at) => {
      if (shared.has(origin)) last = origin
      return origin === undefined
        ? [[`${last} ${speakerOf(line)} ${wordingOf(line)}`, at] as const]
        : []
    })
  }
  const ownAdded = new Map(addedIn(mines))
  for (const [key, at] of addedIn(news)) {
    if (ownAdded.has(key)) twins.set(at, ownAdded.get(key)!)
    ownAdded.delete(key)
  }
  const twinned = new Set(twins.values())

  /** The director's lines from one on that the draft does not have. */
  const putOwn = (from: number, until = Infinity) => {
    let heading: Heading | undefined
    for (let at = from; at < until && mines[at] && !shared.has(mines[at]!.origin); at++) {
      const { line, origin, scene } = mines[at]!
      const before = olds[origin!]?.line
      const isKept = before
        ? (asksAll || !isUnchanged(line, before)) && keepsMine({ scene, base: before, mine: line })
        : !twinned.has(at)
      if (mines[at]!.opens) heading = myBreaks.get(at)
      if (!isKept) continue
      ;[opening, heading] = [heading ?? opening, undefined]
      put(line)
    }
    // A break of theirs holds for the lines after it, but a scene that the draft has cut keeps its heading only for a line that stays.
    if (heading && !bareHeadings.has(heading)) opening = heading
  }
  // What the director put at the head of a scene stays with the scene, wherever the draft has moved it.
  const heads = new Map(
    [...own.breaks]
      .filter(([, { at }]) => !myBreaks.has(at))
      .map(([origin, { at }]) => [now.breaks.get(origin)?.at ?? inTheirs.get(origin!)!, at]),
  )
  const isHead = new Set(heads.values())
  if (!isHead.has(0)) putOwn(0, Math.min(...isHead))
  news.forEach(({ line, origin, scene }, at) => {
    opening = theirBreaks.get(at) ?? opening
    if (heads.has(at)) putOwn(heads.get(at)!)
    const index = origin === undefined ? undefined : inMine.get(origin)
    if (index !== undefined) opening = myBreaks.get(index) ?? opening
    const [before, kept] = [olds[origin!]?.line, mines[index ?? twins.get(at)!]?.line]
    const clash = { scene, base: before, mine: kept, theirs: line }
    const isAgreed = kept && isUnchanged(kept, line)
    const words =
      asksAll && !isAgreed && !(before && isUnchanged(before, line))
        ? settle(clash)
        : !before
          ? line
          : kept
            ? (mergedLine(before, kept, line) ?? settle(clash))
            : isUnchanged(before, line)
              ? undefined
              : settle(clash)
    const heir = words && {
      ...words,
      id: kept?.id,
      ...((line.page ?? words.page) && { page: line.page }),
    }
    put(heir)
    if (heir) merged.heirs.set(line, heir)
    if (index === undefined) return
    let end = index + 1
    while (mines[end] && !isHead.has(end) && !shared.has(mines[end]!.origin)) end++
    putOwn(index + 1, end)
  })
  // A screenplay's heading may have nothing under it.
  theirs.forEach(({ title, number, lines }, at) => {
    const isCut =
      base.some((scene) => scene.title === title) && !mine.some((scene) => scene.title === title)
    if (lines.length === 0 && !isCut) merged.scenes.splice(at, 0, { title, number, lines: [] })
  })
  return merged
}
