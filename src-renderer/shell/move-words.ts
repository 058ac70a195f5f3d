import { boundsOf } from '#core/geometry/polygon'
import { areaInWords, finerAreaAt } from '#core/show/areas'
import { inProse } from '#core/show/character'
import type { Move } from '#core/show/move'
import type { StageSet } from '#core/show/set'

/** A move as a sentence, for those who do not read the notation. */
export function moveInWords(
  { who, kind, to, seat, door, aim, prop, receiver }: Move,
  set: StageSet,
): string {
  const area = to && areaInWords(finerAreaAt(to, boundsOf(set.floor)))
  const thing = aim?.person
    ? inProse(aim.person)
    : (aim?.piece ?? aim?.mark) && `the ${aim?.piece ?? aim?.mark}`
  const place = thing
    ? `${aim?.away ? 'away from' : 'to'} ${thing}`
    : area === 'centre'
      ? 'to centre'
      : area
  const by = door && `by the ${door}`
  const phrases: Record<Move['kind'], (string | undefined)[]> = {
    place: ['is discovered', seat ? `on the ${seat}` : area],
    enter: ['enters', by, seat ? `and sits on the ${seat}` : place && `and crosses ${place}`],
    exit: ['leaves', by],
    cross: ['crosses', place],
    sit: ['sits', seat ? `on the ${seat}` : area],
    rise: ['rises'],
    bow: ['bows', thing && place],
    point: ['points', thing && `at ${thing}`],
    shake: ['shakes hands', thing && `with ${thing}`],
    kneel: ['kneels', area],
    lie: ['lies down', area],
    turn: ['turns', thing && place],
    take: [`takes the ${prop}`],
    give: [`gives the ${prop}`, receiver && `to ${inProse(receiver)}`],
    put: [`puts down the ${prop}`],
  }
  return [inProse(who), ...phrases[kind]].filter(Boolean).join(' ')
}
