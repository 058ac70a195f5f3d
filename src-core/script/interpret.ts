import type { Character } from '../show/character'
import { directionsIn, type Line } from '../show/line'
import type { StageSet } from '../show/set'
import { Company } from './company'
import type { Action } from './directions/actions'
import type { Duty } from './directions/business'
import { type Direction, parseDirection } from './directions/parse-direction'
import { vocabularyOf } from './directions/vocabulary'
import { Foresight } from './foresight'
import type { Beat, Intent, Interpretation } from './intent'
import { jointNames, partCalled } from './parts'
import { aimsOfStealth } from './secrets'

/** Someone who speaks this soon with no entrance was there all along. */
const OPENING_SPEECHES = 6
/** Someone who speaks this few lines before their entrance is heard from the wings. */
const HEARD_COMING = 3
/** A voice off stays off for this many lines, unless a direction brings it on. */
const STAYS_OFF = 8

/** Once this many others have come on since a crowd did, a new voice is no longer taken to be one of it. */
const ENTRANCES_SINCE = 3

/** Under a speaker's name, "a stout young man comes in" is that speaker. */
const DESCRIBED_ARRIVAL =
  /^an? [^.;]{0,80}\b(man|woman|girl|boy|lady|gentleman|fellow),? (comes in|enters)\b/i

/** One pass through a scene, following who comes and goes. */
class Reader {
  readonly beats: Beat[] = []
  private readonly company = new Company()
  private readonly seen = new Set<string>()
  private readonly heardOffAt = new Map<string, number>()
  private speeches = 0
  private hasTraffic = false
  private lastSpeakers: string[] = []
  private lastLeaver: string | undefined
  /** When each last left, and when unnamed people last came on. */
  private readonly leftAt = new Map<string, number>()
  private readonly cameAt = new Map<string, number>()
  private crowdAt = -1
  /** Those on stage who came as followers, and may leave as such. */
  private readonly attending = new Set<string>()

  /** `opening` gains whoever turns out to have been there from the start. */
  constructor(
    private readonly cast: Character[],
    private readonly directions: Direction[][],
    private readonly opening: Map<string, Intent>,
    private readonly firstVoices: string[],
    private readonly foresight: Foresight,
    /** By line, those who turn out to have come on among unnamed followers. It gains them too. */
    private readonly followers: Map<number, Set<string>>,
  ) {
    for (const who of opening.keys()) this.arrive(who)
  }

  read(line: Line) {
    const directions = this.directions[this.beats.length]!
    const beat: Beat = {
      line,
      intents: [],
      speakers: [],
      onstage: [],
      offstage: false,
      aside: false,
      whispered: false,
      stealth: [],
      business: [],
      secrets: [],
      pauses: [],
      moods: [],
      understood: [],
    }
    const placed = directionsIn(line).map(({ word }, index) => ({
      word,
      direction: directions[index]!,
    }))
    const follow = ({ word, direction }: (typeof placed)[number]) =>
      beat.understood.push(this.follow(beat, direction, word))
    if (line.kind === 'speech') {
      beat.speakers = this.speakersOf(line.speaker)
      this.lastSpeakers = beat.speakers
      this.company.mention(beat.speakers)
      const before = placed.filter(({ word }) => word === 0)
      this.bringOnSpeaker(
        beat,
        before.map(({ direction }) => direction),
      )
      before.forEach(follow)
      beat.onstage = [...this.company.onstage]
      placed.slice(before.length).forEach(follow)
      this.speeches++
      this.company.mention(beat.speakers)
    } else {
      beat.onstage = [...this.company.onstage]
      placed.forEach(follow)
    }
    this.beats.push(beat)
  }

  private speakersOf(label: string): string[] {
    const named = this.cast.some(({ name }) => name === label) ? [label] : jointNames(label)
    if (named?.length) return named.flatMap((name) => partCalled(this.cast, name)?.name ?? [])
    const listeners = this.company.present.filter((name) => !this.lastSpeakers.includes(name))
    const voices = listeners.length > 1 ? listeners : this.company.present
    return /^both$/i.test(label) ? voices.slice(0, 2) : voices
  }

