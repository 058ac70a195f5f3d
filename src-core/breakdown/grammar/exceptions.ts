// Those whom a direction leaves out.
import type { Clause } from './clause'
import type { Term } from './term'

const EXCEPT = /^(but|except|save)$/

export const exceptedIn = (terms: Term[]) =>
  terms.flatMap(({ person }, at) =>
    person && EXCEPT.test(terms[at - 1]?.word ?? '') ? person : [],
  )

/** In "all go out except Anna and Boris", those two are neither doers nor somewhere to go. */
export function liftExceptions({ subject, rest }: Clause) {
  const from = rest.findIndex(({ word }, at) => EXCEPT.test(word) && rest[at + 1]?.person)
  if (from < 0 || !subject) return
  const end = rest.findIndex(
    ({ person, word, stop }, at) => at > from && !(person ?? stop) && word !== 'and',
  )
  const lifted = rest.splice(from, end < 0 ? Infinity : end - from)
  subject.except.push(...lifted.flatMap(({ person }) => person ?? []))
}
