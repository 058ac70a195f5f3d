import { tidy } from '../script'

const CARDINALS = 'ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN'.split(' ')
const ORDINALS = 'FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH'.split(' ')
const NUMBER = `(?:THE )?(\\d+|[IVXL]+|${[...CARDINALS, ...ORDINALS].join('|')})`
const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10, L: 50 }

const numbered = (noun: string) =>
  new RegExp(
    `^(?:${noun} ${NUMBER}|${NUMBER} ${noun})(?:\\s*$|\\s*[.:,—–-]+\\s*|\\s+(?=SCENE|[[(]))`,
    'i',
  )
const ACT = numbered('ACT')
const SCENE = numbered('SCENE')
/** In other languages a heading is kept as it is written. */
const foreign = (nouns: string, sign: string) =>
  new RegExp(
    `^(?:(?:${nouns}) [\\p{L}\\d]{1,14}|[\\p{L}\\d.]{1,14} (?:${nouns})|第.{1,3}[${sign}])\\.?$`,
    'iu',
  )
const FOREIGN_ACT = foreign('Akt|Aufzug|Acte|Acto|Atto|Ato|Bedrijf|Действие|Акт|Дія', '幕')
const FOREIGN_SCENE = foreign(
  'Szene|Auftritt|Scène|Escena|Scena|Cena|Явление|Сцена|Картина',
  '場场',
)
const UNNUMBERED = /^(INDUCTION|PROLOGUE|EPILOGUE)\.?$/i
const CAST_LIST =
  /^(the )?(dramatis person(ae|æ)|characters|cast( of characters| list)?|persons|personen|personnages|personajes|действующие лица|登場人物)( (of|in) the play| represented)?[.:]?$/i
const CURTAIN =
  /^[[(]?((the |quick |slow )?curtain( falls)?|act drop|tableau|the end|finis|end of (the )?(\w+ )?(act|play|scene)( \w+)?)\.?[\])]?\.?$/i

export function numberFrom(word: string): number {
  const upper = word.toUpperCase()
  const spelt = Math.max(CARDINALS.indexOf(upper), ORDINALS.indexOf(upper)) + 1
  if (spelt > 0 || /\d/.test(upper)) return spelt || Number(upper)
  const digits = [...upper].map((letter) => ROMAN[letter] ?? 0)
  return digits.reduce((sum, digit, i) => sum + (digit < (digits[i + 1] ?? 0) ? -digit : digit), 0)
}

export interface Heading {
  act?: string
  scene?: string
  /** What follows on the same line, which is usually the place. */
  setting: string
}

const LONGEST_HEADING = 5000

const bare = (paragraph: string) => tidy(paragraph.replaceAll('_', ''))

export function headingOf(paragraph: string): Heading | undefined {
  if (paragraph.length > LONGEST_HEADING) return undefined
  let rest = bare(paragraph)
  const part = UNNUMBERED.exec(rest)?.[1]
  if (part) return { act: part[0]!.toUpperCase() + part.slice(1).toLowerCase(), setting: '' }
  if (/^[\p{Lu}\p{Lo}\d]/u.test(rest) && (FOREIGN_ACT.test(rest) || FOREIGN_SCENE.test(rest)))
    return { [FOREIGN_ACT.test(rest) ? 'act' : 'scene']: rest.replace(/\.$/, ''), setting: '' }
  const take = (pattern: RegExp, noun: string) => {
    const match = /^\p{Lu}/u.test(rest) ? pattern.exec(rest) : null
    if (!match) return undefined
    rest = rest.slice(match[0].length)
    return `${noun} ${numberFrom(match[1] ?? match[2]!)}`
  }
  const act = take(ACT, 'Act')
  const scene = take(SCENE, 'Scene')
  return act || scene ? { act, scene, setting: rest } : undefined
}

export const opensCastList = (paragraph: string) =>
  CAST_LIST.test(bare(paragraph.trim().split('\n')[0]!))

export const isCurtain = (paragraph: string) => CURTAIN.test(bare(paragraph))

export const isRule = (paragraph: string) => !/[\p{L}\p{N}]/u.test(paragraph)

/** A short line in capitals, as a play's name is printed. */
export function titleOf(paragraph: string): string | undefined {
  const text = bare(paragraph)
  const isTitle =
    /^[\p{Lu}’' -]{3,60}$/u.test(text) && !/^(AN? .*(ACTS?|STUDY)|SCENE|BY)$/.test(text)
  return isTitle ? text : undefined
}
