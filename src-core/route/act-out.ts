// The part of a move that comes after any walk: turning to it, doing it, and keeping it up.
import type { Action } from '../actions/action'
import { actionOf } from '../actions/catalogue'
import { isLaidOut } from '../actions/postures'
import { apart, degrees, FULL_FRONT, turnedTowards } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, type Point, roundedPoint } from '../geometry/point'
import { inProse } from '../show/character'
import { type Move, otherIn } from '../show/move'
import { openFacing } from '../stagecraft/house'
import type { Span, TimedMove } from '../take/take'
import { type Body, Engagement } from './body'
import { asCompanions, CLOSING, layFootwork } from './footwork'
import { gripOf } from './standing-by'
import type { Traffic } from './traffic'
import type { StepAside } from './wayfinding'

export interface Acted extends Pick<TimedMove, 'posed' | 'towards' | 'height' | 'partner'> {
  start: number
  trouble?: string
}

/** Seconds for the hands to get there. */
const REACHING = 0.55
/** How far each of two who face one another cheats out to the house. */
const CHEAT = degrees(15)

const squareTo = (line: number, open: number) =>
  least([line + Math.PI / 2, line - Math.PI / 2], (way) => apart(way, open))!

/** The doer's, and the other's. `line` runs from the one to the other. */
function facingsOf({ placement, footwork }: Action, line: number, open: number): number[] {
  const front = squareTo(line, open)
  if (placement?.stands === 'beside') return [front, front]
  if (placement?.stands === 'sideways') return [turnedTowards(line, front, CHEAT), front]
  return [line, line + Math.PI].map((way) => turnedTowards(way, open, footwork ? 0 : CHEAT))
}

function stand(body: Body, { start, end }: Span, facing: number | undefined) {
  const turns = facing !== undefined && !isLaidOut(body.posture)
  body.restUntil(start)
  if (turns) body.last!.heading = facing
  body.restUntil(end)
  if (turns) body.last!.heading = undefined
}

function lift(body: Body, level: number, { start, end }: Span) {
  const third = (end - start) / 3
  body.takePosture({ start, end: start + third, posture: 'raised', level })
  body.takePosture({ start: end - third, end, posture: 'standing' })
}

function engage(
  move: Move,
  bodies: Body[],
  facings: (number | undefined)[],
  whole: Span,
  posed: Span,
) {
  const { lasts = 0 } = actionOf(move)
  posed.end += lasts
  const end = Math.max(whole.end, posed.end)
  const contacts = bodies.flatMap((body) =>
    bodies
      .filter((other) => other !== body)
      .map(({ who }) => {
        const contact = { with: who, start: whole.start, end }
        body.stays.at(-1)!.contacts.push(contact)
        return contact
      }),
  )
  const holds = bodies.flatMap((body, index) => {
    const facing = facings[index]
    if (facing === undefined || lasts === 0) return []
    body.facings.push({ start: whole.end, end, facing })
    return body.facings.at(-1)!
  })
  new Engagement(move, bodies, posed, contacts, holds)
}

function withAnother(
  traffic: Traffic,
  pair: [Body, Body],
  move: Move,
  time: number,
  asides: StepAside[],
): Acted {
  const [[doer, other], action] = [pair, actionOf(move)]
  const { footwork, seconds = 0 } = action
  const open = openFacing(traffic.ground.set, other.at!) ?? FULL_FRONT
  const line = bearing(doer.at!, other.at!)
  const areUp = pair.every((body) => body.isOnFeet && !body.seat)
  const facings = facingsOf(areUp ? action : { ...action, placement: undefined }, line, open)
  let start = Math.max(time, doer.freeAt, other.freeAt)
  let trouble: string | undefined
  if (other.engagement && !actionOf(other.engagement.move).effects?.life)
    other.engagement.end(start)
  const asleep = other.engagement
  if (footwork && areUp) {
    const laid = asCompanions(pair, () =>
      layFootwork(traffic, pair, { footwork, seconds, facings }, start, asides),
    )
    start = laid.start
    if (!laid.hasRoom)
      trouble = `There is no room there for ${inProse(doer.who)} and ${inProse(other.who)} to ${move.kind}.`
  } else
    pair.forEach((body, index) =>
      stand(body, { start, end: start + CLOSING + seconds }, facings[index]),
    )
  if (action.needs?.other === 'up' && !areUp) trouble = `${inProse(other.who)} is not standing.`
  const posed = { start: start + CLOSING, end: start + CLOSING + seconds }
  if (footwork?.lift && areUp) lift(other, footwork.lift, posed)
  engage(move, pair, facings, { start, end: doer.freeAt }, posed)
  // To be held does not wake them.
  if (asleep && !action.effects?.join) other.engagement = asleep
  return { start, posed, trouble, partner: other.who, towards: other.at }
}

/** A prop is passed without holding the other up. */
function onOwn(
  traffic: Traffic,
  body: Body,
  other: Body | undefined,
  move: Move,
  time: number,
): Acted {
  const { placement, pose, seconds = 0, effects } = actionOf(move)
  const [at, start] = [body.at!, Math.max(time, body.freeAt)]
  const open = openFacing(traffic.ground.set, at) ?? FULL_FRONT
  const place =
    move.place ?? (effects?.prop === 'set' ? roundedPoint(ahead(at, open, 0.4)) : undefined)
  const grip: { towards: Point; height?: number; faces?: Point } | undefined = other
    ? { towards: other.at! }
    : gripOf({ ...move, place }, body.character, at, traffic.ground)
  const line = effects?.life ? body.seat?.facing : grip && bearing(at, grip.faces ?? grip.towards)
  const facing =
    line !== undefined && placement?.stands === 'sideways' ? squareTo(line, open) : line
  const whole = { start, end: start + seconds }
  stand(body, whole, facing)
  const posed = { start: Math.min(start + REACHING, whole.end), end: whole.end }
  const partner = pose?.theirs && other
  if (partner) {
    partner.facings.push({ ...whole, facing: bearing(partner.at!, at) })
    for (const [one, another] of [
      [body, partner],
      [partner, body],
    ] as const)
      one.stays.at(-1)!.contacts.push({ with: another.who, ...whole })
  }
  engage(move, [body], [facing], whole, posed)
  return { start, posed, partner: partner?.who, towards: grip?.towards, height: grip?.height }
}

export function actOut(
  traffic: Traffic,
  body: Body,
  move: Move,
  time: number,
  asides: StepAside[],
): Acted {
  const { roles, isOnTheSpot } = actionOf(move)
  const other = traffic.resting(body).find(({ who }) => who === otherIn(move))
  return other && roles?.whom && !isOnTheSpot
    ? withAnother(traffic, [body, other], move, time, asides)
    : onOwn(traffic, body, other, move, time)
}
