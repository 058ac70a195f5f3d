import { apart, degrees } from '../geometry/angle'
import { ahead, bearing, between, distance, type Point } from '../geometry/point'
import { clearance, contains, edgesOf, middleOf, reachOf } from '../geometry/polygon'
import { crossing, gapBetweenSegments, gapToSegment } from '../geometry/segment'
import { Squares } from '../geometry/squares'
import { DARK, lightOn } from '../show/light'
import type { Piece, StageSet } from '../show/set'
import { bodyMasks, type Head, pieceMasks } from '../stagecraft/sight-lines'
import type { Figure } from '../take/sample'
import type { SpokenLine } from '../take/take'

export type Sense = 'see' | 'hear'

/** Seconds between one look and the next. */
export const GLANCE = 0.3
/** How far to either side of their facing someone can see. */
export const FIELD = degrees(90)
/** Metres. */
export const EARSHOT = { aloud: 20, whisper: 2.2, aside: 1.5, running: 5, call: 30 }
/** Metres a second above which footsteps are heard. */
const RUNNING = 2
/** The top of the head above the eyes, and the share of a radius that shows past an edge. */
const CROWN = 0.1
const SHOULDER = 0.7
/** Metres within which someone is made out with no light. */
const IN_THE_DARK = 0.9

/** Metres above the floor at which a hand prop is taken to be. */
const HAND_HEIGHT = 1

export const earshotOf = ({ manner }: Pick<SpokenLine, 'manner'>) => EARSHOT[manner ?? 'aloud']

interface Screen {
  piece: Piece
  at: Point
  reach: number
}

const screens = new WeakMap<StageSet, Squares<Screen>>()

/** The pieces that may come within some metres of a line. Each is in a circle, which is quicker to rule out. */
function piecesAlong(set: StageSet, from: Point, to: Point, metres: number): Piece[] {
  if (!screens.has(set)) {
    const circles = set.pieces.map((piece) => {
      const at = middleOf(piece.outline)
      return { piece, at, reach: reachOf(piece.outline, at) }
    })
    screens.set(set, new Squares(circles, ({ at, reach }) => [at, reach]))
  }
  return screens
    .get(set)!
    .near(between(from, to, 0.5), distance(from, to) / 2 + metres)
    .filter(({ at, reach }) => gapToSegment(at, from, to) < reach + metres)
    .map(({ piece }) => piece)
}

const isWalledOff = (eyes: Point, point: Point, { floor }: StageSet) =>
  floor.length > 4 &&
  edgesOf(floor).filter((edge) => crossing(eyes, point, ...edge) !== undefined).length > 1

/** Whether the top of a head, or either shoulder, is in plain view if one faces that way. */
export function isExposed(eyes: Head, body: Head, set: StageSet, others: Head[] = []): boolean {
  const isBetween = (at: Point, reach: number) =>
    gapToSegment(at, eyes.at, body.at) < reach + body.radius
  const pieces = piecesAlong(set, eyes.at, body.at, body.radius).filter(
    ({ outline }) => !contains(outline, eyes.at),
  )
  const people = others.filter(
    (other) => other !== eyes && other !== body && isBetween(other.at, other.radius),
  )
  const across = bearing(eyes.at, body.at) + Math.PI / 2
  return [0, SHOULDER, -SHOULDER].some((side) => {
    const point = {
      at: ahead(body.at, across, side * body.radius),
      eye: body.eye + (side ? -CROWN : CROWN),
      radius: 0,
    }
    return (
      !people.some((other) => bodyMasks(other, eyes, point)) &&
      !pieces.some((piece) => pieceMasks(piece, eyes, point)) &&
      !isWalledOff(eyes.at, point.at, set)
    )
  })
}

/** Something that can be perceived: a person, or a hand prop, which has no size. */
export interface Presence extends Head {
  who: string
  /** Metres over which it can be heard just now. */
  noise: number
}

export const personOf = (
  { who, at, eye, radius }: Omit<Presence, 'noise'>,
  speed: number,
  voice = 0,
): Presence => ({
  ...{ who, at, eye, radius },
  noise: Math.max(voice, speed > RUNNING ? EARSHOT.running : 0),
})

export const propOf = (who: string, at: Point, floor: number): Presence => ({
  who,
  at,
  eye: floor + HAND_HEIGHT,
  radius: 0,
  noise: 0,
})

/** The better of the senses by which someone, who is among `present`, perceives something. */
export function senseOf(
  observer: Presence,
  { facing, sight }: Pick<Figure, 'facing'> & { sight: number },
  subject: Presence,
  present: Presence[],
  set: StageSet,
): Sense | undefined {
  const gap = distance(observer.at, subject.at)
  if (gap > sight && gap > subject.noise) return undefined
  const isInField = gap <= sight && apart(facing, bearing(observer.at, subject.at)) <= FIELD
  const isLit = gap < IN_THE_DARK || lightOn(subject.at, set) >= DARK
  if (isInField && isLit && isExposed(observer, subject, set, present)) return 'see'
  return gap <= subject.noise ? 'hear' : undefined
}

/** A look about, which can show that a place is empty. */
export interface Glance {
  time: number
  /** Whether anyone within some metres of a point, however they stood or lay, would have been seen or be off the set. */
  showsEmpty(at: Point, metres: number): boolean
}

/** Metres from a door within which someone may be off the floor. */
const THRESHOLD = 1.5

export function glanceOf(
  time: number,
  observer: Presence,
  { facing, sight }: Pick<Figure, 'facing'> & { sight: number },
  present: Presence[],
  set: StageSet,
): Glance {
  const eyes = observer.at
  function showsEmpty(at: Point, metres: number): boolean {
    if (clearance(at, set.floor) > metres)
      return set.doors.every((door) => distance(door.at, at) > THRESHOLD + metres)
    const gap = distance(eyes, at)
    if (gap <= metres || gap + metres > sight) return false
    const rim = [0, 1, 2, 3].map((quarter) => ahead(at, (quarter * Math.PI) / 2, 1.5 * metres))
    const isBetween = ({ outline }: Piece) =>
      edgesOf(outline).some((edge) => gapBetweenSegments(eyes, at, ...edge) < metres)
    return (
      apart(facing, bearing(eyes, at)) + Math.asin(metres / gap) <= FIELD &&
      rim.every((point) => lightOn(point, set) >= DARK && !isWalledOff(eyes, point, set)) &&
      !present.some(
        (other) => other !== observer && gapToSegment(other.at, eyes, at) < other.radius + metres,
      ) &&
      !piecesAlong(set, eyes, at, metres).some((piece) => piece.height > 0 && isBetween(piece))
    )
  }
  return { time, showsEmpty }
}
