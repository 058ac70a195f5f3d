import { isStructure, isVariable, type Term, variablesIn } from './term'

/** Never changed once made, so a search backs up by dropping it. */
export type Bindings = { variable: string; value: Term; earlier: Bindings } | undefined

function followed(term: Term, bindings: Bindings): Term {
  if (!isVariable(term)) return term
  for (let link = bindings; link; link = link.earlier)
    if (link.variable === term.variable) return followed(link.value, bindings)
  return term
}

const isGround = (term: Term): boolean =>
  typeof term === 'number' || (!isVariable(term) && term.args.every(isGround))

/** The term with every bound variable replaced by its value. */
export function resolved<T extends Term>(term: T, bindings: Bindings): T {
  const value = followed(term, bindings)
  if (!isStructure(value) || value.args.length === 0) return value as T
  const { name, key, args } = value
  return { name, key, args: args.map((arg) => resolved(arg, bindings)) } as T
}

/** The bindings that make two terms equal, or false where none do. */
export function unified(first: Term, second: Term, bindings: Bindings): Bindings | false {
  const a = followed(first, bindings)
  const b = followed(second, bindings)
  if (isVariable(a)) {
    if (isVariable(b) && b.variable === a.variable) return bindings
    const holdsItself =
      isStructure(b) &&
      b.args.length > 0 &&
      variablesIn(resolved(b, bindings)).some((name) => name === a.variable)
    return !holdsItself && { variable: a.variable, value: b, earlier: bindings }
  }
  if (isVariable(b)) return unified(b, a, bindings)
  if (typeof a === 'number' || typeof b === 'number') return a === b && bindings
  if (a.key !== b.key || a.args.length !== b.args.length) return false
  let result: Bindings | false = bindings
  for (let i = 0; i < a.args.length && result !== false; i++)
    result = unified(a.args[i]!, b.args[i]!, result)
  return result
}

/** The term with its variables numbered in order, after a prefix. */
export function renumbered<T extends Term>(term: T, prefix: string, seen: string[] = []): T {
  if (isVariable(term)) {
    if (!seen.includes(term.variable)) seen.push(term.variable)
    return { variable: prefix + seen.indexOf(term.variable) } as T
  }
  if (!isStructure(term) || isGround(term)) return term
  const { name, key, args } = term
  return { name, key, args: args.map((arg) => renumbered(arg, prefix, seen)) } as T
}

/** Equal for equal terms. */
export function keyOf(term: Term): string {
  if (typeof term === 'number') return String(term)
  if (isVariable(term)) return `?${term.variable}`
  let key = `${term.key.length}:${term.key}(`
  for (const arg of term.args) key += `${keyOf(arg)},`
  return `${key})`
}
