import type { Paragraph, Run } from '../text/manuscript'

/** How words are set. What is left unsaid is inherited. */
export interface Face {
  bold?: boolean
  italic?: boolean
  underlined?: boolean
  capitals?: boolean
  smallCapitals?: boolean
  struck?: boolean
  hidden?: boolean
}

export type Features = Omit<Paragraph, 'runs' | 'row'>
export type Unnumbered = Omit<Paragraph, 'row'>

export const LIST_ITEM = 'list item'
/** Points: a typewriter's ten to the inch. */
const LETTER_WIDTH = 7.2

const POINTS: Record<string, number> = {
  pt: 1,
  px: 0.75,
  pc: 12,
  pi: 12,
  in: 72,
  cm: 72 / 2.54,
  mm: 72 / 25.4,
  em: 12,
  rem: 12,
  ex: 6,
  ch: LETTER_WIDTH,
  // Of a line six and a half inches long.
  '%': 4.68,
}

/** Of a length such as `1.5in`. `bare` is the points in one unit of a number that names none. */
export function pointsIn(length: string | undefined, bare = 0): number | undefined {
  const [, amount, unit] = /^([+-]?[\d.]{1,20})([a-z%]{0,3})$/.exec(length ?? '') ?? []
  const points = Number(amount) * (unit ? (POINTS[unit] ?? NaN) : bare)
  return Number.isFinite(points) ? points : undefined
}

/** Of a count in an attribute, such as the columns that a cell spans. */
export const countIn = (value: string | undefined, otherwise: number) =>
  /^\d{1,6}$/.test(value ?? '') ? Number(value) : otherwise

export const indentOf = (points: number) =>
  Math.max(0, Math.round((10 * points) / LETTER_WIDTH) / 10) || undefined

/** So that spreading it over what is inherited hides nothing. */
export function defined<T extends object>(fields: T): T {
  const kept = {} as T
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key]
  return kept
}

/** Struck and hidden words are left out, as are soft hyphens and other marks that do not print. */
export function addRun(runs: Run[], words: string, face: Face = {}) {
  if (face.struck || face.hidden) return
  const printed = words
    .replace(/\r\n?|[\v\u2028\u2029]/g, '\n')
    .replace(/(?![\t\n])[\p{Cc}\u00ad\u200b\ufeff]/gu, '')
    .replaceAll('\u00a0', ' ')
  if (!printed) return
  const text = face.capitals || face.smallCapitals ? printed.toUpperCase() : printed
  const run: Run = { text }
  if (face.bold) run.bold = true
  if (face.italic) run.italic = true
  if (face.underlined) run.underlined = true
  const last = runs.at(-1)
  if (last && (['bold', 'italic', 'underlined'] as const).every((key) => last[key] === run[key]))
    last.text += text
  else runs.push(run)
}

/** Without blank rows before it or spaces after it. Spaces that open its first row stay. */
function trimmed(runs: Run[]): Run[] {
  const hasWords = ({ text }: Run) => /\S/.test(text)
  const kept = runs.slice(0, runs.findLastIndex(hasWords) + 1)
  if (kept.length === 0) return kept
  kept.at(-1)!.text = kept.at(-1)!.text.trimEnd()
  for (let at = kept.findIndex(hasWords); at >= 0; at--) {
    const { text } = kept[at]!
    const cut = text.lastIndexOf('\n', text.length - text.trimStart().length)
    if (cut < 0) continue
    kept[at]!.text = text.slice(cut + 1)
    return kept.slice(at).filter((run) => run.text)
  }
  return kept
}

/** Adds nothing if the runs hold no words. */
export function addParagraph<T extends Unnumbered>(
  paragraphs: T[],
  runs: Run[],
  features: NoInfer<Omit<T, 'runs'>>,
) {
  const kept = trimmed(runs)
  const styles = features.styles?.length ? features.styles : undefined
  if (kept.length > 0) paragraphs.push({ runs: kept, ...defined({ ...features, styles }) } as T)
}

export const numbered = (paragraphs: Unnumbered[]): Paragraph[] =>
  paragraphs.map((paragraph, at) => ({ ...paragraph, row: at + 1 }))
