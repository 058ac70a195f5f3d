import type { Point } from '../geometry/point'
import { frameOf, rectangle } from '../geometry/polygon'
import { FULL_FRONT } from '../geometry/angle'
import { openingOf } from '../route/wall-plan'
import type { StageSet } from '../show/set'
import { lengthInWords, type Units } from '../show/units'
import type { Table } from './charts'

/** A piece with more corners than this is round, or too fussy to tape, and is spiked by its middle and its box. */
const MOST_CORNERS = 8

function fromLine(metres: number, units: Units, [plus, minus]: [string, string]): string {
  const length = lengthInWords(Math.abs(metres), units)
  return length === lengthInWords(0, units)
    ? 'On the line'
    : `${length} ${metres > 0 ? plus : minus}`
}

function pointsOf(set: StageSet): [what: string, which: string, at: Point][] {
  const corners = (name: string, outline: Point[], noun = 'Corner') =>
    outline.map((at, index): [string, string, Point] => [name, `${noun} ${index + 1}`, at])
  return [
    ...corners('Floor', set.floor),
    ...set.doors.flatMap((door) => corners(door.name, openingOf(door, set), 'Side')),
    ...set.pieces.flatMap(({ name, outline, use, kind, facing = FULL_FRONT }) => {
      if (outline.length <= MOST_CORNERS || use === 'floor' || kind === 'wall')
        return corners(name, outline)
      const { centre, width, depth } = frameOf(outline, facing)
      return [
        [name, 'Middle', centre] as [string, string, Point],
        ...corners(name, rectangle(centre, width, depth, facing), 'Box corner'),
      ]
    }),
    ...set.marks.map(({ name, at }): [string, string, Point] => [name, 'Spike', at]),
  ]
}

/** Left and right are the actor's. The centre line is x = 0, and the setting line y = 0. */
export const tapingOf = (sets: StageSet[], units: Units): Table => ({
  title: 'Taping sheet',
  heads: ['Set', 'What', 'Point', 'From the centre line', 'From the setting line'],
  rows: sets.flatMap((set) =>
    pointsOf(set).map(([what, which, [x, y]]) => [
      ...[set.id, what, which],
      ...[fromLine(x, units, ['SL', 'SR']), fromLine(y, units, ['US', 'DS'])],
    ]),
  ),
})
