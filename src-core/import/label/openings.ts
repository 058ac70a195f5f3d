import { labelKey } from '../../show/labels'
import { PARTICLES, SHORT_TITLES } from '../text/lexicon'
import { BOLD, faceAt, sliceOf, type Styled } from './rows'
import { talkIn } from './sound'

type Case = 'capitals' | 'title' | 'sentence' | 'lower' | 'none' | 'initials'

/** Words at the head of a row that have the shape of a speaker's name. */
export interface Opening {
  name: string
  key: string
  /** Where the speech begins, or the direction before it. */
  end: number
  case: Case
  /** Its face, and any marks round it. */
  dress: string
  /** What parts it from the speech. `(` is a direction and nothing else, and the empty string the row's end. */
  mark: '.' | ':' | '—' | '\t' | ' ' | ',' | '(' | ''
  /** Whether no spoken word follows on the row. */
  isAlone: boolean
  hasAside: boolean
  /** Whether a sentence seems to go on from it, as in "Anna (rising) goes out". */
  runsOn: boolean
  /** The end of a direction that only a comma sets off, as in "ORGON, à part." */
  asideEnd?: number
}

const MOST_WORDS = 8
const LEAD = /^(?:[-–—•] ?(?=\p{Lu}))?([{【〖<[~+*@]*) ?/u
const WORD = /#?[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}’'·・]|-(?=[\p{L}\p{N}]))*/uy
const JOINT = /\.?(?: ?[&/+、] ?|, |[ \t])|\.(?=\p{Lu})/uy
const ENDING =
  /([.:：]?)([}】〗\]>~+*]*)([ \t]?[:：]|\.)?(--+|[—–―]+|-(?= )|[ \t](?:--+|[—–―-])(?=\s|[[(]|$))?(\s*)/y
const ASIDES = /(?:(?:\([^)]*\)|\[[^\]]*\]|（[^）]*）)\s*)+([.:：,;]?)\s*(--+|[—–―-])?\s*/y
const COMMA_ASIDE =
  /, (?=\p{Ll})(?:[^.:?!]|(?<=\b(?:Mrs?|Dr))\.){2,90}(?:\.?$|\.?\s?(?::|--|[—–])\s*)/uy
