import { kept, reread } from '../import/keeping'
import type { Read } from '../import/read'
import { reviewOf, stillOpen } from '../import/review/findings'
import { textOfLine } from '../script/line-text'
import { lineChanges, lineInWords, sceneChanges } from '../script/redraft/changes'
import { type Clash, mergeDrafts, type Scenes } from '../script/redraft/merge-drafts'
import type { Choice, Preview } from '../script/redraft/preview'
import { withFindings } from '../breakdown/findings'
import { setsFor } from '../breakdown/set/sets'
import { sidesIn } from '../breakdown/set/sides'
import { scenesOf } from '../breakdown/show-from-draft'
import { bare, Carrier } from '../show/edits/carry-over'
import { CUT } from '../show/edits/lines'
import { freshId, freshName, isSame } from '../show/edits/lists'
import { partCalled } from '../show/labels'
import type { Line } from '../show/line'
import { type Scene, type Show, validShow } from '../show/show'
import { asksOf, blockFresh } from './block-fresh'
import type { Report } from './key-positions'
import { recast } from './recast'

export interface Redrafting {
  /** The name of the new draft's file. */
  file: string
  /** By its place among the preview's choices: whether the director's wording stays. Where it gives nothing, it does in a clash. */
  keepsMine?(index: number, choice: Choice): boolean | undefined
  /** Whether it is the same file read anew, in which no part has been renamed. */
  isCorrection?: boolean
  report?: Report
}

/** The script as its author left it, under the names that its parts have now. */
function baseOf({ asWritten, scenes, cast }: Show): Scenes {
  const renamed = (line: Line): Line =>
    line.kind === 'speech'
      ? { ...line, speaker: partCalled(cast, line.speaker)?.name ?? line.speaker }
      : line
  return asWritten?.map((scene) => ({ ...scene, lines: scene.lines.map(renamed) })) ?? scenes
}

function merge(old: Show, { draft }: Read, { keepsMine }: Redrafting) {
  const choices: Choice[] = []
  const settle = ({ scene, base, mine, theirs }: Clash) => {
    const [was, own] = [lineInWords(base), lineInWords(mine)]
    const choice = {
      scene,
      was,
      mine: own,
      draft: lineInWords(theirs),
      isClash: was !== own,
      keepsMine: was !== own,
    }
    choice.keepsMine = keepsMine?.(choices.length, choice) ?? choice.keepsMine
    choices.push(choice)
    return choice.keepsMine
  }
  // A show from before format 3, or from a source, may hold changes of the director's that look like the author's.
  const asksAll = old.manuscript === undefined
  const merged = mergeDrafts(baseOf(old), old.scenes, draft.scenes, { keepsMine: settle, asksAll })
  let last = Number(
    freshId(
      'l',
      old.scenes.flatMap(({ lines }) => lines),
    ).slice(1),
  )
  for (const { lines } of merged.scenes) for (const line of lines) line.id ??= `l${last++}`
  return { ...merged, choices }
}

/** For each new scene, the old one that most of its lines come from, or else the one with its title. */
function forebearsOf(
  olds: Scene[],
  scenes: Scenes,
  homes: Map<string | undefined, Scene>,
): (Scene | undefined)[] {
  const forebears = scenes.map((): Scene | undefined => undefined)
  const shares = scenes.flatMap(({ lines }, at) =>
    [...Map.groupBy(lines, ({ id }) => homes.get(id))].map(([old, { length }]) => ({
      at,
      old,
      length,
    })),
  )
  for (const { at, old } of shares.sort((a, b) => b.length - a.length))
    if (!forebears.includes(old)) forebears[at] ??= old
  scenes.forEach(
    ({ title }, at) =>
      (forebears[at] ??= olds.find((old) => old.title === title && !forebears.includes(old))),
  )
  return forebears
}

/** The merged script as scenes with nothing hung on them, each on the set that its lines had, or on a new one. */
function staged(old: Show, merged: Scenes) {
  const homes = new Map(
    old.scenes.flatMap((scene) => scene.lines.map(({ id }) => [id as string | undefined, scene])),
  )
  const forebears = forebearsOf(old.scenes, merged, homes)
  const unset = scenesOf({ scenes: merged }).map((scene, at) => ({
    ...scene,
    lines: merged[at]!.lines as Line[],
  }))
  const furnished = forebears.every(Boolean) ? [] : setsFor(unset, old.cast, sidesIn(old))
  const [sets, scenes] = [[...old.sets], [] as Scene[]]
  unset.forEach((scene, at) => {
    const { title, number, lines } = scene
    const source = forebears[at] ?? lines.map(({ id }) => homes.get(id)).find(Boolean)
    if (!source)
      sets.push({
        ...furnished[at]!,
        id: freshName(
          furnished[at]!.id,
          sets.map(({ id }) => id),
        ),
      })
    const own = forebears[at]
      ? bare(forebears[at])
      : { ...scene, id: freshId('s', [...old.scenes, ...scenes]), byHand: !!source?.byHand }
    scenes.push({
      ...own,
      title,
      number,
      lines,
      composed: source?.composed ?? true,
      set: source?.set ?? sets.at(-1)!.id,
    })
  })
  return { sets, scenes, forebears }
}

