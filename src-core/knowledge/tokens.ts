import { BadInput } from '../show/bad-input'

export interface Token {
  type: 'name' | 'quoted' | 'variable' | 'number' | 'sign' | 'comment' | 'stray' | 'end'
  text: string
  /** Its offset in the source. */
  at: number
}

/** Sticky patterns, of which the first to match wins. */
export type Lexicon = [Token['type'], RegExp][]

const SCL_TOKENS: Lexicon = [
  ['comment', /\/\/.*/y],
  ['number', /\d+(\.\d+)?/y],
  ['name', /m\/s\b|\p{L}[\p{L}\p{M}\p{N}_]*/uy],
  ['variable', /\?[\p{L}_][\p{L}\p{M}\p{N}_]*/uy],
  ['quoted', /"([^"\\\n]|\\.)*"|“[^”\n]*”/y],
  ['sign', /[<>!]=|[-+*/=<>()[\],.:|%?]/y],
  ['stray', /\S/uy],
]

/** Never fails, so that an editor can colour text that is still being typed. */
export function tokensOf(source: string, lexicon = SCL_TOKENS): Token[] {
  const tokens: Token[] = []
  for (let at = 0; at < source.length;) {
    const match = lexicon.find(([, pattern]) => {
      pattern.lastIndex = at
      return pattern.test(source)
    })
    if (match) tokens.push({ type: match[0], text: source.slice(at, match[1].lastIndex), at })
    at = match ? match[1].lastIndex : at + 1
  }
  return tokens
}

export const unquoted = ({ type, text }: Token) =>
  type === 'quoted' ? text.slice(1, -1).replace(/\\(.)/g, '$1') : text

/** An error in SCL or CML, with the token at fault for an editor to underline. */
export class Misreading extends BadInput {
  constructor(
    message: string,
    readonly token: Token,
  ) {
    super(message)
  }
}

const DEEPEST_NESTING = 40

/** A reader's place in some SCL or CML. It remembers what was looked for there, to say so on failing. */
export class Cursor {
  private readonly tokens: Token[]
  private readonly lineStarts: number[]
  private index = 0
  private depth = 0
  private expected: string[] = []

  /** `label` names the text in messages, unless it is empty. */
  constructor(
    private readonly source: string,
    private readonly label: string,
    lexicon?: Lexicon,
  ) {
    this.tokens = tokensOf(source, lexicon).filter(({ type }) => type !== 'comment')
    const last = this.tokens.at(-1)
    this.tokens.push({ type: 'end', text: '', at: last ? last.at + last.text.length : 0 })
    this.lineStarts = [0, ...source.matchAll(/\r\n?|\n/g).map((end) => end.index + end[0].length)]
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)]!
  }

  isAt(text: string, ahead = 0): boolean {
    const token = this.peek(ahead)
    return token.type !== 'quoted' && token.type !== 'variable' && token.text.toLowerCase() === text
  }

  next(): Token {
    this.expected = []
    return this.tokens[this.index++]!
  }

  /** Takes a word or a sign if it is there. Those that are `silent` are not suggested in messages. */
  take(text: string, silent = false): boolean {
    if (!this.isAt(text)) {
      if (!silent) this.expected.push(`"${text}"`)
      return false
    }
    this.next()
    return true
  }

  need(text: string) {
    if (!this.take(text)) throw this.unexpected()
  }

  needType(type: Token['type'], what: string): Token {
    if (this.peek().type !== type) throw this.unexpected(what)
    return this.next()
  }

  /** Whether the bracket here closes before something that `follows` it. */
  bracketPrecedes(follows: (token: Token) => boolean, from = 0): boolean {
    let open = 0
    for (let ahead = from; this.peek(ahead).type !== 'end'; ahead++) {
      open += Number(this.isAt('(', ahead)) - Number(this.isAt(')', ahead))
      if (open === 0) return follows(this.peek(ahead + 1))
    }
    return false
  }

  nested<T>(read: () => T): T {
    if (++this.depth > DEEPEST_NESTING) throw this.refusal('this is nested too deeply')
    const result = read()
    this.depth--
    return result
  }

  /** What has been read since a token. */
  textFrom({ at }: Token): string {
    const last = this.tokens[this.index - 1]!
    return this.source.slice(at, last.at + last.text.length).replace(/\s+/g, ' ')
  }

  placeOf({ at }: Token): string {
    return `${this.label && `${this.label}, `}line ${this.lineStarts.findLastIndex((start) => start <= at) + 1}`
  }

  refusal(cause: string, token = this.peek()): Misreading {
    const column = token.at - this.lineStarts.findLast((start) => start <= token.at)! + 1
    return new Misreading(`${this.placeOf(token)}, column ${column}: ${cause}`, token)
  }

  unexpected(what?: string): BadInput {
    const wanted = [...new Set([...this.expected, ...(what ? [what] : [])])]
    const choices = [wanted.slice(0, -1).join(', '), wanted.at(-1)].filter(Boolean).join(' or ')
    const { type, text } = this.peek()
    const found =
      type === 'end'
        ? 'the end'
        : /^["“]$/.test(text)
          ? 'a quotation mark that is never closed'
          : `"${unquoted(this.peek())}"`
    return this.refusal(`expected ${choices}, but found ${found}`)
  }
}
