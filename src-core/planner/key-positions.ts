import { enters, isTraffic } from '../actions/catalogue'
import type { Interpretation } from '../breakdown/drama/interpretation'
import type { Gloss } from '../breakdown/story/intent'
import { distance } from '../geometry/point'
import { placings } from '../route/route-scene'
import { effectsIn } from '../show/effects'
import type { Move } from '../show/move'
import { countOrder } from '../show/music'
import type { Remark } from '../show/remark'
import type { Staging } from '../show/show'
import { inCrowds } from './composition/crowds'
import { type Errand, isAimed } from './composition/errands'
import type { Impulse } from './composition/impulses'
import type { Cue } from './composition/outlook'
import { type Choice, type Composition, type KeyPosition, viewOf } from './composition/view'
import { errandsForSecrets } from './hide-and-seek'
import { chancesIn, Initiative } from './initiative'
import { Peaks } from './peaks'
import { runErrand } from './run-errand'

/** Tells how much of some work is done, from 0 to 1. */
export type Report = (share: number) => void

/** A kept move afresh, where an edit has touched it. Nothing where it stands as it is. */
export type Remade = Choice | 'dropped' | undefined

/** What is to be done with a scene: which moves stand, and where new ones may be made. */
export interface Brief {
  opening: Interpretation['opening']
  /** For each line. */
  errands: Errand[][]
  kept: Move[][]
  /** Absent where nobody is to move unbidden. */
  impulses?: Impulse[][]
  isFree(who: string, index: number): boolean
  remade?(move: Move, cue: Cue): Remade
  report?: Report
}

/** Metres within which someone is still by their seat. */
const BY_THE_SEAT = 2.5
/** Seconds in a seat, for less than which nobody sits unless the script says so. */
const WORTH_SITTING = 12
/** A story that would be this much dearer without a move has been settled by the director. */
const SETTLED = 50

/** The first level: who is where at each word, for the whole scene. */
class KeyPositions {
  readonly found: KeyPosition[] = []
  private readonly initiative: Initiative
  private readonly peaks: Peaks
  private readonly crowd = new Set<string>()

  constructor(
    private readonly composition: Composition,
    private readonly brief: Brief,
  ) {
    this.peaks = new Peaks(composition, brief.impulses)
    this.initiative = new Initiative(composition, this.found, {
      isFree: (who, index) => brief.isFree(who, index) && !this.isOfTheCrowd(who, index),
      isPinned: (who) => this.isPinned(who),
      take: (choice, cue) => this.take(choice, cue),
    })
  }

  open(staging: Staging) {
    const { outlook, picture } = this.composition
    const cue = outlook.cue(0, 0)
    for (const move of placings(staging))
      if (staging.scene.moves.includes(move)) this.keep(move, cue)
      else picture.apply(move, 0)
    const { shares } = outlook.talkFrom(cue)
    const claim = ({ who, direction }: Errand) => (direction ? 1 : 0) + (shares.get(who) ?? 0)
    const errands = this.brief.opening
      .filter(({ who }) => this.brief.isFree(who, 0))
      .sort((a, b) => claim(b) - claim(a))
    for (const errand of inCrowds(errands, this.composition)) {
      this.peaks.prepare(errand, cue)
      this.take(runErrand(this.composition, errand, cue), cue)
    }
    // The first chose with nobody else there, whom they might fear or want.
    const first = this.found.findIndex(({ move, view }) => view && move.who === errands[0]?.who)
    if (
      first < 0 ||
      this.found[first]!.isInCrowd ||
      errands.length < 2 ||
      errands.some(({ aim }) => aim.person)
    )
      return
    picture.stances.delete(errands[0]!.who)
    this.found.splice(first, 1)
    this.take(runErrand(this.composition, errands[0]!, cue), cue)
  }

