import { damaged } from './limits'

export type Token =
  | { type: 'open' | 'close' }
  /** A control word, or a symbol such as `~`. */
  | { type: 'word'; word: string; amount?: number }
  /** Text, in an encoding that depends on the font. */
  | { type: 'bytes'; bytes: ArrayLike<number> }

/** Windows code pages that `TextDecoder` knows by another name than `windows-N`. */
const ENCODINGS: Record<number, string> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  10007: 'x-mac-cyrillic',
  20866: 'koi8-r',
  65001: 'utf-8',
}

/** By the number that `\fcharset` gives. */
export const CODE_PAGES: Record<number, number> = {
  0: 1252,
  77: 10000,
  78: 932,
  79: 949,
  80: 936,
  81: 950,
  89: 10007,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
}

const decoders = new Map<string, TextDecoder>()

/** A code page that is not known is taken for the Western one. */
export function decode(bytes: number[], page: number): string {
  const isWindows = page === 874 || (page >= 1250 && page <= 1258)
  const name = ENCODINGS[page] ?? `windows-${isWindows ? page : 1252}`
  if (!decoders.has(name)) decoders.set(name, new TextDecoder(name))
  return decoders.get(name)!.decode(Uint8Array.from(bytes))
}

/** The tokenizers on npm are Node streams, and take seconds over one picture. */
export function* tokensIn(file: Uint8Array): Generator<Token> {
  const token = /\\([a-z]{1,32})(-?\d{1,10})? ?|\\'([\da-f]{2})|\\([^])|([{}])|[^\\{}\r\n]+/gi
  // One letter for each byte, so that places in the two agree.
  const text = new TextDecoder('latin1').decode(file)
  for (let match; (match = token.exec(text));) {
    const [, word, amount, hex, symbol, brace] = match
    if (word === 'bin') {
      token.lastIndex += Math.max(0, Number(amount ?? 0))
      if (token.lastIndex > text.length) throw damaged()
    } else if (word) yield { type: 'word', word, amount: amount ? Number(amount) : undefined }
    else if (hex) yield { type: 'bytes', bytes: [parseInt(hex, 16)] }
    else if (brace) yield { type: brace === '{' ? 'open' : 'close' }
    else if (!symbol) yield { type: 'bytes', bytes: file.subarray(match.index, token.lastIndex) }
    else if ('\\{}'.includes(symbol)) yield { type: 'bytes', bytes: [symbol.charCodeAt(0)] }
    else yield { type: 'word', word: /[\r\n]/.test(symbol) ? 'par' : symbol }
  }
}
