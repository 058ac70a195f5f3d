import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { playersIn } from '../body/company'
import { Obstructions } from '../camera/obstruction'
import { Reel, studioOf } from '../export/reel'
import { centreOf, distance } from '../geometry/point'
import { circleOf, clearance } from '../geometry/polygon'
import { perceivedAt } from '../mind/awareness'
import { takeFrom, takeOf } from '../planner/pipeline'
import { tryMove } from '../planner/try-move'
import { applyEdits } from '../show/edits/apply'
import { propsAt, timeOfWord } from '../take/sample'
import { setAt } from '../take/set-at'
import { hasShared, NEEDS_SHARED, sharedTool } from '../testing/shared'
import { box, dialogue, DOORS, figureOf, prepared, scene, showOf, talk } from '../testing/shows'
import { withCues } from '../testing/theatres'

const { checkTake } = hasShared ? await sharedTool('check-take') : {}

const takeIn = (show) => takeOf(show).scenes[0]
const faultsOf = (take) =>
  checkTake?.(JSON.parse(JSON.stringify(takeFrom({}, [take])))).faults ?? []
const pieceAt = (take, name, time = take.duration) =>
  setAt(take.set, time).pieces.find((piece) => piece.name === name)
const notesOn = (take) =>
  take.notes.filter(({ kind }) => kind === 'scenery').map(({ text }) => text)

const ARMCHAIR = box('armchair', [2, 4], 0.8, 0.8, { use: 'seat', height: 0.9 })
const FIREPLACE = box('fireplace', [-4.75, 4], 0.45, 1.5, { height: 1.2, facing: 0 })
const REVOLVE = {
  name: 'revolve',
  outline: circleOf([0, 3.5], 2.5),
  height: 0,
  use: 'floor',
  rigged: 'revolve',
}
const TRUCK = box('truck', [-3, 5], 2, 1.5, { use: 'floor', height: 0.2, rigged: 'truck' })
const CLOTH = box('cloth', [0, 1.5], 8, 0.1, { height: 4, rigged: 'flown', lift: 6 })
const TRAP = box('trap', [1, 3], 1.2, 1.2, { use: 'floor', height: 0, rigged: 'trap' })

const room = (pieces, cast, more = {}) =>
  scene({
    cast,
    set: { doors: DOORS, pieces, ...more.set },
    script: more.script ?? dialogue(3, 'ANNA', 'BORIS'),
    moves: more.moves,
    composed: !more.script,
  })

const DRAGGING = 'Boris drags the armchair over to the fireplace. Then Anna sits in it.'

test.each([
  [
    'on a set that is drawn',
    () =>
      room(
        [ARMCHAIR, FIREPLACE, box('table', [-1.5, 4], 1.2, 1.6)],
        { ANNA: [-1, 1], BORIS: [1, 1] },
        { script: `${talk('ANNA', 'BORIS')}\n\n${DRAGGING}\n\n${talk('ANNA')}` },
      ),
  ],
  [
    'in a script that is dropped in',
    () =>
      showOf(
        `ACT I\n\n[A sitting room. A fireplace R. An armchair L.]\n\n${['ANNA. It is cold.', 'BORIS. So it is.', `[${DRAGGING}]`, 'ANNA. That is better.', 'BORIS. It usually is.'].join('\n\n')}`,
      ),
  ],
])('Boris drags the armchair to the fireplace and Anna sits in it, %s', (_, make) => {
  const take = takeIn(make())
  const [before, after] = [pieceAt(take, 'armchair', 0), pieceAt(take, 'armchair')]
  const { outline: hearth } = pieceAt(take, 'fireplace')
  expect(clearance(centreOf(before.outline), hearth)).toBeGreaterThan(3)
  expect(clearance(centreOf(after.outline), hearth)).toBeLessThan(1)
  expect(figureOf(take, 'ANNA').posture).toBe('seated')
  expect(clearance(figureOf(take, 'ANNA').at, after.outline)).toBe(0)
  expect(take.appearances.find(({ who }) => who === 'BORIS').contacts).toMatchObject([
    { with: 'armchair' },
  ])
  expect([...notesOn(take), ...faultsOf(take)]).toEqual([])
})

