import { actionOf, enters, leaves } from '../actions/catalogue'
import { distance, type Point } from '../geometry/point'
import { lengthOf } from '../geometry/polyline'
import { gaitOf, inProse } from '../show/character'
import type { Move } from '../show/move'
import { notationOf, whyOf, withNumber } from '../show/notation'
import type { Note, TimedMove } from '../take/take'
import type { Body } from './body'
import { inCrowdOrder } from './crowd-order'
import { formUp } from './form-up'
import { companionOf, goTogether, togetherIn } from './go-together'
import type { Improvisers } from './improvisers'
import { lateness } from './lateness'
import { type Cue, MEETING_PACE, Performer } from './performer'
import { walkingTime } from './stride'
import type { Traffic } from './traffic'
import { findWay, type StepAside } from './wayfinding'

/** Seconds between one and the next through a door. */
const SINGLE_FILE = 0.6
const REGROUPINGS = 3
/** Metres. */
const DOORWAY = 1.3

/** Calls moves as a stage manager does, and keeps the record of what came of them. */
export class Caller {
  readonly moves: TimedMove[] = []
  readonly notes: Note[] = []
  /** The moves that sketch plans have made. */
  readonly improvised: Move[] = []
  /** The line being played, and who must be brought up to the time of each call. */
  line = ''
  improvisers: Pick<Improvisers, 'runTo'> | undefined
  private numbered = 0

  constructor(private readonly traffic: Traffic) {}

  private bodyOf(who: string): Body {
    return this.traffic.bodies.find((body) => body.who === who)!
  }

  /** Calls the moves on one word, a step at a time. Gives when the last step starts, when all are done, and until when nobody speaks. */
  call(
    moves: Move[],
    time: number,
    exitsAt?: Map<string, number>,
  ): { lastStart: number; end: number; silence: number } {
    const steps = [...Map.groupBy(moves, ({ step }) => step ?? 0)].sort(([a], [b]) => a - b)
    let [lastStart, end, silence] = [time, time, 0]
    for (const [, together] of steps) {
      lastStart = end
      this.improvisers?.runTo(lastStart)
      const formed = formUp(this.traffic, together, lastStart)
      for (const [move, begun] of formed)
        end = Math.max(end, this.perform(move, { time: lastStart }, [], begun).end)
      const single = together.filter((move) => !formed.has(move))
      const crowd = inCrowdOrder(single, this.traffic)
      const waiting = crowd ? [...crowd] : this.inTurn(single)
      const meetings = this.meetingTimes(together, lastStart)
      const throughDoor = new Map<string, number>()
      // Whoever is about to leave a mark no longer has a claim on it.
      for (const { who, to, kind } of single)
        if (to || leaves({ kind })) this.bodyOf(who).pinned = false
      for (let move = waiting.shift(); move; move = waiting.shift()) {
        const leader = together.find(({ who, kind }) => who === move.follows && leaves({ kind }))
        const behind = leader && this.bodyOf(leader.who).freeAt + 2 * SINGLE_FILE
        const exitAt = leaves(move) ? (exitsAt?.get(move.who) ?? behind) : undefined
        const arrival = meetings.has(move)
          ? { time: meetings.get(move)!, byPace: true }
          : exitAt === undefined
            ? undefined
            : { time: exitAt, byPace: false }
        const door = enters(move) ? move.door : undefined
        const cue = {
          time: Math.max(lastStart, throughDoor.get(door ?? '') ?? 0),
          arrival,
          // To wait one's turn in a crowd is not to be late.
          due: crowd ? undefined : lastStart,
        }
        const made = this.performWithAnyCompanion(move, cue, waiting, exitsAt)
        if (door) throughDoor.set(door, made[0]!.start + SINGLE_FILE)
        end = Math.max(end, ...made.map((timed) => timed.end))
        if (actionOf(move).stopsTalk) silence = Math.max(silence, made[0]!.end)
        // Nobody holds their ground until the whole crowd is in, or one who had stood aside could keep another from their mark.
        if (crowd) this.bodyOf(move.who).pinned = false
      }
      if (crowd) this.closeRanks(crowd)
    }
    return { lastStart, end, silence }
  }

