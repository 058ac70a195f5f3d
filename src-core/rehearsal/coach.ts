import { least } from '../geometry/least'
import { distance, type Point } from '../geometry/point'
import { lengthInWords, type Units } from '../show/units'
import type { SceneTake } from '../take/take'
import { type Deed, Floor, wayInWords } from './floor'
import { planFor, readyIn, whysOf } from './plan'
import type { Link, Step, TaskModel } from './task-model'

/** One thing that happened, with the reasons that there were for it at the time: Steve's episodic memory. */
export interface Episode {
  step: Step
  outcome: 'right' | 'wrong' | 'shown'
  /** Metres. */
  off: number
  wasPrompted: boolean
  whys: string[]
  text: string
  /** The walk that was made, unless it is the blocking's own. */
  way?: Point[]
}

/** Metres from its mark within which a move is right. */
const TOLERANCE = 0.6
const USUAL_RADIUS = 0.25

const sentence = (words: string) => `${words[0]!.toUpperCase()}${words.slice(1)}.`

/** Takes someone through a task. Either may do the next step, and the plan is made afresh after each. */
export class Coach {
  readonly record: Episode[] = []
  readonly floor: Floor
  private readonly model: TaskModel
  private readonly done = new Set<string>()
  /** Links whose steps did not make their tests hold. Asking for them again would never end. */
  private readonly waived = new Set<Link>()
  private wasPrompted = false
  private steps: Step[] = []

  constructor(
    model: TaskModel,
    take: SceneTake,
    private readonly units: Units,
  ) {
    this.model = { ...model, steps: [...model.steps], links: [...model.links] }
    this.floor = new Floor(
      take,
      model.who,
      take.cast.find(({ name }) => name === model.who)?.radius ?? USUAL_RADIUS,
    )
    this.replan()
  }

  /** The steps that are left. */
  get plan(): Step[] {
    return this.steps
  }

  get next(): Step | undefined {
    return this.ready[0]
  }

  /** Whether the next step is the blocking's own, from where the blocking has the actor. */
  get isOnBook(): boolean {
    return !!this.next?.cue && !this.floor.astray && !this.done.has(this.next.id)
  }

  /** The walk of the next step, from where things now stand. */
  get way(): Point[] {
    const deed = this.next && this.deedOf(this.next)
    return this.isOnBook ? this.next!.cue!.path : deed ? this.floor.wayTo(deed) : []
  }

  whatNext(): string {
    const { next, floor } = this
    if (!next) return 'There is nothing more to do.'
    this.wasPrompted = true
    const [from, to] = [floor.world.at, next.aim(floor.world)]
    const isFar = from && to && distance(from, to) > TOLERANCE
    const others = this.ready.slice(1).map(({ label }) => label)
    const first = sentence(
      `${next.label}${isFar ? `: ${lengthInWords(Number(distance(from, to).toFixed(1)), this.units)} ${wayInWords(from, to)} of you` : ''}`,
    )
    return others.length > 0 ? `${first} You could also ${others.join(', or ')}.` : first
  }

  whys(): string[] {
    return this.next ? whysOf(this.next, this.plan, this.model) : []
  }

  /** The coach does the next step. */
  demonstrate(): Episode {
    const step = this.next!
    return this.complete(step, {
      outcome: 'shown',
      off: 0,
      text: sentence([step.cue?.text, step.label].filter(Boolean).join(' ')),
    })
  }

  /** The actor drops their figure at a point, or with none says that they have done the step. */
  attempt(point?: Point): Episode {
    const gapOf = (step: Step) =>
      point ? this.gapOf(step, point) : step.kind === 'told' ? 0 : Infinity
    const step = least(this.ready, gapOf)!
    const off = gapOf(step)
    if (off <= TOLERANCE)
      return this.complete(step, {
        outcome: 'right',
        off,
        text: `Right${off < 0.05 ? '' : `, within ${this.lengthOf(off)}`}: ${step.label}.`,
      })
    return this.slip(this.next!, point ?? this.floor.world.at ?? [0, 0])
  }

  private get ready(): Step[] {
    return readyIn(this.plan, this.model, this.record.at(-1)?.step.within)
  }

