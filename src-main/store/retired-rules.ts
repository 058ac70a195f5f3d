import type { Database } from 'better-sqlite3'
import { withWeight } from '#core/knowledge/rewriting'

const RETIRED = [
  'Change the picture as the talk goes on',
  'Rise when the picture has stood too long',
  'Change the picture where the scene turns',
]

/** A show of format 2 may switch off or reweight a rule that the library no longer has. */
export function forgetRetiredRules(database: Database) {
  const text = database.prepare('SELECT knowledge FROM show').pluck().get() as string | undefined
  const named = RETIRED.filter((rule) => text?.toLowerCase().includes(rule.toLowerCase()))
  if (named.length === 0) return
  const knowledge = named.reduce((rest, rule) => withWeight(rest, rule, undefined), text!)
  database.prepare('UPDATE show SET knowledge = ?').run(knowledge)
}
