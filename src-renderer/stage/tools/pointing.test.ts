import { expect, test } from 'vitest'
import { clearance } from '#core/geometry/polygon'
import { takeOf } from '#core/planner/pipeline'
import { figuresAt } from '#core/take/sample'
import { FLOOR, ROOM, scene, talk } from '#core/testing/shows'
import { Pointing } from './pointing'
import { TOOL_CALLED } from './tool-list'
import { DRAWING_ROOM, withTyped } from '#core/testing/drawing-room'

function desk(tool, more = {}) {
  const show = scene({ cast: { ANNA: [0, 2] }, set: ROOM, script: talk('ANNA'), composed: true })
  const [take] = takeOf(show).scenes
  const stage = {
    ...{
      scene: show.scenes[0],
      set: show.sets[0],
      cast: show.cast,
      take,
      time: 1,
      figures: figuresAt(take, 1),
    },
    ...{
      shown: [],
      cue: { line: 'l1', word: 2 },
      picked: {},
      pickedFigures: [],
      units: 'm',
      snaps: true,
      slop: 0.1,
    },
    ...more,
  }
  const finished = []
  const pointing = new Pointing({ show() {}, finish: (outcome) => finished.push(outcome) })
  function stroke(from, to = from) {
    pointing.press({ at: from }, stage.slop, () => TOOL_CALLED[tool](stage, { at: from }))
    pointing.move({ at: to })
    pointing.release({ at: to })
  }
  return { stroke, finished, pointing }
}

test('a trembling click on a figure picks it and moves nothing', () => {
  const { stroke, finished } = desk('select')
  stroke([0, 2], [0.02, 2])
  expect(finished).toEqual([{ picks: { figures: ['ANNA'] } }])
})

test('before the curtain a drag places someone, and after it makes a move', () => {
  const kinds = [undefined, { line: 'l1', word: 2 }].map((cue) => {
    const { stroke, finished } = desk('select', { cue })
    stroke([0, 2], [1, 5])
    return finished[0].edits[0].move.kind
  })
  expect(kinds).toEqual(['place', 'cross'])
})

test('a floor that crosses itself is refused, and the next one starts afresh', () => {
  const { stroke, finished, pointing } = desk('floor')
  for (const corner of [
    [0, 0],
    [4, 4],
    [4, 0],
    [0, 4],
    [0, 0],
    [0, 0],
    [4.02, 0],
    [4, 4],
  ])
    stroke(corner)
  pointing.close()
  expect(finished[0].refusal).toBe('The outline crosses itself.')
  expect(finished[1].edits[0].floor).toEqual([
    [0, 0],
    [4, 0],
    [4, 4],
  ])
})

test('a wall is drawn by two clicks, and a door cuts a gap in it', () => {
  const walling = desk('wall')
  walling.stroke([2, 4])
  walling.stroke([2, 7])
  const [{ item: wall }] = walling.finished[0].edits
  const { stroke, finished } = desk('door', {
    set: { id: 'set', floor: FLOOR, pieces: [wall], doors: [] },
  })
  stroke([2, 5.5])
  const [, ...parts] = finished[0].edits
  const door = parts.pop().item
  expect(door.at).toEqual([2, 5.5])
  expect(parts.map(({ item }) => clearance(door.at, item.outline))).toEqual([
    expect.closeTo(0.475),
    expect.closeTo(0.475),
  ])
})

function deskIn(show, time) {
  const [take] = takeOf(show).scenes
  const figures = figuresAt(take, time)
  const stage = { scene: show.scenes[0], set: show.sets[0], cast: show.cast, take, time, figures }
  return {
    ...desk('select', { ...stage, cue: { line: 'l3', word: 1 } }),
    iris: figures.find(({ who }) => who === 'IRIS').at,
  }
}

test.for(['iris hides behind the sofa', 'iris crouches behind sofa', 'iris sits on the floor'])(
  'after “%s”, a nudge changes her mark and nothing else',
  (text) => {
    const show = withTyped(DRAWING_ROOM, text)
    const { stroke, finished, iris } = deskIn(show, 17)
    stroke(iris, [iris[0] + 0.3, iris[1] + 0.05])
    const { id, kind, line, word, aim } = show.scenes[0].moves.at(-1)
    const { move } = finished[0].edits[0]
    expect(move).toMatchObject({ id, kind, line, word })
    expect(move.aim?.purpose).toBe(aim?.purpose)
    expect(move.to[0]).toBeCloseTo(iris[0] + 0.3, 1)
  },
)

test('to be dropped behind the screen is to hide, but not behind the sofa', () => {
  const aims = [
    [-3.5, 5.75],
    [2.3, 3.7],
  ].map((at) => {
    const { stroke, finished, iris } = deskIn(DRAWING_ROOM, 17)
    stroke(iris, at)
    return finished[0].edits[0].move.aim
  })
  expect(aims).toEqual([{ purpose: 'hide', piece: 'screen' }, undefined])
})
