import type { Action, DoorState, Join, PropPlace } from '../actions/action'
import { actionOf, isTraffic, opens, postureAfter } from '../actions/catalogue'
import type { Point } from '../geometry/point'
import { inProse } from './character'
import { type Move, otherIn } from './move'
import { handled, placeOfProp } from './props'
import type { Prop } from './set'

const HANDS = 2
const PLACES: Record<Exclude<PropPlace, 'another'>, string> = {
  hand: 'it is in hand already',
  set: 'it is lying on the set',
  pocket: 'it is in a pocket',
  worn: 'it is being worn',
  drawer: 'it is in a drawer',
  wings: 'it is off stage',
}

/** To use or part with a prop that is in hand takes no other hand. */
export function takesAHand({ pose, effects, roles, isOnTheSpot }: Action): boolean {
  if (roles?.prop) return effects?.prop === 'hand'
  const targets = [...(pose?.own.near ?? []), ...(pose?.own.far ?? [])]
  return !isOnTheSpot && targets.some((target) => !target.startsWith('own '))
}

/** What moves leave changed, other than where people are, and so what the next can need. */
export class Ledger {
  private readonly props: Map<string, Prop>
  private readonly lives = new Map<string, 'unconscious' | 'dead'>()
  private readonly doors = new Map<string, { state: DoorState; by: string }>()
  private readonly partners = new Map<string, { whom: string; join: Join }>()

  constructor(props: Prop[]) {
    this.props = new Map(props.map((prop) => [prop.name, prop]))
  }

  prop(name = ''): Prop | undefined {
    return this.props.get(name)
  }

  /** Moves each prop that is lying on the set, or in a drawer. */
  carry(placeOf: (prop: Prop) => Point) {
    for (const prop of this.props.values())
      if (!prop.holder && prop.kept !== 'wings')
        this.props.set(prop.name, { ...prop, at: placeOf(prop) })
  }

  inHandOf(who: string): Prop[] {
    return [...this.props.values()].filter((prop) => placeOfProp(prop, who) === 'hand')
  }

  lifeOf(who: string) {
    return this.lives.get(who)
  }

  partnerOf(who: string) {
    return this.partners.get(who)?.whom
  }

  joinOf(who: string) {
    return this.partners.get(who)?.join
  }

  /** Why a move cannot be made, in a sentence. */
  objectionTo(move: Move): string | undefined {
    const [action, { who, door, follows }] = [actionOf(move), move]
    const name = inProse(who)
    const isTaken = follows !== undefined && this.partnerOf(who) === follows
    if (this.lifeOf(who) === 'dead' && !isTaken && action.effects?.life !== 'dead')
      return `${name} is dead.`
    const lock = this.doors.get(door ?? '')
    // Whoever locked it has the key.
    const isBarred = isTraffic(move) ? lock?.by !== who : action.needs?.door === 'unlocked'
    if (lock?.state === 'locked' && isBarred) return `The ${door} is locked.`
    if (action.needs?.other === 'joined' && !this.partnerOf(who))
      return `${name} is not holding anyone, and is not held.`
    const inHand = this.inHandOf(who)
    if (inHand.length >= HANDS && takesAHand(action) && !inHand.includes(this.prop(move.prop)!))
      return `${name}’s hands are full, with ${inHand.map((prop) => `the ${prop.name}`).join(' and ')}.`
    return this.objectionToProp(move)
  }

  objectionToProp(move: Move): string | undefined {
    const [{ needs, roles }, name] = [actionOf(move), inProse(move.who)]
    if (!needs?.prop || (!move.prop && roles?.prop === 'optional')) return undefined
    const prop = this.prop(move.prop)
    if (!prop) return `${name} cannot handle the ${move.prop ?? 'prop'}: it is not on this set.`
    const place = placeOfProp(prop, move.who)
    if (needs.prop.includes(place)) return undefined
    const where = place === 'another' ? `${inProse(prop.holder!)} has it` : PLACES[place]
    return needs.prop[0] === 'hand'
      ? `${name} does not have the ${prop.name}: ${where}.`
      : `${name} cannot do that with the ${prop.name}: ${where}.`
  }

  record(move: Move) {
    const [{ effects, isOnTheSpot, needs }, { who, door, follows }] = [actionOf(move), move]
    const [prop, other, partner] = [this.prop(move.prop), otherIn(move), this.partnerOf(who)]
    if (prop) this.props.set(prop.name, handled(prop, move))
    if (door && effects?.door && !effects.door.endsWith('curtained'))
      this.doors.set(door, { state: effects.door, by: who })
    else if (door && isTraffic(move)) this.doors.delete(door)
    const isTaken = follows !== undefined && partner === follows
    if (effects?.life) this.lives.set(who, effects.life)
    else if (!isTaken && !opens(move) && !isOnTheSpot && postureAfter(move) !== 'lying')
      this.lives.delete(who)
    // A plain move may be one half of a walk together.
    if (partner && (needs?.other === 'joined' || other)) this.part(who)
    if (effects?.join && other) {
      this.part(other)
      const { join } = effects
      this.partners.set(who, { whom: other, join }).set(other, { whom: who, join })
    }
  }

  private part(who: string) {
    this.partners.delete(this.partnerOf(who) ?? '')
    this.partners.delete(who)
  }
}
