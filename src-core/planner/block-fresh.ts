import { type Move, moveIdsAfter } from '../show/move'
import { type Scene, type Show, stagingOf } from '../show/show'
import { compose, prepare } from './pipeline'

/** More separate runs of new lines than this in a scene are blocked in one pass. */
const MOST_RUNS = 10

/** What each line's directions ask for, in a form that can be compared. */
export const asksOf = (show: Show, scene: Scene) =>
  new Map(
    prepare(stagingOf(show, scene)).reading.glosses.map(({ line, intents }) => [
      line.id,
      JSON.stringify(
        intents.flatMap(({ who, kind, aim, direction }) => (direction ? [[who, kind, aim]] : [])),
      ),
    ]),
  )

/** Moves for the lines that are new or now ask for something else. No other line's are touched. */
export function blockFresh(show: Show, scene: Scene, fresh: Set<string>): Move[] {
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
