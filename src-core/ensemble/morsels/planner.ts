import { degrees, turn } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { ahead, bearing, distance, type Point } from '../../geometry/point'
import { common, nearestIn, only, type Union } from '../../interval/union'
import type { Givens } from './constraints'
import { type CompiledMorsels, symbol } from './compiled'
import { allowedBy, type Applied, conflictIn, solve } from './solve'

export interface Goal {
  at: Point
  kind: 'goal' | 'port_mark' | 'starboard_mark'
}

/** The way to one node. A course is radians anticlockwise from where the wind comes from. */
export interface Leg {
  to: Point
  course: number
}

interface Plan {
  legs: Leg[]
  seconds: number
}

/** What the planner knows of the one that it plans for. */
export interface Chart {
  compiled: CompiledMorsels
  known: Set<string>
  wind: number
  /** For someone who is on a course. */
  givensOn(course: number): Givens
  isOpen(from: Point, to: Point): boolean
}

export const tackOf = (course: number) => symbol(course >= 0 ? 'starboard' : 'port')

const MOST_NODES = 4
/** Seconds that a plan is charged for a change of tack, and for each preference that it passes over. */
const COSTS = { tack: 4, preference: 3 }
/** How far inside what is allowed a new leg is laid, so that a little drift does not spoil it. */
const MARGIN = degrees(4)
const DETOURS = [25, -25, 55, -55].map(degrees)

/** Inserts nodes before the goal until every leg is consistent with the morsels. */
export class Planner {
  constructor(private readonly chart: Chart) {}

  /** The quickest of the plans that have fewest nodes. */
  plan(from: Point, course: number, goal: Goal): Leg[] | undefined {
    for (let nodes = 0; nodes <= MOST_NODES; nodes++) {
      const found = this.withNodes(nodes, from, course, goal)
      if (found) return found.legs
    }
    return undefined
  }

  /** Nothing where the morsels forbid it. */
  leg(
    from: Point,
    before: number,
    to: Point,
    end: Goal['kind'] | 'node' = 'node',
  ): Plan | undefined {
    const { givens, morsels, course } = this.problem(from, before, to, end)
    const solution = solve(this.chart.compiled.variables, morsels, givens)
    if (!solution) return undefined
    const passedOver = solution.choices.reduce((sum, choice) => sum + choice, 0)
    const seconds = distance(from, to) / Math.max(0.05, solution.values.speed!)
    return {
      legs: [{ to, course }],
      seconds: seconds + COSTS.preference * passedOver + (course * before < 0 ? COSTS.tack : 0),
    }
  }

  /** The morsels that forbid going straight there. */
  conflict(from: Point, before: number, goal: Goal): string[] {
    const { givens, morsels } = this.problem(from, before, goal.at, goal.kind)
    return conflictIn(this.chart.compiled.variables, morsels, givens)
  }

  private problem(from: Point, before: number, to: Point, end: Goal['kind'] | 'node') {
    const course = turn(this.chart.wind, bearing(from, to))
    const givens = this.givensFor(
      before,
      only(course),
      distance(from, to),
      this.chart.isOpen(from, to),
      end,
    )
    return { course, givens, morsels: this.morselsWith(givens) }
  }

  private givensFor(
    before: number,
    aim: Union,
    length: number,
    isOpen: boolean,
    end: Goal['kind'] | 'node',
  ): Givens {
    const water = symbol(isOpen ? 'open' : 'blocked')
    return {
      ...this.chart.givensOn(before),
      aim,
      length: only(length),
      water,
      ends_at: symbol(end),
    }
  }

  private morselsWith(givens: Givens): Applied[] {
    const { compiled, known } = this.chart
    return [
      ...compiled.applied(known, undefined, givens),
      ...compiled.applied(known, 'leg', givens),
    ]
  }

  private withNodes(count: number, from: Point, before: number, goal: Goal): Plan | undefined {
    if (count === 0) return this.leg(from, before, goal.at, goal.kind)
    const plans = this.nodesBetween(from, before, goal.at, count).flatMap((node): Plan[] => {
      const first = this.chart.isOpen(from, node) ? this.leg(from, before, node) : undefined
      const rest = first && this.withNodes(count - 1, node, first.legs[0]!.course, goal)
      return rest
        ? [{ legs: [...first.legs, ...rest.legs], seconds: first.seconds + rest.seconds }]
        : []
    })
    return least(plans, ({ seconds }) => seconds)
  }

  /** Where the nearest allowed courses on each side of the goal cross, or part of the way there; or else off to one side. */
  private nodesBetween(from: Point, before: number, to: Point, count: number): Point[] {
    const { compiled, wind } = this.chart
    const [aim, length] = [turn(wind, bearing(from, to)), distance(from, to)]
    const free = this.givensFor(before, [[-Math.PI, Math.PI]], length, true, 'node')
    const index = compiled.variables.findIndex(({ name }) => name === 'course')
    const allowed = allowedBy(compiled.variables, this.morselsWith(free))?.[index] ?? []
    const left = nearestIn(common(allowed, [[aim, Infinity]]), aim) + MARGIN - aim
    const right = aim - nearestIn(common(allowed, [[-Infinity, aim]]), aim) + MARGIN
    if (Number.isNaN(left + right) || left + right >= Math.PI) return []
    const heading = wind + aim
    if (left + right < 2.01 * MARGIN)
      return count > 2
        ? []
        : DETOURS.map((detour) =>
            ahead(from, heading + detour, length / (count + 1) / Math.cos(detour)),
          )
    const shares = count === 1 ? [1] : [2 / (count + 1), 1 / (count + 1)]
    return shares.flatMap((share) => {
      const reach = (share * length) / Math.sin(left + right)
      return [
        ahead(from, heading + left, reach * Math.sin(right)),
        ahead(from, heading - right, reach * Math.sin(left)),
      ]
    })
  }
}
