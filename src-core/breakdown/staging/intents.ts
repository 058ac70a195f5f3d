// Turns the story's events into intents on one set.
import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { takesAHand } from '../../show/ledger'
import type { Aim } from '../../show/move'
import type { StageSet } from '../../show/set'
import { DOWN, OFF, SEATED, STANDING } from '../search/chain'
import type { StoryEvent, Telling } from '../search/events'
import type { ReadScene } from '../search/steps'
import type { Beat, Intent } from '../story/intent'
import { aimsOfStealth } from '../story/secrets'
import { phraseOf } from '../words/lists'
import { Floor } from './floor'
import { handle } from './handling'
import { Hands, type Starts } from './hands'
import type { Passage } from './passages'

const isAimed = (aim: Aim) => Object.values(aim).some(Boolean)
const ONE_GOES_TO_THE_OTHER = 'each other'
/** Lines within which a direction tells what an order asked for, so that the order need not. */
const ANSWERED = 2
const A_WHILE = 20

/** What is whispered to someone, or said aside to them, is said at their side. */
function drawNearToWhisper({
  line,
  speakers: [who],
  addressee,
  aside,
  whispered,
  low,
  onstage,
  intents,
}: Beat) {
  const isFree =
    who &&
    onstage.includes(who) &&
    !low.includes(who) &&
    intents.every((intent) => intent.who !== who || intent.word > 0)
  if (
    line.kind !== 'speech' ||
    !(aside || whispered) ||
    !addressee ||
    !isFree ||
    !onstage.includes(addressee)
  )
    return
  const direction = line.directions[0]!.text
  if (/\bto\b/i.test(direction))
    intents.unshift({
      who,
      kind: 'cross',
      word: 0,
      step: 0,
      aim: { person: addressee },
      direction,
      words: direction,
      isWhereabouts: true,
    })
}

export class Stager {
  readonly opening = new Map<string, Intent>()
  readonly hands: Hands
  private readonly floor: Floor
  private readonly doors: Map<StoryEvent, Passage>
  /** Those who are still as they were discovered, and those who are on. */
  private readonly unmoved = new Set<string>()
  private readonly on = new Set<string>()
  private readonly entrances = new Map<string, StoryEvent>()
  private event!: StoryEvent
  private readonly firstSpeech: number
  /** Whether someone's business may move the set's props, so that nobody can say beforehand where they will be. */
  private readonly isUnsettled: boolean

  /** `beats` gain the intents. */
  constructor(
    private readonly scene: ReadScene,
    private readonly telling: Telling,
    passages: Passage[],
    set: StageSet,
    private readonly beats: Beat[],
    starts: Starts,
    private readonly fixed: string[] = [],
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
    telling.events.forEach((event, index) => {
      this.event = event
      if (event.claim?.direction ?? !this.isAnswered(index)) this.stage(event)
    })
    for (const beat of beats) drawNearToWhisper(beat)
  }

  private isAnswered(index: number): boolean {
    const { who, line, claim, from, to } = this.telling.events[index]!
    const near = this.telling.events.slice(Math.max(0, index - 3), index + 8)
    return (
      !!claim &&
      from === to &&
      near.some(
        (other) =>
          other.claim?.direction &&
          other.line >= line &&
          other.line <= line + ANSWERED &&
          !/^(gesture|complies)$/.test(other.reading.sign) &&
          (other.who === who || !!other.reading.prop),
      )
    )
  }

  private add(kind: MoveKind, aim: Aim, more?: Partial<Intent>): Intent {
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
    this.beats[line]!.intents.push(intent)
    if (!ACTIONS[kind].isOnTheSpot) this.unmoved.delete(intent.who)
    return intent
  }

