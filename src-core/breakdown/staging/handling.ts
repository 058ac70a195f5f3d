import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import type { Thing } from '../grammar/term'
import type { StoryEvent } from '../search/events'
import { NOUNS } from '../words/things'
import type { Floor } from './floor'
import { type Hands, PERSONAL, type Source, type Tracked } from './hands'

const SOURCES: Partial<Record<MoveKind, Source['kept']>> = {
  produce: 'pocket',
  doff: 'worn',
  unstow: 'drawer',
}

export interface Occasion {
  /** Whom it is given to. */
  whom?: string
  /** Whether they are found with it, as at an entrance. */
  isHad: boolean
  /** The words of the last few lines, latest first. */
  talk(lines: number): string[]
}

/** What is at hand for a verb that names nothing, such as "reads". */
function implementFor(
  { who, reading, claim }: StoryEvent,
  hands: Hands,
  { isHad, talk }: Occasion,
): Tracked | Thing | undefined {
  const nouns = (reading.implements ?? []).map((noun) => NOUNS.get(noun)!)
  const fits = ({ family }: Tracked) => nouns.some((noun) => noun.family === family)
  const own =
    hands.inHand(who).findLast(fits) ??
    hands.props.findLast((prop) => fits(prop) && prop.holder === who)
  if (own) return own
  if (hands.latest && fits(hands.latest) && reading.act === 'read' && !isHad) return hands.latest
  const spoken =
    nouns.length > 0
      ? talk(4)
          .flatMap((word) => NOUNS.get(word) ?? [])
          .find(({ family }) => nouns.some((noun) => noun.family === family))
      : undefined
  // What is read aloud is more often a letter.
  const usual = reading.act === 'read' && !isHad ? NOUNS.get('letter') : nouns[0]
  return claim?.direction && (spoken ?? usual)
}

/** Lines for which the prop that was last handled is still in mind. */
const IN_MIND = 3

/** "It" is what has just been handled, or else what has just been spoken of: "Here's the key. (Gives it.)" */
function meantByIt(
  { who, line, reading, claim }: StoryEvent,
  hands: Hands,
  { talk }: Occasion,
): Tracked | Thing | undefined {
  const own = /^(give|put|pocket|stow)$/.test(reading.act) ? hands.inHand(who).at(-1) : undefined
  const { latest } = hands
  if (latest?.line === line || !claim?.direction) return latest
  const spoken = (lines: number) =>
    talk(lines)
      .flatMap((word) => NOUNS.get(word) ?? [])
      .find(({ type }) => type === 'prop')
  if (!own) return spoken(2) ?? latest
  return (line - own.line > IN_MIND && spoken(1)) || own
}

/** Carries out an event with a prop, after whatever it takes to get hold of it. Gives the prop, if there is one to be had. */
export function handle(
  event: StoryEvent,
  hands: Hands,
  floor: Floor,
  occasion: Occasion,
): Tracked | undefined {
  const { whom, isHad } = occasion
  const { who, reading, claim } = event
  const { act, from, to } = reading
  const isTaking = /^(take|unstow)$/.test(act)
  const pieceIn = (thing?: Thing) =>
    thing && thing.type !== 'door' && thing.type !== 'place'
      ? floor.pieceMeant(thing, who)
      : undefined
  const piece =
    pieceIn(from?.thing ?? (act === 'unstow' ? to?.thing : undefined)) ??
    (act === 'unstow' ? floor.surfaceFor(who) : undefined)
  const source: Source = {
    piece,
    person: from?.person && claim?.others.get(from.person),
    kept: piece && act !== 'unstow' ? undefined : SOURCES[act as MoveKind],
  }
  if (act === 'unstow' && !piece) source.kept = undefined
  hands.line = event.line
  const isIt = reading.prop?.type === 'it'
  const thing = isIt
    ? meantByIt(event, hands, occasion)
    : (reading.prop ?? implementFor(event, hands, occasion))
  if (!thing) return undefined
  let prop = 'touched' in thing ? thing : hands.meant(thing, who, source, isTaking)
  const isTheirs = prop?.holder === who
  // Talk alone moves a thing only between those who plainly have to do with it.
  if (
    !claim?.direction &&
    !isTheirs &&
    ((prop && reading.sign !== 'shown') ||
      isIt ||
      !/^(order (taken up|obeyed)|shown)$/.test(reading.sign))
  )
    return undefined
  if (
    prop &&
    !isTheirs &&
    prop.kept !== 'wings' &&
    !('touched' in thing) &&
    (isHad ||
      (!isTaking &&
        PERSONAL.test(prop.family ?? '') &&
        floor.of(who).isSeated &&
        !prop.holder &&
        !floor.isNear(who, prop.at)))
  )
    prop = undefined
  if (prop?.holder && !isTheirs && act === 'use' && (isIt || reading.sign === 'gesture'))
    return void hands.touch(prop)
  prop ??= hands.supply(thing as Thing, who, source, isHad, isTaking || act === 'wear')
  if (!prop) return undefined
  if (
    (prop.kept === 'worn' && (act === 'wear' || (act === 'use' && !isHad && prop.touched > 0))) ||
    (act === 'pocket' && prop.kept === 'pocket' && prop.touched > 0)
  )
    return prop
  if (act === 'give' && prop.holder === whom) return prop
  hands.obtain(who, prop)
  if (prop.holder !== who || prop.kept) return undefined
  const goal = ACTIONS[act as MoveKind]?.effects?.prop
  if (goal === 'another' && whom) hands.give(who, prop, whom)
  else if (goal === 'pocket' || goal === 'worn') hands.keep(who, prop, goal)
  else if (goal === 'set' || goal === 'drawer') {
    const named = pieceIn(to?.thing) ?? (goal === 'drawer' ? floor.surfaceFor(who) : undefined)
    hands.put(who, prop, named, goal === 'drawer' && named ? 'stow' : 'put')
  }
  return prop
}
