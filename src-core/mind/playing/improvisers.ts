import type { Gloss } from '../../breakdown/story/intent'
import { FULL_FRONT } from '../../geometry/angle'
import { distance } from '../../geometry/point'
import { Squares } from '../../geometry/squares'
import { gaitsOf } from '../../knowledge/catalogue'
import { wantedFacing } from '../../route/attention'
import type { Body } from '../../route/body'
import type { Improvisers, Rehearsal } from '../../route/improvisers'
import { isBadInput } from '../../show/bad-input'
import { inProse } from '../../show/character'
import type { Staging } from '../../show/show'
import { linesOf, type SketchPlan } from '../../show/stretches'
import { figuresAt, speechAt } from '../../take/sample'
import { setAt } from '../../take/set-at'
import { type Note, speakersOf } from '../../take/take'
import { Agent, type Surroundings } from '../agent'
import { awarenessOf, mindAt } from '../awareness'
import { commonKnowledge, programFor, repertoireFor } from '../business/briefing'
import { BusinessCast } from '../business/cast'
import { fixOf } from '../estimate'
import {
  EARSHOT,
  earshotOf,
  glanceOf,
  personOf,
  type Presence,
  propOf,
  senseOf,
} from '../perception'
import { Reasoner } from '../reasoner'
import { Steering, TICK } from '../steering'
import { Viewpoint } from '../viewpoint'
import { Throng } from './throng'

/** Seconds that the curtain waits for a plan to be finished. */
const OVERTIME = 180
/** Metres of air across which someone can be seized. */
const GRASP = 0.5

interface Present {
  time: number
  people: Presence[]
  byName: Map<string, { presence: Presence; body: Body }>
  /** By how far each can be heard. */
  squares: Squares<Presence>
}

/** Everyone under a sketch plan, stepped through time around those who are not. */
export class Improvisation implements Improvisers, Surroundings {
  readonly notes: Note[] = []
  /** By the plan's id. */
  readonly agents = new Map<string, Agent>()
  private readonly playing = new Map<SketchPlan, Agent>()
  readonly business: BusinessCast
  private readonly paces: Map<string, number>
  private ticks = 0
  private present: Present | undefined
  private readonly throng: Throng

  /** The business of whoever is `watched` is kept, instant by instant. */
  constructor(
    private readonly staging: Staging,
    private readonly glosses: Gloss[],
    private readonly rehearsal: Rehearsal,
    watched?: string,
  ) {
    this.paces = gaitsOf(staging.knowledge)
    this.throng = new Throng(rehearsal.traffic.bodies)
    this.business = new BusinessCast(staging, glosses, rehearsal, this, watched)
  }

  reach(index: number, time: number) {
    const { plans, lines } = this.staging.scene
    this.runTo(time)
    for (const [plan, agent] of this.playing)
      if (linesOf(plan, lines)[1] < index) this.retire(plan, agent)
    this.business.reach(index, this.now)
    const starting = plans.filter(
      (plan) => linesOf(plan, lines)[0] === index && !this.assignAsBusiness(plan),
    )
    if (starting.length > 0) this.start(starting, index)
    for (const who of new Set(this.glosses[index]!.business.map((duty) => duty.who)))
      if (this.playing.keys().every((plan) => plan.who !== who))
        this.following({ who }, () => this.business.direct(who))
  }

  isBusy(who: string): boolean {
    return this.business.isBusy(who) || this.playing.keys().some((plan) => plan.who === who)
  }

  runTo(time: number) {
    for (; this.now < time; this.ticks++) {
      for (const agent of this.playing.values()) agent.tick(this.now)
      this.business.tick(this.now)
    }
  }

  finish(time: number) {
    this.runTo(time)
    while (
      this.now < time + OVERTIME &&
      (this.business.isFinishing || this.playing.values().some(({ isFinishing }) => isFinishing))
    )
      this.runTo(this.now + TICK / 2)
    this.business.dismiss()
    for (const [plan, agent] of this.playing) this.retire(plan, agent)
  }

  perceive({ body, view, steering }: Agent, now: number) {
    const set = setAt(this.rehearsal.traffic.stage.set, now)
    const { byName, squares } = this.presentAt(now)
    const self = byName.get(body.who)!.presence
    const people = squares.near(self.at, view.self.sight)
    const eyes = { facing: body.stepAt(now)!.heading ?? steering.facing, sight: view.self.sight }
    const props = this.rehearsal.props(now).flatMap(({ name, at, holder }) => {
      const place = holder ? byName.get(holder)?.presence.at : at
      return place ? propOf(name, place, 0) : []
    })
    for (const [subjects, estimates] of [
      [people, view.mind.people],
      [props, view.mind.props],
    ] as const)
      for (const subject of subjects) {
        const sense = subject !== self && senseOf(self, eyes, subject, people, set)
        if (sense) estimates.get(subject.who)?.take(fixOf(now, sense, subject.at, subject.eye))
        if (sense === 'see' && subject.radius > 0)
          view.fallen[this.isDown(subject) ? 'add' : 'delete'](subject.who)
      }
    view.mind.remember(glanceOf(now, self, eyes, people, set))
    const line = speechAt(this.rehearsal, now)
    const isHeard = (who: string) =>
      line!.offstage ||
      distance(byName.get(who)?.presence.at ?? self.at, self.at) <= earshotOf(line!)
    view.speakers = line ? speakersOf(line).filter(isHeard) : []
    if (line && view.speakers.length > 0 && now > (line.start + line.end) / 2)
      view.mind.heard.add(line.id)
  }

  perform: Surroundings['perform'] = (move, time) => {
    this.throng.forget()
    return this.rehearsal.caller.improvise(move, time)
  }
  record: Surroundings['record'] = (move) => this.rehearsal.caller.record(move)

