import { leaves } from '../actions/catalogue'
import { ahead, bearing, distance, type Point, roundedPoint } from '../geometry/point'
import { gapToPath, pointAlong } from '../geometry/polyline'
import { crossing } from '../geometry/segment'
import { displacementAt } from '../route/tendency'
import type { Pull } from '../show/move'
import { bestSeat } from '../stagecraft/house'
import { criteriaOf, explain, type Measures, ranked, reasonOf } from './composition/choose'
import type { Way } from './clear-paths'
import { gapToTarget } from './measures/grouping'
import type { Choice, View } from './composition/view'
import { least } from '../geometry/least'
import { marksFor, seekerOf } from './composition/aims'

/** Metres over which the wish to pass on one side of something fades. It never quite ends. */
const FELT_WITHIN = 3

const gapToCause = (view: View, { cause, rule }: Pull) =>
  gapToTarget(view, { name: '', rule, weight: 1, target: cause, options: {} })

/** A pull's greatest displacement. Positive is away. */
const forceOf = (pull: Pull) =>
  pull.densities
    .map(({ distance: metres }) => displacementAt(pull, metres))
    .reduce((most, each) => (Math.abs(each) > Math.abs(most) ? each : most))

const crosses = ({ path }: Way, a: Point, b: Point) =>
  path.some((point, i) => i > 0 && crossing(path[i - 1]!, point, a, b) !== undefined)

/** How many of some people a way passes in front of, or behind. */
function passes(view: View, people: { at: Point }[], side: 'below' | 'above') {
  const seat = bestSeat(view.ground.set).at
  const far = (at: Point) => (side === 'below' ? seat : ahead(at, bearing(seat, at), 30))
  return (way: Way) => people.filter(({ at }) => crosses(way, at, far(at))).length
}

export const WAY_MEASURES: Measures<View, Way> = {
  shorter_way: () => (way) => way.length,
  passing_below_listeners: (view) =>
    passes(
      view,
      view.others.filter(({ posture }) => posture === 'standing'),
      'above',
    ),
  passing_above_speaker: (view) => view.speaker && passes(view, [view.speaker], 'below'),
  passing_above_seated: (view) =>
    passes(
      view,
      view.others.filter(({ seat }) => seat),
      'below',
    ),
  following_tendencies(view) {
    const felt = view.advice.manner.pulls.flatMap((pull) => {
      const gap = gapToCause(view, pull)
      return gap ? [{ gap, force: forceOf(pull) }] : []
    })
    const feeling = (at: Point) =>
      felt.reduce((sum, { gap, force }) => sum + force * Math.exp(-gap(at) / FELT_WITHIN), 0)
    return ({ path }) => (2 * path.reduce((sum, at) => sum + feeling(at), 0)) / path.length
  },
}

/** Bows an upstage end of a straight cross, so that its last steps come down towards the house. */
function bowed({ view, move }: Choice, { path, length, via }: Way) {
  const want = view.advice.seeks.find(({ name }) => name === 'arriving_open')
  const [from, to] = [path[0]!, path.at(-1)!]
  const isLevelAndStraight =
    length < distance(from, to) + 0.01 &&
    Math.abs(to[1] - from[1]) < 0.6 * Math.abs(to[0] - from[0])
  if (!want || via.length > 0 || leaves(move) || length < 2.5 || !isLevelAndStraight)
    return undefined
  const [x, y] = pointAlong(path, 0.65 * length)
  const bow = roundedPoint([x, y + Math.min(1, (want.options.by ?? 0.3) * want.weight)])
  const finder = view.ground.finder(view.character.radius + 0.15)
  const isClear =
    finder.isClear(from, bow) &&
    finder.isClear(bow, to) &&
    view.others.every(({ at }) => gapToPath(at, path) > 1.2)
  return isClear ? { via: [bow], reason: reasonOf(want, 0) } : undefined
}

/** The way that the words give, as in "above the sofa to the fire". */
function wayPast({ move: { aim, to }, view }: Choice): Point[] | undefined {
  const { from = to } = view
  const marks = aim?.past && to && marksFor(aim.past, seekerOf(view, { aim: aim.past }))
  const via = marks && least(marks, (at) => distance(from!, at) + distance(at, to))
  return via ? [via] : undefined
}

/** The third level: which way round, and which tendencies will bend the path. */
export function satisfyTendencies(choice: Choice, ways: Way[]) {
  const { move, view } = choice
  const criteria = criteriaOf(view.advice.seeks, WAY_MEASURES, view)
  const field = ranked(ways, criteria)
  const [best] = field
  const way = best?.candidate
  const nameOf = (cause: string) =>
    [...view.others.map(({ who }) => who), ...view.ground.set.pieces.map(({ name }) => name)].find(
      (name) => name.toLowerCase() === cause.toLowerCase(),
    )!
  const pulls = view.advice.manner.pulls
    .filter((pull) => {
      const gap = gapToCause(view, pull)
      return gap && way?.path.some((at) => Math.abs(displacementAt(pull, gap(at))) > 0.02)
    })
    .map((pull) => ({ ...pull, cause: nameOf(pull.cause) }))
    .slice(0, 12)
  const bow = way && pulls.length === 0 ? bowed(choice, way) : undefined
  const why =
    best &&
    explain(best, field, criteria, (rival) => ({
      place: rival.place,
      at: pointAlong(rival.path, rival.length / 2),
    }))
  const reasons = [
    ...(why?.reasons ?? []),
    ...pulls.map((pull) => ({ rule: pull.rule, weight: 1, gain: Math.abs(forceOf(pull)) })),
    ...(bow ? [bow.reason] : []),
  ].filter(({ rule }, index, all) => all.findIndex((other) => other.rule === rule) === index)
  const asked = wayPast(choice)
  move.via = asked ?? bow?.via ?? (way?.via.length ? way.via : undefined)
  move.pulls = pulls.length > 0 && !asked ? pulls : undefined
  move.radius =
    view.advice.manner.room && Math.min(3, Math.max(view.advice.manner.room, view.character.radius))
  move.why = {
    reasons: [],
    ...move.why,
    way: reasons.length > 0 && !asked ? { reasons, runnerUp: why?.runnerUp } : undefined,
  }
}
