// Parts of the stage, in a prompt copy's letters and in words.
import { otherHand } from '../../show/areas'
import type { Sides } from '../../show/set'
import { NOT_THINGS, NOUNS } from '../words/things'
import { isVerbForm } from './frames'
import type { Scrap } from './scraps'
import type { Area, Term } from './term'
import type { Side } from '../../show/move'

/** Entrances are numbered from the footlights. */
const ENTRANCES: Record<string, string> = { 1: 'D', I: 'D', 2: '', 3: 'U', 4: 'U', U: 'U' }
const RUN_TOGETHER = /^(?:[UD]S?)?(?:RC|LC|CR|CL|C|R|L|CS)$|^S[RL]$|^[UD]S$|^[RL][UI1-4]E?$|^[RL]H$/

const WORDS = new Map(
  Object.entries({
    ...{ up: 'U', upstage: 'U', upper: 'U', down: 'D', downstage: 'D', lower: 'D', stage: '' },
    ...{ left: 'L', right: 'R', centre: 'C', center: 'C', middle: 'C', extreme: '' },
    ...{ back: 'B', rear: 'B', background: 'B', flat: 'B', front: 'D', foreground: 'D' },
    footlights: 'D',
  }),
)
const LEADS_TO_A_PLACE = /^(the|to|towards?|off|out|in|on|from|at|house|far|and|over)$/
const OF_THE_STAGE = /^(room|stage|scene|cabin|hall|kitchen|shop|apartment|wall)$/
const FILLER = /^(hand|side|wall|corner|end|part)$/

const SIDES: Record<string, string> = { U: 'above', D: 'below', R: 'right', L: 'left' }

interface Spelt {
  letters: string
  length: number
  isDoor?: boolean
}

/** "L.U.E.", "R. 1 E.", "DSL", "L. D. F.", "O.P.". After a side, D is a door and F is the back flat. */
function inLetters(scraps: Scrap[], at: number): Spelt | undefined {
  const first = scraps[at]!
  const pair = first.text + (first.text.length === 1 ? (scraps[at + 1]?.text ?? '') : '')
  if (pair === 'OP' || pair === 'PS')
    return { letters: pair === 'OP' ? 'R' : 'L', length: 3 - first.text.length }
  const isReversed =
    /^[1-4US]$/.test(first.text) &&
    scraps[at + 1]?.text === 'E' &&
    /^[RL]$/.test(scraps[at + 2]?.text ?? '')
  if (isReversed)
    return {
      letters: (ENTRANCES[first.text] ?? '') + scraps[at + 2]!.text,
      length: scraps[at + 3]?.text === 'H' ? 4 : 3,
    }
  const spelt: Spelt = { letters: '', length: 0 }
  for (let index = at; index < scraps.length; index++, spelt.length++) {
    const { text, isDotted, owns } = scraps[index]!
    const [upper, hasSide] = [text.toUpperCase(), /[RLC]/.test(spelt.letters)]
    if (owns) break
    if (/^[RLC]$/.test(upper) && !(/[RL]/.test(upper) && /[RL]/.test(spelt.letters)))
      spelt.letters += upper
    else if (upper === 'D' && (hasSide || scraps[index + 1]?.lower === 'f')) spelt.isDoor = true
    else if (upper === 'F' && spelt.length > 0) spelt.letters += 'B'
    else if (hasSide && /^[UI1-4]E?$/.test(upper) && (upper !== 'I' || scraps[index - 1]!.isDotted))
      spelt.letters += ENTRANCES[upper[0]!]
    else if (/^[UD]$/.test(upper) && (isDotted || spelt.length > 0)) spelt.letters += upper
    else if (spelt.length > 0 && /^[EHS]$/.test(upper)) continue
    else if (!hasSide && RUN_TOGETHER.test(upper) && (text === upper || /^[ud][rlc]$/.test(text)))
      spelt.letters += upper.replace(/[I1-4]/, (number) => ENTRANCES[number]!)
    else break
  }
  return /[RLCB]/.test(spelt.letters) || /^[UD]S/.test(first.text) ? spelt : undefined
}