  private lengthOf(metres: number): string {
    return lengthInWords(Number(metres.toFixed(metres < 1 ? 2 : 1)), this.units)
  }

  /** To reach for something, it is as good to stand where the blocking does. */
  private gapOf({ aim, gapFrom, cue, prop }: Step, point: Point): number {
    const marks = [
      aim(this.floor.world),
      prop && !this.floor.moved.has(prop) ? cue?.path.at(-1) : undefined,
    ]
    return (
      gapFrom?.(point) ??
      Math.min(...marks.map((mark) => (mark ? distance(mark, point) : Infinity)))
    )
  }

  private deedOf(step: Step): Deed | undefined {
    const at = step.aim(this.floor.world)
    return at && { ...step, at }
  }

  private complete(step: Step, result: Pick<Episode, 'outcome' | 'off' | 'text'>): Episode {
    const { floor, model } = this
    const [deed, isFirstTime] = [this.deedOf(step), !!step.cue && !this.done.has(step.id)]
    const way = isFirstTime && !floor.astray ? undefined : deed ? floor.wayTo(deed) : []
    const episode = this.remember(step, { ...result, way })
    if (deed) floor.carryOut(deed)
    if (isFirstTime) floor.astray = undefined
    if (isFirstTime) floor.moved.delete(step.prop ?? '')
    this.done.add(step.id)
    this.wasPrompted = false
    this.catchUp()
    for (const link of model.links)
      if (link.from === step.id && link.test?.(floor.world) === false) this.waived.add(link)
    this.replan()
    return episode
  }

  private slip(step: Step, point: Point): Episode {
    const { floor } = this
    const [deed, aim, off] = [floor.deedAt(point), step.aim(floor.world), this.gapOf(step, point)]
    const isEarly = this.plan.some(
      (later) =>
        !this.ready.includes(later) &&
        later.prop === deed.prop &&
        this.gapOf(later, point) <= TOLERANCE,
    )
    const did = {
      take: `You took the ${deed.prop}.`,
      put: `You put down the ${deed.prop}.`,
      give: `You gave away the ${deed.prop}.`,
    }[deed.kind as string]
    const miss = aim
      ? `Wrong by ${this.lengthOf(off)}: too far ${wayInWords(aim, point)}.`
      : 'Wrong: this step needs no move.'
    const text = [miss, isEarly && 'That is a later step.', did].filter(Boolean).join(' ')
    const episode = this.remember(step, { outcome: 'wrong', off: aim ? off : 0, text, way: [] })
    floor.carryOut(deed)
    if (deed.kind === 'take' && !this.plan.some(({ prop, cue }) => prop === deed.prop && !cue))
      this.askBack(deed, step)
    this.replan()
    return episode
  }

  /** No task model has a step for a prop that was never to be touched, so one is added. */
  private askBack({ prop, at }: Deed, before: Step) {
    const id = `back ${this.record.length}`
    const reasons = ['It must be where it will be looked for.']
    this.model.steps.unshift({
      id,
      label: `put the ${prop} back`,
      within: before.within,
      kind: 'put',
      prop,
      aim: () => at,
      reasons,
    })
    this.model.links.push(
      { from: id, goal: `leave the ${prop} as it was` },
      ...this.plan.map((step) => ({ from: id, to: step.id })),
    )
  }

  private remember(step: Step, what: Omit<Episode, 'step' | 'whys' | 'wasPrompted'>): Episode {
    this.record.push({
      ...what,
      step,
      wasPrompted: this.wasPrompted,
      whys: whysOf(step, this.plan, this.model),
    })
    return this.record.at(-1)!
  }

  /** The scene goes on to the next cue. A prop that is back where the blocking has it follows the blocking again. */
  private catchUp() {
    const { floor, model } = this
    floor.time =
      model.steps.find(({ id, cue }) => cue && !this.done.has(id))?.cue!.start ?? model.end
    const last = this.record.at(-1)?.step
    if (last?.id.startsWith('back ') && model.steps.some(({ cue }) => cue))
      floor.moved.delete(last.prop!)
  }

  private replan() {
    this.catchUp()
    const { world } = this.floor
    this.steps = planFor(this.model, (link) =>
      link.test && !this.waived.has(link) ? link.test(world) : this.done.has(link.from),
    )
  }
}
