import * as fc from 'fast-check'
import { vec3 } from 'gl-matrix'
import { describe, expect, test } from 'vitest'
import { bvhOf } from '../export/bvh'
import { degrees } from '../geometry/angle'
import { takeOf } from '../planner/pipeline'
import { anyShow, between, runs } from '../testing/random-shows'
import { hasShared, NEEDS_SHARED, sharedText, sharedTool } from '../testing/shared'
import { box, ROOM, scene, sharedCase, talk } from '../testing/shows'
import { offsetFrom, worstOf } from '../testing/soundness'
import { errorsAgainst } from '../testing/walking'
import { playersIn } from './company'
import { gaitCalled, GAITS, WALK } from './gaits'
import { jointCalled, placesIn } from './skeleton'
import { trialWalk } from './trial-walk'

function staged(given) {
  const show = given.scenes ? given : scene({ script: 'Silence.', ...given })
  const [take] = takeOf(show).scenes
  return { take, players: playersIn(take, show.cast, show.gaits) }
}

const placeOf = (player, time, joint) =>
  placesIn(player.skeleton, player.poseAt(time))[jointCalled(joint)]

function expectSound({ players, take }) {
  const worst = worstOf(players[0], take.set)
  const haste = take.moves.some(({ gait }) => gait === 'run') ? 1.25 : 1
  const bounds = {
    drift: 0.005,
    sinking: 0.002,
    stretch: 1e-5,
    strain: 1,
    jump: 0.25 * haste,
    spin: 0.75 * haste,
  }
  for (const [kind, bound] of Object.entries(bounds))
    expect(worst[kind].value, `${kind} ${worst[kind].where}`).toBeLessThan(bound)
}

const PACES = { run: 2.2, brisk: 1.25, stamp: 1.15, walk: 1, bowlegged: 0.9 }
const anyWalker = fc.record({
  gait: fc.constantFrom(...GAITS.map(({ name }) => name), 'stamp+bowlegged', 'old+drunk'),
  height: between(1.35, 2.05),
})
const crossing = ({ gait }, to, more = {}) => ({
  who: 'ANNA',
  kind: 'cross',
  line: 0,
  to,
  gait,
  speed: 1.3 * (PACES[gait] ?? 0.65),
  ...more,
})

test('on any curve, in any gait and at any height, a body is sound', async () => {
  const place = fc.tuple(between(-4, 4), between(1, 6))
  await fc.assert(
    fc.property(
      anyWalker,
      place,
      place,
      place,
      between(-3, 3),
      (walker, bend, to, back, facing) => {
        const moves = [
          crossing(walker, to, { via: [bend] }),
          crossing(walker, back, { step: 1, facing }),
        ]
        expectSound(staged({ cast: { ANNA: { start: [0, 3], height: walker.height } }, moves }))
      },
    ),
    runs(60),
  )
})

test('and up and down any stairs, with each foot on a tread', async () => {
  await fc.assert(
    fc.property(
      anyWalker,
      between(0.12, 0.2),
      between(0.27, 0.35),
      between(-4, -3),
      (walker, riser, going, start) => {
        const treads = [0, 1, 2, 3].map((step) =>
          box(`tread ${step}`, [step * going - 1, 3], going, 1.4, {
            use: 'floor',
            height: (step + 1) * riser,
          }),
        )
        const pieces = [
          ...treads,
          box('landing', [3.5 * going + 0.5, 3], 3, 1.4, { use: 'floor', height: 5 * riser }),
        ]
        const moves = [crossing(walker, [2, 3]), crossing(walker, [-3, 3], { step: 1 })]
        const played = staged({
          cast: { ANNA: { start: [start, 3], height: walker.height } },
          set: { pieces },
          moves,
        })
        expectSound(played)
        expect(new Set(played.players[0].posers[0].steps.map(({ z }) => z)).size).toBeGreaterThan(3)
      },
    ),
    runs(40),
  )
})

test('no pose holds a NaN, in any show or any impossible gait', async () => {
  await fc.assert(
    fc.property(anyShow, between(-50, 50), (show, wild) => {
      const gaits = [{ ...WALK, stride: wild, duty: -wild, foot: WALK.foot.map(() => wild) }]
      const { take, players } = staged({ ...show, gaits })
      for (const player of players)
        for (let time = 0; time < take.duration; time += 0.23)
          expect(player.poseAt(time).every(Number.isFinite)).toBe(true)
    }),
    runs(15),
  )
})

test.for(GAITS)('nor at the very instant that a foot lands or lifts, in a $name', (gait) => {
  const { player } = trialWalk(gait, 0.7)
  const instants = player.posers[0].steps.flatMap(({ lift, land }) => [lift, land])
  expect(instants.filter((time) => player.poseAt(time).some(Number.isNaN))).toEqual([])
})

