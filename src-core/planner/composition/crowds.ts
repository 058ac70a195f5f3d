// A crowd is given its marks and doors as one body. Chosen one at a time, the first would bar the way for the rest.
import { enters, leaves } from '../../actions/catalogue'
import { paired } from '../../geometry/pairing'
import { clamp, distance, type Point, roundedPoint } from '../../geometry/point'
import { type Bounds, middleOf, signedArea } from '../../geometry/polygon'
import { A_CROWD } from '../../route/crowd-order'
import { type Doorway, doorwayOf } from '../../route/doorways'
import { middleOfArea } from '../../show/areas'
import { BadInput } from '../../show/bad-input'
import { type Aim, isRelative } from '../../show/move'
import { doorsFor, placeOf } from './aims'
import type { Errand } from './errands'
import { STANDING_AIR } from './spots'
import type { Composition } from './view'

/** Metres of air between two in a crowd, at its tightest and its loosest. */
const AIR = [0.16, 0.6] as const
/** The share of the floor that a crowd spreads over, if it has the choice. */
const SPREAD = 0.42
/** Metres that are kept clear at a door, and round anyone who is not of the crowd. */
const [AT_A_DOOR, APART] = [1.15, 0.4]

/** How far each place is from where the crowd is sent. With no aim it leaves the front to those who speak. */
function remoteness(aim: Aim, { ground, picture }: Composition): (at: Point) => number {
  const others = [...picture.stances.values()]
  const thing = placeOf(aim, { ground, others, radius: 0 })
  if (thing) return (at) => distance(at, middleOf(thing))
  const { minY, maxY } = ground.bounds
  const [x, y] = middleOfArea(aim.area ?? 'U', ground.bounds)
  if (/[RLC]/.test(aim.area ?? '')) return (at) => distance(at, [x, y])
  const edge = aim.area === 'D' ? minY : aim.area ? maxY : y
  return (at) => Math.abs(at[1] - edge) + (aim.area ? 0.03 : 0.25) * Math.abs(at[0] - x)
}

/** Staggered rows, so that each stands in a window of the row in front. */
function rowsOver({ minX, maxX, minY, maxY }: Bounds, spacing: number, margin: number): Point[] {
  const [points, half] = [[] as Point[], Math.ceil((maxX - minX) / spacing / 2)]
  for (let row = 0, y = minY + margin; y < maxY; row++, y += 0.87 * spacing)
    for (let column = -half; column <= half; column++)
      points.push(roundedPoint([(minX + maxX) / 2 + (column + (row % 2) / 2) * spacing, y]))
  return points
}

function placesFor(party: Errand[], composition: Composition): Point[] {
  const { ground, picture } = composition
  const radius = Math.max(...party.map(({ who }) => picture.characterOf(who).radius))
  const others = [...picture.stances.values()].filter(({ who }) =>
    party.every((each) => each.who !== who),
  )
  const doorways = ground.set.doors.flatMap((door) => doorwayOf(door, ground, radius) ?? [])
  const from = picture.stances.get(party[0]!.who)?.at ?? doorways[0]?.inside
  const isOpen = (at: Point) =>
    ground.isFree(at, radius + STANDING_AIR) &&
    ground.set.doors.every((door) => distance(door.at, at) > AT_A_DOOR) &&
    others.every(
      (other) =>
        distance(other.seat?.approach ?? other.at, at) > radius + other.radius + APART &&
        distance(other.at, at) > radius + other.radius,
    ) &&
    (!from || !ground.isFree(from, radius) || !!ground.finder(radius).find(from, at))
  const even = Math.sqrt((SPREAD * Math.abs(signedArea(ground.set.floor))) / party.length / 0.87)
  const [tightest, loosest] = AIR.map((air) => 2 * radius + air) as Point
  const rowsAt = (spacing: number) => rowsOver(ground.bounds, spacing, radius + 0.25).filter(isOpen)
  const roomy = rowsAt(clamp(even, tightest, loosest))
  const gapTo = remoteness(party[0]!.aim, composition)
  return (roomy.length >= party.length ? roomy : rowsAt(tightest))
    .sort((a, b) => gapTo(a) - gapTo(b))
    .slice(0, party.length)
}