  seize({ body }: Agent, whom: string, now: number) {
    const victim = this.rehearsal.traffic.bodies.find(({ who }) => who === whom)
    if (
      !victim?.at ||
      victim.posture !== 'standing' ||
      distance(victim.at, body.at!) > victim.radius + body.radius + GRASP
    )
      return
    for (const [plan, agent] of this.playing) if (agent.body === victim) this.retire(plan, agent)
    const why = `The sketch plan says seize(${whom.toLowerCase()}).`
    this.record({
      who: body.who,
      start: now,
      end: now + 1,
      path: [body.at!],
      gait: 'walk',
      notation: `Seize ${inProse(whom)}`,
      why,
    })
    this.perform(
      { who: whom, kind: 'kneel', why: { plan: `seize(${whom.toLowerCase()})`, reasons: [] } },
      now,
    )
  }

  callOut({ body }: Agent, now: number) {
    for (const { view } of this.playing.values()) {
      if (view.self.name === body.who || distance(view.at, body.at!) > EARSHOT.call) continue
      view.calls.set(body.who, now)
      view.mind.people.get(body.who)!.take(fixOf(now, 'hear', body.at!))
    }
  }

  heldBy(who: string): string[] {
    return this.rehearsal
      .props(this.now)
      .filter(({ holder }) => holder === who)
      .map(({ name }) => name)
  }

  paceOf(gait: string): number {
    return this.paces.get(gait.toLowerCase()) ?? 1
  }

  idleFacing({ body, view, steering }: Agent, now: number): number {
    const [speaker] = view.speakers
    const focus = speaker && this.rehearsal.traffic.bodies.find(({ who }) => who === speaker)
    return focus
      ? wantedFacing(body, view.at, steering.facing, { time: now, focus }, now, this.staging.set)
      : steering.facing
  }

  private get now(): number {
    return this.ticks * TICK
  }

  private isDown({ who, at, eye }: Presence): boolean {
    const { height } = this.present!.byName.get(who)!.body.character
    return eye - this.rehearsal.traffic.ground.levelAt(at) < 0.7 * height
  }

  peopleAt(time: number): Presence[] {
    return this.presentAt(time).people
  }

  private presentAt(time: number): Present {
    if (this.present?.time === time) return this.present
    const byName: Present['byName'] = new Map()
    const line = speechAt(this.rehearsal, time)
    const people = this.rehearsal.traffic.bodies.flatMap((body) => {
      const [{ who, radius }, at, step] = [body, body.positionAt(time), body.stepAt(time)]
      if (!at || !step) return []
      const speed = distance(at, body.positionAt(time - TICK) ?? at) / TICK
      const presence = personOf(
        { who, at, radius, eye: step.z + step.eye },
        speed,
        line && speakersOf(line).includes(who) ? earshotOf(line) : 0,
      )
      byName.set(who, { presence, body })
      return presence
    })
    const squares = new Squares(people, ({ at, noise, radius }) => [at, Math.max(noise, radius)])
    return (this.present = { time, people, byName, squares })
  }

  /** They begin with whatever they have seen and heard of the scene so far. */
  private start(plans: SketchPlan[], index: number) {
    const { traffic } = this.rehearsal
    const soFar = this.rehearsal.takeSoFar(this.now)
    const [common, figures] = [
      commonKnowledge(this.staging, index, traffic),
      figuresAt(soFar, this.now),
    ]
    const cast = plans.filter(({ who }) => traffic.bodies.some((body) => body.who === who))
    awarenessOf(
      soFar,
      cast.map(({ who }) => who),
      this.now,
    ).forEach((awareness, at) => {
      const [plan, body] = [cast[at]!, traffic.bodies.find(({ who }) => who === awareness.who)!]
      const view = new Viewpoint(body.character, mindAt(soFar, awareness, this.now), common)
      const steering = new Steering(
        body,
        traffic,
        figures.find(({ who }) => who === body.who)?.facing ?? FULL_FRONT,
        (place, now) => this.throng.near(place, body.radius, now),
      )
      const reasoner = () => new Reasoner(programFor(plan.text, this.staging.behaviour), view)
      this.following(plan, () => {
        const agent = new Agent(body, view, reasoner(), steering, this)
        this.business.dismiss(plan.who)
        this.playing.set(plan, agent)
        this.agents.set(plan.id, agent)
      })
    })
  }

  /** Says whether it is done with: a plan that pursues goals is business, and one that cannot be read is noted. */
  private assignAsBusiness(plan: SketchPlan): boolean {
    const repertoire = this.following(plan, () => repertoireFor(plan.text, this.staging.behaviour))
    if (repertoire?.pursuits.length)
      this.business.assign(plan.who, repertoire, linesOf(plan, this.staging.scene.lines)[1])
    return repertoire?.pursuits.length !== 0
  }

  private following<T>(plan: Pick<SketchPlan, 'who'>, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (!isBadInput(error)) throw error
      this.note(plan, 'cannot be followed', { time: this.now, text: error.message })
    }
  }

  private retire(plan: SketchPlan, agent: Agent) {
    agent.retire()
    this.playing.delete(plan)
    if (agent.mistake) this.note(plan, 'goes wrong', agent.mistake)
    else if (agent.stuck) this.note(plan, 'finds no way on', agent.stuck)
  }

  private note(
    { who }: Pick<SketchPlan, 'who'>,
    outcome: string,
    { time, text }: { time: number; text: string },
  ) {
    this.notes.push({
      kind: 'plan',
      who,
      start: time,
      end: Math.max(time + 1, this.now),
      text: `${inProse(who)}’s sketch plan ${outcome}: ${text}.`,
    })
  }
}
