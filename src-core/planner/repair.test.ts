import { expect, test } from 'vitest'
import { add, distance } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { applyEdits } from '../show/edits/apply'
import { mishapsIn } from '../testing/mishaps'
import { box, dialogue, prepared, ROOM, sample, scene } from '../testing/shows'
import { upsetIn } from './edit-effects'
import { composeShow, repair, takeOfScene, withMoves } from './pipeline'

function after(show, edit) {
  const edited = applyEdits(show, [edit]).show
  const effects = upsetIn(show, edited, edited.scenes[0], edit.move ? [edit.move.id] : [])
  const moves = repair(prepared(edited), effects)
  return { moves, take: takeOfScene(withMoves(prepared(edited), moves)) }
}

function shift(show, name, by) {
  const [set] = show.sets
  const piece = set.pieces.find((each) => each.name === name)
  const item = { ...piece, outline: piece.outline.map((point) => add(point, by)) }
  return { kind: 'putPiece', set: set.id, was: name, item }
}

test('those who sit on the sofa follow it, and moves far from it are untouched', () => {
  const show = sample('drawing-room')
  const edit = shift(show, 'sofa', [0.3, -0.8])
  const { moves, take } = after(show, edit)
  const sittings = moves.filter(({ seat }) => seat === 'sofa')
  expect(sittings.length).toBeGreaterThan(0)
  for (const { to } of sittings) expect(clearance(to, edit.item.outline)).toBe(0)
  expect(moves.map(({ id }) => id)).toEqual(show.scenes[0].moves.map(({ id }) => id))
  expect(
    moves.filter((move, index) => move === show.scenes[0].moves[index]).length,
  ).toBeGreaterThan(moves.length / 3)
  expect(mishapsIn(take)).toEqual([])
})

test('a piece on a director’s mark gives a note, and on the planner’s a new mark', () => {
  const moves = [{ who: 'ANNA', kind: 'cross', to: [3, 5], line: 0 }]
  const set = { pieces: [box('crate', [-4, 6], 1, 1)] }
  const show = composeShow(
    scene({
      cast: { ANNA: [0, 2], BORIS: [2, 2] },
      set,
      moves,
      script: 'ANNA\nWell.\n\nBORIS crosses down right.',
    }),
  )
  const [directed, planned] = show.scenes[0].moves
  const onto = (to) => after(show, shift(show, 'crate', [to[0] + 4, to[1] - 6]))
  expect(onto(directed.to).moves[0]).toEqual(directed)
  expect(onto(directed.to).take.notes[0].text).toBe(
    'Anna cannot reach the mark: the crate is in the way.',
  )
  expect(distance(onto(planned.to).moves[1].to, planned.to)).toBeGreaterThan(0.5)
  expect(onto(planned.to).take.notes.filter(({ kind }) => kind === 'unreachable')).toEqual([])
})

test('the planner does not walk someone straight off the director’s new mark', () => {
  const show = composeShow(
    scene({
      cast: { ANNA: [-1, 2], BORIS: [0, 2] },
      script: `${dialogue(4, 'ANNA', 'BORIS')}\n\nANNA\n(aside)\nHe will never agree to it.`,
    }),
  )
  const {
    lines,
    moves: [own],
  } = show.scenes[0]
  const line = lines[lines.findIndex(({ id }) => id === own.line) - 1].id
  const move = {
    id: 'mine',
    who: own.who,
    kind: 'cross',
    source: 'director',
    line,
    word: 9,
    to: [3, 5],
  }
  const { moves } = after(show, { kind: 'putMove', scene: 's1', move })
  expect(moves).toContainEqual(move)
  expect(moves.map(({ id }) => id)).not.toContain(own.id)
})

test('a corrected direction is blocked afresh', () => {
  const show = composeShow(
    scene({
      cast: { ANNA: [0, 2] },
      set: ROOM,
      script: 'ANNA sits on the sfoa at lsat.\n\nANNA\nWell.',
    }),
  )
  const line = { ...show.scenes[0].lines[0], text: 'ANNA sits in the armchair.' }
  expect(after(show, { kind: 'putLine', scene: 's1', line }).take.moves[0].notation).toBe(
    'Sit armchair',
  )
})

test('two parts that are merged are blocked again as one', () => {
  const script = `Enter BOB.\n\n${dialogue(1, 'ANNA', 'BOB')}\n\nEnter BORIS.\n\n${dialogue(2, 'BORIS', 'ANNA')}`
  const { moves } = after(composeShow(scene({ set: ROOM, script })), {
    kind: 'mergeCharacters',
    from: 'BOB',
    into: 'BORIS',
  })
  expect(moves.filter(({ who, kind }) => who === 'BORIS' && kind === 'enter')).toHaveLength(1)
})
