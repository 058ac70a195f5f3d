import { enters } from '../actions/catalogue'
import { isLibraryRule, reasoning } from '../knowledge/knowledge'
import { parseQuestion } from '../knowledge/parse'
import { mapTerms } from '../logic/clause'
import { type Explanation, explained, explanationLines } from '../logic/proof'
import { variablesIn, written } from '../logic/term'
import { resolved } from '../logic/unify'
import { BadInput } from '../show/bad-input'
import type { Prepared } from './pipeline'
import { partIn, Situation } from './composition/situation'

export interface Reply {
  /** None means no. */
  answers: { values: Record<string, string>; proof: Explanation[] }[]
  /** Where there is no answer, the rules that only led back to the question. */
  circular: string[]
}

/** Answers a question in SCL as things stand at a line of a scene, counted from 1. */
export function ask({ staging, reading }: Prepared, question: string, line = 1): Reply {
  const condition = parseQuestion(question)
  const gloss = reading.glosses[line - 1]
  if (!gloss && line !== 1)
    throw new BadInput(`there is no line ${line}: the scene has ${reading.glosses.length}`)
  const entering = gloss?.intents.filter(enters).map(({ who }) => who) ?? []
  const onstage = [
    ...new Set([...(gloss?.onstage ?? reading.opening.map(({ who }) => who)), ...entering]),
  ]
  const parts = gloss ? onstage.flatMap((who) => partIn(gloss, who)) : []
  const solver = new Situation(staging, reading.glosses).solverAt(line - 1, onstage, parts)
  const names = new Set<string>()
  mapTerms(condition, (term) => {
    for (const name of variablesIn(term)) names.add(name)
    return term
  })
  const answers = new Map<string, Reply['answers'][number]>()
  for (const { bindings, proofs } of reasoning(() => solver.solve(condition))) {
    const values = [...names]
      .map((variable) => [variable, written(resolved({ variable }, bindings))] as const)
      .filter(([, value]) => !value.startsWith('?'))
    const key = JSON.stringify(values)
    if (!answers.has(key))
      answers.set(key, {
        values: Object.fromEntries(values),
        proof: proofs.map((each) => explained(each)),
      })
  }
  const circular = [...solver.circular].filter((rule) => !isLibraryRule(rule))
  return { answers: [...answers.values()], circular: answers.size > 0 ? [] : circular }
}

/** Each answer, with its proof indented under it. */
export function replyLines({ answers }: Reply): string[] {
  const lines = answers.flatMap(({ values, proof }) => [
    Object.entries(values)
      .map(([name, value]) => `?${name} = ${value}`)
      .join(', ') || 'Yes.',
    ...proof.flatMap(explanationLines).map((line) => `  ${line}`),
  ])
  return lines.length > 0 ? lines : ['No.']
}
