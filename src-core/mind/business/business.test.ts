import { describe, expect, test } from 'vitest'
import { distance } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { withKeyLine } from '../../knowledge/fact-edits'
import { composeShow, played, takeFrom, takeOf } from '../../planner/pipeline'
import { hasShared, sharedTool } from '../../testing/shared'
import {
  box,
  dialogue,
  DOORS,
  figureOf,
  movesOf,
  prepared,
  sample,
  scene,
  talk,
} from '../../testing/shows'
import { programFor } from './briefing'
import { BUSINESS_MENU, businessText } from './menu'

const PIECES = [
  box('table', [-1.5, 4.5], 2, 1),
  box('sideboard', [3, 6.6], 1.6, 0.5),
  box('desk', [-4.3, 4.5], 0.7, 1.2),
]
const DISHES = [
  { name: 'tray', at: [3, 6.5] },
  { name: 'plate', at: [-2.2, 4.7] },
  { name: 'cup', at: [-0.8, 4.7] },
  { name: 'bowl', at: [-1.5, 4.3] },
  { name: 'jug', at: [-0.7, 4.2] },
]
const CAST = { ANNA: [-1, 1.5], BORIS: [1, 1.5], MAID: [-3, 6] }
const CHAT = dialogue(7, 'ANNA', 'BORIS')

function play({
  script = CHAT,
  cast = CAST,
  props = DISHES,
  plan,
  knowledge = () => '',
  watched = 'MAID',
}) {
  const show = scene({ script, cast, set: { doors: DOORS, pieces: PIECES, props } })
  const [{ id, lines }] = show.scenes
  show.knowledge = knowledge(id, lines)
  if (plan) show.scenes[0].plans = [{ id: 'p1', who: watched, text: `import business; ${plan}` }]
  const { take, business } = played(prepared(composeShow(show)), watched)
  return { take, business, whole: takeFrom(show, [take]), moves: movesOf(take, watched) }
}

const called = (moves, words) => moves.find(({ notation }) => notation.includes(words))
const lastOf = (take, name) => take.props.find((prop) => prop.name === name).spells.at(-1)
const troubles = ({ notes }) => notes.filter(({ kind }) => kind === 'plan').map(({ text }) => text)

const atTheDoor = (direction, more) =>
  play({
    script: `ANNA lets herself in at the hall door.\n\n${direction}\n\n${dialogue(2, 'BORIS', 'BORIS')}`,
    cast: { ANNA: [2, 4], BORIS: [3.5, 4], ...more },
    props: [{ name: 'purse', at: [2, 4], holder: 'ANNA' }],
    watched: 'ANNA',
  })

const CASES = {
  left: () => atTheDoor(talk('BORIS')),
  opened: () => atTheDoor(`${talk('BORIS')}\n\nEnter CLARA from the hall.`, { CLARA: {} }),
  robbed: () => atTheDoor('BORIS takes the purse.'),
  cleared: () => play({ script: `MAID clears the table.\n\n${CHAT}` }),
  hindered: () =>
    play({
      script: `BORIS moves the tray to the desk. MAID clears the table.\n\n${CHAT}`,
      cast: { ...CAST, BORIS: [3, 5.4] },
    }),
  snatched: () =>
    play({
      script: `MAID clears the table.\n\nANNA\nMust she do that now, when I am trying to think?\n\nBORIS moves the tray to the desk.\n\n${CHAT}`,
    }),
}

describe('the locked door', () => {
  test('left alone, she finds the key and unlocks it', () => {
    const { moves } = CASES.left()
    const search = called(moves, 'for the key')
    expect(search.end - search.start).toBeCloseTo(12, 0)
    expect(called(moves, 'X to hall door').start).toBeCloseTo(search.start, 0)
    expect(called(moves, 'Unlocks').start).toBeGreaterThanOrEqual(search.end - 0.2)
  })

  test('when someone else opens it, the search for the key stops', () => {
    const { moves, take } = CASES.opened()
    const search = called(moves, 'for the key')
    expect(search.end - search.start).toBeLessThan(10)
    expect(Math.abs(search.end - movesOf(take, 'CLARA')[0].start)).toBeLessThan(1.5)
    expect(moves.filter(({ notation }) => /Unlocks|Knocks/.test(notation))).toEqual([])
    expect(troubles(take)).toEqual([])
  })

  test('when the purse is taken, she knocks', () => {
    const { moves, take } = CASES.robbed()
    expect(lastOf(take, 'purse').holder).toBe('BORIS')
    expect(moves.findLast(({ notation }) => notation.includes('key')).end).toBeLessThan(
      lastOf(take, 'purse').start + 0.5,
    )
    expect(called(moves, 'Knocks')).toBeDefined()
    expect(called(moves, 'Unlocks')).toBeUndefined()
  })

  test('a knock is answered by whoever minds the door', () => {
    const { moves, take } = play({
      script: `ANNA lets herself in at the hall door.\n\n${dialogue(3, 'BORIS', 'BORIS')}`,
      plan: 'pursue mind("hall door") persistent;',
    })
    expect(called(moves, 'Opens the door').start).toBeGreaterThan(
      called(movesOf(take, 'ANNA'), 'Knocks').end,
    )
    expect(troubles(take)).toEqual([])
  })
})

