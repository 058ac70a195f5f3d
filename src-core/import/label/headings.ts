/** A row that says by its words that an act or a scene begins. */
export interface Heading {
  /** "Act 2", or as it is printed in another language. */
  act?: string
  scene?: string
  /** A screenplay's, which stands under no act's name. */
  isSlug?: boolean
  /** A prologue or an epilogue, which may instead be someone who speaks one. */
  isFrame: boolean
  /** Where the words after the number begin: a title, or the setting. */
  end: number
}

const ONES = 'one two three four five six seven eight nine'.split(' ')
const CARDINALS = [
  ...ONES,
  ...'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' '),
  ...['twenty', ...ONES.map((one) => `twenty-${one}`), 'thirty'],
]
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth'.split(
    ' ',
  )
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 }

export function numberFrom(word: string): number {
  const lower = word.toLowerCase()
  const spelt = Math.max(CARDINALS.indexOf(lower), ORDINALS.indexOf(lower)) + 1
  if (spelt > 0 || /\d/.test(lower)) return spelt || parseInt(lower)
  const digits = [...lower].map((letter) => ROMAN[letter] ?? 0)
  return digits.reduce((sum, digit, i) => sum + (digit < (digits[i + 1] ?? 0) ? -digit : digit), 0)
}

const FIGURE = String.raw`\d{1,3}(?:[a-z]|\.\d{1,2})?|[IVXL]{1,7}`
const SPELT = [
  ...ORDINALS,
  ...CARDINALS.toReversed(),
  'last',
  String.raw`\d{1,2}(?:st|nd|rd|th)`,
].join('|')
/** How ordinals and small numbers begin in the other languages. */
const STEMS = String.raw`(?:${[
  'erst|zweit|dritt|viert|fünft|sechst|sieb|acht|neunt|zehnt|elft|zwölft|letzt|eins|zwei|drei|vier|fünf',
  'premi|deux|second|trois|quatr|cinq|six|sept|huit|neuv|dix|onz|douz|derni|un',
  'prim|segund|terc|terz|terti|cuart|quart|quint|sext|sest|s[eé]t|o[ci]tav|ottav|non|noven|d[eé]cim|[úu]ltim|[úu]nic|secund',
  'eerst|tweed|derd|vijfd|zesd|f[öø]rst|andr|anden|annen|tredj|fj[äe]rd|femt|sj[äe]tt',
  'pierwsz|drug|trzec|czwart|piąt|prvn|druh|třet|čtvrt|pát|első|második|harmadik|negyedik|ötödik',
  'ensimm|toinen|kolmas|neljäs|viides|πρ[ώω]τ|δε[ύυ]τερ|τρ[ίι]τ|τ[έε]ταρτ|π[έε]μπτ',
  'перв|втор|трет|четв|пят|шест|седьм|восьм|девят|десят|последн|перш|друг',
].join('|')})\p{L}{0,9}|\p{L}+(?:zehnte|zigste|ième|надцат)\p{L}{0,3}`
const OTHER_NOUNS = {
  act: 'akt|akten|aufzug|acte|acto|atto|ato|actus|jornada|bedrijf|felvonás|näytös|dějství|jednání|πρ[άα]ξη|действие|акт|дія',
  scene:
    'szene|scene|auftritt|bild|scène|tableau|escena|cuadro|scena|quadro|cena|scoena|scaena|toneel|tafereel|scen|scenen|odsłona|jelenet|kohtaus|výstup|obraz|σκην[ήη]|явление|сцена|картина|ява',
}
const STOP = String.raw`(?:\s*$|(?:\s?[.:：,;|/—–―-]){1,8}\s*|\s+(?=[[(“"]|\p{L}))`

const english = (noun: string) =>
  new RegExp(
    String.raw`^(?:(?:${noun})\.? ?(?:the |no\.? ?|#)?(${SPELT}|${FIGURE})|(?:the )?(${SPELT}) (?:${noun}))${STOP}`,
    'iu',
  )
const other = (nouns: string, signs: string, asian: string) =>
  new RegExp(
    String.raw`^((?:${nouns}) (?:${STEMS}|${FIGURE})|(?:d(?:er|ie|as) )?(?:${STEMS}|(?:${FIGURE})(?:\.|er|e|ème)?) (?:${nouns})|${asian})${STOP}|^(第\s?[\d一二三四五六七八九十百〇零０-９]{1,4}\s?[${signs}])\s*[:：、.—]*\s*`,
    'iu',
  )