  /** Whether this is how they are found: before a word is said, or by what is first said of them. */
  private get isDiscovery(): boolean {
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

  private discover(aim: Aim, seated: boolean) {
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

  private other(ref = this.event.reading.whom): string | undefined {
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

  private aim(): Aim {
    const { who, reading, claim } = this.event
    this.floor.doorDue = this.doorDue()
    const aim = this.floor.aimOf(reading.to, who, claim?.others)
    if (aim.person && !this.on.has(aim.person)) aim.person = undefined
    return reading.isAway ? { ...aim, away: true } : aim
  }

  /** Whoever they go with: the one who takes them, or the first of their party. */
  private leader(): string | undefined {
    const { who, claim, reading } = this.event
    const first = this.beats[this.event.line]!.intents.find(
      (intent) =>
        intent.word === this.event.word &&
        intent.kind === reading.act &&
        claim?.members.some((member) => member.who === intent.who),
    )
    return [claim?.leader, first?.who].find((name) => name && name !== who)
  }

  private pass(kind: 'enter' | 'exit') {
    const { event, floor, hands } = this
    const { who, reading, claim } = event
    const { door, allowed, by } = this.doors.get(event)!
    const way = {
      door: door?.name,
      area:
        door || (allowed.length === floor.set.doors.length && floor.set.doors.length > 0)
          ? undefined
          : reading.way?.area?.name || undefined,
    }
    const more = { follows: this.leader(), isFollowing: claim?.statement.isFollowing, doorBy: by }
    if (kind === 'exit') {
      const prop = hands.goes(who)
      this.add(prop ? 'remove' : kind, way, { ...more, prop })
      this.on.delete(who)
      return floor.goes(who, {})
    }
    this.on.add(who)
    this.entrances.set(who, event)
    hands.comes(who, this.add(kind, way, more))
    floor.goes(who, {})
    const aim = reading.to === reading.way && door ? { door: door.name } : this.aim()
    if (isAimed(aim)) this.walk(aim)
  }

  private walk(aim: Aim, more?: Partial<Intent>) {
    this.add('cross', aim, more)
    this.floor.goes(more?.who ?? this.event.who, aim)
  }

  private sit() {
    const { floor, event } = this
    const { who, reading, claim, from } = event
    const [stance, seat] = [floor.of(who), floor.seatMeant(reading.to, who, claim?.others)]
    const isStaying =
      from === SEATED &&
      stance.isSeated &&
      (!seat || seat === stance.seat || (claim?.statement.isState && !reading.to?.thing))
    const aim: Aim = seat
      ? { piece: seat.name, person: this.other(reading.to?.person) }
      : { ...this.aim(), side: undefined }
    if (this.isDiscovery) return floor.sits(who, seat, this.discover(aim, true))
    if (isStaying) return
    floor.sits(
      who,
      seat,
      this.add('sit', aim, { follows: claim?.statement.isTaken ? claim.leader : undefined }).aim,
    )
    floor.latest = seat ?? floor.latest
  }

  /** They are somewhere, or standing, or within reach of something. It moves only those who are not. */
  private be() {
    const { floor, event } = this
    const { who, reading, from, to } = event
    const sex = reading.to?.person?.sex
    if (reading.sign === 'own or another' && sex === this.scene.people.get(who)!.sex) return
    const aim = this.aim()
    if (this.isDiscovery) {
      const seat =
        to === SEATED && isAimed(aim)
          ? floor.seatMeant(reading.to, who, event.claim?.others)
          : undefined
      const found = this.discover(seat ? { piece: seat.name } : aim, to === SEATED)
      return !isAimed(aim)
        ? undefined
        : to === SEATED
          ? floor.sits(who, seat, found)
          : floor.goes(who, aim)
    }
    if (to === STANDING && isAimed(aim)) return this.walk(aim, { isWhereabouts: true })
    if (from !== STANDING && to === STANDING) return this.rise()
    if (aim.person && reading.isClose && !floor.of(aim.person).isSeated && to !== DOWN)
      this.walk({ person: who }, { who: aim.person, isWhereabouts: true })
  }

  private rise() {
    this.add('rise', {})
    this.floor.of(this.event.who).isSeated = false
  }

  private cross() {
    const { reading, claim, who } = this.event
    const aim = this.aim()
    if (reading.isClose) {
      const beside = this.other() ?? claim?.leader
      if (beside && this.on.has(beside))
        this.walk({}, { beside, follows: claim?.statement.isTaken ? beside : undefined })
      return this.floor.goes(who, { person: beside })
    }
    // A cross to somewhere that this set lacks is no cross to anywhere else.
    const isLost =
      !isAimed({ ...aim, away: undefined }) &&
      !!(reading.to?.thing ?? reading.to?.person) &&
      !reading.isAway
    if (isLost || (reading.sign === 'cross instead' && !isAimed(aim)))
      return this.event.from === STANDING ? undefined : this.rise()
    if (this.isDiscovery) return this.floor.goes(who, this.discover(aim, false))
    this.walk(aim, { isWhereabouts: claim?.statement.isState })
  }

  private stealth(act: 'hide' | 'seek' | 'notice' | 'overhear') {
    const { who, line } = this.event
    const [other, beat] = [this.other(), this.beats[line]!]
    const isHiding = (name?: string) =>
      this.beats.some(
        ({ stealth }, at) =>
          at <= line &&
          stealth.some((each) => each.who === name && (each.act === 'hide' || each.act === 'slip')),
      )
    const aims =
      act === 'notice' && !isHiding(other)
        ? []
        : aimsOfStealth(act, { ...this.aim(), person: other })
    for (const aim of aims) this.walk(aim)
    if (act !== 'seek') beat.stealth.push({ act, who, others: other ? [other] : [] })
  }

  private business() {
    const { who, line, reading, claim } = this.event
    const { goal, lasts } = reading.business!
    const { piece, door, mark } = this.aim()
    const prop = reading.prop && this.hands.meant(reading.prop, who, {}, true)?.name
    const partner =
      goal === 'chat_with'
        ? (this.other() ?? claim?.members.find((member) => member.who !== who)?.who)
        : undefined
    const about = [piece ?? door ?? mark ?? prop ?? partner ?? []].flat()
    const isWanted =
      !!(reading.to?.thing ?? reading.to?.mark ?? reading.prop) || goal === 'chat_with'
    if (isWanted && about.length === 0) return
    this.beats[line]!.business.push({ who, goal, lasts, about })
    this.floor.goes(who, {})
  }

  /** To fetch and carry as business, which can look for the thing. Says whether it could be. */
  private errand(): boolean {
    const { who, line, reading, claim } = this.event
    const prop = reading.prop && this.hands.meant(reading.prop, who, {}, true)
    const isOwn = this.floor.set.props.some(({ name }) => name === prop?.name)
    if (!prop || !isOwn || !claim?.direction || !/^(take|put|give)$/.test(reading.act)) return false
    const { business } = this.beats[line]!
    const goal =
      reading.act === 'give' ? this.other() : reading.act === 'put' ? this.aim().piece : undefined
    // Taking it is part of taking it somewhere.
    if (goal && business.at(-1)?.who === who && business.at(-1)!.goal === 'get') business.pop()
    const name =
      reading.act === 'take'
        ? 'get'
        : !goal
          ? 'put_down'
          : reading.act === 'give'
            ? 'deliver'
            : 'move'
    business.push({ who, goal: name, about: goal ? [prop.name, goal] : [prop.name] })
    this.hands.touch(prop)
    return true
  }

  /** An action of the catalogue that needs nothing special. */
  private act(kind: MoveKind) {
    const { floor, event, hands } = this
    const { who, reading, claim, to } = event
    const { roles, effects, placement } = ACTIONS[kind]
    // One who is named and is not there is left for the notes to tell of.
    const person =
      this.other() ??
      (roles?.whom === 'needed' && reading.whom?.names && !reading.whom.words
        ? claim?.others.get(reading.whom)
        : undefined)
    const isFirst = claim?.members[0]?.who === who
    if (
      (roles?.whom === 'needed' && !person) ||
      ((reading.whom?.pronoun === ONE_GOES_TO_THE_OTHER || effects?.join) && !isFirst)
    )
      return
    const aim = roles?.whom ? { person } : this.aim()
    if (roles?.door && reading.to?.thing && !aim.door) return
    if (kind === 'turn' && !isAimed({ ...aim, away: undefined })) return
    const isThere = !placement || !!roles?.whom || to !== SEATED
    if (this.isDiscovery && effects?.posture)
      this.discover({ piece: aim.piece, area: aim.area }, false)
    else if (claim?.statement.isState && event.from === to && effects?.posture) return
    if (kind === 'play' && this.unmoved.has(who) && event.line < this.firstSpeech) {
      const piano = floor.pieceMeant({ type: 'piece', noun: 'piano' }, who)
      this.discover({ piece: piano?.name }, true)
    }
    if (takesAHand(ACTIONS[kind])) hands.free(who)
    this.add(kind, aim, { follows: claim?.statement.isTaken ? claim.leader : undefined })
    if (effects?.posture && aim.piece && to !== STANDING)
      floor.sits(
        who,
        floor.set.pieces.find(({ name }) => name === aim.piece),
        aim,
      )
    else if (placement && isThere && !(roles?.whom && floor.of(who).isSeated)) floor.goes(who, aim)
  }

  private stage({ who, reading, claim, line, to }: StoryEvent) {
    const { act } = reading
    if (act === 'enter' || act === 'exit') return this.pass(act)
    if (to === OFF || act === 'nothing' || act === 'heard' || reading.sign === 'caused') return
    if (act === 'be' || act === 'stand') return this.be()
    if (act === 'hide' || act === 'seek' || act === 'notice' || act === 'overhear')
      return this.stealth(act)
    if (act === 'sit' || act === 'rise' || act === 'cross' || act === 'business') return this[act]()
    if (act === 'meet')
      return this.walk(this.aim(), {
        meets: claim?.members.find((member) => member.who !== who)?.who,
      })
    if (act !== 'use' && !ACTIONS[act].roles?.prop) return this.act(act)
    if (this.isUnsettled && this.errand()) return
    if (
      claim!.members.length > 1 &&
      claim!.members[0]!.who !== who &&
      reading.prop &&
      !reading.prop.isPlural
    )
      return
    const entrance = this.entrances.get(who)
    const isHad =
      /^(use|read|write|drink)$/.test(act) &&
      (entrance
        ? entrance.line === line && entrance.word === this.event.word
        : line < this.firstSpeech && this.opening.has(who))
    const hearer = claim?.direction && this.beats[line]!.addressee
    const whom =
      act === 'give'
        ? (this.other() ??
          [hearer, ...[1, -1, -2].map((step) => this.scene.lines[line + step]?.speakers[0])].find(
            (name) => name && name !== who && this.on.has(name),
          ))
        : undefined
    const beside =
      act === 'put' && !reading.to?.thing && to === STANDING && this.other(reading.to?.person)
    if (beside) this.walk({ person: beside }, { isWhereabouts: true })
    const talk = () =>
      this.scene.lines
        .slice(Math.max(0, line - 3), line + 1)
        .flatMap((each) => phraseOf(each.line.text.slice(-400)).split(' '))
        .reverse()
    const prop = handle(this.event, this.hands, this.floor, { whom, isHad, talk })
    if (prop) this.floor.latest = undefined
    if (act !== 'use' && ACTIONS[act].roles?.prop === 'optional' && !(isHad && !entrance))
      this.add(act, {}, { prop: act === 'write' && !reading.prop ? undefined : prop?.name })
  }
}
