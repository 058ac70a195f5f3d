import { isPlaced, type Where } from './path'
import { type Framed, type Said, someone } from './said'
import type { Reading } from './statement'

/** Of these, "it" is furniture, and an area after the piece is where it goes. */
const OF_FURNITURE = /^(drag|wheel|shove|haul|shift)$/
const OF_PUTTING = /^(place|set|put)$/

/** "Pushes the chair by the table" may only say which chair. */
const TOWARDS =
  /^(to|towards?|into|beside|near|nearer|against|opposite|alongside|between|before|behind|front|up|down)$/

/** Metres that a chair is drawn nearer. */
const HITCH = 0.5

/** Nothing unless the words say where it goes: to push back a chair is only to get up. */
export function movingFurniture({ who, match, path, whole, clause }: Framed): Said[] | undefined {
  const [piece, { lemma }] = [match.piece!, clause.verb!]
  const isHeavy = OF_FURNITURE.test(lemma)
  if (piece.type === 'it' ? !isHeavy : piece.isFloor) return undefined
  const says = (pattern: RegExp) => clause.rest.some(({ word }) => pattern.test(word))
  const { to, measures } = path
  const isSent =
    isPlaced(to) &&
    !/^(place|prop|other)$/.test(to.thing?.type ?? '') &&
    !/^(on|onto|upon|under)$/.test(to.by ?? '') &&
    (TOWARDS.test(to.by ?? '') ||
      !!(to.area ?? to.mark) ||
      OF_PUTTING.test(lemma) ||
      (isHeavy && !!to.side))
  const goal: Where | undefined = isSent
    ? { ...to, ...measures }
    : says(/^(nearer|closer)$/) || (/^(draw|pull)$/.test(lemma) && whole.particles.has('up'))
      ? { person: someone() }
      : whole.particles.has('forward')
        ? { area: { name: 'D' }, metres: 0.8 }
        : undefined
  const saying = (reading: Partial<Reading>) => [
    { who, readings: [{ act: 'shift' as const, sign: 'cross', ...reading }] },
  ]
  const isSlight = says(/^(slightly|little|nearer|closer)$/) && !goal?.metres
  if (goal) return saying({ piece, to: isSlight ? { ...goal, metres: HITCH } : goal })
  return piece.area && (isHeavy || lemma === 'move') && whole.particles.size === 0
    ? saying({ piece: { ...piece, area: undefined }, to: { area: piece.area } })
    : undefined
}
