import { centreOf, rounded } from '../geometry/point'
import { middleOf } from '../geometry/polygon'
import { inProse } from '../show/character'
import type { StageSet } from '../show/set'
import { figuresAt, lineAt } from '../take/sample'
import { setAt } from '../take/set-at'
import { type Note, type SceneTake, type Span, speakersOf, type TimedMove } from '../take/take'
import { type Fault, faultsIn } from './faults'
import { houseSeats, watchingSeats } from './house'

/** A fault for as long as it lasts. */
export interface Finding extends Fault, Span {
  /** When it is at its worst, which is when its seats were counted. */
  worst: number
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
  dark: 1,
}
/** In an arena every bank sees a back some of the time. */
const BACK_IN_AN_ARENA = 50

const LIST = new Intl.ListFormat('en-GB')

type Named = Pick<Note, 'kind' | 'who' | 'by'>

export const keyOf = ({ kind, who, by }: Named) => JSON.stringify([kind, kind === 'row' || who, by])

export const isSameFault = (a: Named, b: Named) => keyOf(a) === keyOf(b)

/** Whether the picture stays the same over a span, found without posing anyone. */
export function stillness({ appearances, set }: SceneTake): (from: number, to: number) => boolean {
  const tracks = [...[...appearances, ...set.pieces].map(({ keys }) => keys), set.lighting]
  const stirrings = tracks
    .flatMap((keys: number[][] = []) =>
      keys.flatMap((key, i): Span[] => {
        const next = keys[i + 1]
        const isStill = next && i > 0 && key.every((value, at) => at === 0 || value === next[at])
        return isStill ? [] : [{ start: key[0]!, end: (next ?? key)[0]! }]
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

/** Who should be seen during a line, and whom they are speaking to. */
export function voicesIn({ lines }: SceneTake, index: number) {
  const line = lines[index]!
  const voices = speakersOf(line)
  return {
    voice: line.focus ?? (voices.length === 1 && !line.offstage ? voices[0] : undefined),
    listener: [lines[index - 1], lines[index + 1]].find(
      (other) => other && other.speaker !== line.speaker,
    )?.speaker,
  }
}

/** Watches a take from the house, and gives every fault that lasts long enough to matter. */
export function findingsIn(take: SceneTake): Finding[] {
  const findings: Finding[] = []
  const latest = new Map<string, Finding>()
  const [isStill, watching] = [stillness(take), watchingSeats(take.set)]
  take.lines.forEach((line, index) => {
    const { voice, listener } = voicesIn(take, index)
    let faults: Fault[] | undefined
    for (let time = rounded(line.start + 0.2); time < line.end; time = rounded(time + SAMPLE)) {
      if (!isStill(time - SAMPLE, time) || !faults)
        faults = faultsIn(figuresAt(take, time), setAt(take.set, time), voice, listener, watching)
      const end = Math.min(time + SAMPLE, line.end)
      for (const fault of faults) {
        const open = latest.get(keyOf(fault))
        if (open && time - open.end <= LAPSE) {
          open.end = end
          if (fault.seats.length > open.seats.length) Object.assign(open, fault, { worst: time })
          continue
        }
        findings.push({ ...fault, start: time - 0.2, end, worst: time })
        latest.set(keyOf(fault), findings.at(-1)!)
      }
    }
  })
  const isArena = take.set.audience !== 'proscenium'
  const lasting = findings.filter(
    ({ kind, start, end }) =>
      end - start > (kind === 'back' && isArena ? BACK_IN_AN_ARENA : TOLERATED[kind]),
  )
  return watching === houseSeats(take.set)
    ? lasting
    : lasting.flatMap((each) => recounted(each, take))
}

/** As every seat sees it. Nothing if that shows it to be too slight. */
function recounted(finding: Finding, take: SceneTake): Finding | [] {
  const { worst } = finding
  const { voice, listener } = voicesIn(
    take,
    take.lines.findLastIndex(({ start, end }) => start <= worst && worst < end),
  )
  const faults = faultsIn(figuresAt(take, worst), setAt(take.set, worst), voice, listener)
  const fault =
    faults.find((each) => isSameFault(each, finding)) ??
    faults.find(({ kind }) => kind === 'masked' && kind === finding.kind)
  return fault ? { ...finding, ...fault } : []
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
        (who) => moveBefore(take, who, finding.start + 0.2)?.id,
      ),
    ].join(),
  ).values(),
]

export function noteOn(finding: Finding, take: SceneTake): Note {
  const { kind, who, by = '', besides = [], seats, start, end, worst } = finding
  const isInCast = (each: string) => take.cast.some(({ name }) => name === each)
  const others = [by, ...besides].map((each) => (isInCast(each) ? inProse(each) : `the ${each}`))
  const [name, other] = [inProse(who), LIST.format(others).replace(/^the /, 'The ')]
  const from = seatsInWords(seats, take.set)
  const lasts = `for ${Math.max(1, Math.round(end - start))} s`
  const text = {
    masked: `${other} ${besides.length > 0 ? 'mask' : 'masks'} ${name} from ${from} ${lasts}`,
    upstaged: `${other} upstages ${name}, who must turn from ${from} ${lasts}`,
    back: `${name} speaks with their back to ${from} ${lasts}`,
    row: `${name} and the others stand in a row before ${from} ${lasts}`,
    crossed: `${other} crosses between ${name}, who is speaking, and ${from} ${lasts}`,
    dark: `${name} speaks in the dark ${lasts}`,
  }[kind]
  const move = moveBefore(take, isInCast(by) && kind !== 'back' ? by : who, worst)
  const after = move?.number ? `, ${kind === 'crossed' ? 'in' : 'after'} move ${move.number}` : ''
  return {
    kind,
    who,
    start: rounded(start),
    end: rounded(end),
    text: `${text}${after}.`,
    move: move?.id,
    seats,
    by: finding.by,
    worst,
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
