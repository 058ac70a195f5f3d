import type { Beat } from '../breakdown/drama/beats'
import type { Breakdown } from '../breakdown/drama/interpretation'
import type { Intent } from '../breakdown/story/intent'
import { isSame } from '../show/edits/lists'
import type { Ruling } from '../show/ruling'
import type { Prop } from '../show/set'
import type { Scope } from './compose'

interface Told {
  reading: Breakdown
  props: Prop[]
  rulings: Ruling[]
}

/** What is asked of someone at each line. The first has their opening place too. */
function askedOf(who: string, { reading: { opening, glosses }, props }: Told) {
  const essence = ({ kind, word, aim, prop, seated }: Intent) => [
    ...[kind, word, aim, seated],
    props.find(({ name }) => name === prop),
  ]
  return glosses.map(({ intents, onstage }, index) => [
    onstage.includes(who),
    [...(index === 0 ? opening : []), ...intents].filter((each) => each.who === who).map(essence),
  ])
}

/** Each person whose story has changed, from the first line at which it has until they next come on. */
export function retoldParts(before: Told, after: Told): Scope[] {
  const { glosses } = after.reading
  const people = [before, after].flatMap(({ reading }) => [
    ...reading.opening,
    ...reading.glosses.flatMap(({ intents }) => intents),
  ])
  return [...new Set(people.map(({ who }) => who))].flatMap((who): Scope[] => {
    const [old, now] = [askedOf(who, before), askedOf(who, after)]
    const changed = [...now.keys()].filter((index) => !isSame(old[index], now[index]))
    if (changed.length === 0) return []
    const off = glosses.findIndex(
      ({ onstage }, at) => at >= changed.at(-1)! && !onstage.includes(who),
    )
    return [{ who, lines: [glosses[changed[0]!]!.line.id, glosses.at(off)!.line.id] }]
  })
}

/** The beats that are not as they were, where the director has moved one or changed what someone wants. */
export function rethoughtBeats(before: Told, after: Told): Scope[] {
  const ofBeats = ({ rulings }: Told) =>
    rulings.filter(({ kind }) => kind === 'beat' || kind === 'want')
  if (isSame(ofBeats(before), ofBeats(after))) return []
  const { glosses, drama } = after.reading
  const essence = ({ first, last, wants }: Beat) => [first, last, wants]
  return drama.beats
    .filter((beat) =>
      before.reading.drama.beats.every((old) => !isSame(essence(old), essence(beat))),
    )
    .map(({ first, last }) => ({ lines: [glosses[first]!.line.id, glosses[last]!.line.id] }))
}