test('an impossible gait is clamped and noted', () => {
  const show = scene({
    cast: { ANNA: [0, 3] },
    script: 'Silence.',
    moves: [crossing({ gait: 'giant' }, [3, 3])],
  })
  const gaits = [{ ...WALK, name: 'giant', stride: 9 }]
  expect(gaitCalled('giant', gaits).stride).toBe(1.05)
  expect(staged({ ...show, gaits }).take.notes[0].text).toContain('stride of the gait “giant”')
})

test('angry and bowlegged gives both, and a run has flight', () => {
  const both = gaitCalled('stamp+bowlegged')
  expect([both.foot, both.kneesOut]).toEqual([
    gaitCalled('stamp').foot,
    gaitCalled('bowlegged').kneesOut,
  ])
  const flies = (gait) => {
    const { steps } = staged({ cast: { ANNA: [-4, 3] }, moves: [crossing({ gait }, [4, 3])] })
      .players[0].posers[0]
    return steps.slice(3).some(({ lift }, index) => lift < steps[index + 2].land - 0.03)
  }
  expect([flies('walk'), flies('run')]).toEqual([false, true])
})

test('a pose does not depend on which were asked for before it', () => {
  const given = {
    cast: { ANNA: [0, 4] },
    set: ROOM,
    script: `ANNA sits on the sofa.\n\n${talk('ANNA')}`,
  }
  const [[played], [fresh]] = [staged(given).players, staged(given).players]
  for (let time = 9; time > 0; time -= 0.1) played.poseAt(time)
  expect(played.poseAt(2.5)).toEqual(fresh.poseAt(2.5))
})

describe('business', () => {
  const PAIR = { ANNA: [0, 4], BORIS: [-2, 1.5] }

  test.for([
    ['sits on the sofa', 0.535],
    ['sits on the stool', 0.385],
    ['kneels', 0.485],
    ['lies down', 0.11],
  ])('someone who %s has their hips at %d m, and gets up again soundly', ([does, level]) => {
    const pieces = [...ROOM.pieces, box('stool', [0, 2], 0.4, 0.4, { use: 'seat', height: 0.3 })]
    const played = staged({
      cast: { ANNA: [0, 4] },
      set: { pieces },
      script: `ANNA ${does}.\n\nA long pause.\n\nANNA rises.`,
    })
    expect(placeOf(played.players[0], played.take.moves[0].end + 0.4, 'Hips').at[1]).toBeCloseTo(
      level,
      2,
    )
    expectSound(played)
  })

  test('in a handshake the hands meet', () => {
    const { take, players } = staged({ cast: PAIR, script: 'ANNA shakes hands with BORIS.' })
    const palms = players.map((player) =>
      offsetFrom(placeOf(player, take.moves[0].end - 0.8, 'RightHand'), [0, -0.075, 0]),
    )
    expect(vec3.distance(...palms)).toBeLessThan(0.07)
  })

  test('a bow lowers the head, and a point aims the arm', () => {
    const {
      take,
      players: [anna],
    } = staged({ cast: PAIR, script: 'ANNA bows.\n\nANNA points at BORIS.' })
    const [bowing, pointing] = take.moves.map(({ end }) => end - 0.65)
    expect(placeOf(anna, bowing, 'Head').at[1]).toBeLessThan(placeOf(anna, 0, 'Head').at[1] - 0.15)
    const [shoulder, hand] = ['RightArm', 'RightHand'].map(
      (joint) => placeOf(anna, pointing, joint).at,
    )
    expect(
      vec3.angle(vec3.subtract([], hand, shoulder), vec3.subtract([], [-2, 1.4, -1.5], shoulder)),
    ).toBeLessThan(degrees(5))
  })

  test('the head turns to a new speaker ahead of the body', () => {
    const { take, players } = staged({
      cast: { ANNA: [-2, 2], BORIS: [0, 2.6], CLARA: [2, 2] },
      script: talk('ANNA', 'CLARA'),
      composed: true,
    })
    const towardsClara = (joint) =>
      vec3.transformQuat(
        [],
        [0, 0, 1],
        placeOf(players[1], take.lines[1].start - 0.2, joint).turn,
      )[0]
    expect(towardsClara('Head')).toBeGreaterThan(towardsClara('Hips') + 0.5)
  })
})

test('a plain walk is a human one', async ({ skip }) => {
  skip(!hasShared, NEEDS_SHARED)
  const {
    take,
    players: [anna],
  } = staged(sharedCase('walk'))
  const { cadence, ...errors } = errorsAgainst(sharedText('data/gait/winter_walk.csv'), anna)
  expect((await sharedTool('check-gait')).checkGait(bvhOf(anna, take.duration))).toMatchObject({
    holds: true,
  })
  for (const [joint, error] of Object.entries(errors)) expect(error, joint).toBeLessThan(8)
  expect(Math.abs(cadence - 107.5)).toBeLessThan(12.5)
})
