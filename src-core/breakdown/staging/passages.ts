// The door of every entrance and exit. Whoever went to the kitchen comes back from it.
import type { Ruling } from '../../show/ruling'
import type { Door, StageSet } from '../../show/set'
import type { StoryEvent } from '../search/events'
import type { ReadScene } from '../search/steps'
import type { Intent } from '../story/intent'
import { phraseOf } from '../words/lists'
import { isWayIn, placeBehind, samePlace } from '../words/places'
import { doorsMeant } from './on-the-set'

export interface Passage {
  event: StoryEvent
  /** Those that its words allow, and the one that is taken. None where the planner may as well choose. */
  allowed: Door[]
  door?: Door
  /** How it is known. */
  by?: Intent['doorBy']
}

const isTraffic = ({ reading }: StoryEvent) => reading.act === 'enter' || reading.act === 'exit'
/** Lines within which one thing follows from another. */
const SOON = 2
const BOUND_FOR =
  /\b(?:to|into|in|from) (?:the|my|your|his|her) ((?:\w+[- ])?\w+)|\b(upstairs|downstairs|to bed)\b/g

/** A door that someone has just gone to or opened, or that has just been spoken of. */
function doorAtHand(
  { event, allowed }: Passage,
  events: StoryEvent[],
  scene: ReadScene,
  set: StageSet,
): Door | undefined {
  const only = (doors: Door[]) =>
    doors.length === 1 && allowed.includes(doors[0]!) ? doors[0] : undefined
  const at = events.indexOf(event)
  const own = events
    .slice(Math.max(0, at - 12), at)
    .findLast(({ who, reading }) => who === event.who && (reading.to?.thing ?? reading.to?.area))
  const thing = own?.reading.to?.thing
  if (
    event.reading.act === 'exit' &&
    own &&
    event.line - own.line <= 2 * SOON &&
    /door|place/.test(thing?.type ?? '')
  )
    return only(doorsMeant({ thing }, set))
  const lines = scene.lines.slice(Math.max(0, event.line - 1), event.line + 1)
  const named = lines
    .flatMap(({ directions }) => directions)
    .flatMap(({ direction }) =>
      direction.clauses
        .filter(({ subject }) => !subject)
        .flatMap(({ lead, rest }) => [...lead, ...rest]),
    )
  const opened = named.findLast((term) => term.thing?.type === 'door')?.thing
  return opened && event.reading.act === 'enter'
    ? only(doorsMeant({ thing: opened }, set))
    : undefined
}

/** Where the talk just before an exit says that they are going. */
function doorSpokenOf({ event, allowed }: Passage, { lines }: ReadScene): Door | undefined {
  const text = lines
    .slice(Math.max(0, event.line - SOON), event.line + 1)
    .map(({ line }) => (line.kind === 'speech' ? line.text.slice(-200) : ''))
    .join(' ')
  const places = [...text.toLowerCase().matchAll(BOUND_FOR)].map(([, place, level]) =>
    phraseOf(place ?? level!).replace(/^to /, ''),
  )
  const leadsTo = (place: string) => (door: Door) =>
    [place, place.split(' ')[0]!].some(
      (each) => each !== 'room' && samePlace(each, placeBehind(door)),
    )
  return places
    .toReversed()
    .map((place) => allowed.find(leadsTo(place)))
    .find(Boolean)
}

function mainDoor(passages: Passage[], set: StageSet): Door | undefined {
  const seen = new Set<string>()
  const votes = new Map(
    set.doors.map((door) => [
      door,
      (isWayIn(placeBehind(door)) ? 1.5 : door.leads ? -1 : 0) - (door.kind === 'window' ? 2 : 0),
    ]),
  )
  for (const { event, door } of passages) {
    if (door)
      votes.set(
        door,
        votes.get(door)! + (event.reading.act === 'enter' && !seen.has(event.who) ? 0.6 : 0.15),
      )
    seen.add(event.who)
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0]
}

export function passagesOf(
  events: StoryEvent[],
  scene: ReadScene,
  set: StageSet,
  rulings: Ruling[],
): Passage[] {
  const passages = events.filter(isTraffic).map((event): Passage => {
    const { who, line, word, reading } = event
    const ruling = rulings.find(
      (each) =>
        each.kind === 'door' &&
        each.who === who &&
        each.word === word &&
        each.line === scene.lines[line]!.line.id,
    )
    const ruled = set.doors.find(({ name }) => ruling?.kind === 'door' && name === ruling.door)
    const allowed = ruled ? [ruled] : doorsMeant(reading.way ?? {}, set)
    const isSaid = allowed.length === 1 && !!(reading.way?.thing ?? reading.way?.area)
    return {
      event,
      allowed,
      ...((ruled ?? isSaid) && { door: allowed[0], by: ruled ? 'the director' : 'its words' }),
    }
  })
  const byPerson = Map.groupBy(passages, ({ event }) => event.who)
  const byLine = Map.groupBy(
    passages,
    ({ event }) => `${event.line} ${event.word} ${event.reading.act}`,
  )
  const neighbour = (passage: Passage, step: number) => {
    const own = byPerson.get(passage.event.who)!
    return own[own.indexOf(passage) + step]
  }
  /** The other end of the same time off stage, and then those who come or go together. */
  const tiedTo = (passage: Passage) => {
    const { line, word, reading } = passage.event
    return [
      neighbour(passage, reading.act === 'exit' ? 1 : -1),
      ...byLine.get(`${line} ${word} ${reading.act}`)!,
    ]
  }
  const settle = (passage: Passage, door: Door | undefined, by: Passage['by']) => {
    if (passage.door || !door || !passage.allowed.includes(door)) return
    Object.assign(passage, { door, by })
    spread(passage)
  }
  const spread = (passage: Passage) => {
    for (const other of tiedTo(passage))
      if (other)
        settle(other, passage.door, passage.by === 'a guess' ? passage.by : 'another passage')
  }
  const stated = passages.filter(({ door }) => door)
  for (const passage of passages)
    if (!passage.door) settle(passage, doorAtHand(passage, events, scene, set), 'its words')
  stated.forEach(spread)
  // Among wings, or doors of which the script knows nothing, the picture is the only guide.
  if (!set.doors.some(({ kind }) => kind !== 'wing') && !stated.length) return passages
  if (!set.sides && stated.length === 0) return passages
  const main = mainDoor(passages, set)
  passages.forEach((passage, at) => {
    const { event, allowed } = passage
    if (passage.door) return
    const before = passages[at - 1]
    const isAfter =
      before?.event.reading.act === event.reading.act && event.line - before.event.line <= 1
    const guesses =
      event.reading.act === 'exit'
        ? [
            doorSpokenOf(passage, scene),
            isAfter ? before.door : undefined,
            neighbour(passage, -1)?.door,
          ]
        : isAfter && !event.claim
          ? [before.door]
          : [neighbour(passage, 1)?.door].filter(
              (door) => !door?.leads || isWayIn(door.leads) || door.kind === 'window',
            )
    settle(
      passage,
      [...guesses, main, ...allowed].find((door) => door && allowed.includes(door)),
      'a guess',
    )
  })
  return passages
}
