/** A word as it was printed, or a mark of punctuation. */
export interface Scrap {
  text: string
  lower: string
  from: number
  to: number
  /** Whether a full stop follows it, or an apostrophe that owns. */
  isDotted: boolean
  owns: boolean
  isCapital: boolean
}

const SCRAP =
  /(o['’]clock|(?:[Rr][Ee]-(?=[eEaA])|[Tt]ip-(?=toe))?[\p{L}\p{N}]+(?:n['’]t|['’](?:ll|ve|re|d|m)\b)?|&c?)(['’][sS]?(?!\p{L}))?(\.(?!\.))?|[,;:!?.—()]|--/gu
const CONTRACTED = /^(?:(can)not|(ca|wo|sha|\w+?)n't)$/
const IN_FULL: Record<string, string> = { ca: 'can', wo: 'will', sha: 'shall' }

export function scrapsOf(text: string): Scrap[] {
  const scraps: Scrap[] = []
  for (const match of text.matchAll(SCRAP)) {
    const printed = match[1] ?? match[0]
    const lower = printed
      .toLowerCase()
      .replace('’', "'")
      .replace(/^re(?:-|(?=ë))/, 're')
      .replace('tip-', 'tip')
      .replace(/^reë/, 'ree')
    const scrap = {
      text: printed,
      lower: lower === '&' || lower === 'including' ? 'and' : lower === '&c' ? 'etc' : lower,
      from: match.index,
      to: match.index + match[0].length,
      isDotted: !!match[3],
      owns: !!match[2] && (match[2].length > 1 || lower.endsWith('s')),
      isCapital: printed[0] !== lower[0],
    }
    const [, can, verb = can] = (lower.endsWith('t') && CONTRACTED.exec(lower)) || []
    if (!verb) scraps.push(scrap)
    else
      scraps.push(
        { ...scrap, lower: IN_FULL[verb] ?? verb, isDotted: false },
        { ...scrap, lower: 'not', isCapital: false },
      )
  }
  return scraps
}
