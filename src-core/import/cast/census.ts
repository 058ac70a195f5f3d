import { labelKey } from '../../show/labels'
import { type Draft, type DraftLine, type DraftSpeech, type Listing, toldIn } from '../text/draft'
import { tally } from '../text/words'
import { listingOf } from './cast-list'
import { hasAll, wordsOfName } from './likeness'

/** One way in which a speaker is printed, and where. */
export interface Label {
  /** As it is first printed. */
  text: string
  /** Its words in lower case, once any that are cut short have been spelt out. */
  words: string[]
  speeches: DraftSpeech[]
  /** The place of each of those among the script's lines. */
  places: number[]
  /** Each way that it is printed. */
  printings: Set<string>
}

export const sizeOf = ({ speeches }: Label) => speeches.length

/** A text in lower case with a space round every word and mark, in which a phrase can be looked for as it is. */
export const spaced = (text: string) =>
  ` ${text
    .toLowerCase()
    .replace(/[’']/g, '')
    .replace(/\b(mrs?|dr|capt|col|prof|rev|st)\./g, '$1')
    .replace(/[.,;:!?()[\]"“”—–]|-+/g, ' $& ')
    .replace(/\s+/g, ' ')
    .trim()} `

const CAPITALISED = /\p{Lu}[\p{L}’']*\.?/gu

/** A short word before a stop is left out, since it may be cut short. */
function capitalised(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const [printed, times] of tally(text.match(CAPITALISED) ?? [])) {
    const word = printed.toLowerCase().replace(/[’']s?\.?$|[.’']/g, '')
    if (!printed.endsWith('.') || printed.length >= 6)
      counts.set(word, (counts.get(word) ?? 0) + times)
  }
  return counts
}

/** What a script says of its speakers: who speaks beside whom, and by what words they are named. */
export class Census {
  readonly lines: DraftLine[]
  readonly sceneAt: number[]
  /** Every direction's words, as they are printed and `spaced`. */
  readonly directed: string
  readonly phrases: string
  /** The words with capitals in the directions. */
  readonly directedWords: string[]
  readonly listed: Listing[]
  private readonly inDirections: Map<string, number>
  private spoken: Map<string, number> | undefined
  private readonly turns = new Map<Label, Map<Label, number>>()
  private readonly scenes = new Map<Label, Set<number>>()
  private readonly owners = new Map<DraftLine, Label>()
  private readonly listings = new Map<string, Listing | undefined>()

  constructor(
    { scenes, listed }: Draft,
    readonly labels: Label[],
  ) {
    this.lines = scenes.flatMap(({ lines }) => lines)
    this.sceneAt = scenes.flatMap(({ lines }, scene) => lines.map(() => scene))
    this.listed = listed.slice(0, LONGEST_LIST)
    this.directed = this.lines.flatMap(toldIn).join(' ; ')
    this.phrases = spaced(this.directed)
    this.inDirections = capitalised(this.directed)
    this.directedWords = [...this.inDirections.keys()]
    for (const label of labels) {
      this.turns.set(label, new Map())
      this.scenes.set(label, new Set(label.places.map((place) => this.sceneAt[place]!)))
      for (const speech of label.speeches) this.owners.set(speech, label)
    }
    let last: Label | undefined
    this.lines.forEach((line, at) => {
      if (this.sceneAt[at] !== this.sceneAt[at - 1]) last = undefined
      if (line.kind !== 'speech') return
      const own = this.owners.get(line)
      if (own && last) {
        const times = this.answers(own, last) + 1
        this.turns.get(own)!.set(last, times)
        this.turns.get(last)!.set(own, times)
      }
      last = own
    })
  }

  labelAt(place: number): Label | undefined {
    return this.owners.get(this.lines[place]!)
  }

  /** Times that one speaks straight after the other. */
  answers(a: Label, b: Label): number {
    return this.turns.get(a)!.get(b) ?? 0
  }

  /** Whether both speak in some scene. */
  meet(a: Label, b: Label): boolean {
    return !this.scenes.get(a)!.isDisjointFrom(this.scenes.get(b)!)
  }

  timesDirected(word: string): number {
    return this.inDirections.get(word) ?? 0
  }

  timesSpoken(word: string): number {
    const said = () => this.lines.map((line) => (line.kind === 'speech' ? line.text : '')).join(' ')
    this.spoken ??= capitalised(said().replaceAll('.', ' '))
    return this.spoken.get(word) ?? 0
  }

  /** Whether the play uses a word as a name in its own right. */
  isInUse(word: string): boolean {
    return this.timesDirected(word) + this.timesSpoken(word) > 1
  }

  listingOf({ words }: Pick<Label, 'words'>): Listing | undefined {
    const key = words.join(' ')
    if (!this.listings.has(key)) this.listings.set(key, listingOf(words, this.listed))
    return this.listings.get(key)
  }

  /** How many rows of the cast list have all of a label's words. */
  rowsFor({ words }: Label): number {
    const rows = this.listed.filter((listing) => hasAll(listing.words, words))
    return new Set(rows.map(({ name }) => labelKey(name))).size
  }

  /** A word as the cast list or a direction prints it, with any apostrophe. */
  printingOf(word: string): string {
    const printed = `${this.listed.map(({ name }) => name).join(' ')} ${this.directed}`
    return (
      printed.match(/\b[A-Z][’'][^\s.,;]{3,}/g)?.find((each) => wordsOfName(each)[0] === word) ??
      word
    )
  }

  /** The directions from one place to another, `spaced`. */
  toldBetween(first: number, last: number): string {
    return spaced(
      this.lines
        .slice(Math.max(0, first), last + 1)
        .flatMap(toldIn)
        .join(' ; '),
    )
  }

  /** The words said at a place, `spaced`. */
  saidAt(place: number): string {
    const line = this.lines[place]
    return spaced(line?.kind === 'speech' ? line.text : '')
  }
}

const LONGEST_LIST = 400
