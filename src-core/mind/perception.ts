import { apart, degrees } from '../geometry/angle'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { contains, edgesOf, middleOf, reachOf } from '../geometry/polygon'
import { crossing, gapToSegment } from '../geometry/segment'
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

const screens = new WeakMap<StageSet, { piece: Piece; at: Point; reach: number }[]>()

/** Each piece in a circle, which is quicker to rule out. */
function circlesOf(set: StageSet) {
  const encircled = (piece: Piece) => ({
    piece,
    at: middleOf(piece.outline),
    reach: reachOf(piece.outline, middleOf(piece.outline)),
  })
  return screens.get(set) ?? screens.set(set, set.pieces.map(encircled)).get(set)!
}

const isWalledOff = (eyes: Point, point: Point, { floor }: StageSet) =>
  floor.length > 4 &&
  edgesOf(floor).filter((edge) => crossing(eyes, point, ...edge) !== undefined).length > 1

/** Whether the top of a head, or either shoulder, is in plain view if one faces that way. */
export function isExposed(eyes: Head, body: Head, set: StageSet, others: Head[] = []): boolean {
  const isBetween = (at: Point, reach: number) =>
    gapToSegment(at, eyes.at, body.at) < reach + body.radius
  const pieces = circlesOf(set).filter(
    ({ at, reach, piece }) => isBetween(at, reach) && !contains(piece.outline, eyes.at),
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
      !pieces.some(({ piece }) => pieceMasks(piece, eyes, point)) &&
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
  const isInField = gap <= sight && apart(facing, bearing(observer.at, subject.at)) <= FIELD
  const isLit = gap < IN_THE_DARK || lightOn(subject.at, set) >= DARK
  if (isInField && isLit && isExposed(observer, subject, set, present)) return 'see'
  return gap <= subject.noise ? 'hear' : undefined
}
