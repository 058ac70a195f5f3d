import { least } from '../../geometry/least'
import { distance, type Point } from '../../geometry/point'
import { contains, middleOf } from '../../geometry/polygon'
import { furnitureCalled } from '../../show/furniture'
import type { Staging } from '../../show/show'

/** "second wine glass" is a glass, and "oak sideboard" both a sideboard and a cabinet. */
export function kindsOf({ name, kind }: { name: string; kind?: string }): string[] {
  const lastWord = /\p{L}+(?=\P{L}*$)/u.exec(name.toLowerCase())?.[0]
  return [...new Set([kind, furnitureCalled(name)?.kind, lastWord])].filter(
    (each) => each !== undefined,
  )
}

/** What a direction's noun names on this set. "The table" is the one with most on it, and "the door" the nearest. */
export function thingMeant(
  noun: string,
  { set, cast }: Staging,
  from: Point = middleOf(set.floor),
): string {
  if ([cast, set.props, set.pieces, set.doors, set.marks].flat().some(({ name }) => name === noun))
    return noun
  const kinds = kindsOf({ name: noun })
  const piece = least(
    set.pieces.filter((each) => kindsOf(each).some((kind) => kinds.includes(kind))),
    ({ outline }) =>
      distance(from, middleOf(outline)) -
      100 * set.props.filter(({ at }) => contains(outline, at)).length,
  )
  const doors = set.doors.filter(
    ({ name, kind = 'door' }) => kind === noun || name.toLowerCase().includes(noun),
  )
  return (piece ?? least(doors, ({ at }) => distance(from, at)))?.name ?? noun
}
