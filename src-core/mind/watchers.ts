import type { SceneTake, Span } from '../take/take'
import { sightings } from './breaches'

/** Seconds for which someone who stays put is watched. */
const LONGEST = 600

export interface Watcher {
  who: string
  /** When they see the one who is watched. */
  spans: Span[]
}

/** All who are on while someone stays where a move has left them, with when each of them sees it. */
export function watchersOf(take: SceneTake, id: string): Watcher[] {
  const move = take.moves.find((each) => each.id === id)
  if (!move) return []
  const { who: whom, end: start } = move
  const next = take.moves.find(
    (each) =>
      each.who === whom &&
      each.start > move.start &&
      each.kind !== 'turn' &&
      !each.id.includes('+'),
  )
  const end = Math.min(next?.start ?? take.duration, start + LONGEST)
  const company = take.appearances
    .filter(({ who, keys }) => who !== whom && keys[0]![0] < end && keys.at(-1)![0] > start)
    .map(({ who }) => who)
  return [...new Set(company)].map((who) => ({
    who,
    spans: sightings({ who, whom }, { start, end }, take),
  }))
}