  /** Whoever has stood aside goes back to their mark, asking others aside if need be, who then go back to theirs. */
  private closeRanks(crowd: Move[]) {
    const lastOf = (who: string) => this.moves.findLast((move) => move.who === who)!
    const astray = () =>
      crowd.filter(({ who, to, seat, id }) => {
        const { at } = this.bodyOf(who)
        return to && at && !seat && lastOf(who).id !== id && distance(at, to) > 0.05
      })
    for (let round = 0; round < REGROUPINGS; round++)
      for (const { who, to, id } of astray()) {
        const [body, own] = [this.bodyOf(who), this.moves.find((move) => move.id === id)!]
        const way = findWay(this.traffic, body, { from: body.at!, to: to! }, own.start)
        if (way && !way.blockedBy)
          this.walkBack(body, way.path, own, 'Goes back to the mark, once the rest have passed.')
        this.makeWay(way?.asides ?? [], own, [], true)
      }
    for (const { who } of astray())
      this.complain(
        lastOf(who),
        `${inProse(who)} has stood aside, and cannot get back to the mark through the crowd.`,
      )
    for (const { who, to, source } of crowd) this.bodyOf(who).pinned = !!to && source === 'director'
  }

  private performWithAnyCompanion(
    move: Move,
    cue: Cue,
    waiting: Move[],
    exitsAt?: Map<string, number>,
  ): TimedMove[] {
    const body = this.bodyOf(move.who)
    const theirs = companionOf(this.traffic, body, move, waiting, cue.time)
    if (!theirs) return [this.perform(move, cue, waiting)]
    waiting.splice(waiting.indexOf(theirs), 1)
    const lastWord = Math.max(
      ...[move, theirs].map(({ who }) => (leaves(move) && exitsAt?.get(who)) || 0),
    )
    const together = { ...cue, arrival: { time: lastWord, byPace: false } }
    const engagement = body.engagement!
    const shared = goTogether(this.traffic, engagement, [move, theirs], together)
    return [move, theirs].map((each, index) => {
      const path = shared.paths.get(each.who)
      const timed = this.perform(each, together, waiting, path && { start: shared.start, path })
      if (path) timed.notation += `, ${togetherIn(engagement, each.who)}`
      if (each.who === engagement.move.who) Object.assign(timed, shared.hold)
      if (index > 0) return timed
      if (shared.trouble) this.complain(timed, shared.trouble)
      this.makeWay(shared.asides, timed, [...waiting, theirs], false)
      return timed
    })
  }

  improvise(given: Omit<Move, 'id' | 'source' | 'line' | 'word'>, time: number): TimedMove {
    const move: Move = { ...given, ...this.unscripted() }
    this.improvised.push(move)
    return this.perform(move, { time }, [])
  }

  /** Lists a move whose track has been laid already. */
  record(
    move: Pick<TimedMove, 'who' | 'start' | 'end' | 'path' | 'gait' | 'notation' | 'why' | 'goals'>,
  ): TimedMove {
    this.moves.push({
      ...move,
      gait: gaitOf(this.bodyOf(move.who).character, move.gait),
      ...this.unscripted(),
      kind: 'cross',
      number: ++this.numbered,
    })
    return this.moves.at(-1)!
  }

  private unscripted() {
    return { id: `plan+${this.moves.length}`, source: 'planner', line: this.line, word: 0 } as const
  }

  /** Of those who leave together the nearest to the door goes first, and nobody heads for a mark still occupied. */
  private inTurn(moves: Move[]): Move[] {
    const doors = this.traffic.ground.set.doors
    const isLeaving = moves.every(({ kind, follows }) => leaves({ kind }) && !follows)
    const toDoor = ({ who, door }: Move) => {
      const [from, to] = [this.bodyOf(who).at, doors.find(({ name }) => name === door)?.at]
      return from && to ? distance(from, to) : 0
    }
    const left = isLeaving ? moves.toSorted((a, b) => toDoor(a) - toDoor(b)) : [...moves]
    const isFirstOfTheirs = (move: Move) =>
      left.find(({ who, receiver }) => who === move.who || receiver === move.who) === move
    const isVacant = ({ to, who, receiver }: Move) =>
      !to ||
      receiver ||
      left.every(
        (other) =>
          other.who === who || distance(this.bodyOf(other.who).at ?? [Infinity, 0], to) > 0.6,
      )
    return moves.map(
      () =>
        left.splice(
          Math.max(
            0,
            left.findIndex((move) => isFirstOfTheirs(move) && isVacant(move)),
          ),
          1,
        )[0]!,
    )
  }

