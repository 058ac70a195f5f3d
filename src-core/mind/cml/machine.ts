import { Miscalculation } from '../../logic/arithmetic'
import { type Compound, Trail, type Value } from '../../logic/cells'
import { refusalAt, type Site } from './syntax'

/** A piece of compiled program. It does its work and gives the piece to run next, or nothing on failing. */
export type Step = (machine: Machine) => Step | undefined

/** The end of a search. It is never run. */
export const DONE: Step = () => undefined

/** How things stand after some actions. */
export interface Situation {
  /** For each fluent, all that holds of it. Nothing where that has to wait for a variable to be bound. */
  values: (Compound[] | undefined)[]
  action?: Compound
  previous?: Situation
  length: number
  /** Whether none of its actions has an unbound variable. */
  isSettled: boolean
}

/** Where to go on from when a call is over. */
interface Frame {
  next: Step
  scope: Value[]
  /** To go back to, after a look at an earlier one. */
  situation: Situation | undefined
  parent: Frame | undefined
  depth: number
}

/** All that is needed to go on from some point. */
export interface Place {
  step: Step
  scope: Value[]
  frame: Frame | undefined
  situation: Situation
  mark: number
}

type Row = Compound | Value[]

const DEEPEST_CALLS = 50_000

/** A search had no end, as far as its budget could tell. */
export class Runaway extends Miscalculation {}

export const RETURN: Step = (machine) => {
  const { next, scope, situation, parent } = machine.frame!
  machine.scope = scope
  machine.frame = parent
  if (situation) machine.situation = situation
  return next
}

/** Searches depth first. It keeps its own stack of choices, so a plan may be of any length. */
export class Machine {
  readonly trail = new Trail()
  readonly choices: Place[] = []
  /** The variables in reach. Never changed once made. */
  scope: Value[] = []
  frame: Frame | undefined = undefined
  /** What is being tried, for messages. */
  site: Site | undefined = undefined
  /** The test or precondition that failed after the most actions. */
  furthest: { site: Site; situation: Situation; action?: Compound } | undefined = undefined
  /** Whether to stop at a sensing action, and where to go on from once it has been done. */
  pausesToSense = false
  paused: Step | undefined = undefined
  stepsLeft = 0

  constructor(
    public situation: Situation,
    readonly world: unknown,
  ) {}

  placeAt(step: Step): Place {
    const { scope, frame, situation } = this
    return { step, scope, frame, situation, mark: this.trail.cells.length }
  }

  goTo({ step, scope, frame, situation, mark }: Place): Step {
    this.trail.undoTo(mark)
    this.scope = scope
    this.frame = frame
    this.situation = situation
    return step
  }

  /** Leaves another way to try. */
  fork(step: Step) {
    this.choices.push(this.placeAt(step))
  }

  /** `within` is an earlier situation to make the call in. */
  call(scope: Value[], next: Step, within?: Situation) {
    const depth = (this.frame?.depth ?? 0) + 1
    if (depth > DEEPEST_CALLS) throw new Runaway('it calls itself without end')
    this.frame = {
      next,
      scope: this.scope,
      situation: within && this.situation,
      parent: this.frame,
      depth,
    }
    this.scope = scope
    if (within) this.situation = within
  }

  /** Runs until a way through is found. With no `start`, goes back for the next. Choices below `floor` are left. */
  search(start: Step | undefined, floor = 0): boolean {
    for (let step = start; step !== DONE; step = step(this)) {
      if (--this.stepsLeft < 0)
        throw new Runaway('the search was still here when its budget ran out')
      if (step) continue
      if (this.choices.length <= floor) return false
      step = this.goTo(this.choices.pop()!)
      if (step === DONE) break
    }
    return true
  }

  /** Visits each way through a condition, until `visit` says to stop, and then leaves all as it was. */
  explore(start: Step, visit: () => boolean | void): boolean {
    const here = this.placeAt(start)
    const floor = this.choices.length
    let isStopped = false
    for (
      let step: Step | undefined = start;
      !isStopped && this.search(step, floor);
      step = undefined
    )
      isStopped = visit() === true
    this.dropChoices(floor)
    this.goTo(here)
    return isStopped
  }

  /** Setting an array's length is far slower, and there is seldom any to drop. */
  dropChoices(floor: number) {
    while (this.choices.length > floor) this.choices.pop()
  }

  proves(condition: Step): boolean {
    return this.explore(condition, stop)
  }

  /** Goes on to `next` with each row that some arguments unify with. */
  offer(args: Value[], rows: Row[], next: Step, from = 0): Step | undefined {
    const mark = this.trail.cells.length
    for (let at = from; at < rows.length; at++) {
      const row = rows[at]!
      if (this.trail.unifyAll(args, Array.isArray(row) ? row : row.args)) {
        if (at + 1 < rows.length) this.offerLater(args, rows, next, at + 1, mark)
        return next
      }
      this.trail.undoTo(mark)
      this.stepsLeft--
    }
    return undefined
  }

  /** Apart from `offer`, which would otherwise make a closure's scope at every call. */
  private offerLater(args: Value[], rows: Row[], next: Step, from: number, mark: number) {
    this.fork(() => this.offer(args, rows, next, from))
    this.choices.at(-1)!.mark = mark
  }

  /** Does some work within a budget of steps. What goes wrong in it is told with its place in the text. */
  within<T>(budget: number, work: () => T): T {
    this.stepsLeft = budget
    try {
      return work()
    } catch (error) {
      if (!this.site || !(error instanceof Miscalculation || error instanceof RangeError))
        throw error
      const cause = error instanceof RangeError ? 'it is nested without end' : error.message
      throw Object.assign(refusalAt(this.site, `in ${this.site.text}, ${cause}`), { cause: error })
    }
  }
}

const stop = () => true

/** Oldest first. */
export function actionsSince(situation: Situation, length = 0): Compound[] {
  const actions: Compound[] = []
  for (let each = situation; each.length > length; each = each.previous!) actions.push(each.action!)
  return actions.reverse()
}
