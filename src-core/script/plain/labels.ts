import { TITLES } from '../directions/lexicon'
import { tidy } from '../script'

/** What might be a speaker's name at the head of a paragraph. */
export interface Label {
  name: string
  /** What ended it: a stop or a dash, a colon, a direction's bracket or the line's end. */
  ending: '.' | ':' | '(' | ''
  ownLine: boolean
  /** The paragraph after it. */
  rest: string
}

const WORD = String.raw`[\p{Lu}\p{Lo}\d](?:[\p{L}\p{M}\d’']|-(?!-))*`
const ABBREVIATION = String.raw`(?:Mrs?|MRS?|M[se]s?|MS|Dr|DR|St|ST|Rev|REV|Mme|MME|Mlle|MLLE|Capt|CAPT|Col|COL|Prof|PROF|\p{Lu}(?=\. ?\p{Lu}\p{L}+\.))\.\s*`
const NAME = String.raw`(?:${ABBREVIATION}|\p{Lu}\p{L}{1,5}\. (?:and|&) (?=${WORD}[.:]))?${WORD}(?:,? (?:(?:and|of|the|&) )*(?:${ABBREVIATION})?${WORD}){0,4}`
const RUN_IN = new RegExp(
  String.raw`^_?(${NAME})_?(?:([.:])_?(?=\s|[[(]|$)|\s*(?:(?:--|[—–])\s*)?(?=[[(])|(?<=\p{Lu}{3})(--|—)(?=[^\s-]))`,
  'u',
)
const OWN_LINE = new RegExp(
  String.raw`^_?(${WORD}(?:(?:\.?,? (?:and |of |the )*| ?/ ?)${WORD}){0,6})([.:]?)_?[ \t]*\n`,
  'u',
)

const NOT_A_NAME =
  /^(act|scene|time|place|note|enter|re-enter|exit|exeunt|curtain|song|end|the end|yes|no|oh|ah|well|pause|silence|music|i)( |$)|^\d+$|(^| )(mrs?|dr|mme|mlle)$/i

export const labelKey = (name: string) => name.toUpperCase().replace(/[^\p{L}\p{N}]/gu, '')

const isCapitals = (name: string) =>
  !/\p{Ll}/u.test(name.replace(/\b(and|of|the|Mrs?|Ma?c)\b/g, ''))

function labelOf(paragraph: string, preferOwnLine: boolean): Label | undefined {
  const text = paragraph.trimStart()
  const ownLine = OWN_LINE.exec(text)
  const match = preferOwnLine ? (ownLine ?? RUN_IN.exec(text)) : RUN_IN.exec(text)
  const isAllegory = match === ownLine && /^(SILENCE|TIME)\.$/.test(match?.[0].trim() ?? '')
  if (!match || (NOT_A_NAME.test(match[1]!) && !isAllegory)) return undefined
  const rest = text.slice(match[0].length)
  if (!rest.trim() || match[1]!.length > 60 || /\p{Lo}{11}|\p{Lo}\d+\p{Lo}/u.test(match[1]!))
    return undefined
  const ending = (match[2] ?? (match[3] ? '.' : '(')) as Label['ending']
  return { name: tidy(match[1]!), ending, ownLine: ownLine?.[1] === match[1], rest }
}

const mostly = <T>(items: T[], test: (item: T) => boolean) =>
  items.filter(test).length > items.length / 2

/** How this file names its speakers, learnt from the file itself. */
export class Labels {
  private readonly counts = new Map<string, number>()
  private readonly capitals: boolean
  private readonly colon: boolean
  private readonly hasStops: boolean
  private directed: string[] | undefined
  /** Whether names stand on a line of their own. */
  readonly ownLine: boolean
  /** How many paragraphs open with a name that opens another. */
  readonly recurring: number

  static ofParagraphs = (body: string) => new Labels(body, body.split(/\n\n+/))

  /** For a file with few blank lines, in which a speech may open at any row. */
  static ofRows = (body: string) =>
    new Labels(
      body,
      body.split('\n').map((row, at, rows) => `${row}\n${rows[at + 1] ?? ''}`),
    )

