import { handlesProp } from '../actions/catalogue'
import { ahead, distance, rounded, roundedPoint } from '../geometry/point'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import { handled } from '../show/props'
import type { Prop } from '../show/set'
import type { Note, PropTrack, TimedMove } from '../take/take'
import type { Body } from './body'

/** Metres from a body's centre to the farthest thing that it can handle. */
export const REACH = 1.3

function troubleWith(
  prop: Prop | undefined,
  move: Move,
  time: number,
  bodies: Body[],
): string | undefined {
  const placeOf = (who: string | undefined) =>
    bodies.find((body) => body.who === who)?.positionAt(time)
  const [name, here] = [inProse(move.who), placeOf(move.who)]
  if (!prop) return `${name} cannot ${move.kind} the ${move.prop ?? 'prop'}: it is not on this set.`
  if (move.kind !== 'take' && prop.holder !== move.who)
    return `${name} does not have the ${prop.name}.`
  const other =
    move.kind === 'give' ? move.receiver : move.kind === 'take' ? prop.holder : undefined
  const there = other ? placeOf(other) : move.kind === 'take' ? prop.at : (move.place ?? here)
  if (here && there && distance(here, there) <= REACH) return undefined
  return `${name} is out of reach of ${other ? inProse(other) : move.kind === 'take' ? `the ${prop.name}` : `the place for the ${prop.name}`}.`
}

/** Where each prop is through a scene. One that cannot be handled as asked stays put, with a note. */
export function trackProps(props: Prop[], moves: Move[], timed: TimedMove[], bodies: Body[]) {
  const now = new Map(props.map((prop) => [prop.name, prop]))
  const tracks = props.map(({ name, at, holder }): PropTrack => ({
    name,
    spells: [{ start: 0, at, holder }],
  }))
  const notes: Note[] = []
  for (const { id, who, start, end } of timed.filter(handlesProp).sort((a, b) => a.end - b.end)) {
    const move = moves.find((each) => each.id === id)!
    const prop = now.get(move.prop ?? '')
    const text = troubleWith(prop, move, end, bodies)
    if (text || !prop) {
      notes.push({ kind: 'prop', who, start, end, text: text!, move: id })
      continue
    }
    const here = bodies.find((body) => body.who === who)!.positionAt(end)!
    const after = handled(prop, { ...move, place: move.place ?? roundedPoint(ahead(here, 0, 0.4)) })
    now.set(prop.name, after)
    tracks
      .find(({ name }) => name === prop.name)!
      .spells.push({ start: rounded(end), at: after.at, holder: after.holder })
  }
  return { tracks, notes }
}
