import { isStructure, type Structure, writtenClaim } from '../logic/term'
import type { Statement } from './parse'
import { appended, quotedName, statementsIn, without } from './rewriting'

/** As `rewriting`, for facts whose values are more than names. `scene` is the id of the one that a fact is for. */

const factText = (subject: string, attribute: string, value: string, scene?: string | number) =>
  `${quotedName(subject)} ${attribute} ${value}${scene === undefined ? '' : ` in scene ${typeof scene === 'number' ? scene : quotedName(scene)}`}.`

const isAbout = (subject: string) => (statement: Statement) => {
  const own =
    statement.kind === 'fact' && !statement.clause.condition && statement.clause.claim.args[0]
  return !!own && isStructure(own) && own.key === subject.toLowerCase()
}

export const withAdded = (
  text: string,
  subject: string,
  attribute: string,
  value: string,
  scene?: string,
) => appended(text, factText(subject, attribute, value, scene))

/** In the place of any that it had. With no value, it has none. */
export function withValue(
  text: string,
  subject: string,
  attribute: string,
  value: string | undefined,
  scene?: string,
) {
  const rest = without(
    text,
    (each) =>
      each.kind === 'fact' &&
      isAbout(subject)(each) &&
      each.clause.claim.key === attribute &&
      each.span?.scene === scene,
  )
  return value === undefined ? rest : withAdded(rest, subject, attribute, value, scene)
}

/** Gives one fact a new value where it stands, or with none takes it out. */
export function withRestated(text: string, claim: Structure, value?: string): string {
  const found = statementsIn(text).findLast(
    (each) => each.kind === 'fact' && writtenClaim(each.clause.claim) === writtenClaim(claim),
  )
  if (found?.kind !== 'fact' || !isStructure(claim.args[0])) return text
  if (value === undefined) return without(text, ({ start }) => start === found.start)
  return (
    text.slice(0, found.start) +
    factText(claim.args[0].name, claim.key, value, found.span?.scene) +
    text.slice(found.end)
  )
}

const isKeyLine = (scene: string, line: string) => (statement: Statement) =>
  statement.kind === 'fact' &&
  writtenClaim(statement.clause.claim) === 'line is key' &&
  statement.span?.scene === scene &&
  statement.span.from === line

export const hasKeyLine = (text: string, scene: string, line: string) =>
  statementsIn(text).some(isKeyLine(scene, line))

/** Business keeps quiet under a key line. */
export function withKeyLine(text: string, scene: string, line: string, isKey: boolean): string {
  const rest = without(text, isKeyLine(scene, line))
  return isKey
    ? appended(rest, `line is key in scene ${quotedName(scene)} at line ${quotedName(line)}.`)
    : rest
}

export const withoutFactsOf = (text: string, subject: string) => without(text, isAbout(subject))

export const inDegrees = (angle: number) => `${Math.round((180 * angle) / Math.PI) + 0} deg`

export const pointText = (point: number[]) =>
  `[${point.map((value) => Number(value.toFixed(2)) + 0).join(', ')}]`