  /** The one with farther to go hurries by the same share as the other dawdles. */
  private meetingTimes(moves: Move[], time: number): Map<Move, number> {
    const meeting = moves.filter(
      ({ who, meets }) => meets !== undefined || moves.some((other) => other.meets === who),
    )
    const walks = meeting.map((move) => {
      const body = this.bodyOf(move.who)
      const length =
        body.at && move.to
          ? (this.traffic.ground.finder(body.radius).find(body.at, move.to)?.length ?? 0)
          : 0
      const arrivalAt = (share: number) =>
        Math.max(time, body.freeAt) +
        walkingTime(length, { speed: share * (move.speed ?? body.character.pace) })
      return { likeliest: arrivalAt(1) - time, soonest: arrivalAt(0.9 * MEETING_PACE[1]) }
    })
    const likeliest = walks.map((walk) => walk.likeliest)
    const arrival = Math.max(
      time + Math.sqrt(Math.min(...likeliest) * Math.max(...likeliest)),
      ...walks.map(({ soonest }) => soonest),
    )
    return new Map(meeting.map((move) => [move, arrival]))
  }

  private perform(
    move: Move,
    cue: Cue,
    waiting: Move[],
    begun?: { start: number; path: Point[] },
  ): TimedMove {
    const before = this.moves.findLast(({ who }) => who === move.who)
    const performer = new Performer(this.traffic, this.bodyOf(move.who), move, cue)
    const { start, end, path, asides, trouble, ...acted } = performer.perform(begun)
    const { id, who, kind, source, line, word } = move
    const number = kind === 'place' ? 0 : ++this.numbered
    const { set, bounds } = this.traffic.ground
    const notation = withNumber(notationOf(move, bounds, lengthOf(path)), move, set)
    const timed = {
      id,
      number,
      who,
      kind,
      start,
      end,
      source,
      line,
      word,
      notation,
      gait: gaitOf(this.bodyOf(who).character, move.gait),
      why: whyOf(move),
      ...acted,
      count: move.count,
      door: move.door,
      formation: move.formation,
      path,
    }
    this.moves.push(timed)
    if (trouble) this.complain(timed, trouble)
    this.notes.push(...lateness(move, timed, cue, before, this.moves))
    this.makeWay(asides, timed, waiting, true)
    return timed
  }

  private complain({ who, start, end, id }: TimedMove, text: string) {
    this.notes.push({ kind: 'unreachable', who, start, end, text, move: id })
  }

  private makeWay(asides: StepAside[], passing: TimedMove, waiting: Move[], goesBack: boolean) {
    for (const aside of asides)
      this.recordAside(aside, passing, 'Give way', `Steps aside to let ${inProse(passing.who)} by.`)
    for (const aside of goesBack ? asides.toReversed() : [])
      if (!waiting.some((next) => next.who === aside.body.who && next.to))
        this.stepBack(aside, passing)
  }

  /** Whoever has stood aside from a door has no call to stand in it again, unless the director put them there. */
  private isWorthRegaining({ who }: Body, mark: Point): boolean {
    const last = this.moves.findLast((move) => move.who === who && !move.id.includes('+'))
    const { doors } = this.traffic.ground.set
    return (
      !last || last.source === 'director' || doors.every(({ at }) => distance(at, mark) > DOORWAY)
    )
  }

  private stepBack({ body, path: [mark] }: StepAside, passing: TimedMove) {
    const { traffic } = this
    if (!this.isWorthRegaining(body, mark!)) return
    const isReachable = traffic.ground
      .finder(body.radius)
      .find(body.at!, mark!, traffic.discsFor(body, body.radius, [body.at!, mark!]))
    const path =
      isReachable && findWay(traffic, body, { from: body.at!, to: mark! }, passing.start)?.path
    if (path?.length)
      this.walkBack(
        body,
        path,
        passing,
        `Goes back to the mark once ${inProse(passing.who)} has passed.`,
      )
  }

  private walkBack(body: Body, path: Point[], passing: TimedMove, why: string) {
    const start = this.traffic.walk(body, path, passing.start, {
      speed: body.character.pace,
      sidles: distance(path[0]!, path.at(-1)!) < 1,
    })
    this.recordAside({ body, path, start, end: body.freeAt }, passing, 'Back', why)
  }

  private recordAside(
    { body, path, start, end }: StepAside,
    passing: TimedMove,
    notation: string,
    why: string,
  ) {
    const id = `${passing.id}+${this.moves.length}`
    this.moves.push({
      ...passing,
      ...{ posed: undefined, towards: undefined, height: undefined, partner: undefined },
      ...{ posedAs: undefined, door: undefined, goals: undefined, formation: undefined },
      id,
      number: ++this.numbered,
      who: body.who,
      kind: 'cross',
      start,
      end,
      source: 'planner',
      notation,
      gait: gaitOf(body.character),
      why,
      path,
    })
  }
}
