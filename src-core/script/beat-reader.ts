import { leaves } from '../actions/catalogue'
import type { Character } from '../show/character'
import { directionsIn, type Line } from '../show/line'
import type { Attendance } from './attendance'
import { carryOutDeed } from './carry-out-deed'
import type { Company } from './company'
import type { Action } from './directions/actions'
import type { Duty } from './directions/business'
import type { Direction } from './directions/parse-direction'
import { isVoice } from './directions/vocabulary'
import type { Beat, Intent } from './intent'
import { jointNames, partCalled } from '../show/labels'
import { aimsOfStealth } from './secrets'

/** One pass through a scene, turning each line and its directions into a beat. */
export class BeatReader {
  readonly beats: Beat[]
  private readonly company: Company
  private lastSpeakers: string[] = []
  private lastLeaver: string | undefined

  constructor(
    private readonly cast: Character[],
    private readonly firstVoices: string[],
    private readonly attendance: Attendance,
  ) {
    ;({ beats: this.beats, company: this.company } = attendance)
  }

  read(line: Line) {
    const directions = this.attendance.directions[this.beats.length]!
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
      this.attendance.bringOnSpeaker(
        beat,
        before.map(({ direction }) => direction),
      )
      before.forEach(follow)
      beat.onstage = [...this.company.onstage]
      placed.slice(before.length).forEach(follow)
      this.attendance.speeches++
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
      if (isNamed && action.subject !== lastParty) subjects = this.attendance.meantBy(action)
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
      this.attendance.speeches === 0 &&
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
      !beat.intents.some((intent) => intent.who === who && leaves(intent))
    const given = doers.filter(isStaying).filter((who) => {
      const things = about.map((thing) =>
        typeof thing === 'string' ? thing : company.resolve(thing, [who])[0],
      )
      if (goal === 'chat_with' && things.length === 0)
        things.push(doers.find((other) => other !== who))
      if (!things.every((thing) => thing !== undefined)) return false
      if (!company.onstage.has(who)) this.attendance.assumePresent(beat, who, word)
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
    const isOpening = this.attendance.speeches === 0 && beat.line.kind === 'direction'
    const { act } = action
    if (act === 'stay') return true
    if (
      action.deed &&
      !offstage &&
      !action.isOthers &&
      carryOutDeed(this.attendance, beat, action, action.deed, subjects, word, text)
    )
      return true
    if (action.isWhereabouts && beat.speakers.length === 0) return isOpening
    // Someone who is named and at once speaks has appeared, whatever the verb.
    const appears = (who: string) =>
      !company.onstage.has(who) &&
      !isVoice(who) &&
      this.attendance.foresight.speaksNext(who, this.beats.length)
    if (!offstage && act === 'be' && !isOpening && subjects.length === 1 && appears(subjects[0]!))
      return this.carryOut(beat, { ...action, act: 'enter', aim: {} }, subjects, word, direction)
    if (offstage || (act === 'be' && !isOpening)) return false
    const companions = action.company.flatMap((party) => company.resolve(party, subjects))
    const travels = ['enter', 'exit', 'cross', 'return', 'follow', 'sit'].includes(act)
    const movers = [
      ...new Set([
        ...(action.isLed ? companions : []),
        ...subjects,
        ...(travels ? companions : []),
        ...this.attendance.unnamedIn(action, subjects),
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

      const mayEnter = action.mayEnter || act === 'return' || (act === 'follow' && !trailsOut)
      if (act === 'enter' || (!isOn && mayEnter)) {
        const slippedOff =
          isOn &&
          subjects.includes(who) &&
          (/\b(Re-)?[Ee]nter\b/.test(text) || action.subject.names.includes(who)) &&
          this.attendance.slipOff(beat, who)
        if (!isOn) this.attendance.cameAt.set(who, this.beats.length)
        if (!isOn || slippedOff) add('enter', { follows })
        this.attendance.hasTraffic ||= !isOpening
        return this.attendance.arrive(who)
      }
      if (act === 'exit' || trailsOut) {
        if (!isOn && !this.attendance.seen.has(who) && !this.attendance.hasTraffic)
          this.attendance.assumePresent(beat, who, word)
        if (!company.onstage.has(who) || company.dead.has(who)) return
        const isKept =
          action.mayStay &&
          !(action.isLed && companions.includes(who)) &&
          this.attendance.foresight.isNeeded(who, this.beats.length)
        if (isKept && action.mayStay === 'aside')
          add('cross', { aim: { ...aim, area: aim.area ?? 'U' } })
        else if (isKept && (aim.door ?? aim.area)) add('cross')
        if (isKept) return
        this.attendance.leftAt.set(who, this.beats.length)
        this.attendance.attending.delete(who)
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
        if (!this.attendance.opening.get(who)?.direction)
          this.attendance.opening.set(who, {
            ...intent,
            kind: 'place',
            word: 0,
            step: 0,
            seated: act === 'sit',
          })
        return this.attendance.arrive(who)
      }
      // What they do once they have gone is done off stage.
      const isAway = beat.offstage || this.attendance.leftAt.get(who) === this.beats.length
      if (act === 'be' || (!isOn && isAway)) return
      if (!isOn) this.attendance.assumePresent(beat, who, word)
      if (act === 'die') company.dead.add(who)
      if (act === 'hide' || act === 'overhear' || act === 'notice' || act === 'seek') {
        const others = action.towards ? company.resolve(action.towards, movers) : []
        for (const aimed of aimsOfStealth(act, aim)) add('cross', { aim: aimed })
        if (act !== 'seek' && (act !== 'notice' || aim.person))
          beat.stealth.push({ act, who, others })
      } else if (act === 'die') add('die', { aim: {} })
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
    if (act === 'exit' && !isOpening) this.attendance.hasTraffic = true
    return movers.length > 0
  }

  private hasMoved(beat: Beat, who: string): boolean {
    return [...this.beats, beat].some(({ intents }) => intents.some((intent) => intent.who === who))
  }

  /** Whether a name in the opening description is only spoken of, since its next move is an entrance. */
  private entersLater(who: string): boolean {
    const actions = this.attendance.directions
      .slice(this.beats.length)
      .flat()
      .flatMap((direction) => direction.actions)
    const next = actions.find(({ act, subject }) => act !== 'be' && subject.names.includes(who))
    return next?.act === 'enter' && !this.firstVoices.includes(who)
  }
}
