import { apart, degrees, turn, turnedTowards } from '../geometry/angle'
import { clamp, mix, type Point, rounded } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { StageSet } from '../show/set'
import { openFacing } from '../stagecraft/house'
import type { Appearance, Key } from '../take/take'
import { type Moment, wantedFacing } from './attention'
import type { Body, Stay } from './body'

/** Radians a second. */
const TURN_AT_REST = degrees(170)
const TURN_WALKING = degrees(340)
/** How far from its seat's own facing a seated body can twist. */
const TWIST = degrees(80)
/** Seconds. A turn within a shorter step is spread over all of it. */
const STRIDE = 0.5
const LARGE_TURN = degrees(130)

/** A stay's facing as [time, angle] corners, never turning faster than a person does. */
function facingCurve(body: Body, { steps }: Stay, moments: Moment[], set: StageSet): Point[] {
  const [start, end] = [steps[0]!.time, steps.at(-1)!.time]
  const holds = [...body.facings, ...body.holds]
  const others = [
    ...moments.map(({ time }) => time),
    ...holds.flatMap((hold) => [hold.start, hold.end]),
  ]
  const times = [
    ...new Set([
      ...steps.map(({ time }) => time),
      ...others.filter((time) => time > start && time < end),
    ]),
  ].sort((a, b) => a - b)
  const curve: Point[] = []
  let facing: number | undefined
  let turning = 0
  times.forEach((time, index) => {
    const step = steps[indexAt(steps, time, (each) => each.time)]!
    const at = body.positionAt(time) ?? step.at
    const held = holds.find((hold) => hold.start <= time && time < hold.end)?.facing
    const moment = moments[indexAt(moments, time, (each) => each.time)]
    const isLeaving = index === times.length - 1 && facing !== undefined
    let wanted =
      step.heading ??
      held ??
      (isLeaving ? facing! : wantedFacing(body, at, facing, moment, time, set))
    if (step.seatFacing !== undefined) wanted = turnedTowards(step.seatFacing, wanted, TWIST)
    facing ??= wanted
    if (
      curve.length < 2 ||
      turning !== 0 ||
      apart(facing, wanted) > 1e-6 ||
      index === times.length - 1
    )
      curve.push([time, facing])

    let needed = turn(facing, wanted)
    // A large turn on the spot goes through the front, even where the other way is a little shorter.
    const open =
      step.heading === undefined && Math.abs(needed) > LARGE_TURN ? openFacing(set, at) : undefined
    if (open !== undefined && apart(facing + needed / 2, open) > Math.PI / 2)
      needed -= Math.sign(needed) * 2 * Math.PI
    const rate = step.heading === undefined ? TURN_AT_REST : TURN_WALKING
    const span = (times[index + 1] ?? time) - time
    turning = clamp(needed, -rate * span, rate * span)
    const takes = Math.abs(turning) / rate
    if (Math.abs(turning) > Math.PI / 2) curve.push([time + takes / 2, facing + turning / 2])
    facing += turning
    if (turning !== 0 && takes < span && (step.heading === undefined || span > STRIDE))
      curve.push([time + takes, facing])
  })
  return curve
}

/** A stay as keys: its steps, with the turns that attention adds between them. */
export function appearanceOf(body: Body, stay: Stay, moments: Moment[], set: StageSet): Appearance {
  const { steps } = stay
  const curve = facingCurve(body, stay, moments, set)
  const times = [...steps.map(({ time }) => time), ...curve.map(([time]) => time)].sort(
    (a, b) => a - b,
  )
  const keys: Key[] = []
  const shareOf = (time: number, from: number, to: number) =>
    to > from ? clamp((time - from) / (to - from), 0, 1) : 0
  for (const time of times) {
    const index = indexAt(steps, time, (step) => step.time)
    const [from, to] = [steps[index]!, steps[index + 1] ?? steps[index]!]
    const share = shareOf(time, from.time, to.time)
    const corner = indexAt(curve, time, (point) => point[0])
    const [before, after] = [curve[corner]!, curve[corner + 1] ?? curve[corner]!]
    const facing = turn(0, mix(before[1], after[1], shareOf(time, before[0], after[0])))
    const z = mix(from.z, to.z, share)
    const key: Key = [
      rounded(time),
      rounded(mix(from.at[0], to.at[0], share)),
      rounded(mix(from.at[1], to.at[1], share)),
      rounded(z),
      rounded(facing),
      rounded(z + mix(from.eye, to.eye, share)),
    ]
    if (key[0] === keys.at(-1)?.[0]) keys.pop()
    keys.push(key)
  }
  const last = keys.at(-1)![0]
  const contacts = stay.contacts.map((contact) => ({
    with: contact.with,
    start: rounded(contact.start),
    end: Math.min(rounded(contact.end), last),
  }))
  const postures = stay.postures.map((change) => ({
    ...change,
    start: rounded(change.start),
    end: rounded(change.end),
  }))
  const rides = stay.rides.map((ride) => ({
    ...ride,
    start: rounded(ride.start),
    end: rounded(ride.end),
  }))
  return { who: body.who, keys, contacts, postures, ...(rides.length > 0 && { rides }) }
}
