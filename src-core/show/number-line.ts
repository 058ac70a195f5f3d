import { type Point, roundedPoint } from '../geometry/point'
import type { Bounds } from '../geometry/polygon'
import type { NumberLine } from './set'

export const USUAL_NUMBER_LINE: NumberLine = { across: 0.5, deep: 1 }

/** Such as R4 @2.5, to a quarter of a mark. */
export function numberAt([x, y]: Point, { across, deep }: NumberLine): string {
  const [number, depth] = [x / across, y / deep].map(
    (marks) => Math.round(4 * marks) / 4 + 0,
  ) as Point
  return `${number === 0 ? '0' : `${number > 0 ? 'L' : 'R'}${Math.abs(number)}`} @${depth}`
}

const AMOUNT = String.raw`\d+(?:\.\d+)?`
const NUMBERED = new RegExp(
  String.raw`(?<![\w.])(?:s?([rl]) ?(${AMOUNT})|(${AMOUNT}) ?s?([rl])|0|c) ?(?:@|depth) ?(-?${AMOUNT})`,
  'i',
)

/** The first position that is written in some text, with its words. */
export function numberIn(text: string, { across, deep }: NumberLine) {
  const [words, side, after, before, lateSide = side, depth] = NUMBERED.exec(text) ?? []
  const x = Number(after ?? before ?? 0) * across * (/r/i.test(lateSide ?? '') ? -1 : 1)
  return words ? { words, at: roundedPoint([x, Number(depth) * deep]) } : undefined
}

/** The numbers along a floor's front, and the depth marks up its side. Where they would crowd, some are left out. */
export function numberMarks({ across, deep }: NumberLine, { minX, maxX, minY, maxY }: Bounds) {
  const counts = (low: number, high: number, metres: number) => {
    const every = Math.ceil(Math.max(0.9, (high - low) / 24) / metres)
    const first = Math.ceil((low + 0.3) / metres / every)
    return Array.from(
      { length: Math.floor((high - 0.3) / metres / every) - first + 1 },
      (_, at) => (first + at) * every,
    )
  }
  return [
    ...counts(minX, maxX, across).map((count) => ({
      text: `${Math.abs(count)}`,
      at: [count * across, minY] as Point,
      inward: [0, 1] as Point,
    })),
    ...counts(minY, maxY, deep).map((count) => ({
      text: `@${count}`,
      at: [minX, count * deep] as Point,
      inward: [1, 0] as Point,
    })),
  ]
}
