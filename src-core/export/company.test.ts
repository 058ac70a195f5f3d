import { expect, test } from 'vitest'
import { composeShow, takeOf } from '../planner/pipeline'
import { dialogue, ROOM, scene } from '../testing/shows'
import { playedIn } from './charts'
import { copyOf } from './company-copy'
import { holesLeftBy, swingTracks } from './covers'
import { needsOf } from './needs'
import { callFor, rehearsableWithout } from './rehearsal-call'

const SHOW = composeShow(
  scene({
    script: [
      dialogue(3, 'ANNA', 'BORIS'),
      '!Enter CLARA with a letter. She embraces ANNA.',
      dialogue(2, 'CLARA', 'ANNA'),
      '!Exit CLARA.',
      dialogue(4, 'BORIS', 'ANNA'),
    ].join('\n\n'),
    set: ROOM,
    cast: {
      ANNA: { start: [-1, 1], actor: 'Lead', covers: ['Second'] },
      BORIS: { start: [1, 1], covers: ['Swing'] },
      CLARA: { actor: 'Second', covers: ['Swing'] },
    },
  }),
)
const [[SCENE], [TAKE]] = [SHOW.scenes, takeOf(SHOW).scenes]
const NEEDS = [needsOf(SCENE, TAKE)]
const goesOn = (absent) => holesLeftBy(NEEDS, SHOW.cast, absent).rows.map((row) => [row[1], row[6]])

test('an absence leaves a hole, with its speeches, props and business', () => {
  expect(holesLeftBy(NEEDS, SHOW.cast, ['Second']).rows).toEqual([
    [
      TAKE.title,
      'Clara',
      expect.stringContaining('Enter CLARA'),
      2,
      'letter',
      'Clara: Embrace Anna',
      'Swing',
    ],
  ])
})

test('a cover leaves their own part to be covered, and nobody goes on for two', () => {
  expect(goesOn(['Lead'])).toEqual([
    ['Anna', 'Second'],
    ['Clara', 'Swing'],
  ])
  expect(goesOn(['Boris', 'Second'])).toEqual([
    ['Boris', 'Swing'],
    ['Clara', 'Nobody'],
  ])
  expect(goesOn(['Lead', 'Second'])).toEqual([
    ['Anna', 'Nobody'],
    ['Clara', 'Swing'],
  ])
})

test('what can be rehearsed is what lies either side of whoever is away', () => {
  const called = (absent) => rehearsableWithout(NEEDS, SHOW.cast, absent).rows.map((row) => row[2])
  expect(called(['Second'])).toEqual(['Lead, Boris', 'Lead, Boris'])
  expect(called(['Lead'])).toEqual([])
})

test('a call for some pages has only those who are on them', () => {
  const lines = SCENE.lines.map((line, at) => ({ ...line, page: at < 5 ? '7' : '8' }))
  const call = (pages) =>
    callFor([needsOf({ ...SCENE, lines }, TAKE)], SHOW.cast, { scenes: [], pages }).rows
  expect(call('7').map((row) => row.slice(2))).toEqual([['Lead, Boris', '']])
  expect(call('7-8').map((row) => row.slice(2))).toEqual([['Lead, Boris, Second', 'letter']])
  expect(() => call('9')).toThrow('from 7 to 8')
})

test('a swing has each part in a column of its own', () => {
  const [{ heads, rows }] = swingTracks(SHOW, playedIn(SHOW, [TAKE]), 'swing')
  expect(heads.slice(2)).toEqual(['Boris', 'Clara'])
  expect(rows.find((row) => row[1].includes('Exit CLARA'))[3]).toMatch(/^\d+ Ex/)
  expect(() => swingTracks(SHOW, [], 'Lead')).toThrow('covers no part')
})

test('the company’s copy has the director’s remarks only if they are chosen', () => {
  const remarks = [
    { id: 'r1', kind: 'remark', text: 'Recast him', line: SCENE.lines[1].id, word: 0 },
  ]
  const copied = (hasRemarks) => JSON.stringify(copyOf({ ...SCENE, remarks }, TAKE, hasRemarks))
  expect([copied(false).includes('Recast'), copied(true).includes('Recast')]).toEqual([false, true])
})