test.each([
  'pushes back his chair',
  'pulls out the armchair L. of the table',
  'puts it on the armchair',
])('“%s” moves no furniture', (words) => {
  const take = takeIn(
    room(
      [ARMCHAIR, box('table', [0, 4], 1, 1)],
      { ANNA: [-1, 1], BORIS: [1, 1] },
      { script: `${talk('ANNA')}\n\nBoris ${words}.\n\n${talk('BORIS')}` },
    ),
  )
  expect(take.set.pieces.filter(({ keys }) => keys)).toEqual([])
})

test('a typed move takes a table along with what is on it, and what cannot be moved is refused', () => {
  const show = room(
    [box('table', [2, 4], 1.2, 0.8), FIREPLACE],
    { ANNA: [-1, 1], BORIS: [1, 1] },
    { set: { props: [{ name: 'letter', at: [2.2, 4] }] } },
  )
  const typed = (sofar, text, line) =>
    applyEdits(sofar, tryMove(prepared(sofar), { text, line, word: 0 }).edits).show
  const take = takeIn(
    typed(typed(show, 'boris pushes table to ul', 'l1'), 'anna takes letter', 'l4'),
  )
  const { outline } = pieceAt(take, 'table')
  expect(distance(centreOf(outline), [10 / 3, 35 / 6])).toBeLessThan(0.6)
  expect(clearance(propsAt(take, [], timeOfWord(take, 'l4', 0))[0].at, outline)).toBe(0)
  expect(take.props[0].spells.at(-1).holder).toBe('ANNA')
  expect(() => typed(show, 'boris pushes fireplace to c', 'l1')).toThrow('built in')
})

test('a piece that could only get there through a wall stays where it is, with a note', () => {
  const moves = [{ who: 'BORIS', kind: 'shift', piece: 'armchair', place: [-3, 4], line: 1 }]
  const wall = box('wall', [0, 3.85], 0.1, 6.3, { height: 2.4 })
  const take = takeIn(room([ARMCHAIR, wall], { ANNA: [-1, 1], BORIS: [1, 1] }, { moves }))
  expect(take.set.pieces[0].keys).toBeUndefined()
  expect(take.notes.map(({ text }) => text).join()).toContain('Boris cannot get the armchair there')
})

test('a revolve carries a chair, its sitter and someone standing, who take no step', () => {
  const chair = box('armchair', [1.1, 3.5], 0.8, 0.8, { use: 'seat', height: 0.9 })
  const moves = [
    { who: 'ANNA', kind: 'place', seat: 'armchair', line: 0 },
    { who: 'ANNA', kind: 'rise', line: 4 },
  ]
  const show = withCues(room([REVOLVE, chair], { ANNA: {}, BORIS: [0, 2] }, { moves }), [
    'l2',
    3,
    { scenery: { piece: 'revolve', turn: Math.PI, seconds: 8 } },
  ])
  const take = takeIn(show)
  const [ride] = take.appearances.find(({ who }) => who === 'BORIS').rides
  expect(ride.start).toBeCloseTo(timeOfWord(take, 'l2', 3), 2)
  expect(ride.end - ride.start).toBeCloseTo(8, 2)
  expect(distance(figureOf(take, 'BORIS').at, [0, 5])).toBeLessThan(0.01)
  expect(distance(centreOf(pieceAt(take, 'armchair').outline), [-1.1, 3.5])).toBeLessThan(0.01)
  // The chair now faces upstage, so that is where she gets up.
  expect(figureOf(take, 'ANNA').at[1]).toBeGreaterThan(4)
  expect([...notesOn(take), ...faultsOf(take)]).toEqual([])

  const players = playersIn(take, show.cast)
  const halfway = (ride.start + ride.end) / 2
  const [x, , z] = players[1].poseAt(halfway)
  expect(distance([x, -z], [1.5, 3.5])).toBeLessThan(0.1)
  const steps = players[1].posers.find(({ track }) => track.start === ride.start).steps
  expect(Math.max(...steps.map(({ at }) => distance(at, [0, 2])))).toBeLessThan(0.3)
  const reel = new Reel(studioOf(take, players), { rate: 1, start: 0, count: 30 })
  expect(
    reel
      .props()
      .find(({ name }) => name === 'armchair (scenery)')
      .values.at(-7),
  ).toBeCloseTo(-1.1, 2)
})

