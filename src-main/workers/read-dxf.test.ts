import { expect, test } from 'vitest'
import { dxfOf } from '#core/export/dxf'
import { distance } from '#core/geometry/point'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import { likelyRole, setFromDrawing } from '#core/import/drawing/set-from-drawing'
import { sample } from '#core/testing/shows'
import { readDxf } from './read-dxf'

const line = (layer, [x, y], [u, v]) => `0 LINE 8 ${layer} 10 ${x} 20 ${y} 11 ${u} 21 ${v}`
const box = (layer, wide, deep, x = 0, y = 0) =>
  [
    [x, y],
    [x + wide, y],
    [x + wide, y + deep],
    [x, y + deep],
  ]
    .map((at, i, all) => line(layer, at, all[(i + 1) % 4]))
    .join(' ')

function fileOf({ units = 4, blocks = '', entities }, lineEnd = '\n') {
  const section = (name, body) => `0 SECTION 2 ${name} ${body} 0 ENDSEC`
  const text = [
    section('HEADER', `9 $INSUNITS 70 ${units}`),
    section('BLOCKS', blocks),
    section('ENTITIES', entities),
    '0 EOF',
  ].join(' ')
  return Buffer.from(text.split(/ +/).join(lineEnd))
}

function setOf(drawing, quarterTurns = 0) {
  const roles = Object.fromEntries(drawing.layers.map(({ name }) => [name, likelyRole(name)]))
  return setFromDrawing(drawing, { roles, unit: drawing.unit, quarterTurns }, 'drawn')
}

const sizeOf = (outline) => {
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  return [maxX - minX, maxY - minY].map((metres) => Number(metres.toFixed(1)))
}

const ROOM = {
  blocks: `0 BLOCK 2 SOFA 10 0 20 0 ${box('0', 2000, 800)} 0 ENDBLK`,
  entities: [
    box('A-WALL', 10_000, 6000, 50_000, 20_000),
    line('A-WALL', [52_000, 26_000], [52_000, 24_000]),
    '0 INSERT 8 FURN 2 SOFA 10 58000 20 22000 50 90',
    '0 CIRCLE 8 FURN 10 54000 20 23000 40 500 0 CIRCLE 8 FURN 10 54000 20 23000 40 300',
    '0 TEXT 8 NOTES 10 53900 20 23000 1 Table',
    `0 ARC 8 DOORS 10 55000 20 26000 40 900 50 0 51 90 ${line('DOORS', [55_000, 26_000], [55_000, 26_900])}`,
    box('FURN', 500, 500, 70_000, 20_000),
    '0 HATCH 8 FURN 0 WIPEOUT 8 FURN 0 WIPEOUT 8 FURN',
  ].join(' '),
}

test.for(['\n', ' \r\n'])(
  'walls, a block, circles and a door’s arc make a set of their true size',
  (lineEnd) => {
    const drawing = readDxf(fileOf(ROOM, lineEnd))
    const { set, leftOut } = setOf(drawing)
    expect(boundsOf(set.floor)).toEqual({ minX: -5, maxX: 5, minY: 0, maxY: 6 })
    expect(set.pieces.map(({ name, use, outline }) => [name, use, ...sizeOf(outline)])).toEqual([
      ['wall', 'solid', 0.1, 2],
      ['sofa', 'seat', 0.8, 2],
      ['table', 'solid', 1, 1],
    ])
    expect(set.doors).toEqual([{ name: 'door', kind: 'door', at: [0.45, 6] }])
    expect({ ...drawing.unused, ...leftOut }).toEqual({ hatch: 1, wipeout: 2, 'off the floor': 1 })
  },
)

test('a quarter turn brings the drawing’s left to the foot', () => {
  const { set } = setOf(readDxf(fileOf(ROOM)), 1)
  expect([sizeOf(set.floor), set.doors[0].at]).toEqual([
    [6, 10],
    [-3, 5.45],
  ])
})

test('a drawing with no units is given none, and wrong ones are refused', () => {
  expect(readDxf(fileOf({ ...ROOM, units: 0 })).unit).toBeUndefined()
  expect(() => setOf(readDxf(fileOf({ ...ROOM, units: 6 })))).toThrow(/In those units the stage is/)
})

test('our own drawing comes back as the set that it was', () => {
  const [given] = sample('drawing-room').sets
  const { set } = setOf(readDxf(Buffer.from(dxfOf(given))))
  expect(set.floor).toEqual(given.floor)
  for (const list of ['pieces', 'doors'])
    for (const { name, at, outline } of given[list]) {
      const back = set[list].find((each) => each.name === name)
      expect(
        distance(back.at ?? middleOf(back.outline), at ?? middleOf(outline)),
        name,
      ).toBeLessThan(0.1)
    }
  expect([set.pieces.length, set.doors.length]).toEqual([given.pieces.length, given.doors.length])
})

test.for([
  ['a binary DXF', Buffer.from('AutoCAD Binary DXF\r\n\x1a\0')],
  ['a DWG', Buffer.from('AC1032\0\0\0')],
  ['cut short', fileOf(ROOM).subarray(0, 500)],
  ['larger than 30 MB', Buffer.alloc(31 * 2 ** 20)],
  ['no lines', fileOf({ entities: '0 HATCH 8 FURN' })],
  [
    'a block within itself',
    fileOf({
      blocks: '0 BLOCK 2 A 10 0 20 0 0 INSERT 2 A 10 0 20 0 0 ENDBLK',
      entities: '0 INSERT 2 A 10 0 20 0',
    }),
  ],
])('it is refused as “%s”, with what to do', ([cause, bytes]) => {
  expect(() => readDxf(bytes)).toThrow(new RegExp(`${cause}.*Ask the designer`))
})
