// How far someone goes, and to where between two things.
import { FOOT, PACE } from '../../show/units'
import { NUMBERS } from '../words/small-words'
import type { Scrap } from './scraps'
import type { Term } from './term'

const UNITS: [RegExp, number][] = [
  [/^(steps?|paces?|strides?)$/, PACE],
  [/^(m|metres?|meters?)$/, 1],
  [/^cm$/, 0.01],
  [/^(ft|feet|foot)$/, FOOT],
  [/^(yds?|yards?)$/, 3 * FOOT],
]
const AMOUNT =
  /^(?:a )?(half|\d+(?:\.\d+)?|[a-z]+?) ?(?:or \w+ |of |an? |small |short |long |big )?$/

/** "Two steps", "a pace or two", "1.5 m", "halfway" and "level with", each as one term. */
export function distanceAt(scraps: Scrap[], at: number): [Partial<Term>, number] | undefined {
  const [{ lower: first }, second] = [scraps[at]!, scraps[at + 1]?.lower]
  if (/^(halfway|midway)$/.test(first)) return [{ word: 'slightly', how: 'halfway' }, 1]
  if (first === 'half' && second === 'way') return [{ word: 'slightly', how: 'halfway' }, 2]
  if (first === 'three' && /^quarters?$/.test(second ?? '')) return [{ word: 'threequarters' }, 2]
  if (first === 'level' && second === 'with') return [{ word: 'to', how: 'level' }, 2]
  if (!/^(a|half|\d.*)$/.test(first) && !NUMBERS.has(first)) return undefined
  let said = ''
  for (const [index, { lower, isDotted }] of scraps.slice(at, at + 5).entries()) {
    const [, figures = '', word = lower] = /^(\d+)([a-z]+)$/.exec(lower) ?? []
    const unit = UNITS.find(([pattern]) => pattern.test(word))?.[1]
    const amount = unit && AMOUNT.exec(said + figures)?.[1]
    const count = amount && ({ a: 1, half: 0.5 }[amount] ?? NUMBERS.get(amount) ?? Number(amount))
    if (count) {
      const isVague =
        scraps[at + index + 1]?.lower === 'or' && scraps[at + index + 2]?.lower === 'two'
      const size = /small|short/.test(said) ? 0.6 : /long|big/.test(said) ? 1.3 : 1
      const metres = Math.min(50, (count + (isVague ? 0.5 : 0)) * size * unit)
      return [{ word: 'steps', metres }, index + (isVague ? 3 : 1)]
    }
    said += lower + (isDotted && /^\d+$/.test(lower) ? '.' : ' ')
  }
  return undefined
}

const isLandmark = (term?: Term) => !!(term?.person ?? term?.thing)

/** Makes one term of the two after "between", so that their "and" starts no clause. */
export function withPairs(terms: Term[]): Term[] {
  const opensPair = (at: number) =>
    terms[at - 1]?.word === 'between' &&
    terms[at + 1]?.word === 'and' &&
    isLandmark(terms[at]) &&
    isLandmark(terms[at + 2])
  return terms.flatMap((term, at) =>
    opensPair(at)
      ? { ...term, to: terms[at + 2]!.to, second: terms[at + 2] }
      : opensPair(at - 1) || opensPair(at - 2)
        ? []
        : term,
  )
}
