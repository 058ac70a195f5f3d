import { expect, test } from 'vitest'
import { newTroubles, troublesIn } from '../export/venue-troubles'
import { distance } from '../geometry/point'
import { takeOf } from '../planner/pipeline'
import { readSource } from '../script/source/read-source'
import { writeSource } from '../script/source/write-source'
import { venueAround } from '../show/housing'
import { STOCK_STAGES } from '../show/stock'
import { audienceIn, seatCalled, seatsIn } from '../show/venue-seats'
import { box, dialogue, sample, scene, talk } from '../testing/shows'
import { GREAT_HOUSE, playedIn, theatre } from '../testing/theatres'
import { houseSeats } from './house'
import { glimpsesIn, hiddenShares, lossesOf, sightFromEverySeat } from './seat-map'

const takeIn = (venue, given) => takeOf(playedIn(venue, scene(given))).scenes[0]
const part = (kind, ...place) => ({ ...box(kind, ...place), kind })
const alone = (at) => ({ cast: { ANNA: at }, script: talk('ANNA', 'ANNA'), composed: true })

function blinded(take) {
  const seats = houseSeats(take.set)
  const shares = hiddenShares([sightFromEverySeat(take)], seats.length)
  return seats.filter((_, at) => shares[at] > 0.99).map(({ name }) => name)
}

test('a pillar blinds the seats that similar triangles say it does', () => {
  // Anna is at (0, 2). The pillar is from x = 0.8 to 1.2 and y = -6.6 to -6.2, so its shadow's edges have
  // slopes 0.8 / 8.6 and 1.2 / 8.2. Row D is 9 m from her: 0.84 to 1.32. E, 10 m: 0.93 to 1.46.
  // F, 11 m: 1.02 to 1.61. G, 12 m: 1.12 to 1.76. Seat 8 is on the centre line, and they are 0.5 m apart.
  const blocks = [
    {
      name: 'Stalls',
      at: [0, -4],
      facing: Math.PI / 2,
      rows: 7,
      seatsARow: 15,
      spacing: 0.5,
      pitch: 1,
    },
  ]
  const take = takeIn(
    theatre({ blocks, parts: [part('pillar', [1, -6.4], 0.4, 0.4)] }),
    alone([0, 2]),
  )
  expect(blinded(take)).toEqual(['Stalls D10', 'Stalls E10', 'Stalls F11', 'Stalls G11'])
  const seat = houseSeats(take.set).findIndex(({ name }) => name === 'Stalls F11')
  expect(lossesOf([sightFromEverySeat(take)], seat)).toMatchObject([{ cause: 'the pillar' }])
})

test('the proscenium hides an upstage corner from its own side, and a balcony’s front hides the edge', () => {
  const narrow = theatre({ proscenium: { upstage: 0, width: 4, height: 6 } })
  const lost = blinded(takeIn(narrow, alone([4, 3])))
  expect([lost.includes('Stalls A15'), lost.includes('Stalls A1')]).toEqual([true, false])
  const blocks = [
    {
      name: 'Gods',
      at: [0, -6],
      facing: Math.PI / 2,
      rows: 2,
      seatsARow: 1,
      level: 7,
      rise: 0.3,
      isBalcony: true,
    },
  ]
  const tall = theatre({ blocks, proscenium: { upstage: 0, width: 10, height: 12 } })
  expect([0.5, 6.5].map((y) => blinded(takeIn(tall, alone([0, y]))))).toEqual([
    ['Gods A1', 'Gods B1'],
    ['Gods B1'],
  ])
})

test('a curved block keeps its radius, an aisle takes out seats, and the numbers run on', () => {
  const blocks = [
    {
      name: 'Stalls',
      at: [0, -4],
      facing: Math.PI / 2,
      rows: 3,
      seatsARow: 9,
      radius: 8,
      firstRow: 'Y',
    },
  ]
  const seats = seatsIn(theatre({ blocks, parts: [part('aisle', [0, -5], 0.4, 4)] }))
  expect([0, 7, 8, 23].map((at) => seatCalled(seats[at]))).toEqual([
    'Stalls Y1',
    'Stalls Y8',
    'Stalls Z1',
    'Stalls AA8',
  ])
  for (const { at } of seats.slice(8, 16)) expect(distance(at, [0, 4])).toBeCloseTo(8.9, 2)
  expect(seats[0].at[0]).toBeLessThan(0)
})

