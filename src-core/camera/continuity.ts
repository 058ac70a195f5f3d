import { apart, degrees } from '../geometry/angle'
import { bearing, distance } from '../geometry/point'
import { sideOf } from '../geometry/segment'
import type { Figure } from '../take/sample'
import { onPlan, type View } from './lens'

/** One side of a cut. */
export interface Angle {
  view: View
  subjects: string[]
}

/** A cut to the same subject must turn this far round them, or change their size by this factor. */
const LEAST_TURN = degrees(30)
const LEAST_CHANGE = 1.35

/** The two whom both shots show, if a cut goes to the other side of the line between them. */
export function lineCrossed(before: Angle, after: Angle, figures: Figure[]) {
  const pair = figures.filter(
    ({ who }) => before.subjects.includes(who) && after.subjects.includes(who),
  )
  if (pair.length !== 2) return undefined
  const [a, b] = pair as [Figure, Figure]
  const [was, is] = [before, after].map(({ view }) => sideOf(a.at, b.at, onPlan(view.from)))
  return was! * is! < 0 ? ([a.who, b.who] as const) : undefined
}

export function isJumpCut(before: Angle, after: Angle, figures: Figure[]): boolean {
  const subject = figures.find(({ who }) => who === after.subjects[0])
  if (!subject || before.subjects[0] !== subject.who) return false
  const [was, is] = [before, after].map(({ view: { from, lens } }) => ({
    side: bearing(subject.at, onPlan(from)),
    size: Math.log(lens / distance(subject.at, onPlan(from))),
  }))
  return (
    apart(was!.side, is!.side) < LEAST_TURN &&
    Math.abs(was!.size - is!.size) < Math.log(LEAST_CHANGE)
  )
}
