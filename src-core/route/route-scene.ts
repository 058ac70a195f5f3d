import { rounded, roundedPoint } from '../geometry/point'
import type { Beat } from '../script/intent'
import type { Move } from '../show/move'
import type { Staging } from '../show/show'
import type { SceneTake, Span, SpokenLine } from '../take/take'
import { absences, doublings } from './absences'
import { momentsOf } from './attention'
import { Body } from './body'
import { Caller } from './call-moves'
import { groundOf } from './ground'
import { appearanceOf } from './keys'
import { trackProps } from './prop-tracks'
import { Schedule } from './schedule'
import { Traffic } from './traffic'

const CURTAIN_DOWN = 1

const tidied = <T extends Span>(span: T): T => ({
  ...span,
  start: rounded(span.start),
  end: rounded(span.end),
})

/** Where each character is as the scene opens: as a move places them, or else at their own start. */
export function placings({ scene, cast }: Staging): Move[] {
  const placed = scene.moves.filter(({ kind }) => kind === 'place')
  const line = scene.lines[0]?.id ?? ''
  const starts = cast.flatMap(({ name, start }): Move[] =>
    start
      ? [
          {
            id: `start of ${name}`,
            who: name,
            kind: 'place',
            source: 'director',
            line,
            word: 0,
            to: start,
          },
        ]
      : [],
  )
  const all = [...placed, ...starts]
  return all.filter((move) => all.find(({ who }) => who === move.who) === move)
}

/** A turn that the script gives lasts until its owner has spoken again; a director's, until their next move. */
function releaseTurns(body: Body, moves: Move[], lines: SpokenLine[]) {
  if (
    moves.some(
      ({ who, source, facing }) =>
        who === body.who && source === 'director' && facing !== undefined,
    )
  )
    return
  for (const hold of body.holds) {
    const nextOwn = lines.find(
      ({ speaker, start }) => speaker === body.who && start > hold.start + 0.5,
    )
    hold.end = Math.min(hold.end, nextOwn?.start ?? Infinity, hold.start + 12)
  }
}

/** Makes a scene's moves exact. It chooses nothing, so the same moves always give the same take. */
export function routeScene(staging: Staging, beats: Beat[]): SceneTake {
  const { scene, set } = staging
  const opening = placings(staging)
  const involved = new Set(
    [...opening, ...scene.moves]
      .map(({ who }) => who)
      .concat(beats.flatMap(({ speakers }) => speakers)),
  )
  const bodies = staging.cast
    .filter(({ name }) => involved.has(name))
    .map((character) => new Body(character))
  const traffic = new Traffic(groundOf(set), bodies)
  const caller = new Caller(traffic)
  const schedule = new Schedule(traffic, caller)

  for (const move of opening) caller.call([move], 0)
  const cued = Map.groupBy(
    scene.moves.filter(({ kind }) => kind !== 'place'),
    ({ line }) => line,
  )
  for (const beat of beats) schedule.play(beat, cued.get(beat.line.id) ?? [])

  const duration = rounded(schedule.end + CURTAIN_DOWN)
  for (const body of bodies) {
    if (body.at) body.restUntil(duration)
    releaseTurns(body, scene.moves, schedule.lines)
  }
  const starts = new Set(opening.filter((move) => !scene.moves.includes(move)).map(({ id }) => id))
  const props = trackProps(set.props, scene.moves, caller.moves, bodies)
  const moments = momentsOf(bodies, beats, schedule.lines, caller.moves)
  return {
    id: scene.id,
    title: scene.title,
    duration,
    set,
    cast: bodies.map(({ who, radius }) => ({ name: who, radius })),
    lines: schedule.lines.map(tidied),
    cues: schedule.cues.map(({ line, start }) => ({ line, start: rounded(start) })),
    appearances: bodies.flatMap((body) =>
      body.stays.map((stay) => appearanceOf(body, stay, moments, set)),
    ),
    moves: caller.moves
      .filter(({ id }) => !starts.has(id))
      .map((move) => ({ ...tidied(move), path: move.path.map(roundedPoint) })),
    props: props.tracks,
    notes: [
      ...caller.notes,
      ...props.notes,
      ...absences(beats, schedule.lines),
      ...doublings(bodies, duration),
    ].map(tidied),
  }
}
