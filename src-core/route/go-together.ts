import { actionOf, leaves, postureAfter } from '../actions/catalogue'
import { apart } from '../geometry/angle'
import { distance, type Point } from '../geometry/point'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { TimedMove } from '../take/take'
import type { Body, Engagement } from './body'
import { asCompanions } from './footwork'
import { SETTLING, towed } from './in-tow'
import { type Cue, Performer } from './performer'
import { MarkFinder } from './mark-finder'
import { postureOn, type SeatPlace } from './seating'
import type { Traffic } from './traffic'
import { findWay, type StepAside } from './wayfinding'

/** Metres: the least walk that is made together, and the farthest apart that its two marks can be. */
const LEAST_WALK = 0.6
const MARKS_APART = 1.4
/** Of the height of whoever carries, where the other's hips are. */
const IN_ARMS = 0.54
/** Seconds into lifting someone at which the grip changes. */
const TAKING_HOLD = 0.3

/** What has been done of two moves, which each then finishes alone. */
export interface Shared {
  start: number
  paths: Map<string, Point[]>
  asides: StepAside[]
  trouble?: string
  /** For the leader's move. */
  hold?: Pick<TimedMove, 'posed' | 'posedAs' | 'partner'>
}

const goalOf = (traffic: Traffic, body: Body, move: Move) =>
  new MarkFinder(traffic, body, move).seat(() => {})?.approach ?? move.to

/** The waiting move of whoever is joined to someone who is to go somewhere, if it goes the same way. */
export function companionOf(
  traffic: Traffic,
  body: Body,
  move: Move,
  waiting: Move[],
  time: number,
) {
  const { engagement } = body
  if (!engagement || !actionOf(engagement.move).effects?.join) return undefined
  const other = engagement.bodies.find((each) => each !== body)!
  const theirs = waiting.find(({ who }) => who === other.who)
  const isKeptUp = time <= engagement.posed.end || engagement.move.line === move.line
  if (!theirs || !isKeptUp || [move, theirs].some((each) => actionOf(each).seconds))
    return undefined
  if (leaves(move) || leaves(theirs))
    return leaves(move) && leaves(theirs) && move.door === theirs.door ? theirs : undefined
  const [own, others] = [goalOf(traffic, body, move), goalOf(traffic, other, theirs)]
  const goesFar = own && distance(own, body.at!) > LEAST_WALK
  return goesFar && others && distance(own, others) < MARKS_APART ? theirs : undefined
}

/** Walks two who are joined to their marks, or off. */
export function goTogether(
  traffic: Traffic,
  engagement: Engagement,
  moves: Move[],
  cue: Cue,
): Shared {
  const [leader, other] = engagement.bodies as [Body, Body]
  const [own, theirs] = [leader, other].map(({ who }) =>
    moves.find((move) => move.who === who)!,
  ) as [Move, Move]
  const { effects } = actionOf(engagement.move)
  const join = effects!.join!
  const level = join.posture === 'carried' ? IN_ARMS * leader.character.height : undefined
  const shared: Shared = {
    start: Math.max(cue.time, leader.freeAt, other.freeAt),
    paths: new Map(),
    asides: [],
  }
  const seat =
    join.posture === 'carried' ? new MarkFinder(traffic, other, theirs).seat(() => {}) : undefined
  const isUp =
    new Performer(traffic, leader, own, cue).getUp('standing') &&
    (join.posture && !other.seat
      ? true
      : new Performer(traffic, other, theirs, cue).getUp(join.posture ?? 'standing', level))
  const laid =
    isUp &&
    asCompanions([leader, other], () => {
      const markFinder = new MarkFinder(traffic, leader, own)
      const doorway = leaves(own) ? markFinder.doorways(leader.at!)[0] : undefined
      const to =
        doorway?.inside ??
        (leaves(own)
          ? undefined
          : markFinder.standingRoom(seat?.approach ?? goalOf(traffic, leader, own)!))
      const way =
        to &&
        findWay(
          traffic,
          leader,
          { from: leader.at!, to, after: doorway?.outside, move: own },
          shared.start,
        )
      shared.asides.push(...(way?.asides ?? []))
      if (!way || way.blockedBy || way.path.length < 2) return undefined
      const paces = [
        own.speed ?? leader.character.pace,
        join.posture ? Infinity : (theirs.speed ?? other.character.pace),
      ]
      const goal = doorway ?? seat?.at ?? goalOf(traffic, other, theirs)!
      const tow = towed(traffic, {
        leader,
        other,
        join,
        path: way.path,
        goal,
        isLaid: !!seat,
        speed: join.pace * Math.min(...paces),
      })
      if (!tow) return undefined
      const earliest = Math.max(shared.start, (cue.arrival?.time ?? 0) - tow.arrival)
      return { ...tow, start: traffic.together(tow.parts, earliest, !!doorway) }
    })
  if (!laid) {
    engagement.end(shared.start)
    return {
      ...shared,
      trouble: `There is no room for ${inProse(leader.who)} and ${inProse(other.who)} to go there together.`,
    }
  }
  const { start, parts } = laid
  const arrival = start + laid.arrival
  if (join.posture && other.posture !== join.posture)
    other.takePosture({ start, end: start + SETTLING.borne, posture: join.posture, level })
  if (seat) layOn(other, seat, arrival, parts[1]!.falls.at(-1)!.facing!)
  else if (join.posture && !leaves(theirs) && !theirs.seat) {
    const posture = postureAfter(theirs) ?? 'standing'
    other.takePosture({ start: arrival, end: other.freeAt, posture })
    if (posture === 'lying') other.last!.heading = parts[1]!.falls.at(-1)!.facing
  }
  for (const { body, falls } of parts) {
    body.stays.at(-1)!.ended = leaves(own)
    shared.paths.set(body.who, simplified(falls.map(({ at }) => at)))
  }
  engagement.setOff(start, other.freeAt)
  const posed = { start: start + SETTLING[join.posture ? 'borne' : 'walking'], end: arrival }
  // Whoever is picked up is held from the first.
  if (join.posture) engagement.posed.end = start + TAKING_HOLD
  return { ...shared, start, hold: { posed, posedAs: engagement.move.kind, partner: other.who } }
}

/** With their head at whichever end it was carried. */
function layOn(body: Body, given: SeatPlace, start: number, carried: number) {
  const isLong = given.posture === 'reclining'
  const facing =
    isLong && apart(given.facing, carried) > Math.PI / 2 ? given.facing + Math.PI : given.facing
  const seat = { ...given, facing }
  body.takePosture({ start, end: body.freeAt, ...postureOn(seat) })
  body.takeSeat(seat, start)
  body.last![isLong ? 'heading' : 'seatFacing'] = facing
}

/** A path to draw: a point every few centimetres would be only clutter. */
function simplified(points: Point[]): Point[] {
  const kept = [points[0]!]
  for (const point of points) if (distance(point, kept.at(-1)!) > 0.2) kept.push(point)
  return distance(kept.at(-1)!, points.at(-1)!) > 0.01 ? [...kept, points.at(-1)!] : kept
}

/** What is added to the notation of each one's move. */
export function togetherIn({ bodies, move }: Engagement, who: string): string {
  const posture = actionOf(move).effects?.join?.posture
  const other = inProse(bodies.find((body) => body.who !== who)!.who)
  if (!posture) return `with ${other}`
  return `${who === move.who ? { carried: 'carrying', dragged: 'dragging' }[posture] : `${posture} by`} ${other}`
}
