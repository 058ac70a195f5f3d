import type { StageSet } from '../../show/set'
import type { StoryEvent } from '../search/events'
import { placeBehind, samePlace } from '../words/places'
import { isCalled, opensOn } from './on-the-set'

/** The piece or the door that a direction sends someone to, if the set has nothing of the kind. */
export function lackIn(
  { reading: { act, to, way }, claim }: StoryEvent,
  set: StageSet,
): string | undefined {
  const { thing } = (act === 'enter' || act === 'exit' ? way : to) ?? {}
  if (!thing || !claim?.direction || act === 'turn' || act === 'point') return undefined
  if (thing.type === 'piece')
    return set.pieces.some((piece) => isCalled(piece, thing)) ? undefined : thing.noun
  const place = thing.type === 'place' ? thing.noun : thing.leads
  // A door that is given a side is whichever is there, and a wing leads anywhere.
  if (!way || !place || way.area || set.doors.some(({ kind }) => kind === 'wing')) return undefined
  const fits = set.doors.some((door) => opensOn(door, thing) || samePlace(place, placeBehind(door)))
  return fits ? undefined : `${place} door`
}
