import { BadInput } from '../bad-input'
import type { Edit, EditOf } from './schema'
import type { Move } from '../move'
import type { Scene, Show } from '../show'

/** Each changes a draft of the show, or refuses with a reason. */
export type Editors<Kind extends Edit['kind']> = {
  [K in Kind]: (show: Show, edit: EditOf<K>) => void
}

export function found<T>(item: T | undefined, what: string): T {
  if (item === undefined) throw new BadInput(`The show has no ${what}.`)
  return item
}

export const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b)

/** Replaces the item that matches, or adds one. What is unchanged is left, to keep the patch small. */
export function put<T>(items: T[], item: T, matches: (each: T) => boolean) {
  const index = items.findIndex(matches)
  if (index < 0) items.push(item)
  else if (!isSame(items[index], item)) items[index] = item
}

export function removeWhere<T>(items: T[], matches: (each: T) => boolean) {
  for (let index = items.length - 1; index >= 0; index--)
    if (matches(items[index]!)) items.splice(index, 1)
}

export function refuseTwin(items: { name: string }[], name: string, was: string | undefined) {
  if (items.some((each) => each.name !== was && each.name.toLowerCase() === name.toLowerCase()))
    throw new BadInput(`The name “${name}” is taken.`)
}

/** A name that none of `taken` has: the one wanted, or that with a number. */
export function freshName(wanted: string, taken: string[]): string {
  const stem = wanted.replace(/ \d+$/, '')
  const names = new Set(taken.map((name) => name.toLowerCase()))
  let name = wanted
  for (let count = 2; names.has(name.toLowerCase()); count++) name = `${stem} ${count}`
  return name
}

/** An id such as "l12" that none of `items` has. */
export const freshId = (letter: string, items: { id: string }[]) =>
  letter +
  (items.reduce((most, { id }) => Math.max(most, Number(/^\D(\d{1,9})$/.exec(id)?.[1] ?? 0)), 0) +
    1)

/** Those in force and those in kept versions, which must follow a change of name or of line too. */
export const everyMove = ({ moves, versions }: Scene): Move[] => [
  ...moves,
  ...versions.flatMap((version) => version.moves),
]

/** Changes the fields of an object that hold one name to hold another. */
export function rename<T extends object>(
  item: T | undefined,
  fields: (keyof T)[],
  from: string,
  to: string,
) {
  for (const field of fields) if (item?.[field] === from) item[field] = to as T[keyof T]
}