  private bringOnSpeaker(beat: Beat, opening: Direction[]) {
    const index = this.beats.length
    const entersOwnLine = (directions: Direction[]) =>
      directions.some(({ actions }) =>
        actions.some(({ act, subject }) => act === 'enter' && subject.names.length === 0),
      )
    if (entersOwnLine(opening)) return
    const arrival = opening.find(({ text }) => DESCRIBED_ARRIVAL.test(text))
    for (const who of beat.speakers.filter((name) => !this.company.onstage.has(name))) {
      const entersSoon = this.directions
        .slice(index + 1, index + 1 + HEARD_COMING)
        .some((directions) =>
          directions.some(({ actions }) =>
            actions.some(({ act, subject }) => act === 'enter' && subject.names.includes(who)),
          ),
        )
      const isMarkedOff = opening.some(({ offstage }) => offstage)
      const wasJustOff =
        index - (this.heardOffAt.get(who) ?? -Infinity) <= STAYS_OFF &&
        !this.directions[index]!.some(({ actions }) => actions.length > 0)
      if (isMarkedOff) this.heardOffAt.set(who, index)
      if (isMarkedOff || wasJustOff || entersSoon) beat.offstage = true
      else if (arrival) {
        beat.intents.push({
          who,
          kind: 'enter',
          word: 0,
          step: 0,
          aim: {},
          direction: arrival.text,
        })
        this.arrive(who)
      } else this.assumePresent(beat, who, 0)
    }
    if (beat.speakers.length === 0) beat.offstage = true
  }

  /** Someone acts who has had no entrance: they were there from the start, or the script forgot it. */
  private assumePresent(beat: Beat, who: string, word: number) {
    const { crowdAt, followers } = this
    const wasThere = !this.seen.has(who) && (!this.hasTraffic || this.speeches < OPENING_SPEECHES)
    const isLatest = [...this.cameAt.values()].filter((at) => at > crowdAt).length < ENTRANCES_SINCE
    if (crowdAt > (this.leftAt.get(who) ?? -1) && isLatest)
      followers.set(crowdAt, new Set([...(followers.get(crowdAt) ?? []), who]))
    else if (wasThere) this.opening.set(who, { who, kind: 'place', word: 0, step: 0, aim: {} })
    else beat.intents.push({ who, kind: 'enter', word, step: 0, aim: {} })
    this.arrive(who)
  }

  /** An entrance for someone who never left means an exit that went unwritten, soon after they last did anything. */
  private slipOff(beat: Beat, who: string): boolean {
    const isBusy = ({ speakers, intents }: Beat) =>
      speakers.includes(who) || intents.some((intent) => intent.who === who)
    const leaving = this.beats.findLastIndex(isBusy) + 2
    if (isBusy(beat) || leaving >= this.beats.length) return false
    this.beats[leaving]!.intents.unshift({ who, kind: 'exit', word: 0, step: 0, aim: {} })
    for (const later of [...this.beats.slice(leaving), beat])
      later.onstage = later.onstage.filter((name) => name !== who)
    return true
  }

  private arrive(who: string) {
    this.company.onstage.add(who)
    this.company.dead.delete(who)
    this.seen.add(who)
    this.heardOffAt.delete(who)
  }

  /** Nobody leaves as "he" or "they" who has more to say. */
  private meantBy({ act, subject, isGeneral, mayStay }: Action): string[] {
    const { company, foresight } = this
    const index = this.beats.length
    if (act === 'enter' && subject.pronoun === 'they')
      return [...this.leftAt]
        .filter(
          ([who, at]) => at === Math.max(...this.leftAt.values()) && !company.onstage.has(who),
        )
        .map(([who]) => who)
    if (act !== 'exit' || !subject.pronoun || mayStay) return company.resolve(subject)
    const needed = company.present.filter((who) => foresight.isNeeded(who, index))
    const [first] = company.resolve(subject)
    if (/^s?he$/.test(subject.pronoun) && needed.length === company.present.length) return [first!]
    const free = company.resolve(isGeneral ? { ...subject, pronoun: 'all' } : subject, [], needed)
    return free.length > 0 ? free : company.resolve(subject)
  }

