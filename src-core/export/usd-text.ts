/** To a hundredth of a millimetre, or about a thousandth of a degree. */
const number = (value: number) => Math.round(value * 1e5) / 1e5 + 0

export const list = (items: (string | number)[]) => `[${items.join(',')}]`

export const tuple = (values: ArrayLike<number>) => `(${Array.from(values, number).join(',')})`

export const tuples = (values: number[], size: number) =>
  list(
    Array.from({ length: values.length / size }, (_, at) =>
      tuple(values.slice(at * size, (at + 1) * size)),
    ),
  )

/** The real part comes first. */
export const quaternion = (turn: ArrayLike<number>) =>
  `(${number(turn[3]!)},${number(turn[0]!)},${number(turn[1]!)},${number(turn[2]!)})`

export const quoted = (text: string) =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, (sign) => (sign === '\n' ? '\\n' : ' '))}"`

/** Lines, some of which are made only as they are written. */
export type Text = string | Iterable<Text>

export function writeText(text: Text, write: (line: string) => void) {
  if (typeof text === 'string') write(`${text}\n`)
  else for (const part of text) writeText(part, write)
}

export function wholeText(text: Text): string {
  const lines: string[] = []
  writeText(text, (line) => lines.push(line))
  return lines.join('')
}

/** `label` is the name that a person gave it, and `like` a reference to what it shares. With no type it only adds to that. */
export function prim(
  type: string | undefined,
  name: string,
  lines: Text,
  { label, schemas, like }: { label?: string; schemas?: string[]; like?: string } = {},
): Text {
  const about = [
    ...(schemas ? [`prepend apiSchemas = ${list(schemas.map(quoted))}`] : []),
    ...(like ? [`prepend references = ${like}`] : []),
    ...(label === undefined ? [] : [`displayName = ${quoted(label)}`]),
  ]
  const head = `${type === 'class' ? type : type ? `def ${type}` : 'over'} "${name}"`
  return [about.length > 0 ? `${head} (\n${about.join('\n')}\n)` : head, '{', lines, '}']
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