  /** `effects` are the line's cues. */
  play(index: number, effects: Remark[]) {
    const { glosses, outlook, picture, areaUse } = this.composition
    const gloss = glosses[index]!
    const [kept, errands] = [this.brief.kept[index]!, this.brief.errands[index]!]
    const start = outlook.cue(index, 0)
    for (const who of gloss.engaged) picture.engage(who, outlook.cue(index, Infinity).time)
    for (const errand of errandsForSecrets(this.composition, start))
      if (
        this.brief.isFree(errand.who, index) &&
        [...kept, ...errands].every(({ who }) => who !== errand.who) &&
        !this.isPinned(errand.who)
      )
        this.run(errand, start)
    this.resumeSeats(gloss, start, [...kept, ...errands])
    const chances = this.brief.impulses ? chancesIn(gloss) : []
    const impulses = [...(this.brief.impulses?.[index] ?? []), ...this.initiative.overdue(index)]
    const words = new Set([
      ...chances,
      ...[...kept, ...errands, ...impulses, ...effects].map(({ word }) => word),
    ])
    for (const word of [...words].sort((a, b) => a - b)) {
      const cue = outlook.cue(index, word)
      if (word === 0) this.fetchSpeakers(gloss, cue)
      const onWord = <T extends { word: number }>(items: T[]) =>
        items.filter((item) => item.word === word)
      for (const { scenery } of onWord(effects))
        picture.shift(scenery?.piece, (at) => picture.arrangement.goalFor(at, scenery!))
      this.composition.ground = picture.ground
      const calls = [...onWord(kept), ...this.inOrderOfSpeech(onWord(errands), cue)]
      calls.sort((a, b) => countOrder(a) - countOrder(b) || (a.step ?? 0) - (b.step ?? 0))
      for (const together of Map.groupBy(
        calls,
        ({ count, step = 0 }) => `${count} ${step}`,
      ).values()) {
        for (const call of together) if ('id' in call) this.keep(call, cue)
        const asked = together.filter((call): call is Errand => !('id' in call))
        for (const errand of inCrowds(asked, this.composition)) this.run(errand, cue)
      }
      const hasMoved = onWord(impulses).some((impulse) => this.initiative.obey(impulse, cue))
      if (hasMoved || chances.includes(word))
        this.initiative.improve(
          gloss,
          cue,
          impulses.some((impulse) => impulse.word > word && impulse.strength > 1),
        )
    }
    const speaker = picture.stances.get(gloss.speakers[0] ?? '')
    const partner = picture.stances.get(outlook.partnerAt(index) ?? '')
    const seconds = outlook.cue(index, Infinity).time - outlook.cue(index, 0).time
    if (speaker) areaUse.record(speaker.at, partner?.at, seconds)
  }

  /** Whoever had to get up to reach something, and whom the story has sitting, sits down again. */
  private resumeSeats({ low }: Gloss, cue: Cue, calls: { who: string; word: number }[]) {
    const { picture, outlook } = this.composition
    for (const who of low) {
      const isUp = picture.stances.get(who)?.posture === 'standing'
      const isBusy =
        picture.isHeld(who, cue.time, 0) ||
        calls.some((call) => call.who === who && call.word === 0)
      if (!isUp || isBusy || !this.brief.isFree(who, cue.index) || this.isPinned(who)) continue
      const own = this.found.filter(({ move }) => move.who === who).map(({ move }) => move)
      const sat = own.findLast((move) => move.seat ?? isTraffic(move))
      const last = own.at(-1)
      const isToRise = outlook.next(who, cue.time)?.kind === 'rise'
      // One who got up for a reason of their own stays up.
      const roseUnbidden = own[own.indexOf(sat!) + 1]?.source === 'planner'
      const piece = last?.source !== 'planner' && (isToRise || !roseUnbidden) && sat?.seat
      const isByIt = distance(picture.stances.get(who)!.at, sat?.to ?? [0, 0]) < BY_THE_SEAT
      // To go to someone changes the picture, which is not then changed back.
      const aim =
        last?.receiver && !isByIt ? { person: last.receiver } : { piece: piece || undefined }
      if (piece && (isToRise || isByIt || !last?.receiver))
        this.run({ who, kind: 'sit', word: 0, step: 0, aim, isImplied: true }, cue)
    }
  }

