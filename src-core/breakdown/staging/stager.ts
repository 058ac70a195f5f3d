import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import type { Aim } from '../../show/move'
import type { StageSet } from '../../show/set'
import { SEATED } from '../search/chain'
import type { StoryEvent, Telling } from '../search/events'
import type { ReadScene } from '../search/steps'
import type { Gloss, Intent } from '../story/intent'
import { Floor } from './floor'
import { Hands, type Starts } from './hands'
import type { Passage } from './passages'
import type { Where } from '../grammar/path'
import { measured } from './on-the-set'

export const isAimed = (aim: Aim) => Object.values(aim).some((value) => value || value === 0)
const A_WHILE = 20

/** The stage as the story has it so far, and the event that is being put on it. */
export class Stager {
  readonly opening = new Map<string, Intent>()
  readonly hands: Hands
  readonly floor: Floor
  readonly doors: Map<StoryEvent, Passage>
  /** Those who are still as they were discovered, and those who are on. */
  readonly unmoved = new Set<string>()
  readonly on = new Set<string>()
  readonly entrances = new Map<string, StoryEvent>()
  event!: StoryEvent
  readonly firstSpeech: number
  /** Whether someone's business may move the set's props, so that nobody can say beforehand where they will be. */
  readonly isUnsettled: boolean

  constructor(
    readonly scene: ReadScene,
    telling: Telling,
    passages: Passage[],
    set: StageSet,
    readonly glosses: Gloss[],
    starts: Starts,
    fixed: string[],
  ) {
    this.floor = new Floor(set)
    this.isUnsettled = telling.events.some(({ reading }) =>
      /^(clear|serve_drinks|open|search_for)$/.test(reading.business?.goal ?? ''),
    )
    this.hands = new Hands(
      this.floor,
      (who, kind, prop, aim) => this.add(kind, { ...aim }, { who, prop }),
      starts,
    )
    this.doors = new Map(passages.map((passage) => [passage.event, passage]))
    this.firstSpeech = scene.lines.findIndex(({ line }) => line.kind === 'speech')
    for (const [who, state] of telling.opening) {
      const place: Intent = {
        who,
        kind: 'place',
        word: 0,
        step: 0,
        aim: {},
        seated: state === SEATED,
      }
      this.opening.set(who, place)
      if (state === SEATED) this.floor.sits(who, undefined, place.aim)
      if (!fixed.includes(who)) this.unmoved.add(who)
      this.on.add(who)
      this.hands.comes(who)
    }
  }

  add(kind: MoveKind, aim: Aim, more?: Partial<Intent>): Intent {
    const { who, word, line, claim, margin } = this.event
    const { step = 0, gait } = claim?.statement ?? {}
    const direction = claim && (claim.direction?.text ?? `“${claim.words}”`)
    const intent = {
      who,
      kind,
      word,
      step,
      aim,
      gait,
      direction,
      words: claim?.words,
      margin,
      ...more,
    }
    this.glosses[line]!.intents.push(intent)
    if (!ACTIONS[kind].isOnTheSpot) this.unmoved.delete(intent.who)
    return intent
  }

  /** Whether this is how they are found: before a word is said, or by what is first said of them. */
  get isDiscovery(): boolean {
    const { who, line, claim, from, to } = this.event
    const isEarly = this.firstSpeech < 0 ? line === 0 : line < this.firstSpeech
    return (
      this.unmoved.has(who) &&
      !!claim?.direction &&
      (isEarly
        ? !!claim.statement.isState ||
          (to === SEATED &&
            /\bsit(s|ting)\b/.test(claim.words) &&
            !this.opening.get(who)!.direction)
        : !!claim.statement.isState &&
          from === to &&
          !this.opening.get(who)!.direction &&
          line < this.firstSpeech + 4)
    )
  }

  discover(aim: Aim, seated: boolean) {
    const { who, claim } = this.event
    const place = this.opening.get(who)!
    if (isAimed(aim) || !place.direction || seated)
      Object.assign(place, {
        aim: isAimed(aim) ? aim : place.aim,
        seated,
        direction: claim!.direction!.text,
        words: claim!.words,
      })
    return place.aim
  }

  other(ref = this.event.reading.whom): string | undefined {
    const { who, claim } = this.event
    const other = ref && claim?.others.get(ref)
    return other && other !== who && this.on.has(other) ? other : undefined
  }

  /** "The door" is the one that they will soon leave by, or else that is next used. */
  private doorDue() {
    const { who, line, reading } = this.event
    if (reading.to?.thing?.type !== 'door') return undefined
    const coming = [...this.doors.values()].filter(({ event }) => event.line >= line - 1)
    const own = coming.find(({ event }) => event.who === who && event.line < line + A_WHILE)
    return (own ?? coming[0])?.door
  }

  aim(): Aim {
    const { who, reading, claim } = this.event
    this.floor.doorDue = this.doorDue()
    const landmark = (where?: Where) => {
      const people = new Map(claim?.others)
      if (where?.person?.names?.length === 1)
        people.set(where.person, people.get(where.person) ?? where.person.names[0]!)
      const found = this.floor.aimOf(where, who, people)
      return found.person && !this.on.has(found.person) ? { ...found, person: undefined } : found
    }
    const aim = measured(landmark(reading.to), reading.to, landmark)
    return reading.isAway ? { ...aim, away: true } : aim
  }

  walk(aim: Aim, more?: Partial<Intent>) {
    this.add('cross', aim, more)
    this.floor.goes(more?.who ?? this.event.who, aim)
  }
}
