import { expect, test } from 'vitest'
import { middleOf } from '../geometry/polygon'
import { readText } from '../import/formats/text'
import { read } from '../import/read'
import { applyEdits } from '../show/edits/apply'
import { showOf } from '../testing/shows'
import { actOf, chat } from '../testing/acts'
import { companyAt, corrected, reportIn } from '../testing/stories'
import { composeShow, takeOf } from './pipeline'
import { redraft } from './redraft'

const TEXT = actOf(`[Enter MARTA and OSKAR, C.]
  ${chat('MARTA', 'OSKAR')}
  [Enter MAID, L.]
  MAID. The cart has come.
  ${chat('MARTA', 'OSKAR')}
  MARTA. Nobody thinks of the horse.
  [OSKAR sits on the sofa.]
  [MARTA takes a book from the table.]
  ${chat('MARTA', 'OSKAR')}
  [Exit OSKAR.]
  ${chat('MARTA')}
  [Enter OSKAR.]
  ${chat('MARTA', 'OSKAR')}`)
const SHOW = composeShow(showOf(TEXT))
const at = (words) => ({
  line: SHOW.scenes[0].lines.find(({ text }) => text.includes(words)).id,
  word: 0,
})
const ruled = (ruling, show = SHOW) => corrected(show, { kind: 'putRuling', ruling })
const movesOf = (show, who, kinds) =>
  show.scenes[0].moves.filter((move) => move.who === who && kinds.test(move.kind))

function isSeenAt(show, who, words) {
  const [{ lines, appearances }] = takeOf(show).scenes
  const { end } = lines.find(({ text }) => text.includes(words))
  return appearances.some(
    ({ who: name, keys }) => name === who && keys[0][0] <= end && end <= keys.at(-1)[0],
  )
}

test('either answer to a doubt mends the blocking, and is not asked for again', () => {
  const doubt = reportIn(SHOW).doubts.find(({ question }) =>
    /^Is (the )?Maid on stage/i.test(question),
  )
  const { text } = SHOW.scenes[0].lines.find(({ id }) => id === doubt.line)
  for (const { ruling } of doubt.answers) {
    const show = ruled(ruling)
    const index = show.scenes[0].lines.findIndex(({ id }) => id === doubt.line)
    const { spells } = reportIn(show).people.find(({ who }) => who === 'MAID')
    expect(
      spells.some(({ first, last }) => first <= index && index <= last),
      text,
    ).toBe(ruling.state === 'on')
    expect(reportIn(show).doubts).not.toContainEqual(doubt)
  }
})

test.for(['on', 'off'])('someone who is ruled %s is so in the take', (state) => {
  const show = ruled({ kind: 'state', who: 'MAID', ...at('the horse'), state })
  expect(isSeenAt(show, 'MAID', 'the horse')).toBe(state === 'on')
})

test('the door that is settled for an exit is the door of the return', () => {
  const show = ruled({ kind: 'door', who: 'OSKAR', ...at('Exit OSKAR'), door: 'bedroom door' })
  expect(movesOf(show, 'OSKAR', /enter|exit/).map(({ door }) => door)).toEqual([
    'hall door',
    'bedroom door',
    'bedroom door',
  ])
})

test('a doing can be given to someone else, or struck, and the ruling withdrawn', () => {
  const sitters = (show) =>
    ['MARTA', 'OSKAR'].filter((who) =>
      movesOf(show, who, /sit/).some(({ source }) => source === 'script'),
    )
  const struck = { kind: 'struck', who: 'OSKAR', ...at('sits'), action: 'sit' }
  expect(sitters(ruled({ kind: 'doer', who: 'MARTA', ...at('sits'), instead: 'OSKAR' }))).toEqual([
    'MARTA',
  ])
  expect(sitters(ruled(struck))).toEqual([])
  expect(sitters(corrected(ruled(struck), { kind: 'removeRuling', ruling: struck }))).toEqual([
    'OSKAR',
  ])
})

test('an answer leaves the director’s own moves alone', () => {
  const move = {
    id: 'm900',
    who: 'MAID',
    kind: 'turn',
    facing: 0,
    source: 'director',
    ...at('The cart'),
  }
  const show = applyEdits(SHOW, [{ kind: 'putMove', scene: 's1', move }]).show
  const after = ruled({ kind: 'state', who: 'MAID', ...at('the horse'), state: 'on' }, show)
  expect(after.scenes[0].moves).toContainEqual(expect.objectContaining(move))
})

test('what is settled survives a new draft', () => {
  const state = companyAt(SHOW, 'the horse').includes('MAID') ? 'off' : 'on'
  const prop = { name: 'book', at: [0, 1], holder: 'MARTA' }
  const settled = corrected(ruled({ kind: 'state', who: 'MAID', ...at('the horse'), state }), {
    kind: 'putPreset',
    prop,
  })
  const second = TEXT.replace('MAID. The cart', 'OSKAR. Who is that?\n\nMAID. The cart').replace(
    'the horse',
    'the horse at all',
  )
  const { show } = redraft(settled, read(readText(second), [], settled.cast), {
    file: 'second.txt',
  })
  expect(companyAt(show, 'the horse').includes('MAID')).toBe(state === 'on')
  expect(show.scenes[0].presets).toMatchObject([prop])
})

test('a mirrored set takes its blocking with it, and mirrors back', () => {
  const mirrored = (show) => applyEdits(show, [{ kind: 'mirrorSet', set: show.sets[0].id }]).show
  const across = ({ sets: [{ doors, pieces }], scenes: [{ moves, presets }] }) =>
    [
      ...[...doors, ...presets].map(({ at }) => at),
      ...pieces.map(({ outline }) => middleOf(outline)),
      ...moves.flatMap(({ to }) => (to ? [to] : [])),
    ].map(([x]) => x)
  const near = (values) => values.map((x) => expect.closeTo(x, 2))
  expect(across(mirrored(SHOW))).toEqual(near(across(SHOW).map((x) => -x)))
  expect(across(mirrored(mirrored(SHOW)))).toEqual(near(across(SHOW)))
  expect(reportIn(mirrored(SHOW)).happenings).toEqual(reportIn(SHOW).happenings)
})
