import { isStructure, named, written, writtenClaim } from '../logic/term'
import { parseStatements, type Statement } from './parse'
import { KEYWORDS } from './parse-condition'
import { tokensOf, unquoted } from './tokens'

/** The panels change a show's SCL through these, which leave its other text and comments as they are. */

export type Triple = [subject: string, attribute: string, value: string]

/** A name as SCL needs it written. */
export const quotedName = (name: string) =>
  KEYWORDS.has(name.toLowerCase()) || /^(reweight|switch)$/i.test(name)
    ? `"${name}"`
    : written(named(name))

export const statementsIn = (text: string) => parseStatements(text, 'knowledge')

export const appended = (text: string, statement: string) =>
  `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${statement}\n`

export function without(text: string, isUnwanted: (statement: Statement) => boolean): string {
  return statementsIn(text)
    .filter(isUnwanted)
    .reduceRight(
      (rest, { start, end }) => rest.slice(0, start) + rest.slice(end).replace(/^ *\n?/, ''),
      text,
    )
}

function tripleOf(statement: Statement): Triple | undefined {
  if (statement.kind !== 'fact' || statement.span || statement.clause.condition) return undefined
  const { key, args } = statement.clause.claim
  const [subject, value] = args.map((arg) =>
    isStructure(arg) && arg.args.length === 0 ? arg.name : undefined,
  )
  return subject === undefined || value === undefined ? undefined : [subject, key, value]
}

export const isSameTriple = (a: Triple | undefined, b: Triple) =>
  !!a && a.every((part, index) => part.toLowerCase() === b[index]!.toLowerCase())

/** The facts between plain names that hold throughout. */
export const triplesIn = (text: string): Triple[] =>
  statementsIn(text)
    .map(tripleOf)
    .filter((triple) => triple !== undefined)

export function withFact(text: string, triple: Triple, holds: boolean): string {
  const rest = without(text, (statement) => isSameTriple(tripleOf(statement), triple))
  const [subject, attribute, value] = triple
  return holds ? appended(rest, `${quotedName(subject)} ${attribute} ${quotedName(value)}.`) : rest
}

const isAbout = (name: string) => (statement: Statement) =>
  statement.kind !== 'fact' && statement.name.toLowerCase() === name.toLowerCase()

/** 0 switches a rule off, and no weight gives it back its own. */
export function withWeight(text: string, rule: string, weight: number | undefined): string {
  const rest = without(
    text,
    (statement) => statement.kind === 'reweight' && isAbout(rule)(statement),
  )
  if (weight === undefined) return rest
  const name = JSON.stringify(rule)
  return appended(rest, weight === 0 ? `switch off ${name}.` : `reweight ${name} to ${weight}.`)
}

/** Puts a rule's text in the place of the show's own rule of that name. With no text, takes it out. */
export function withRule(text: string, name: string, rule?: string): string {
  const rest = without(text, isAbout(name))
  return rule === undefined ? rest : appended(rest, rule)
}

/** The rules that a text states, each as it is written. */
export const rulesIn = (text: string) =>
  statementsIn(text).flatMap((statement) =>
    statement.kind === 'rule'
      ? { name: statement.name, text: text.slice(statement.start, statement.end) }
      : [],
  )

/** Where a character or a piece is named. A rule's own name is not a name of anything. */
function mentionsOf(name: string, text: string) {
  const tokens = tokensOf(text).filter(({ type }) => type !== 'comment')
  return tokens.filter(
    (token, index) =>
      /^(name|quoted)$/.test(token.type) &&
      unquoted(token).toLowerCase() === name.toLowerCase() &&
      !/^(rule|morsel|reweight|off)$/i.test(tokens[index - 1]?.text ?? '') &&
      !/^[(:]$/.test(tokens[index + 1]?.text ?? '') &&
      !(token.type === 'name' && KEYWORDS.has(token.text.toLowerCase())),
  )
}

/** Without the facts about someone. Rules are the director's own writing, and one that names them merely never applies. */
export function withoutFactsOf(text: string, name: string): string {
  const mentions = mentionsOf(name, text)
  return without(
    text,
    ({ kind, start, end }) => kind === 'fact' && mentions.some(({ at }) => start <= at && at < end),
  )
}

/** Facts for a scene follow it to its new number, and go if it has gone. Scenes are given by their ids. */
export function withScenesReordered(text: string, before: string[], after: string[]): string {
  const idOf = (scene: number | string) => (typeof scene === 'number' ? before[scene - 1] : scene)
  const gone = before.filter((id) => !after.includes(id))
  const kept = without(
    text,
    (each) => each.kind === 'fact' && gone.includes(idOf(each.span?.scene ?? '') ?? ''),
  )
  const tokens = tokensOf(kept)
  return tokens
    .filter(
      ({ type }, index) => type === 'number' && /^scene$/i.test(tokens[index - 1]?.text ?? ''),
    )
    .reduceRight((rest, { at, text: old }) => {
      const number = after.indexOf(idOf(Number(old)) ?? '') + 1
      return rest.slice(0, at) + (number || old) + rest.slice(at + old.length)
    }, kept)
}

/** Follows a character or a piece to its new name. */
export function withRenamed(text: string, from: string, to: string): string {
  return mentionsOf(from, text).reduceRight(
    (rest, { at, text: old }) => rest.slice(0, at) + quotedName(to) + rest.slice(at + old.length),
    text,
  )
}

/** States a gait's pace, and with `who` makes it theirs whatever their mood. */
export function withGait(text: string, gait: string, pace: number, who?: string): string {
  const states = (subject: string, attribute: string) => (statement: Statement) =>
    statement.kind === 'fact' &&
    !statement.span &&
    writtenClaim(statement.clause.claim)
      .toLowerCase()
      .startsWith(`${written(named(subject))} ${attribute} `.toLowerCase())
  const paced = appended(
    without(text, states(gait, 'has_pace')),
    `revise ${quotedName(gait)} has_pace ${pace}.`,
  )
  if (who === undefined) return paced
  return appended(
    without(paced, states(who, 'uses_gait')),
    `revise ${quotedName(who)} uses_gait ${quotedName(gait)}.`,
  )
}
