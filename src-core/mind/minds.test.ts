import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { played, takeOf } from '../planner/pipeline'
import { validShow } from '../show/show'
import { figuresAt } from '../take/sample'
import { mishapsIn } from '../testing/mishaps'
import { anyShow, runs } from '../testing/random-shows'
import { hasShared, NEEDS_SHARED, sharedTool } from '../testing/shared'
import {
  blocked,
  box,
  figureOf,
  movesOf,
  prepared,
  ROOM,
  sample,
  scene,
  sharedCase,
  talk,
} from '../testing/shows'
import { awarenessOf, beliefsIn, perceivedAt } from './awareness'
import { interview } from './playing/interview'

const SCREENED = {
  doors: ROOM.doors,
  pieces: [box('screen', [2.5, 4], 0.15, 1.8, { height: 2 })],
  marks: [{ name: 'spike', at: [4, 1] }],
}
const PAIR = { ANNA: [0.5, 2], BORIS: [-3.5, 4] }
const BREACHES = ['seen', 'unnoticed', 'unheard', 'overheard', 'plan']

const breachesOf = (take) => take.notes.filter(({ kind }) => BREACHES.includes(kind))
const sees = (take, who, whom, time = take.duration) =>
  perceivedAt(take, time).sensesOf(who).people.get(whom) === 'see'
const withScene = (show, more) => validShow({ ...show, scenes: [{ ...show.scenes[0], ...more }] })
const planning = (plans, given) =>
  withScene(scene({ set: ROOM, cast: PAIR, script: talk('BORIS', 'BORIS'), ...given }), {
    plans: Object.entries(plans).map(([who, text]) => ({
      id: who,
      who,
      text: `import stage; ${text}`,
    })),
  })

function falsehoodsIn(take) {
  return beliefsIn(take).flatMap(({ about, keys }) =>
    keys.filter(([time, left, right, front, back]) => {
      const at = figureOf(take, about, time)?.at
      return at && !(left <= at[0] && at[0] <= right && front <= at[1] && at[1] <= back)
    }),
  )
}

test('an interval always holds the truth', async () => {
  await fc.assert(
    fc.property(anyShow, (show) => void expect(falsehoodsIn(takeOf(show).scenes[0])).toEqual([])),
    runs(40),
  )
})

describe('perception', () => {
  const looking = (facing, pieces = [], cast = {}) => {
    const moves = [{ who: 'BORIS', kind: 'place', to: [-3, 3], facing, line: 0 }]
    return sees(
      blocked({
        cast: { ANNA: [3, 3], BORIS: {}, ...cast },
        set: { pieces },
        script: 'Silence.',
        moves,
        composed: true,
      }),
      'BORIS',
      'ANNA',
    )
  }

  test('has a field and a range, and is blocked by what is tall enough', () => {
    const wall = (height) => [box('wall', [0, 3], 0.2, 2, { height })]
    expect([looking(0), looking(2), looking(0, [], { BORIS: { sight: 5 } })]).toEqual([
      true,
      false,
      false,
    ])
    expect([looking(0, wall(1.2)), looking(0, wall(2))]).toEqual([true, false])
    expect(looking(0, [], { CLARA: { start: [-2, 3], height: 1.9 } })).toBe(false)
  })

  test('an aside carries less far than a whisper, and that than a speech', () => {
    const script = ['', '(whispering)\n', '(aside)\n']
      .map((how) => `ANNA\n${how}It is in the clock.`)
      .join('\n\n')
    const take = blocked({
      cast: { ANNA: [0, 3], BORIS: [1, 3], CLARA: [-2, 3], DAN: [0, 6] },
      script,
      composed: true,
    })
    expect(awarenessOf(take, ['BORIS', 'CLARA', 'DAN']).map(({ heard }) => heard.length)).toEqual([
      3, 2, 1,
    ])
  })
})

