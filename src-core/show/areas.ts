import { clamp, mix, type Point } from '../geometry/point'
import type { Bounds } from '../geometry/polygon'

/** How far across the stage each column's middle lies, from stage right. */
const COLUMNS: Record<string, number> = { R: 1 / 6, RC: 0.365, C: 0.5, LC: 0.635, L: 5 / 6 }
const ROWS: Record<string, number> = { D: 1 / 6, '': 0.5, U: 5 / 6 }

export const NINE_AREAS = ['DR', 'DC', 'DL', 'R', 'C', 'L', 'UR', 'UC', 'UL']

function partsOf(area: string) {
  const row = /^[UD]/.exec(area)?.[0] ?? ''
  return { row, column: area.slice(row.length) }
}

/** A point as shares of the stage's width and depth, from down right. */
export const sharesOf = ([x, y]: Point, { minX, maxX, minY, maxY }: Bounds): Point => [
  (x - minX) / (maxX - minX),
  (y - minY) / (maxY - minY),
]

export const atShares = ([across, up]: Point, { minX, maxX, minY, maxY }: Bounds): Point => [
  mix(minX, maxX, across),
  mix(minY, maxY, up),
]

export function middleOfArea(area: string, stage: Bounds): Point {
  const { row, column } = partsOf(area)
  return atShares([COLUMNS[column] ?? 0.5, ROWS[row]!], stage)
}

const third = (share: number) => clamp(Math.floor(share * 3), 0, 2)

/** Which of the nine areas holds a point. */
export function areaAt(point: Point, stage: Bounds): string {
  const [across, up] = sharesOf(point, stage)
  return NINE_AREAS[third(up) * 3 + third(across)]!
}

/** Which of the fifteen areas holds a point: the nine, with RC and LC either side of centre. */
export function finerAreaAt(point: Point, stage: Bounds): string {
  const [across, up] = sharesOf(point, stage)
  const column =
    across < 0.3 ? 'R' : across > 0.7 ? 'L' : across < 0.43 ? 'RC' : across > 0.57 ? 'LC' : 'C'
  return ['D', '', 'U'][third(up)] + column
}

/** Whether a point answers to an area. One with no row, such as L, is any depth but the extremes. */
export function isInArea(point: Point, area: string, stage: Bounds): boolean {
  const { row, column } = partsOf(area)
  const [across, up] = sharesOf(point, stage)
  const depthFits = row ? Math.abs(up - ROWS[row]!) < 0.16 : up > 0.15 && up < 0.7
  const reach = column === 'C' || column.length === 2 ? 0.065 : 0.13
  return depthFits && (!column || Math.abs(across - COLUMNS[column]!) < reach)
}

const WORDS: Record<string, string> = { U: 'up', D: 'down', R: 'right', L: 'left', C: 'centre' }

export const areaInWords = (area: string) => [...area].map((letter) => WORDS[letter]).join(' ')

export const otherHand = (area: string) =>
  area.replace(/[RL]/g, (hand) => (hand === 'R' ? 'L' : 'R'))
