import { SAID_WORDS, SHORT_TITLES } from '../text/lexicon'
import { endsSentence, tally } from '../text/words'
import { headingIn } from './headings'
import { wordsIn } from './name-words'
import { type Opening, openingsOf } from './openings'
import { BOLD, ITALIC, type Row } from './rows'
import { roleOfStyle } from './styles'

/** Where a row stands: first in its paragraph, after a sentence's end, or in the middle of one. */
export type Place = 'first' | 'next' | 'amid'

/** An opening, and how it stands in the file. */
export interface Sighting {
  opening: Opening
  place: Place
  /** Its style, its level as a heading or its table's column, if it has any. */
  setting: string
  row: number
}

const MARKS = { ':': 1.7, '\t': 1.7, '(': 1, '': 0.7, '.': 0.5, '—': 0.5, ' ': -0.8, ',': -1.5 }
export const CASES = { capitals: 2, none: 1, initials: 1, title: 0, sentence: -1.5, lower: -1 }

/** How unlike ordinary text an opening is, before anything is known of the file. */
export function distinctness({ opening, setting }: Sighting): number {
  const { dress, mark, isAlone } = opening
  const face = Number(dress[0])
  const dressed = face & BOLD || dress.length > 1 ? 2.3 : face & ITALIC && !isAlone ? 1.2 : 0
  const styled = setting === 'name' ? 5 : setting === 'speech' || setting === 'direction' ? -5 : 0
  const column = setting.startsWith('column') ? 1 : 0
  return MARKS[mark] + Math.min(3, CASES[opening.case] + dressed) + styled + column
}

export const caseOf = ({ opening }: Sighting) =>
  opening.case === 'initials' ? undefined : opening.case === 'sentence' ? 'title' : opening.case

/** All that there is to how a name is set, but for its case. */
export const wayOf = ({ opening: { dress, mark, isAlone }, setting }: Sighting) =>
  `${dress}|${mark}|${isAlone}|${setting}`

export const formOf = (seen: Sighting) => `${caseOf(seen)}|${wayOf(seen)}`

export function sightingOf(opening: Opening, place: Place, row: Row): Sighting {
  const { styles, cell, level } = row.paragraph
  const placed = level && row.opens ? `level ${level}` : cell ? `column ${cell[2]}` : ''
  const styled = roleOfStyle(styles)
  return { opening, place, setting: level ? placed : (styled ?? placed), row: row.number }
}

/** The ways in which each row of a file might open with a name. */
export class Sightings {
  private readonly openings: Opening[][]
  private readonly timesSeen: Map<string, number>
  private readonly stubs: Set<string>

  constructor(private readonly rows: Row[]) {
    this.openings = rows.map((row) =>
      row.paragraph.role || headingIn(row.text)?.isFrame === false ? [] : openingsOf(row),
    )
    this.timesSeen = tally(this.openings.flat().map(({ name }) => name))
    this.stubs = stubsAmong(this.openings, this.timesSeen)
  }

  at(index: number): Sighting[] {
    return this.openings[index]!.map((opening) => this.placed(opening, index))
  }

  /** For each row, the one that its marks alone favour. */
  plainest(): Sighting[] {
    return this.openings.flatMap((all, at) => {
      const own = all.filter((opening) => !opening.runsOn || opening.case === 'lower')
      const whole = own.filter((opening, index) => !this.isCutShort(opening, own[index + 1]))
      const opening = whole.find(({ mark }) => mark !== ' ') ?? whole.at(-1)
      return opening ? this.placed(opening, at) : []
    })
  }

  /** "Mrs." in "Mrs. Gage.", or "LORD" in "LORD GORING I do". `next` is the row's next longer opening. */
  isCutShort(opening: Opening, next: Opening | undefined): boolean {
    if (!next) return false
    if (opening.mark === ' ') return !/ (I|A|O)\b[^ ]*$/.test(next.name) || next.mark !== ' '
    const isInitialled =
      /^\p{L}{2,4}\. \p{Lu}$/u.test(next.name) && next.mark === '.' && !next.name.endsWith('I')
    return (
      opening.mark === '.' &&
      (this.stubs.has(opening.name) || (isInitialled && this.timesSeen.get(opening.name) === 1))
    )
  }

  private placed(opening: Opening, index: number): Sighting {
    const [row, before] = [this.rows[index]!, this.rows[index - 1]!]
    // People type a cue, or a last line of verse, with no stop.
    const isTyped = () => !before.isFull && opening.mark === ':' && !/,$/.test(before.text)
    const isNext = () => endsSentence(before.text) || isTyped() || headingIn(before.text)
    return sightingOf(opening, row.opens ? 'first' : isNext() ? 'next' : 'amid', row)
  }
}

/** Short words with a stop that nearly always lead on to more of a name, as "Mrs." and "K." do. */
function stubsAmong(rows: Opening[][], counts: Map<string, number>): Set<string> {
  const led = new Map<string, number>()
  const stubs = new Set<string>()
  for (const openings of rows)
    openings.forEach(({ name, mark }, at) => {
      const longer = mark === '.' && openings.slice(at + 1).find((next) => next.mark !== ' ')
      if (!longer) return
      const [last, more] = [wordsIn(name).at(-1)!, longer.name.slice(name.length)]
      if (/^(mrs?|ms|mme|mlle|st)$/.test(last)) stubs.add(name)
      const isSaid = wordsIn(more).some((word) => word.length > 1 && SAID_WORDS.has(word))
      if (isSaid || /^\.? (and|&) |^\.,/i.test(more)) return
      const isShort = SHORT_TITLES.has(last) || (name.length === 1 && longer.case !== 'sentence')
      if (isShort || counts.get(longer.name)! > (/\. \p{Lu}$/u.test(longer.name) ? 1 : 2))
        led.set(name, (led.get(name) ?? 0) + 1)
    })
  for (const [name, count] of led) if (count >= 0.8 * counts.get(name)!) stubs.add(name)
  return stubs
}