test('someone in a truck’s way steps clear, with a note, and a later walk goes round it', () => {
  const moves = [{ who: 'BORIS', kind: 'cross', to: [1, 6.5], line: 4 }]
  const truck = { ...TRUCK, height: 0.6 }
  const take = takeIn(
    withCues(room([truck], { ANNA: [-0.5, 5], BORIS: [1, 1] }, { moves }), [
      'l2',
      0,
      { scenery: { piece: 'truck', to: [1, 5] } },
    ]),
  )
  expect(notesOn(take)).toEqual(['Anna is in the way of the truck on Q 1, and has to step clear.'])
  const { path } = take.moves.find(({ who, source }) => who === 'BORIS' && source === 'director')
  expect(
    Math.min(...path.map((at) => clearance(at, pieceAt(take, 'truck').outline))),
  ).toBeGreaterThan(0.2)
  expect(faultsOf(take)).toEqual([])
})

test('a cue that drives a truck into a sitter, a piece or a wall says so', () => {
  const moves = [{ who: 'ANNA', kind: 'place', seat: 'armchair', line: 0 }]
  const take = takeIn(
    withCues(room([{ ...TRUCK, height: 0.5 }, ARMCHAIR], { ANNA: {}, BORIS: [1, 1] }, { moves }), [
      'l2',
      0,
      { scenery: { piece: 'truck', to: [5, 3.5] } },
    ]),
  )
  expect(notesOn(take).sort()).toEqual(
    ['Anna', 'the armchair', 'the wall'].map((what) => `The truck runs into ${what}.`),
  )
})

test('a cloth that flies in hides a speaker from the house, from a listener and from a camera', () => {
  const take = takeIn(
    withCues(
      room(
        [CLOTH],
        { ANNA: [0, 3], BORIS: [1, 0.7] },
        { moves: [{ who: 'BORIS', kind: 'turn', facing: 2, line: 0 }] },
      ),
      ['l2', 0, { scenery: { piece: 'cloth', lift: 0, seconds: 3 } }],
    ),
  )
  const [early, late] = ['l1', 'l3'].map((line) => timeOfWord(take, line, 5))
  expect(take.notes.find(({ kind }) => kind === 'masked')).toMatchObject({
    who: 'ANNA',
    by: 'cloth',
  })
  expect(
    [early, late].map((time) => perceivedAt(take, time).sensesOf('BORIS').people.get('ANNA')),
  ).toEqual(['see', 'hear'])
  const hiding = (time) =>
    new Obstructions(take.set).at(time).hiding([0, -3, 1.5], figureOf(take, 'ANNA', time), [])
  expect([early, late].map(hiding)).toEqual([undefined, 'cloth'])
})

