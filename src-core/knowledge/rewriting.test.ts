import { expect, test } from 'vitest'
import { rulesOf } from './catalogue'
import { triplesIn, withFact, withRenamed, withRule, withWeight } from './rewriting'

const TEXT = '// Act one\nANNA fears BORIS. // since the ball\nANNA is sad in scene 2.\n'

test('a fact is added and taken away, and the rest of the text is left alone', () => {
  const added = withFact(TEXT, ['Miss "K" Rule', 'likes', 'not'], true)
  expect(triplesIn(added)).toEqual([
    ['ANNA', 'fears', 'BORIS'],
    ['Miss "K" Rule', 'likes', 'not'],
  ])
  expect(withFact(added, ['miss "k" rule', 'likes', 'NOT'], false)).toBe(TEXT)
})

test('a weight replaces the last one, and can be given back', () => {
  const weightIn = (text) => rulesOf(text).find(({ name }) => name === 'Balance the picture').weight
  const heavy = withWeight(withWeight(TEXT, 'Balance the picture', 0), 'Balance the picture', 7.5)
  expect([weightIn(TEXT), weightIn(heavy)]).toEqual([2, 7.5])
  expect(withWeight(heavy, 'Balance the picture', undefined)).toBe(TEXT)
})

test('a show’s wording of a library rule keeps its chapter', () => {
  const text = withRule(
    '',
    'The sad shuffle',
    'rule "The sad shuffle" if ?x is sad then ?x uses_gait limp.',
  )
  expect(rulesOf(text).filter(({ isOwn }) => isOwn)).toMatchObject([
    { name: 'The sad shuffle', chapter: 'gaits' },
  ])
})

test('a new name reaches facts and not comments or the names of rules', () => {
  const text = '// Boris\nANNA fears boris.\nrule "Boris" then BORIS is sad.'
  expect(withRenamed(text, 'BORIS', 'OLD BORIS')).toBe(
    '// Boris\nANNA fears "OLD BORIS".\nrule "Boris" then "OLD BORIS" is sad.',
  )
})
