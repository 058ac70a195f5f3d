import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { apart, degrees, turn } from '../../geometry/angle'
import { bearing, distance, rounded } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { parseQuestion } from '../../knowledge/parse'
import { poseAt } from '../../take/sample'
import { field, instants, playedWith } from '../../testing/ensembles'
import { box, sample } from '../../testing/shows'
import { constraintOf } from './constraints'
import { allowedBy, conflictIn, solve } from './solve'

describe('the solver', () => {
  const scope = {
    variables: ['x', 'y', 'hand'],
    givens: [],
    symbols: ['left', 'right'],
    table: () => undefined,
    refusal: Error,
  }
  const real = (name) => ({ name, domain: [[-10, 10]], precision: 0.01, wanted: () => 0 })
  const variables = [
    real('x'),
    real('y'),
    {
      name: 'hand',
      domain: [
        [0, 0],
        [1, 1],
      ],
      precision: 0,
      wanted: () => 0,
    },
  ]
  const morsel = (name, ...texts) => ({
    name,
    givens: {},
    alternatives: texts.map((text) => constraintOf(parseQuestion(text), scope)),
  })

  test('propagation leaves a union of intervals, and settles a discrete variable', () => {
    const [x, y, hand] = allowedBy(variables, [
      morsel('a', 'abs(x) >= 4 and y = x / 2 and y <= 3'),
      morsel('b', 'hand = right or x > 7'),
    ])
    expect([x, y, hand].map((union) => union.map((part) => part.map(rounded)))).toEqual([
      [
        [-10, -4],
        [4, 6],
      ],
      [
        [-5, -2],
        [2, 3],
      ],
      [[1, 1]],
    ])
  })

  test('alternatives are taken in order, and the later morsel gives way first', () => {
    const morsels = [morsel('a', 'x = 5', 'x < 0'), morsel('b', 'x = 6', 'y = x + 1')]
    expect(solve(variables, morsels, {})).toMatchObject({ choices: [0, 1], values: { x: 5, y: 6 } })
    expect(solve(variables, [...morsels, morsel('c', 'x <= 2')], {}).choices).toEqual([1, 1, 0])
  })

  test('splitting finds what propagation cannot', () => {
    const { x, y } = solve(
      variables,
      [morsel('a', 'x * y >= 12 and x + y <= 7.5 and x + y >= 0')],
      {},
    ).values
    expect([x * y >= 11.999, x + y <= 7.501]).toEqual([true, true])
  })

  test('a conflict names only those that have a part in it', () => {
    const morsels = [
      morsel('a', 'x > 3'),
      morsel('b', 'hand = left'),
      morsel('c', 'y = x'),
      morsel('d', 'y < 1', 'y < 2'),
    ]
    expect(conflictIn(variables, morsels, {})).toEqual(['a', 'c', 'd'])
  })

  test('propagation never loses a solution', async () => {
    const whole = fc.integer({ min: -9, max: 9 })
    const sums = fc.constantFrom(
      ['x + y', (x, y) => x + y],
      ['x * y', (x, y) => x * y],
      ['abs(x - y)', (x, y) => Math.abs(x - y)],
      ['min(x, y)', Math.min],
    )
    await fc.assert(
      fc.property(
        whole,
        whole,
        fc.array(fc.tuple(sums, fc.constantFrom('=', '<=', '>=')), { maxLength: 4 }),
        (x, y, claims) => {
          const left = allowedBy(
            variables,
            claims.map(([[text, of], sign]) => morsel(text, `${text} ${sign} ${of(x, y)}`)),
          )
          for (const [at, value] of [x, y].entries())
            expect(left[at].some(([low, high]) => low <= value && value <= high)).toBe(true)
        },
      ),
    )
  })
})

const SEEDS = [1, 2, 3]
const sailed = (knowledge, options) =>
  playedWith(
    field(`ensemble lasts 25 s. wind blows from(90 deg, at: 5 m/s). ${knowledge}`, {
      side: 240,
      ...options,
    }),
  )

