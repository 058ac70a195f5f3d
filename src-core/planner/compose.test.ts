import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { gapToPath } from '../geometry/polyline'
import { knowledgeOf } from '../knowledge/knowledge'
import { isStructure } from '../logic/term'
import { figuresAt } from '../take/sample'
import { anyShow, runs } from '../testing/random-shows'
import {
  blocked,
  box,
  dialogue,
  DOORS,
  figureOf,
  movesOf,
  prepared,
  ROOM,
  sample,
  scene,
  talk,
} from '../testing/shows'
import { alternativesTo, differenceBetween } from './alternatives'
import { DOOR_MEASURES } from './choose-door'
import { MARK_MEASURES } from './choose-mark'
import { MOTIVES } from './measures/motives'
import { compose, composeShow, takeOfScene, withMoves } from './pipeline'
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

  test('Change the picture as the talk goes on', () => {
    const [withIt, without] = both(
      { cast: PAIR, script: dialogue(12, 'ANNA', 'BORIS') },
      'Change the picture as the talk goes on',
    )
    expect(withIt.moves.length).toBeGreaterThan(3)
    expect(without.moves).toEqual([])
  })

  test('People use the furniture', () => {
    const given = { cast: PAIR, set: ROOM, script: dialogue(40, 'ANNA', 'BORIS') }
    const [withIt, without] = both(given, 'People use the furniture').map(
      ({ moves }) => moves.find(({ kind }) => kind === 'sit')?.start ?? Infinity,
    )
    expect(withIt).toBeLessThan(without)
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
    const script = `ANNA exits to the study.\n\n${dialogue(3, 'BORIS')}\n\nANNA enters.\n\n${dialogue(3, 'ANNA')}`
    const doors = both(
      { cast: PAIR, set: { doors: DOORS }, script },
      'Come back by the door you left by',
    ).map((take) => take.moves.find(({ kind }) => kind === 'enter').notation)
    expect(doors[0]).toMatch(/^Ent study/)
    expect(doors[1]).not.toMatch(/^Ent study/)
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
      script: dialogue(1, 'ANNA', 'BORIS', 'CLARA'),
    }
    const [withIt, without] = both(given, 'Break up a row').map(
      ({ notes }) => notes.find(({ kind }) => kind === 'row').end,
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

describe('craft', () => {
  test('a listener counters a cross that would crowd them', () => {
    const script = `${dialogue(2, 'ANNA', 'BORIS')}\n\nANNA\n(crossing to the spike)\nI shall come over there and say the whole thing again.\n\n${talk('BORIS')}`
    const take = blocked({
      cast: { ANNA: [-2, 2], BORIS: [3.2, 2] },
      knowledge: off('Go to the one you are talking to', 'Change the picture as the talk goes on'),
      set: { marks: [{ name: 'spike', at: [2.45, 2] }] },
      script,
    })
    expect(movesOf(take, 'BORIS')[0].why).toContain('When one crosses, another counters')
  })

  test('a seat is kept for whoever the script will put on it', () => {
    const script = `${dialogue(6, 'ANNA', 'BORIS')}\n\nBORIS sits in the armchair.`
    const take = blocked({
      cast: { ANNA: [-2.5, 4], BORIS: [-1, 4] },
      set: ROOM,
      knowledge: 'ANNA is tired.',
      script,
    })
    expect(movesOf(take, 'BORIS').at(-1).notation).toBe('Sit armchair')
  })

  test('whoever follows leaves second, though nearer the door', () => {
    const take = blocked({
      cast: { ANNA: [-3, 2], BORIS: [3, 2] },
      set: { doors: DOORS },
      script: 'ANNA exits to the study, followed by BORIS.',
    })
    expect(movesOf(take, 'ANNA')[0].end).toBeLessThan(movesOf(take, 'BORIS')[0].end)
  })

  test('a whereabouts moves only someone who is elsewhere', () => {
    const given = (start) => ({
      cast: { ANNA: start },
      set: ROOM,
      script: 'ANNA\n(At table.)\nWell.',
    })
    expect(blocked(given([-1.9, 1.9])).moves).toEqual([])
    expect(
      clearance(figureOf(blocked(given([4, 6])), 'ANNA').at, ROOM.pieces[2].outline),
    ).toBeLessThan(0.8)
  })

  test('the speaker is looked at before the line starts', () => {
    const take = blocked({ cast: { ...PAIR, CLARA: [3.2, 3] }, script: talk('ANNA', 'CLARA') })
    const facingAt = (time) => figureOf(take, 'BORIS', time).facing
    expect(facingAt(take.lines[1].start)).not.toBeCloseTo(facingAt(take.lines[0].end - 0.5), 1)
  })

  test('a why gives rules, weights and the runner-up', () => {
    const [move] = compose(prepared(scene({ cast: PAIR, script: dialogue(4, 'ANNA', 'BORIS') })))
    expect(move.why.reasons[0]).toMatchObject({
      rule: 'Change the picture as the talk goes on',
      weight: 9,
    })
    expect(distance(move.why.runnerUp.at, move.to)).toBeGreaterThan(0.9)
  })
})

describe('scope', () => {
  test('no composing, of any part, alters a director’s move or one outside the part', async () => {
    await fc.assert(
      fc.property(anyShow, fc.nat(3), fc.nat(9), (given, first, variation) => {
        const show = composeShow(given)
        const { lines, moves } = show.scenes[0]
        const ids = lines.slice(first, first + 3).map(({ id }) => id)
        const again = compose(prepared(show), { lines: [ids[0], ids.at(-1)], variation })
        const directed = given.scenes[0].moves
        expect(moves).toEqual(expect.arrayContaining(directed))
        expect(again).toEqual(
          expect.arrayContaining([...directed, ...moves.filter(({ line }) => !ids.includes(line))]),
        )
        expect(
          again.filter((move) => !moves.includes(move)).every(({ line }) => ids.includes(line)),
        ).toBe(true)
      }),
      runs(40),
    )
  })

  test('composing one character leaves the others alone', () => {
    const show = sample('drawing-room')
    const again = compose(prepared(show), { who: 'felix', variation: 3 })
    const others = (moves) => moves.filter(({ who }) => who !== 'FELIX')
    expect(others(again)).toEqual(others(show.scenes[0].moves))
    expect(again).not.toEqual(show.scenes[0].moves)
  })

  test('even a scene that the script mostly blocks has three alternatives', () => {
    expect(alternativesTo(prepared(sample('saloon')))).toHaveLength(3)
  })

  test('there are three alternatives, all good and all different', () => {
    const scene = prepared(sample('drawing-room'))
    const takes = [
      takeOfScene(scene),
      ...alternativesTo(scene).map(({ moves }) => takeOfScene(withMoves(scene, moves))),
    ]
    expect(takes).toHaveLength(4)
    takes.forEach((take, index) => {
      expect(take.notes.reduce((sum, { start, end }) => sum + end - start, 0)).toBeLessThan(
        0.06 * take.duration,
      )
      expect(figuresAt(take, take.duration)).toHaveLength(3)
      for (const other of takes.slice(0, index))
        expect(differenceBetween(take, other)).toBeGreaterThan(1)
    })
  })
})
