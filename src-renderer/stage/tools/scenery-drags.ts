// Dragging a piece to where it goes during the scene, as against where it is set.
import { FULL_FRONT, turn } from '#core/geometry/angle'
import { least } from '#core/geometry/least'
import { add, centreOf, type Point, roundedPoint, subtract } from '#core/geometry/point'
import { clearance, contains } from '#core/geometry/polygon'
import { groundOf } from '#core/route/ground'
import { Haulage } from '#core/route/haulage'
import { inProse } from '#core/show/character'
import { isOnCue } from '#core/show/counted-cues'
import { freshId } from '#core/show/edits/lists'
import { departmentFor } from '#core/show/effects'
import { isPortable } from '#core/show/furniture-shapes'
import { type Move, moveIdsAfter } from '#core/show/move'
import { cueName, type Remark } from '#core/show/remark'
import type { Piece } from '#core/show/set'
import { Arrangement, shifted } from '#core/show/shift'
import { timeOfCue } from '#core/take/counts'
import { figuresAt } from '#core/take/sample'
import { setAt } from '#core/take/set-at'
import { type Outcome, type Pointer, refused, type Stage } from './gesture'
import { snapped } from './snapping'

function byCue(stage: Stage, piece: Piece, to: Point, old?: Remark): Outcome {
  const { scene } = stage
  const blank: Remark = {
    id: freshId('r', scene.remarks),
    kind: 'other',
    department: departmentFor(piece),
    text: '',
    ...stage.cue!,
  }
  const base = old ?? { ...blank, number: stage.numberFor(blank) }
  const remark = { ...base, scenery: { piece: piece.name, seconds: 6, ...old?.scenery, to } }
  return {
    label: `Cue the ${piece.name}`,
    edits: [{ kind: 'putRemark', scene: scene.id, remark }],
    sketch: { caption: { text: `On ${cueName(remark)}`, at: to } },
  }
}

function byHand(stage: Stage, { name }: Piece, place: Point, old?: Move): Outcome {
  const { take, scene, pickedFigures } = stage
  const time = take.moves.find(({ id }) => id === old?.id)?.start ?? stage.time
  const [arrangement, figures] = [new Arrangement(setAt(take.set, time)), figuresAt(take, time)]
  const index = arrangement.indexOf(name)
  const piece = arrangement.set.pieces[index]!
  if (!isPortable(piece))
    return refused(`The ${name} is built in. Rig it, to move it on a cue.`, place)
  const mover =
    figures.find(({ who }) => who === (old?.who ?? pickedFigures[0])) ??
    least(figures, ({ at }) => clearance(at, piece.outline))
  if (!mover) return refused('Nobody is on stage to move it.', place)
  const { who, at, radius } = mover
  const from =
    groundOf(arrangement.set)
      .freeAround(at, radius + 0.01)
      .next().value ?? at
  const others = figures.filter(
    (other) => other !== mover && other.seated && !contains(piece.outline, other.at),
  )
  const { facing = FULL_FRONT } = piece
  const haul = new Haulage(arrangement, index, { from, radius, others }).to(
    place,
    turn(facing, old?.pieceFacing ?? facing),
  )
  if (!haul) return refused(`There is no way to get the ${name} there.`, place)
  const base = old ?? { id: moveIdsAfter(scene.moves)(), ...stage.cue! }
  const move: Move = {
    ...base,
    who,
    kind: 'shift',
    source: 'director',
    piece: name,
    place,
    to: haul.end,
    aim: undefined,
    why: undefined,
  }
  return {
    label: `Have ${inProse(who)} move the ${name}`,
    edits: [{ kind: 'putMove', scene: scene.id, move }],
    sketch: { caption: { text: `${inProse(who)} moves it`, at: place } },
    picks: { move: move.id },
  }
}

/** With Shift it goes on the picked word. Without, a piece that has moved goes somewhere else instead. Nothing if it is as set. */
export function draggedInScene(
  stage: Stage,
  piece: Piece,
  from: Pointer,
  pointer: Pointer,
): Outcome | undefined {
  const { scene, take, time, cue } = stage
  const isNew = !!from.shift && !!cue

  const shifts = [
    ...scene.moves.filter((move) => move.kind === 'shift' && move.piece === piece.name),
    ...scene.remarks.filter(
      ({ scenery }) => scenery?.piece === piece.name && (isNew || scenery.to),
    ),
  ].map((each) => ({ each, start: timeOfCue(take, each) }))
  const old = isNew
    ? shifts.find(({ each }) => isOnCue(scene, cue!)(each))?.each
    : least(
        shifts.filter(({ start }) => start < time - 0.1),
        ({ start }) => -start,
      )?.each
  if (stage.isBuilding || !(isNew || old)) return undefined
  const to = roundedPoint(
    snapped(stage, pointer, add(centreOf(piece.outline), subtract(pointer.at, from.at))),
  )
  const outcome = (old ? 'who' in old : !piece.rigged)
    ? byHand(stage, piece, to, old as Move)
    : byCue(stage, piece, to, old as Remark)
  const { outline } = shifted(piece, [...subtract(to, centreOf(piece.outline)), 0, 0])
  return { ...outcome, sketch: { ...outcome.sketch, outline: [...outline, outline[0]!] } }
}
