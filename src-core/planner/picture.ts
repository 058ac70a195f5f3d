import { actionOf, enters, leaves, postureAfter } from '../actions/catalogue'
import { eyeHeight, type Posture } from '../actions/postures'
import { distance, type Point } from '../geometry/point'
import { least } from '../geometry/least'
import type { Ground } from '../route/ground'
import { type SeatPlace, seatPlaces } from '../route/seating'
import type { Character } from '../show/character'
import type { Move } from '../show/move'
import type { Head } from '../stagecraft/sight-lines'

/** Somewhere to be, with the height that the eyes would have there. */
export interface Spot extends Head {
  seat?: SeatPlace
}

/** Where someone rests between moves. Never changed once made. */
export interface Stance extends Spot {
  who: string
  posture: Posture
  movedAt: number
  /** The marks held before this one, latest first. */
  earlier: Point[]
}

const MARKS_REMEMBERED = 3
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
  ...spotAt(seat.at, character, ground, 'seated'),
  seat,
})

/** The stage as the composer imagines it: everyone at rest, between one move and the next. */
export class Picture {
  readonly stances = new Map<string, Stance>()
  readonly lastDoor = new Map<string, string>()
  readonly leftByAt = new Map<string, number>()
  private readonly heldUntil = new Map<string, number>()

  constructor(
    private readonly ground: Ground,
    private readonly cast: Character[],
  ) {}

  characterOf(who: string): Character {
    return this.cast.find(({ name }) => name === who)!
  }

  others(who: string): Stance[] {
    return [...this.stances.values()].filter((stance) => stance.who !== who)
  }

  isHeld(who: string, time: number): boolean {
    return time < (this.heldUntil.get(who) ?? 0)
  }

  hold(who: string, until: number) {
    this.heldUntil.set(who, Math.max(until, this.heldUntil.get(who) ?? 0))
  }

  apply(move: Move, time: number) {
    const { who, kind, door, source, aim } = move
    if (door) this.lastDoor.set(who, door)
    if (leaves({ kind })) {
      this.stances.delete(who)
      this.heldUntil.delete(who)
      if (door) this.leftByAt.set(door, time)
      return
    }
    // Where the planner chose the mark, an entrance or an opening place binds it no more than its own moves.
    const isFreeChoice = source === 'script' && (enters({ kind }) || kind === 'place') && !aim
    const authority = isFreeChoice
      ? 'planner'
      : kind === 'place' && source === 'director'
        ? 'script'
        : source
    this.hold(who, time + HOLD[authority])
    if (aim?.person && source !== 'planner') this.hold(aim.person, time + HOLD.script / 2)
    const before = this.stances.get(who)
    if (actionOf(move).isOnTheSpot && !move.to) return
    const spot = this.spotAfter(move, before)
    if (!spot) return
    const posture = spot.seat ? 'seated' : (postureAfter({ kind }) ?? 'standing')
    const earlier = before ? [before.at, ...before.earlier].slice(0, MARKS_REMEMBERED) : []
    const isChange = !before || distance(before.at, spot.at) > 0.85 || posture !== before.posture
    const movedAt = isChange ? time : before.movedAt
    this.stances.set(who, { ...spot, who, posture, movedAt, earlier })
  }

  private spotAfter({ who, kind, to, seat, door }: Move, before?: Stance): Spot | undefined {
    const { ground } = this
    const character = this.characterOf(who)
    const place = least(
      seat ? seatPlaces(ground, character.radius).filter(({ piece }) => piece.name === seat) : [],
      ({ at }) => distance(at, to ?? before?.at ?? at),
    )
    if (place) return spotOn(place, character, ground)
    const doorway = ground.set.doors.find(({ name }) => name === door) ?? ground.set.doors[0]
    const wanted = to ?? before?.seat?.approach ?? before?.at ?? character.start ?? doorway?.at
    const at = wanted && ground.freeAround(wanted, character.radius).next().value
    return at && spotAt(at, character, ground, postureAfter({ kind }))
  }
}
