import { describe, expect, test } from 'vitest'
import { distance } from '../../geometry/point'
import { tryRules } from '../../planner/composition/situation'
import { stagingOf } from '../../show/show'
import { field, playedWith } from '../../testing/ensembles'
import { box } from '../../testing/shows'

const play = (knowledge, options) =>
  playedWith(field(`ensemble has_variation 0. ${knowledge}`, options))

describe('proposals', () => {
  const PULLS = `
    ant appears at([0, 0]). ant has_speed 1 m/s. ant has_pick_up 0.1 s.
    rule "East" each tick then "ant 1" pursues [10, 0] priority 1.
    rule "North" each tick then "ant 1" pursues [0, 10] priority 1.
    rule "West" each tick then "ant 1" pursues [-10, 0] priority 2.
    rule "South" each tick weight 0.5 then "ant 1" pursues [0, -10] priority 3.`

  test.for([
    ['one_highest', [1, 0], ['East']],
    ['all_highest', [0.5, 0.5], ['East', 'North']],
    ['top(2)', [0, 0.333], ['East', 'North', 'West']],
    ['resultant', [0, 0.5], ['East', 'North', 'West', 'South']],
  ])('are resolved by %s', ([method, velocity, used]) => {
    const [first] = play(`${PULLS} ant resolves_by ${method}.`).watch('ant 1')
    expect(first.velocity).toEqual(velocity)
    expect(first.proposals).toHaveLength(4)
    expect(first.proposals.filter(({ isUsed }) => isUsed).map(({ rule }) => rule)).toEqual(used)
  })

  test('are ranked by each kind’s table, and an individual overrides its kind', () => {
    const { at } = play(`ensemble lasts 5 s.
      hen appears at([0, 0]). hen appears at([0, 5]). hen appears at([0, -5]).
      "hen 2" ranks [pursues, stays]. "hen 3" ranks [pursues]. "hen 3" has_speed 0.5 m/s.
      rule "Both" each tick if ?hen is_a hen then ?hen stays and ?hen plans_encounter_to [19, 0].`)
    expect(at('hen 1', 5)).toEqual([0, 0])
    expect(distance(at('hen 2', 5), [0, 5])).toBeGreaterThan(6)
    expect(distance(at('hen 3', 5), [0, -5])).toBeCloseTo(2.4, 0)
  })
})

test('facts are chained within a tick over three variables, and can be retracted', () => {
  const { member } = play(`ensemble lasts 6 s.
    cat appears at([0, 0]). mouse appears at([2, 0]). mouse appears at([5, 0]). mouse appears at([15, 0]).
    every cat eats every mouse.
    rule "Faint" each tick if ?one is warned and now >= 2 s then ?one dies and retract ?one is warned and ?one is spent.
    rule "Warn" each tick if ?cat eats ?seer and ?seer is_nearby ?cat and ?friend is_nearby ?seer
      and ?friend is_a mouse and ?friend is not spent then ?friend is warned.
    rule "Come round" each tick if ?one is dead and now >= 4 s then ?one lives.`)
  expect([1, 2, 3].map((number) => member(`mouse ${number}`).deaths)).toEqual([
    undefined,
    [2, 4],
    undefined,
  ])
})

test('a fact that holds over some lines is followed only then', () => {
  const script =
    'ANNA\nOne, two, three, four, five, six, seven, eight.\n\nANNA\nNine, ten, eleven, twelve, and so on, for a while.'
  const { at, take } = play(
    'hen appears at([10, 10]). hen is late from line 2. rule "Go" each tick if ?hen is late then ?hen pursues [19, 10].',
    { script, cast: { ANNA: [0, -15] } },
  )
  expect(at('hen 1', take.cues[1].start)).toEqual([10, 10])
  expect(at('hen 1', take.duration)[0]).toBeGreaterThan(13)
})

test('a stopping rule stops everyone', () => {
  const { at } = play(
    'ensemble lasts 9 s. ant appears at([0, 0]). rule "Go" each tick then "ant 1" pursues [19, 0]. rule "Enough" each tick if now >= 3 s then ensemble stops.',
  )
  expect(at('ant 1', 3)[0]).toBeGreaterThan(3)
  expect(at('ant 1', 9)).toEqual(at('ant 1', 4))
})

