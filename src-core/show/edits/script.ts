import { current } from 'immer'
import { BadInput } from '../bad-input'
import { wordsOf } from '../line'
import { noMarginalia } from '../marginalia'
import { type Move, moveIdsAfter } from '../move'
import { type Scene, sceneCalled } from '../show'
import { momentsIn, shotsWithin } from '../shot'
import { linesOf, type Stretch, stretchesWithin } from '../stretches'
import {
  type Editors,
  everyMove,
  found,
  freshId,
  freshName,
  put,
  removeWhere,
  rename,
} from './lists'

const onWords = (scene: Scene) => [
  ...everyMove(scene),
  ...scene.remarks,
  ...scene.pauses,
  ...scene.shots.flatMap(momentsIn),
]

/** Where a word has gone in a rewritten line: the nearest word that both wordings share decides. */
export function wordAfterRewrite(word: number, before: string[], after: string[]): number {
  if (word === 0) return 0
  if (word >= before.length) return after.length
  const agreement = (at: number) =>
    [-2, -1, 0, 1, 2].filter(
      (step) => after[at + step] !== undefined && after[at + step] === before[word + step],
    ).length +
    Number(after[at] === before[word]) -
    Math.abs(at - word) / (after.length + before.length)
  return [...after.keys()].reduce((best, at) => (agreement(at) > agreement(best) ? at : best), 0)
}

function indexOfLine(scene: Scene, id: string): number {
  const index = scene.lines.findIndex((line) => line.id === id)
  return found(index < 0 ? undefined : index, 'such line')
}

/** The part of a scene that hangs on some of its lines. Opening places go with the first. */
function partOf(scene: Scene, lines: Scene['lines']): Scene {
  const ids = new Set(lines.map(({ id }) => id))
  const within = <T extends { line: string }>(items: T[]) =>
    items.filter(({ line }) => ids.has(line))
  return {
    ...scene,
    lines,
    moves: within(scene.moves),
    remarks: within(scene.remarks),
    pauses: within(scene.pauses),
    focus: within(scene.focus),
    requirements: stretchesWithin(scene.requirements, scene.lines, lines),
    plans: stretchesWithin(scene.plans, scene.lines, lines),
    shots: shotsWithin(scene.shots, scene.lines, lines),
    versions: scene.versions.map(({ name, moves }) => ({ name, moves: within(moves) })),
  }
}

/** A later scene's moves as they run on from an earlier one's, and the new id of each. */
function runOn(earlier: Move[], later: Move[]) {
  const nextId = moveIdsAfter([...earlier, ...later])
  const taken = new Set(earlier.map(({ id }) => id))
  const ids = new Map(later.map(({ id }) => [id, taken.has(id) ? nextId() : id]))
  const moves = later.map((move): Move => {
    const kind = move.kind !== 'place' ? move.kind : move.seat ? 'sit' : move.to ? 'cross' : 'enter'
    return { ...move, id: ids.get(move.id)!, kind }
  })
  return { moves: [...earlier, ...moves], ids }
}

function joinedScenes(first: Scene, second: Scene): Scene {
  const { moves, ids } = runOn(first.moves, second.moves)
  const remarks = [...first.remarks]
  for (const remark of second.remarks)
    remarks.push({ ...remark, id: freshId('r', remarks), move: ids.get(remark.move ?? '') })
  const versionOf = (scene: Scene, name: string) =>
    scene.versions.find((version) => version.name === name)?.moves ?? scene.moves
  const stretches = <T extends Stretch>(earlier: T[], later: T[]) =>
    [
      ...stretchesWithin(earlier, first.lines, first.lines),
      ...stretchesWithin(later, second.lines, second.lines),
    ].map((stretch, at) => ({ ...stretch, id: `p${at + 1}` }))
  const seam = { line: second.lines[0]?.id ?? '', word: 0, after: 0 }
  const shots = [
    ...first.shots.map((shot) => ({
      ...shot,
      end: shot.end ?? (seam.line ? { ...seam } : undefined),
    })),
    ...second.shots.map((shot) => ({
      ...shot,
      start: shot.start ?? (seam.line ? { ...seam } : undefined),
    })),
  ]
  const names = new Set([...first.versions, ...second.versions].map(({ name }) => name))
  return {
    ...first,
    lines: [...first.lines, ...second.lines],
    moves,
    remarks,
    pauses: [...first.pauses, ...second.pauses],
    focus: [...first.focus, ...second.focus],
    requirements: stretches(first.requirements, second.requirements),
    plans: stretches(first.plans, second.plans),
    shots: shots.map((shot, at) => ({ ...shot, id: `c${at + 1}` })),
    covered: first.covered || second.covered,
    accepted: [...new Set([...first.accepted, ...second.accepted])],
    versions: [...names].map((name) => ({
      name,
      moves: runOn(versionOf(first, name), versionOf(second, name)).moves,
    })),
  }
}

