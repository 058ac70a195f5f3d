import { apart, degrees, turn } from '../../geometry/angle'
import { ahead, bearing, clamp, distance, type Point } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { only } from '../../interval/union'
import type { Latitude } from '../../take/ensemble'
import type { Individual } from '../world/individual'
import { gapAhead, stoppingDistance } from '../world/lanes'
import type { World } from '../world/world'
import type { Givens } from './constraints'
import { COURSES, panicBox } from './lookout'
import type { CompiledMorsels } from './compiled'
import { Passage, type Waypoint } from './passage'
import { type Goal, type Leg, Planner, tackOf } from './planner'
import { allowedBy, type Applied, conflictIn, type Solution, solve } from './solve'

/** A turn from one heading to another. Between the shares in `noReturn` nothing breaks it off. */
interface MotionUnit {
  from: number
  to: number
  noReturn: [number, number]
}

/** Seconds between decisions, and the fewest between plans. */
const PERIOD = { decision: 0.39, plan: 1.5 }
const WIND_SHIFT = degrees(5)
const MOST_DANGERS = 5

/** Mah's executor, with its planner and its lookout: all that steers someone by their morsels. */
export class Navigator {
  heading: number
  speed = 0
  /** Radians from the centre line, anticlockwise. */
  sail = 0
  isFinished = false
  /** The morsel that took it off its plan, or else what it is doing. */
  reason = 'Lying to'
  legs: Leg[] = []
  private readonly passage: Passage
  private unit: MotionUnit | undefined
  private planned = { time: -Infinity, wind: NaN, goal: [NaN, NaN] as Point }
  private decided: { time: number; key?: string; morsels: Applied[]; solution?: Solution } = {
    time: -Infinity,
    morsels: [],
  }
  private tack = { side: 0, since: -Infinity }

  constructor(
    private readonly world: World,
    private readonly self: Individual,
    private readonly compiled: CompiledMorsels,
    private readonly known: Set<string>,
    waypoints: Waypoint[],
  ) {
    this.heading = self.facing
    this.passage = new Passage(waypoints)
  }

  steer() {
    const { world, self } = this
    const side = Math.sign(this.course)
    if (side !== this.tack.side)
      this.tack = { side, since: this.tack.side ? world.time : -Infinity }
    const goal = this.passage.goalOf(self, world.present)
    this.isFinished = !goal
    if (!goal) return this.clearTheLine()
    if (this.isCommitted() || world.time - this.decided.time < PERIOD.decision) return
    const planner = this.planner()
    this.keepPlan(planner, goal)
    if (this.legs.length > 0) return this.decide()
    this.decided = { time: world.time, morsels: [] }
    this.giveUp(() => planner.conflict(self.at, this.course, goal))
  }

  /** The headings that each morsel leaves, by the alternative that it took. */
  latitudes(): Latitude[] {
    const { variables } = this.compiled
    const { morsels, solution } = this.decided
    const index = variables.findIndex(({ name }) => name === 'course')
    // Those that forbid no course still tie it to the other variables, such as the tack.
    const links = morsels.filter((morsel) => {
      const [first, ...others] = allowedBy(variables, [morsel])?.[index] ?? []
      return (
        morsel.alternatives.length === 1 &&
        others.length === 0 &&
        first &&
        first[1] - first[0] > 6.28
      )
    })
    return morsels.map((morsel, at) => {
      const choice = solution?.choices[at]
      const taken =
        choice === undefined ? morsel : { ...morsel, alternatives: [morsel.alternatives[choice]!] }
      const courses = allowedBy(variables, [taken, ...links])?.[index] ?? []
      const wind = this.world.wind.from
      return {
        morsel: morsel.about ? `${morsel.name} (${morsel.about})` : morsel.name,
        choice,
        arcs: courses.map(([low, high]): Point => [wind + low, wind + high]),
      }
    })
  }

  private get course(): number {
    return turn(this.world.wind.from, this.self.facing)
  }

  private givensOn = (course: number): Givens => ({
    ...{
      present_course: only(course),
      present_tack: tackOf(course),
      present_speed: only(this.self.speed),
    },
    ...{ wind_speed: only(this.world.wind.speed), top_speed: only(this.self.topSpeed) },
  })

  private planner(): Planner {
    const { world, self, compiled, known, givensOn } = this
    // Someone who is close in already may still sail away.
    const berth = Math.min(1.2 * self.radius, world.roomAt(self.at, 2 * self.radius) - 0.01)
    const isOpen = (from: Point, to: Point) => world.ground.walls.isClear(from, to, berth)
    return new Planner({ compiled, known, givensOn, isOpen, wind: world.wind.from })
  }

