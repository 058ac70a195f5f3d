import { actionOf, enters, isTraffic, leaves } from '../actions/catalogue'
import type { Gloss } from '../breakdown/story/intent'
import { conceals } from '../breakdown/story/secrets'
import { distance, rounded } from '../geometry/point'
import { gapToSegment } from '../geometry/segment'
import type { Character } from '../show/character'
import type { Hung } from '../show/counted-cues'
import { isEffect } from '../show/effects'
import { isTransition } from '../show/line'
import type { Move } from '../show/move'
import type { Remark } from '../show/remark'
import { wordsOf } from '../show/words'
import { bestSeat } from '../stagecraft/house'
import type { SceneTake, SpokenLine } from '../take/take'
import { Band } from './band'
import type { Body } from './body'
import { CueCaller } from './call-cues'
import type { Caller } from './call-moves'

import type { Traffic } from './traffic'
import { Timekeeper } from './timekeeper'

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

/** The script's and the planner's moves are timed to suit the talk. The director's start on their word, which waits only for what stops the talk. */
const isOnItsWord = (move: Move) =>
  move.source === 'director' && !(move.word === 0 && actionOf(move).stopsTalk)

/** Those that may be retimed, and the rest: the director's, with all else that the same people do on the same word. */
function parted(moves: Move[]): [loose: Move[], strict: Move[]] {
  const own = moves.filter(isOnItsWord)
  const isStrict = (move: Move) =>
    own.some(({ who, word }) => who === move.who && word === move.word)
  return [moves.filter((move) => !isStrict(move)), moves.filter(isStrict)]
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
    private readonly effects: CueCaller,
    private readonly band: Band,
    private readonly timekeeper: Timekeeper,
  ) {}

  get end(): number {
    return Math.max(
      this.next,
      this.band.playing?.end ?? 0,
      this.traffic.stage.stillAt(),
      ...this.traffic.bodies.map(({ freeAt }) => freeAt),
    )
  }

  play(gloss: Gloss, moves: Move[]) {
    const { next } = this
    const beside = gloss.line.kind === 'speech' && gloss.line.isDual && this.lines.at(-1)
    if (beside && beside.id === this.cues.at(-1)?.line) this.next = beside.start
    const { id } = gloss.line
    const began = this.strikeUp(id)
    // A direction's own moment waits for the last to be over, so that a director's move on it is not late.
    const effects = gloss.line.kind === 'speech' ? [] : this.effects.on(id)
    const isFixed = this.isTied(gloss) || this.timekeeper.isTimed(id)
    if (gloss.line.kind !== 'speech' && !isFixed && (moves.some(isOnItsWord) || effects.length > 0))
      this.next = Math.max(this.next, this.settled)
    if (isFixed) this.keepTime(gloss, moves, began)
    else {
      this.cues.push({ line: id, start: this.next })
      this.cue(effects, this.next)
      const pause = gloss.pauses.reduce((sum, { seconds }) => sum + seconds, 0)
      if (gloss.line.kind === 'speech') this.speak(gloss, gloss.line.speaker, moves)
      else if (moves.length > 0) this.direct(moves, pause)
      else this.next += pause || (isTransition(gloss.line) ? 0 : BUSINESS)
    }
    if (beside || !isFixed) this.next = Math.max(this.next, next)
    if (!isFixed) this.waitForHiders(gloss)
  }

  /** Starts any number that is on a line, once the last is over, and gives when. */
  private strikeUp(line: string): number | undefined {
    if (!this.band.startsOn(line)) return undefined
    this.playUpTo(Infinity)
    this.next = Math.max(this.next, this.band.playing?.end ?? 0)
    this.band.begin(line, this.next)
    return this.next
  }

  /** Calls what hangs on the counts that come by a time. */
  playUpTo(time: number) {
    for (let due; (due = this.band.playing?.due(time));) {
      this.effects.call(due.cues.filter(isEffect), due.time)
      this.caller.call(due.moves, due.time)
    }
  }

  /** A line that only waits for the music's end is then played as any other. */
  private isTied({ line }: Gloss): boolean {
    const music = this.band.playing
    const [tie, ...more] = music?.tiesOn(line.id) ?? []
    if (!tie || tie.count || tie.word > 0 || more.length > 0) return !!tie
    this.next = Math.max(this.next, music!.reach(tie, this.next - PICK_UP))
    return false
  }

  /** A line whose words wait for no move. */
  private keepTime(gloss: Gloss, moves: Move[], began?: number) {
    const { line } = gloss
    const pace = secondsAWord(this.voicesOf(gloss)[0]?.character, line.text)
    const free = began ?? Math.min(this.next, this.lines.at(-1)?.end ?? 0)
    const { start, end, words, next } = this.timekeeper.time(gloss, pace, { free, next: this.next })
    // Directions between two sung lines take no more time than there is.
    for (let at = this.cues.length - 1; this.cues[at] && this.cues[at]!.start > start; at--)
      this.cues[at]!.start = start
    this.cues.push({ line: line.id, start: began ?? start })
    this.callOnWords(gloss, moves, [...words, words.length > 0 ? end : start])
    if (line.kind === 'speech')
      this.record(gloss, line.speaker, { start, end, words: words.map((time) => rounded(time)) })
    this.next = next ?? (line.kind === 'speech' ? end + PICK_UP : start)
  }

  /** `times` has one for each word, and last one for the end. */
  private callOnWords(gloss: Gloss, moves: Move[], times: number[]) {
    const last = times.length - 1
    const isVoice = ({ who }: Move) => gloss.speakers.includes(who)
    const isEarly = (move: Move) =>
      isVoice(move) &&
      enters(move) &&
      !isOnItsWord(move) &&
      !gloss.offstage &&
      moves.find(isVoice) === move
    this.call(moves.filter(isEarly), Math.max(0, times[0]! - REVEAL))
    const exitsAt = new Map(gloss.speakers.map((who) => [who, times[last]! + 0.1]))
    const effects = this.effects.on(gloss.line.id)
    times.forEach((time, word) => {
      const isHere = (item: Hung) => Math.min(item.word, last) === word
      const [loose, strict] = parted(moves.filter((move) => isHere(move) && !isEarly(move)))
      this.cue(effects.filter(isHere), time)
      this.call(loose, time, exitsAt)
      this.call(strict, time)
    })
  }

  private cue(effects: Remark[], time: number) {
    this.playUpTo(time)
    this.effects.call(effects, time)
  }

  private voicesOf({ speakers }: Gloss): Body[] {
    return this.traffic.bodies.filter(({ who }) => speakers.includes(who))
  }

  /** Lists a speech, or brings up to date who is on to say it. */
  private record(
    gloss: Gloss,
    label: string,
    timing: Pick<SpokenLine, 'start' | 'end' | 'pauses' | 'words'>,
  ) {
    const { start, end } = timing
    this.playUpTo(end)
    const isJoint = gloss.speakers.length !== 1 || gloss.speakers[0] !== label
    const present = this.voicesOf(gloss)
      .filter((body) => body.stayAt(start) && body.stayAt(start) === body.stayAt(end))
      .map(({ who }) => who)
    const line: SpokenLine = {
      ...{ id: gloss.line.id, speaker: label },
      speakers: !isJoint ? undefined : present.length > 0 ? present : gloss.speakers,
      ...{ text: gloss.line.text, start, end, offstage: present.length === 0, focus: gloss.focus },
      manner: gloss.aside ? 'aside' : gloss.whispered ? 'whisper' : undefined,
    }
    const known = this.lines.at(-1)
    if (known?.id === line.id) Object.assign(known, line, timing)
    else this.lines.push({ ...line, ...timing })
  }

  /** Nobody comes on until those who are hiding from them have got there. */
  private waitForHiders({ secrets, stealth }: Gloss) {
    const bodyOf = (name: string) => this.traffic.bodies.find(({ who }) => who === name)
    for (const { who, whom } of secrets.filter(conceals))
      if (!bodyOf(who)?.at && stealth.some((each) => each.who === whom))
        this.next = Math.max(this.next, bodyOf(whom)?.freeAt ?? 0)
  }

  private call(moves: Move[], time: number, exitsAt?: Map<string, number>) {
    this.playUpTo(time)
    const called = this.caller.call(moves, time, exitsAt)
    if (moves.some((move) => move.source === 'script' && !actionOf(move).lasts))
      this.due = Math.max(this.due, called.end)
    return called
  }

  /** How long words that are ready wait for what they follow. */
  private waitAt(time: number): number {
    return Math.max(0, Math.min(LONGEST_HOLD, this.due - LEAD - time))
  }

  /** How long a word waits for those whom the director moves on it to finish what the script or the planner gave them. */
  private overrunOf(moves: Move[], time: number): number {
    const ends = moves.map(({ who }) => {
      const last = this.caller.moves.findLast((move) => move.who === who)
      return last && last.source !== 'director' ? last.end : 0
    })
    const seconds = rounded(Math.max(0, ...ends) - time)
    return seconds > 0.2 && seconds <= COVER ? seconds : 0
  }

  /** An entrance may overlap an exit. Anything else waits its turn. */
  private turnOf(moves: Move[]): number {
    return moves.every(isTraffic) ? this.next : Math.max(this.next, this.settled)
  }

  private direct(moves: Move[], pause: number, time = this.turnOf(moves)) {
    if (moves.length === 0) return
    const { lastStart, end, silence } = this.call(moves, time)
    this.settled = end
    this.next = Math.max(this.next, silence, Math.min(end, lastStart + COVER)) + pause
  }

  private speak(gloss: Gloss, label: string, moves: Move[]) {
    const voices = this.voicesOf(gloss)
    const words = wordsOf(gloss.line.text).length
    const isVoice = ({ who }: Move) => gloss.speakers.includes(who)
    const exit = moves.findIndex((move) => isVoice(move) && leaves(move))
    // A speaker is on stage from the first word to the last, wherever in the speech the script has the entrance or exit.
    const isBefore = (move: Move, index: number) =>
      (exit < 0 || index < exit || !isVoice(move)) &&
      (move.word === 0 || (isVoice(move) && enters(move) && !gloss.offstage))
    const [loose] = parted(moves)
    const before = moves.filter((move, index) => loose.includes(move) && isBefore(move, index))
    const effects = Map.groupBy(this.effects.on(gloss.line.id), ({ word }) => Math.min(word, words))
    const pauses = [...gloss.pauses]
    const pausedBy = (word: number) =>
      pauses.reduce((sum, pause) => sum + (pause.word <= word ? pause.seconds : 0), 0)
    // Scenery goes before the moves on its word, which are made on the floor that it leaves.
    const { scenery = [], light = [] } = Object.groupBy(effects.get(0) ?? [], (cue) =>
      cue.scenery ? 'scenery' : 'light',
    )
    this.cue(scenery, this.next + pausedBy(0))
    effects.delete(0)
    const others = this.call(
      before.filter((move) => !isVoice(move) && !leaves(move)),
      this.next,
    )
    const own = this.call(
      before.filter((move) => isVoice(move) || leaves(move)),
      this.next,
    )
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
    this.cue(light, start)
    const pace = secondsAWord(voices[0]?.character, gloss.line.text)
    const timeOf = (word: number) =>
      start + word * pace + pausedBy(word - 1) - (word > 0 ? pausedBy(0) : 0)
    const byWord = Map.groupBy(
      moves.filter((move) => !before.includes(move)),
      ({ word }) => Math.min(word, words),
    )
    for (const word of effects.keys()) if (!byWord.has(word)) byWord.set(word, [])
    const endNow = () => Math.max(timeOf(words), start + 0.5)
    for (const [word, cued] of [...byWord].sort(([a], [b]) => a - b)) {
      if (word === words) break
      const [early, strict] = parted(cued)
      const saidAt = () => timeOf(word) + (word > 0 ? pausedBy(word) - pausedBy(word - 1) : 0)
      const time = saidAt()
      this.cue(effects.get(word) ?? [], time)
      this.call(early, time, new Map(voices.map(({ who }) => [who, endNow() + 0.1])))
      // Whoever is on their way out has been timed to leave on the last word.
      const isPast = word === 0 || (exit >= 0 && moves[exit]!.word <= word)
      const seconds = isPast ? 0 : rounded(this.waitAt(time))
      if (seconds > 0.5) pauses.push({ word, seconds })
      const overrun = word > 0 ? this.overrunOf(strict, saidAt()) : 0
      if (overrun > 0) pauses.push({ word, seconds: overrun })
      this.call(strict, saidAt())
    }
    const end = endNow()
    const within = pauses
      .filter(({ word }) => word > 0 && word < words)
      .sort((a, b) => a.word - b.word)
    const timing = { start, end, pauses: within.length > 0 ? within : undefined }
    // Improvisers must hear of it before the moves on its end are called.
    this.record(gloss, label, timing)
    this.next = end + PICK_UP + (words > 0 ? pausedBy(words) - pausedBy(words - 1) : 0)
    const [after, onTheEnd] = parted(byWord.get(words) ?? [])
    this.cue(effects.get(words) ?? [], end)
    this.direct(onTheEnd, 0, end)
    this.direct(after, 0)
    this.record(gloss, label, timing)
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
