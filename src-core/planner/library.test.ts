import { describe, expect, test } from 'vitest'
import { gapToPath } from '../geometry/polyline'
import { knowledgeOf } from '../knowledge/knowledge'
import { isStructure } from '../logic/term'
import { blocked, box, dialogue, DOORS, figureOf, movesOf, ROOM, talk } from '../testing/shows'
import { DOOR_MEASURES } from './choose-door'
import { MARK_MEASURES } from './choose-mark'
import { MOTIVES } from './measures/motives'
import { WAY_MEASURES } from './tendencies'

const PAIR = { ANNA: [-1, 2], BORIS: [1, 2] }
const off = (...rules) => rules.map((rule) => `switch off "${rule}".`).join('\n')
const kindsOf = (take) => take.notes.map(({ kind }) => kind)

test('every measure that the library names exists, and every measure is named', () => {
  const namedBy = (attribute) =>
    new Set(
      [...knowledgeOf('').rules.values()]
        .flat()
        .filter(({ claim }) => claim.key === attribute && isStructure(claim.args[1]))
        .map(({ claim }) => claim.args[1].key),
    )
  const measures = Object.keys({ ...MARK_MEASURES, ...DOOR_MEASURES, ...WAY_MEASURES })
  expect(namedBy('seeks')).toEqual(new Set([...measures, 'order_of_speech', 'arriving_open']))
  expect(namedBy('moves_when')).toEqual(new Set(Object.keys(MOTIVES)))
})

describe('taking a rule away changes the blocking as its name says', () => {
  const both = (given, ...rules) => [
    blocked(given),
    blocked({ ...given, knowledge: `${given.knowledge ?? ''}\n${off(...rules)}` }),
  ]

  test('The downstage actor mends a mask', () => {
    const given = { cast: { ANNA: [0, 4], BORIS: [0, 2.5] }, script: dialogue(3, 'ANNA') }
    const [withIt, without] = both(given, 'The downstage actor mends a mask')
    expect(movesOf(withIt, 'BORIS')[0].why).toContain('The downstage actor mends a mask')
    expect(
      movesOf(without, 'BORIS')
        .map(({ why }) => why)
        .join(),
    ).not.toContain('mends a mask')
    expect(movesOf(without, 'ANNA')[0].why).toContain('A speaker who is hidden finds the light')
  })

  test('time alone moves nobody', () => {
    expect(blocked({ cast: PAIR, script: dialogue(40, 'ANNA', 'BORIS') }).moves).toEqual([])
  })

  test('People use the furniture', () => {
    const given = {
      cast: { ANNA: {}, BORIS: [1.4, 1.6] },
      set: ROOM,
      knowledge: 'reweight "People use the furniture" to 12.',
      script: dialogue(4, 'ANNA', 'BORIS'),
    }
    expect(
      both(given, 'People use the furniture').map(({ moves }) =>
        /sofa|armchair/.test(moves[0].notation),
      ),
    ).toEqual([true, false])
  })

  test('Attendants keep to the edge and upstage', () => {
    const script = `CLARA enters.\n\n${dialogue(1, 'ANNA', 'BORIS')}`
    const given = {
      cast: { ...PAIR, CLARA: {} },
      set: { doors: [DOORS[2]] },
      knowledge: off('Make an entrance, but not a march'),
      script,
    }
    const [withIt, without] = both(given, 'Attendants keep to the edge and upstage').map(
      (take) => figureOf(take, 'CLARA').at,
    )
    expect(withIt[1]).toBeGreaterThan(without[1] + 0.5)
  })

  test('Come back by the door you left by', () => {
    const script = `ANNA exits.\n\n${dialogue(3, 'BORIS')}\n\nANNA enters.\n\n${dialogue(3, 'ANNA')}`
    const isSameDoor = both(
      { cast: { ANNA: [4, 1], BORIS: [1, 2] }, set: { doors: DOORS }, script },
      'Come back by the door you left by',
    ).map((take) => movesOf(take, 'ANNA').every(({ notation }) => notation.includes('study')))
    expect(isSameDoor).toEqual([true, false])
  })

  test('Whoever speaks first enters first', () => {
    const given = {
      cast: { ANNA: {}, BORIS: {} },
      set: ROOM,
      script: `ANNA and BORIS enter.\n\n${talk('BORIS')}`,
    }
    expect(
      both(given, 'Whoever speaks first enters first').map(({ moves }) => moves[0].who),
    ).toEqual(['BORIS', 'ANNA'])
  })

  test('Others pass above the speaker', () => {
    const given = {
      cast: { ANNA: [0, 3.1], BORIS: [-3, 3] },
      set: { marks: [{ name: 'spike', at: [3, 3] }] },
      script: `ANNA\nListen to me. I have\n(BORIS crosses to the spike)\nsomething to say, and it will take me some time.`,
    }
    const deepest = both(given, 'Others pass above the speaker').map((take) =>
      Math.max(...movesOf(take, 'BORIS')[0].path.map(([, y]) => y)),
    )
    expect(deepest[0]).toBeGreaterThan(3.6)
    expect(deepest[1]).toBeLessThan(3.1)
  })

  test('Walk wide of hazards', () => {
    const stove = box('stove', [0, 4.1], 0.8, 0.8)
    const given = {
      cast: { ANNA: [-4, 3] },
      set: { pieces: [stove], marks: [{ name: 'spike', at: [4, 3] }] },
      script: 'ANNA crosses to the spike.',
    }
    const gaps = both(given, 'Walk wide of hazards').map(({ moves }) =>
      gapToPath([0, 3.7], moves[0].path),
    )
    expect(gaps[0]).toBeGreaterThan(gaps[1] + 0.4)
  })

  test('The angry stamp', () => {
    const given = { cast: PAIR, script: 'ANNA\n(angrily)\nNo!\n\nANNA crosses down left.' }
    expect(both(given, 'The angry stamp').map(({ moves }) => moves[0].gait)).toEqual([
      'stamp',
      'walk',
    ])
  })

  test('the rules for sight lines', () => {
    const given = {
      cast: { ANNA: {}, BORIS: {}, CLARA: {}, DMITRI: {} },
      script: dialogue(8, 'ANNA', 'BORIS', 'CLARA', 'DMITRI'),
    }
    const sight = [
      'The speaker must be seen',
      'Nobody masks the speaker',
      'The downstage actor mends a mask',
      'A speaker who is hidden finds the light',
    ]
    expect(both(given, ...sight).map((take) => kindsOf(take).includes('masked'))).toEqual([
      false,
      true,
    ])
  })

  test('Break up a row', () => {
    const given = {
      cast: { ...PAIR, CLARA: [3, 2] },
      script: dialogue(1, 'ANNA', 'BORIS', 'CLARA').replaceAll(/^I have.*/gm, '$& $&'),
    }
    const [withIt, without] = both(given, 'Break up a row').map(
      ({ notes }) => notes.find(({ kind }) => kind === 'row')?.end ?? 0,
    )
    expect(withIt).toBeLessThan(without - 5)
  })
})

