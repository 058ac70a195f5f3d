/** To a hundredth of a millimetre, or about a thousandth of a degree. */
const number = (value: number) => Math.round(value * 1e5) / 1e5 + 0

export const list = (items: (string | number)[]) => `[${items.join(', ')}]`

export const tuple = (values: ArrayLike<number>) => `(${Array.from(values, number).join(', ')})`

export const tuples = (values: number[], size: number) =>
  list(
    Array.from({ length: values.length / size }, (_, at) =>
      tuple(values.slice(at * size, (at + 1) * size)),
    ),
  )

/** The real part comes first. */
export const quaternion = (turn: ArrayLike<number>) =>
  `(${number(turn[3]!)}, ${number(turn[0]!)}, ${number(turn[1]!)}, ${number(turn[2]!)})`

export const quoted = (text: string) =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, (sign) => (sign === '\n' ? '\\n' : ' '))}"`

/** `label` is the name that a person gave it, and `like` the path of a prim whose contents it shares. */
export function prim(
  type: string,
  name: string,
  lines: string[],
  { label, schemas, like }: { label?: string; schemas?: string[]; like?: string } = {},
): string {
  const about = [
    ...(schemas ? [`prepend apiSchemas = ${list(schemas.map(quoted))}`] : []),
    ...(like ? [`prepend references = <${like}>`] : []),
    ...(label === undefined ? [] : [`displayName = ${quoted(label)}`]),
  ]
  const head = `def ${type} "${name}"${about.length > 0 ? ` (\n${about.join('\n')}\n)` : ''}`
  return `${head}\n{\n${lines.join('\n')}\n}`
}

/** Gives siblings names that a prim may have, each once. */
export class Namer {
  private readonly taken = new Set<string>()

  of(label: string): string {
    const stem = label
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/\W+/g, '_')
      .replace(/^(?=\d|$)/, '_')
    let name = stem
    for (let count = 2; this.taken.has(name); count++) name = `${stem}_${count}`
    this.taken.add(name)
    return name
  }
}