describe('hiding', () => {
  test('in the screen scene she ends out of his sight, and his box for her grows', async ({
    skip,
  }) => {
    skip(!hasShared, NEEDS_SHARED)
    const [take] = takeOf(sharedCase('screen-scene')).scenes
    const { sightBlocked } = await sharedTool('geometry')
    const [anna, boris] = ['ANNA', 'BORIS'].map((who) => figureOf(take, who))
    expect(
      sightBlocked([...boris.at, boris.eye], [...anna.at, anna.eye], [], take.set.pieces),
    ).toBe(true)
    const widths = beliefsIn(take)
      .find(({ who }) => who === 'BORIS')
      .keys.filter(([time]) => time > take.moves[0].end)
      .map((key) => key[2] - key[1])
    // Once it reaches the walls, what he sees to be empty takes a little off it.
    const growing = widths.filter((width) => width < 10)
    expect(growing).toEqual(growing.toSorted((a, b) => a - b))
    expect(widths.at(-1)).toBeGreaterThan(widths[0] + 3)
  })

  test('she hides from where he will be, too', () => {
    const pieces = [...SCREENED.pieces, box('wardrobe', [-2.5, 5], 1.8, 0.6, { height: 2.2 })]
    const hidingPlace = (then) => {
      const take = blocked({
        cast: { ANNA: [1, 2], BORIS: [-2, 1] },
        set: { ...SCREENED, pieces },
        script: `ANNA hides from BORIS.\n\n${talk('BORIS')}\n\n${then}\n\n${talk('BORIS')}`,
      })
      expect(breachesOf(take)).toEqual([])
      return figureOf(take, 'ANNA').at
    }
    expect(
      distance(hidingPlace('A pause.'), hidingPlace('BORIS crosses to the spike.')),
    ).toBeGreaterThan(1)
  })

  test.for([
    ['ANNA hides.', 'hide', []],
    ['ANNA conceals herself behind the screen.', 'hide', []],
    ['ANNA crosses up right, unseen by BORIS.', 'slip', ['BORIS']],
    ['Unnoticed by him, ANNA sits.', 'slip', ['BORIS']],
    ['ANNA overhears BORIS.', 'overhear', ['BORIS']],
    ['ANNA catches sight of BORIS.', 'notice', ['BORIS']],
    ['ANNA hides her face.', undefined],
    ['ANNA sees BORIS out.', undefined],
  ])('“%s” is read', ([script, act, others]) => {
    const [{ stealth }] = prepared(scene({ cast: PAIR, set: SCREENED, script })).reading.glosses
    expect(stealth).toEqual(act ? [{ act, who: 'ANNA', others }] : [])
  })

  test('in the farce both stay hidden, through a search, until one is noticed', () => {
    const [take] = takeOf(sample('screen-scene')).scenes
    const found = take.moves.find(({ notation }) => notation.includes('finds Edgar'))
    expect(breachesOf(take)).toEqual([])
    expect(take.moves.filter(({ notation }) => notation.startsWith('Search'))).toHaveLength(2)
    expect(
      [found.start - 1, found.end + 1].map((time) => sees(take, 'COLONEL', 'EDGAR', time)),
    ).toEqual([false, true])
  })

  test('a director’s requirement is planned for, and noted at the instant when a move of theirs breaks it', () => {
    const requiring = (moves) =>
      takeOf(
        withScene(scene({ cast: PAIR, set: SCREENED, script: talk('BORIS', 'BORIS'), moves }), {
          requirements: [{ id: 'q', who: 'BORIS', must: false, sense: 'see', whom: 'ANNA' }],
        }),
      ).scenes[0]
    expect(breachesOf(requiring([]))).toEqual([])
    const take = requiring([{ who: 'ANNA', kind: 'cross', to: [-2, 0.6], line: 1 }])
    const [{ kind, start }] = breachesOf(take)
    expect([
      kind,
      sees(take, 'BORIS', 'ANNA', start - 0.11),
      sees(take, 'BORIS', 'ANNA', start + 0.001),
    ]).toEqual(['seen', false, true])
  })

  test('someone who must hear a whisper is brought within earshot', () => {
    const requirements = [{ id: 'q', who: 'ANNA', must: true, sense: 'hear', whom: 'BORIS' }]
    const script =
      'BORIS\n(whispering)\nThe key is under the third flower pot, counting from the one that is cracked.'
    const kinds = (composed) =>
      breachesOf(
        takeOf(withScene(scene({ cast: PAIR, script, composed }), { requirements })).scenes[0],
      ).map(({ kind }) => kind)
    expect([kinds(true), kinds(false)]).toEqual([['unheard'], []])
  })
})

