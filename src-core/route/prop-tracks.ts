import { actionOf, enters } from '../actions/catalogue'
import { distance, type Point, rounded, roundedPoint } from '../geometry/point'
import { inProse } from '../show/character'
import { Ledger } from '../show/ledger'
import type { Move } from '../show/move'
import type { Prop, StageSet } from '../show/set'
import { restingAt } from '../take/set-at'
import type { Note, PropTrack, TimedMove } from '../take/take'
import type { Body } from './body'
import { movesOfPiece } from './collisions'

/** Metres from a body's centre to the farthest thing that it can handle. */
export const REACH = 1.3

function outOfReach(
  prop: Prop,
  move: Move,
  { end, towards }: TimedMove,
  bodies: Body[],
): string | undefined {
  const placeOf = (who: string | undefined) =>
    bodies.find((body) => body.who === who)?.positionAt(end)
  const { effects } = actionOf(move)
  if (!effects?.prop || effects.presence) return undefined
  const here = placeOf(move.who)
  const other =
    effects.prop === 'another' ? move.receiver : prop.holder === move.who ? undefined : prop.holder
  const [there, what]: [Point | undefined, string] = other
    ? [placeOf(other), inProse(other)]
    : prop.holder
      ? [towards ?? here, `the place for the ${prop.name}`]
      : [prop.at, `the ${prop.name}`]
  if (here && there && distance(here, there) <= REACH) return undefined
  return `${inProse(move.who)} is out of reach of ${what}.`
}

/**
 * Where each prop is through a scene, and a note for each move whose needs fail. A prop that cannot be
 * handled as asked stays put.
 */
export function trackProps(set: StageSet, moves: Move[], timed: TimedMove[], bodies: Body[]) {
  const { props } = set
  const ledger = new Ledger(props)
  const spellOf = ({ at, holder, kept }: Prop, start: number) => ({ start, at, holder, kept })
  const tracks = props.map((prop): PropTrack => ({ name: prop.name, spells: [spellOf(prop, 0)] }))
  const notes: Note[] = []
  const stored = new Map(moves.map((move) => [move.id, move]))
  // What is brought on is in hand from the door.
  const timeOf = (each: TimedMove) => (enters(each) ? each.start : each.end)
  const stops = set.pieces
    .flatMap(movesOfPiece)
    .map((times) => times.at(-1)!)
    .sort((a, b) => a - b)
  const followScenery = (until: number) => {
    while (stops[0]! <= until) {
      const time = stops.shift()!
      ledger.carry(({ name, at }) => {
        const { spells } = tracks.find((track) => track.name === name)!
        const last = spells.at(-1)!
        const now = roundedPoint(restingAt(set, at, last.start, time))
        if (distance(now, at) > 0.002) spells.push({ ...last, start: time, at: now })
        return spells.at(-1)!.at
      })
    }
  }
  for (const each of timed.toSorted((a, b) => timeOf(a) - timeOf(b))) {
    followScenery(timeOf(each))
    const [{ id, who, start, end, towards }, move] = [each, stored.get(each.id)]
    if (!move) continue
    const prop = ledger.prop(move.prop)
    const mishandling =
      ledger.objectionToProp(move) ?? (prop && outOfReach(prop, move, each, bodies))
    const text = mishandling ?? ledger.objectionTo(move)
    if (text) notes.push({ kind: mishandling ? 'prop' : 'need', who, start, end, text, move: id })
    const place = move.place ?? (towards && roundedPoint(towards))
    ledger.record({ ...move, place, prop: mishandling ? undefined : move.prop })
    const after = ledger.prop(move.prop)
    if (after && after !== prop)
      tracks
        .find(({ name }) => name === after.name)!
        .spells.push(spellOf(after, rounded(timeOf(each))))
  }
  followScenery(Infinity)
  return { tracks, notes }
}