describe('feelings and tendencies', () => {
  const round = (boris, knowledge) => {
    const set = {
      pieces: [box('table', [0, 3.5], 1.2, 1.2)],
      marks: [{ name: 'spike', at: [0, 0.7] }],
    }
    const take = blocked({
      cast: { ANNA: [0, 6.3], BORIS: boris },
      set,
      knowledge,
      script: 'ANNA crosses to the spike.',
    })
    const level = movesOf(take, 'ANNA')[0].path.reduce((a, b) =>
      Math.abs(b[1] - 3.5) < Math.abs(a[1] - 3.5) ? b : a,
    )
    return Math.sign(level[0]) === Math.sign(boris[0]) ? 'near' : 'far'
  }
  const places = [0.7, 1.3, 1.6, 2.6, 4.6, -0.7, -1.3, -2.6, -4.6]
    .flatMap((x) => [0.5, 1.8, 3.5, 5.2, 6.6].map((y) => [x, y]))
    .filter(([x, y]) => Math.abs(x) > 1 || y !== 3.5)

  test('she passes on the far side of the table from a man she fears, wherever he stands', () => {
    expect(places.filter((at) => round(at, 'ANNA fears BORIS.') !== 'far')).toEqual([])
  })

  test('and on the near side once she likes him', () => {
    expect(places.filter((at) => round(at, 'ANNA likes BORIS.') !== 'near')).toEqual([])
  })

  test('two hazards that balance, with no room between, are passed as one', () => {
    const pieces = [box('stove', [0, 4.3], 0.7, 0.7), box('stove 2', [0, 2.7], 0.7, 0.7)]
    const set = { pieces, marks: [{ name: 'spike', at: [4.3, 3.5] }] }
    const [{ path }] = blocked({
      cast: { ANNA: [-4.3, 3.5] },
      set,
      script: 'ANNA crosses to the spike.',
    }).moves
    expect(gapToPath([0, 3.5], path)).toBeGreaterThan(1.4)
  })

  test('a tendency relaxes where it would push someone through the wall', () => {
    const set = { marks: [{ name: 'spike', at: [4, 6.5] }] }
    const given = {
      cast: { ANNA: [-4, 6.5], BORIS: [0, 5.5] },
      set,
      knowledge: 'ANNA fears BORIS.',
      script: 'ANNA crosses to the spike.',
    }
    const [{ path }] = blocked(given).moves
    expect(Math.max(...path.map(([, y]) => y))).toBeLessThanOrEqual(6.75)
    expect(path.at(-1)).toEqual([4, 6.5])
  })

  test('a train takes the wide way round', () => {
    const pieces = [box('wall', [0, 1.5], 0.2, 3), box('wall 2', [0, 4.5], 0.2, 1.4)]
    const given = {
      cast: { ANNA: [-3, 3.4] },
      set: { pieces, marks: [{ name: 'spike', at: [3, 3.4] }] },
      script: 'ANNA crosses to the spike.',
    }
    const depth = (knowledge) =>
      Math.max(...blocked({ ...given, knowledge }).moves[0].path.map(([, y]) => y))
    expect(depth('')).toBeLessThan(4)
    expect(depth('ANNA wears train.')).toBeGreaterThan(5.79)
  })

  test('a fact holds only over its span', () => {
    const script = 'ANNA crosses down left.\n\nANNA crosses up right.\n\nANNA crosses down right.'
    const { moves } = blocked({
      cast: { ANNA: [0, 3] },
      script,
      knowledge: 'ANNA is sad at line 2.',
    })
    expect(moves.map(({ gait }) => gait)).toEqual(['walk', 'shuffle', 'walk'])
  })
})
