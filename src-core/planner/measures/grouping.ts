import { apart, degrees } from '../../geometry/angle'
import { bearing, centreOf, clamp, distance, type Point } from '../../geometry/point'
import { clearance, middleOf } from '../../geometry/polygon'
import type { Want } from '../../knowledge/advice'
import { furnitureCalled } from '../../show/furniture'
import { sharesOf } from '../../show/areas'
import { beatAt } from '../composition/dramatic-facts'
import { showsFace } from '../composition/area-use'
import { longestRow } from '../../stagecraft/rows'
import type { Measures } from '../composition/choose'
import type { Spot } from '../composition/picture'
import type { View } from '../composition/view'

const partnersIn = ({ others, partners }: View) =>
  others
    .map((other) => ({ other, share: partners.get(other.who) ?? 0 }))
    .filter(({ share }) => share > 0)

const living = ({ others }: View) => others.filter(({ posture }) => posture !== 'lying')

export const gapToNearest = (at: Point, others: { at: Point }[]) =>
  others.reduce((gap, other) => Math.min(gap, distance(at, other.at)), Infinity)

/** The distance to the person or the piece that a want names, or to the nearest of a kind, if there is one here. */
export function gapToTarget({ others, ground }: View, { target = '' }: Want) {
  const isNamed = (name: string) => name.toLowerCase() === target.toLowerCase()
  const person = others.find(({ who }) => isNamed(who))
  const piece = ground.set.pieces.find(({ name }) => isNamed(name))
  if (person) return (at: Point) => distance(at, person.at)
  const windows = ground.set.doors.filter(({ kind }) => kind === 'window')
  if (isNamed('window') && windows.length > 0) return (at: Point) => gapToNearest(at, windows)
  if (isNamed('door') && ground.set.doors.length > 0)
    return (at: Point) => gapToNearest(at, ground.set.doors)
  const pieces = piece
    ? [piece]
    : ground.set.pieces.filter(({ name }) => isNamed(furnitureCalled(name)?.kind ?? ''))
  return pieces.length > 0
    ? (at: Point) => Math.min(...pieces.map(({ outline }) => clearance(at, outline)))
    : undefined
}

/** The distance to halfway between the one whom a want names and whoever they are at odds with. */
export function gapToTheMiddle({ others, drama, cue }: View, { target = '' }: Want) {
  const { who, of } =
    drama.beats[beatAt(drama, cue.index)]?.wants.find(
      (want) => want.who.toLowerCase() === target.toLowerCase(),
    ) ?? {}
  const pair = others.filter((other) => other.who === who || other.who === of).map(({ at }) => at)
  return pair.length === 2 ? (at: Point) => distance(at, centreOf(pair)) : undefined
}

/** How many would stand in a row with someone on a spot, as a share of those standing. 0 for no row. */
export function rowShare({ others }: View): (spot: Spot) => number {
  const depths = others.filter(({ seat }) => !seat).map(({ at }) => at[1])
  return ({ at, seat }) => {
    const all = seat ? depths : [...depths, at[1]]
    const row = all.length < 3 ? 0 : longestRow(all, 0.55)
    return row < 3 ? 0 : row / all.length
  }
}

/** From 0, with everyone's weight at the centre, to 1 with all of it at one edge. */
export function tilt(view: View): (spot: Spot) => number {
  const { bounds, set } = view.ground
  const middle = middleOf(set.floor)
  const others = living(view).map(({ at }) => at)
  return ({ at }) => {
    const weight = centreOf([at, ...others])
    const off =
      set.audience === 'proscenium' ? Math.abs(weight[0] - middle[0]) : distance(weight, middle)
    return (2 * off) / (bounds.maxX - bounds.minX)
  }
}

const turnsBackOn = ({ at, seat }: Spot, other: Point) =>
  !!seat && apart(seat.facing, bearing(at, other)) > degrees(115)

