import { boundsOf } from '../geometry/polygon'
import type { DraftLine } from '../import/draft'
import { kept, reread } from '../import/keeping'
import type { Read } from '../import/read'
import { reviewOf, stillOpen } from '../import/review/findings'
import { notationOf } from '../route/notation'
import { textOfLine } from '../script/line-text'
import { Carrier } from '../script/redraft/carry-over'
import { type Entry, entriesOf, matchLines } from '../script/redraft/match-lines'
import { type Clash, mergeDrafts } from '../script/redraft/merge-drafts'
import type { Preview } from '../script/redraft/preview'
import { scenesOf, setsFor } from '../script/show-from-draft'
import { inProse } from '../show/character'
import { freshId, freshName } from '../show/edits/lists'
import type { Line } from '../show/line'
import type { Move } from '../show/move'
import { type Scene, setOf, type Show, validShow } from '../show/show'
import { asksOf, blockFresh } from './block-fresh'
import type { Report } from './key-positions'
import { recast } from './recast'

/** For each new scene, the old one that most of its lines come from, or else the one with its title. */
function forebearsOf(olds: Scene[], titles: string[], news: Entry[]): (Scene | undefined)[] {
  const forebears = titles.map((): Scene | undefined => undefined)
  const shares = Map.groupBy(
    news.filter(({ twin }) => twin),
    ({ scene, twin }) => `${scene} ${twin!.scene}`,
  )
  for (const [entry] of [...shares.values()].sort((a, b) => b.length - a.length))
    if (!forebears.includes(olds[entry!.twin!.scene]))
      forebears[entry!.scene] ??= olds[entry!.twin!.scene]
  titles.forEach(
    (title, at) =>
      (forebears[at] ??= olds.find((old) => old.title === title && !forebears.includes(old))),
  )
  return forebears
}

function sceneChanges(olds: Scene[], scenes: Scene[], forebears: (Scene | undefined)[]): string[] {
  const order = forebears.flatMap((old) => (old ? olds.indexOf(old) : []))
  return [
    ...scenes.flatMap(({ title }, at) =>
      !forebears[at]
        ? `${title} is a new scene.`
        : forebears[at].title === title
          ? []
          : `${forebears[at].title} is now ${title}.`,
    ),
    ...olds
      .filter((old) => !forebears.includes(old))
      .map(
        ({ title, versions }) =>
          `${title} is no longer a scene${versions.length > 0 ? ', and its kept versions go with it' : ''}.`,
      ),
    ...(order.some((index, at) => index < order[at - 1]!)
      ? ['The scenes are in a new order.']
      : []),
  ]
}

export interface Redrafting {
  /** The name of the new draft's file. */
  file: string
  /** Settles a line that both the director and the draft have changed. */
  keepsMine(clash: Clash, index: number): boolean
  /** Whether it is the same file read anew, in which no part has been renamed. */
  isCorrection?: boolean
  report?: Report
}

/**
 * A show with a new reading of its script. What the director has changed in the script stays, lines keep
 * their ids, and what hangs on them stays or is listed.
 */
