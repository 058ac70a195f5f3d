import { boundsOf } from '../geometry/polygon'
import { withRenamed } from '../knowledge/rewriting'
import { notationOf } from '../route/notation'
import { textOfLine } from '../script/line-text'
import { castDraft } from '../script/parts'
import { Carrier } from '../script/redraft/carry-over'
import { type Entry, entriesOf, matchLines, pairCertain } from '../script/redraft/match-lines'
import type { Preview } from '../script/redraft/preview'
import { reviewOf } from '../script/review/review'
import type { Draft, Read } from '../script/script'
import { scenesOf, setsFor } from '../script/show-from-draft'
import { characterSchema, inProse } from '../show/character'
import { applyEdits, type Edit } from '../show/edit'
import { freshId, freshName } from '../show/edits/lists'
import type { Line } from '../show/line'
import { type Move, moveIdsAfter } from '../show/move'
import { type Scene, setOf, type Show, stagingOf, validShow } from '../show/show'
import { unusedColour } from '../show/stock'
import type { Report } from './key-positions'
import { compose, prepare } from './pipeline'

/** More separate runs of new lines than this in a scene are blocked in one pass. */
const MOST_RUNS = 10

/** A new part who says most of what a vanished one said is that part, renamed. */
function renamings(show: Show, draft: Draft): [from: string, to: string][] {
  const [olds, news] = [entriesOf(show.scenes), entriesOf(draft.scenes)]
  pairCertain(olds, news)
  const speaking = new Set(news.map(({ speaker }) => speaker))
  const found = new Map<string, string>()
  for (const [from, said] of Map.groupBy(
    olds.filter(({ twin }) => twin),
    ({ speaker }) => speaker,
  )) {
    const [[to, votes]] = [...Map.groupBy(said, ({ twin }) => twin!.speaker)].sort(
      (a, b) => b[1].length - a[1].length,
    ) as [[string, Entry[]]]
    const isPart = (name: string) => show.cast.some((part) => part.name === name)
    if (isPart(from) && !speaking.has(from) && !isPart(to) && votes.length > said.length / 2)
      found.set(to, from)
  }
  return [...found].map(([to, from]) => [from, to])
}

function recast(given: Show, draft: Draft, others: string[]): Show {
  const parts = castDraft(draft, given.cast, false)
  const isCast = (name: string) => parts.some((part) => part.name === name)
  const renamed = renamings(given, draft).filter(([, to]) => isCast(to))
  let show = given
  const edit = (...edits: Edit[]) => ({ show } = applyEdits(show, edits))
  for (const [was, name] of renamed) {
    const character = { ...show.cast.find((each) => each.name === was)!, name }
    edit(
      { kind: 'putCharacter', was, character },
      { kind: 'setShow', knowledge: withRenamed(show.knowledge, was, name) },
    )
    others.push(`${inProse(was)} is now ${inProse(name)}.`)
  }
  const cast = show.cast.map((each) => ({
    ...each,
    aliases: [
      ...new Set([
        ...each.aliases,
        ...(parts.find(({ name }) => name === each.name)?.aliases ?? []),
      ]),
    ],
  }))
  const known = new Set([...given.cast, ...cast].map(({ name }) => name))
  for (const part of parts.filter(({ name }) => !known.has(name))) {
    cast.push(characterSchema.parse({ ...part, colour: unusedColour(cast) }))
    others.push(`${inProse(part.name)} is a new part.`)
  }
  return { ...show, cast }
}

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

const asksOf = (show: Show, scene: Scene) =>
  new Map(
    prepare(stagingOf(show, scene)).reading.beats.map(({ line, intents }) => [
      line.id,
      JSON.stringify(
        intents.flatMap(({ who, kind, aim, direction }) => (direction ? [[who, kind, aim]] : [])),
      ),
    ]),
  )

/** Moves for the lines that are new or now ask for something else. No other line's are touched. */
function blockFresh(show: Show, scene: Scene, fresh: Set<string>): Move[] {
  const edges = (step: number) =>
    scene.lines.filter(
      ({ id }, at) => fresh.has(id) && !fresh.has(scene.lines[at + step]?.id ?? ''),
    )
  const [firsts, lasts] = [edges(-1), edges(1)]
  const runs =
    firsts.length > MOST_RUNS
      ? [[firsts[0]!, lasts.at(-1)!]]
      : firsts.map((first, at) => [first, lasts[at]!])
  let { moves } = scene
  for (const [first, last] of runs) {
    const staging = stagingOf(show, scene)
    const made = compose(prepare({ ...staging, scene: { ...scene, moves } }), {
      lines: [first!.id, last!.id],
    })
    const nextId = moveIdsAfter(moves)
    const isNew = (move: Move) =>
      fresh.has(move.line) && !moves.includes(move) && move.source !== 'director'
    const isPlaced = (move: Move) =>
      move.kind === 'place' && moves.some(({ kind, who }) => kind === 'place' && who === move.who)
    moves = [
      ...moves,
      ...made
        .filter((move) => isNew(move) && !isPlaced(move))
        .map((move) => ({ ...move, id: nextId() })),
    ]
  }
  return moves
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

/** A show with a new draft of its script. Lines keep their ids, and what hangs on them stays or is listed. */
export function redraft(
  given: Show,
  { draft, text }: Read,
  file: string,
  report?: Report,
): { show: Show; preview: Preview } {
  const read = structuredClone(draft.scenes.flatMap(({ lines }) => lines))
  const others: string[] = []
  const old = recast(given, draft, others)
  const [oldLines, bare] = [old.scenes.flatMap(({ lines }) => lines), scenesOf(draft)]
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
  const review = reviewOf(file, text, read, show)
  const isSettled = ({ from, into }: (typeof review.merges)[number]) =>
    given.cast.some(({ name, aliases }) => name === into && aliases.includes(from)) &&
    !given.review?.merges.some((merge) => merge.from === from)
  return {
    show: validShow({
      ...show,
      strays: [...old.strays, ...carrier.strays],
      review: { ...review, merges: review.merges.filter((merge) => !isSettled(merge)) },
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
