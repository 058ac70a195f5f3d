import { bearing, distance, type Point, rounded } from '../geometry/point'
import { Miscalculation } from '../logic/arithmetic'
import { type Compound, compound, type Value } from '../logic/cells'
import type { Body } from '../route/body'
import { MOST_HASTE } from '../route/speeds'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { TimedMove } from '../take/take'
import { inCml } from './cml/library'
import { deedFor } from './deeds'
import { GLANCE } from './perception'
import type { Reasoner, Sensed } from './reasoner'
import { type Heading, type Steering, TICK } from './steering'
import { pointTerm, type Viewpoint } from './viewpoint'

/** How an agent acts on the world, and is told of its own body. */
export interface Surroundings {
  perceive(agent: Agent, now: number): void
  perform(move: Omit<Move, 'id' | 'source' | 'line' | 'word'>, time: number): TimedMove
  /** Puts what the reactive layer does on the record. */
  record(
    move: Pick<TimedMove, 'who' | 'start' | 'end' | 'path' | 'gait' | 'notation' | 'why'>,
  ): TimedMove
  seize(agent: Agent, whom: string, now: number): void
  callOut(agent: Agent, now: number): void
  heldBy(who: string): string[]
  paceOf(gait: string): number
  /** The way to face when there is no reason to face another. */
  idleFacing(agent: Agent, now: number): number
}

/** Steps of search that take a second, when a character has to think again. */
const STEPS_A_SECOND = 10_000
/** Seconds: for a look to be taken, and the longest that one steered move is on the timeline. */
const LOOK = 0.8
const LONGEST_LEG = 4

/** One character under a sketch plan: sense, reason, commit, act. */
export class Agent {
  /** Why there is no plan just now, and the first mistake in the program. */
  stuck: { time: number; text: string } | undefined
  mistake: { time: number; text: string } | undefined
  private isThinking = true
  private queue: Compound[] = []
  private busyUntil = 0
  private sensedAt = -Infinity
  private gait = 'walk'
  private via: Point[] = []
  private goal: Compound | undefined
  private heading: Heading | undefined
  private watched: Value | undefined
  private leg: TimedMove | undefined

  constructor(
    readonly body: Body,
    readonly view: Viewpoint,
    readonly reasoner: Reasoner<Viewpoint>,
    readonly steering: Steering,
    private readonly world: Surroundings,
  ) {}

  /** Whether all that is left of the program has been thought out, and some of it is still to do. */
  get isFinishing(): boolean {
    return !this.isThinking && this.queue.length > 0 && !!this.body.at
  }

  tick(now: number) {
    const { body, view } = this
    if (!body.stayAt(now)) return
    view.time = now
    view.at = body.positionAt(now)!
    const isFree = body.at && body.freeAt <= now + 1e-6
    const isDue = isFree && now >= this.busyUntil - 1e-6
    const thinks = isDue && this.isThinking && this.queue.length === 0
    if (thinks || now - this.sensedAt >= GLANCE - 1e-6)
      this.world.perceive(this, (this.sensedAt = now))
    if (thinks) this.think(now)
    while (
      this.queue.length > 0 &&
      body.at &&
      body.freeAt <= now + 1e-6 &&
      now >= this.busyUntil - 1e-6
    )
      this.act(this.queue.shift()!, now)
    if (body.at && body.freeAt <= now + 1e-6) this.steer(now)
  }

  /** Gives the body back to the blocking. */
  retire() {
    ;[this.isThinking, this.queue, this.goal, this.heading] = [false, [], undefined, undefined]
    if (this.body.at) this.body.last!.heading = undefined
  }

  private get speed(): number {
    return this.view.self.pace * Math.min(MOST_HASTE, this.world.paceOf(this.gait))
  }

  private think(now: number) {
    const { body, reasoner } = this
    const sensed: Sensed = {
      here: [pointTerm(body.at!)],
      sitting: body.seat ? [compound(body.seat.piece.name)] : [],
      holding: this.world.heldBy(body.who).map((name) => compound(name)),
    }
    const thought = reasoner.think(sensed)
    if ('actions' in thought) {
      ;[this.queue, this.isThinking, this.stuck] = [thought.actions, !thought.isLast, undefined]
      return
    }
    this[thought.isMistake ? 'mistake' : 'stuck'] ??= { time: now, text: thought.trouble }
    this.busyUntil = now + GLANCE + reasoner.steps / STEPS_A_SECOND
  }

