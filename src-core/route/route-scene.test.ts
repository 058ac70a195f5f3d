import { expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { figuresAt, timeOfWord } from '../take/sample'
import { mishapsIn } from '../testing/mishaps'
import { blocked, box, DOORS, figureOf, movesOf, talk } from '../testing/shows'

const cross = (who, to, more = {}) => ({ who, kind: 'cross', to, line: 0, ...more })

function routed(given) {
  const take = blocked({ script: 'Silence.', composed: true, ...given })
  expect(mishapsIn(take)).toEqual([])
  return take
}

test('a walk eases from rest and to rest, on its word', () => {
  const take = routed({
    cast: { ANNA: [-3, 2] },
    script: talk('ANNA'),
    moves: [cross('ANNA', [3, 2], { word: 5 })],
  })
  const [{ start, end }] = take.moves
  const speedAt = (time) =>
    distance(figureOf(take, 'ANNA', time).at, figureOf(take, 'ANNA', time + 0.1).at) / 0.1
  expect(start).toBeCloseTo(timeOfWord(take, 'l1', 5), 2)
  expect(speedAt((start + end) / 2)).toBeCloseTo(1.3, 1)
  expect(Math.max(speedAt(start), speedAt(end - 0.1))).toBeLessThan(0.3)
})

test('a bystander in a gap steps aside and comes back', () => {
  const pieces = [box('wall', [0, 1.5], 0.3, 3), box('wall 2', [0, 5.5], 0.3, 3)]
  const take = routed({
    cast: { ANNA: [-3, 3.5], BORIS: [0, 3.5] },
    set: { pieces },
    moves: [cross('ANNA', [3, 3.5])],
  })
  expect(movesOf(take, 'BORIS').map(({ notation }) => notation)).toEqual(['Give way', 'Back'])
  expect(figuresAt(take, take.duration).map(({ at }) => at)).toEqual([
    [3, 3.5],
    [0, 3.5],
  ])
})

test('a crowd queues at one door, and all get out', () => {
  const names = ['ANNA', 'BORIS', 'CLARA', 'DMITRI', 'ELENA', 'FYODOR']
  const cast = Object.fromEntries(
    names.map((who, i) => [who, [3 * Math.cos(0.5 * i + 3.4), 7 + 3 * Math.sin(0.5 * i + 3.4)]]),
  )
  const take = routed({
    cast,
    set: { doors: [DOORS[0]] },
    moves: names.map((who) => ({ who, kind: 'exit', line: 0 })),
  })
  expect(figuresAt(take, take.duration)).toEqual([])
  expect(take.duration).toBeLessThan(12)
})

test('to meet, one hurries and the other dawdles; to miss, they keep apart', () => {
  const cast = { ANNA: [-4.5, 3], BORIS: [4, 3] }
  const met = routed({
    cast,
    moves: [cross('ANNA', [0.6, 3], { meets: 'BORIS' }), cross('BORIS', [1.3, 3])],
  })
  expect(met.moves.map(({ start }) => start)).toEqual([0.5, 0.5])
  expect(met.moves[0].end).toBeCloseTo(met.moves[1].end, 1)

  const closest = (more) => {
    const take = routed({
      cast: { ANNA: [-3, 3.5], BORIS: [0, 0.5] },
      moves: [cross('BORIS', [0, 6.5]), cross('ANNA', [3, 3.5], more)],
    })
    const times = Array.from({ length: 100 }, (_, i) => (i * take.duration) / 100)
    return Math.min(...times.map((time) => distance(...figuresAt(take, time).map(({ at }) => at))))
  }
  expect(closest({})).toBeLessThan(1)
  expect(closest({ misses: 'BORIS' })).toBeGreaterThan(1.45)
})

test('a platform is reached by its stairs, and carries its height', () => {
  const floor = (name, centre, width, depth, height) =>
    box(name, centre, width, depth, { use: 'floor', height })
  const pieces = [
    floor('stage', [0, 6], 4, 2, 0.6),
    floor('tread', [1.4, 4.85], 1.2, 0.3, 0.4),
    floor('tread 2', [1.4, 4.55], 1.2, 0.3, 0.2),
  ]
  const take = routed({
    cast: { ANNA: [-1.5, 4] },
    set: { pieces },
    moves: [cross('ANNA', [-1.5, 6])],
  })
  expect(Math.max(...take.moves[0].path.map(([x]) => x))).toBeGreaterThan(1)
  expect(figureOf(take, 'ANNA')).toMatchObject({ z: 0.6, eye: expect.closeTo(2.2, 1) })
})

test('a platform that stops just short of its door is entered at its own height', () => {
  const pieces = [box('landing', [0, 5.955], 3, 2, { use: 'floor', height: 0.9 })]
  for (const to of [
    [0, 6.65],
    [0, 6.5],
    [0.1, 6.6],
    [0.5, 6],
  ]) {
    const take = routed({
      cast: { ANNA: {} },
      set: { pieces, doors: [{ name: 'door', at: [0, 7] }] },
      moves: [{ ...cross('ANNA', to), kind: 'enter', door: 'door' }],
    })
    expect(new Set(take.appearances[0].keys.map((key) => key[3]))).toEqual(new Set([0.9]))
  }
})

test('a mark that cannot be reached is noted, and the rest of the scene still plays', () => {
  const pieces = [box('screen', [3, 3.5], 0.2, 7)]
  const take = routed({
    cast: { ANNA: [0, 3] },
    set: { pieces },
    script: talk('ANNA', 'ANNA'),
    moves: [cross('ANNA', [4.2, 3]), cross('ANNA', [-2, 1], { line: 1 })],
  })
  expect(take.notes.map(({ text }) => text)).toEqual([
    'Anna cannot reach the mark: the screen is in the way.',
  ])
  expect(figureOf(take, 'ANNA').at).toEqual([-2, 1])
})

test('Thai, which has no spaces, takes as long as its words do', () => {
  // “Today the boat has not come”: five words, thirty times over.
  const { lines } = blocked({ script: `@มาลี\n${'วันนี้เรือยังไม่มา'.repeat(30)}` })
  expect(lines[0].end - lines[0].start).toBeGreaterThan(50)
  expect(lines[0].end - lines[0].start).toBeLessThan(80)
})