  private constructor(
    private readonly body: string,
    paragraphs: string[],
  ) {
    const find = (ownLine: boolean) => paragraphs.flatMap((text) => labelOf(text, ownLine) ?? [])
    this.ownLine = mostly(find(true), (label) => label.ownLine)
    const found = find(this.ownLine)
    for (const { name } of found) this.counts.set(labelKey(name), this.count(name) + 1)
    const repeated = found.filter(({ name }) => this.count(name) > 1)
    const sample = repeated.length > 0 ? repeated : found
    this.recurring = repeated.length
    this.capitals = mostly(sample, ({ name }) => isCapitals(name))
    this.hasStops = mostly(sample, ({ ending }) => ending !== '')
    this.colon = mostly(
      sample.filter(({ ending }) => ending !== '('),
      ({ ending }) => ending === ':',
    )
  }

  count(name: string): number {
    return this.counts.get(labelKey(name)) ?? 0
  }

  /** The label that opens a paragraph, if it is a speech. */
  opening(paragraph: string): Label | undefined {
    const label = labelOf(paragraph, this.ownLine)
    return label && (this.fits(label) || this.hasLostCapitals(label))
      ? label
      : this.withLostStop(paragraph)
  }

  /** The label of a speech that has run into the paragraph before it, for want of a blank line. */
  runIn(text: string, isLikely = false): Label | undefined {
    const label = labelOf(text, this.ownLine)
    if (!label || !this.fits(label)) return undefined
    // "Farewell." may stand alone as often as a small part's name does, but no direction has it.
    const isMarked =
      this.capitals || this.opensManyRows(label.name) || this.colon || this.isDirected(label.name)
    const isSure = this.count(label.name) >= (isMarked || !this.ownLine ? 3 : 10)
    const isEnded = label.ending !== '' || !this.hasStops
    return isEnded && (isSure || (isMarked && isLikely)) ? label : undefined
  }

  /** In a short file, a name that opens one speech in eight is no chance word. */
  private opensManyRows(name: string): boolean {
    return 8 * this.count(name) >= this.recurring && this.count(name) >= 3
  }

  /** Whether its last word is, or begins, a name that directions use. */
  private isDirected(name: string): boolean {
    const last = name.split(' ').at(-1)!
    this.directed ??= [
      ...new Set(
        this.body
          .match(/\[[^\]]{1,600}\]|\([^)]{1,600}\)/g)
          ?.join(' ')
          .match(/(?<=[^.!?[(] )\p{Lu}\p{L}+/gu),
      ),
    ]
    return last.length > 2 && this.directed.some((word) => word.startsWith(last))
  }

  private fits({ name, ending, ownLine }: Label): boolean {
    if (this.capitals && !isCapitals(name)) return false
    if (this.count(name) >= 5) return ending !== ':' || this.colon
    if (ending !== '(' && ending !== '' && (ending === ':') !== this.colon) return false
    if (this.ownLine) return ownLine || (this.count(name) > 1 && ending === '(')
    if (this.capitals)
      return ending !== '(' || this.count(name) > 1 || this.count(name.split(' ')[0]!) > 4
    return name.split(' ').filter((word) => !TITLES.has(labelKey(word).toLowerCase())).length <= 3
  }

  /** "Both." or "Mar. and BARNARDO.", in a file whose names are otherwise in capitals. */
  private hasLostCapitals({ name, ending }: Label): boolean {
    const isKnown = (part: string) => isCapitals(part) && this.count(part) > 1
    const parts = name.split(/ and | & /)
    if (!this.capitals || ending !== (this.colon ? ':' : '.')) return false
    return /^(Both|All|Omnes)$/.test(name) || (parts.length > 1 && parts.some(isKnown))
  }

  /** "BARNARDO It would…": a known name in capitals, then a sentence. A direction would go on in lower case. */
  private withLostStop(paragraph: string): Label | undefined {
    const match = /^(\p{Lu}[\p{Lu} ]+?)(?: ?(?:--|[—–]) ?| )(?=\p{Lu}\p{Ll}|I[ '’])/u.exec(
      paragraph,
    )
    if (!match || !this.capitals || this.count(match[1]!) < 3) return undefined
    return { name: match[1]!, ending: '', ownLine: false, rest: paragraph.slice(match[0].length) }
  }
}
