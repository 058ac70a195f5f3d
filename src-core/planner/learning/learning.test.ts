import { expect, test } from 'vitest'
import { clearance } from '../../geometry/polygon'
import { applyEdits } from '../../show/edits/apply'
import { box, DOORS, prepared, scene, talk } from '../../testing/shows'
import { composeShow } from '../pipeline'
import { chunkFrom, nameOf, textOf } from './chunk'
import { effectOf } from './effects'

const FIREPLACE = box('old hearth', [4.6, 3], 0.5, 1.5)
const quarrel = (a, b, manner) =>
  `${talk(a, b)}\n\n${talk(a).replace('\n', `\n(${manner})\n`)}\n\n${talk(b)}`
const show = composeShow(
  scene({
    script: [
      quarrel('ANNA', 'BORIS', 'angrily'),
      quarrel('CLARA', 'DMITRI', 'angrily'),
      quarrel('CLARA', 'DMITRI', 'sadly'),
    ].join('\n\nINT. ROOM\n\n'),
    set: { doors: DOORS, pieces: [FIREPLACE] },
  }),
)

function corrected(to) {
  const [{ id, lines }] = show.scenes
  const move = {
    id: 'mine',
    who: 'ANNA',
    kind: 'cross',
    source: 'director',
    line: lines[2].id,
    word: 0,
    to,
  }
  return applyEdits(show, [{ kind: 'putMove', scene: id, move }]).show
}

function effectsOf(edited, chunk) {
  const name = nameOf(chunk, '')
  return edited.scenes.map((_, index) =>
    effectOf(prepared(edited, index), name, textOf(chunk, name)),
  )
}

test('a correction, made a rule, changes a like moment in another scene and leaves an unlike one alone', () => {
  const edited = corrected([3.8, 3])
  const chunk = chunkFrom(prepared(edited), 'mine')
  expect(nameOf(chunk, '')).toBe('When speaking and angry, go to the old hearth, or any fireplace')
  expect(textOf(chunk, 'R')).not.toMatch(/anna|boris|hearth/i)
  const [own, like, unlike] = effectsOf(edited, chunk)
  expect(own.changes).toEqual([])
  expect(like.changes.map(({ after }) => [after.who, after.line])).toEqual([
    ['CLARA', edited.scenes[1].lines[2].id],
  ])
  expect(clearance(like.changes[0].after.to, FIREPLACE.outline)).toBeLessThan(1)
  expect(like.moves).toEqual(
    expect.arrayContaining(edited.scenes[1].moves.filter(({ who }) => who !== 'CLARA')),
  )
  expect(unlike).toMatchObject({ changes: [], moves: edited.scenes[2].moves })
})

test('with a condition dropped, the rule reaches further', () => {
  const edited = corrected([3.8, 3])
  const chunk = chunkFrom(prepared(edited), 'mine')
  chunk.conditions.find(({ words }) => words === 'angry').isUsed = false
  expect(effectsOf(edited, chunk)[2].changes).not.toEqual([])
})

test('kept to the one who moved, it leaves another’s like moment alone', () => {
  const edited = corrected([3.8, 3])
  const chunk = chunkFrom(prepared(edited), 'mine')
  chunk.conditions.find(({ words }) => words === 'it is Anna').isUsed = true
  expect(effectsOf(edited, chunk)[1].changes).toEqual([])
})

test('a mark by nothing is read as a distance or an area, and the planner can then make it', () => {
  const { lessons } = chunkFrom(prepared(corrected([-3.6, 5.8])), 'mine')
  expect(lessons.map(({ label, isProven }) => [label, isProven])).toEqual([
    ['keep away from the one you are talking with', true],
    ['go up right', true],
  ])
})

test('there is nothing to learn from the planner’s own choice', () => {
  const [{ id, moves }] = show.scenes
  expect(() => chunkFrom(prepared(show), moves[0].id)).toThrow(/that you have chosen/)
  const there = moves.findLast(({ who, to }) => who === 'ANNA' && to).to
  expect(() => chunkFrom(prepared(corrected(there)), 'mine'), id).toThrow(/nothing to learn/)
})
