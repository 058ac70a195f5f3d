import type { Gloss } from '../../breakdown/story/intent'
import { FULL_FRONT } from '../../geometry/angle'
import { distance, type Point } from '../../geometry/point'
import { factsAt, knowledgeOf } from '../../knowledge/knowledge'
import { type Compound, compound } from '../../logic/cells'
import { writtenClaim } from '../../logic/term'
import { wantedFacing } from '../../route/attention'
import type { Body } from '../../route/body'
import type { Rehearsal } from '../../route/improvisers'
import { REACH } from '../../route/prop-tracks'
import { fastestOf } from '../../route/speeds'
import { inProse } from '../../show/character'
import type { Prop } from '../../show/set'
import type { Staging } from '../../show/show'
import { speechAt } from '../../take/sample'
import { setAt } from '../../take/set-at'
import { type Note, speakersOf } from '../../take/take'
import { Mind } from '../mind'
import { type Presence, propOf, senseOf } from '../perception'
import type { Common, Viewpoint } from '../viewpoint'
import { BusinessActor, type Room } from './actor'
import { commonKnowledge, repertoireFor } from './briefing'
import { Legs } from './legs'
import { thingMeant } from './naming'
import type { Repertoire } from './repertoire'
import { type Witness, Senses } from './senses'
import type { Snapshot } from './snapshot'

/** The program behind business that a direction gives. */
export const DIRECTED = 'import business; import show;'

export interface Surroundings {
  notes: Note[]
  peopleAt(time: number): Presence[]
  paceOf(gait: string): number
}

/** Everyone who has business in a scene. */
export class BusinessCast {
  /** The live tree of whoever is watched. */
  readonly snapshots: Snapshot[] = []
  private readonly busy = new Map<Body, BusinessActor>()
  private readonly states = new Map<string, Compound>()
  private readonly keyLines = new Set<string>()
  private readonly room: Room
  private now = 0
  private index = 0
  private briefing: { index: number; common: Common } | undefined
  private props: { time: number; all: Prop[] } | undefined

  constructor(
    private readonly staging: Staging,
    private readonly glosses: Gloss[],
    private readonly rehearsal: Rehearsal,
    private readonly world: Surroundings,
    private readonly watched?: string,
  ) {
    const note = (who: string, start: number, text: string) =>
      void world.notes.push({
        kind: 'plan',
        who,
        start,
        end: start + 1,
        text: `${inProse(who)} ${text}.`,
      })
    this.room = { caller: rehearsal.caller, paceOf: (gait) => world.paceOf(gait), note }
  }

  get isFinishing(): boolean {
    return this.busy.values().some(({ isFinishing }) => isFinishing)
  }

  isBusy(who: string): boolean {
    return this.busy.keys().some((body) => body.who === who)
  }

  reach(index: number, now: number) {
    ;[this.index, this.now] = [index, now]
    for (const each of this.busy.values()) each.reach(index)
    if (this.isKey(index)) this.keyLines.add(this.glosses[index]!.line.id)
  }

  /** Business from a plan's own `pursue`s takes the place of any that they had. */
  assign(who: string, repertoire: Repertoire<Viewpoint>, last: number) {
    const body = this.bodyOf(who)
    if (!body) return
    this.busy.get(body)?.release()
    this.hire(body, repertoire).pursueOwn(last)
  }

  /** What this line's directions give to someone. */
  direct(who: string) {
    const { glosses, index, staging } = this
    const [body, duties] = [
      this.bodyOf(who),
      glosses[index]!.business.filter((each) => each.who === who),
    ]
    if (!body) return
    const kept = this.busy.get(body)
    const busybody = kept?.repertoire.plans.has('fetch/1')
      ? kept
      : (kept?.release(), this.hire(body, repertoireFor(DIRECTED, staging.behaviour)))
    const { lasts } = duties.at(-1)!
    const isOver = ({ speakers, intents }: Gloss, at: number) =>
      at > index &&
      (intents.some((intent) => intent.who === who) ||
        (lasts === 'until they speak' && speakers.includes(who)))
    const end = glosses.findIndex(isOver)
    const last =
      !lasts || (end < 0 && lasts !== 'a while')
        ? Infinity
        : Math.min(end < 0 ? Infinity : end - 1, lasts === 'a while' ? index + 3 : Infinity)
    busybody.adopt(
      duties.map(({ goal, about }) =>
        compound(goal, ...about.map((noun) => compound(thingMeant(noun, staging, body.at)))),
      ),
      !!lasts,
      last,
    )
  }