const ITALICS = /[1357]+(?:0[1357]+)*/y
/** From the last letter of a direction. */
const STOP = /(?:.?[.:]|…)\s+/y

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** Nothing for a word that suits a name in any case. */
function caseOf(word: string): Case | undefined {
  if (/^#?\d|^\p{Lu}$/u.test(word)) return undefined
  if (/^\p{Ll}/u.test(word)) return /^[dl][’']\p{Lu}/u.test(word) ? undefined : 'lower'
  if (!/^\p{Lu}/u.test(word)) return 'none'
  return /\p{Ll}/u.test(word.replace(/^(Ma?c|De|Le)(?=\p{Lu})|[’']s$|ß/gu, ''))
    ? 'title'
    : 'capitals'
}

/** The case of a name so far, given one more word. Nothing if that word cannot belong to it. */
function caseWith(sofar: Case | undefined, next: Case | undefined, isJoined: boolean) {
  if (!sofar || !next || sofar === next) return sofar ?? next ?? 'initials'
  if (sofar === 'title' && next === 'capitals') return next
  if (sofar === 'capitals' && next === 'title' && isJoined) return sofar
  return (sofar === 'title' || sofar === 'sentence') && next === 'lower' ? 'sentence' : undefined
}

type Ending = Omit<Opening, 'name' | 'key' | 'case' | 'dress'>

/** "Dev, quietly:" and "ORGON, à part." Only a colon, or the end of its italics, shows that such words are not said. */
function commaAsideAt(row: Styled, at: number): Ending | undefined {
  const italics = /^, \p{Ll}/u.test(row.text.slice(at, at + 3))
    ? (matchAt(ITALICS, row.faces, at + 2)?.[0].length ?? 0)
    : 0
  const stop = italics > 0 && matchAt(STOP, row.text, at + 1 + italics)?.[0]
  const isShown = !!stop && at + 1 + italics + stop.length < row.text.length
  const aside = isShown
    ? row.text.slice(at, at + 1 + italics + stop.length)
    : matchAt(COMMA_ASIDE, row.text, at)?.[0]
  if (!aside || /^, (and|und|et) /.test(aside)) return undefined
  const asideEnd = at + aside.length
  // What a direction quotes is no speech of its own.
  const isCue = /:\s*$/.test(aside) && talkIn(aside) === 0 && !/["“]/.test(row.text[asideEnd] ?? '')
  const mark = isCue ? ':' : isShown && !aside.includes(':') ? '.' : ','
  const isAlone = asideEnd === row.text.length
  return { end: at + 2, asideEnd, mark, isAlone, hasAside: true, runsOn: false }
}

function endingAt(row: Styled, at: number, isWrapped: boolean): Ending | undefined {
  const { text } = row
  const [whole, inner, closer, outer = '', dash, space] = matchAt(ENDING, text, at)!
  if (isWrapped !== !!closer && !(closer === '}' && !isWrapped)) return undefined
  const stops = inner! + outer
  let end = at + whole.length
  if (text[end] === '.' && !space && !/[:：]/.test(stops)) return undefined
  const markIn = (marks: string, hasDash: unknown) =>
    /[:：]/.test(marks) ? ':' : marks.includes('.') ? '.' : hasDash ? '—' : undefined
  let mark: Opening['mark'] | undefined = markIn(stops, dash)
  if (mark === '.' && !space && !dash && !closer && /[\p{Ll}\d,]/u.test(text[end] ?? ''))
    return undefined
  if (mark === ':' && !space && /[\d/]/.test(text[end] ?? '') && stops !== '：') return undefined
  if (!mark && text[end] === ',') {
    const aside = commaAsideAt(row, end)
    if (aside) return aside
    // A stop misprinted, unless someone is being called.
    if (!/^, ?[[(]|^, \p{Lu}\p{Ll}/u.test(text.slice(end, end + 4))) return undefined
    ;[mark, end] = [',', end + 1]
    if (text[end] === ' ') end++
  }
  const hasAside = /[[(（]/.test(text[end] ?? '')
  const asides = hasAside ? matchAt(ASIDES, text, end) : null
  const after = hasAside ? (asides ? end + asides[0].length : text.length) : end
  if (hasAside) mark ??= markIn(asides?.[1] ?? '', asides?.[2]) ?? '('
  else if (end === text.length) mark ??= ''
  else if (text[end] === '「') mark ??= ':'
  else if (space || closer) mark ??= space === '\t' ? '\t' : ' '
  if (mark === undefined) return undefined
  const runsOn = /\p{Ll}/u.test(text[after] ?? '') && !/[:\t—]/.test(mark)
  return { end, mark, isAlone: after === text.length, hasAside, runsOn }
}

/** Every way in which a row might open with a name, the shortest first. */
export function openingsOf(row: Styled): Opening[] {
  const head = sliceOf(row, 0, 400)
  const { text } = head
  const [lead, wrap] = LEAD.exec(text)!
  let face = faceAt(row, lead.length)
  const found: Opening[] = []
  let [at, sofar, isJoined] = [lead.length, undefined as Case | undefined, false]
  for (let count = 1; count <= MOST_WORDS; count++) {
    const word = matchAt(WORD, text, at)?.[0]
    if (!word) break
    const lower = word.toLowerCase()
    const isParticle = count > 1 && word === lower && PARTICLES.has(lower) && sofar !== 'lower'
    const own = isParticle || (SHORT_TITLES.has(lower) && word !== lower) ? undefined : caseOf(word)
    const style = caseWith(sofar, own, isJoined)
    // The figure in "2 Sol." is often left upright.
    if (count === 2 && /^\d/.test(text.slice(lead.length))) face = faceAt(row, at)
    if (!style || (!isParticle && faceAt(row, at) !== face)) break
    const isProse = style === 'lower' || style === 'sentence'
    if (own && isProse && (count > (isJoined ? 4 : 3) || text[at - 2] === ',')) break
    if (own) sofar = style
    at += word.length
    const name = text.slice(lead.length, at).replaceAll('\t', ' ')
    if (name.length > 70 || (style === 'none' && /\p{sc=Han}{11}|[\p{L}\p{M}]{25}/u.test(name)))
      break
    const ending = isParticle ? undefined : endingAt(head, at, !!wrap && wrap !== '@')
    // With only a space after it, a name must stand out from what follows.
    const isSetOff =
      ending?.mark !== ' ' ||
      !!wrap ||
      (face & BOLD
        ? !(faceAt(row, ending.end) & BOLD)
        : !ending.runsOn && (sofar === 'capitals' || (face !== 0 && faceAt(row, ending.end) === 0)))
    if (ending && isSetOff && /\p{L}/u.test(name))
      found.push({
        ...ending,
        name,
        key: labelKey(name),
        case: style === 'initials' ? (caseOf(/\p{L}{2,}/u.exec(name)?.[0] ?? '0') ?? style) : style,
        dress: `${face}${wrap}`,
      })
    const joint = matchAt(JOINT, text, at)?.[0]
    const isShort = word.length <= 5 || SHORT_TITLES.has(lower)
    if (!joint || (joint[0] === '.' && !isShort) || (joint === '\t' && ending)) break
    isJoined = isParticle || /[&/]/.test(joint)
    at += joint.length
  }
  return found
}
