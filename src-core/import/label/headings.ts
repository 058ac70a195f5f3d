import { wordSet } from '../text/lexicon'
import { isEnglishNumber, isFigure, isOtherNumber, numberFrom } from './numbers'

/** A row that says by its words that an act or a scene begins. */
export interface Heading {
  /** "Act 2", or as it is printed in another language. */
  act?: string
  scene?: string
  /** A screenplay's, which stands under no act's name. */
  isSlug?: boolean
  /** The one in its margin. */
  number?: string
  /** A prologue or an epilogue, which may instead be someone who speaks one. */
  isFrame: boolean
  /** Where the words after the number begin: a title, or the setting. */
  end: number
}

const LEVELS = {
  act: {
    english: wordSet('act'),
    others: wordSet(`akt akten aufzug acte acto atto ato actus jornada bedrijf felvonás näytös
      dějství jednání πράξη πραξη действие акт дія`),
    unspaced:
      /^(第\s?[\d一二三四五六七八九十百〇零０-９]{1,4}\s?[幕折出齣]|序幕|尾声|尾聲|제? ?\d+ ?막|องก์(?:ที่)? ?[\d๐-๙]+)/,
  },
  scene: {
    english: wordSet('scene sc'),
    others: wordSet(`szene scene auftritt bild scène tableau escena cuadro scena quadro cena scoena
      scaena toneel tooneel tafereel scen scenen odsłona jelenet kohtaus kuvaelma výstup obraz σκηνή σκηνη
      явление сцена картина ява`),
    unspaced:
      /^(第\s?[\d一二三四五六七八九十百〇零０-９]{1,4}\s?[場场景]|[场場]景 ?[\d一二三四五六七八九十]+|제? ?\d+ ?장|ฉาก(?:ที่)? ?[\d๐-๙]+)/,
  },
}
const FRAMES = wordSet(
  'induction prologue epilogue prolog epilog prólogo prologo epílogo epilogo épilogue vorspiel nachspiel пролог эпилог',
)
const NOUNS = Object.values(LEVELS).reduce(
  (all, { english, others }) => all.union(english).union(others),
  FRAMES,
)

const SCENE_NUMBER = String.raw`\w{0,2}\d[\w.-]{0,4}`
const SLUG = new RegExp(
  String.raw`^(?:(?<before>${SCENE_NUMBER})\s+)?(?<title>(?:INT\.?\/EXT|EXT\.?\/INT|INT|EXT|I\/E|INNEN|AUSSEN|ИНТ|НАТ|ЭКСТ|Int(?=\.)|Ext(?=\.))[. 。].*?)(?:\t(?<after>${SCENE_NUMBER}))?$`,
)
/** A number, a place, and whether it is day or night and in or out, in any order. */
const CHINESE_SLUG =
  /^(?=[场場]?\d[\d.-]*[\s、.．])(?=.*[日夜晨昏晚])(?=.*[内內外])(?<title>[^。！？：]{4,40})$/

/** Letters of the alphabets that the nouns above are in, in lower case. */
const WORD = String.raw`\d+\.(?:\d+|[ivx]+\b)|[a-z\dºªß-žά-ώа-ї]+(?:-(?:one|two|three|four|five|six|seven|eight|nine)\b)?`
const TWO_WORDS = new RegExp(
  String.raw`^(?:(?:the|der|die|das) )?(${WORD})\.? ?(?:the |no\.? ?|#)?(${WORD})`,
)
const STOP = /^(?:(?:\s?[.:：、,;|/—–―-]){1,8}\s*|\s+|$)/
/** Ornaments, or the play's name as a running head has it. */
const LEAD = /^(?!ACT|SCENE)[A-Z’' -]{3,40}?\.?(?:--|—| - )(?=ACT \w+\.?$)|^[[(=*#~<【—–-]*\s*/

/** The number of an act or a scene at the head of a text, and the letters that it takes up. */
function numberedAs(
  level: keyof typeof LEVELS,
  text: string,
): [title: string, length: number] | [] {
  const { english, others, unspaced } = LEVELS[level]
  const signs = unspaced.exec(text)?.[0]
  if (signs) return [signs, signs.length + (STOP.exec(text.slice(signs.length))?.[0].length ?? 0)]
  const [both = '', first = '', second = ''] = TWO_WORDS.exec(text.toLowerCase()) ?? []
  const [, glued, figure] = /^(act|scene)(\d+)$/.exec(first + second) ?? []
  const [noun, number] = glued
    ? [glued, figure!]
    : NOUNS.has(first)
      ? [first, second]
      : [second, first]
  const stop = STOP.exec(text.slice(both.length))?.[0]
  if (stop === undefined) return []
  // "Act one part, and I the other" is said, as is "Scene two is next".
  if (!stop.trim() && /^(?!sc)[a-z]/.test(text.slice(both.length + stop.length))) return []
  // So is "The fourth act, as it is played".
  if (noun === second && /^, [a-z]/.test(text.slice(both.length))) return []
  const length = both.length + stop.length
  if (english.has(noun) && (isEnglishNumber(number) || isFigure(number))) {
    const name =
      number === 'last'
        ? 'the Last'
        : /^\d+(\.\d+|[a-z])$/.test(number)
          ? number.toUpperCase()
          : numberFrom(number)
    return [`${level === 'act' ? 'Act' : 'Scene'} ${name}`, length]
  }
  return others.has(noun) && (isFigure(number) || isOtherNumber(number))
    ? [text.slice(0, both.length), length]
    : []
}

const HAS_NOUN = new RegExp(`${[...NOUNS].join('|')}|[幕折出齣場场景尾막장]|องก์|ฉาก`)

export function headingIn(row: string): Heading | undefined {
  const slug = row.length < 200 && (SLUG.exec(row) ?? CHINESE_SLUG.exec(row))
  if (slug) {
    const { title, before, after } = slug.groups!
    const number = (before ?? after)?.replace(/\.$/, '')
    return {
      scene: title!.replaceAll('\t', ' '),
      number,
      isSlug: true,
      isFrame: false,
      end: row.length,
    }
  }
  const head = row.slice(0, 50)
  // In lower case it is a heading only if there is nothing else to the row.
  if (!HAS_NOUN.test(head.toLowerCase()) || (/^[a-z]/.test(head) && !/^\w+ \d+:?$/.test(head)))
    return undefined
  const lead = LEAD.exec(row)![0].length
  const text = row
    .slice(lead, 200)
    .replace(/\s*[\])=*#~>】]+$/, '')
    .replaceAll('\t', ' ')
  const frame = text.toLowerCase().replace(/^the |[.:]$/g, '')
  if (FRAMES.has(frame))
    return { act: frame[0]!.toUpperCase() + frame.slice(1), isFrame: true, end: row.length }
  if (
    FRAMES.has(frame.split(' ')[0]!) &&
    /^\S+ (?:in|im|auf|on|au|en)(?: \p{L}+){1,2}$/u.test(frame)
  )
    return { act: text.replace(/[.:]$/, ''), isFrame: true, end: row.length }
  const [act, first = 0] = numberedAs('act', text)
  const [scene, second = 0] = numberedAs('scene', text.slice(first))
  const end = first + second < text.length ? lead + first + second : row.length
  return act || scene ? { act, scene, isFrame: false, end } : undefined
}