/** Whether a single word such as "left" or "back" is a part of the stage here. */
function standsAlone(scraps: Scrap[], at: number): boolean {
  const { lower, isDotted, isCapital } = scraps[at]!
  const [earlier, before, after = ''] = [-2, -1, 1].map((step) => scraps[at + step]?.lower)
  const opens = before === undefined || /^[,;.:(]/.test(before) || scraps[at - 1]!.isDotted
  if (/^(up|down|upper|lower|stage|extreme)$/.test(lower)) return false
  if (/^(upstage|downstage|foreground|background|footlights)$/.test(lower)) return true
  if (/^(back|rear|flat|front|middle)$/.test(lower)) {
    if (after === 'of')
      return (
        (before === 'the' || before === 'at' || lower === 'middle') &&
        scraps.slice(at + 2, at + 4).some((scrap) => OF_THE_STAGE.test(scrap.lower))
      )
    if (!isDotted && (NOUNS.has(after) || after === 'room')) return false
    if (lower === 'front' && before === 'in' && !opens && at > 1 && after === 'to') return false
    if (earlier === 'on' && /^(slap|pat|clap|thump|smack)/.test(scraps[at - 4]?.lower ?? ''))
      return false
    const isPlaced = /^(at|in|on|to|from|towards?|near|along|against)$/
    return (
      (opens && lower === 'rear') ||
      (before === 'the' ? isPlaced.test(earlier ?? '') : isPlaced.test(before ?? '')) ||
      (lower === 'back' && NOUNS.get(before ?? '')?.type === 'door' && (isDotted || !after))
    )
  }
  if (!isDotted && NOT_THINGS.has(after) && !FILLER.test(after)) return false
  if (/^(his|her|their|all|is|has|are|have|been|being)$/.test(before ?? '')) return false
  if (/^cent/.test(lower) || after === 'of') return true
  if (!isDotted && /^(alone|up|down|in|into|out|over|through|across|away|off|open)$/.test(after))
    return before === 'the'
  return (
    isDotted ||
    (isCapital && !opens) ||
    (!opens && scraps[at - 1]!.isCapital && /^[,;]$/.test(after)) ||
    (opens ? /^([,;]|)$/.test(after) : LEADS_TO_A_PLACE.test(before!)) ||
    NOUNS.has(before ?? '') ||
    isVerbForm(before ?? '')
  )
}

/** "Down stage right", "the upper left-hand corner", "up R.". */
function spelling(scraps: Scrap[], at: number): (Spelt & { isInWords: boolean }) | undefined {
  const spelt = { letters: '', length: 0, isDoor: false, isInWords: true }
  let count = 0
  while (at + spelt.length < scraps.length) {
    const index = at + spelt.length
    const { lower, isDotted } = scraps[index]!
    const more = inLetters(scraps, index)
    if (more) {
      const { letters, length, isDoor } = more
      return {
        letters: spelt.letters + letters,
        length: spelt.length + length,
        isDoor,
        isInWords: false,
      }
    }
    const letter = WORDS.get(lower)
    if (letter === undefined && !(spelt.letters && FILLER.test(lower))) break
    // "Comes back left" has not come to the back.
    if (count === 0 && /^(back|flat|front)$/.test(lower) && !standsAlone(scraps, index))
      return undefined
    spelt.letters += letter ?? ''
    spelt.length++
    if (letter !== undefined) count++
    if (isDotted) break
  }
  const isHand = /^(his|her|their)$/.test(scraps[at - 1]?.lower ?? '')
  const isArea = count > 1 || (count === 1 && !isHand && standsAlone(scraps, at))
  return spelt.letters && isArea ? spelt : undefined
}

type Found = [Pick<Term, 'area' | 'side' | 'thing'>, length: number]

/** An area, "R. of" as a side of something, or "L. D." as a door. */
export function areaAt(scraps: Scrap[], at: number, sides?: Sides): Found | undefined {
  if (at === 0 || scraps[at - 1]!.isDotted) {
    const words = scraps
      .slice(at, at + 4)
      .map(({ lower }) => lower)
      .join(' ')
    if (/^(facing|opposite) the (audience|spectators?) (is|are|,)$/.test(words))
      return [{ area: { name: 'UC', isAtBack: true, isInWords: true } }, 3]
  }
  const isHouse =
    scraps[at]!.lower === 'house' && /^(left|right)$/.test(scraps[at + 1]?.lower ?? '')
  const spelt = spelling(scraps, at + Number(isHouse))
  if (!spelt) return undefined
  const { letters, isDoor, isInWords } = spelt
  let length = spelt.length + Number(isHouse)
  const isStated = scraps.slice(at, at + length).some(({ lower }) => lower === 'stage')
  const isMirrored = isHouse || sides?.[isInWords && !isStated ? 'words' : 'letters'] === 'audience'
  const own = /[RL]/.exec(letters)?.[0] ?? ''
  const hand = isMirrored ? otherHand(own) : own
  const row = /[UB]/.test(letters) ? 'U' : /D/.test(letters) ? 'D' : ''
  const side = [SIDES[row], SIDES[hand]].filter(Boolean).join(' ') as Side | ''
  // "Sofa, L. end."
  if (!isInWords && /^(end|side)$/.test(scraps[at + length]?.lower ?? '')) length++
  const isEnd = scraps[at + length - 1]!.lower === 'end'
  if (isEnd && side && scraps[at + length]?.lower !== 'of') return [{ side }, length]
  if (scraps[at + length]?.lower === 'of') {
    const [article, noun] = [1, 2].map((step) => scraps[at + length + step]?.lower ?? '')
    const rest = OF_THE_STAGE.test(article!)
      ? 2
      : article === 'the' && OF_THE_STAGE.test(noun!)
        ? 3
        : 0
    if (rest === 0 && !/^(c|cent(re|er))$/.test(article!))
      return side && (hand || !/[BC]/.test(letters)) ? [{ side }, length + 1] : undefined
    if (rest === 0) return [{ area: { name: `${hand}C`, isInWords } }, length + 2]
    length += rest
  }
  const area: Area = { name: row + hand + (letters.includes('C') ? 'C' : ''), isInWords }
  if (letters.includes('B')) area.isAtBack = true
  return [isDoor ? { thing: { noun: 'door', type: 'door', area } } : { area }, length]
}

/** "At the back" and "on the left" are one place. The second wins where they differ. */
export function joined(first: Area | undefined, second: Area): Area {
  if (!first) return second
  const row = (/^[UD]/.exec(second.name) ?? /^[UD]/.exec(first.name))?.[0] ?? ''
  const [one, other] = [first, second].map(({ name }) => name.replace(/^[UD]/, '')) as [
    string,
    string,
  ]
  const column = other === 'C' && /^[RL]$/.test(one) ? `${one}C` : other || one
  return { ...first, ...second, name: row + column }
}
