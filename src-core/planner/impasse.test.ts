import { expect, test } from 'vitest'
import { learntCriteria, settled } from './impasse'

const spot = (x) => ({ candidate: { at: [x, 2] } })
const viewWith = (next) => ({
  ...{ next, who: 'ANNA', others: [], learnt: new Set(), cue: { index: 0 } },
  ...{ drama: { beats: [] }, ground: { set: { doors: [], pieces: [] } } },
})

test('two level marks are told apart by what is to come, which is then a rule', () => {
  const view = viewWith({ kind: 'exit', doors: [{ at: [5, 2] }] })
  expect(learntCriteria(view)).toEqual([])
  expect(settled(view, [spot(-1), spot(1)]).winner).toEqual(spot(1))
  const [{ want, shortfall }] = learntCriteria(view)
  expect(want.rule).toBe('Learnt: when next to leave, lean towards that door')
  expect(shortfall({ at: [3, 2] })).toBeLessThan(shortfall({ at: [0, 2] }))
  expect(learntCriteria({ ...view, next: undefined })).toEqual([])
})

test('where nothing ahead tells them apart, the tie is left to the director', () => {
  const view = viewWith(undefined)
  expect(settled(view, [spot(-1), spot(1)])).toBeUndefined()
  expect(view.learnt.size).toBe(0)
})