export const SCRIPT_EDITS: Editors<
  'putLine' | 'removeLine' | 'renameScene' | 'splitScene' | 'joinScenes' | 'addScene'
> = {
  putLine(show, { scene: id, line, after }) {
    const scene = sceneCalled(show, id)
    if (!line.text.trim() && (line.kind === 'direction' || line.directions.length === 0))
      throw new BadInput('A line needs some words.')
    const old = scene.lines.find((each) => each.id === line.id)
    if (!old) {
      if (show.scenes.some(({ lines }) => lines.some((each) => each.id === line.id)))
        throw new BadInput('That line is in another scene.')
      scene.lines.splice(after === undefined ? 0 : indexOfLine(scene, after) + 1, 0, line)
      return
    }
    const [before, now] = [wordsOf(old.text), line.kind === 'speech' ? wordsOf(line.text) : []]
    for (const item of onWords(scene))
      if (item.line === line.id) item.word = wordAfterRewrite(item.word, before, now)
    put(scene.lines, line, (each) => each.id === line.id)
  },

  /** What the director hung on it passes to the next line, or else to the end of the one before. */
  removeLine(show, { scene: id, line }) {
    const scene = sceneCalled(show, id)
    const index = indexOfLine(scene, line)
    const heir = scene.lines[index + 1] ?? scene.lines[index - 1]
    if (!heir) throw new BadInput('A scene needs at least one line. Join it to another instead.')
    const word =
      heir === scene.lines[index + 1] || heir.kind !== 'speech' ? 0 : wordsOf(heir.text).length
    const isNeedless = (move: Move) =>
      move.line === line && move.source !== 'director' && move.kind !== 'place'
    for (const { moves } of [scene, ...scene.versions]) removeWhere(moves, isNeedless)
    removeWhere(scene.focus, (focus) => focus.line === line)
    removeWhere(scene.pauses, (pause) => pause.line === line)
    for (const item of onWords(scene))
      if (item.line === line) Object.assign(item, { line: heir.id, word })
    for (const remark of scene.remarks)
      if (!scene.moves.some((move) => move.id === remark.move)) delete remark.move
    for (const stretch of [...scene.requirements, ...scene.plans]) {
      const [first, last] = linesOf(stretch, scene.lines)
      const neighbour =
        first === last ? heir : scene.lines[index === first ? index + 1 : index - 1]!
      rename(stretch, ['line', 'until'], line, neighbour.id)
    }
    scene.lines.splice(index, 1)
  },

  renameScene(show, { scene, title }) {
    sceneCalled(show, scene).title = title.replace(/\s+/g, ' ')
  },

  splitScene(show, { scene: id, line, opening }) {
    const at = show.scenes.indexOf(sceneCalled(show, id))
    const scene = current(show.scenes[at]!)
    const index = indexOfLine(scene, line)
    if (index === 0) throw new BadInput('The scene starts at that line already.')
    const second = partOf(scene, scene.lines.slice(index))
    const opened = (moves: Move[]) => {
      const nextId = moveIdsAfter(moves)
      return [...opening.map((move) => ({ ...move, id: nextId(), line })), ...moves]
    }
    const titles = show.scenes.map(({ title }) => title)
    show.scenes.splice(at, 1, partOf(scene, scene.lines.slice(0, index)), {
      ...second,
      id: freshId('s', show.scenes),
      title: freshName(`${scene.title}, continued`, titles),
      moves: opened(second.moves),
      versions: second.versions.map(({ name, moves }) => ({ name, moves: opened(moves) })),
    })
  },

  joinScenes(show, { scene: id }) {
    const at = show.scenes.indexOf(sceneCalled(show, id))
    const [first, second] = current(show).scenes.slice(at, at + 2) as [Scene, Scene?]
    if (!second) throw new BadInput('There is no later scene to join this one to.')
    show.scenes.splice(at, 2, joinedScenes(first, second))
  },

  addScene(show, { scene: id, title }) {
    const before = sceneCalled(show, id)
    const lineId = freshId(
      'l',
      current(show).scenes.flatMap(({ lines }) => lines),
    )
    show.scenes.splice(show.scenes.indexOf(before) + 1, 0, {
      id: freshId('s', show.scenes),
      title,
      set: before.set,
      composed: true,
      lines: [{ id: lineId, kind: 'direction', text: 'The curtain rises.' }],
      moves: [],
      ...noMarginalia(),
      byHand: before.byHand,
    })
  },
}
