import { apart, degrees } from '../geometry/angle'
import { bearing, distance } from '../geometry/point'
import { gapToSegment } from '../geometry/segment'
import type { StageSet } from '../show/set'
import type { Figure } from '../take/sample'
import { banksOf, bestSeat, houseSeats } from './house'
import { longestRow } from './rows'
import { sightOf } from './sight-lines'

/** Something wrong with one stage picture. */
export interface Fault {
  kind: 'masked' | 'upstaged' | 'back' | 'row' | 'crossed'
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

const seatsWhere = (set: StageSet, test: (index: number) => boolean) =>
  [...houseSeats(set).keys()].filter(test)

function maskings(speaker: Figure, others: Figure[], set: StageSet): Fault[] {
  // To pass behind someone is not to be masked by them.
  if (speaker.moving) return []
  const { masks, lost, isTooMany } = sightOf(speaker, others, set)
  const byMask = [...Map.groupBy(lost, (seat) => masks[seat]!)].sort(
    ([, a], [, b]) => b.length - a.length,
  )
  // Nor is it to have someone pass in front.
  if (!isTooMany || byMask.some(([mask]) => 'who' in mask && mask.moving)) return []
  const [by, ...besides] = byMask.map(([mask]) => ('who' in mask ? mask.who : mask.name))
  return [{ kind: 'masked', who: speaker.who, by, besides, seats: lost }]
}

function backs({ who, at, facing, moving }: Figure, set: StageSet): Fault[] {
  const house = houseSeats(set)
  const isPlainlyOpen =
    set.audience === 'proscenium' && apart(facing, bearing(at, bestSeat(set).at)) < degrees(70)
  return (moving || isPlainlyOpen ? [] : banksOf(set)).flatMap((bank): Fault[] => {
    const seats = seatsWhere(
      set,
      (index) =>
        house[index]!.bank === bank && apart(facing, bearing(at, house[index]!.at)) > FACE_LOST,
    )
    const isMost = 2 * seats.length > house.length / banksOf(set).length
    return isMost ? [{ kind: 'back', who, by: bank, seats }] : []
  })
}

function upstaging(speaker: Figure, partner: Figure | undefined, set: StageSet): Fault[] {
  if (!partner || speaker.moving || partner.moving || distance(speaker.at, partner.at) > 5)
    return []
  if (partner.at[1] - speaker.at[1] <= 1.2) return []
  const seats = seatsWhere(
    set,
    (index) =>
      apart(bearing(speaker.at, partner.at), bearing(speaker.at, houseSeats(set)[index]!.at)) >
      degrees(140),
  )
  const isMost = 2 * seats.length > houseSeats(set).length
  return isMost ? [{ kind: 'upstaged', who: speaker.who, by: partner.who, seats }] : []
}

function crossings(speaker: Figure, others: Figure[], set: StageSet): Fault[] {
  return others
    .filter(({ at, moving }) => moving && gapToSegment(at, bestSeat(set).at, speaker.at) < 0.4)
    .map(({ who, at }) => ({
      kind: 'crossed',
      who: speaker.who,
      by: who,
      seats: seatsWhere(
        set,
        (index) => gapToSegment(at, houseSeats(set)[index]!.at, speaker.at) < 0.6,
      ),
    }))
}

function row(figures: Figure[], set: StageSet): Fault[] {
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
  return [{ kind: 'row', who: middle.who, seats: seatsWhere(set, () => true) }]
}

/** What a director would change in a picture, given who is speaking and to whom. */
export function faultsIn(
  figures: Figure[],
  set: StageSet,
  voice?: string,
  listener?: string,
): Fault[] {
  const hasFront = set.audience === 'proscenium'
  const speaker = figures.find(({ who }) => who === voice)
  const others = figures.filter((figure) => figure !== speaker)
  const partner = others.find(({ who }) => who === listener)
  return [
    ...(speaker ? [...maskings(speaker, others, set), ...backs(speaker, set)] : []),
    ...(speaker && hasFront
      ? [...upstaging(speaker, partner, set), ...crossings(speaker, others, set)]
      : []),
    ...(hasFront ? row(figures, set) : []),
  ]
}