  /** Those who come or go as "attendants" or "others". */
  private unnamedIn({ act, hasFollowers, hasOwnTrain }: Action, leaders: string[]): string[] {
    const { foresight, company, attending } = this
    const index = this.beats.length
    if (!hasFollowers) return []
    const alongWith = (moments: Map<string, number>) =>
      [...moments].flatMap(([who, at]) =>
        hasOwnTrain && at === moments.get(leaders[0] ?? '') ? who : [],
      )
    if (act === 'exit')
      return [...attending, ...alongWith(this.cameAt)].filter((who) => foresight.isDone(who, index))
    if (act !== 'enter') return []
    this.crowdAt = index
    const again = alongWith(this.leftAt).filter(
      (who) => !company.onstage.has(who) && !foresight.entersLater(who, index),
    )
    const found = [...(this.followers.get(index) ?? []), ...again]
    for (const who of found) attending.add(who)
    return found
  }

  private follow(beat: Beat, direction: Direction, word: number): boolean {
    let subjects = beat.speakers.length > 0 ? beat.speakers : this.lastSpeakers
    let understood = direction.offstage || direction.curtain
    let lastParty: Action['subject'] | undefined
    for (const action of direction.actions) {
      if (action.isOthers) {
        const others = this.company.resolve(action.subject, subjects)
        understood = this.carryOut(beat, action, others, word, direction) || understood
        continue
      }
      const isNamed = action.subject.names.length > 0 || action.subject.pronoun !== undefined
      if (isNamed && action.subject !== lastParty) subjects = this.meantBy(action)
      lastParty = action.subject
      subjects = subjects.filter((who) => !action.except.includes(who))
      this.company.mention(subjects)
      if (this.carryOut(beat, action, subjects, word, direction)) understood = true
    }
    for (const duty of direction.offstage ? [] : direction.duties)
      understood = this.assign(beat, duty, subjects, word) || understood
    if (direction.addressee && beat.speakers.length > 0) {
      const [addressee] = this.company.resolve(direction.addressee, beat.speakers)
      beat.addressee ??= addressee
    }
    if (direction.aside && word === 0) beat.aside = true
    if (direction.whispered && word === 0) beat.whispered = true
    const watchers = direction.unseenBy && this.company.resolve(direction.unseenBy, subjects)
    if (watchers)
      for (const who of subjects) beat.stealth.push({ act: 'slip', who, others: watchers })
    if (direction.pause > 0) beat.pauses.push({ word, seconds: direction.pause })
    if (direction.mood) for (const who of subjects) beat.moods.push({ who, mood: direction.mood })
    const setsTheScene =
      this.speeches === 0 &&
      beat.line.kind === 'direction' &&
      (this.beats.length === 0 ||
        direction.tokens.some(({ type }) => type === 'piece' || type === 'door')) &&
      direction.actions.length === 0
    return (
      understood ||
      setsTheScene ||
      direction.aside ||
      direction.whispered ||
      !!watchers ||
      direction.pause > 0 ||
      !!direction.addressee ||
      (!!direction.mood && subjects.length > 0)
    )
  }

  /** Says whether there was anyone to do it. Those who chat with nobody named chat with each other. */
  private assign(
    beat: Beat,
    { goal, subject, about, lasts }: Duty,
    usual: string[],
    word: number,
  ): boolean {
    const { company } = this
    const doers = subject.names.length > 0 || subject.pronoun ? company.resolve(subject) : usual
    const isStaying = (who: string) =>
      !beat.intents.some((intent) => intent.who === who && intent.kind === 'exit')
    const given = doers.filter(isStaying).filter((who) => {
      const things = about.map((thing) =>
        typeof thing === 'string' ? thing : company.resolve(thing, [who])[0],
      )
      if (goal === 'chat_with' && things.length === 0)
        things.push(doers.find((other) => other !== who))
      if (!things.every((thing) => thing !== undefined)) return false
      if (!company.onstage.has(who)) this.assumePresent(beat, who, word)
      return beat.business.push({ who, goal, lasts, about: things })
    })
    company.mention(given)
    return given.length > 0
  }