describe('clearing the table', () => {
  const expectCleared = ({ take }) => {
    for (const name of ['plate', 'cup', 'bowl', 'jug'])
      expect(contains(PIECES[1].outline, lastOf(take, name).at), name).toBe(true)
    expect(troubles(take)).toEqual([])
  }

  test('fills most of a minute by itself', () => {
    const result = CASES.cleared()
    expectCleared(result)
    const work = result.moves.filter(({ goals }) => goals)
    expect(work.at(-1).end - work[0].start).toBeGreaterThan(50)
  })

  test.each(['hindered', 'snatched'])('goes on when a principal moves the tray: %s', (name) => {
    const result = CASES[name]()
    expectCleared(result)
    const { spells } = result.take.props.find((prop) => prop.name === 'tray')
    const onDesk = spells.findIndex(({ at, holder }) => !holder && contains(PIECES[2].outline, at))
    expect(spells.slice(onDesk - 1, onDesk + 2).map(({ holder }) => holder)).toEqual([
      'BORIS',
      undefined,
      'MAID',
    ])
  })

  test('keeps still under a key line, and only then', () => {
    const script = `MAID clears the table.\n\n${CHAT}`
    const walked = ({ take }) =>
      distance(...[1, 4].map((after) => figureOf(take, 'MAID', take.lines[0].start + after).at))
    const hushed = play({
      script,
      knowledge: (id, lines) => withKeyLine('', id, lines[1].id, true),
    })
    expect(walked(hushed)).toBe(0)
    expect(walked(play({ script }))).toBeGreaterThan(1)
    expect(hushed.business.some(({ isHushed }) => isHushed)).toBe(true)
    expectCleared(hushed)
  })

  test('shows its tree, with only the sensors that it needs', () => {
    const { business } = CASES.cleared()
    const fetching = business.findLast(({ rows }) => rows.at(-1)?.text === 'take the tray')
    expect(fetching.rows.map(({ text }) => text)).toEqual([
      'clear the table',
      'with the tray',
      'fetch the tray',
      'go to where it lies',
      'take the tray',
    ])
    expect(fetching.sensors).toEqual(['tray'])
  })
})

describe('the tree', () => {
  test('lets hands and legs go on together, but not two uses of the legs', () => {
    const { moves } = play({
      plan: 'plan all() together { go(dr); go(ul); mime("fans herself", 3); } pursue all();',
    })
    const [first, second] = moves.filter(({ kind }) => kind === 'cross')
    expect(called(moves, 'Fans').start).toBeCloseTo(first.start, 1)
    expect(second.start).toBeGreaterThanOrEqual(first.end - 0.5)
  })

  test('gives the body to the higher priority, and then goes back', () => {
    const { moves } = play({
      plan: `plan bell() when time() > 2 && !noted(bell) { mime("starts", 1, desk); note(bell); }
        pursue go(dl); pursue bell() priority 5 persistent;`,
    })
    expect(moves.filter(({ goals }) => goals).map(({ notation }) => notation)).toEqual([
      'X DL',
      'Starts',
      'X DL',
    ])
  })

  test('lets a feeling rise with failure, show in the walk, and fade', () => {
    const { moves, business } = play({
      plan: `plan tries() specificity 2 { test(false); } plan tries() specificity 1 { test(false); }
        plan tries() { go(ul); wait(40); go(ur); } pursue tries();`,
    })
    expect(moves.slice(0, 2).map(({ gait }) => gait)).toEqual(['brisk', 'walk'])
    expect(Object.fromEntries(business[0].feelings).frustration).toBe(0.9)
  })

  test.each([
    ['pursue fetch(moon);', /Maid has no plan that works to fetch the moon, and stands by/],
    ['plan loop() { loop(); } pursue loop();', /no plan that works to loop/],
    ['pursue dance();', /no goal or action called dance/],
  ])('notes %s', (plan, note) => {
    const { take, moves } = play({ plan })
    expect(troubles(take)).toEqual([expect.stringMatching(note)])
    expect(moves.filter(({ goals }) => goals)).toEqual([])
  })
})

const ABOUT = { piece: 'table', door: 'hall door', prop: 'cup', person: 'ANNA' }
const fromMenu = (item) =>
  play({
    plan: businessText(item, ABOUT[item.about]),
    script: `${item.goal === 'mind' ? 'ANNA lets herself in at the hall door.\n\n' : ''}${CHAT}`,
  })

test.each(BUSINESS_MENU.filter(({ goal }) => goal !== 'open'))('the library can $label', (item) => {
  const { take, moves } = fromMenu(item)
  expect(troubles(take)).toEqual([])
  expect(moves.filter(({ goals }) => goals).length).toBeGreaterThan(0)
})

test('the planner’s own moves go on once the business is done', () => {
  const script = `${CHAT}\n\nANNA\n(aside)\nHe will never agree to it.`
  const { moves } = play({
    plan: 'pursue go(dc);',
    watched: 'ANNA',
    script,
    cast: { ...CAST, BORIS: [0, 1.5] },
  })
  expect(moves.some(({ id, source }) => source === 'planner' && id.startsWith('m'))).toBe(true)
})

test.skipIf(!hasShared)('check-take finds no fault in any business', async () => {
  const { checkTake } = await sharedTool('check-take')
  const takes = [
    ...Object.values(CASES).map((each) => each().whole),
    ...BUSINESS_MENU.map((item) => fromMenu(item).whole),
    takeOf(sample('dinner-party')),
  ]
  expect(takes.flatMap((take) => checkTake(take).faults)).toEqual([])
})

test.each([
  [
    'task t { step a; step b; step c; a before b; b achieves "x" for c; c before a; }',
    /a before b before c before a/,
  ],
  ['task a { step b; } task b { step a; }', /a has b has a/],
  ['task t { step a; a before z; }', /no step called z/],
])('refuses %s', (text, message) => {
  expect(() => programFor(text, '')).toThrow(message)
})
