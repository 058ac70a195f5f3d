import { apart, degrees } from '../geometry/angle'
import { bearing, distance } from '../geometry/point'
import { gapToSegment } from '../geometry/segment'
import { DARK, lightOn } from '../show/light'
import type { StageSet } from '../show/set'
import type { Figure } from '../take/sample'
import { banksOf, bestSeat, type HouseSeat, houseSeats } from './house'
import { longestRow } from './rows'
import { sightOf } from './sight-lines'

/** Something wrong with one stage picture. */
export interface Fault {
  kind: 'masked' | 'upstaged' | 'back' | 'row' | 'crossed' | 'dark'
  /** Who suffers by it. */
  who: string
  /** The person, the piece or the bank of seats concerned. */
  by?: string
  /** Who or what else hides them from some of the seats. */
  besides?: string[]
  seats: number[]
}

/** A face turned farther than this from a seat is lost to it. */
export const FACE_LOST = degrees(110)
const ROW_DEPTH = 0.4

const seatsWhere = (house: HouseSeat[], test: (seat: HouseSeat) => boolean) =>
  [...house.keys()].filter((index) => test(house[index]!))

function maskings(speaker: Figure, others: Figure[], set: StageSet, house: HouseSeat[]): Fault[] {
  // To pass behind someone is not to be masked by them.
  if (speaker.moving) return []
  const { masks, lost, isTooMany } = sightOf(speaker, others, set, house)
  const byMask = [...Map.groupBy(lost, (seat) => masks[seat]!)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  // Nor is it to have someone pass in front.
  if (!isTooMany || byMask.some(([mask]) => 'who' in mask && mask.moving)) return []
  const [by, ...besides] = new Set(byMask.map(([mask]) => ('who' in mask ? mask.who : mask.name)))
  return [{ kind: 'masked', who: speaker.who, by, besides, seats: lost }]
}

function backs({ who, at, facing, moving }: Figure, set: StageSet, house: HouseSeat[]): Fault[] {
  const isPlainlyOpen =
    set.audience === 'proscenium' && apart(facing, bearing(at, bestSeat(set).at)) < degrees(70)
  return (moving || isPlainlyOpen ? [] : banksOf(set)).flatMap((bank): Fault[] => {
    const seats = seatsWhere(
      house,
      (seat) => seat.bank === bank && apart(facing, bearing(at, seat.at)) > FACE_LOST,
    )
    const isMost = 2 * seats.length > house.filter((seat) => seat.bank === bank).length
    return isMost ? [{ kind: 'back', who, by: bank, seats }] : []
  })
}

function upstaging(speaker: Figure, partner: Figure | undefined, house: HouseSeat[]): Fault[] {
  if (!partner || speaker.moving || partner.moving || distance(speaker.at, partner.at) > 5)
    return []
  if (partner.at[1] - speaker.at[1] <= 1.2) return []
  const seats = seatsWhere(
    house,
    ({ at }) => apart(bearing(speaker.at, partner.at), bearing(speaker.at, at)) > degrees(140),
  )
  const isMost = 2 * seats.length > house.length
  return isMost ? [{ kind: 'upstaged', who: speaker.who, by: partner.who, seats }] : []
}

function crossings(speaker: Figure, others: Figure[], set: StageSet, house: HouseSeat[]): Fault[] {
  return others
    .filter(({ at, moving }) => moving && gapToSegment(at, bestSeat(set).at, speaker.at) < 0.4)
    .map(({ who, at }) => ({
      kind: 'crossed',
      who: speaker.who,
      by: who,
      seats: seatsWhere(house, (seat) => gapToSegment(at, seat.at, speaker.at) < 0.6),
    }))
}

function row(figures: Figure[], house: HouseSeat[]): Fault[] {
  const standing = figures.filter(
    ({ moving, seated, eye, z }) => !moving && !seated && eye - z > 1.15,
  )
  const length = longestRow(
    standing.map(({ at }) => at[1]),
    ROW_DEPTH,
  )
  if (length < 3 || length <= 0.6 * standing.length) return []
  const inRow = standing
    .map(({ at: [, depth] }) =>
      standing.filter(({ at }) => at[1] >= depth && at[1] <= depth + ROW_DEPTH),
    )
    .find((each) => each.length === length)!
  const middle = inRow.sort((a, b) => a.at[0] - b.at[0])[length >> 1]!
  return [{ kind: 'row', who: middle.who, seats: [...house.keys()] }]
}

/** What a director would change in a picture, given who is speaking and to whom. */
export function faultsIn(
  figures: Figure[],
  set: StageSet,
  voice?: string,
  listener?: string,
  house = houseSeats(set),
): Fault[] {
  const hasFront = set.audience === 'proscenium'
  const speaker = figures.find(({ who }) => who === voice)
  const others = figures.filter((figure) => figure !== speaker)
  const partner = others.find(({ who }) => who === listener)
  const rows = hasFront ? row(figures, house) : []
  // Whoever has gone down a trap is a voice off.
  if (!speaker || speaker.z < 0) return rows
  if (lightOn(speaker.at, set) < DARK)
    return [{ kind: 'dark', who: speaker.who, seats: [...house.keys()] }]
  return [
    ...maskings(speaker, others, set, house),
    ...backs(speaker, set, house),
    ...(hasFront
      ? [...upstaging(speaker, partner, house), ...crossings(speaker, others, set, house)]
      : []),
    ...rows,
  ]
}
