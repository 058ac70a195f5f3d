import type { Point } from '../geometry/point'
import { boundsOf, circleOf, middleOf } from '../geometry/polygon'
import { isUpright } from '../show/housing'
import type { StageSet } from '../show/set'
import { houseSeats } from '../stagecraft/house'
import {
  gradeOf,
  hiddenShares,
  lossesOf,
  type SceneSight,
  SEAT_GRADES,
} from '../stagecraft/seat-map'
import { seatPlan } from '../stagecraft/seat-plan'
import { runningTime, type Table } from './charts'
import type { Drawing, Inks } from './plan-drawing'
import { glimpseInWords } from './venue-troubles'

/** A share of the play below which a seat is left off the printed list. */
export const WORTH_LISTING = 0.02

/** The worst first. */
export function seatTableOf(set: StageSet, scenes: SceneSight[], least = 0): Table {
  const seats = houseSeats(set)
  const shares = hiddenShares(scenes, seats.length)
  const glimpses = scenes.flatMap(({ title, glimpses }) =>
    glimpses.map((glimpse) => ({ title, ...glimpse })),
  )
  const rows = [...seats.keys()]
    .filter((seat) => shares[seat]! >= least)
    .sort((a, b) => shares[b]! - shares[a]!)
    .map((seat) => {
      const totals = [...Map.groupBy(lossesOf(scenes, seat), ({ cause }) => cause)]
        .map(([cause, own]) => ({
          cause,
          seconds: own.reduce((sum, { seconds }) => sum + seconds, 0),
        }))
        .sort((a, b) => b.seconds - a.seconds)
      return [
        ...[seats[seat]!.name, `${Math.round(100 * shares[seat]!)}%`],
        totals
          .slice(0, 3)
          .map(({ cause, seconds }) => `${cause} ${runningTime(Math.round(seconds))}`)
          .join('; '),
        [
          ...new Set(glimpses.filter(({ seats }) => seats.includes(seat)).map(({ door }) => door)),
        ].join(', '),
      ]
    })
  return {
    title:
      least > 0
        ? `Seats that lose the speaker for ${100 * least}% of the time or more`
        : 'Seat map',
    heads: ['Seat', 'Hidden', 'Mostly by', 'Sees waiting at'],
    rows,
    notes: glimpses.map((glimpse) => `${glimpse.title}: ${glimpseInWords(glimpse)}`),
  }
}

/** The house, with each seat in the colour of its grade. */
export function seatDrawing(set: StageSet, scenes: SceneSight[], inks: Inks): Drawing {
  const [places, seats] = [seatPlan(set), houseSeats(set)]
  const shares = hiddenShares(scenes, places.length)
  const { minX, maxX, minY, maxY } = boundsOf([...places, ...set.floor])
  const em = 0.017 * Math.max(maxX - minX, maxY - minY)
  const shape = (points: Point[], fill: string) => ({
    points,
    fill,
    stroke: inks.outline,
    width: 0.03,
    isClosed: true,
  })
  const label = (text: string, at: Point) => ({
    text,
    at,
    size: em,
    fill: inks.ink,
    halo: inks.floor,
  })
  const across = (maxX - minX) / SEAT_GRADES.length
  const blocks = Map.groupBy(seats.keys(), (seat) => seats[seat]!.block)
  return {
    frame: {
      left: minX - 1,
      top: maxY + 0.5,
      width: maxX - minX + 2,
      height: maxY - minY + 2 + 4 * em,
    },
    marks: [
      shape(set.floor, inks.platform),
      label('Stage', middleOf(set.floor)),
      ...places.map((at, seat) => shape(circleOf(at, 0.21, 8), gradeOf(shares[seat]!).colour)),
      ...(set.venue?.parts ?? []).filter(isUpright).map(({ outline }) => shape(outline, inks.wall)),
      ...[...blocks].flatMap(([name, own]) => {
        const bounds = boundsOf(own.map((seat) => places[seat]!))
        return name
          ? label(name, [(bounds.minX + bounds.maxX) / 2, bounds.minY - 0.3 - 0.6 * em])
          : []
      }),
      ...SEAT_GRADES.flatMap(({ label: text, colour }, index) => {
        const at: Point = [minX + index * across + 0.3, minY - 1 - 2.5 * em]
        return [shape(circleOf(at, 0.5 * em, 8), colour), label(text, [at[0] + 3.5 * em, at[1]])]
      }),
    ],
  }
}
