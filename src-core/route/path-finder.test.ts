import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { distance } from '../geometry/point'
import { edgesOf } from '../geometry/polygon'
import { lengthOf } from '../geometry/polyline'
import { gapBetweenSegments } from '../geometry/segment'
import { Walls } from '../geometry/walls'
import { anyPoint, anyShow, between, runs } from '../testing/random-shows'
import { clutteredStages, hasShared, NEEDS_SHARED, sharedText } from '../testing/shared'
import { box, FLOOR } from '../testing/shows'
import { Ground } from './ground'
import { PathFinder } from './path-finder'
import { shapedPath } from './shape-path'

const groundWith = (...pieces) => new Ground({ floor: FLOOR, pieces, doors: [] })

const narrowest = (path, walls) =>
  Math.min(
    ...path
      .slice(1)
      .map((to, i) => Math.min(...walls.map((wall) => gapBetweenSegments(path[i], to, ...wall)))),
  )

test('round a square the length is two tangents, two arcs and a side', () => {
  const { length } = groundWith(box('table', [0, 3.5], 2, 2))
    .finder(0.5)
    .find([-3, 3.5], [3, 3.5])
  const arc = Math.atan2(1, 2) + Math.asin(0.5 / Math.sqrt(5))
  expect(length).toBeCloseTo(2 * Math.sqrt(5 - 0.25) + 2 * 0.5 * arc + 2, 9)
})

test('an obstacle at the stage’s edge is passed on its open side, though that is longer', () => {
  const { points } = groundWith(box('wall', [0, 2.7], 0.2, 4.6))
    .finder(0.25)
    .find([-1, 0.5], [1, 0.5])
  expect(Math.max(...points.map(([, y]) => y))).toBeGreaterThan(5.24)
})

test('two obstacles close together pass a slim body and turn a broad one', () => {
  const ground = groundWith(box('a', [0, 2.7], 1, 1), box('b', [0, 4.3], 1, 1))
  expect(ground.finder(0.29).find([-2, 3.5], [2, 3.5]).length).toBe(4)
  expect(ground.finder(0.31).find([-2, 3.5], [2, 3.5]).length).toBeGreaterThan(5)
})

test('a horseshoe is entered by its mouth', () => {
  const outline = '-2,2 2,2 2,5 1,5 1,3 -1,3 -1,5 -2,5'
    .split(' ')
    .map((point) => point.split(',').map(Number))
  const { points } = groundWith({ name: 'bar', outline }).finder(0.25).find([0, 1], [0, 3.5])
  expect(Math.max(...points.map(([, y]) => y))).toBeGreaterThan(5.2)
})

test('any path keeps its radius, is as long both ways, and is no longer than a way by a third point', async () => {
  await fc.assert(
    fc.property(
      anyShow,
      anyPoint,
      anyPoint,
      anyPoint,
      between(0.15, 0.5),
      (show, a, b, c, radius) => {
        const ground = new Ground(show.sets[0])
        fc.pre([a, b, c].every((point) => ground.isFree(point, radius)))
        const lengthBetween = (from, to) => ground.finder(radius).find(from, to)?.length ?? 1e6
        const path = ground.finder(radius).find(a, b)
        if (path)
          expect(narrowest(path.points, ground.walls.segments)).toBeGreaterThan(radius - 1e-3)
        expect(lengthBetween(a, b)).toBeCloseTo(lengthBetween(b, a), 6)
        expect(lengthBetween(a, b)).toBeLessThanOrEqual(
          lengthBetween(a, c) + lengthBetween(c, b) + 1e-6,
        )
      },
    ),
    runs(200),
  )
})

describe('against reference lengths', () => {
  test.beforeEach(({ skip }) => skip(!hasShared, NEEDS_SHARED))

  function meshWalls() {
    const [, , counts, ...rows] = sharedText('data/paths/scene_mp_2p_01.mesh').trim().split(/\r?\n/)
    const numbers = rows.map((row) => row.trim().split(/\s+/).map(Number))
    const vertices = numbers.splice(0, parseInt(counts))
    return numbers
      .filter(([isOpen]) => isOpen)
      .flatMap(([, sides, ...rest]) =>
        edgesOf(rest.slice(0, sides).map((id) => vertices[id - 1])).filter(
          (_, at) => rest[sides + ((at + 1) % sides)] <= 0,
        ),
      )
  }

  test('all 2,000 Iron Harvest paths are within 1e-6', () => {
    const finder = new PathFinder(new Walls(meshWalls()), 0)
    const rows = sharedText('data/paths/scene_mp_2p_01.mesh.scen').trim().split(/\r?\n/).slice(1)
    const errors = rows.map((row) => {
      const [x, y, toX, toY, length] = row.split(/\s+/).slice(4).map(Number)
      return Math.abs((finder.find([x, y], [toX, toY])?.length ?? Infinity) - length)
    })
    expect(errors).toHaveLength(2000)
    expect(Math.max(...errors)).toBeLessThan(1e-6)
  })

  test('every leg on the cluttered stages is within 0.5%, and stays near that once smoothed', () => {
    const stretches = clutteredStages().flatMap(({ set, radius, legs }) => {
      const ground = new Ground(set)
      const finder = ground.finder(radius)
      return legs.map(({ from, to, length }) => {
        const taut = finder.find(from, to).points
        const smooth = shapedPath(taut, [], { walls: ground.walls, finder, discs: [] })
        expect(Math.abs(lengthOf(taut) / length - 1)).toBeLessThan(0.005)
        expect(narrowest(smooth, ground.walls.segments)).toBeGreaterThan(radius - 1e-6)
        expect(distance(smooth.at(-1), to)).toBe(0)
        return lengthOf(smooth) / length
      })
    })
    expect(stretches).toHaveLength(500)
    expect(stretches.sort((a, b) => a - b)[250]).toBeLessThan(1.1)
  })
})