  /** Whoever stands in a crowd stays in it until they speak. */
  private isOfTheCrowd(who: string, index: number): boolean {
    return this.crowd.has(who) && !this.composition.glosses[index]!.speakers.includes(who)
  }

  /** Whether they are where the director has crossed them to. */
  private isPinned(who: string): boolean {
    const last = this.found.findLast(({ move }) => move.who === who)?.move
    return last?.source === 'director' && last.kind !== 'place'
  }

  private keep(move: Move, cue: Cue) {
    const remade = this.brief.remade?.(move, cue)
    if (remade !== 'dropped') this.take(remade ?? { move }, cue)
  }

  private run(errand: Errand, cue: Cue) {
    const { picture } = this.composition
    const isUnwrittenSit = errand.kind === 'sit' && errand.direction === undefined
    if (isUnwrittenSit && this.isTooBrief(errand, cue)) return
    this.peaks.prepare(errand, cue)
    // They sit where the script has just sent them.
    const piece =
      isUnwrittenSit && !isAimed(errand.aim) && picture.tieOf(errand.who, cue.time, true)?.piece
    const isDoneAlready = !this.take(
      runErrand(this.composition, piece ? { ...errand, aim: { piece } } : errand, cue),
      cue,
    )
    if (!isDoneAlready || !errand.direction) return
    picture.rest(errand.who, cue.time)
    if (isAimed(errand.aim) && errand.isWhereabouts) picture.tie(errand.who, errand.aim, cue.time)
  }

  private isTooBrief({ who, margin = 0 }: Errand, { time }: Cue): boolean {
    const { outlook } = this.composition
    const stay = (outlook.next(who, time - 1e-6, 'sit')?.time ?? outlook.end) - time
    return stay < WORTH_SITTING && margin < SETTLED
  }

  private take(position: KeyPosition | undefined, cue: Cue): boolean {
    if (!position) return false
    this.found.push(position)
    if (position.isInCrowd) this.crowd.add(position.move.who)
    else if (position.move.to) this.crowd.delete(position.move.who)
    this.composition.picture.apply(position.move, cue.time)
    this.composition.ground = this.composition.picture.ground
    return true
  }

  /** A kept exit can leave someone off who still has a line. */
  private fetchSpeakers({ speakers, offstage }: Gloss, cue: Cue) {
    const calls = [...this.brief.kept[cue.index]!, ...this.brief.errands[cue.index]!]
    for (const who of offstage ? [] : speakers)
      if (this.brief.isFree(who, cue.index) && !calls.some((call) => call.who === who))
        this.run({ who, kind: 'enter', word: 0, step: 0, aim: {}, doorAim: {} }, cue)
  }

  /** Of a party that only enters, whoever speaks first leads. */
  private inOrderOfSpeech(errands: Errand[], cue: Cue): Errand[] {
    const [first] = errands
    const isParty = errands.every(
      ({ kind, who, follows, isFollowing }) =>
        enters({ kind }) && (follows ?? who) === first!.who && isFollowing === undefined,
    )
    if (errands.length < 2 || !isParty) return errands
    const { advice } = viewOf(this.composition, first!.who, cue, [[first!.who, 'is', 'entering']])
    const voice = this.composition.glosses
      .slice(cue.index, cue.index + 6)
      .map(({ speakers }) => errands.find(({ who }) => who === speakers[0]))
      .find(Boolean)
    if (!voice || !advice.seeks.some(({ name }) => name === 'order_of_speech')) return errands
    const rest = errands.filter((errand) => errand !== voice)
    return [
      { ...voice, follows: undefined },
      ...rest.map((errand) => ({ ...errand, follows: voice.who })),
    ]
  }
}

export function keyPositions(staging: Staging, composition: Composition, brief: Brief) {
  const positions = new KeyPositions(composition, brief)
  positions.open(staging)
  const effects = effectsIn(staging.scene)
  composition.glosses.forEach(({ line }, index, glosses) => {
    positions.play(index, effects.get(line.id)?.filter(({ scenery }) => scenery) ?? [])
    if ((glosses.length - 1 - index) % 20 === 0) brief.report?.((index + 1) / glosses.length)
  })
  return positions.found
}