export const GROUPING: Measures<View, Spot> = {
  company(view, { options: { from = 1.4, within = 2.6 } }) {
    const [partners, others] = [partnersIn(view), living(view)]
    if (others.length === 0) return undefined
    const strain = (gap: number) =>
      gap < from ? (0.5 * (from - gap)) / from : clamp((gap - within) / 1.6, 0, 2)
    const ownShare = view.shares.get(view.who) ?? 0
    return (spot) =>
      partners.reduce(
        (sum, { other, share }) =>
          sum +
          share * strain(distance(spot.at, other.at)) +
          share * 0.5 * Number(turnsBackOn(spot, other.at) || turnsBackOn(other, spot.at)),
        (0.1 + 0.6 * ownShare) * strain(Math.max(from, gapToNearest(spot.at, others))),
      )
  },

  elbow_room({ others }, { options: { beyond = 1.25 } }) {
    return ({ at, seat }) =>
      others.reduce(
        (sum, other) =>
          sum +
          (seat && other.seat ? 0.3 : 1) * clamp(2 * (1 - distance(at, other.at) / beyond), 0, 1),
        0,
      )
  },

  level_with_partner(view) {
    const partners = partnersIn(view)
    return ({ at }) =>
      partners.reduce(
        (sum, { other, share }) =>
          sum + share * clamp((Math.abs(at[1] - other.at[1]) - 0.55) / 1.3, 0, 1.5),
        0,
      )
  },

  out_of_row(view) {
    const share = rowShare(view)
    return (spot) => share(spot) ** 2 * 1.5
  },

  balance: (view) => (view.others.length > 0 ? tilt(view) : undefined),

  stepping_out({ others }, { options: { beyond = 2 } }) {
    return ({ at }) =>
      clamp(1 - gapToNearest(at, others) / beyond, 0, 1) +
      (others.some((other) => other.at[1] < at[1]) ? 0.3 : 0)
  },

  gap(view, want) {
    const [gap, { from = 0, within = Infinity }] = [gapToTarget(view, want), want.options]
    return gap && (({ at }) => clamp(Math.max(from - gap(at), gap(at) - within), 0, 1))
  },

  between(view, want) {
    const gap = gapToTheMiddle(view, want)
    return gap && (({ at }) => clamp(gap(at) / 2, 0, 1))
  },

  knot_upstage({ others, shares, ground: { bounds } }) {
    const idle = others.filter(({ who }) => !shares.has(who))
    return ({ at }) =>
      Math.max(0, 0.65 - sharesOf(at, bounds)[1]) * 1.5 +
      (idle.length > 0 ? clamp(gapToNearest(at, idle) - 1.2, 0, 1) : 0)
  },

  nearness(view, want) {
    const gap = gapToTarget(view, want)
    return gap && (({ at }) => clamp((gap(at) - (want.options.within ?? 1.2)) / 3, 0, 1.5))
  },

  distance(view, want) {
    const gap = gapToTarget(view, want)
    return gap && (({ at }) => clamp(1.5 * (1 - gap(at) / (want.options.beyond ?? 3)), 0, 1))
  },

  diagonal(view) {
    const partners = partnersIn(view)
    return ({ at }) =>
      partners.reduce(
        (sum, { other, share }) => sum + share * Math.cos(2 * bearing(at, other.at)) ** 2,
        0,
      )
  },

  turning_the_picture(view) {
    const [partners, claims] = [partnersIn(view), view.areaUse.claims()]
    const backs = (facing: number) =>
      claims.reduce((sum, [bank, claim]) => sum + (showsFace(facing, bank) ? 0 : claim), 0)
    const voice = (who: string) => 0.01 + (view.shares.get(who) ?? 0)
    return ({ at }) =>
      partners.reduce((sum, { other, share }) => {
        const mine = voice(view.who) / (voice(view.who) + voice(other.who))
        return (
          sum +
          share * (mine * backs(bearing(at, other.at)) + (1 - mine) * backs(bearing(other.at, at)))
        )
      }, 0)
  },
}
