import type { Ref } from '../grammar/term'
import type { ReadScene } from './steps'
import type { Tie } from './ways'

export interface Member {
  who: string
  tie: Tie
  /** The next likeliest, and how much less likely. */
  rival?: { who: string; margin: number }
}

/** What the story so far and to come says of a choice. */
export interface Setting {
  line: number
  /** Whether it is the doer that is sought, and whether the doer comes on or goes off. */
  role: 'doer' | 'other'
  traffic?: 'enter' | 'exit'
  /** Those whom it cannot be. */
  apart: string[]
  isOn(who: string): boolean
  /** What it would add to the story's cost if they were meant. It is negative where the story needs it. */
  fit(who: string): number
}
/** Lines within which someone who comes on has something to say. */
const [SOON, FAR] = [8, 80]

/** Who has lately been spoken of, as a scene is read from its start. */
export class InMind {
  readonly dead = new Set<string>()
  /** Most recent first. */
  recent: string[] = []
  lastGroup: string[] = []
  /** In the direction that is being read: its latest doers, and whether they have just come on. */
  doers: string[] = []
  hasEntered = false
  others: string[] = []
  /** The latest doer, if that is someone who has no part. */
  extra: Ref | undefined
  private voices: Map<string, string[]> | undefined

  constructor(readonly scene: ReadScene) {}

  private mention(names: string[]) {
    this.recent = [...names, ...this.recent.filter((name) => !names.includes(name))]
  }

  /** A speech begins, or goes on after a direction. */
  spoken(line: number) {
    const { speakers } = this.scene.lines[line]!
    this.mention(speakers)
    this.extra = undefined
    if (speakers.length > 0) [this.doers, this.others] = [[], []]
  }

  /** A direction opens with "to Anna". */
  addressed(names: string[] | undefined) {
    if (names) this.others = names
  }

  /** Nobody answers to a doer, so "he" is nobody either, until someone else does something. */
  missed(ref: Ref) {
    if (ref.isNew && !ref.isPlural) this.extra = ref
  }

  acted(doers: string[], others: string[], hasEntered: boolean) {
    if (doers.length > 0) this.extra = undefined
    this.mention([...doers, ...others])
    if (doers.length + others.length > 1) this.lastGroup = [...doers, ...others]
    if (doers.length > 0)
      [this.doers, this.others, this.hasEntered] = [
        doers,
        others,
        hasEntered || (this.hasEntered && this.doers[0] === doers[0]),
      ]
  }

  /** Whoever a line is said to: the one it names, or else the one who answers or was answered. */
  hearerOf(line: number, isOn: (who: string) => boolean): string | undefined {
    const { lines } = this.scene
    const { speakers, talk } = lines[line]!
    const near = [1, -1, 2, -2].flatMap((step) => lines[line + step]?.speakers ?? [])
    return [...talk.addressed, ...near, ...this.recent].find(
      (who) => !speakers.includes(who) && this.scene.people.has(who) && isOn(who),
    )
  }

  speaksSoon(who: string, line: number): boolean {
    return this.scene.lines.slice(line, line + SOON).some(({ speakers }) => speakers.includes(who))
  }

  speeches(who: string): number {
    this.voices ??= Map.groupBy(
      this.scene.lines.flatMap(({ speakers }) => speakers),
      (name) => name,
    )
    return this.voices.get(who)?.length ?? 0
  }

  /** Whether the next that is heard of them is an entrance of their own. */
  comesLater(who: string, line: number): boolean {
    for (const { speakers, directions } of this.scene.lines.slice(line + 1, line + FAR)) {
      const told = directions
        .flatMap(({ direction }) => direction.statements)
        .find((each) => each.who.refs.some(({ names }) => names?.includes(who)))
      if (told ?? speakers.includes(who)) return told?.readings[0]!.act === 'enter'
    }
    return false
  }
}
