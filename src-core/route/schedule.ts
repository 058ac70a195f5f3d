import { actionOf, enters, isTraffic, leaves } from '../actions/catalogue'
import { distance, rounded } from '../geometry/point'
import { gapToSegment } from '../geometry/segment'
import type { Gloss } from '../breakdown/story/intent'
import { conceals } from '../breakdown/story/secrets'
import type { Character } from '../show/character'
import { isTransition } from '../show/line'
import { wordsOf } from '../show/words'
import type { Move } from '../show/move'
import { bestSeat } from '../stagecraft/house'
import type { SceneTake, SpokenLine } from '../take/take'
import type { Body } from './body'
import type { Caller } from './call-moves'
import type { Traffic } from './traffic'

/** Seconds: between speeches, for a direction with no move in it, and before the first line. */
export const PICK_UP = 0.35
const BUSINESS = 0.8
const CURTAIN_UP = 0.5
/** The longest that the dialogue waits for a direction's moves, if they are not in the speaker's way. */
const COVER = 2.5
/** Someone entering has this long to be seen before speaking. */
const REVEAL = 1.2
/** The longest that a line is held for the stage to clear. */
const LONGEST_HOLD = 6

/** The words after a direction run no more than this far ahead of its being done. */
const LEAD = 2.5

/** Chinese and Japanese have no spaces, and take about this many signs to say what a word does. */
const SIGNS_A_WORD = 2.2

export function secondsAWord(speaker: Character | undefined, text = ''): number {
  const signs = text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)?.length ?? 0
  const bulk =
    signs > 0 ? Math.max(text.split(/\s/).length, signs / SIGNS_A_WORD) / wordsOf(text).length : 1
  return (60 * bulk) / (speaker?.wordsPerMinute ?? 150)
}

/** Runs the clock through a scene's lines, calling each move on its word. */
export class Schedule {
  readonly lines: SpokenLine[] = []
  readonly cues: SceneTake['cues'] = []
  /** When the next speech may start. */
  next = CURTAIN_UP
  /** When the last direction's moves are done, which the next direction waits for. */
  private settled = 0
  /** When all that the script has asked for so far is done. */
  private due = 0

  constructor(
    private readonly traffic: Traffic,
    private readonly caller: Caller,
  ) {}

  get end(): number {
    return Math.max(this.next, ...this.traffic.bodies.map(({ freeAt }) => freeAt))
  }

  play(gloss: Gloss, moves: Move[]) {
    const { next } = this
    const beside = gloss.line.kind === 'speech' && gloss.line.isDual && this.lines.at(-1)
    if (beside && beside.id === this.cues.at(-1)?.line) this.next = beside.start
    this.cues.push({ line: gloss.line.id, start: this.next })
    const pause = gloss.pauses.reduce((sum, { seconds }) => sum + seconds, 0)
    if (gloss.line.kind === 'speech') this.speak(gloss, gloss.line.speaker, moves)
    else if (moves.length > 0) this.direct(moves, pause)
    else this.next += pause || (isTransition(gloss.line) ? 0 : BUSINESS)
    this.next = Math.max(this.next, next)
    this.waitForHiders(gloss)
  }

  /** Nobody comes on until those who are hiding from them have got there. */
  private waitForHiders({ secrets, stealth }: Gloss) {
    const bodyOf = (name: string) => this.traffic.bodies.find(({ who }) => who === name)
    for (const { who, whom } of secrets.filter(conceals))
      if (!bodyOf(who)?.at && stealth.some((each) => each.who === whom))
        this.next = Math.max(this.next, bodyOf(whom)?.freeAt ?? 0)
  }

  private call(moves: Move[], time: number, exitsAt?: Map<string, number>) {
    const called = this.caller.call(moves, time, exitsAt)
    if (moves.some((move) => move.source === 'script' && !actionOf(move).lasts))
      this.due = Math.max(this.due, called.end)
    return called
  }

  /** How long words that are ready wait for what they follow. */
  private waitAt(time: number): number {
    return Math.max(0, Math.min(LONGEST_HOLD, this.due - LEAD - time))
  }

  private direct(moves: Move[], pause: number) {
    // An entrance may overlap an exit. Anything else waits its turn.
    const mayOverlap = moves.every(isTraffic)
    const { lastStart, end, silence } = this.call(
      moves,
      mayOverlap ? this.next : Math.max(this.next, this.settled),
    )
    this.settled = end
    this.next = Math.max(silence, Math.min(end, lastStart + COVER)) + pause
  }

