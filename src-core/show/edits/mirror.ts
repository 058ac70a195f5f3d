import { turn } from '../../geometry/angle'
import { type Point, rounded } from '../../geometry/point'
import { boundsOf } from '../../geometry/polygon'
import { otherHand } from '../areas'
import { type Move, placesIn, type Side } from '../move'
import type { Sides } from '../set'
import type { Show } from '../show'
import { everyMove, found } from './lists'
import type { EditOf } from './schema'

const OTHER = { actor: 'audience', audience: 'actor', left: 'right', right: 'left' } as const
/** As in "door UL". */
const AREA_IN_A_NAME = / [UD]?[RL]C?(?= \d+$|$)/

const mirroredSides = ({ letters = 'actor', words = 'actor' }: Partial<Sides> = {}): Sides => ({
  letters: OTHER[letters],
  words: OTHER[words],
  because: 'director',
})

export function mirrorSet(show: Show, { set: id }: EditOf<'mirrorSet'>) {
  const set = found(
    show.sets.find((each) => each.id === id),
    'such set',
  )
  const { minX, maxX } = boundsOf(set.floor)
  const point = ([x, y]: Point): Point => [rounded(minX + maxX - x) + 0, y]
  const angle = (facing: number) => rounded(turn(0, Math.PI - facing)) + 0
  const named = (door: string) => door.replace(AREA_IN_A_NAME, otherHand)

  function mirrorMove(move: Move) {
    for (const field of ['to', 'place'] as const) move[field] &&= point(move[field])
    move.via &&= move.via.map(point)
    for (const each of move.flight ?? []) each.at = point(each.at)
    move.door &&= named(move.door)
    if (move.facing !== undefined) move.facing = angle(move.facing)
    if (move.pieceFacing !== undefined) move.pieceFacing = angle(move.pieceFacing)
    delete move.why?.runnerUp
    delete move.why?.way
    const { aim } = move
    if (!aim) return
    aim.point &&= point(aim.point)
    aim.area &&= otherHand(aim.area)
    aim.door &&= named(aim.door)
    aim.degrees &&= -aim.degrees
    for (const place of placesIn(aim))
      place.side &&= place.side.replace(/left|right/, (hand) => OTHER[hand as 'left']) as Side
  }

  set.floor = set.floor.map(point).reverse()
  set.sides = mirroredSides(set.sides)
  for (const piece of set.pieces) {
    piece.outline = piece.outline.map(point).reverse()
    if (piece.facing !== undefined) piece.facing = angle(piece.facing)
  }
  for (const item of [...set.doors, ...set.marks, ...set.props, ...(set.lights ?? [])])
    item.at = point(item.at)
  for (const door of set.doors) door.name = named(door.name)
  for (const scene of show.scenes.filter((each) => each.set === id)) {
    everyMove(scene).forEach(mirrorMove)
    for (const { scenery } of [scene, ...scene.versions].flatMap(({ remarks }) => remarks)) {
      if (scenery?.to) scenery.to = point(scenery.to)
      if (scenery?.turn) scenery.turn = -scenery.turn
    }
    for (const prop of scene.presets) prop.at = point(prop.at)
    for (const ruling of scene.rulings) if (ruling.kind === 'door') ruling.door = named(ruling.door)
  }
}
