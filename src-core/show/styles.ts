import { z } from 'zod'

const STYLES = ['italic', 'bold', 'underlined', 'sung'] as const
type Style = (typeof STYLES)[number]

/** How the author set some of a line's letters: those `from` one index up `to` another. */
export const styleSchema = z.object({
  from: z.int().min(0),
  to: z.int().min(0),
  as: z.enum(STYLES),
})

export interface StyledText {
  text: string
  styles?: z.infer<typeof styleSchema>[]
}

/** Words that are set all alike. */
export type Run = { text: string } & Partial<Record<Style, true>>

/** In the one form that a line keeps: a style runs on over spaces, and neither starts nor ends on one. */
export function styledFrom(runs: Run[]): StyledText {
  const text = runs.map((run) => run.text).join('')
  const styles = STYLES.flatMap((as) => {
    const found: NonNullable<StyledText['styles']> = []
    let [start, isOn] = [0, false]
    for (const run of runs) {
      const [from, to] = [start + run.text.search(/\S/), start + run.text.trimEnd().length]
      if (from >= start) {
        if (run[as] && isOn) found.at(-1)!.to = to
        else if (run[as]) found.push({ from, to, as })
        isOn = !!run[as]
      }
      start += run.text.length
    }
    return found
  })
  return styles.length > 0 ? { text, styles } : { text }
}

/** The letters from one index up to another. */
export function runsOf({ text, styles = [] }: StyledText, from = 0, to = text.length): Run[] {
  const own = styles.filter((style) => style.from < to && style.to > from)
  const cuts = [...new Set([from, to, ...own.flatMap((style) => [style.from, style.to])])]
    .filter((cut) => cut >= from && cut <= to)
    .sort((a, b) => a - b)
  const runs = cuts.slice(1).map((end, at): Run => ({ text: text.slice(cuts[at], end) }))
  const places = new Map(cuts.map((cut, at) => [cut, at]))
  for (const style of own)
    for (let at = places.get(style.from) ?? 0; at < runs.length && cuts[at]! < style.to; at++)
      runs[at]![style.as] = true
  return runs
}

/** With single spaces, and no blank row. A row's break is a space too, unless `keepsRows`. */
export function tidyRuns(runs: Run[], keepsRows: boolean): Run[] {
  const tidied: Run[] = []
  let gap = ''
  for (const run of runs) {
    let text = ''
    for (const [part] of run.text.matchAll(/\s+|\S+/g))
      if (/^\s/.test(part)) gap = keepsRows && (gap + part).includes('\n') ? '\n' : ' '
      else [text, gap] = [text + (text || tidied.length > 0 ? gap : '') + part, '']
    if (text) tidied.push({ ...run, text })
  }
  return tidied
}