export function redraft(
  given: Show,
  read: Read,
  { file, keepsMine, isCorrection, report }: Redrafting,
): { show: Show; preview: Preview } {
  const others: string[] = []
  const old = recast(given, read, others, !isCorrection)
  // A show that does not keep its script's file cannot tell the director's changes from the author's.
  const base = old.manuscript === undefined ? undefined : reread(isCorrection ? given : old)
  const merged = mergeDrafts(
    base?.draft.scenes ?? old.scenes,
    old.scenes,
    read.draft.scenes,
    keepsMine,
  )
  const [oldLines, bare] = [old.scenes.flatMap(({ lines }) => lines), scenesOf(merged)]
  const [olds, news, titles] = [
    entriesOf(old.scenes),
    entriesOf(bare),
    bare.map(({ title }) => title),
  ]
  const namesakes = titles.flatMap((title, now) =>
    old.scenes.flatMap((scene, at): [number, number][] =>
      scene.title === title ? [[at, now]] : [],
    ),
  )
  matchLines(olds, news, namesakes)
  const forebears = forebearsOf(old.scenes, titles, news)

  const sets = [...old.sets]
  const furnished = forebears.every(Boolean) ? [] : setsFor(bare, old.cast)
  let [lastLine, index] = [Number(freshId('l', oldLines).slice(1)) - 1, 0]
  const scenes: Scene[] = []
  bare.forEach((scene, at) => {
    const own = news.slice(index, (index += scene.lines.length))
    const lines = scene.lines.map((line, row): Line => ({
      ...line,
      id: oldLines[own[row]!.twin?.at ?? -1]?.id ?? `l${++lastLine}`,
    }))
    const {
      id = freshId('s', [...old.scenes, ...scenes]),
      accepted = [],
      byHand = false,
      covered = false,
    } = forebears[at] ?? {}
    const source = forebears[at] ?? old.scenes[own.find(({ twin }) => twin)?.twin!.scene ?? -1]
    if (!source)
      sets.push({
        ...furnished[at]!,
        id: freshName(
          furnished[at]!.id,
          sets.map((set) => set.id),
        ),
      })
    scenes.push({
      ...scene,
      id,
      lines,
      accepted,
      byHand,
      covered,
      composed: source?.composed ?? true,
      set: source?.set ?? sets.at(-1)!.id,
    })
  })

  const describe = (move: Move, scene: Scene) =>
    `${inProse(move.who)}: ${notationOf(move, boundsOf(setOf(old, scene).floor), Infinity)}`
  const carrier = new Carrier(scenes, old.strays, describe)
  // A scene's own come first, so that they keep their ids.
  for (const scene of old.scenes.toSorted(
    (a, b) => Number(forebears.includes(b)) - Number(forebears.includes(a)),
  ))
    carrier.carry(scene, scenes[forebears.indexOf(scene)])
  const show = { ...old, sets, scenes }
  const [worded, asked] = [
    new Map(oldLines.map((line) => [line.id, textOfLine(line)])),
    new Map(old.scenes.flatMap((scene) => [...asksOf(old, scene)])),
  ]
  let keptMoves = 0
  scenes.forEach((scene, at) => {
    const asks = asksOf(show, scene)
    const isFresh = (line: Line) =>
      !worded.has(line.id) ||
      (worded.get(line.id) !== textOfLine(line) && asked.get(line.id) !== asks.get(line.id))
    const fresh = new Set(
      scene.byHand || !scene.composed ? [] : scene.lines.filter(isFresh).map(({ id }) => id),
    )
    const stale = scene.moves.filter(
      ({ line, source, kind }) => fresh.has(line) && source !== 'director' && kind !== 'place',
    )
    for (const move of stale) carrier.strand(scene, move.line, 'moves', move, describe(move, scene))
    scene.moves = scene.moves.filter((move) => !stale.includes(move))
    for (const remark of scene.remarks)
      if (stale.some(({ id }) => id === remark.move)) delete remark.move
    keptMoves += scene.moves.length
    scene.moves = blockFresh(show, scene, fresh)
    report?.((at + 1) / scenes.length)
  })

  const shown = (line?: Line) =>
    line && `${line.kind === 'speech' ? `${line.speaker}: ` : ''}${textOfLine(line)}`
  const newLines = scenes.flatMap(({ lines }) => lines)
  const changes = news.map(({ scene, at, twin }) => ({
    scene: titles[scene]!,
    before: shown(oldLines[twin?.at ?? -1]),
    after: shown(newLines[at]),
  }))
  const cuts = olds
    .filter(({ twin }) => !twin)
    .map(({ scene, at }) => ({
      ...{ scene: old.scenes[scene]!.title, before: shown(oldLines[at]) },
      place: (olds.findLast(({ twin, at: earlier }) => twin && earlier < at)?.twin!.at ?? -1) + 0.5,
    }))
  const altered = changes
    .map((change, place) => ({ ...change, place }))
    .filter(({ before, after }) => before !== after)
  const ids = new Map(
    merged.scenes.flatMap(({ lines }) => lines).map((line, at) => [line, newLines[at]!.id]),
  )
  const review = reviewOf(read, file, (line: DraftLine) => ids.get(merged.heirs.get(line)!))
  return {
    show: validShow({
      ...show,
      strays: [...old.strays, ...carrier.strays],
      review:
        base && old.review
          ? stillOpen(
              review,
              old.review,
              reviewOf(base, file, () => 'any'),
              read.cast,
            )
          : review,
      manuscript: kept(read.manuscript),
    }),
    preview: {
      kept: { lines: changes.length - altered.length, moves: keptMoves },
      lines: [...altered, ...cuts]
        .sort((a, b) => a.place - b.place)
        .map(({ place, ...change }) => change),
      others: [...others, ...sceneChanges(old.scenes, scenes, forebears)],
      strays: carrier.strays.map(({ what, scene }) => `${what} (${scene})`),
    },
  }
}