  /** Turns an action into intents, and says whether it came to anything. */
  private carryOut(
    beat: Beat,
    action: Action,
    subjects: string[],
    word: number,
    direction: Direction,
  ): boolean {
    const { text, offstage } = direction
    const { company } = this
    const isOpening = this.speeches === 0 && beat.line.kind === 'direction'
    const { act } = action
    if (act === 'stay') return true
    if (action.isWhereabouts && beat.speakers.length === 0) return isOpening
    // Someone who is named and at once speaks has appeared, whatever the verb.
    const appears = (who: string) =>
      !company.onstage.has(who) && this.foresight.speaksNext(who, this.beats.length)
    if (!offstage && act === 'be' && !isOpening && subjects.length === 1 && appears(subjects[0]!))
      return this.carryOut(beat, { ...action, act: 'enter', aim: {} }, subjects, word, direction)
    if (offstage || (act === 'be' && !isOpening)) return false
    const companions = action.company.flatMap((party) => company.resolve(party, subjects))
    const travels = ['enter', 'exit', 'cross', 'return', 'sit'].includes(act)
    const movers = [
      ...new Set([
        ...(action.isLed ? companions : []),
        ...subjects,
        ...(travels ? companions : []),
        ...this.unnamedIn(action, subjects),
      ]),
    ].filter((who) => !action.except.includes(who))
    const [named] = action.towards ? company.resolve(action.towards, movers) : []
    const needsPerson =
      act === 'follow' || (action.aim.away && !action.aim.piece && !action.aim.area)
    const person =
      named ?? (needsPerson ? company.present.find((who) => !movers.includes(who)) : undefined)
    const followsExit = (beat.intents.at(-1) ?? this.beats.at(-1)?.intents.at(-1))?.kind === 'exit'

    movers.forEach((who, index) => {
      const isOn = company.onstage.has(who)
      const aim: Intent['aim'] =
        person && company.onstage.has(person) && person !== who
          ? { ...action.aim, person }
          : { ...action.aim }
      const intent = { who, word, step: action.step, aim, gait: action.gait, direction: text }
      const add = (kind: Intent['kind'], more?: Partial<Intent>) =>
        beat.intents.push({ ...intent, kind, ...more })
      const follows = index > 0 ? movers[0] : undefined
      const trailsOut =
        act === 'follow' &&
        (action.towards?.names.length ? !company.onstage.has(named!) : followsExit)

      if (act === 'enter' || (!isOn && (act === 'return' || (act === 'follow' && !trailsOut)))) {
        const slippedOff =
          isOn &&
          subjects.includes(who) &&
          /\b(Re-)?[Ee]nter\b/.test(text) &&
          this.slipOff(beat, who)
        if (!isOn) this.cameAt.set(who, this.beats.length)
        if (!isOn || slippedOff) add('enter', { follows })
        this.hasTraffic ||= !isOpening
        return this.arrive(who)
      }
      if (act === 'exit' || trailsOut) {
        if (!isOn && !this.seen.has(who) && !this.hasTraffic) this.assumePresent(beat, who, word)
        if (!company.onstage.has(who) || company.dead.has(who)) return
        if (action.mayStay && this.foresight.isNeeded(who, this.beats.length))
          return void add('cross', { aim: { ...aim, area: aim.area ?? 'U' } })
        this.leftAt.set(who, this.beats.length)
        this.attending.delete(who)
        add('exit', { follows: follows ?? (trailsOut ? this.lastLeaver : undefined) })
        this.lastLeaver = who
        company.onstage.delete(who)
        return
      }
      const isDiscovered =
        isOpening && !this.hasMoved(beat, who) && !this.cast.find(({ name }) => name === who)?.start
      if (
        isDiscovered &&
        (act === 'be' || (act === 'sit' && /\b(sitting|seated|discovered|is|are)\b/.test(text)))
      ) {
        if (!isOn && act === 'be' && this.entersLater(who)) return
        if (!this.opening.get(who)?.direction)
          this.opening.set(who, {
            ...intent,
            kind: 'place',
            word: 0,
            step: 0,
            seated: act === 'sit',
          })
        return this.arrive(who)
      }
      if (act === 'be' || (!isOn && beat.offstage)) return
      if (!isOn) this.assumePresent(beat, who, word)
      if (act === 'die') company.dead.add(who)
      if (act === 'hide' || act === 'overhear' || act === 'notice' || act === 'seek') {
        const others = action.towards ? company.resolve(action.towards, movers) : []
        for (const aimed of aimsOfStealth(act, aim)) add('cross', { aim: aimed })
        if (act !== 'seek' && (act !== 'notice' || aim.person))
          beat.stealth.push({ act, who, others })
      } else if (act === 'die') add('lie', { dies: true, aim: {} })
      else if (act === 'shake') {
        // Of two who shake hands, one goes to the other.
        const other = person ?? movers[1] ?? company.present.find((name) => name !== who)
        if (index === 0 && other) add('shake', { aim: { person: other } })
      } else if (act === 'meet') add('cross', { meets: movers.find((other) => other !== who) })
      else
        add(act === 'follow' || act === 'return' ? 'cross' : act, {
          isWhereabouts: action.isWhereabouts,
        })
    })
    if (act === 'exit' && !isOpening) this.hasTraffic = true
    return movers.length > 0
  }

