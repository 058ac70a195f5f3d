import { ahead, bearing, type Point } from '../../geometry/point'
import { gapBetweenSegments } from '../../geometry/segment'
import type { StageSet } from '../../show/set'
import { bestSeat, sampleSeats } from '../../stagecraft/house'
import { bodyMasks, type Head, piecesMasking } from '../../stagecraft/sight-lines'
import type { Measures } from '../composition/choose'
import type { Spot } from '../composition/picture'
import type { View } from '../composition/view'

/** Even a silent character should be seen, and may be about to matter. */
const LEAST_CLAIM = 0.04
/** However short a coming line, a mask on it would have to be mended. */
const A_LINES_CLAIM = 0.14

const claimOf = ({ shares }: View, who: string) => {
  const share = shares.get(who) ?? 0
  return LEAST_CLAIM + share + (share > 0 ? A_LINES_CLAIM : 0)
}
/** A mark is judged as if bodies were this much broader, since actors are not placed to the centimetre. */
const BROADER = 1.3

export const broadened = <T extends Head>(head: T): T => ({
  ...head,
  radius: head.radius * BROADER,
})

/** Behind a proscenium, nobody is hidden by someone upstage of them. */
const mayMask = (body: Head, head: Head, { audience }: StageSet) =>
  audience !== 'proscenium' || body.at[1] < head.at[1] + body.radius

/** The share of the house that cannot see a head, for some bodies and the set. */
export function hiddenShare(head: Head, bodies: Head[], set: StageSet): number {
  const seats = sampleSeats(set)
  const byPieces = piecesMasking(head, set)
  let hidden = 0
  const near = bodies.filter((body) => mayMask(body, head, set))
  for (let i = 0; i < seats.length; i++) {
    let isHidden = !!byPieces[i]
    for (let k = 0; k < near.length && !isHidden; k++)
      isHidden = bodyMasks(near[k]!, seats[i]!, head)
    if (isHidden) hidden++
  }
  return hidden / seats.length
}

/** The share of the house from which one body hides a head. */
export function maskedShare(body: Head, head: Head, set: StageSet): number {
  if (!mayMask(body, head, set)) return 0
  const seats = sampleSeats(set)
  let masked = 0
  for (const seat of seats) if (bodyMasks(body, seat, head)) masked++
  return masked / seats.length
}

export const SIGHT: Measures<View, Spot> = {
  being_seen(view) {
    const { who, others, ground } = view
    const claim = claimOf(view, who)
    const bodies = others.map(broadened)
    return (spot) => claim * hiddenShare(spot, bodies, ground.set)
  },

  not_masking(view) {
    const { others, ground } = view
    const claims = others.map(({ who, posture }) => (posture === 'lying' ? 0 : claimOf(view, who)))
    return (spot) => {
      const body = { at: spot.at, eye: spot.eye, radius: spot.radius * BROADER }
      return others.reduce(
        (sum, head, i) => sum + claims[i]! * maskedShare(body, head, ground.set),
        0,
      )
    }
  },

  not_crossing_sight_line({ from, speaker, speaks, others, ground: { set } }) {
    if (!from || set.audience !== 'proscenium') return undefined
    const seat = bestSeat(set).at
    const crosses = (to: Point, a: Point, b: Point) => gapBetweenSegments(from, to, a, b) < 0.5
    if (speaker) return ({ at }) => Number(at !== from && crosses(at, seat, speaker.at))
    if (!speaks) return undefined
    const shadows = others
      .filter(({ posture }) => posture === 'standing')
      .map(({ at }) => [at, ahead(at, bearing(seat, at), 20)] as const)
    return ({ at }) =>
      at === from ? 0 : 0.12 * shadows.filter((shadow) => crosses(at, ...shadow)).length
  },
}
