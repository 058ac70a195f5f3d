import { leaves } from '../actions/catalogue'
import { least } from '../geometry/least'
import type { Point } from '../geometry/point'
import { gapToPath, lengthOf } from '../geometry/polyline'
import type { Move } from '../show/move'
import { doorwayOf } from './doorways'
import { PERSONAL_SPACE, Traffic } from './traffic'

/** So many who move on one word go as one body. */
export const A_CROWD = 10

/**
 * The order in which a crowd's tracks are laid: nobody before someone who stands in their way, nor before
 * someone whose way their mark would bar. They still set off together, wherever that is safe.
 */
export function inCrowdOrder(moves: Move[], { bodies, ground }: Traffic): Move[] | undefined {
  const isPlain = ({ to, kind, receiver, follows }: Move) =>
    (to ?? leaves({ kind })) && !receiver && !follows
  if (
    moves.filter(isPlain).length < A_CROWD ||
    new Set(moves.map(({ who }) => who)).size < moves.length
  )
    return undefined
  const walks = moves.map((move) => {
    const { at, radius } = bodies.find(({ who }) => who === move.who)!
    const door = ground.set.doors.find(({ name }) => name === move.door)
    const inside = door && doorwayOf(door, ground, radius)?.inside
    const [from, to] = [at ?? inside, move.to ?? inside]
    const path = from && to ? (ground.finder(radius).find(from, to)?.points ?? [from, to]) : []
    return { move, at, radius, path, length: lengthOf(path) }
  })
  type Walk = (typeof walks)[number]
  const bars = (place: Point | undefined, radius: number, walk: Walk) =>
    !!place &&
    walk.path.length > 0 &&
    gapToPath(place, walk.path) < radius + walk.radius + PERSONAL_SPACE
  const awaited = new Map(
    walks.map((walk) => [
      walk,
      new Set(
        walks.filter(
          (other) =>
            other !== walk &&
            (bars(other.at, other.radius, walk) || bars(walk.move.to, walk.radius, other)),
        ),
      ),
    ]),
  )
  return walks.map(() => {
    // Those who come on fill the far places first, and those who go off leave from the near ones.
    const next = least(
      [...awaited.keys()],
      (walk) => 1000 * awaited.get(walk)!.size + (walk.at ? walk.length : -walk.length),
    )!
    awaited.delete(next)
    for (const others of awaited.values()) others.delete(next)
    return next.move
  })
}
