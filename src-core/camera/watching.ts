import { least } from '../geometry/least'
import { distance } from '../geometry/point'
import { lengthOf } from '../geometry/polyline'
import { indexAt } from '../geometry/sorted'
import { type Figure, figuresAt } from '../take/sample'
import { type SceneTake, type Span, speakersOf, type SpokenLine } from '../take/take'
import type { Wish } from './framing'

/** Seconds by which a cut leads a speech or a move. */
const LEAD = 0.12
/** Seconds between one decision and the next, when nothing starts. */
const TICK = 0.5
/** Seconds either side of now within which a speech makes its speaker part of the talk. */
const TALK = { since: 8, within: 12 }

/** What an idiom can see of a scene that has been blocked, at the instant for which it must decide. */
export class Watching {
  time = 0
  figures: Figure[] = []
  /** When the idioms must hand over: at the director's next shot, or the curtain. */
  until = 0
  shot: (Wish & { start: number }) | undefined
  /** The scene's speeches by those on stage. */
  private readonly speeches: SpokenLine[]
  private readonly events: number[]

  constructor(readonly take: SceneTake) {
    this.speeches = take.lines.filter(({ offstage }) => !offstage)
    this.events = [
      ...this.speeches.map(({ start }) => start - LEAD),
      ...take.moves.map(({ start }) => start + 0.01),
    ].sort((a, b) => a - b)
  }

  goTo(time: number) {
    this.time = time
    this.figures = figuresAt(this.take, time)
  }

  tick() {
    const soonest = this.time + 0.05
    const index = indexAt(this.events, soonest, (time) => time)
    const event = this.events.slice(index, index + 2).find((time) => time > soonest)
    this.goTo(Math.min(event ?? Infinity, this.time + TICK))
  }

  figure(key: string): Figure | undefined {
    return this.figures.find(({ who }) => who.toLowerCase() === key)
  }

  /** The speech that is under way or about to be, and those on either side of it. */
  private get index(): number {
    return indexAt(this.speeches, this.time + 2 * LEAD, ({ start }) => start)
  }

  get speech(): SpokenLine | undefined {
    const line = this.speeches[this.index]
    return line && line.start <= this.time + 2 * LEAD && this.time < line.end ? line : undefined
  }

  get silence(): number {
    const line = this.speeches[this.index]
    return !line || line.start > this.time + 2 * LEAD ? Infinity : Math.max(0, this.time - line.end)
  }

  private voiceOf(line: SpokenLine | undefined): Figure | undefined {
    const names = line ? [line.focus, ...speakersOf(line)] : []
    return names.map((name) => this.figures.find(({ who }) => who === name)).find(Boolean)
  }

  get speaker(): Figure | undefined {
    return this.voiceOf(this.speech)
  }

  /** Whoever answers or was answered, or else whoever is nearest. An aside is said to nobody. */
  get listener(): Figure | undefined {
    const { speaker, index } = this
    if (!speaker || this.speech!.manner === 'aside') return undefined
    const others = this.figures.filter((figure) => figure !== speaker)
    return (
      [1, -1, 2, -2]
        .map((step) => this.voiceOf(this.speeches[index + step]))
        .find((voice) => voice && voice !== speaker) ??
      least(others, ({ at }) => distance(at, speaker.at))
    )
  }

  /** Those who have a part in the talk just now, the speaker first. */
  get talkers(): Figure[] {
    const { time, index } = this
    const voices = this.speeches
      .slice(Math.max(0, index - 6), index + 7)
      .filter(({ start, end }) => end > time - TALK.since && start < time + TALK.within)
      .map((line) => this.voiceOf(line))
    return [...new Set([this.speaker, this.listener, ...voices])].filter((voice) => !!voice)
  }

  stayOf(name: string): Span {
    const { keys } = this.take.appearances.findLast(
      ({ who, keys }) => who === name && keys[0]![0] <= this.time,
    )!
    return { start: keys[0]![0], end: keys.at(-1)![0] }
  }

  /** Each walk that is under way, with the seconds and metres that are left of it. */
  get walks() {
    const { time } = this
    return this.take.moves
      .filter(({ start, end, path }) => start <= time && time < end && path.length > 1)
      .filter((move) => this.figures.some(({ who }) => who === move.who))
      .map(({ who, kind, start, end, path }) => ({
        ...{ who, kind, seconds: end - time },
        metres: (lengthOf(path) * (end - time)) / (end - start),
      }))
  }
}
