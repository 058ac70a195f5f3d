import { actionOf, enters, isTraffic, leaves, postureAfter } from '../../actions/catalogue'
import { eyeHeight, type Posture } from '../../actions/postures'
import { least } from '../../geometry/least'
import { ahead, bearing, distance, type Point, roundedPoint } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { type Ground, groundOf } from '../../route/ground'
import { placesFor } from '../../route/perches'
import { type SeatPlace, seatPlaces } from '../../route/seating'
import { staysPut } from '../../route/standing-by'
import { type Character, inProse } from '../../show/character'
import { Ledger } from '../../show/ledger'
import { type Aim, isRelative, type Move, otherIn } from '../../show/move'
import type { Shift } from '../../show/set'
import { Arrangement, goalOfMove } from '../../show/shift'
import type { Head } from '../../stagecraft/sight-lines'

/** Somewhere to be, with the height that the eyes would have there. */
export interface Spot extends Head {
  seat?: SeatPlace
}

/** Where someone rests between moves. Only hindsight changes one. */
export interface Stance extends Spot {
  who: string
  posture: Posture
  movedAt: number
  /** The marks held before this one, latest first. */
  earlier: Point[]
}

const MARKS_REMEMBERED = 3
/** Metres within which two can still be holding each other. */
export const TOGETHER = 1.1
/** Seconds for which a sleeper, or anyone who is keeping up a pose, is left alone. */
const LONGEST_POSE = 300
/** Seconds for which they keep by what the script has sent them to, though they may shift about it. */
const TIED = 45
/** Seconds for which the planner leaves someone where another authority put them. */
export const HOLD: Record<Move['source'], number> = { director: 30, script: 11, planner: 2.5 }

export const spotAt = (
  at: Point,
  character: Character,
  ground: Ground,
  posture: Posture = 'standing',
): Spot => ({
  at,
  radius: character.radius,
  eye: ground.levelAt(at) + eyeHeight(character, posture),
})

export const spotOn = (seat: SeatPlace, character: Character, ground: Ground): Spot => ({
  at: seat.at,
  radius: character.radius,
  eye: ground.levelAt(seat.at) + eyeHeight(character, seat.posture ?? 'seated', seat.level),
  seat,
})

/** The stage as the composer imagines it: everyone at rest, between one move and the next. */
export class Picture {
  readonly stances = new Map<string, Stance>()
  readonly lastDoor = new Map<string, string>()
  readonly leftByAt = new Map<string, number>()
  readonly cameAt = new Map<string, number>()
  readonly ledger: Ledger
  /** The last that anyone used. */
  latestDoor: string | undefined
  /** Those who have sat since they came on. */
  readonly sitters = new Set<string>()
  private readonly heldUntil = new Map<string, number>()
  private readonly sentAt = new Map<string, number>()

  private readonly ties = new Map<string, { aim: Aim; since: number; until: number }>()

  constructor(
    public arrangement: Arrangement,
    private readonly cast: Character[],
    private readonly isFullyDirected = false,
  ) {
    this.ledger = new Ledger(arrangement.set.props)
  }

  get ground(): Ground {
    return groundOf(this.arrangement.set)
  }

  /** Moves a piece, with whoever and whatever is on it. */
  shift(name: string | undefined, goalOf: (index: number) => Shift) {
    const before = this.arrangement
    const index = before.indexOf(name)
    if (index < 0) return
    const [goal, { outline, use }] = [goalOf(index), before.set.pieces[index]!]
    const carry = (at: Point) =>
      contains(outline, at) ? roundedPoint(before.carrying(index, goal)(at)) : at
    this.arrangement = before.after(index, goal)
    this.ledger.carry(({ at }) => carry(at))
    const { ground } = this
    for (const [who, stance] of this.stances) {
      const { seat, radius } = stance
      const at = use === 'floor' || seat ? carry(stance.at) : stance.at
      const own = seat && seatPlaces(ground, radius).find((place) => distance(place.at, at) < 0.05)
      // Routing will have them step clear of it.
      const isClear = seat || contains(outline, stance.at) || ground.isFree(at, radius)
      this.stances.set(who, {
        ...stance,
        at: isClear ? at : (ground.freeAround(at, radius).next().value ?? at),
        seat: own ?? seat,
      })
    }
  }

  /** The same stage with people placed otherwise, to think with. */
  imagined(stances: Stance[]): Picture {
    const own = { stances: new Map(stances.map((stance) => [stance.who, stance])) }
    return Object.assign(Object.create(this) as Picture, own)
  }

  characterOf(who: string): Character {
    return this.cast.find(({ name }) => name === who)!
  }

  others(who: string): Stance[] {
    return [...this.stances.values()].filter((stance) => stance.who !== who)
  }

  /** What is more urgent waits fewer `seconds` for a move of the script's to have been seen. */
  isHeld(who: string, time: number, seconds = HOLD.script): boolean {
    const rests = time < (this.sentAt.get(who) ?? -Infinity) + seconds
    return rests || time < (this.heldUntil.get(who) ?? 0) || this.ledger.lifeOf(who) === 'dead'
  }

  /** Where the script has put them, while that still holds. It holds less long against a want. */
  tieOf(who: string, time: number, isWanting = false): Aim | undefined {
    const tie = this.ties.get(who)
    return tie && time < (isWanting ? tie.since + TIED / (this.isFullyDirected ? 1 : 3) : tie.until)
      ? tie.aim
      : undefined
  }

