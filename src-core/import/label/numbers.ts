const ONES = 'one two three four five six seven eight nine'.split(' ')
const CARDINALS = [
  ...ONES,
  ...'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' '),
  ...['twenty', ...ONES.map((one) => `twenty-${one}`), 'thirty'],
]
export const ORDINALS = [
  ...'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' '),
  ...'eleventh twelfth thirteenth fourteenth fifteenth'.split(' '),
]
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50 }

/** How ordinals and small numbers begin in the other languages. */
const STEMS = `
  erst zweit dritt viert fünf sechs sieb acht neun zehn elft zwölf letzt eins zwei drei vier
  premi deux second trois quatr cinq six sept huit neuv dix onz douz derni un
  prim segund terc terz terti cuart quart quint sext sest sét set oct oit ottav non noven décim decim
  últim ultim únic unic secund eerst tweed derd vijfd zesd först først andr anden annen tredj fjärd
  fjerd femt sjätt sjett pierwsz drug trzec czwart piąt prvn druh třet čtvrt pát első második
  harmadik negyedik ötödik ensi toinen kolmas neljäs viides kuudes πρώτ πρωτ δεύτερ δευτερ τρίτ τριτ
  τέταρτ τεταρτ πέμπτ πεμπτ перв втор трет четв пят шест седьм восьм девят десят последн перш друг`
  .trim()
  .split(/\s+/)

export const isFigure = (word: string) =>
  /^(\d{1,3}([a-z]|\.\d{1,2}|\.[ivx]+|st|nd|rd|th|er|ème|º|ª)?|[ivxl]{1,7}(er|e)?)$/.test(word)

export const isEnglishNumber = (word: string) =>
  CARDINALS.includes(word) || ORDINALS.includes(word) || word === 'last'

export const isOtherNumber = (word: string) =>
  STEMS.some((stem) => word.startsWith(stem)) || /(zehnt|zigst|ième|надцат|toista)/.test(word)

/** Of a figure, a Roman numeral or an English word. */
export function numberFrom(word: string): number {
  const lower = word.toLowerCase()
  const spelt = Math.max(CARDINALS.indexOf(lower), ORDINALS.indexOf(lower)) + 1
  if (spelt > 0 || /\d/.test(lower)) return spelt || parseInt(lower)
  const digits = [...lower].map((letter) => ROMAN[letter] ?? 0)
  return digits.reduce((sum, digit, i) => sum + (digit < (digits[i + 1] ?? 0) ? -digit : digit), 0)
}

/** Of a row such as "3.", "IV" or "2. The Yard", which is a heading only if others count up with it. */
export function bareNumberIn(row: string): number | undefined {
  const [, word = '', title] =
    /^(?:#|№ ?)?(\w{1,12})(?:[.):]?$|(?:[.):]|\s[—–-]+)\s+([^?!]{1,60})$)/.exec(row) ?? []
  const isNumber = /^(\d{1,3}|[IVXL]+)$/.test(word) || CARDINALS.includes(word.toLowerCase())
  return isNumber && (!title || title[0] !== title[0]!.toLowerCase()) ? numberFrom(word) : undefined
}
