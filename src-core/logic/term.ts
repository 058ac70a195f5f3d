export interface Variable {
  variable: string
}

/** A name, with or without arguments. Names ignore case, so they are compared by `key`. */
export interface Structure {
  name: string
  key: string
  args: Term[]
}

export type Term = number | Variable | Structure

export const isVariable = (term: Term): term is Variable =>
  typeof term === 'object' && 'variable' in term

export const isStructure = (term: Term | undefined): term is Structure =>
  typeof term === 'object' && 'key' in term

export const named = (name: string, ...args: Term[]): Structure => ({
  name,
  key: name.toLowerCase(),
  args,
})

const termFrom = (value: Term | string) => (typeof value === 'string' ? named(value) : value)

/** Object, attribute, value: "ANNA fears BORIS". */
export const claimOf = (subject: Term | string, attribute: string, value: Term | string) =>
  named(attribute, termFrom(subject), termFrom(value))

const EMPTY_LIST = named('[]')
const CELL = '|'

export const listOf = (items: Term[], rest: Term = EMPTY_LIST) =>
  items.reduceRight((tail, item) => named(CELL, item, tail), rest)

function unrolled(list: Term): { items: Term[]; rest: Term } {
  const items: Term[] = []
  let rest = list
  for (; isStructure(rest) && rest.key === CELL && rest.args.length === 2; rest = rest.args[1]!)
    items.push(rest.args[0]!)
  return { items, rest }
}

/** Nothing unless the term is a whole list. */
export function itemsOf(list: Term): Term[] | undefined {
  const { items, rest } = unrolled(list)
  return isStructure(rest) && rest.key === EMPTY_LIST.key ? items : undefined
}

export function* variablesIn(term: Term): Generator<string> {
  if (isVariable(term)) yield term.variable
  else if (isStructure(term)) for (const arg of term.args) yield* variablesIn(arg)
}

/** A term as it would be typed. `mark` goes before a variable. */
export function written(term: Term, mark = '?'): string {
  const write = (part: Term) => written(part, mark)
  if (typeof term === 'number') return String(Number(term.toPrecision(12)))
  if (isVariable(term)) return mark + term.variable
  const { items, rest } = unrolled(term)
  if (itemsOf(term)) return `[${items.map(write).join(', ')}]`
  if (items.length > 0) return `[${items.map(write).join(', ')} | ${write(rest)}]`
  const args = term.args.map(write)
  if (args.length === 2 && term.key === ':') return `${args[0]}: ${args[1]}`
  if (args.length === 2 && /^[-+*/]$/.test(term.key)) return `(${args[0]} ${term.key} ${args[1]})`
  const name = /^\p{L}[\p{L}\p{N}_]*$/u.test(term.name) ? term.name : JSON.stringify(term.name)
  return args.length > 0 ? `${name}(${args.join(', ')})` : name
}

export const writtenClaim = ({ name, args: [subject, value] }: Structure) =>
  `${written(subject!)} ${name} ${written(value!)}`
