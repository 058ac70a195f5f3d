import { labelKey } from '../../show/labels'
import { STAGE_VERBS } from '../text/lexicon'
import { isCapitals } from '../text/words'

const FIRST_OR_SECOND_PERSON =
  /\b(?:I|[Mm]e|[Mm]y|[Ww]e|us|[Oo]ur|[Yy]ou|[Yy]our|[Tt]hou|[Tt]hee|[Tt]hy|[Oo]h|O|[Yy]es|[Ii]ch|mich|mir|[Ww]ir|[Jj]e|moi|[Vv]ous|[Nn]ous|[Yy]o|usted)\b(?!\.\S)|n[’']t\b|(?:^|\s)(?:[Яя]|[Тт]ы|[ВвМм]ы|мне|меня)(?=[\s,.])|[我你您?!？！¿¡]/g
// These keep to plain classes of letters, since Unicode's take milliseconds each to compile.
const ENTRANCE =
  /^(?:[^.?!]{1,30}\.\s+){0,3}(?:(?:Re-?e|E)nter(?=,| [A-ZÀ-Þ]| (?:an?|the|two|three|from|at|to|by|on|with|in|several|\w+ly)\b)|(?:Exit|Exeunt|Manen?t|(?:RE-)?ENTER|EXIT|EXEUNT)\b)/
const OTHER_ENTRANCE =
  /^(?:(?:Вход|Уход|Выход)[ия]т[ .]|(?:Entrent|Entran|Salen|Escono|Vanse)\b|[^.?!]{2,40} (?:tritt|treten) auf\.)/
const CUE =
  /^(?:(?:an? |another )?(?:very )?(?:long |short |brief |slight |awkward )?(?:pause|silence|beat)|black ?out|tableau|picture|music|thunder|flourish|alarums?|laughter|пауза|молчание|тишина|stille|pausa|un temps)(?:[.…]|\W*$)(?![^.]*[?!])|^(?:the )?(?:lights?|curtain) (?:up|down|out|fades?|dims?|rises?|falls?|comes?|goe?s?)\b|^(?:SFX|FX|LX|SOUND|MUSIC|LIGHTS?|LIGHTING)\b|^[△▲▽◇]/i
const VERB = String.raw`(?:[a-z]+ly )?${STAGE_VERBS}`
const DEED = new RegExp(
  String.raw`^(?:(?:He|She|It|(?:The|An?)(?: [^\s,.]+){1,3}) ${VERB}e?s|(?:They|All|Both) (?:all |both )?${VERB})\b`,
)
const BARE_DEED = new RegExp(String.raw`^(?:${STAGE_VERBS}(?:e?s|[a-z]?ing))\b`, 'i')
const AREA =
  /(?:^|[\s(])(?:[UD]\. ?)?[RLC]\.(?: ?[CUE\d]\.?)*(?=$|[\s,;)])|\b(?:up|down|off)[ -]?stage\b|\bstage (?:left|right)\b|\b(?:is|are) (?:discovered|seen|heard)\b|\b[Cc]urtain rises\b/
const SCENERY =
  /\b(?:doors?|windows?|tables?|chairs?|sofa|fireplace|room|stage|walls?|centre|center|furnished|background|seated)\b/gi

const unquoted = (text: string) =>
  text.slice(0, 1500).replace(/["“][^"“”]*["”]|\[[^[\]]*\]|\([^()]*\)/g, '')

/** How many signs there are that words are said to someone. */
export const talkIn = (text: string) => unquoted(text).match(FIRST_OR_SECOND_PERSON)?.length ?? 0

export const isEntrance = (text: string) =>
  ENTRANCE.test(text.slice(0, 140)) || OTHER_ENTRANCE.test(text)

/** Whether it dwells on doors and furniture, as a setting does. */
export const isScenery = (text: string) =>
  new Set(text.slice(0, 1500).match(SCENERY)).size >= 2 || AREA.test(text.slice(0, 1500))

/** Tells words that report what happens from words that are said. */
export class Ear {
  private readonly unspaced: string[]

  /** `names` are the keys of the parts' labels, and of each word in them. */
  constructor(private readonly names: Set<string>) {
    this.unspaced = [...names].filter((name) => /^\p{Lo}{2,}$/u.test(name)).slice(0, 200)
  }

  /** Above 0 for a direction and below it for speech, as the log of the odds. */
  told(whole: string): number {
    const text = unquoted(whole).trim()
    if (!/\p{L}/u.test(text)) return /["“]/.test(whole) ? -2 : 0
    const talk = talkIn(text)
    const opening = isEntrance(text) || CUE.test(text.slice(0, 60)) ? 4.5 : this.deedIn(text)
    const hasCapitalName =
      /\p{Ll}/u.test(text) &&
      (text.match(/\p{Lu}{3,}/gu) ?? []).some((word) => this.names.has(word))
    const hints = (hasCapitalName ? 2 : 0) + (AREA.test(text) ? 2 : isScenery(text) ? 0.7 : 0)
    // A long description may have one "we see" or "!" in it.
    const said = talk === 0 ? 0 : Math.min(5, 1 + (talk * 150) / Math.max(100, text.length))
    return Math.min(5, opening + hints) - said - (/^["“‘'«]/.test(whole) ? 1.5 : 0)
  }

  /** Whether it only lists who is there, as "Count Orso. Livia." does under a scene's heading. */
  isRollCall(text: string): boolean {
    const entries = text.length < 150 ? text.split(/[.,]\s+/) : []
    const isNamed = (entry: string) =>
      entry.split(/\s/).some((word) => this.names.has(labelKey(word)))
    const capitals = new Set(entries.map(isCapitals))
    return (
      entries.length > 1 &&
      capitals.size === 1 &&
      talkIn(text) === 0 &&
      entries.every((entry) => entry.split(/\s/).length < 5 && isNamed(entry))
    )
  }

  /** Whether it opens by telling what someone does. */
  isDeed(text: string): boolean {
    return isEntrance(text) || this.deedIn(text) >= 2
  }

  private deedIn(text: string): number {
    if (this.unspaced.some((name) => text.startsWith(name))) return 2
    const words = text.slice(0, 80).split(/\s+/, 5)
    const named = words.findLastIndex(
      (word, at) =>
        /^\p{Lu}[^,;:]*$/u.test(word) &&
        this.names.has(labelKey(word)) &&
        words.slice(0, at).every((before) => /^\p{Lu}|^and$/u.test(before)),
    )
    const next = named < 0 ? '' : (words[named + 1] ?? '')
    if (BARE_DEED.test(words.slice(0, named).includes('and') ? `${next}s` : next)) return 3
    if (/^\p{Ll}/u.test(next) && !words[named]!.endsWith('.')) return /s\W?$/.test(next) ? 1.5 : 1
    return DEED.test(text) || (/^\p{Lu}/u.test(text) && BARE_DEED.test(text)) ? 2 : 0
  }
}