test('a plain theatre round each stock stage has that kind of house', () => {
  for (const stage of STOCK_STAGES)
    expect(audienceIn(venueAround(stage, 'Here'))).toBe(stage.audience)
})

test('a venue with no seat, or too many, is refused', () => {
  const show = scene(alone([0, 2]))
  expect(() => playedIn(theatre({ blocks: [] }), show)).toThrow('at least one seat')
  const huge = { name: 'Field', at: [0, -4], facing: 1.5, rows: 100, seatsARow: 200 }
  expect(() => playedIn(theatre({ blocks: [huge] }), show)).toThrow('at most 10,000 seats')
})

test('a note counts the real seats', () => {
  const take = takeIn(GREAT_HOUSE, {
    cast: { ANNA: [0, 3], BORIS: [0, 2.3] },
    script: talk('ANNA', 'BORIS'),
    composed: true,
  })
  const note = take.notes.find(({ kind }) => kind === 'masked')
  expect(note.text).toContain(`Anna from ${note.seats.length} of 1500 seats`)
  expect(note.seats).toHaveLength(blinded({ ...take, lines: take.lines.slice(0, 1) }).length)
})

test('the planner keeps people where the real seats can see them, and walks round a pillar on the stage', () => {
  const given = {
    cast: { ANNA: {}, BORIS: {} },
    script: `Anna and Boris enter.\n\n${dialogue(4, 'ANNA', 'BORIS')}`,
  }
  const venue = theatre({
    parts: [part('masking', [-2.6, -0.5], 5.6, 0.1), part('pillar', [2, 3], 0.5, 0.5)],
  })
  const hidden = (take) =>
    hiddenShares([sightFromEverySeat(take)], 150).reduce((sum, share) => sum + share / 150, 0)
  const stock = takeOf(scene(given)).scenes[0]
  const own = takeIn(venue, given)
  expect(own.set.pieces.map(({ name }) => name)).toEqual(['pillar'])
  expect(hidden(own)).toBeLessThan(0.5 * hidden({ ...stock, set: own.set }))
})

test('a vomitory that reaches the stage is a way on', () => {
  const venue = theatre({ proscenium: undefined, parts: [part('vomitory', [3, -2], 1, 4)] })
  expect(takeIn(venue, alone([0, 2])).set.doors).toMatchObject([{ name: 'vomitory', at: [3, 0] }])
})

test('someone waiting in a wing is seen from the far side of the house, until it is masked', () => {
  const given = {
    cast: { ANNA: {} },
    set: { doors: [{ name: 'wing R', at: [-5, 1], kind: 'wing' }] },
    script: `Anna enters.\n\n${talk('ANNA')}`,
  }
  const blocks = [{ name: 'Stalls', at: [0, -1.5], facing: Math.PI / 2, rows: 2, seatsARow: 25 }]
  const take = takeIn(theatre({ blocks }), given)
  const [{ who, seats }] = glimpsesIn(take)
  expect(who).toEqual(['ANNA'])
  expect(Math.min(...seats.map((seat) => houseSeats(take.set)[seat].at[0]))).toBeGreaterThan(-1)
  expect(
    glimpsesIn(takeIn(theatre({ blocks, parts: [part('masking', [-5.4, 0.8], 0.1, 1.2)] }), given)),
  ).toEqual([])
})

test('on tour, the list has what the smaller house spoils and nothing that was wrong at home', () => {
  const home = sample('playhouse')
  const hall = theatre({
    stage: box('', [0, 3], 9, 6).outline,
    proscenium: { upstage: 0, width: 4, height: 4 },
    hasFlies: false,
  })
  const troubles = (show) => takeOf(show).scenes.flatMap((take) => troublesIn(take, show.cast))
  const texts = newTroubles(troubles(home), troubles(playedIn(hall, home))).map(({ text }) => text)
  expect(texts).toEqual(
    expect.arrayContaining([
      'The set runs 1.1 m past the edge of the stage.',
      'The station sign cannot be flown: there are no flies.',
      'There is no room to wait behind the hall door.',
      expect.stringMatching(/^The proscenium.* Nora from \d+ of 150 seats/),
    ]),
  )
  expect(newTroubles(troubles(home), troubles(home))).toEqual([])
})

test('a source keeps the venue, the crew and what the cues do', () => {
  const show = sample('playhouse')
  expect(readSource(writeSource(show), '', () => '')).toEqual(show)
})
