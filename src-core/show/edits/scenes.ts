import { current } from 'immer'
import { BadInput } from '../bad-input'
import { noMarginalia, type Version } from '../marginalia'
import { type Move, moveIdsAfter } from '../move'
import { shotsWithin } from '../shot'
import { type Scene, sceneCalled } from '../show'
import { type Stretch, stretchesWithin } from '../stretches'
import { indexOfLine } from './lines'
import { type Editors, freshId, freshName } from './lists'
import { keepCountsHome } from './music'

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
    ties: within(scene.ties),
    times: within(scene.times),
    focus: within(scene.focus),
    rulings: within(scene.rulings),
    requirements: stretchesWithin(scene.requirements, scene.lines, lines),
    plans: stretchesWithin(scene.plans, scene.lines, lines),
    shots: shotsWithin(scene.shots, scene.lines, lines),
    versions: scene.versions.map((version) => ({
      ...version,
      lines: version.lines?.filter((id) => ids.has(id)),
      moves: within(version.moves),
      remarks: within(version.remarks),
    })),
  }
}

type Blocking = Pick<Version, 'moves' | 'remarks'>

/** A later scene's blocking as it runs on from an earlier one's. */
function runOn(earlier: Blocking, later: Blocking): Blocking {
  const nextId = moveIdsAfter([...earlier.moves, ...later.moves])
  const taken = new Set(earlier.moves.map(({ id }) => id))
  const ids = new Map(later.moves.map(({ id }) => [id, taken.has(id) ? nextId() : id]))
  const moves = later.moves.map((move): Move => {
    const kind = move.kind !== 'place' ? move.kind : move.seat ? 'sit' : move.to ? 'cross' : 'enter'
    return { ...move, id: ids.get(move.id)!, kind }
  })
  const remarks = [...earlier.remarks]
  for (const remark of later.remarks)
    remarks.push({ ...remark, id: freshId('r', remarks), move: ids.get(remark.move ?? '') })
  return { moves: [...earlier.moves, ...moves], remarks }
}

/** Two of one name become one. Any other covers only its own scene's lines. */
function joinedVersions(...both: Scene[]): Version[] {
  const names = new Set(both.flatMap(({ versions }) => versions.map(({ name }) => name)))
  return [...names].map((name) => {
    const [earlier, later] = both.map(({ versions, lines }) => ({
      ...{ moves: [], remarks: [], strays: [], lines: [] as string[] },
      ...versions
        .filter((version) => version.name === name)
        .map((version) => ({ ...version, lines: version.lines ?? lines.map(({ id }) => id) }))[0],
    }))
    return {
      name,
      lines: [...earlier!.lines, ...later!.lines],
      ...runOn(earlier!, later!),
      strays: [...earlier!.strays, ...later!.strays],
    }
  })
}

function joinedScenes(first: Scene, second: Scene): Scene {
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
  return {
    ...first,
    lines: [...first.lines, ...second.lines],
    ...runOn(first, second),
    pauses: [...first.pauses, ...second.pauses],
    ties: [...first.ties, ...second.ties],
    times: [...first.times, ...second.times],
    focus: [...first.focus, ...second.focus],
    rulings: [...first.rulings, ...second.rulings],
    presets: [
      ...first.presets,
      ...second.presets.filter(({ name }) => first.presets.every((prop) => prop.name !== name)),
    ],
    requirements: stretches(first.requirements, second.requirements),
    plans: stretches(first.plans, second.plans),
    shots: shots.map((shot, at) => ({ ...shot, id: `c${at + 1}` })),
    covered: first.covered || second.covered,
    accepted: [...new Set([...first.accepted, ...second.accepted])],
    versions: joinedVersions(first, second),
  }
}

export const SCENE_EDITS: Editors<
  'renameScene' | 'splitScene' | 'joinScenes' | 'addScene' | 'removeScene' | 'moveScene'
> = {
  renameScene(show, { scene, title }) {
    sceneCalled(show, scene).title = title.replace(/\s+/g, ' ')
  },

  splitScene(show, { scene: id, line, opening }) {
    const at = show.scenes.indexOf(sceneCalled(show, id))
    keepCountsHome(show.scenes[at]!)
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
      number: undefined,
      change: undefined,
      id: freshId('s', show.scenes),
      title: freshName(`${scene.title}, continued`, titles),
      moves: opened(second.moves),
      versions: second.versions.map((version) => ({
        ...version,
        moves: opened(version.moves),
        strays: [],
      })),
    })
  },

  joinScenes(show, { scene: id }) {
    const at = show.scenes.indexOf(sceneCalled(show, id))
    const [first, second] = current(show).scenes.slice(at, at + 2) as [Scene, Scene?]
    if (!second) throw new BadInput('There is no later scene to join this one to.')
    show.scenes.splice(at, 2, joinedScenes(first, second))
  },

  removeScene(show, { scene: id }) {
    const { lines } = sceneCalled(show, id)
    if (show.scenes.length === 1) throw new BadInput('A show needs at least one scene.')
    for (const stray of show.strays)
      if (lines.some((line) => line.id === stray.near)) delete stray.near
    show.scenes = current(show).scenes.filter((scene) => scene.id !== id)
  },

  moveScene(show, { scene: id, to }) {
    const scene = current(sceneCalled(show, id))
    show.scenes = current(show)
      .scenes.filter((each) => each.id !== id)
      .toSpliced(to, 0, scene)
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
