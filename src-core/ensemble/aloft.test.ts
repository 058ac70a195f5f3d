import { vec3 } from 'gl-matrix'
import { expect, test } from 'vitest'
import { footAt, partPlaces } from '../body/extra-poses'
import { FULL_FRONT } from '../geometry/angle'
import { centreOf, distance } from '../geometry/point'
import { rectangle } from '../geometry/polygon'
import { extrasSeenBy } from '../mind/awareness'
import { extraAt, standsInFor } from '../take/ensemble'
import { figuresAt, poseAt } from '../take/sample'
import { field, instants, playedWith } from '../testing/ensembles'

const box = (name, at, width, depth, height) => ({
  name,
  height,
  outline: rectangle(at, width, depth, FULL_FRONT),
})
const bird = (rules, set = {}, more = '') =>
  playedWith(
    field(
      `ensemble lasts 20 s. bird has_altitude [1 m, 6 m]. bird appears at([-15, 0], facing: 0 deg, height: 2 m, called: Jay). ${more}
      ${rules.map((rule, at) => `rule "r${at}" each tick if ?one is_a bird and ${rule}.`).join('\n')}`,
      { set },
    ),
  )
const heightOf = ({ member }, time) => poseAt(member('Jay').keys, time).z

test('a bird climbs to the top of its band, dives, and lands on a piece', () => {
  const run = bird(
    [
      'now < 4 s then ?one climbs',
      'now >= 4 s and now < 8 s then ?one dives',
      'now >= 8 s then ?one lands tower',
    ],
    { pieces: [box('tower', [12, 8], 3, 3, 4)] },
  )
  expect(heightOf(run, 4)).toBeGreaterThan(5.7)
  expect(heightOf(run, 8)).toBeLessThan(1)
  expect(heightOf(run, 20)).toBe(4)
  expect(distance(run.at('Jay', 20), [12, 8])).toBeLessThan(2.2)
})

test('it leans into a turn, and points up as it climbs', () => {
  const axisOf = ({ take, member }, time, axis) =>
    vec3.transformQuat([], axis, partPlaces(take, extraAt(take, member('Jay'), time), time)[0].turn)
  expect(axisOf(bird(['now < 9 s then ?one climbs']), 1, [0, 0, 1])[1]).toBeGreaterThan(0.3)
  const leftwards = bird([
    'now < 2 s then ?one moves_forward',
    'now >= 2 s then ?one pursues [-12, 15]',
  ])
  expect(axisOf(leftwards, 2.3, [1, 0, 0])[1]).toBeLessThan(-0.3)
})

test('a cat cannot catch a bird until it is down', () => {
  const cat = `cat has_height 0.3 m. cat has_sight 40 m. cat has_speed 4 m/s. cat appears at([-14, 3]).
    rule "Stalk" each tick if ?cat is_a cat then ?cat pursues bird.
    rule "Pounce" each tick if ?cat is_a cat and ?cat catches ?one then ?one dies.`
  const { member } = bird(['now >= 10 s then ?one lands'], {}, cat)
  expect(member('Jay').deaths[0]).toBeGreaterThan(10)
})

test('what is known of another’s height widens while it is out of sight, and still holds it', () => {
  const asks = (test) =>
    bird(
      ['now >= 0 then ?one moves_forward'],
      { pieces: [box('wall', [-4, 6], 14, 0.5, 9)] },
      `owl has_shape bird. owl has_speed 0. owl has_sight 30 m. owl appears at([-15, 12], facing: -90 deg, called: Owl).
      rule "Asks" each tick if ?owl is_a owl and ${test} then ?owl dies.`,
    ).member('Owl').deaths?.[0]
  expect(asks('highest(?owl, Jay) - lowest(?owl, Jay) > 3 m')).toBeGreaterThan(2)
  expect(
    asks('(altitude(Jay) > highest(?owl, Jay) or altitude(Jay) + 0.2 m < lowest(?owl, Jay))'),
  ).toBeUndefined()
})

test('a flock goes where its character’s sketch plan takes it', () => {
  const show = field(
    'ensemble lasts 40 s. starling has_shape bird. starling appears scattered(20). starling embodies FLOCK.',
    {
      cast: { FLOCK: [-10, -10] },
      set: { marks: [{ name: 'roost', at: [10, 10] }] },
    },
  )
  show.scenes[0].plans = [{ id: 'p', who: 'FLOCK', text: 'import stage; go(roost);' }]
  const { take, of, at } = playedWith(show)
  expect(distance(figuresAt(take, 39)[0].at, [10, 10])).toBeLessThan(0.5)
  expect(distance(centreOf(of('starling').map(({ name }) => at(name, 39))), [10, 10])).toBeLessThan(
    1,
  )
  expect(standsInFor(take, 'FLOCK')).toBe(true)
})

test('a driver judges how soon another will arrive, and an impatient one stops waiting', () => {
  const setsOff = (patience) => {
    const { member } = playedWith(
      field(
        `ensemble lasts 14 s. ensemble has_variation 0. crossing covers [[28, -3], [34, 3]].
        car appears at([-30, 0], facing: 0 deg, called: Lorry). car appears at([31, -30], facing: 90 deg, called: Cab). ${patience}
        rule "Drive" each tick if ?car is_a car then ?car moves_forward.
        rule "Wait" each tick if Cab is not impatient and Cab is stopped and not Lorry is_in crossing and time_to(Lorry, crossing) > 4 s then Cab stays.`,
        { side: 90 },
      ),
    )
    return member('Cab').keys.find(([, , y]) => y > -30)[0]
  }
  expect(setsOff('')).toBeCloseTo(5.8, 0)
  expect(setsOff('Cab has_patience 2 s.')).toBeCloseTo(2.4, 0)
})

test('an extra always has a foot that is still, and a character sees those in front of her', () => {
  const { take, member } = playedWith(
    field(
      `ensemble lasts 12 s. guest appears at([6, 0], called: Ahead). guest appears at([-6, 0], called: Behind). walker appears at([0, 12], called: Walker).
      rule "Stroll" each tick if ?one is_a walker then ?one meanders_forward.`,
      { cast: { ANNA: [0, 0] } },
    ),
  )
  const walker = extraAt(take, member('Walker'), 0)
  const slid = instants(1, 11, 0.01).reduce(
    (sum, time) =>
      sum +
      Math.min(
        ...[1, -1].map((side) =>
          vec3.distance(footAt(walker, side, time).at, footAt(walker, side, time + 0.01).at),
        ),
      ),
    0,
  )
  expect(vec3.distance(footAt(walker, 1, 1).at, footAt(walker, 1, 5).at)).toBeGreaterThan(3)
  expect(slid).toBeLessThan(0.05)
  const facing = {
    ...take,
    appearances: [
      { ...take.appearances[0], keys: take.appearances[0].keys.map((key) => key.with(4, 0.1)) },
    ],
  }
  expect(
    extrasSeenBy(facing, 'ANNA', 0)
      .map((extra) => extra.member.name)
      .filter((name) => name !== 'Walker'),
  ).toEqual(['Ahead'])
})

test('a large crowd goes on to the end of a long scene', () => {
  const { take, notes } = playedWith(
    field(
      'ensemble lasts 820 s. ant appears scattered(1000). rule "Roam" each tick if ?one is_a ant then ?one meanders.',
      { side: 120 },
    ),
  )
  const moving = take.ensemble.members.filter(
    ({ keys }) => distance(poseAt(keys, 810).at, poseAt(keys, 819).at) > 1,
  )
  expect(moving.length).toBeGreaterThan(900)
  expect(notes).toEqual([expect.stringContaining('every 0.4 s')])
}, 60_000)
