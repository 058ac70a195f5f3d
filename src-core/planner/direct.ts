import { actionOf, enters, isTraffic, leaves, opens } from '../actions/catalogue'
import { withSecrets } from '../breakdown/story/secrets'
import { placings } from '../route/route-scene'
import { BadInput } from '../show/bad-input'
import { amongTheWords, type Hung } from '../show/counted-cues'
import { type Move, moveIdsAfter } from '../show/move'
import { countOrder, inScriptOrder } from '../show/music'
import { doneAlready } from './as-asked'
import { canonical, compositionOf, elaborate, movesByLine } from './compose'
import { errandsOf } from './composition/errands'
import { keyPositions } from './key-positions'
import type { Prepared } from './pipeline'
import { numberedIntents } from './typed-numbers'

export interface TypedMove extends Hung {
  text: string
  /** Who moves, if the text names nobody. */
  who?: string
}

/** Business that is done where one is goes with a walk on the same word, and does not replace it. */
const isAdded = (move: Pick<Move, 'kind'>) =>
  !!(actionOf(move).isOnTheSpot && actionOf(move).seconds)

/**
 * The director's moves for some typed text, and the ids of those that they replace: whatever the
 * same people did on that word. The planner settles all that the text leaves vague.
 */
export function direct({ staging, reading: read }: Prepared, typed: TypedMove) {
  const { scene } = staging
  const { text, line, word, count, who } = amongTheWords(scene)(typed)
  const index = scene.lines.findIndex(({ id }) => id === line)
  if (index < 0) throw new BadInput('The scene has no such line.')
  const indexOf = new Map(scene.lines.map(({ id }, at) => [id, at]))
  const isBefore = (move: Move) =>
    (indexOf.get(move.line)! - index || move.word - word || countOrder(move) - countOrder(typed)) <
      0 || move.kind === 'place'
  const isOn = (name: string) => {
    const passages = [...placings(staging), ...scene.moves.filter(isTraffic)].filter(
      (move) => move.who === name && isBefore(move),
    )
    const last = passages
      .toSorted((a, b) => +opens(b) - +opens(a) || inScriptOrder(indexOf, a, b))
      .at(-1)
    return !!last && !leaves(last)
  }
  const intents = numberedIntents(text, staging, { fallback: who, isOn })
  const asked = errandsOf(
    intents.map((intent) => ({ ...intent, word, isDirected: true })),
    [],
  ).map((errand) => ({ ...errand, count, isDirected: true }))
  // To bring on someone who was only taken to be there from the start is to say that they were not.
  const presumed = asked.flatMap(({ who, kind }) => {
    const earlier = scene.moves.filter((move) => move.who === who && isBefore(move))
    return enters({ kind }) &&
      earlier.every((move) => move.source !== 'director' && !isTraffic(move))
      ? earlier
      : []
  })
  const standing = scene.moves
    .filter((move) => !presumed.includes(move))
    .filter(
      (move) =>
        move.line !== line ||
        move.word !== word ||
        countOrder(move) !== countOrder(typed) ||
        move.kind === 'place' ||
        !asked.some(
          (errand) =>
            errand.who === move.who &&
            !errand.isImplied &&
            (!enters(move) || enters(errand)) &&
            (move.kind === errand.kind || !(isAdded(move) || isAdded(errand))),
        ),
    )
  const given = asked.map((errand) => ({ ...errand, line, source: 'director' as const }))
  const reading = {
    ...read,
    glosses: withSecrets(read.glosses, scene.requirements, [...standing, ...given]),
  }
  const errands = scene.lines.map((_, at) => (at === index ? asked : []))
  const brief = { opening: [], errands, kept: movesByLine(standing, reading), isFree: () => false }
  const composition = compositionOf(staging, reading, brief)
  const positions = keyPositions(
    { ...staging, scene: { ...scene, moves: standing } },
    composition,
    brief,
  )
  elaborate(positions)
  const nextId = moveIdsAfter(scene.moves)
  const added = positions.flatMap(({ move, view }) =>
    view ? [canonical({ ...move, id: nextId(), count, source: 'director' })] : [],
  )
  if (added.length === 0) throw new BadInput(doneAlready(asked[0]!))
  return {
    added,
    replaced: scene.moves.filter((move) => !standing.includes(move)).map(({ id }) => id),
  }
}
