import type { Company } from './company'
import type { Action } from './directions/actions'
import type { Direction } from './directions/parse-direction'
import { isVoice } from './directions/vocabulary'
import type { Foresight } from './foresight'
import type { Beat, Intent } from './intent'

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

/** Who has come and gone so far, and what that implies of those for whom the script does not say. */
export class Attendance {
  readonly seen = new Set<string>()
  speeches = 0
  hasTraffic = false
  /** When each last left or came on, and when unnamed people last came on. */
  readonly leftAt = new Map<string, number>()
  readonly cameAt = new Map<string, number>()
  private crowdAt = -1
  /** Those on stage who came as followers, and may leave as such. */
  readonly attending = new Set<string>()
  private readonly heardOffAt = new Map<string, number>()

  /** `opening` gains whoever turns out to have been there from the start. */
  constructor(
    /** Those that have been read. */
    readonly beats: Beat[],
    readonly company: Company,
    readonly directions: Direction[][],
    readonly opening: Map<string, Intent>,
    readonly foresight: Foresight,
    /** By line, those who turn out to have come on among unnamed followers. It gains them too. */
    private readonly followers: Map<number, Set<string>>,
  ) {
    for (const who of opening.keys()) this.arrive(who)
  }

  bringOnSpeaker(beat: Beat, opening: Direction[]) {
    const index = this.beats.length
    const entersOwnLine = (directions: Direction[]) =>
      directions.some(({ actions }) =>
        actions.some(
          ({ act, subject, isOthers }) =>
            subject.names.length === 0 &&
            (act === 'enter' || (act === 'return' && !subject.pronoun && !isOthers)),
        ),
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
      const isMarkedOff = isVoice(who) || opening.some(({ offstage }) => offstage)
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
  assumePresent(beat: Beat, who: string, word: number) {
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
  slipOff(beat: Beat, who: string): boolean {
    const isBusy = ({ speakers, intents }: Beat) =>
      speakers.includes(who) || intents.some((intent) => intent.who === who)
    const leaving = this.beats.findLastIndex(isBusy) + 2
    if (isBusy(beat) || leaving >= this.beats.length) return false
    this.beats[leaving]!.intents.unshift({ who, kind: 'exit', word: 0, step: 0, aim: {} })
    for (const later of [...this.beats.slice(leaving), beat])
      later.onstage = later.onstage.filter((name) => name !== who)
    return true
  }

  arrive(who: string) {
    this.company.onstage.add(who)
    this.company.dead.delete(who)
    this.seen.add(who)
    this.heardOffAt.delete(who)
  }

  /** Nobody leaves as "he" or "they" who has more to say. */
  meantBy({ act, subject, isGeneral, mayStay, comesBack }: Action): string[] {
    const { company, foresight } = this
    const index = this.beats.length
    if (act === 'enter' && subject.pronoun === 'they')
      return [...this.leftAt]
        .filter(
          ([who, at]) => at === Math.max(...this.leftAt.values()) && !company.onstage.has(who),
        )
        .map(([who]) => who)
    // Whoever left on an earlier line can only come back.
    const gone = [...this.leftAt].flatMap(([who, at]) =>
      at < index && !company.onstage.has(who) && act !== 'enter' && act !== 'return' ? who : [],
    )
    if (act !== 'exit' || !subject.pronoun || mayStay || comesBack)
      return company.resolve(subject, [], gone)
    const needed = company.present.filter((who) => foresight.isNeeded(who, index))

    if (/^s?he$/.test(subject.pronoun) && needed.length === company.present.length)
      return company.resolve(subject).slice(0, 1)
    const free = company.resolve(isGeneral ? { ...subject, pronoun: 'all' } : subject, [], needed)
    return free.length > 0 && company.fits(free[0]!, subject.pronoun)
      ? free
      : company.resolve(subject)
  }

  /** Those who come or go as "attendants" or "others". */
  unnamedIn({ act, hasFollowers, hasOwnTrain }: Action, leaders: string[]): string[] {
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
}
