import { centreOf, rounded } from '../geometry/point'
import { middleOf } from '../geometry/polygon'
import { inProse } from '../show/character'
import type { StageSet } from '../show/set'
import { figuresAt, lineAt } from '../take/sample'
import { type Note, type SceneTake, type Span, speakersOf, type TimedMove } from '../take/take'
import { type Fault, faultsIn } from './faults'
import { houseSeats } from './house'

/** A fault for as long as it lasts. */
export interface Finding extends Fault, Span {
  /** An instant at which it holds, with who was speaking then and to whom. */
  witness: { time: number; voice?: string; listener?: string }
}

const SAMPLE = 0.4
/** Seconds that a fault may lapse and still be the same one. */
const LAPSE = 1.5
/** Seconds that each must last to be worth a note. */
const TOLERATED: Record<Fault['kind'], number> = {
  masked: 1.2,
  upstaged: 4,
  back: 2,
  row: 4,
  crossed: 0,
}
/** In an arena every bank sees a back some of the time. */
const BACK_IN_AN_ARENA = 50

const keyOf = ({ kind, who, by }: Fault) => JSON.stringify([kind, kind === 'row' || who, by])

export const isSameFault = (a: Fault, b: Fault) => keyOf(a) === keyOf(b)

/** Whether anyone changes place or facing over a span, found without posing them. */
function stillness({ appearances }: SceneTake): (from: number, to: number) => boolean {
  const stirrings = appearances
    .flatMap(({ keys }) =>
      keys.flatMap((key, i): Span[] => {
        const next = keys[i + 1]
        const isStill = next && i > 0 && key.every((value, at) => at === 0 || value === next[at])
        return isStill ? [] : [{ start: key[0], end: next?.[0] ?? key[0] }]
      }),
    )
    .sort((a, b) => a.start - b.start)
  let [index, busyUntil] = [0, -1]
  return (from, to) => {
    for (; index < stirrings.length && stirrings[index]!.start <= to; index++)
      busyUntil = Math.max(busyUntil, stirrings[index]!.end)
    return busyUntil < from
  }
}

/** Watches a take from the house, and gives every fault that lasts long enough to matter. */
export function findingsIn(take: SceneTake): Finding[] {
  const findings: Finding[] = []
  const latest = new Map<string, Finding>()
  const isStill = stillness(take)
  take.lines.forEach((line, index) => {
    const voices = speakersOf(line)
    const voice = line.focus ?? (voices.length === 1 && !line.offstage ? voices[0] : undefined)
    const listener = [take.lines[index - 1], take.lines[index + 1]].find(
      (other) => other && other.speaker !== line.speaker,
    )?.speaker
    let faults: Fault[] | undefined
    for (let time = line.start + 0.2; time < line.end; time += SAMPLE) {
      if (!isStill(time - SAMPLE, time) || !faults)
        faults = faultsIn(figuresAt(take, time), take.set, voice, listener)
      const end = Math.min(time + SAMPLE, line.end)
      for (const fault of faults) {
        const open = latest.get(keyOf(fault))
        if (open && time - open.end <= LAPSE) {
          open.end = end
          open.seats = [...new Set([...open.seats, ...fault.seats])].sort((a, b) => a - b)
          continue
        }
        findings.push({ ...fault, start: time - 0.2, end, witness: { time, voice, listener } })
        latest.set(keyOf(fault), findings.at(-1)!)
      }
    }
  })
  const isArena = take.set.audience !== 'proscenium'
  return findings.filter(
    ({ kind, start, end }) =>
      end - start > (kind === 'back' && isArena ? BACK_IN_AN_ARENA : TOLERATED[kind]),
  )
}

function seatsInWords(seats: number[], set: StageSet): string {
  const house = houseSeats(set)
  if (seats.length === house.length) return 'the whole house'
  const count = `${seats.length} of ${house.length} seats`
  if (set.audience !== 'proscenium')
    return `${count} (${[...new Set(seats.map((seat) => house[seat]!.bank))].join(' and ')} bank)`
  const across = centreOf(seats.map((seat) => house[seat]!.at))[0] - middleOf(set.floor)[0]
  return `${count} (${Math.abs(across) < 0.9 ? 'centre' : across > 0 ? 'house right' : 'house left'})`
}

/** The move that last put someone where they are. */
export const moveBefore = (
  { moves }: SceneTake,
  who: string,
  time: number,
): TimedMove | undefined => moves.findLast((move) => move.who === who && move.start <= time)

/** A fault that comes back whenever someone speaks is one fault, until one of those in it moves. */
export const recurrences = (findings: Finding[], take: SceneTake): Finding[][] => [
  ...Map.groupBy(findings, (finding) =>
    [
      keyOf(finding),
      ...[finding.who, finding.by ?? ''].map(
        (who) => moveBefore(take, who, finding.witness.time)?.id,
      ),
    ].join(),
  ).values(),
]

export function noteOn(finding: Finding, take: SceneTake): Note {
  const { kind, who, by = '', seats, start, end, witness } = finding
  const isPerson = take.cast.some(({ name }) => name === by)
  const [name, other] = [inProse(who), isPerson ? inProse(by) : `The ${by}`]
  const from = seatsInWords(seats, take.set)
  const lasts = `for ${Math.max(1, Math.round(end - start))} s`
  const text = {
    masked: `${other} masks ${name} from ${from} ${lasts}`,
    upstaged: `${other} upstages ${name}, who must turn from ${from} ${lasts}`,
    back: `${name} speaks with their back to ${from} ${lasts}`,
    row: `${name} and the others stand in a row before ${from} ${lasts}`,
    crossed: `${other} crosses between ${name}, who is speaking, and ${from} ${lasts}`,
  }[kind]
  const move = moveBefore(take, isPerson && kind !== 'back' ? by : who, witness.time)
  const after = move?.number ? `, ${kind === 'crossed' ? 'in' : 'after'} move ${move.number}` : ''
  return {
    kind,
    who,
    start: rounded(start),
    end: rounded(end),
    text: `${text}${after}.`,
    move: move?.id,
    seats,
  }
}

/** In order, each with the key by which a director can put it away. */
export const keyedNotes = (notes: Note[], take: SceneTake, accepted: string[]): Note[] =>
  notes
    .map((note) => {
      const key = [note.kind, note.who, lineAt(take, note.start + 0.25)].join(' ')
      return { ...note, key, isAccepted: accepted.includes(key) || undefined }
    })
    .sort((a, b) => a.start - b.start)
