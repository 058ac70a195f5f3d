import { ahead, bearing, between, type Point } from '../geometry/point'
import { clearance, nearestEdge, nearestOnOutline } from '../geometry/polygon'
import { type Segment } from '../geometry/segment'
import type { Door, StageSet } from '../show/set'
import { DOOR_WIDTH, isInWall } from '../stagecraft/walls'
import { inwardAt } from './doorways'

/** The two sides of a door's opening. One that is in no wall is only a point. */
export function openingOf(door: Door, set: StageSet): Point[] {
  if (!isInWall(door, set)) return [door.at]
  const [sill, along] = [
    nearestOnOutline(door.at, set.floor),
    bearing(...nearestEdge(door.at, set.floor)),
  ]
  return [-1, 1].map((side) => ahead(sill, along, (side * DOOR_WIDTH) / 2))
}

/** A door's leaf and its swing, a window's panes, a wing's two legs, or a trap's ring. */
export function doorLines(door: Door, set: StageSet): Point[][] {
  const inner = set.pieces.find(
    ({ kind, outline }) => kind === 'wall' && clearance(door.at, outline) < DOOR_WIDTH,
  )
  const isOuter = isInWall(door, set)
  if (!isOuter && !inner)
    return [Array.from({ length: 25 }, (_, step) => ahead(door.at, (step * Math.PI) / 12, 0.4))]
  const sill = isOuter ? nearestOnOutline(door.at, set.floor) : door.at
  const outward = isOuter ? inwardAt(door.at, set) + Math.PI : (inner!.facing ?? 0)
  const [hinge, latch] = [1, -1].map((side) =>
    ahead(sill, outward + Math.PI / 2, (side * DOOR_WIDTH) / 2),
  ) as Segment
  if (door.kind === 'window')
    return [-0.05, 0.05].map((out) => [ahead(hinge, outward, out), ahead(latch, outward, out)])
  if (door.kind === 'wing') return [hinge, latch].map((jamb) => [jamb, ahead(jamb, outward, 0.45)])
  const swing = Array.from({ length: 11 }, (_, step) =>
    ahead(hinge, outward - (step * Math.PI) / 20, DOOR_WIDTH),
  )
  return [[hinge, ...swing]]
}

/** From the hinge to the latch, for a door in an outer wall. It opens off stage, by a share from 0 to 1. */
export function leafOf(door: Door, set: StageSet, open: number): Segment | undefined {
  if (!isInWall(door, set)) return undefined
  const outward = inwardAt(door.at, set) + Math.PI
  const hinge = ahead(nearestOnOutline(door.at, set.floor), outward + Math.PI / 2, DOOR_WIDTH / 2)
  return [hinge, ahead(hinge, outward - ((1 - open) * Math.PI) / 2, DOOR_WIDTH)]
}

/** Metres: a curtain's width, and how far it hangs in front of the wall. */
export const CURTAIN = { width: 0.56, standOff: 0.1 }

/** A pair, drawn over an opening by a share from 0 to 1. */
export function curtainsOf(door: Door, set: StageSet, drawn: number): Segment[] {
  const shut = leafOf(door, set, 0)
  if (!shut) return []
  const across = bearing(...shut)
  const middle = ahead(between(...shut, 0.5), across - Math.PI / 2, CURTAIN.standOff)
  const gap = (1 - drawn) * (DOOR_WIDTH / 2 - 0.05)
  return [-gap - CURTAIN.width, gap].map((from) => [
    ahead(middle, across, from),
    ahead(middle, across, from + CURTAIN.width),
  ])
}
