import type { Point } from '../../geometry/point'

/** One line, arc or polyline, or all those of one inserted block. */
export interface Shape {
  lines: Point[][]
  /** The block's name. */
  name?: string
}

/** A designer's drawing, flat and in its own units. */
export interface Drawing {
  /** Metres in one of its units, if it says. */
  unit?: number
  layers: { name: string; shapes: Shape[] }[]
  words: { text: string; at: Point }[]
  /** How many of each kind of thing could not be used. */
  unused: Record<string, number>
}
