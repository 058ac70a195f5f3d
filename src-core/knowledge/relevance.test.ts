import { expect, test } from 'vitest'
import { factsAt, knowledgeOf, clausesOf, relevantClauses } from './knowledge'
import { Solver } from '../logic/solver'
import { claimOf } from '../logic/term'
import { keyOf } from '../logic/unify'

test.for([
  'ANNA is speaking. ANNA is standing. ANNA is_prompted_to woo. ANNA is_prompted_by BORIS.',
  'ANNA is listening. ANNA is_a innocent. BORIS is_a villain. house is proscenium.',
  'ANNA is seated. BORIS is_a tyrant. BORIS is newly_come. ANNA is angry.',
])('setting rules aside changes no answer: %s', (text) => {
  const knowledge = knowledgeOf(`ANNA is onstage. BORIS is onstage. ${text}`)
  const [all, some] = [clausesOf, relevantClauses].map((of) => of(knowledge, factsAt(knowledge)))
  const answers = (clauses) =>
    ['seeks', 'moves_when', 'tends', 'uses_gait'].flatMap((attribute) =>
      new Solver(clauses)
        .answer(claimOf('ANNA', attribute, { variable: 'what' }))
        .map(({ claim }) => keyOf(claim)),
    )
  expect(some.length).toBeLessThan(all.length - 50)
  expect(answers(some)).toEqual(answers(all))
})