  tick(now: number) {
    if (this.busy.size === 0) return
    const { rehearsal, staging } = this
    const line = speechAt(rehearsal, now)
    const voices = new Set(rehearsal.lines.slice(-2).flatMap(speakersOf))
    const talking = rehearsal.traffic.bodies.filter(
      (body) => voices.has(body.who) && body.stayAt(now),
    )
    const focus = talking.find(({ who }) => line?.speaker === who)
    this.now = now
    for (const [body, each] of this.busy) {
      each.legs.speakers = talking
        .filter((other) => other !== body)
        .map((other) => other.positionAt(now)!)
      each.senses.speakers = line ? speakersOf(line) : []
      const { facing } = each.legs
      const idleFacing = () =>
        focus
          ? wantedFacing(body, each.senses.at, facing, { time: now, focus }, now, staging.set)
          : facing
      each.tick(now, !!line && this.keyLines.has(line.id) && focus !== body, idleFacing)
      if (!each.isIdle || body.freeAt > now + 0.11) continue
      each.release()
      this.busy.delete(body)
    }
  }

  dismiss(who?: string) {
    for (const [body, each] of this.busy)
      if ((who ?? body.who) === body.who && this.busy.delete(body)) each.release()
  }

  /** One that the director has called key or given a focus, or that only the house is meant to hear. */
  private isKey(index: number): boolean {
    const { number, scene, knowledge } = this.staging
    const { aside, whispered, focus } = this.glosses[index]!
    const now = {
      scene: { number, id: scene.id },
      line: index + 1,
      lineIds: scene.lines.map(({ id }) => id),
    }
    return (
      aside ||
      whispered ||
      !!focus ||
      factsAt(knowledgeOf(knowledge), now).some(
        ({ claim }) => claim.key === 'is' && writtenClaim(claim).toLowerCase() === 'line is key',
      )
    )
  }

  private bodyOf(who: string): Body | undefined {
    return this.rehearsal.traffic.bodies.find((body) => body.who === who)
  }

  private hire(body: Body, repertoire: Repertoire<Viewpoint>): BusinessActor {
    const { staging, rehearsal, index } = this
    if (this.briefing?.index !== index)
      this.briefing = { index, common: commonKnowledge(staging, index, this.rehearsal.traffic) }
    const cast = rehearsal.traffic.bodies.map(({ who, radius, character }) => ({
      name: who,
      radius,
      sight: character.sight,
      fastest: fastestOf(character, staging.scene, this.glosses),
    }))
    const legs = new Legs(
      body,
      rehearsal.traffic,
      body.last?.seatFacing ?? body.stepAt(this.now)?.heading ?? FULL_FRONT,
    )
    const senses = new Senses(
      body.character,
      new Mind(body.who, { set: staging.set, cast }),
      this.briefing.common,
      this.witnessFor(body, legs),
    )
    senses.time = this.now
    senses.takeStock()
    const busybody = new BusinessActor(body, senses, legs, repertoire, this.room)
    if (body.who === this.watched) busybody.snapshots = this.snapshots
    this.busy.set(body, busybody)
    return busybody
  }

  private witnessFor(body: Body, legs: Legs): Witness {
    const personCalled = (name?: string) =>
      this.world.peopleAt(this.now).find(({ who }) => who === name)
    return {
      states: this.states,
      sinceUseOf: (door) => {
        const passings = this.rehearsal.traffic.bodies.flatMap(({ stays, at }) =>
          stays.flatMap(({ steps }) => [steps[0]!, steps.at(-1)!]).slice(0, at ? -1 : undefined),
        )
        const times = passings
          .filter(({ time, at }) => time > 0 && time <= this.now && distance(at, door) < 1)
          .map(({ time }) => time)
        return this.now - Math.max(...times)
      },
      placeOf: (who) => personCalled(who)?.at,
      propCalled: (name) => {
        if (this.props?.time !== this.now)
          this.props = { time: this.now, all: this.rehearsal.props(this.now) }
        return this.props.all.find((prop) => prop.name === name)!
      },
      senses: (at: Point, who) => {
        const self = personCalled(body.who)
        if (!self || distance(self.at, at) < REACH) return self && 'see'
        const eyes = { facing: legs.facing, sight: body.character.sight }
        return senseOf(
          self,
          eyes,
          personCalled(who) ?? propOf('', at, 0),
          this.world.peopleAt(this.now),
          setAt(this.rehearsal.traffic.stage.set, this.now),
        )
      },
    }
  }
}