  private act(action: Compound, now: number) {
    const { view, world } = this
    const [first] = action.args as [Compound]
    try {
      const deed = deedFor(action, view, this.via)
      if (deed) return this.perform(deed, action, now)
    } catch (error) {
      if (!(error instanceof Miscalculation)) throw error
      this.mistake ??= { time: now, text: error.message }
    }
    const signature = `${action.key}/${action.args.length}`
    if (this.reasoner.program.domain.actions.get(signature)?.senses) this.busyUntil = now + GLANCE
    const effects: Record<string, () => unknown> = {
      'pass/1': () => this.via.push(view.standingRoomAt(first) ?? view.at),
      'walk_as/1': () => (this.gait = inCml(first)),
      'face/1': () => (this.watched = first),
      'look/1': () => ([this.watched, this.busyUntil] = [first, now + LOOK]),
      'wait/1': () => (this.busyUntil = now + Math.max(TICK, Number(first))),
      'stop/0': () => (this.goal = this.heading = undefined),
      'head_for/1': () => this.headFor(first, now),
      'call_out/0': () => world.callOut(this, now),
      'seize/1': () => world.seize(this, view.characterIn(first)?.name ?? '', now),
    }
    effects[signature]?.()
  }

  private perform(deed: NonNullable<ReturnType<typeof deedFor>>, action: Compound, now: number) {
    const { body, steering } = this
    ;[this.goal, this.heading, this.watched, this.leg, this.via, steering.speed] = [
      undefined,
      undefined,
      undefined,
      undefined,
      [],
      0,
    ]
    body.last!.heading = undefined
    const why = { plan: inCml(action), reasons: [] }
    const { path } = this.world.perform(
      { ...deed, who: body.who, gait: this.gait, speed: this.speed, why },
      now,
    )
    if (path.length > 1) steering.facing = body.seat?.facing ?? bearing(path.at(-2)!, path.at(-1)!)
  }

  private headFor(place: Compound, now: number) {
    const { view, body } = this
    if (body.posture !== 'standing') this.perform({ kind: 'rise' }, compound('rise'), now)
    const quarry = view.characterIn(place)?.name
    const lead =
      quarry && Math.min(0.6, distance(view.at, view.placeOf(place) ?? view.at) / this.speed)
    const expected = lead ? view.estimateOf(place)?.expectedAt(now + lead) : undefined
    const to = view.standingRoomAt(expected ? pointTerm(expected) : place) ?? view.at
    const way = view.common.ground
      .finder(body.radius)
      .find(body.at ?? to, to)
      ?.points.slice(1) ?? [to]
    ;[this.goal, this.heading, this.watched] = [
      place,
      { way, speed: this.speed, quarry },
      undefined,
    ]
  }

  private steer(now: number) {
    const { body, view, heading, gait } = this
    const watched = this.watched === undefined ? undefined : view.placeOf(this.watched)
    const look = watched
      ? bearing(view.at, watched)
      : this.goal
        ? undefined
        : this.world.idleFacing(this, now)
    if (!this.steering.step(now, body.posture === 'standing' ? heading : undefined, look)) return
    const isSameLeg =
      this.leg?.gait === gait && now - this.leg.end < 0.5 && now - this.leg.start < LONGEST_LEG
    const goal = this.goal?.key === 'point' ? '' : this.goal?.name
    if (!isSameLeg)
      this.leg = this.world.record({
        ...{ who: body.who, start: now, end: now, path: [view.at], gait },
        notation: goal ? `X to ${inProse(view.characterIn(this.goal!)?.name ?? goal)}` : 'X',
        why: `The sketch plan says ${this.goal ? `head_for(${inCml(this.goal)})` : 'stop'}.`,
      })
    this.leg!.end = rounded(now + TICK)
    this.leg!.path.push(body.at!)
  }
}