  tie(who: string, aim: Aim | undefined, time: number) {
    if (!aim || aim.away || aim.purpose || aim.point || isRelative(aim))
      return void this.ties.delete(who)
    const until = time + (this.isFullyDirected ? Infinity : TIED)
    this.ties.set(who, { aim, since: time, until })
    if (aim.person && !this.tieOf(aim.person, time))
      this.ties.set(aim.person, { aim: { person: who }, since: time, until: time + TIED })
  }

  /** Leaves them where the script has just put them. */
  rest(who: string, time: number) {
    this.sentAt.set(who, time)
  }

  engage(who: string, time: number) {
    this.hold(who, time + HOLD.script)
  }

  private hold(who: string, until: number) {
    this.heldUntil.set(who, Math.max(until, this.heldUntil.get(who) ?? 0))
  }

  /** Why a move cannot be made now, in a sentence. */
  objectionTo(move: Move): string | undefined {
    const { roles, needs, placement } = actionOf(move)
    const [self, whom] = [
      this.stances.get(move.who),
      otherIn(move) ?? this.ledger.partnerOf(move.who),
    ]
    const other = this.stances.get(whom ?? '')
    if (whom && !other && (roles?.whom === 'needed' || (move.prop && move.aim?.person)))
      return `${inProse(whom)} is off stage at that word.`
    if (needs?.other === 'down' && other?.posture === 'standing')
      return `${inProse(whom!)} is standing already.`
    const life =
      whom && (needs?.other === 'up' || needs?.other === 'down') && this.ledger.lifeOf(whom)
    if (life === 'dead') return `${inProse(whom!)} is dead.`
    if (needs?.other === 'joined' && self && other && distance(self.at, other.at) > TOGETHER)
      return `${inProse(move.who)} and ${inProse(whom!)} are not together.`
    if (placement?.on && !move.to)
      return `There is no room for that on the ${move.seat ?? move.door}.`
    return this.ledger.objectionTo(move)
  }

  apply(move: Move, time: number) {
    const { who, kind, door, source, aim } = move
    const { seconds = 0, lasts = 0, footwork } = actionOf(move)
    this.ledger.record(move)
    if (kind === 'shift')
      this.shift(move.piece, (index) => goalOfMove(this.arrangement, index, move))
    if (door && isTraffic(move)) this.lastDoor.set(who, (this.latestDoor = door))
    if (enters(move)) this.cameAt.set(who, time)
    if (leaves({ kind })) {
      this.stances.delete(who)
      for (const each of [this.heldUntil, this.sentAt, this.sitters]) each.delete(who)
      this.ties.delete(who)
      if (door) this.leftByAt.set(door, time)
      return
    }
    // Where the planner chose the mark, an entrance binds it no more than its own moves.
    const isFreeChoice = source === 'script' && enters({ kind }) && !aim
    if (isFreeChoice) this.hold(who, time + HOLD.planner)
    // An opening place is no reason not to move on the first line.
    else if (source === 'script' && kind !== 'place') this.rest(who, time)
    else if (kind !== 'place') this.hold(who, time + HOLD[source])
    if (move.seat) this.sitters.add(who)
    if (aim?.person && source !== 'planner') this.rest(aim.person, time)
    if (source !== 'planner' && (move.to ?? move.receiver))
      this.tie(
        who,
        source === 'script' ? (move.receiver ? { person: move.receiver } : aim) : undefined,
        time,
      )
    const before = this.stances.get(who)
    const other = this.stances.get(move.receiver ?? '')
    for (const each of other ? [who, other.who] : [who])
      this.hold(each, time + seconds + Math.min(lasts, LONGEST_POSE))
    const from = move.to ?? before?.at
    const back =
      other && from && footwork?.recoil && ahead(other.at, bearing(from, other.at), footwork.recoil)
    if (back && !other.seat && this.ground.isFree(back, other.radius))
      this.stances.set(other.who, { ...other, at: back })
    if (!move.to && staysPut(actionOf(move), before?.seat)) return
    const spot = this.spotAfter(move, before)
    if (!spot) return
    const posture = spot.seat ? (spot.seat.posture ?? 'seated') : (postureAfter(move) ?? 'standing')
    const earlier = before ? [before.at, ...before.earlier].slice(0, MARKS_REMEMBERED) : []
    const isChange = !before || distance(before.at, spot.at) > 0.85 || posture !== before.posture
    const movedAt = isChange ? time : before.movedAt
    this.stances.set(who, { ...spot, who, posture, movedAt, earlier })
  }

  private spotAfter(move: Move, before?: Stance): Spot | undefined {
    const { who, to, door } = move
    const { ground } = this
    const character = this.characterOf(who)
    const place = least(placesFor(move, ground, character.radius), ({ at }) =>
      distance(at, to ?? before?.at ?? at),
    )
    if (place) return spotOn(place, character, ground)
    const doorway = ground.set.doors.find(({ name }) => name === door) ?? ground.set.doors[0]
    const wanted = to ?? before?.seat?.approach ?? before?.at ?? character.start ?? doorway?.at
    const at = wanted && ground.freeAround(wanted, character.radius).next().value
    return at && spotAt(at, character, ground, postureAfter(move))
  }
}
