import { expect, test } from 'vitest'
import { prepared, scene } from '../../testing/shows'
import { QUARREL, REJECTION, said, SMALL_TALK, STORY, WOOING } from '../../testing/speeches'
import { beatReports } from './beat-report'

const CAST = { ANNA: [-1, 2], BORIS: [1, 2] }
const beatsIn = (...parts) =>
  beatReports(prepared(scene({ cast: CAST, script: parts.join('\n\n') })).reading)

test.for([
  ['a wooing', WOOING, 'Boris wants to woo Anna'],
  ['a rejection', REJECTION, 'Anna wants to refuse Boris'],
  ['a story', STORY, 'Boris wants to tell a story to Anna'],
])('%s is one beat, with its want', ([, script, want]) => {
  expect(beatsIn(script).map(({ words }) => words)).toEqual([expect.stringContaining(want)])
})

test('small talk wants nothing, though a wooing follows', () => {
  expect(beatsIn(SMALL_TALK, WOOING).map(({ wants }) => wants.length)).toEqual([0, 2])
  expect(beatsIn(SMALL_TALK)).toMatchObject([{ words: 'Quiet', wants: [] }])
})

test('the scene turns where the wants do, and its hottest beat is the climax', () => {
  const beats = beatsIn(STORY, QUARREL, WOOING)
  expect(beats.map(({ wants }) => wants.map(({ wish }) => wish).sort())).toEqual([
    ['tell'],
    ['accuse', 'plead'],
    ['woo', 'woo'],
  ])
  expect(beats.filter(({ isClimax }) => isClimax)).toMatchObject([{ upperHand: 'ANNA' }])
})

test.for([
  'I do not love you for your cooking, if that is what you think.',
  'If I love you, it is my own affair.',
])('“%s” is no wooing', (words) => {
  expect(beatsIn(said(`BORIS: ${words}\nANNA: Well.`))[0].words).not.toContain('woo')
})

test('an entrance starts a beat', () => {
  const script = [SMALL_TALK, 'CLARA enters.', said('CLARA: The cart is here.'), SMALL_TALK]
  const { reading } = prepared(scene({ cast: { ...CAST, CLARA: {} }, script: script.join('\n\n') }))
  expect(reading.drama.beats.map(({ first }) => first)).toEqual([0, 4])
})
