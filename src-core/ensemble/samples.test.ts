import * as fc from 'fast-check'
import { validateBytes } from 'gltf-validator'
import { expect, test } from 'vitest'
import { glbOf } from '../export/gltf'
import { Reel, studioOf } from '../export/reel'
import { centreOf, distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { composeShow, takeFrom } from '../planner/pipeline'
import { extrasAt } from '../take/ensemble'
import { figuresAt, poseAt } from '../take/sample'
import { instants, playedWith } from '../testing/ensembles'
import { hasShared, NEEDS_SHARED, sharedTool } from '../testing/shared'
import { dialogue, ROOM, sample, scene } from '../testing/shows'

const SEEDS = [1, 2, 3]
const played = (name, seed) => playedWith({ ...sample(name), seed })

test.for(['market', 'tank', 'junction', 'flock', 'regatta'])(
  '%s has no fault, and its seed repeats',
  async (name, { skip }) => {
    const { take, notes } = played(name, 1)
    expect(notes).toEqual([])
    expect(played(name, 1).take).toEqual(take)
    expect(played(name, 2).take.ensemble.members).not.toEqual(take.ensemble.members)
    skip(!hasShared, NEEDS_SHARED)
    const { faults, figures } = (await sharedTool('check-take')).checkTake(takeFrom({}, [take]))
    expect(faults).toEqual([])
    if (name === 'market')
      expect([take.ensemble.members.length > 145, figures.speakerSeen >= 0.99]).toEqual([
        true,
        true,
      ])
  },
)

test.for(SEEDS)('prawns make for a rock when they are hunted, with seed %i', (seed) => {
  const { of, at } = played('tank', seed)
  const gap = (name, kind, time) =>
    Math.min(...of(kind).map((other) => distance(at(other.name, time), at(name, time))))
  const scares = of('prawn').flatMap(({ name, deaths }) => {
    const time = instants(0, 50, 0.4).find(
      (when) => gap(name, 'jellyfish', when) < 2.4 && gap(name, 'rock', when) > 2,
    )
    return time === undefined || deaths?.[0] < time + 3
      ? []
      : gap(name, 'rock', time) -
          Math.min(...[1, 2, 3].map((later) => gap(name, 'rock', time + later)))
  })
  expect(scares.length).toBeGreaterThan(4)
  expect(scares.filter((gained) => gained > 0.6).length / scares.length).toBeGreaterThan(0.8)
})

test.for(SEEDS)('cars queue behind the van, and cabs give way, with seed %i', (seed) => {
  const { take, of } = played('junction', seed)
  const queue = extrasAt(take, 60).filter(
    ({ at, member }) => at[1] > 28 && at[0] > -10 && member.kind === 'car',
  )
  expect(queue.length).toBeGreaterThan(6)
  queue.forEach(({ at }, place) =>
    expect(Math.abs(at[0] - (20 - 3.7 * (place + 1)))).toBeLessThan(0.4 * (place + 1)),
  )

  const speedOf = (keys, time) => distance(poseAt(keys, time).at, poseAt(keys, time + 0.2).at) / 0.2
  const waits = of('cab').filter(({ keys }) =>
    keys.some(([time, , y]) => y > 17 && y < 24 && time < 59 && speedOf(keys, time) < 0.05),
  )
  expect(waits.length).toBeGreaterThan(0)
  expect(of('cab').filter(({ keys }) => keys.at(-1)[1] < -34).length).toBeGreaterThan(3)
  for (const { keys } of of('car'))
    for (const [time, x, y] of keys)
      if (y < 28 && x > 0 && x < 15 && time < 59) expect(speedOf(keys, time)).toBeGreaterThan(5)
})

test.for(SEEDS)(
  'the flock goes round, under and over, keeps together, and lands, with seed %i',
  (seed) => {
    const { of, at } = played('flock', seed)
    const birds = of('starling')
    const heightsAt = (across) =>
      birds
        .flatMap(({ keys }) =>
          keys.filter(([, x, y]) => Math.abs(x - across) < 0.6 && Math.abs(y - 15) < 12),
        )
        .map((key) => key[3])
    for (const across of [1.6, 20.6]) expect(heightsAt(across).length).toBeGreaterThan(birds.length)
    expect(Math.max(...heightsAt(1.6))).toBeLessThan(4)
    expect(Math.min(...heightsAt(20.6))).toBeGreaterThanOrEqual(3.4)
    const past = Math.max(...birds.map(({ keys }) => keys.find(([, x]) => x > -4)[0]))
    const middle = centreOf(birds.map(({ name }) => at(name, past)))
    expect(
      birds.filter(({ name }) => Math.abs(at(name, past)[1] - middle[1]) < 4).length,
    ).toBeGreaterThan(50)
    for (const { keys } of birds) {
      const flying = keys.filter(([time]) => time < 60).map((key) => key[3])
      expect(Math.max(...flying) - Math.min(...flying)).toBeGreaterThan(1)
    }
    expect(birds.filter(({ keys }) => [0, 3.4].includes(keys.at(-1)[3])).length).toBe(birds.length)
  },
)

test('nobody touches anybody or the set between ticks, in a small room with principals', async () => {
  const urges = fc.constantFrom(
    'meanders',
    'pursues principal',
    'heads_for "hall door"',
    'flocks_with',
    'stays',
    'leaves_by "hall door"',
    'queues_at table',
  )
  const kinds = fc.array(
    fc.tuple(fc.constantFrom('person', 'bird', 'fish'), fc.integer({ min: 1, max: 18 }), urges),
    { minLength: 1, maxLength: 3 },
  )
  const script = `${dialogue(1, 'ANNA', 'BORIS')}\n\nEnter CLARA by the garden door.\n\nANNA crosses DL.\n\n${dialogue(1, 'CLARA')}\n\nBORIS runs out by the hall door.`
  const show = composeShow(
    scene({ cast: { ANNA: [-1, 1.5], BORIS: [1, 4], CLARA: {} }, set: ROOM, script }),
  )
  const property = fc.property(kinds, fc.nat(), (chosen, seed) => {
    const knowledge = chosen
      .map(
        (
          [shape, count, urge],
          at,
        ) => `k${at} has_shape ${shape}. k${at} appears scattered(${count}). k${at} appears fed(3, through: "hall door").
        rule "r${at}" each tick if ?one is_a k${at} then ?one ${urge}.`,
      )
      .join('\n')
    const { take } = playedWith({ ...show, knowledge, seed })
    for (const time of instants(0, take.duration, 0.05)) {
      const extras = extrasAt(take, time).map((extra) => ({ ...extra, radius: extra.look.radius }))
      const gaps = extras.flatMap(({ at, z, eye, radius }, index) => [
        ...[...extras.slice(index + 1), ...figuresAt(take, time)].map((other) =>
          Math.max(
            distance(at, other.at) - radius - other.radius,
            z - other.eye - 0.12,
            other.z - eye - 0.12,
          ),
        ),
        ...take.set.pieces.map(({ outline, height }) =>
          Math.max(clearance(at, outline) - radius, z - height),
        ),
      ])
      expect(Math.min(...gaps)).toBeGreaterThan(-0.002)
    }
  })
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 15) })
})

test('one who has a character’s name is left to the director', () => {
  const show = sample('tank')
  const { member, take } = playedWith({
    ...show,
    cast: [{ ...sample('market').cast[2], name: 'PRAWN 3', start: [0, 1] }],
  })
  expect(member('prawn 3').keys).toEqual([])
  expect(extrasAt(take, 30).find((extra) => extra.member.name === 'prawn 3').at).toEqual([0, 1])
  expect(
    takeFrom(show, [take]).scenes[0].cast.filter(({ name }) => /^prawn 3$/i.test(name)),
  ).toHaveLength(1)
})

test.for(['market', 'tank', 'junction', 'flock', 'regatta'])(
  'a stretch of %s is sound glTF, with every member in it',
  async (name) => {
    const { take } = played(name, 1)
    const reel = new Reel(studioOf(take, []), { rate: 24, start: 240, count: 24 })
    expect(
      [...reel.extras()].filter((part) => part.name.endsWith(' body')).length,
    ).toBeGreaterThanOrEqual(extrasAt(take, 10).length)
    const { issues } = await validateBytes(glbOf(reel))
    expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
  },
)
