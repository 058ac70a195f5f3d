import { expect, test } from 'vitest'
import { chat } from '../../testing/acts'
import { playOf } from '../../testing/stories'
import { fitPrices } from './fit'
import { examplesOf } from './labelled'
import { GUESSES } from './prices'
import { restricted, searchStory } from './search'
import { Chain } from './chain'

const SHOW = playOf(`[Enter MARTA, OSKAR and MAID.]
  MAID. The cart has come.
  ${chat('MARTA', 'OSKAR')}
  MARTA. Nobody thinks of the horse.
  ${chat('MARTA', 'OSKAR')}`)

const labelled = (...on) =>
  examplesOf(SHOW, {
    parts: [['MARTA'], ['OSKAR'], ['MAID']],
    moments: [{ quote: 'Nobody thinks of the horse', on: ['MARTA', 'OSKAR', ...on] }],
  })

/** How much dearer the labelled story is than the cheapest. */
function regret([{ scene, labels }], prices) {
  const { step, states } = labels.find(({ who }) => who === 'MAID')
  const { steps } = searchStory(scene, { prices }).chains.get('MAID')
  const costOf = (some) => new Chain(some).path().reduce((sum, { cost }) => sum + cost, 0)
  return costOf(steps.with(step, restricted(steps[step], states))) - costOf(steps)
}

test('fitting draws the costs towards a label that the guesses get wrong', () => {
  const wrong = [labelled(), labelled('MAID')].find((examples) => regret(examples, GUESSES) > 0)
  expect(regret(wrong, fitPrices(wrong, GUESSES))).toBeLessThan(regret(wrong, GUESSES))
})