test('with the leader first, a close follower steps where the leader has been', () => {
  const gapWith = (order) => {
    const { at } =
      play(`ensemble lasts 3 s. ensemble moves ${order}. car appears at([-15, 0], facing: 0). car appears at([-11.7, 0], facing: 0).
      rule "Go" each tick if ?car is_a car then ?car moves_forward.`)
    return distance(at('car 1', 3), at('car 2', 3))
  }
  expect(gapWith('leader_first')).toBeLessThan(gapWith('in_order') - 0.3)
})

test('a queue forms in order, and moves up', () => {
  const { of, at } = play(
    `ensemble lasts 40 s. buyer appears scattered(6). till runs -90 deg.
    rule "Wait" each tick if ?one is_a buyer and ?one is not served then ?one queues_at till.
    rule "Pay" each tick if ?one is_first_at till and now > 25 s then ?one is served.
    rule "Go" each tick if ?one is served then ?one heads_for [9, 9].`,
    { side: 20, set: { pieces: [box('till', [0, 0], 1, 1)] } },
  )
  const line = of('buyer')
    .map(({ name }) => at(name, 25))
    .sort((a, b) => b[1] - a[1])
  line.forEach((place, index) =>
    expect(distance(place, [0, -0.95 - 0.75 * index])).toBeLessThan(0.3),
  )
  for (const { name } of of('buyer')) expect(at(name, 40)[1]).toBeGreaterThan(0)
})

test('a stated encounter is met round a wall, and one that cannot be is noted', () => {
  const meeting = (seconds, seed) =>
    play(
      `ensemble lasts 50 s. ant appears scattered(20). rule "Roam" each tick if ?ant is_a ant then ?ant meanders.
      ant appears at([-8, 0], called: Ada). Ada keeps encounter(with: "ant 2", at: [5, 0], time: ${seconds} s).`,
      { side: 20, seed, set: { pieces: [box('wall', [0, 0], 0.3, 12)] } },
    )
  for (const seed of [1, 2, 3]) {
    const { at, notes } = meeting(45, seed)
    for (const name of ['Ada', 'ant 2']) expect(distance(at(name, 45), [5, 0])).toBeLessThan(0.6)
    expect(notes).toEqual([])
  }
  expect(meeting(3, 1).notes.join()).toMatch(/Ada misses its encounter at 0:03, by \d+/)
})

test.for([
  [
    'rule "Up" each tick if ?a is_a ant and ?a is not up then ?a is up. rule "Dither" each tick if ?a is up then retract ?a is up.',
    /“Dither”.*never settles/,
  ],
  [
    'ant has_count 0. rule "Count" each tick if ?a has_count ?n then revise ?a has_count ?n + 1.',
    /“Count” \(knowledge, line 1\) never settles/,
  ],
  [
    'rule "All" each tick if ?a is alive and ?b is alive and ?c is alive and ?d is alive and ?e is alive and ?a = 0 * size(?e) then ?a stays.',
    /“All”.*too many/,
  ],
])('a runaway is stopped and named, and the rest go on: %s', ([rules, note]) => {
  const { notes, at } = play(
    `ensemble lasts 4 s. ant appears scattered(30). ${rules} rule "Roam" each tick if ?a is_a ant then ?a meanders.`,
  )
  expect(notes.join()).toMatch(note)
  expect(at('ant 1', 4)).not.toEqual(at('ant 1', 0))
})

test.for([
  ['ant appears scattered(20001).', /line 1: .*from 0 to 20,000/],
  ['shark appears scattered(51).', /line 1: .*50 sharks and mermen/],
  ['ant appears scattered(11000) in scene 7. bee appears scattered(11000).', /more than 20,000/],
  ['ant appears fed(3).', /needs "through:"/],
  ['ant appears at([0, 0]). ant has_shape dragon.', /one of person, bird/],
  ['ant appears at([0, 0]). ant has_speed fast.', /expected a number/],
  ['rule "R" each tick if ?a is alive then ?a flees ?b.', /"R", nothing gives \?b a value/],
  ['rule "R" each tick if ?a is alive then ?a dances.', /no action called "dances"/],
  ['rule "R" each tick if ?a is alive then ?a flees.', /needs to say whom/],
  ['rule "R" each tick if ?a is alive and mass(?a) > 1 then ?a stays.', /no function called mass/],
  ['morsel "M" require corse > 0.', /"M", "corse" is no variable/],
  ['morsel "M" for each whale require course > 0.', /expected "tick"/],
])('%s is refused', ([knowledge, message]) => {
  const show = field('')
  expect(() => tryRules({ ...stagingOf(show, show.scenes[0]), knowledge })).toThrow(message)
})
