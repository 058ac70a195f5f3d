import { expect, test } from 'vitest'
import { takeOf } from '../../planner/pipeline'
import { showOf } from '../../testing/shows'

const SHOW = showOf(`CHARACTERS

JONAS, an old sailor with a wooden leg.
PIP, aged nine.
HETTY, an old friend of the family.
MAUD
EDWIN
RALPH, son of a lame miller.

ACT I

[Enter MAUD, a stately woman who is never timid. EDWIN enters. He is a meek young man, and rather drunk.]

MAUD. Where have they all got to?

EDWIN. I could not say.

[Enter JONAS, PIP, HETTY and RALPH.]

JONAS. Here we are, ma'am.

PIP. We ran.

HETTY. Some of us did.

RALPH. I walked.
`)
const part = (name) => SHOW.cast.find((each) => each.name === name)

test('a description gives gaits, and only where it is of that person', () => {
  expect(Object.fromEntries(SHOW.cast.map(({ name, gaits }) => [name, gaits]))).toEqual({
    JONAS: ['old', 'limp'],
    PIP: ['child'],
    MAUD: ['stately'],
    EDWIN: ['drunk', 'timid'],
    HETTY: undefined,
    RALPH: undefined,
  })
})

test('they blend in every move, and set the pace', () => {
  const entrance = takeOf(SHOW).scenes[0].moves.find(({ who }) => who === 'JONAS')
  expect(entrance.gait).toBe('old+limp')
  expect([part('JONAS').pace, part('HETTY').pace, part('PIP').height]).toEqual([0.91, 1.3, 1.3])
})
