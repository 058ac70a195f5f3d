import type { Face } from './paragraphs'
import type { Layout } from './styles'

/** What control words have set. A group inherits it, and its changes end with the group. */
export interface Format {
  face: Face
  isDeleted?: boolean
  font?: number
  layout: Layout
  style?: number
  /** How many tables the paragraph is within. */
  depth: number
  /** Letters after each `\u` that stand in for it in older readers. */
  standIns: number
}

export const PLAIN: Format = { face: {}, layout: {}, depth: 0, standIns: 1 }

export const SIGNS = new Map(
  Object.entries({
    line: '\n',
    tab: '\t',
    emdash: '—',
    endash: '–',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
    bullet: '•',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    '~': ' ',
    _: '-',
  }),
)

const FACES = new Map<string, keyof Face>([
  ['b', 'bold'],
  ['i', 'italic'],
  ['caps', 'capitals'],
  ['scaps', 'smallCapitals'],
  ['strike', 'struck'],
  ['striked', 'struck'],
  ['v', 'hidden'],
])
const UNDERLINE = /^ul(|d|db|w|\w*(dash|wave)d*|th|thd)$/
/** The outline level that Word gives to body text. */
const BODY_LEVEL = 9

function layoutSetBy(word: string, amount: number): Layout | undefined {
  if (word === 'li' || word === 'lin') return { left: amount / 20 }
  if (word === 'fi') return { first: amount / 20 }
  if (/^q[lrcjd]$/.test(word)) return { centred: word === 'qc' }
  if (word === 'outlinelevel') return { level: amount < BODY_LEVEL ? amount + 1 : 0 }
  if (word === 'ls') return { listed: amount > 0 }
}

/** The format after a control word. Most words change nothing that matters here. */
export function formatAfter(format: Format, word: string, amount?: number): Format {
  const isOn = amount !== 0
  const key = FACES.get(word) ?? (UNDERLINE.test(word) ? 'underlined' : undefined)
  if (key) return { ...format, face: { ...format.face, [key]: isOn } }
  const layout = layoutSetBy(word, amount ?? 0)
  if (layout) return { ...format, layout: { ...format.layout, ...layout } }
  switch (word) {
    case 'plain':
      return { ...format, face: {}, isDeleted: false, font: undefined }
    case 'pard':
      return { ...format, layout: {}, style: undefined, depth: 0 }
    case 'ulnone':
      return formatAfter(format, 'ul', 0)
    case 'deleted':
      return { ...format, isDeleted: isOn }
    case 'f':
      return { ...format, font: amount }
    case 's':
      return { ...format, style: amount }
    case 'intbl':
      return { ...format, depth: Math.max(1, format.depth) }
    case 'itap':
      return { ...format, depth: Math.max(0, amount ?? 1) }
    case 'uc':
      return { ...format, standIns: amount ?? 1 }
    default:
      return format
  }
}
