import type { Footwork } from '../actions/action'
import { degrees } from '../geometry/angle'
import { along, eased } from '../geometry/curves'
import { ahead, bearing, between, distance, type Point } from '../geometry/point'
import type { Body } from './body'
import { scaledFor } from './standing-by'
import type { Part, Traffic } from './traffic'
import { clearPath, type StepAside } from './wayfinding'

/** Seconds: to close in or to part, and between samples. */
export const CLOSING = 0.7
const SAMPLE = 0.1
/** As a share of the room that two take, the closest that they come. */
const CLOSEST = 0.4
/** What is tried where floor is short: shares of the ground that is covered, of the wheeling, and of the closing in. */
const CUTS = [
  [1, 1, 1],
  [0.5, 1, 1],
  [0, 1, 1],
  [0, 0, 1],
  [0, 0, 0],
] as const

/** `facings` are each one's while they stand as they begin. */
function partsOf(
  pair: Body[],
  footwork: Footwork,
  seconds: number,
  facings: number[],
  cut: readonly number[],
): Part[] {
  const [[doer, other], [covered, wheeled, closed]] = [
    pair as [Body, Body],
    cut as [number, number, number],
  ]
  const { gap: wanted, shift = [0, 0], wheel = [0, 0], recoil = 0 } = footwork
  const [own, theirs] = [doer.at!, other.at!]
  const line = bearing(own, theirs)
  const gap =
    wanted && closed
      ? Math.max(
          scaledFor(wanted, doer.character, other.character),
          CLOSEST * (doer.radius + other.radius),
        )
      : distance(own, theirs)
  const near = ahead(theirs, line, -gap)
  const samples: { time: number; places: Point[]; turn: number }[] = []
  const over = (span: number, sample: (share: number) => [Point[], number]) => {
    const [from, count] = [samples.at(-1)?.time ?? 0, Math.ceil(span / SAMPLE)]
    for (let step = samples.length > 0 ? 1 : 0; step <= count; step++) {
      const [places, turn] = sample(step / count)
      samples.push({ time: from + (span * step) / count, places, turn })
    }
  }
  over(CLOSING, (share) => [[between(own, near, eased(share)), theirs], 0])
  over(seconds, (share) => {
    const turn = degrees(wheeled * along(wheel, share))
    const centre = ahead(between(near, theirs, 0.5), line, covered * along(shift, share))
    return [[-1, 1].map((side) => ahead(centre, line + turn, (side * gap) / 2)), turn]
  })
  over(CLOSING, (share) => [
    [
      between(near, own, eased(share)),
      ahead(theirs, line, covered * recoil * (1 - (1 - share) ** 2)),
    ],
    0,
  ])
  return pair.map((body, index) => ({
    body,
    falls: samples.map(({ time, places, turn }) => ({
      time,
      at: places[index]!,
      facing: facings[index]! + turn,
    })),
  }))
}

/** Lays as much of two companions' footwork as there is floor for. Gives when it starts, and whether that was all of it. */
export function layFootwork(
  traffic: Traffic,
  pair: Body[],
  { footwork, seconds, facings }: { footwork: Footwork; seconds: number; facings: number[] },
  earliest: number,
  asides: StepAside[],
) {
  const pathOf = ({ falls }: Part) => falls.map(({ at }) => at)
  for (const cut of CUTS) {
    const parts = partsOf(pair, footwork, seconds, facings, cut)
    const isStill = cut === CUTS.at(-1)
    const isClear =
      isStill ||
      (parts.every((part) =>
        pathOf(part).every((at) => traffic.ground.isFree(at, part.body.radius - 0.005)),
      ) &&
        parts.every((part) => !clearPath(traffic, part.body, pathOf(part), earliest, asides)) &&
        parts.every((part) => traffic.inTheWay(part.body, pathOf(part)).length === 0))
    if (isClear)
      return { start: traffic.together(parts, earliest), hasRoom: cut[1] > 0 || !footwork.wheel }
  }
  throw new Error('Standing still is always clear')
}

/** Does some work in which two are not in each other's way. */
export function asCompanions<T>([a, b]: Body[], work: () => T): T {
  ;[a!.companion, b!.companion] = [b, a]
  try {
    return work()
  } finally {
    a!.companion = b!.companion = undefined
  }
}
