// What goes wrong with a scene in one venue, in a form that can be set against another's.
import type { Point } from '../geometry/point'
import { clearance, contains, type Polygon } from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import { type Character, inProse } from '../show/character'
import { counted } from '../show/counted'
import { isUpright, standsOn } from '../show/housing'
import type { Door, Piece, StageSet } from '../show/set'
import { seatsIn } from '../show/venue-seats'
import { type Glimpse, glimpsesIn, waitingPlace } from '../stagecraft/seat-map'
import { isInWall } from '../stagecraft/walls'
import { lineAt } from '../take/sample'
import type { SceneTake } from '../take/take'
import { dashesIn } from './backstage'

export interface VenueTrouble {
  /** The same in any venue. */
  key: string
  text: string
  time: number
}

/** Metres by which a set may overhang. */
const OVERHANG = 0.1

function misfits(set: StageSet): string[] {
  const { venue, floor, pieces, doors } = set
  if (!venue) return []
  const partsOf = (kinds: RegExp) =>
    venue.parts.filter(({ kind }) => kinds.test(kind)).map(({ outline }) => outline)
  const gapTo = (at: Point, outlines: Polygon[]) =>
    Math.min(...outlines.map((outline) => clearance(at, outline)))
  const [boards, backstage] = [/apron|wing/, /apron|wing|crossover|aisle|vomitory/].map((kinds) => [
    venue.stage,
    ...partsOf(kinds),
  ])
  const overhang = Math.max(
    ...subdivided([...floor, floor[0]!], 0.5).map((at) => gapTo(at, boards!)),
  )
  const isShutIn = (door: Door) =>
    isInWall(door, set) &&
    door.kind !== 'window' &&
    gapTo(waitingPlace(door, set), backstage!) > 0.5
  const rigged = (kind: Piece['rigged']) =>
    pieces.filter((piece) => piece.rigged === kind).map(({ name }) => name)
  return [
    ...(overhang > OVERHANG
      ? [`The set runs ${overhang.toFixed(1)} m past the edge of the stage.`]
      : []),
    ...(seatsIn(venue).some(({ at, level }) => level < 2 && contains(floor, at))
      ? ['There are seats on the set’s floor.']
      : []),
    ...venue.parts
      .filter((part) => isUpright(part) && standsOn(part, set))
      .map(({ name }) => `The ${name} stands on the set’s floor.`),
    ...(set.audience === 'proscenium' ? doors.filter(isShutIn) : []).map(
      ({ name }) => `There is no room to wait behind the ${name}.`,
    ),
    ...(venue.hasFlies ? [] : rigged('flown')).map(
      (name) => `The ${name} cannot be flown: there are no flies.`,
    ),
    ...(venue.hasTraps ? [] : rigged('trap')).map(
      (name) => `The ${name} cannot go down: there is no room under the stage.`,
    ),
  ]
}

const LIST = new Intl.ListFormat('en-GB')

export const glimpseInWords = ({ who, door, seats }: Glimpse) =>
  `${LIST.format(who.map(inProse))} can be seen waiting at the ${door}, from ${counted(seats.length, 'seat')}.`

export const troublesIn = (take: SceneTake, cast: Character[]): VenueTrouble[] => [
  ...misfits(take.set).map((text) => ({ key: text, text, time: 0 })),
  ...dashesIn(take, cast).map(({ who, start, text }) => ({
    key: `dash ${who} ${lineAt(take, start)} ${text.includes('cannot')}`,
    text,
    time: start,
  })),
  ...glimpsesIn(take).map((glimpse) => ({
    key: `seen ${glimpse.door}`,
    text: glimpseInWords(glimpse),
    time: glimpse.time,
  })),
  ...take.notes.map(({ key, text, start, worst }) => ({ key: key!, text, time: worst ?? start })),
]

export const newTroubles = (before: VenueTrouble[], after: VenueTrouble[]) =>
  after.filter(({ key }) => before.every((old) => old.key !== key))
