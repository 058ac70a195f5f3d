// From a stage manager's pencil to the English of a direction.
import { BadInput } from '../../show/bad-input'
import type { Character } from '../../show/character'
import { distanceAt } from '../grammar/distances'
import { isVerbForm, verbCalled } from '../grammar/frames'
import type { Names } from '../grammar/names'
import { scrapsOf } from '../grammar/scraps'
import {
  ARTICLES,
  isAdverb,
  JOINERS,
  MEASURES,
  NUMBERS,
  PARTICLES,
  PREPOSITIONS,
} from '../words/small-words'
import { NOT_THINGS, NOUNS } from '../words/things'
import { partsBeginning, SHORTHAND } from './shorthand'

/** A word, or the several words of one name. */
export interface Token {
  text: string
  lower: string
  is: 'person' | 'owner' | 'thing' | 'area' | 'word'
}

const AREA = /^([ud]s?|s)?(rc|lc|cr|cl|r|l|c)$|^([udc]s|op|ps)$/i
const SIGNS: [RegExp, string][] = [
  [/→|-+>|=>/g, ' x '],
  [/\bx(?=([ud]s?|s)?(rc|lc|r|l|c)\b|[ud]s\b)/gi, 'x '],
  [/\bx['’]?e?s\b/gi, 'x'],
  [/\b((?:[udsrlc]\. ?)+[udsrlc])\b\.?/gi, '$1'],
  [/(?<=\b[udsrlc])[./] ?(?=[udsrlc]\b)/gi, ''],
  [/(?<=\b(?:x|ent|ex|[ud]?s?[rlc]{1,2}|[ud]s))\.|\.$|:|[()[\]]/gi, ' '],
  [/\bf[/.]?p\b/gi, 'fireplace'],
  [/\bw\/ ?/gi, 'with '],
  [/\+|&/g, ' and '],
  [/¼|\b1\/4/g, ' quarter '],
  [/¾|\b3\/4/g, ' three quarter '],
  [/½|\b1\/2/g, ' half '],
  [/\b(btwn?|betw|b\/w|b\/t)\b/gi, 'between'],
  [/\b(twds?|tw)\b/gi, 'towards'],
  [/\bthru\b/gi, 'through'],
  [/\bdn\b/gi, 'down'],
  [/\b(exts?|exs)\b/gi, 'ex'],
  [/\b(ents|entr|re-?ent)\b/gi, 'ent'],
  [/\b(looks?|glances?) (?:over |across )?(?:at|to|towards?)\b/gi, 'turn to'],
  [/\b(looks?(?= front\b)|turns? (and |to )fac(es?|ing))\b/gi, 'face'],
  [/\b(nearer|closer)( to)?\b/gi, 'a step towards'],
  [/\b(next|close) to\b/gi, 'beside'],
  [/(?<=\bturns? )a?round\b(?! to)/gi, 'away'],
  [/(?<=\b(?:turn|face)s? (?:up|down))(?= *([,;]|$))/gi, 'stage'],
  [
    /(?<!\b(?:house|the|his|her) )\b(l)eft\b(?! cent)|(?<!\b(?:house|the|his|her) )\b(r)ight\b(?! (?:cent|up|down|to|behind|beside|across|out|off))/gi,
    '$1$2',
  ],
  [/\b(c|cent(?:re|er)) of (?!(the )?(stage|room))/gi, 'middle of '],
  [/(?<=\b(?:sofa|settee|couch|bench),? )(c|cent(re|er)|middle)\b/gi, 'middle'],
  [
    /\b(?:half ?way|midway) (?:up|down) (?:the )?(stairs|steps|staircase)\b/gi,
    'to the middle of the $1',
  ],
  [/\b(sits?) (?:at |on )?(?:the )?([lr]|left|right) end\b(?! of)/gi, '$1 on the $2 end of it'],
  [/\ba?round (?=behind|above|below|in front)/gi, ''],
  [
    /\bstands? with (?:his|her|their) back to (the (?!audience|house)[\w ]+)$/gi,
    'x to $1 and turn away from $1',
  ],
  [/\bstands? with (?:his|her|their) back to\b/gi, 'turns their back to'],
  [/\bwith (?:his|her|their) back to\b/gi, 'and turns their back to'],
  [/\b(?:stops?|stands?) (?:just )?(?:inside|in) the door(?:way)?\b/gi, 'stand by the door'],
  [/(?:,| and) ([\w ]+?) follow(?:s|ing)(?: him| her| them)? *$/gi, ', followed by $1'],
  [/\b(top|bottom) (?:step|stair)\b/gi, '$1 of the stairs'],
]
const POSITION = /^(quarter|three quarter|profile|full)\b/
const LINK = /^([,;.]|and|then)$/
/** These are done on something. */
const RESTS = /^(sit|lie|perch|lean|recline)$/

export const isEnglish = (word: string) =>
  [ARTICLES, JOINERS, MEASURES, NUMBERS, PARTICLES, PREPOSITIONS, NOT_THINGS, NOUNS].some((words) =>
    words.has(word),
  ) ||
  isAdverb(word) ||
  isVerbForm(word) ||
  /^(left|right|cent(re|er)|him|her|his|their|it|(up|down)stage|front|end|top|bottom|middle|level|halfway|midway|quarter|profile|full|\d.*|\W+)$/.test(
    word,
  )

/** A typed move's words, with signs and clipped names spelt out. */
export function tokensOf(typed: string, cast: Character[], names: Names): Token[] {
  const text = SIGNS.reduce((sofar, [sign, words]) => sofar.replace(sign, words), typed)
  const [scraps, tokens] = [scrapsOf(text), [] as Token[]]
  for (let at = 0; at < scraps.length; at++) {
    const { lower, from, to, text: word, owns } = scraps[at]!
    const isMeasure = /^\d/.test(scraps[at - 1]?.lower ?? '') && /^(m|cm|ft)$/.test(lower)
    // In "Felix 2 steps left" the number is no part of his name.
    const cut = scraps.findIndex((_, index) => index > at && distanceAt(scraps, index))
    const rest = scraps.slice(at, cut < 0 ? undefined : cut)
    const [person, thing] = isMeasure ? [] : [names.personAt(rest, 0, true), names.thingAt(rest, 0)]
    const noun = [3, 2].find(
      (count) =>
        count <= rest.length &&
        NOUNS.has(
          rest
            .slice(0, count)
            .map((each) => each.lower)
            .join(' '),
        ),
    )
    const length = Math.max(person?.[1] ?? 0, thing?.[1] ?? 0, noun ?? 0)
    if (length > 0) {
      const last = scraps[(at += length - 1)]!
      const whole = text.slice(from, last.to)
      const is = length > (person?.[1] ?? 0) ? 'thing' : last.owns ? 'owner' : 'person'
      tokens.push({ text: whole, lower: whole.toLowerCase(), is })
      continue
    }
    const isFirst = tokens.length === 0 && scraps.length > 1
    const mayBeName = isFirst
      ? lower.length === 1 || !(SHORTHAND.has(lower) || isEnglish(lower) || AREA.test(word))
      : !isMeasure && !SHORTHAND.has(lower) && !isEnglish(lower) && !AREA.test(word)
    const parts = mayBeName && lower !== 'x' ? partsBeginning(word, cast) : []
    const opensClause = /^(person|[,;.]|and|then|)$/.test(
      tokens.at(-1)?.is === 'person' ? 'person' : (tokens.at(-1)?.lower ?? ''),
    )
    if (parts.length > 1)
      throw new BadInput(`“${word}” could be ${parts.map(({ name }) => name).join(' or ')}.`)
    tokens.push(
      parts[0]
        ? { text: parts[0].name + (owns ? '’s' : ''), lower, is: owns ? 'owner' : 'person' }
        : AREA.test(word)
          ? {
              text: { us: 'upstage', ds: 'downstage' }[lower] ?? word.toUpperCase(),
              lower,
              is: 'area',
            }
          : {
              text: text.slice(from, to).toLowerCase(),
              lower,
              is: NOUNS.has(lower) && !(opensClause && isVerbForm(lower)) ? 'thing' : 'word',
            },
    )
  }
  return tokens
}

const isVerb = (token?: Token) =>
  !!token &&
  token.is === 'word' &&
  (SHORTHAND.has(token.lower) ||
    (isVerbForm(token.lower) &&
      !PREPOSITIONS.has(token.lower) &&
      !/^(left|right)$/.test(token.lower)))

/** A verb as it is said of one, or of several, with the word that joins it to a bare name. */
function inFull({ lower }: Token, [next, after]: Token[], isPlural: boolean): string {
  const [said, ...rest] = (SHORTHAND.get(lower) ?? lower).split(' ')
  const { lemma, form } = verbCalled(said!)!
  const single = /(s|sh|ch|o)$/.test(lemma)
    ? `${lemma}es`
    : lemma.replace(/(?<=[^aeiou])y$/, 'ie') + 's'
  const verb = form === 'past' || lemma === 'exeunt' ? said! : isPlural ? lemma : single
  const isBare =
    !!next &&
    (next.is === 'person' ||
      next.is === 'thing' ||
      next.is === 'owner' ||
      /^(the|arm|foot|top|head|floor)$/.test(next.lower) ||
      (next.is === 'word' &&
        !isEnglish(next.lower) &&
        !/^(just|slightly|straight|directly)$/.test(next.lower)))
  // "Move sofa to DR" moves the sofa, as "move sofa" does not.
  if (lemma === 'move' && next?.is === 'thing' && /^(to|towards?)$/.test(after?.lower ?? ''))
    return verb
  if (lemma === 'shake')
    return next?.is === 'person' ? `${verb} hands with` : next ? verb : `${verb} hands`
  const link =
    RESTS.test(lemma) && next?.is !== 'person'
      ? 'on'
      : lemma === 'enter' && next?.is === 'thing'
        ? 'from'
        : /^(cross|move|walk|go)$/.test(lemma) && !/^(the|floor)$/.test(next?.lower ?? '')
          ? 'to'
          : rest.at(-1)
  return isBare && link ? `${verb} ${link}` : verb
}

/** The verb that a pencil leaves out, as in "Anna to the door". */
function impliedBy(rest: Token[]): Token {
  const words = rest.map(({ lower }) => lower).join(' ')
  if (/^up( and| then| ,|$)/.test(words)) return { text: 'get', lower: 'get', is: 'word' }
  const lower = POSITION.test(words)
    ? 'turn'
    : /^(on|in)( from| through| by| at|$)/.test(words) ||
        (/^(on|in)$/.test(rest[0]!.lower) && rest[1]?.is === 'area')
      ? 'come'
      : /^(off|out)\b/.test(words)
        ? 'go'
        : /^(on|in)\b/.test(words)
          ? 'be'
          : /^(steps|paces?)\b/.test(words)
            ? 'step'
            : 'cross'
  return { text: lower, lower, is: 'word' }
}

/** Each thing that is done becomes a clause of its own. */
export function inEnglish(tokens: Token[]): string {
  const words: string[] = []
  let [isOpening, isPlural, hasVerb] = [true, false, false]
  for (let at = 0; at < tokens.length; at++) {
    let end = at
    while (
      isOpening &&
      tokens[end]?.is === 'person' &&
      LINK.test(tokens[end + 1]?.lower ?? '') &&
      tokens[end + 2]?.is === 'person'
    )
      end += 2
    const isSubject =
      isOpening &&
      tokens[at]!.is === 'person' &&
      (at === 0 || isVerb(tokens[end + 1]) || words.at(-1) !== 'and') &&
      end + 1 < tokens.length
    if (isSubject) {
      words.push(
        ...tokens.slice(at, end + 1).map(({ text, is }) => (is === 'person' ? text : 'and')),
      )
      ;[isPlural, at, hasVerb] = [end > at, end, false]
      if (tokens[at + 1]?.lower === ',') at++
      continue
    }
    const [token, last] = [tokens[at]!, tokens[at - 1]?.lower ?? '']
    const isSequel = hasVerb && SHORTHAND.has(token.lower) && !ARTICLES.has(last) && last !== 'to'
    if (LINK.test(token.lower)) {
      words.push(token.text)
      isOpening = true
    } else if (isOpening && isAdverb(token.lower) && token.lower !== 'half') words.push(token.text)
    else if (isVerb(token) && (isOpening || isSequel)) {
      words.push(...(isOpening ? [] : ['and']), inFull(token, tokens.slice(at + 1), isPlural))
      ;[isOpening, hasVerb] = [false, true]
    } else {
      const isImplied = isOpening && (!hasVerb || last === 'then' || POSITION.test(token.lower))
      const verb =
        isImplied && (token.is !== 'word' || isEnglish(token.lower)) && impliedBy(tokens.slice(at))
      if (verb)
        words.push(
          verb.lower === 'be' ? (isPlural ? 'are' : 'is') : inFull(verb, [token], isPlural),
        )
      words.push(token.text)
      ;[isOpening, hasVerb] = [false, true]
    }
  }
  return words
    .join(' ')
    .replace(/ ([,;.])/g, '$1')
    .replace(/(\d\.) (?=\d)/g, '$1')
}
