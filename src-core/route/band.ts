import { rounded } from '../geometry/point'
import { type Hung, musicByLine, type MusicCue } from '../show/counted-cues'
import type { Move } from '../show/move'
import {
  countInWords,
  countOrder,
  firstBars,
  hasCount,
  type Tick,
  ticksOf,
  type Tie,
  timeOfCount,
} from '../show/music'
import { cueName, type Remark } from '../show/remark'
import type { Scene } from '../show/show'
import type { Note, PlayedMusic, Sound } from '../take/take'

/** All that hangs on one count. */
export interface OnCount {
  time: number
  moves: Move[]
  cues: Remark[]
}

const lastBarOf = ({ count }: Tie) => count?.[0] ?? Infinity

/** One number, while it plays. A vamp's length is not known until the talk reaches the first tie after it. */
export class Performance {
  ticks: Tick[]
  readonly notes: Note[] = []
  private readonly repeats: number[] = []
  /** The bar of the last tie that was reached, up to which no vamp can grow. */
  private reached = 0
  private readonly waiting: (Move | Remark)[][]

  constructor(
    readonly cue: MusicCue,
    readonly start: number,
    counted: (Move | Remark)[],
    private ties: Tie[],
  ) {
    this.ticks = ticksOf(cue.music, start)
    const inOrder = counted.toSorted((a, b) => countOrder(a) - countOrder(b))
    this.waiting = [...Map.groupBy(inOrder, countOrder).values()]
    this.noteMissing([...inOrder, ...ties])
  }

  get end(): number {
    return this.ticks.at(-1)![0]
  }

  private get title(): string {
    return this.cue.text.trim().split('\n')[0]!.slice(0, 80) || cueName(this.cue)
  }

  private noteMissing(items: Hung[]) {
    const counts = items.flatMap(({ count }) =>
      count && !hasCount(this.ticks, count) ? [count] : [],
    )
    for (const count of new Map(counts.map((each) => [`${each}`, each])).values()) {
      const start = timeOfCount(this.ticks, count)
      const text = `${this.title} has no ${countInWords(count).replace(/^the /, '')}, so what hangs on that goes where it would have come.`
      this.notes.push({ kind: 'music', who: '', start, end: start + 1, text })
    }
  }

  /** The section of the last vamp before a tie, if it can still grow. Otherwise -1. */
  private vampBefore(tie: Tie | undefined): number {
    const bars = firstBars(this.cue.music)
    return this.cue.music.sections.findLastIndex(
      ({ vamp }, at) =>
        tie && vamp && bars[at + 1]! > this.reached && bars[at + 1]! <= lastBarOf(tie),
    )
  }

  private timeOf({ count }: Tie): number {
    return count ? timeOfCount(this.ticks, count) : this.end
  }

  /** When a line must start, if the next tie is at its head and cannot be put off. */
  deadline(line: string | undefined): number | undefined {
    const [tie] = this.ties
    return tie?.count && tie.line === line && tie.word === 0 && this.vampBefore(tie) < 0
      ? this.timeOf(tie)
      : undefined
  }

  tiesOn(line: string): Tie[] {
    return this.ties.filter((tie) => tie.line === line)
  }

  /** When a tied word comes. A vamp goes round until its singer is `ready`. */
  reach(tie: Tie, ready: number): number {
    const at = this.vampBefore(tie)
    const short = ready - this.timeOf(tie)
    if (at >= 0 && short > 0.001) {
      const { bars, beats, tempo } = this.cue.music.sections[at]!
      this.repeats[at] = Math.ceil((short * tempo) / (60 * bars * beats))
      this.ticks = ticksOf(this.cue.music, this.start, this.repeats)
    }
    this.reached = Math.max(this.reached, lastBarOf(tie))
    this.ties = this.ties.filter((each) => each !== tie)
    return this.timeOf(tie)
  }

  /** Takes the next count that has anything on it, if it comes by then. */
  due(by: number): OnCount | undefined {
    const count = this.waiting[0]?.[0]!.count
    if (!count) return undefined
    const [time, vamp] = [timeOfCount(this.ticks, count), this.vampBefore(this.ties[0])]
    const isHeld = by < Infinity && vamp >= 0 && count[0] >= firstBars(this.cue.music)[vamp + 1]!
    if (isHeld || time > by + 0.001) return undefined
    const items = this.waiting.shift()!
    const timed = (move: Move): Move => {
      const { formation } = move
      if (!formation?.counts) return move
      const seconds = rounded(timeOfCount(this.ticks, count, formation.counts) - time)
      return { ...move, formation: { ...formation, seconds } }
    }
    return {
      time,
      moves: items.filter((item) => 'who' in item).map(timed),
      cues: items.filter((item): item is Remark => !('who' in item)),
    }
  }

  get played(): PlayedMusic {
    const ticks = this.ticks.map(([time, bar, beat]): Tick => [rounded(time), bar, beat])
    return {
      line: this.cue.line,
      title: this.title,
      start: ticks[0]![0],
      end: ticks.at(-1)![0],
      ticks,
    }
  }

  /** The recording goes round a vamp's last time through, as often as the vamp has grown. */
  get sounds(): Sound[] {
    const { recording, sections, pickUp } = this.cue.music
    if (!recording) return []
    const sounds = [
      { ...recording, start: this.start, end: this.start + (60 * pickUp) / sections[0]!.tempo },
    ]
    sections.forEach(({ bars, beats, tempo, vamp = 1 }, at) => {
      const once = (60 * bars * beats) / tempo
      sounds.at(-1)!.end += vamp * once
      for (let pass = 0; pass < (this.repeats[at] ?? 0); pass++) {
        const { from, start, end } = sounds.at(-1)!
        sounds.push({ ...recording, from: from + end - start - once, start: end, end: end + once })
      }
    })
    return sounds
  }
}

/** Plays a scene's numbers, one at a time. */
export class Band {
  readonly performances: Performance[] = []
  private readonly music: Map<string, MusicCue>

  constructor(private readonly scene: Scene) {
    this.music = musicByLine(scene)
  }

  get playing(): Performance | undefined {
    return this.performances.at(-1)
  }

  /** Whether the band calls it, as against its word. */
  calls = ({ count, line }: Hung) => !!count && this.music.has(line)

  startsOn(line: string): boolean {
    return this.music.get(line)?.line === line
  }

  begin(line: string, time: number) {
    const { lines, moves, remarks, ties } = this.scene
    const cue = this.music.get(line)!
    const isOwn = (item: { line: string }) => this.music.get(item.line) === cue
    const order = new Map(lines.map(({ id }, at) => [id, at]))
    const counted = [...moves.filter(({ kind }) => kind !== 'place'), ...remarks].filter(
      (item) => item.count && isOwn(item),
    )
    const own = ties
      .filter(isOwn)
      .sort((a, b) => order.get(a.line)! - order.get(b.line)! || a.word - b.word)
    this.performances.push(new Performance(cue, time, counted, own))
  }
}
