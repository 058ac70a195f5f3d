import { enters } from '../actions/catalogue'
import { inProse } from '../show/character'
import { type Move, otherIn } from '../show/move'
import { countOrder } from '../show/music'
import type { Note, TimedMove } from '../take/take'
import type { Cue } from './performer'

/** Seconds by which a move may start late without a note. */
const IN_TIME = { director: 0.25, others: 2 }

/** Why someone who is free still cannot set off. */
function holdUp(move: Move, { start, door }: TimedMove, due: number, all: TimedMove[]): string {
  const others = all.filter(({ who, end }) => who !== move.who && end > due)
  const awaited = [move.follows, move.meets, otherIn(move)].find((name) =>
    others.some(({ who }) => who === name),
  )
  if (awaited ?? move.meets) return `they must wait for ${inProse((awaited ?? move.meets)!)}`
  const passing = others.filter((each) => each.start < start)
  const first = passing.find((each) => door && each.door === door)
  if (first) return `${inProse(first.who)} is using the ${door}`
  return passing.length > 0
    ? `${inProse(passing.at(-1)!.who)} is crossing their way`
    : 'they have only just gone off'
}

/** A note, if a move has not started when it was due. `before` is the same person's last. */
export function lateness(
  move: Move,
  timed: TimedMove,
  { due, arrival }: Cue,
  before: TimedMove | undefined,
  all: TimedMove[],
): Note[] {
  const { who, line, word, source, id } = move
  // Of several on one word, each follows the last.
  const isSequel =
    before?.line === line &&
    before.word === word &&
    countOrder(before) === countOrder(move) &&
    !before.id.includes('+') &&
    before.kind !== 'place' &&
    (source !== 'director' || before.source === source)
  if (due === undefined || isSequel) return []
  const seconds = timed.start - due
  const isBusy = (by: number) => !!before && before.end - due > by
  const isLate =
    source === 'director' ? seconds > IN_TIME.director : !arrival && isBusy(IN_TIME.others)
  if (!isLate) return []
  const cause = isBusy(enters(move) ? 0 : IN_TIME.director / 2)
    ? `move ${before!.number} is not over`
    : holdUp(move, timed, due, all)
  const late = seconds < 1 ? seconds.toFixed(1) : Math.round(seconds)
  const text = `${inProse(who)} cannot make move ${timed.number} in time: it starts ${late} s late, since ${cause}.`
  return [{ kind: 'late', who, start: due, end: timed.start, text, move: id }]
}
