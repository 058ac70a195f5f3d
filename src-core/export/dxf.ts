import { DxfWriter, LWPolylineFlags, point2d, point3d, Units } from '@tarikjabiri/dxf'
import type { Point } from '../geometry/point'
import { boundsOf, middleOf } from '../geometry/polygon'
import { doorLines } from '../route/wall-plan'
import type { StageSet } from '../show/set'
import { wallsOf } from '../stagecraft/walls'

/** With AutoCAD's colour numbers. */
const LAYERS = {
  FLOOR: 8,
  WALLS: 7,
  DOORS: 4,
  PLATFORMS: 5,
  FURNITURE: 3,
  SPIKES: 1,
  NAMES: 7,
  'SETTING OUT': 6,
}
const [LETTERS, SPIKE] = [0.15, 0.1]

/** A set's ground plan in metres, with the origin where the centre line meets the setting line. */
export function dxfOf(set: StageSet): string {
  const dxf = new DxfWriter()
  dxf.setUnits(Units.Meters)
  for (const [name, colour] of Object.entries(LAYERS)) dxf.addLayer(name, colour)
  const draw = (layerName: keyof typeof LAYERS, points: Point[], isClosed = false) =>
    dxf.addLWPolyline(
      points.map(([x, y]) => ({ point: point2d(x, y) })),
      { layerName, flags: isClosed ? LWPolylineFlags.Closed : LWPolylineFlags.None },
    )
  // A line break would end the value, and start whatever the name went on to say.
  const write = (text: string, [x, y]: Point) =>
    dxf.addText(point3d(x, y), LETTERS, text.replace(/\s+/g, ' '), { layerName: 'NAMES' })

  draw('FLOOR', set.floor, true)
  for (const wall of wallsOf(set)) draw('WALLS', wall)
  for (const door of set.doors) {
    for (const line of doorLines(door, set)) draw('DOORS', line)
    write(door.name, door.at)
  }
  for (const { name, outline, kind, use } of set.pieces) {
    draw(kind === 'wall' ? 'WALLS' : use === 'floor' ? 'PLATFORMS' : 'FURNITURE', outline, true)
    write(name, middleOf(outline))
  }
  for (const { name, at } of set.marks) {
    for (const slope of [1, -1])
      draw(
        'SPIKES',
        [-SPIKE, SPIKE].map((by) => [at[0] + by, at[1] + slope * by]),
      )
    write(name, at)
  }
  const { minX, maxX, minY, maxY } = boundsOf(set.floor)
  draw('SETTING OUT', [
    [0, minY],
    [0, maxY],
  ])
  draw('SETTING OUT', [
    [minX, 0],
    [maxX, 0],
  ])
  return dxf.stringify()
}
