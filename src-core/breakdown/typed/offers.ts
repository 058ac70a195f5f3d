import { ACTIONS, type MoveKind } from '../../actions/catalogue'
import { NINE_AREAS } from '../../show/areas'
import { inProse } from '../../show/character'
import { isPortable, kindOf } from '../../show/furniture-shapes'
import type { StageSet } from '../../show/set'
import { slotsOf } from '../words/slots'

export interface Offer {
  /** What is typed after the doer's name. */
  text: string
  /** Only the names in it. */
  label: string
}

/** Each way that an action can be typed on a set. `others` are those whom it could be done to. */
export function offersOf(kind: MoveKind, others: string[], set: StageSet): Offer[] {
  const { offered, verbs, among, placement } = ACTIONS[kind]
  const frame = offered ?? verbs?.[0]
  if (!frame) return []
  const namesOf = (items: { name: string }[]) => items.map(({ name }) => name.toLowerCase())
  const people = others.map(inProse)
  const pieces = set.pieces.filter(
    (piece) => piece.use !== 'floor' && (among?.includes(kindOf(piece) ?? '') ?? true),
  )
  const slots: Record<string, string[]> = {
    WHOM: people,
    WHOSE: people.map((name) => `${name}’s`),
    PROP: namesOf(set.props),
    PIECE: namesOf(pieces),
    PIANO: namesOf(pieces),
    LOAD: namesOf(pieces.filter(isPortable)),
    SEAT: namesOf(set.pieces.filter(({ use }) => use === 'seat')),
    DOOR: namesOf(
      set.doors.filter(
        (door) => !placement || (among ?? ['door', 'window']).includes(door.kind ?? 'door'),
      ),
    ),
    PLACE: [
      ...NINE_AREAS.map((area) => area.toLowerCase()),
      ...people,
      ...namesOf([...pieces, ...set.marks]),
    ],
    WHERE: ['off', ...namesOf(pieces).map((name) => `to ${name}`)],
  }
  let offers: Offer[] = [{ text: '', label: '' }]
  for (const {
    choices: [word = ''],
    isOptional,
  } of slotsOf(frame)) {
    if (isOptional || word.startsWith('.')) continue
    offers = offers.flatMap(({ text, label }) =>
      Object.hasOwn(slots, word)
        ? slots[word]!.map((name) => ({ text: `${text} ${name}`, label: `${label} ${name}` }))
        : { text: `${text} ${word}`, label },
    )
  }
  return offers.map(({ text, label }) => ({ text: text.trim(), label: label.trim() }))
}