describe('right of way', () => {
  /** Each has the one who must give way first. */
  const MEETINGS = {
    'Port gives way to starboard': [[[-15, 0], 45, [60, 75]], [[15, 0], 135, [-60, 75]], ''],
    'Windward gives way to leeward': [[[0, 14], -20, [100, -22]], [[0, -4], 10, [100, 14]], ''],
    'The overtaker keeps clear': [
      [[-14, 0], 0, [100, 0]],
      [[0, 0], 0, [110, 0]],
      'Stander has_speed 1.2 m/s.',
    ],
  }
  const meeting = (rule, seed, more = '') => {
    const [giver, stander, extra] = MEETINGS[rule]
    const boat = (name, [at, facing, to]) =>
      `boat appears at([${at}], facing: ${facing} deg, called: ${name}). ${name} sails [[${to}]].`
    return sailed(`${boat('Giver', giver)} ${boat('Stander', stander)} ${extra} ${more}`, { seed })
  }
  const swerveOf = ({ keys }, until = Infinity) =>
    Math.max(...keys.filter(([time]) => time <= until).map((key) => apart(key[4], keys[0][4])))
  const gapOf = ({ at }) =>
    Math.min(
      ...instants(0, 25, 0.2).map((time) => distance(at('Giver', time), at('Stander', time))),
    )

  test.for(Object.keys(MEETINGS))('%s, and not once that morsel is taken away', (rule) => {
    for (const seed of SEEDS) {
      const kept = meeting(rule, seed)
      expect(swerveOf(kept.member('Giver'))).toBeGreaterThan(degrees(12))
      expect(swerveOf(kept.member('Stander'))).toBeLessThan(degrees(2))
      expect(gapOf(kept)).toBeGreaterThan(4.2)
      expect(kept.watch('Giver').map(({ proposals }) => proposals[0].rule)).toContain(rule)

      const lost = meeting(rule, seed, `Giver lacks "${rule}".`)
      const close = instants(0, 25, 0.2).find(
        (time) => distance(lost.at('Giver', time), lost.at('Stander', time)) < 8.5,
      )
      expect(swerveOf(lost.member('Giver'), close - 1)).toBeLessThan(degrees(2))
      expect(swerveOf(kept.member('Giver'), close - 1)).toBeGreaterThan(degrees(8))
    }
  })
})

test('a plan has one leg on a reach, a tack on a beat, and a node to clear an island', () => {
  const nodesTo = (goal, set) =>
    sailed(`boat appears at([0, 0], facing: 45 deg). boat sails [[${goal}]].`, { set }).watch(
      'boat 1',
    )[0].nodes
  expect(nodesTo([60, 0])).toEqual([[60, 0]])
  const [tack] = nodesTo([0, 60])
  for (const heading of [bearing([0, 0], tack), bearing(tack, [0, 60])])
    expect(apart(heading, degrees(90))).toBeCloseTo(degrees(46), 1)
  expect(nodesTo([60, 0], { pieces: [box('island', [30, 0], 10, 10)] })).toHaveLength(2)
})

test('a tack is not broken off past its point of no return, and loses way', () => {
  const { member, watch } = sailed(
    'boat appears at([0, 0], facing: 45 deg). boat sails [[8, 8], [-30, 40]]. ',
  )
  const turning = watch('boat 1').filter(({ proposals }) => proposals[0].rule === 'Tacking')
  const headings = turning.map(({ time }) => poseAt(member('boat 1').keys, time).facing)
  expect(headings).toEqual(headings.toSorted((a, b) => a - b))
  expect(headings.at(-1) - headings[0]).toBeGreaterThan(degrees(70))
  expect(Math.hypot(...turning.at(-1).velocity)).toBeLessThan(
    0.8 * Math.hypot(...turning[0].velocity),
  )
})

test('with no solution a boat slows and stops, and the note names the morsels', () => {
  const { notes, at } =
    sailed(`boat appears at([0, 0], facing: 0). boat sails [[100, 0]]. boat knows "Head to wind".
    morsel "Head to wind" for each tick if present_speed > 2 m/s or tack_age < 0 or wind_speed > 5.5 m/s require abs(course) < 10 deg.
    wind blows from(90 deg, at: 5 m/s, time: 5 s). wind blows from(90 deg, at: 6 m/s, time: 6 s).`)
  expect(notes).toEqual([
    'boat 1 slows and stops, since nothing satisfies “Points of sail” and “Head to wind”.',
  ])
  expect(at('boat 1', 7)[0]).toBeGreaterThan(3)
  expect(at('boat 1', 25)).toEqual(at('boat 1', 12))
})

test.for([...SEEDS, 4, 5])(
  'six boats beat to the mark, round it once to port and finish, with seed %i',
  (seed) => {
    const { of, take, notes, watch } = playedWith({ ...sample('regatta'), seed })
    expect([of('boat').length, notes]).toEqual([6, []])
    for (const { name, keys } of of('boat')) {
      const bearings = keys.map(([, x, y]) => bearing([0, 92], [x, y]))
      const wound = bearings.reduce(
        (sum, each, at) => sum + turn(bearings[at - 1] ?? each, each),
        0,
      )
      expect(Math.round(wound / (2 * Math.PI)), name).toBe(1)
      expect(contains(take.ensemble.regions.at(-1).outline, keys.at(-1).slice(1, 3)), name).toBe(
        true,
      )
    }
    if (seed > 1) return
    const firstLegs = [20, 30].map((time) => {
      const [{ nodes }] = watch('Avocet').filter((each) => each.time >= time)
      return apart(bearing(...nodes.slice(-2)), degrees(time < 22 ? 90 : 105))
    })
    for (const offWind of firstLegs) expect(offWind).toBeCloseTo(degrees(46), 0.8)
  },
)
