import type { Character } from '../show/character'
import { directionsIn, type Line } from '../show/line'
import type { StageSet } from '../show/set'
import { Company } from './company'
import type { Action } from './directions/actions'
import { type Direction, parseDirection } from './directions/parse-direction'
import { vocabularyOf } from './directions/vocabulary'
import type { Beat, Intent, Interpretation } from './intent'
import { jointNames, partCalled } from './parts'
import { aimsOfStealth } from './secrets'

/** Someone who speaks this soon with no entrance was there all along. */
const OPENING_SPEECHES = 6
/** Someone who speaks this few lines before their entrance is heard from the wings. */
const HEARD_COMING = 3
/** A voice off stays off for this many lines, unless a direction brings it on. */
const STAYS_OFF = 8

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

  /** `opening` gains whoever turns out to have been there from the start. */
  constructor(
    private readonly cast: Character[],
    private readonly directions: Direction[][],
    private readonly opening: Map<string, Intent>,
    private readonly firstVoices: string[],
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
      else this.assumePresent(beat, who, 0)
    }
    if (beat.speakers.length === 0) beat.offstage = true
  }

  /** Someone acts who has had no entrance: they were there from the start, or the script forgot it. */
  private assumePresent(beat: Beat, who: string, word: number) {
    const wasThere = !this.seen.has(who) && (!this.hasTraffic || this.speeches < OPENING_SPEECHES)
    if (wasThere) this.opening.set(who, { who, kind: 'place', word: 0, step: 0, aim: {} })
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

  private follow(beat: Beat, direction: Direction, word: number): boolean {
    let subjects = beat.speakers.length > 0 ? beat.speakers : this.lastSpeakers
    let understood = direction.offstage || direction.curtain
    let lastParty: Action['subject'] | undefined
    for (const action of direction.actions) {
      const isNamed = action.subject.names.length > 0 || action.subject.pronoun !== undefined
      if (isNamed && action.subject !== lastParty) subjects = this.company.resolve(action.subject)
      lastParty = action.subject
      subjects = subjects.filter((who) => !action.except.includes(who))
      this.company.mention(subjects)
      if (this.carryOut(beat, action, subjects, word, direction)) understood = true
    }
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

  /** Turns an action into intents, and says whether it came to anything. */
  private carryOut(
    beat: Beat,
    action: Action,
    subjects: string[],
    word: number,
    { text, offstage }: Direction,
  ): boolean {
    const { company } = this
    const isOpening = this.speeches === 0 && beat.line.kind === 'direction'
    const { act } = action
    if (act === 'stay') return true
    if (action.isWhereabouts && beat.speakers.length === 0) return isOpening
    if (offstage || (act === 'be' && !isOpening)) return false
    const companions = action.company.flatMap((party) => company.resolve(party, subjects))
    const travels = ['enter', 'exit', 'cross', 'return', 'sit'].includes(act)
    const movers = [
      ...new Set([
        ...(action.isLed ? companions : []),
        ...subjects,
        ...(travels ? companions : []),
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
        const slippedOff = isOn && /\b(Re-)?[Ee]nter\b/.test(text) && this.slipOff(beat, who)
        if (!isOn || slippedOff) add('enter', { follows })
        this.hasTraffic ||= !isOpening
        return this.arrive(who)
      }
      if (act === 'exit' || trailsOut) {
        if (!isOn && !this.seen.has(who) && !this.hasTraffic) this.assumePresent(beat, who, word)
        if (!company.onstage.has(who) || company.dead.has(who)) return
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
  const vocabulary = vocabularyOf(cast, set)
  const directions = lines.map((line) =>
    directionsIn(line).map(({ text }) => parseDirection(text, vocabulary)),
  )
  const opening = new Map<string, Intent>()
  for (const { name, start } of cast)
    if (start) opening.set(name, { who: name, kind: 'place', word: 0, step: 0, aim: {} })
  const firstVoices = lines
    .flatMap((line) => (line.kind === 'speech' ? [line.speaker] : []))
    .slice(0, 2)
  const pass = () => {
    const reader = new Reader(cast, directions, opening, firstVoices)
    for (const line of lines) reader.read(line)
    return reader.beats
  }
  // The first pass finds who was there all along, which the early lines of the second then know.
  pass()
  const beats = pass()
  return { opening: [...opening.values()], beats }
}
