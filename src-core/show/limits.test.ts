import { expect, test } from 'vitest'
import { takeOf } from '../planner/pipeline'
import { readSource } from '../script/source/read-source'

const SCRIPT = 'INT. ROOM\n\nANNA\nWell?\n'
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at))

test.for([
  ['32 levels of nesting', { more: JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`) }],
  ['100,000 items in a list', { scenes: [{ moves: many(100_001, () => 0) }] }],
  ['5,000 scenes', { script: SCRIPT.replace(/$/, '\n').repeat(5001) }],
  ['5,000 characters', { script: SCRIPT + many(5001, (at) => `\nPART ${at}\nYes.\n`).join('') }],
  [
    '1,000 characters in a scene',
    { cast: many(1001, (at) => ({ name: `PART ${at}`, start: [0, 1] })) },
  ],
  ['500,000 letters in a line', { script: SCRIPT + 'word '.repeat(100_001) }],
  ['2,000,000 letters of SCL', { knowledge: ' '.repeat(2_000_001) }],
])('a source is refused past %s', ([limit, source]) => {
  const json = JSON.stringify({ format: 'apprentice-source/1', script: SCRIPT, ...source })
  expect(() => takeOf(readSource(json, 'Too much', () => ''))).toThrow(`at most ${limit}`)
})