  private keepPlan(planner: Planner, goal: Goal) {
    const { world, self, planned, course } = this
    const [leg, next] = this.legs
    if (next && (distance(self.at, leg!.to) < self.radius || planner.leg(self.at, course, next.to)))
      this.legs.shift()
    const hasMoved = !(distance(goal.at, planned.goal) < self.radius)
    const isSameGoal = distance(goal.at, planned.goal) < 4 * self.radius
    if (isSameGoal && world.time - planned.time < PERIOD.plan) return
    const isSound = leg && planner.leg(self.at, course, this.legs[0]!.to)
    if (isSound && !hasMoved && apart(world.wind.from, planned.wind) < WIND_SHIFT) return
    this.planned = { time: world.time, wind: world.wind.from, goal: goal.at }
    this.legs = planner.plan(self.at, course, goal) ?? []
  }

  private decide() {
    const { world, self, compiled, known, course } = this
    const aim = turn(world.wind.from, bearing(self.at, this.legs[0]!.to))
    const age = Math.min(60, Math.floor(world.time - this.tack.since))
    const givens = {
      ...this.givensOn(course),
      aim: only(aim),
      planned_tack: tackOf(this.legs[0]!.course),
      tack_age: only(age),
    }
    const reactions = panicBox(world, self, aim, this.speeds())
      .slice(0, MOST_DANGERS)
      .flatMap((danger) =>
        compiled
          .applied(known, danger.occasion, { ...givens, ...danger.givens })
          .map((each) => ({ ...each, about: danger.name })),
      )
    const morsels = [
      ...reactions,
      ...compiled.applied(known, undefined, givens),
      ...compiled.applied(known, 'tick', givens),
    ]
    const rough = [aim, course, world.wind.speed].map((value) => Math.round(50 * value))
    const key =
      reactions.length > 0 ? undefined : [...rough, givens.planned_tack, morsels.length].join()
    const solution =
      key && key === this.decided.key
        ? this.decided.solution
        : solve(compiled.variables, morsels, givens)
    this.decided = { time: world.time, key, morsels, solution }
    if (!solution) return this.giveUp(() => conflictIn(compiled.variables, morsels, givens))
    const { course: wanted = aim, speed = self.topSpeed, sail = 0, action } = solution.values
    const doing = compiled.symbols[action ?? -1] ?? 'holding'
    const noReturn = compiled.noReturnOf(doing)
    this.heading = world.wind.from + wanted
    this.speed = clamp(speed, 0, self.topSpeed)
    this.sail = Math.sign(wanted) * -sail
    this.unit = noReturn && { from: self.facing, to: this.heading, noReturn }
    const isOffPlan =
      apart(wanted, aim) > degrees(6) ||
      solution.choices.some((choice, at) => choice > 0 && at < reactions.length)
    this.reason = (isOffPlan && reactions[0]?.name) || doing[0]!.toUpperCase() + doing.slice(1)
  }

  /** Past the point of no return the sail does not draw, and only its way carries a boat through. */
  private isCommitted(): boolean {
    if (!this.unit) return false
    const { from, to, noReturn } = this.unit
    const share = 1 - apart(this.self.facing, to) / Math.max(1e-6, apart(from, to))
    if (share < noReturn[0] || share >= noReturn[1] - 1e-6) return false
    this.speed = Math.min(this.speed, Math.max(0.1, 0.93 * this.self.speed))
    return true
  }

  /** What its morsels would give on each course. One that they forbid is taken at a crawl. */
  private speeds(): number[] {
    const { world, self, compiled, known } = this
    const key = `${[...known]} ${Math.round(2 * world.wind.speed)} ${Math.round(5 * self.topSpeed)}`
    const speedOn = (course: number) => {
      const givens = { ...this.givensOn(course), aim: only(course) }
      const { values } =
        solve(compiled.variables, compiled.applied(known, undefined, givens), givens) ?? {}
      return clamp(values?.speed ?? 0, 0.3, Math.max(0.3, self.topSpeed))
    }
    return world.polars.get(key) ?? world.polars.set(key, COURSES.map(speedOn)).get(key)!
  }

  /** It runs on into the region where it finished, to leave room for those behind. */
  private clearTheLine() {
    const { self, world, speed } = this
    const { outline, isRegion } = this.passage.end
    const hasRoom =
      isRegion &&
      contains(outline!, ahead(self.at, self.facing, stoppingDistance(self) + self.radius))
    this.stop('Finished')
    if (hasRoom && gapAhead(world, self) > stoppingDistance(self)) this.speed = speed
  }

  private stop(reason: string) {
    ;[this.heading, this.speed, this.reason, this.unit] = [this.self.facing, 0, reason, undefined]
  }

  private giveUp(conflict: () => string[]) {
    this.stop('Its morsels conflict')
    this.world.note('conflict', this.self.name, () => {
      const names = conflict().map((name) => `“${name}”`)
      return `${this.self.name} slows and stops, since nothing satisfies ${new Intl.ListFormat('en').format(names) || 'its morsels'}.`
    })
  }
}
