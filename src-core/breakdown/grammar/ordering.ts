// The order in which statements are carried out, where it is not that of the words.
import type { Statement } from './statement'

/** In "Anna, carrying a bag, enters" she has it as she comes. */
export function withEntrancesFirst(statements: Statement[]): Statement[] {
  const entranceOf = (statement: Statement, at: number) =>
    statement.readings[0]!.act === 'use'
      ? statements.findIndex(
          ({ who, span, readings }, index) =>
            index > at &&
            who === statement.who &&
            span === statement.span &&
            readings[0]!.act === 'enter' &&
            statements
              .slice(0, index)
              .every((each) => each.who !== who || each.readings[0]!.act !== 'exit'),
        )
      : -1
  return statements
    .map((statement, at) => ({ statement, place: Math.max(at, entranceOf(statement, at) + 0.5) }))
    .sort((a, b) => a.place - b.place)
    .map(({ statement }) => statement)
}

/** Sentences that only send different people to different places are carried out at once. */
export function together(statements: Statement[]): Statement[] {
  const moversOf = (some: Statement[]) =>
    some.flatMap(({ who }) => who.refs.flatMap(({ names }) => names ?? ''))
  const isIndependent = ({ readings: [first], who }: Statement) =>
    /^(cross|sit|rise|stand|be)$/.test(first!.act) &&
    !first!.to?.person &&
    who.refs.every(({ names }) => names)
  let group: Statement[] = []
  return [...Map.groupBy(statements, ({ span }) => span).values()].flatMap((sentence) => {
    const joins =
      group.length > 0 &&
      [...group, ...sentence].every(isIndependent) &&
      sentence.every(({ step }) => step === sentence[0]!.step) &&
      !moversOf(sentence).some((who) => moversOf(group).includes(who))
    const own = joins ? sentence.map((each) => ({ ...each, step: group.at(-1)!.step })) : sentence
    group = joins ? [...group, ...own] : own
    return own
  })
}
