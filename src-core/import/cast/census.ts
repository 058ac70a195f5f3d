import { type Draft, type DraftLine, type DraftSpeech, toldIn } from '../draft'
import { tally } from '../words'
import { wordsOfName } from './likeness'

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

/** What a script says of its speakers: who speaks beside whom, and by what words they are named. */
export class Census {
  readonly lines: DraftLine[]
  readonly sceneAt: number[]
  /** Every direction's words. */
  readonly directed: string
  private readonly inDirections: Map<string, number>
  /** The words with capitals in the directions. */
  readonly directedWords: string[]
  private printings: Map<string, string> | undefined
  private spoken: Map<string, number> | undefined
  private readonly turns = new Map<Label, Map<Label, number>>()
  private readonly owners = new Map<DraftLine, Label>()

  constructor(
    readonly draft: Draft,
    readonly labels: Label[],
  ) {
    this.lines = draft.scenes.flatMap(({ lines }) => lines)
    this.sceneAt = draft.scenes.flatMap(({ lines }, scene) => lines.map(() => scene))
    this.directed = this.lines.flatMap(toldIn).join(' \n')
    this.inDirections = capitalised(this.directed)
    this.directedWords = [...this.inDirections.keys()]
    for (const label of labels) {
      this.turns.set(label, new Map())
      for (const speech of label.speeches) this.owners.set(speech, label)
    }
    let last: Label | undefined
    this.lines.forEach((line, at) => {
      if (this.sceneAt[at] !== this.sceneAt[at - 1]) last = undefined
      if (line.kind !== 'speech') return
      const own = this.owners.get(line)
      if (own && last)
        for (const [a, b] of [
          [own, last],
          [last, own],
        ] as const)
          this.turns.get(a)!.set(b, this.answers(a, b) + 1)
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

  /** Times that a direction has a word with a capital, other than before a stop, where it may be cut short. */
  timesDirected(word: string): number {
    return this.inDirections.get(word) ?? 0
  }

  timesSpoken(word: string): number {
    this.spoken ??= capitalised(
      this.lines
        .flatMap((line) => (line.kind === 'speech' ? line.text : []))
        .join(' ')
        .replaceAll('.', ' '),
    )
    return this.spoken.get(word) ?? 0
  }

  /** A word as the cast list or a direction prints it, with any apostrophe. */
  printingOf(word: string): string {
    this.printings ??= new Map(
      `${this.directed} ${this.draft.listed.map(({ name }) => name).join(' ')}`
        .match(/\p{L}+[’']\p{L}{3,}/gu)
        ?.map((printed) => [wordsOfName(printed)[0]!, printed]),
    )
    return this.printings.get(word) ?? word
  }

  /** The directions at some places, as one text. */
  toldBetween(first: number, last: number): string {
    return this.lines
      .slice(Math.max(0, first), last + 1)
      .flatMap(toldIn)
      .join(' ')
  }
}

const capitalised = (text: string) =>
  tally(
    (text.match(/\p{Lu}[\p{L}’']*\.?/gu) ?? []).flatMap((word) =>
      word.endsWith('.') && word.length < 6
        ? []
        : wordsOfName(word.replace(/[’']s?\.?$/i, '')).join(''),
    ),
  )