/** Blocks the lines that are new or now ask for something else. Gives how many moves were left as they were. */
function blockChanges(
  old: Show,
  show: Show,
  carrier: Carrier,
  worded: Map<string, string>,
  report?: Report,
): number {
  const asked = new Map(old.scenes.flatMap((scene) => [...asksOf(old, scene)]))
  let keptMoves = 0
  show.scenes.forEach((scene, at) => {
    const asks = asksOf(show, scene)
    const isFresh = (line: Line) =>
      !worded.has(line.id) ||
      (worded.get(line.id) !== textOfLine(line) && asked.get(line.id) !== asks.get(line.id))
    const fresh = new Set(
      scene.byHand || !scene.composed ? [] : scene.lines.filter(isFresh).map(({ id }) => id),
    )
    const carried = new Set(scene.moves.map(({ line }) => line))
    // A new line that has moves is the half of an old one, and is blocked already.
    for (const id of fresh) if (!worded.has(id) && carried.has(id)) fresh.delete(id)
    const stale = scene.moves.filter(
      ({ line, source, kind }) => fresh.has(line) && source !== 'director' && kind !== 'place',
    )
    for (const move of stale) carrier.strays.push(carrier.strayMove(scene, move))
    scene.moves = scene.moves.filter((move) => !stale.includes(move))
    for (const remark of scene.remarks)
      if (stale.some(({ id }) => id === remark.move)) delete remark.move
    keptMoves += scene.moves.length
    scene.moves = blockFresh(show, scene, fresh)
    report?.((at + 1) / show.scenes.length)
  })
  return keptMoves
}

/**
 * A show with a new reading of its script. What the director has changed in the script stays, lines keep
 * their ids, and what hangs on a word stays on it or is listed.
 */
export function redraft(
  given: Show,
  read: Read,
  redrafting: Redrafting,
): { show: Show; preview: Preview } {
  const { file, isCorrection, report } = redrafting
  const others: string[] = []
  const old = recast(given, read, others, !isCorrection)
  const { scenes: merged, heirs, choices } = merge(old, read, redrafting)
  const { sets, scenes, forebears } = staged(old, merged)

  const carrier = new Carrier(old, old.scenes, scenes)
  // A scene's own come first, so that they keep their ids.
  for (const scene of old.scenes.toSorted(
    (a, b) => Number(forebears.includes(b)) - Number(forebears.includes(a)),
  ))
    carrier.carry(scene, scenes[forebears.indexOf(scene)])
  const worded = new Map(
    old.scenes.flatMap(({ lines }) => lines.map((line) => [line.id, textOfLine(line)])),
  )
  const show = withFindings(
    { ...old, sets, scenes },
    (line) => worded.get(line.id) !== textOfLine(line),
  )
  const moves = blockChanges(old, show, carrier, worded, report)

  const asWritten = read.draft.scenes.map(({ title, number, lines }) => ({
    ...{ title, number },
    lines: lines.map((line) => ({ ...line, id: heirs.get(line)?.id ?? CUT })),
  }))
  const isAsWritten = isSame(
    asWritten,
    scenes.map(({ title, number, lines }) => ({ title, number, lines })),
  )
  const review = reviewOf(read, file, (line) => heirs.get(line)?.id)
  const whole = old.manuscript && reviewOf(reread(isCorrection ? given : old), file, () => 'any')
  const lines = lineChanges(old.scenes, scenes)
  const count = scenes.flatMap((scene) => scene.lines).length
  return {
    show: validShow({
      ...show,
      titlePage: read.draft.titlePage ?? old.titlePage,
      strays: carrier.strays,
      review: whole && old.review ? stillOpen(review, old.review, whole, read.cast) : review,
      manuscript: kept(read.manuscript),
      asWritten: isAsWritten ? undefined : asWritten,
    }),
    preview: {
      kept: { lines: count - lines.filter(({ after }) => after).length, moves },
      lines,
      choices,
      others: [...others, ...sceneChanges(old.scenes, scenes, forebears)],
      strays: carrier.strays
        .slice(old.strays.length)
        .map(({ what, scene }) => `${what} (${scene})`),
    },
  }
}