/** A door that has only been guessed at does not bind a crowd. */
const namedDoor = ({ doorAim, doorBy }: Errand) =>
  doorBy === 'a guess' || doorBy === 'another passage' ? undefined : doorAim

/** An even share of some points for each door that the crowd may use, the nearest to each. */
function doorsOf(points: Point[], errand: Errand, { ground, picture }: Composition) {
  const doorways = doorsFor(namedDoor(errand) ?? {}, ground.set).flatMap(
    (door) => doorwayOf(door, ground, picture.characterOf(errand.who).radius) ?? [],
  )
  const turns = doorways.flatMap((each) =>
    Array<Doorway>(Math.ceil(points.length / doorways.length)).fill(each),
  )
  return turns.length > 0
    ? paired(
        points,
        turns.map(({ inside }) => inside),
      ).map((at) => turns[at]!.door.name)
    : []
}

function marshal(party: Errand[], composition: Composition): Errand[] {
  const { picture, glosses } = composition
  const [first] = party as [Errand]
  const starts = party.map(({ who }) => picture.stances.get(who)?.at ?? ([0, 0] as Point))
  const asOne = (errand: Errand): Errand => ({ ...errand, follows: undefined, isInCrowd: true })
  const by = (door?: string) => (door ? { doorAim: { door } } : {})
  if (leaves(first))
    return doorsOf(starts, first, composition).map((door, at) => ({
      ...asOne(party[at]!),
      ...by(door),
    }))
  const places = placesFor(party, composition)
  if (places.length < party.length && first.isDirected)
    throw new BadInput(`The stage has room for only ${places.length} of the ${party.length}.`)
  if (first.kind === 'cross')
    return paired(starts, places).map((place, at) =>
      place < 0 ? party[at]! : { ...asOne(party[at]!), at: places[place] },
    )
  const speeches = (who: string) => glosses.filter(({ speakers }) => speakers.includes(who)).length
  const voices = party.toSorted((a, b) => speeches(b.who) - speeches(a.who))
  const { minX, maxX } = composition.ground.bounds
  const weakness = ([x, y]: Point) => y + 0.1 * Math.abs(x - (minX + maxX) / 2)
  places.sort((a, b) => weakness(a) - weakness(b))
  const doors = enters(first) ? doorsOf(places, first, composition) : []
  return party.map((errand) => {
    const rank = voices.indexOf(errand)
    return rank < places.length
      ? { ...asOne(errand), at: places[rank], ...by(doors[rank]) }
      : errand
  })
}

/** What those who go together have in common. Nothing for an errand that is one person's own. */
function partyOf(errand: Errand, { picture }: Composition): string | undefined {
  const { kind, step, aim, who, seated, meets, beside, floor } = errand
  const isPlain =
    ![seated, meets, beside, floor, aim.purpose, aim.away].some(Boolean) && !isRelative(aim)
  const isOn = picture.stances.has(who)
  const isPossible =
    kind === 'cross' || kind === 'exit' ? isOn : (kind === 'enter' || kind === 'place') && !isOn
  return isPlain && isPossible ? JSON.stringify([kind, step, aim, namedDoor(errand)]) : undefined
}

/** Some errands on one word, with a mark and a door settled for each who is of a crowd. */
export function inCrowds(given: Errand[], composition: Composition): Errand[] {
  if (given.length < A_CROWD) return given
  const errands = given.map((errand): Errand =>
    errand.isDirected &&
    errand.kind === 'cross' &&
    !composition.picture.stances.has(errand.who) &&
    given.every((each) => each.who !== errand.who || !enters(each))
      ? { ...errand, kind: 'enter', doorAim: {} }
      : errand,
  )
  const settled = new Map<Errand, Errand>()
  for (const [key, party] of Map.groupBy(errands, (errand) => partyOf(errand, composition)))
    if (key && party.length >= A_CROWD)
      marshal(party, composition).forEach((errand, at) => settled.set(party[at]!, errand))
  return errands.map((errand) => settled.get(errand) ?? errand)
}
