import { ABBREVIATIONS, DETERMINERS, TITLES, VERB_FORMS } from './lexicon'
import { genderOf } from './gender'
import { isVoice, type Named, phraseOf, type Vocabulary } from './vocabulary'

/** `word` is in lower case, and is empty for anything but a plain word. */
export type Token = { word: string; owner?: string[]; prop?: string; meaning?: Token } & (
  | { type: 'word' | 'stop' | 'comma' }
  | { type: 'area'; area: string }
  | { type: 'side'; side: 'left' | 'right' }
  | Named
)

interface Scrap {
  text: string
  lower: string
  /** Whether a full stop follows it. */
  dotted: boolean
  owner: boolean
}

type Match = [token: Token | undefined, length: number]

const SCRAP = /([\p{L}\p{N}]+(?:n['’]t)?)(['’]s?(?!\p{L}))?(\.(?!\.))?|[,;:!?.—]|--/gu
const LETTERS = /^(?:[UD]S?)?(?:RC|LC|CR|CL|C|R|L|CS)$|^S[RL]$|^[UD]S$|^[RL][U12]E$/
const AREA_WORDS: Record<string, string> = Object.assign(Object.create(null), {
  ...{ up: 'U', upstage: 'U', down: 'D', downstage: 'D', stage: '' },
  ...{ left: 'L', right: 'R', centre: 'C', center: 'C' },
})
const LEADS_TO_A_SIDE = /^(the|to|off|out|in|on|from|at|door|doors|window|house|stage)$/

/** Letters that are understood. The work grows as the square of a sentence's length, and a long setting of Shaw's has 3,000. */
const LONGEST_DIRECTION = 12_000

function scrapsOf(text: string): Scrap[] {
  return [...text.replace(/\b(re)-(?=enter|appear)/gi, '$1').matchAll(SCRAP)].map((match) => {
    const scrap = match[1] ?? match[0]
    return {
      text: scrap,
      lower: scrap.toLowerCase().replace('’', "'"),
      dotted: !!match[3],
      owner: !!match[2],
    }
  })
}

function named(scraps: Scrap[], at: number, { phrases, longest }: Vocabulary): Match | undefined {
  const first = scraps[at]!
  for (let length = longest.get(first.lower) ?? 0; length > 0; length--) {
    const words = scraps.slice(at, at + length)
    const found = words.length === length && phrases.get(words.map(({ lower }) => lower).join(' '))
    if (!found) continue
    const afterDeterminer = DETERMINERS.has(scraps[at - 1]?.lower ?? '')
    // "Lane" is a man and "lane" is not; "settles" and "seats" are verbs unless a determiner says otherwise.
    if (
      found.type === 'people' &&
      words.every(({ text, lower }) => text === lower) &&
      /\p{Ll}/u.test(first.text) &&
      (!afterDeterminer || found.names.some(isVoice))
    )
      continue
    const isNamesake =
      found.type === 'people' &&
      /^(mrs|miss|lady)$/.test(scraps[at - 1]?.lower ?? '') &&
      genderOf(found.names[0]!) !== 'she'
    if (isNamesake && length < phraseOf(found.names[0]!).split(' ').length) continue
    if (
      found.type === 'piece' &&
      length === 1 &&
      VERB_FORMS.has(first.lower) &&
      !afterDeterminer &&
      !/^(on|of|to)$/.test(scraps[at - 1]?.lower ?? '')
    )
      continue
    const [last, next] = [words.at(-1)!, scraps[at + length]]
    const heir = last.owner && next?.lower === 'son' && phrases.get(`young ${last.lower}`)
    if (heir) return [{ ...heir, word: '' }, length + 1]
    if (last.owner && /^(body|corpse)$/.test(next?.lower ?? ''))
      return [{ ...found, word: '' }, length + 1]
    const owner = found.type === 'people' ? found.names : undefined
    if (last.owner) return [{ type: 'word', word: 'their', owner }, length]
    const mayBeTitle =
      found.type === 'people' && !last.dotted && /^\p{Lu}\p{Ll}/u.test(next?.text ?? '')
    // In "Jimmy Farrell, who…" the cast list may know only Jimmy.
    const endsName =
      !!next && (next.dotted || /^([,;]|and|)$/.test(scraps[at + length + 1]?.lower ?? ''))
    const hasSurname =
      mayBeTitle &&
      endsName &&
      !longest.has(next.lower) &&
      !VERB_FORMS.has(next.lower) &&
      lettersOf(next, false) === undefined
    return [
      { ...found, word: '', ...(mayBeTitle && { mayBeTitle }) },
      hasSurname ? length + 1 : length,
    ]
  }
  return undefined
}

/** "Miss Juliana Tesman" is Miss Tesman, and not her nephew. */
function titledInFull(scraps: Scrap[], at: number, { phrases }: Vocabulary): Match | undefined {
  const [title, given, surname] = scraps.slice(at, at + 3) as [Scrap, Scrap?, Scrap?]
  if (!given || !surname || !TITLES.has(title.lower) || DETERMINERS.has(title.lower))
    return undefined
  const found = /^\p{Lu}/u.test(given.text) && phrases.get(`${title.lower} ${surname.lower}`)
  return found && !given.dotted && !surname.owner ? [{ ...found, word: '' }, 3] : undefined
}

function lettersOf(scrap: Scrap, continuing: boolean): string | undefined {
  const upper = scrap.text.toUpperCase()
  if (scrap.text === 'OP' || scrap.text === 'PS') return upper === 'OP' ? 'R' : 'L'
  if (/^[RLC]$/.test(upper) || (/^[UD]$/.test(upper) && (scrap.dotted || continuing))) return upper
  if (continuing && /^[ES12]$/.test(upper)) return upper === '1' ? 'D' : ''
  if (LETTERS.test(upper) && (scrap.text === upper || /^[ud][rlc]$/.test(scrap.text)))
    return upper.replace('1', 'D')
  return AREA_WORDS[scrap.lower]
}

/** "L.U.E.", "DSL", "up r. c.", "down stage right", and "R. of" as a side of something. */
function area(scraps: Scrap[], at: number): Match | undefined {
  let letters = ''
  let length = 0
  for (; at + length < scraps.length; length++) {
    const scrap = scraps[at + length]!
    const more = lettersOf(scrap, length > 0)
    if (more === undefined) break
    letters += more
    if (scrap.dotted && scrap.text.length > 3) {
      length++
      break
    }
  }
  const [first, before, after] = [
    scraps[at]!,
    scraps[at - 1]?.lower ?? '',
    scraps[at + length]?.lower,
  ]
  const row = /U/.test(letters) ? 'U' : /D/.test(letters) ? 'D' : ''
  let hand = /[RL]/.exec(letters)?.[0] ?? ''
  if (before === 'house' && /^(left|right)$/.test(first.lower)) hand = hand === 'L' ? 'R' : 'L'
  if (hand && after === 'of')
    return [{ type: 'side', side: hand === 'L' ? 'left' : 'right', word: '' }, length + 1]
  if (length === 1 && /^(up|down|stage)$/.test(first.lower)) return undefined
  if (
    length === 1 &&
    /^(left|right)$/.test(first.lower) &&
    !LEADS_TO_A_SIDE.test(before) &&
    !VERB_FORMS.has(before) &&
    !first.dotted
  )
    return undefined
  const name = row + hand + (letters.includes('C') ? 'C' : '')
  return name ? [{ type: 'area', area: name, word: '' }, length] : undefined
}

/** `isListing` is whether the sentence opened "Enter", in which case a semicolon goes on with the list. */
function plain(scrap: Scrap, next: Scrap | undefined, isListing: boolean): Match {
  const isListed = isListing && /^[:;]$/.test(scrap.text) && next && !VERB_FORMS.has(next.lower)
  if (isListed || /^[,—]|--/.test(scrap.text)) return [{ type: 'comma', word: '' }, 1]
  if (/^[;:!?.]/.test(scrap.text)) return [{ type: 'stop', word: '' }, 1]
  const isTitle =
    TITLES.has(scrap.lower) &&
    !DETERMINERS.has(scrap.lower) &&
    scrap.lower !== 'of' &&
    /^\p{Lu}/u.test(next?.text ?? '')
  return [
    isTitle && !scrap.dotted === !ABBREVIATIONS.has(scrap.lower)
      ? undefined
      : { type: 'word', word: scrap.lower },
    1,
  ]
}

/** A direction as words, names, areas and punctuation. */
export function tokensOf(text: string, vocabulary: Vocabulary): Token[] {
  const scraps = scrapsOf(text.slice(0, LONGEST_DIRECTION))
  const tokens: Token[] = []
  let isListing = false
  for (let at = 0; at < scraps.length;) {
    const isHouseSide =
      scraps[at]!.lower === 'house' && /^(left|right)$/.test(scraps[at + 1]?.lower ?? '')
    const [token, length]: Match =
      (isHouseSide ? undefined : named(scraps, at, vocabulary)) ??
      titledInFull(scraps, at, vocabulary) ??
      area(scraps, at) ??
      plain(scraps[at]!, scraps[at + 1], isListing)
    if (token?.word === 'enter' || token?.type === 'stop') isListing = token.type !== 'stop'
    at += length
    if (token) tokens.push(token)
    const last = scraps[at - 1]!
    // An initial's stop ends the sentence only if a capital follows.
    const isInitial = token?.type === 'area' || token?.type === 'side' || last.text.length === 1
    const endsSentence = isInitial
      ? /^\p{Lu}/u.test(scraps[at]?.text ?? '') && token?.type !== 'side'
      : !ABBREVIATIONS.has(last.lower)
    if (!last.dotted || !endsSentence) continue
    tokens.push({ type: 'stop', word: '' })
    isListing = false
  }
  return tokens
}

/** A token as a pattern sees it: its word, or else its kind, such as "<door>". */
export const wordOf = (token: Token) => token.word || `<${token.type}>`

/** The runs between stops, without them. */
export function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]]
  for (const token of tokens)
    if (token.type === 'stop') sentences.push([])
    else sentences.at(-1)!.push(token)
  return sentences
}