describe('a sketch plan', () => {
  const TRAY = { set: { ...ROOM, props: [{ name: 'tray', at: [-1.9, 2.6] }] } }

  test('can act out any action, and is told of one that there is not', () => {
    const takeWith = (text) => takeOf(planning({ ANNA: text }, TRAY)).scenes[0]
    const take = takeWith('act_out(kiss_hand, boris); act_out(recline, sofa);')
    expect(movesOf(take, 'ANNA').map(({ notation }) => notation)).toEqual([
      'Kiss Boris’s hand',
      'Lie on sofa',
    ])
    expect(figureOf(take, 'ANNA').posture).toBe('reclining')
    expect(
      takeWith('act_out(levitate);')
        .notes.map(({ text }) => text)
        .join(),
    ).toContain('levitate is not an action')
  })

  test('has its gaps filled in, and is carried out', () => {
    const [take] = takeOf(
      planning(
        { ANNA: 'pick (Where) go(Where); take(tray); go(boris); give(tray, boris); sit(sofa);' },
        TRAY,
      ),
    ).scenes
    expect(movesOf(take, 'ANNA').map(({ notation }) => notation)).toEqual([
      'X to table',
      'Take tray',
      'X to Boris',
      'Give tray to Boris',
      'Sit sofa',
    ])
    expect([take.props[0].spells.at(-1).holder, mishapsIn(take)]).toEqual(['BORIS', []])
  })

  test.for([
    ['go(;', 'cannot be followed: the plan, line 1, column 18: expected'],
    [
      'take(sofa);',
      'finds no way on: the plan, line 1, column 15: take(sofa) is not possible at the start',
    ],
    ['while (true) stop();', 'its budget ran out'],
    ['pick (Seconds) walk_as(Seconds);', 'has a variable that nothing has bound'],
  ])('such as %j earns a note, and the scene goes on', ([text, cause]) => {
    const [take] = takeOf(planning({ ANNA: text, BORIS: 'sit(armchair);' })).scenes
    expect(breachesOf(take)).toMatchObject([{ who: 'ANNA', text: expect.stringContaining(cause) }])
    expect(figureOf(take, 'BORIS').seated).toBe(true)
  })

  test('never leads to a collision or a false belief, whatever it heads for', async () => {
    await fc.assert(
      fc.property(anyShow, (show) => {
        const text =
          'import stage; walk_as(run); while (true) { pick (Where) if (least(random(), known(Where))) head_for(Where); wait(2); }'
        const plans = show.cast.slice(0, 2).map(({ name }) => ({ id: name, who: name, text }))
        const [take] = takeOf(withScene(show, { plans })).scenes
        expect([mishapsIn(take), falsehoodsIn(take)]).toEqual([[], []])
      }),
      runs(20),
    )
  })

  test('its owner can be asked what they know, and what an action would do', () => {
    const scenePlayed = prepared(planning({ ANNA: 'wait(9);' }, TRAY))
    const { take, agents } = played(scenePlayed)
    const asked = (question) =>
      interview({ who: 'ANNA', time: 2, question }, scenePlayed.staging, take, agents)
    expect(asked('')[0]).toMatch(/^Boris: in sight/)
    expect(asked('sees(Who) && knows(distance(me, Who) > 4)')).toEqual(['Who = BORIS'])
    expect(asked('sit(sofa)')).toContain('Then sitting(sofa).')
    expect(asked('put(tray)')).toEqual(['I could not: put(tray) is not possible at the start.'])
  })

  test('finds the way through the maze', () => {
    const [take] = takeOf(sample('maze')).scenes
    expect([
      distance(figureOf(take, 'THESEUS').at, [5, 11]),
      take.notes.filter(({ kind }) => kind !== 'masked'),
    ]).toEqual([0, []])
  })
})

describe('the chase', () => {
  const show = sample('chase')
  const takeAt = (index, seed = 1) =>
    takeOf({ ...show, seed, scenes: [show.scenes[index]] }).scenes[0]
  const caught = (take) => take.moves.filter(({ kind }) => kind === 'kneel').map(({ who }) => who)
  const catches = (index) =>
    Array.from({ length: 20 }, (_, seed) => caught(takeAt(index, seed + 1))).flat().length

  test('over 20 seeds the prey is nearly always caught in open water, and mostly escapes among rocks', () => {
    expect(catches(0)).toBeGreaterThanOrEqual(18)
    expect(catches(1)).toBeLessThanOrEqual(6)
  })

  test('the swimmer draws the shark off the pet', () => {
    const take = takeAt(2)
    const quarries = movesOf(take, 'SHARK')
      .map(({ notation }) => notation)
      .filter((notation) => notation !== 'X')
    expect([quarries.slice(0, 2), caught(take)]).toEqual([['X to Pet', 'X to Swimmer'], []])
  })

  test('a hunter who has lost sight goes to where he last saw it, and not to where it is', () => {
    const staged = scene({
      cast: { SHARK: { start: [-4, 1], pace: 0.5 }, SWIMMER: [2, 1] },
      set: { pieces: [box('reef', [-1, 3], 7.9, 0.4, { height: 3 })] },
      knowledge: show.knowledge,
      script: talk('SHARK', 'SHARK'),
      moves: [
        { who: 'SHARK', kind: 'place', to: [-4, 1], facing: 0, line: 0 },
        { who: 'SWIMMER', kind: 'cross', to: [-4, 5], speed: 1.9, line: 0 },
      ],
      composed: true,
    })
    const [take] = takeOf(
      withScene(
        { ...staged, behaviour: show.behaviour },
        { plans: [{ id: 'p', who: 'SHARK', text: 'import show; hunt();' }] },
      ),
    ).scenes
    const [[, spells]] = awarenessOf(take, ['SHARK'])[0].people
    const lostAt = spells.find(({ sense, end }) => sense === 'see' && end > 0).end
    const goal = movesOf(take, 'SHARK')
      .find(({ start }) => start > lostAt)
      .why.match(/point\((.*), (.*?)\)/)
      .slice(1)
      .map(Number)
    const lastSeen = figuresAt(take, lostAt).find(({ who }) => who === 'SWIMMER').at
    expect(distance(goal, lastSeen)).toBeLessThan(0.7)
    expect(
      Math.min(
        ...movesOf(take, 'SHARK').flatMap(({ path }) => path.map((at) => distance(at, lastSeen))),
      ),
    ).toBeLessThan(1.5)
  })
})
