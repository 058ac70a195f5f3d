import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { figuresAt } from '../take/sample'
import { anyShow, runs } from '../testing/random-shows'
import {
  blocked,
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
import { compose, composeShow, takeOfScene, withMoves } from './pipeline'

const PAIR = { ANNA: [-1, 2], BORIS: [1, 2] }
const off = (...rules) => rules.map((rule) => `switch off "${rule}".`).join('\n')

describe('craft', () => {
  test('a listener counters a cross that would crowd them', () => {
    const script = `${dialogue(2, 'ANNA', 'BORIS')}\n\nANNA\n(crossing to the spike)\nI shall come over there and say the whole thing again.\n\n${talk('BORIS')}`
    const take = blocked({
      cast: { ANNA: [-2, 2], BORIS: [3.2, 2] },
      knowledge: off('Go to the one you are talking to'),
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
    const cast = { ANNA: [-4, 2], BORIS: [4, 2] }
    const [move] = compose(prepared(scene({ cast, script: dialogue(4, 'ANNA', 'BORIS') })))
    expect(move.why.reasons[0]).toMatchObject({
      rule: 'Go to the one you are talking to',
      weight: 6,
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

  test('a scene that leaves the planner nothing to choose has no alternatives', () => {
    expect(alternativesTo(prepared(scene({ cast: PAIR, script: talk('ANNA') })))).toEqual([])
  })

  test('an alternative is what its label says', () => {
    const script = `ANNA and BORIS enter.\n\n${dialogue(6, 'ANNA', 'BORIS')}`
    const show = composeShow(scene({ cast: { ANNA: {}, BORIS: {} }, set: ROOM, script }))
    const holds = {
      'Across the room': (anna, boris) => distance(anna.at, boris.at) > 3.2,
      'Close together': (anna, boris) => distance(anna.at, boris.at) < 1.4,
      'Sitting down': (...both) => both.some(({ posture }) => posture === 'seated'),
      'Down right': (...both) => both.every(({ at }) => at[0] < -0.5),
      'Down left': (...both) => both.every(({ at }) => at[0] > 0.5),
    }
    const others = alternativesTo(prepared(show))
    expect(others).toHaveLength(3)
    for (const { idea, take } of others)
      expect([idea, holds[idea](...figuresAt(take, take.duration))]).toEqual([idea, true])
  })

  test('there are three alternatives, all good and all different', () => {
    const scene = prepared(sample('drawing-room'))
    const others = alternativesTo(scene)
    const takes = [
      takeOfScene(scene),
      ...others.map(({ moves }) => takeOfScene(withMoves(scene, moves))),
    ]
    expect(new Set(others.map(({ idea }) => idea)).size).toBe(3)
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