const PATTERNS = {
  act: [
    english('act'),
    other(OTHER_NOUNS.act, '幕折出齣', String.raw`제? ?\d+ ?막|องก์(?:ที่)? ?[\d๐-๙]+|序幕|尾声|尾聲`),
  ],
  scene: [
    english('scene|sc'),
    other(
      OTHER_NOUNS.scene,
      '場场景',
      String.raw`제? ?\d+ ?장|ฉาก(?:ที่)? ?[\d๐-๙]+|[场場]景 ?[\d一二三四五六七八九十]+`,
    ),
  ],
} as const
const FRAME =
  /^(?:the )?(induction|prologue|epilogue|prolog|epilog|pr[oó]logo|ep[ií]logo|épilogue|vorspiel|nachspiel|пролог|эпилог)[.:]?$/iu

const SCENE_NUMBER = String.raw`\w{0,2}\d[\w.-]{0,4}`
const SLUG = new RegExp(
  String.raw`^(?:${SCENE_NUMBER}\s+)?((?:INT\.?\/EXT|EXT\.?\/INT|INT|EXT|I\/E|INNEN|AUSSEN|ИНТ|НАТ|ЭКСТ|Int(?=\.)|Ext(?=\.))[. 。].*?)(?:\t${SCENE_NUMBER})?$`,
  'u',
)
/** A number, a place, and whether it is day or night and in or out, in any order. */
const CHINESE_SLUG =
  /^(?=[场場]?\d[\d.-]*[\s、.．])(?=.*[日夜晨昏晚])(?=.*[内內外])([^。！？：]{4,40})$/u

const MAY_BE = /^[^\p{Ll}]/u
const HAS_NOUN = new RegExp(
  `act|sc|${Object.values(OTHER_NOUNS).join('|')}|log|induc|spiel|лог|[幕折出齣場场景尾막장]|องก์|ฉาก`,
  'iu',
)

function take(level: keyof typeof PATTERNS, text: string): [title: string, length: number] | [] {
  const [inEnglish, inOther] = PATTERNS[level]
  const own = inEnglish.exec(text)
  const match = own ?? inOther.exec(text)
  if (!match) return []
  // "Act one part, and I the other" is said, as is "Scene two is next".
  const rest = text.slice(match[0].length)
  if (/^\p{Ll}/u.test(rest) && !/^sc/.test(rest) && !/[.:—–-]\s*$/.test(match[0])) return []
  const number = match[1] ?? match[2]!
  if (!own) return [number, match[0].length]
  const figure = /^last$/i.test(number)
    ? 'the Last'
    : /^\d+(\.\d|[a-z]$)/i.test(number)
      ? number
      : numberFrom(number)
  return [`${level === 'act' ? 'Act' : 'Scene'} ${figure}`, match[0].length]
}

export function headingIn(row: string): Heading | undefined {
  const slug = row.length < 200 && (SLUG.exec(row) ?? CHINESE_SLUG.exec(row))
  if (slug)
    return { scene: slug[1]!.replaceAll('\t', ' '), isSlug: true, isFrame: false, end: row.length }
  if (!MAY_BE.test(row) || !HAS_NOUN.test(row.slice(0, 50))) return undefined
  // The play's name may stand before it, as in a running head.
  const lead =
    /^(?!ACT|SCENE)[\p{Lu}’' -]{3,40}?\.?(?:--|—| - )(?=ACT \w+\.?$)|^[[(=*#~<【—–-]*\s*/u.exec(
      row,
    )![0].length
  const text = row
    .slice(lead, 200)
    .replace(/\s*[\])=*#~>】]+$/, '')
    .replaceAll('\t', ' ')
  const frame = FRAME.exec(text)?.[1]
  if (frame)
    return {
      act: frame[0]!.toUpperCase() + frame.slice(1).toLowerCase(),
      isFrame: true,
      end: row.length,
    }
  const [act, first = 0] = take('act', text)
  const [scene, second = 0] = take('scene', text.slice(first))
  if (!act && !scene) return undefined
  return {
    act,
    scene,
    isFrame: false,
    end: first + second < text.length ? lead + first + second : row.length,
  }
}

/** "3.", "IV" or "2. The Yard": a heading only if others count up with it. */
export function bareNumberIn(row: string): number | undefined {
  const match =
    /^(?:#|№ ?)?(\d{1,3}|[IVXL]{1,7}|\p{L}{3,12})(?:[.):]?$|[.):]\s+\p{Lu}[^?!]{0,60}$|\s[—–-]+\s\p{Lu}[^?!]{0,60}$)/u.exec(
      row,
    )
  const word = match?.[1] ?? ''
  const isNumber = /^(\d+|[IVXL]+)$/.test(word) || CARDINALS.includes(word.toLowerCase())
  return isNumber ? numberFrom(word) : undefined
}