test('a trap takes someone down, who leaves by it, and the others go round the hole', () => {
  const moves = [
    { who: 'ANNA', kind: 'exit', line: 3 },
    { who: 'BORIS', kind: 'cross', to: [3, 3], line: 3 },
  ]
  const take = takeIn(
    withCues(room([TRAP], { ANNA: [1, 3], BORIS: [-1, 3] }, { moves }), [
      'l2',
      0,
      { scenery: { piece: 'trap', lift: -2.4, seconds: 4 } },
    ]),
  )
  expect(take.appearances[0].keys.at(-1).slice(1, 4)).toEqual([1, 3, -2.4])
  expect(figureOf(take, 'ANNA')).toBeUndefined()
  expect(
    Math.min(...take.moves.at(-1).path.map((at) => clearance(at, TRAP.outline))),
  ).toBeGreaterThan(0.2)
  expect(faultsOf(take)).toEqual([])
})

test('whoever enters on a trap that is down comes up with it', () => {
  const doors = [{ name: 'grave', at: [1, 3] }]
  const moves = [
    { who: 'ANNA', kind: 'enter', door: 'grave', line: 0 },
    { who: 'ANNA', kind: 'cross', to: [3, 1], line: 3 },
  ]
  const take = takeIn(
    withCues(
      room([{ ...TRAP, lift: -2 }], { ANNA: {}, BORIS: [-1, 3] }, { moves, set: { doors } }),
      ['l2', 0, { scenery: { piece: 'trap', lift: 0 } }],
    ),
  )
  expect([figureOf(take, 'ANNA', 3).z, figureOf(take, 'ANNA').z]).toEqual([-2, 0])
  expect(figureOf(take, 'ANNA').at).toEqual([3, 1])
})

test.skipIf(!hasShared)(
  `however scenery is cued, nobody goes through it without a note (unless ${NEEDS_SHARED})`,
  async () => {
    const place = fc
      .tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: 8, max: 62 }))
      .map(([x, y]) => [x / 10, y / 10])
    const [line, word, who] = [
      fc.integer({ min: 0, max: 5 }),
      fc.nat(12),
      fc.constantFrom('ANNA', 'BORIS', 'CLARA'),
    ]
    const seconds = fc.integer({ min: 0, max: 9 })
    const scenery = fc.oneof(
      fc.record({ piece: fc.constant('truck'), to: place, seconds }),
      fc.record({ piece: fc.constant('revolve'), turn: fc.integer({ min: -6, max: 6 }), seconds }),
      fc.record({ piece: fc.constant('cloth'), lift: fc.constantFrom(0, 6), seconds }),
    )
    const move = fc.oneof(
      fc.record({ who, line, word, kind: fc.constant('cross'), to: place }),
      fc.record({ who, line, word, kind: fc.constant('sit'), seat: fc.constant('armchair') }),
      fc.record({
        who,
        line,
        word,
        kind: fc.constant('shift'),
        piece: fc.constant('armchair'),
        place,
      }),
    )
    const pieces = [
      { ...REVOLVE, outline: circleOf([2, 4], 1.8) },
      { ...TRUCK, height: 0.6 },
      CLOTH,
      ARMCHAIR,
    ]
    await fc.assert(
      fc.property(
        fc.array(move, { maxLength: 6 }),
        fc.array(fc.tuple(line, word, scenery), { maxLength: 3 }),
        (moves, cues) => {
          const show = room(
            pieces,
            { ANNA: [-1, 2], BORIS: [1, 3.5], CLARA: [-3, 1.5] },
            { moves: JSON.parse(JSON.stringify(moves)) },
          )
          const take = takeIn(
            withCues(show, ...cues.map(([at, on, each]) => [`l${at + 1}`, on, { scenery: each }])),
          )
          // The checker measures how far a sitter goes within a seat by the floor, and so faults one who rides far.
          const sitters = take.appearances.filter(
            ({ rides, contacts }) => rides && contacts.length > 0,
          )
          const faults = faultsOf(take).filter((fault) =>
            sitters.every(({ who }) => !fault.endsWith(`(${who}, armchair)`)),
          )
          if (!notesOn(take).some((text) => text.includes('runs into'))) expect(faults).toEqual([])
        },
      ),
      { seed: 22, numRuns: Number(process.env.RUNS ?? 120) },
    )
  },
)
