// When words come that wait for nobody: those tied to counts, and those timed in a read-through.
import type { Gloss } from '../breakdown/story/intent'
import { clamp } from '../geometry/point'
import type { Line } from '../show/line'
import { countInWords, type LineTime } from '../show/music'
import type { Scene } from '../show/show'
import { wordsOf } from '../show/words'
import type { Note, Sound, Span } from '../take/take'
import type { Band, Performance } from './band'

/** Seconds: the least that a word can take, and a breath before the next line. */
const [QUICKEST, BREATH] = [0.08, 0.25]
/** How many times its usual length a word may be drawn out to. What is left over is silence. */
const [SUNG, SPOKEN] = [4, 1.5]

interface Timing extends Span {
  words: number[]
  /** When the next line starts, if that is fixed too. */
  next?: number
}

/** A line could start at `free`, and would at `next`. */
interface Chance {
  free: number
  next: number
}

const spread = (start: number, count: number, each: number) =>
  Array.from({ length: count }, (_, word) => start + word * each)
const wordCount = ({ kind, text }: Line) => (kind === 'speech' ? wordsOf(text).length : 0)

export class Timekeeper {
  readonly sounds: Sound[] = []
  readonly notes: Note[] = []
  private readonly times: Map<string, LineTime>

  constructor(
    private readonly scene: Scene,
    private readonly band: Band,
  ) {
    this.times = new Map(scene.times.map((time) => [time.line, time]))
  }

  isTimed(line: string): boolean {
    return this.times.has(line)
  }

  /** `pace` is the seconds that a word usually takes. A tie overrules a read-through. */
  time(gloss: Gloss, pace: number, chance: Chance): Timing {
    const music = this.band.playing
    return music?.tiesOn(gloss.line.id).length
      ? this.asSung(music, gloss, pace, chance)
      : this.asRead(gloss.line, pace, chance.next)
  }

  /** The script's pauses are in the time that was tapped. The director's are added to it. */
  private asRead(line: Line, pace: number, from: number): Timing {
    const [{ seconds, recording }, count] = [this.times.get(line.id)!, wordCount(line)]
    const pausedBy = (word: number) =>
      this.scene.pauses.reduce(
        (sum, pause) => sum + (pause.line === line.id && pause.word <= word ? pause.seconds : 0),
        0,
      )
    const length = Math.min(
      seconds - Math.min(BREATH, 0.15 * seconds),
      Math.max(1, count) * pace * SPOKEN,
    )
    const start = from + pausedBy(0)
    if (recording) this.hear({ ...recording, start, end: start + seconds })
    return {
      start,
      end: from + length + pausedBy(Math.max(0, count - 1)),
      words: spread(from, count, length / count).map((time, word) => time + pausedBy(word)),
      next: from + seconds + pausedBy(Infinity),
    }
  }

  /** A run of lines is one stretch of their recording. */
  private hear(sound: Sound) {
    const last = this.sounds.at(-1)
    const isNext =
      last?.name === sound.name &&
      Math.abs(last.end - sound.start) + Math.abs(last.from + last.end - last.start - sound.from) <
        0.01
    if (isNext) last.end = sound.end
    else this.sounds.push(sound)
  }

  /** Words are spread between ties, and the last are drawn out to meet a tie at the head of the next speech. */
  private asSung(
    music: Performance,
    { line, speakers }: Gloss,
    pace: number,
    { free, next }: Chance,
  ): Timing {
    const [count, words] = [wordCount(line), [] as number[]]
    let time = next
    const sing = (upTo: number, until: number) => {
      const some = upTo - words.length
      const each = clamp((until - time) / Math.max(1, some), QUICKEST, pace * SUNG)
      words.push(...spread(time, some, each))
      time += some * each
    }
    for (const tie of music.tiesOn(line.id)) {
      const word = Math.min(tie.word, count)
      const ready = time + (word - words.length) * pace
      const wanted = music.reach(tie, ready)
      if (word === 0) time = free
      sing(word, words.length > 0 ? wanted : Math.min(wanted, ready))
      if (tie.count && time > wanted + 0.05) {
        const text = `The words are ${(time - wanted).toFixed(1)} s late for ${countInWords(tie.count)}, since those before them are not over.`
        this.notes.push({ kind: 'music', who: speakers[0] ?? '', start: wanted, end: time, text })
      }
      time = Math.max(time, wanted)
    }
    const { lines } = this.scene
    const following = lines
      .slice(lines.findIndex(({ id }) => id === line.id) + 1)
      .find(({ kind }) => kind === 'speech')
    const deadline = music.deadline(following?.id)
    sing(count, deadline === undefined ? time + (count - words.length) * pace : deadline - BREATH)
    const start = words[0] ?? time
    return { start, end: Math.max(time, start + QUICKEST), words }
  }
}