  private speak(gloss: Gloss, label: string, moves: Move[]) {
    const voices = this.traffic.bodies.filter(({ who }) => gloss.speakers.includes(who))
    const words = wordsOf(gloss.line.text).length
    const isVoice = ({ who }: Move) => gloss.speakers.includes(who)
    const exit = moves.findIndex((move) => isVoice(move) && leaves(move))
    // A speaker is on stage from the first word to the last, wherever in the speech the entrance or exit is written.
    const isBefore = (move: Move, index: number) =>
      (exit < 0 || index < exit || !isVoice(move)) &&
      (move.word === 0 || (isVoice(move) && enters(move) && !gloss.offstage))
    const before = moves.filter(isBefore)
    const others = this.call(
      before.filter((move) => !isVoice(move) && !leaves(move)),
      this.next,
    )
    const own = this.call(
      before.filter((move) => isVoice(move) || leaves(move)),
      this.next,
    )

    const pauses = [...gloss.pauses]
    const pausedBy = (word: number) =>
      pauses.reduce((sum, pause) => sum + (pause.word <= word ? pause.seconds : 0), 0)
    const ready = Math.max(
      this.next + Math.max(pausedBy(0), this.waitAt(this.next)),
      Math.min(others.end, this.next + COVER) - 0.5,
      others.silence,
      own.silence,
    )
    const start = this.whenClear(
      voices.filter(({ at }) => at),
      ready,
    )
    const pace = secondsAWord(voices[0]?.character, gloss.line.text)
    const timeOf = (word: number) =>
      start + word * pace + pausedBy(word - 1) - (word > 0 ? pausedBy(0) : 0)
    const byWord = Map.groupBy(
      moves.filter((move) => !before.includes(move)),
      ({ word }) => Math.min(word, words),
    )
    const endNow = () => Math.max(timeOf(words), start + 0.5)
    for (const [word, cued] of [...byWord].sort(([a], [b]) => a - b)) {
      if (word === words) break
      const time = timeOf(word) + pausedBy(word) - pausedBy(word - 1)
      this.call(cued, time, new Map(voices.map(({ who }) => [who, endNow() + 0.1])))
      // Whoever is on their way out has been timed to leave on the last word.
      const seconds = exit >= 0 && moves[exit]!.word <= word ? 0 : rounded(this.waitAt(time))
      if (seconds > 0.5) pauses.push({ word, seconds })
    }
    const end = endNow()
    const within = pauses
      .filter(({ word }) => word > 0 && word < words)
      .sort((a, b) => a.word - b.word)
    const isJoint = gloss.speakers.length !== 1 || gloss.speakers[0] !== label
    const line: SpokenLine = {
      ...{ id: gloss.line.id, speaker: label, speakers: isJoint ? gloss.speakers : undefined },
      ...{ text: gloss.line.text, start, end, offstage: gloss.offstage, focus: gloss.focus },
      manner: gloss.aside ? 'aside' : gloss.whispered ? 'whisper' : undefined,
      pauses: within.length > 0 ? within : undefined,
    }
    this.lines.push(line)
    this.next = end + PICK_UP + (words > 0 ? pausedBy(words) - pausedBy(words - 1) : 0)
    if (byWord.has(words)) this.direct(byWord.get(words)!, 0)

    const present = voices
      .filter((body) => body.stayAt(start) && body.stayAt(start) === body.stayAt(end))
      .map(({ who }) => who)
    line.offstage = present.length === 0
    if (isJoint && present.length > 0) line.speakers = present
  }

  /** Holds a line until its speakers are in, nearly still, and have nobody walking in front of them. */
  private whenClear(voices: Body[], ready: number): number {
    const entered = voices
      .map(({ stays }) => stays.at(-1)!.steps[0]!.time)
      .map((time) => (time > 0 ? time + REVEAL : 0))
    const earliest = Math.max(ready, ...entered)
    const [speaker] = voices
    if (!speaker) return earliest
    const seat = bestSeat(this.traffic.ground.set).at
    let start = earliest
    for (const other of this.traffic.bodies)
      for (
        let time = Math.min(other.freeAt, earliest + LONGEST_HOLD);
        time > start && other !== speaker;
        time -= 0.2
      ) {
        const [at, soon, head] = [
          other.positionAt(time),
          other.positionAt(time - 0.1),
          speaker.positionAt(time),
        ]
        if (at && soon && head && distance(at, soon) > 0.01 && gapToSegment(at, seat, head) < 0.6)
          start = time
      }
    return start
  }
}
