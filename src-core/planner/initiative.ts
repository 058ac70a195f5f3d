// When people are asked whether they would move unbidden: on a prompt, or to mend the picture.
import { quoteAt } from '../breakdown/drama/prompts'
import type { Gloss } from '../breakdown/story/intent'
import { distance } from '../geometry/point'
import { wordsOf } from '../show/words'
import { type Impulse, promptFacts } from './composition/impulses'
import type { Cue } from './composition/outlook'
import { type Choice, type Composition, type KeyPosition, viewOf } from './composition/view'
import { Hindsight } from './hindsight'
import { hiddenShare } from './measures/sight'
import { ownMove } from './own-move'
import { byGettingUp } from './no-rule'

interface Stage {
  isFree(who: string, index: number): boolean
  isPinned(who: string): boolean
  take(choice: Choice | undefined, cue: Cue): boolean
}

/** Words between the chances to move within a speech, and the fewest to say while moving. */
const PHRASE = 14
const WORDS_TO_MOVE_ON = 3
/** Seconds before a speaker who found no better mark looks again. */
const RECONSIDER = 4
/** Seconds after a move of the script's from which a mask or a plain want can move them again. */
const URGENT = 2.5
/** Metres. */
const A_GROUP = 2.5

/** The first word of a speech, and of sentences or long clauses well into it. */
export function chancesIn({ line, offstage }: Gloss): number[] {
  if (line.kind !== 'speech' || offstage) return []
  const words = wordsOf(line.text)
  const chances = [0]
  words.slice(0, -2 * WORDS_TO_MOVE_ON).forEach((word, index) => {
    const since = index + 1 - chances.at(-1)!
    const stop = since >= 2 * PHRASE ? /[.?!;:,—]\W*$/ : /[.?!]\W*$/
    if ((since >= PHRASE && stop.test(word)) || since >= 4 * PHRASE) chances.push(index + 1)
  })
  return chances
}

export class Initiative {
  private readonly hindsight: Hindsight
  private readonly putOff = new Map<string, Impulse>()
  private readonly lookedAt = new Map<string, number>()

  constructor(
    private readonly composition: Composition,
    private readonly found: KeyPosition[],
    private readonly stage: Stage,
  ) {
    this.hindsight = new Hindsight(found)
  }

  /** What a beat needs of the speaker, who was not free to do it on the words that prompted it. */
  overdue(index: number): Impulse[] {
    const { speakers, line, aside } = this.composition.glosses[index]!
    const impulse = this.putOff.get(speakers[0]!)
    if (!impulse || aside || wordsOf(line.text).length < WORDS_TO_MOVE_ON) return []
    this.putOff.delete(impulse.who)
    return index <= impulse.until! ? [{ ...impulse, word: 0, quote: quoteAt(line.text, 0) }] : []
  }

  obey(impulse: Impulse, cue: Cue): boolean {
    const { who } = impulse
    const { picture } = this.composition
    const isFree =
      this.stage.isFree(who, cue.index) &&
      !picture.isHeld(who, cue.time, impulse.strength > 1 ? URGENT : 2 * URGENT)
    if (!isFree && impulse.isNeeded) this.putOff.set(who, impulse)
    if (!isFree || !picture.stances.has(who) || this.stage.isPinned(who)) return false
    const other = this.hearerOf(impulse)
    const [facts, aimed] = [promptFacts(impulse, other), { ...impulse, of: other?.who }]
    const view = viewOf(this.composition, who, cue, facts)
    return this.stage.take(ownMove(view, aimed) ?? byGettingUp(view, facts, aimed), cue)
  }

  /** It does not matter which of two is meant, where they stand together. */
  private hearerOf({ of, isNeeded, hearers = [] }: Impulse) {
    const { picture, drama } = this.composition
    if (of) return drama.servants.includes(of) && !isNeeded ? undefined : picture.stances.get(of)
    const [one, other = one] = hearers.flatMap((who) =>
      drama.servants.includes(who) ? [] : (picture.stances.get(who) ?? []),
    )
    return one && distance(one.at, other!.at) < A_GROUP ? other : undefined
  }

  /** The speaker may move; then the listeners mend and counter; then the speaker, if still hidden. */
  improve({ speakers, line }: Gloss, cue: Cue, hasBetterToCome: boolean) {
    const { picture } = this.composition
    const [speaker] = speakers
    if (speakers.length !== 1 || !picture.stances.has(speaker!)) return
    const isBrief = wordsOf(line.text).length < WORDS_TO_MOVE_ON
    const hasMoved = !isBrief && !hasBetterToCome && this.consider(speaker!, cue, false)
    this.unmask(speaker!, cue)
    if (!isBrief) for (const { who } of picture.others(speaker!)) this.consider(who, cue, false)
    if (!hasMoved && !isBrief && !hasBetterToCome) this.consider(speaker!, cue, true)
    this.hindsight.record(picture.stances.get(speaker!)!, [...picture.stances.values()])
  }

  private unmask(speaker: string, cue: Cue) {
    const { picture, ground } = this.composition
    const others = picture.others(speaker)
    for (const who of [...others.map((other) => other.who), speaker])
      if (hiddenShare(picture.stances.get(speaker)!, others, ground.set) > 0)
        this.hindsight.mend({ ...viewOf(this.composition, who, cue), isLastResort: true })
  }

  private consider(who: string, cue: Cue, isLastResort: boolean): boolean {
    const { picture } = this.composition
    const key = `${who} ${isLastResort} ${this.found.length}`
    if (!this.stage.isFree(who, cue.index) || picture.isHeld(who, cue.time, URGENT)) return false
    const isResting = picture.isHeld(who, cue.time)
    // With nothing moved and the same people talking, they would only think the same again.
    const { speakers, hearer, aside } = this.composition.glosses[cue.index]!
    const moment = `${key} ${speakers} ${hearer} ${aside} ${isResting}`
    if (
      cue.time - (this.lookedAt.get(moment) ?? -Infinity) <
      (speakers.includes(who) ? RECONSIDER : 3 * RECONSIDER)
    )
      return false
    this.lookedAt.set(moment, cue.time)
    const view = { ...viewOf(this.composition, who, cue), isLastResort, isResting }
    return !this.hindsight.mend(view) && this.stage.take(ownMove(view), cue)
  }
}
