// What the rules are told of the beat that a line is in.
import { HOT } from '../../breakdown/drama/beats'
import type { Drama } from '../../breakdown/drama/drama'
import type { Fact } from './situation'

export const beatAt = ({ beats }: Drama, index: number) =>
  beats.findLastIndex(({ first }) => first <= index)

export function dramaticFacts(drama: Drama, index: number, who: string): Fact[] {
  const at = beatAt(drama, index)
  const { beats, servants, guests, meals } = drama
  const beat = beats[at]
  if (!beat) return []
  const before = beats.slice(0, at)
  const lastWinner = before.slice(-2).findLast(({ upperHand }) => upperHand)?.upperHand
  const wooed = before
    .flatMap(({ wants }) => wants)
    .findLast((want) => want.who === who && (want.wish === 'woo' || want.wish === 'refuse'))
  const facts: (Fact | false)[] = [
    ...beat.wants.flatMap(({ who: wanter, wish, of }): Fact[] => [
      [wanter, 'wants_to', wish],
      ...(of ? [[wanter, 'wants_it_of', of] as Fact] : []),
    ]),
    beat.heat >= HOT && ['beat', 'is', 'hot'],
    !!beat.isClimax && ['beat', 'is', 'the_climax'],
    meals.includes(at) && ['beat', 'is', 'a_meal'],
    beats.slice(at + 1).some(({ isClimax }) => isClimax) && ['climax', 'is', 'to_come'],
    beat.upperHand === who && [who, 'has', 'the_upper_hand'],
    beat.upperHand === who &&
      !!lastWinner &&
      lastWinner !== who && [who, 'is', 'turning_the_tables'],
    wooed?.wish === 'woo' && !!wooed.of && [who, 'has_wooed', wooed.of],
    servants.includes(who)
      ? [who, 'is_a', 'servant']
      : guests.length > 0 && [who, 'is_a', guests.includes(who) ? 'guest' : 'host'],
  ]
  return facts.filter((fact) => fact !== false)
}
