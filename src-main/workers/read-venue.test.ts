import { expect, test } from 'vitest'
import { venueText } from '#core/show/venue'
import { theatre } from '#core/testing/theatres'
import { readSeats, readVenue } from './read-venue'

const SEATS = [
  { block: 'Stalls', row: 'A', number: '1', at: [-0.5, -3], level: -0.9 },
  { block: 'Café', row: 'B', number: '2', at: [1.25, -4], level: 0 },
]

test.each([
  ['plain', Buffer.from('block,row,seat,x,y,z\nStalls,A,1,-5.0E-01,-3,-0.9\nCafé,B,2,1.25,-4,\n')],
  [
    'from a European spreadsheet',
    Buffer.from(
      '\ufeffsep=;\r\nSection;Row;Number;X;Y;Z;Price\r\nStalls;A;1;-0,5;-3;-0,9;20\r\nCafé;B;2;1,25;-4;0;9\r\n;;;;;;\r\n',
    ),
  ],
  [
    'as Unicode text, in millimetres',
    Buffer.from(
      '\ufeffRow\tSeat\tBlock\tx (mm)\ty (mm)\tz (mm)\r\nA\t1\tStalls\t-500\t-3000\t-900\r\nB\t2\tCafé\t1250\t-4000\t0',
      'utf16le',
    ),
  ],
])('seats are read: %s', (_, bytes) => expect(readSeats(bytes, 'm')).toEqual(SEATS))

test('a bare length is in the show’s units', () => {
  expect(readSeats(Buffer.from('row,seat,x,y\nA,1,10,-2 m'), 'ft')[0].at).toEqual([3.048, -2])
})

test.each([
  ['row,seat,x\nA,1,0', 'no column called y'],
  ['row,seat,x,y\n', 'lists no seats'],
  ['row,seat,x,y\nA,1,0,-3\nA,2,left,-3', 'line 3: “left” is not a length, under x'],
  ['row,seat,x,y\nA,1,0,-3\nA,1,1,-3', 'line 3: Seat A1 is listed twice'],
  ['row,seat,x,y\nA,1,0,5,-3,5', 'line 2: it has more cells'],
  ['block,row,seat,x,y\nStalls,A,1,0,-3\nTotal,,,0,-3', 'line 3: it has no seat number'],
  ['row,seat,x,y\nA,1,0,-3000', 'Check the units'],
  ['row,seat,x,y\n"A,1,0,-3', 'not a CSV'],
])('%j is refused', (text, cause) => expect(() => readSeats(Buffer.from(text), 'm')).toThrow(cause))

test('a venue’s file reads back, and another kind of file is refused', () => {
  expect(readVenue(Buffer.from(venueText(theatre())))).toEqual(theatre())
  expect(() => readVenue(Buffer.from('{"format": "apprentice-source/1"}'))).toThrow(
    'apprentice-venue/1',
  )
})
