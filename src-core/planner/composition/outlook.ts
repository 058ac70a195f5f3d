import type { MoveKind } from '../../actions/catalogue'
import type { Gloss } from '../../breakdown/story/intent'
import type { Point } from '../../geometry/point'
import { PICK_UP, secondsAWord } from '../../route/schedule'
import type { Aim, Move } from '../../show/move'
import type { Door } from '../../show/set'
import type { Staging } from '../../show/show'
import { wordsOf } from '../../show/words'
import { doorsFor, piecesFor } from './aims'
import { type Errand, isAimed } from './errands'

/** A word of a line, and about when it will be reached. */
export interface Cue {
  index: number
  word: number
  time: number
}

/** A move that is bound to come, from the script or from moves that are being kept. */
export interface Coming {
  who: string
  kind: MoveKind
  time: number
  to?: Point
  aim?: Aim
  /** Whether the story only implies it. */
  isUnwritten?: boolean
  /** The names of the pieces that it may sit on, where they are known. */
  seats: string[]
  /** The doors that it may use, where they are known. */
  doors: Door[]
}

/** Who will be talking for as long as the present marks last, as shares that sum to 1 at most. */
export interface Talk {
  shares: Map<string, number>
  /** By one of a pair, then by the other. */
  pairs: Map<string, Map<string, number>>
}

/** Seconds: how far the composer looks ahead, and over how long a line's claim on a mark fades. */
const HORIZON = 55
const FADE = 25
const DIRECTION_SECONDS = { still: 0.8, moving: 2.5 }

const addTo = (counts: Map<string, number>, key: string, amount: number) =>
  counts.set(key, (counts.get(key) ?? 0) + amount)

/** What lies ahead in a scene. Its clock is an estimate, since true times come only from routing. */
export class Outlook {
  readonly comings: Coming[] = []
  private readonly starts = [0]
  private readonly paces: number[] = []

  private latest: { time: number; talk: Talk } | undefined

  constructor(
    { cast, set, scene }: Staging,
    private readonly glosses: Gloss[],
    errands: Errand[][],
    kept: Move[][],
  ) {
    const times = new Map(scene.times.map(({ line, seconds }) => [line, seconds]))
    glosses.forEach(({ line, speakers, pauses, intents }, index) => {
      const [timed, words] = [times.get(line.id), wordsOf(line.text).length]
      const speaker = cast.find(({ name }) => name === speakers[0])
      this.paces.push(timed ? timed / Math.max(1, words) : secondsAWord(speaker, line.text))
      const moving =
        DIRECTION_SECONDS[intents.length + kept[index]!.length > 0 ? 'moving' : 'still']
      const seconds =
        timed ?? (line.kind === 'speech' ? words * this.paces[index]! + PICK_UP : moving)
      this.starts.push(
        pauses.reduce((sum, pause) => sum + pause.seconds, this.starts[index]! + seconds),
      )
      for (const { who, kind, word, aim, doorAim, seated, direction, piece } of errands[index]!) {
        const needed = kind === 'sit' || seated ? aim : { piece }
        const seats = needed.piece ? piecesFor(needed, set).map(({ name }) => name) : []
        const to = set.marks.find(({ name }) => name === aim.mark)?.at
        const doors = isAimed(doorAim) ? doorsFor(doorAim, set) : []
        this.comings.push({
          who,
          kind,
          time: this.cue(index, word).time,
          to,
          aim,
          doors,
          seats,
          isUnwritten: !direction,
        })
      }
      for (const { who, kind, word, to, door, seat, piece } of kept[index]!) {
        const seats = [seat ?? (kind === 'shift' ? piece : undefined) ?? []].flat()
        const doors = set.doors.filter(({ name }) => name === door)
        this.comings.push({ who, kind, time: this.cue(index, word).time, to, doors, seats })
      }
    })
    this.comings.sort((a, b) => a.time - b.time)
  }

  cue(index: number, word: number): Cue {
    const time = Math.min(this.starts[index]! + word * this.paces[index]!, this.starts[index + 1]!)
    return { index, word, time }
  }

  get end(): number {
    return this.starts.at(-1)!
  }

  /** Whom a line is said to. */
  partnerAt(index: number): string | undefined {
    return this.glosses[index]?.hearer
  }

  next(who: string, time: number, apartFrom?: MoveKind): Coming | undefined {
    return this.comings.find(
      (each) =>
        each.time > time && each.who === who && each.kind !== 'turn' && each.kind !== apartFrom,
    )
  }

  talkFrom({ index, time }: Cue): Talk {
    if (this.latest?.time === time) return this.latest.talk
    const talk: Talk = { shares: new Map(), pairs: new Map() }
    const leavesMarkAt = new Map<string, number>()
    const until = (who: string) => {
      if (!leavesMarkAt.has(who)) leavesMarkAt.set(who, this.next(who, time)?.time ?? Infinity)
      return leavesMarkAt.get(who)!
    }
    const fade = (moment: number) => Math.exp(-Math.max(0, moment - time) / FADE)
    const end = Math.min(time + HORIZON, this.starts.at(-1)!)
    const whole = Math.max(0.2, 1 - fade(end))
    for (let at = index; at < this.glosses.length && this.starts[at]! < end; at++) {
      const { speakers, offstage, focus } = this.glosses[at]!
      const [who, partner] = [speakers[0], this.partnerAt(at)]
      if (who === undefined || offstage) continue
      const shareUntil = (cut: number) =>
        Math.max(0, fade(this.starts[at]!) - fade(Math.min(cut, end, this.starts[at + 1]!))) / whole
      addTo(talk.shares, who, shareUntil(until(who)) * (focus ? 0.3 : 1))
      if (focus) addTo(talk.shares, focus, shareUntil(until(focus)))
      if (partner === undefined) continue
      const together = shareUntil(Math.min(until(who), until(partner)))
      for (const [one, other] of [
        [who, partner],
        [partner, who],
      ] as const)
        addTo(talk.pairs.get(one) ?? talk.pairs.set(one, new Map()).get(one)!, other, together)
    }
    this.latest = { time, talk }
    return talk
  }
}