  private hasMoved(beat: Beat, who: string): boolean {
    return [...this.beats, beat].some(({ intents }) => intents.some((intent) => intent.who === who))
  }

  /** Whether a name in the opening description is only spoken of, since its next move is an entrance. */
  private entersLater(who: string): boolean {
    const actions = this.directions
      .slice(this.beats.length)
      .flat()
      .flatMap((direction) => direction.actions)
    const next = actions.find(({ act, subject }) => act !== 'be' && subject.names.includes(who))
    return next?.act === 'enter' && !this.firstVoices.includes(who)
  }
}

/** Reads a scene's directions, and works out who is on stage at every line. */
export function interpret(lines: Line[], cast: Character[], set: StageSet): Interpretation {
  const speakers = lines.map((line) => {
    if (line.kind === 'direction') return []
    const labels = partCalled(cast, line.speaker)
      ? [line.speaker]
      : (jointNames(line.speaker) ?? [])
    return labels.flatMap((label) => partCalled(cast, label)?.name ?? [])
  })
  const voices = new Set(speakers.flat())
  const vocabulary = vocabularyOf(cast, set, voices)
  const directions = lines.map((line, index) => {
    const nearest = (names: string[], looksAhead: boolean) => {
      const isOne = (who: string) => names.includes(who)
      const [last, next] = [
        speakers
          .slice(0, index + 1)
          .flat()
          .findLast(isOne),
        speakers
          .slice(index + 1)
          .flat()
          .find(isOne),
      ]
      return (looksAhead ? (next ?? last) : (last ?? next)) ?? names[0]!
    }
    return directionsIn(line).map(({ text }) =>
      parseDirection(
        text,
        vocabulary,
        { voices, nearest },
        set.props.map(({ name }) => name),
      ),
    )
  })
  const opening = new Map<string, Intent>()
  for (const { name, start } of cast)
    if (start) opening.set(name, { who: name, kind: 'place', word: 0, step: 0, aim: {} })
  const firstVoices = lines
    .flatMap((line) => (line.kind === 'speech' ? [line.speaker] : []))
    .slice(0, 2)
  const [foresight, followers] = [
    new Foresight(speakers, directions),
    new Map<number, Set<string>>(),
  ]
  const pass = () => {
    const reader = new Reader(cast, directions, opening, firstVoices, foresight, followers)
    for (const line of lines) reader.read(line)
    return reader.beats
  }
  // The first pass finds who was there all along, which the early lines of the second then know.
  pass()
  const beats = pass()
  return { opening: [...opening.values()], beats }
}
