import { lengthOf } from '../geometry/polyline'
import { inProse } from '../show/character'
import { counted } from '../show/counted'
import { timeOfCue } from '../take/counts'
import { formationsIn } from '../take/formations'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { Note, SceneTake, TimedMove } from '../take/take'
import { hiddenShare } from './measures/sight'

/** Metres a second, above which nobody walks. */
const RUNNING = 2.1
/** The share of the house that must lose someone for them to be called hidden. */
const LOST = 0.5
/** Seconds. */
const IN_TIME = 0.05
const MOST_NAMED = 8

const inWords = (names: string[]) =>
  new Intl.ListFormat('en-GB').format(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1).map(inProse), `${names.length - MOST_NAMED + 1} more`]
      : names.map(inProse),
  )

/** For each formation: who would have to run, who is late, and who cannot be seen. */
export function formationNotes(take: SceneTake): Note[] {
  return formationsIn(take).flatMap(({ name, seconds, counts, moves, end }) => {
    const start = timeOfCue(take, moves[0]!)
    const [figures, set] = [figuresAt(take, end), setAt(take.set, end)]
    const isHidden = ({ who }: TimedMove) => {
      const head = figures.find((figure) => figure.who === who)
      return (
        !!head &&
        hiddenShare(
          head,
          figures.filter((other) => other !== head),
          set,
        ) > LOST
      )
    }
    const faults = {
      rushed: [
        moves.filter(({ path }) => lengthOf(path) / seconds > RUNNING),
        `would have to run to make ${name} in ${counts && moves[0]!.count ? counted(counts, 'count') : `${seconds} s`}`,
      ],
      late: [
        moves.filter((move) => move.end > start + seconds + IN_TIME),
        `cannot make ${name} in time: it is whole ${(end - start - seconds).toFixed(1)} s late`,
      ],
      unseen: [moves.filter(isHidden), `cannot be seen by half the house in ${name}`],
    } as const
    return Object.entries(faults).flatMap(([kind, [some, what]]) =>
      some.length > 0
        ? {
            kind,
            who: some[0]!.who,
            move: some[0]!.id,
            start: kind === 'unseen' ? end : start,
            end,
            text: `${inWords(some.map(({ who }) => who))} ${what}.`,
          }
        : [],
    )
  })
}
