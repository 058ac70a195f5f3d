import {
  actionOf,
  ACTIONS,
  enters,
  handlesProp,
  isTraffic,
  leaves,
  offTheSeat,
  postureAfter,
} from '#core/actions/catalogue'
import { turn } from '#core/geometry/angle'
import { least } from '#core/geometry/least'
import { add, ahead, bearing, distance, type Point, rounded, subtract } from '#core/geometry/point'
import { inProse } from '#core/show/character'
import { isOnCue } from '#core/show/counted-cues'
import { type Move, moveIdsAfter, purposeOf } from '#core/show/move'
import type { Figure } from '#core/take/sample'
import { type Landing, landing, radiusOf, standing } from './dropping'
import {
  figureKey,
  type Gesture,
  type Outcome,
  type Pointer,
  refused,
  type Stage,
  type Target,
} from './gesture'
import { snappedAngle } from './snapping'

/** The move that someone already has on the word, which a new one alters rather than follows. */
function moveOnCue({ scene, cue, picked }: Stage, who: string): Move | undefined {
  const isHere = cue && isOnCue(scene, cue)
  const theirs = scene.moves.filter(
    (move) =>
      move.who === who && (isHere ? move.kind !== 'place' && isHere(move) : move.kind === 'place'),
  )
  return (
    theirs.find(({ id }) => id === picked.move) ??
    theirs.findLast((move) => !actionOf(move).seconds)
  )
}

/** Metres. A drag as short as this mends a mark, and changes nothing else about its move. */
const NUDGE = 1

/** The move that put someone down on the floor or into hiding, if they are only being nudged there. */
function nudgedMove(
  { scene, take, time, figures }: Stage,
  who: string,
  to: Point,
): Move | undefined {
  const last = take.moves
    .filter((move) => move.who === who && move.start <= time)
    .flatMap(({ id }) => scene.moves.filter((move) => move.id === id && move.kind !== 'turn'))
    .at(-1)
  const at = figures.find((figure) => figure.who === who)?.at
  const isLow = last && !last.seat && (postureAfter(last) ?? 'standing') !== 'standing'
  return (isLow || last?.aim?.purpose === 'hide') && at && distance(at, to) < NUDGE
    ? last
    : undefined
}

function blankMove(stage: Stage, who: string, id: string): Move {
  const cue = stage.cue ?? { line: stage.scene.lines[0]!.id, word: 0 }
  return { id, who, kind: stage.cue ? 'turn' : 'place', source: 'director', ...cue }
}

/** A move that ends as a landing says, in the place of `old` if there is one. */
export function landed(
  stage: Stage,
  base: Move,
  { move }: Exclude<Landing, { refusal: string }>,
): Move {
  const { id, who, line, word, count, step, gait, speed } = base
  const comesOn = enters(base) || !stage.figures.some((figure) => figure.who === who)
  const nearestDoor = least(stage.take.set.doors, ({ at }) => distance(at, move.to ?? at))?.name
  const kind =
    base.kind === 'place'
      ? 'place'
      : comesOn && !leaves(base) && !leaves(move)
        ? 'enter'
        : move.kind
  const action = actionOf(base)
  // An action that has been given a new mark is still that action.
  const keepsKind =
    kind === 'cross'
      ? offTheSeat(base) === base.kind && !!(action.effects?.posture ?? action.seconds)
      : isTraffic({ kind }) && action.effects?.presence === ACTIONS[kind].effects?.presence
  const { receiver, prop, piece, place } = base
  const door =
    kind === 'enter'
      ? (base.door ?? nearestDoor)
      : (move.door ?? (keepsKind ? base.door : undefined))
  const isNudge =
    move.kind === 'cross' && !base.seat && !!base.to && distance(base.to, move.to!) < NUDGE
  const { facing, via, flight, radius, meets, misses, follows } = base
  return {
    ...{ id, who, line, word, count, step, gait, speed, radius },
    ...(isNudge && { facing, via, flight, meets, misses, follows }),
    ...(base.formation && kind === 'cross' && { formation: base.formation, facing }),
    ...(keepsKind && { receiver, prop, piece, place }),
    ...move,
    aim: isNudge && base.aim?.purpose ? { ...purposeOf(base), piece: base.aim.piece } : move.aim,
    kind: keepsKind ? base.kind : kind,
    door,
    source: 'director',
  }
}

function dropped(
  stage: Stage,
  drops: [who: string, landing: Landing][],
  pointer: Pointer,
): Outcome {
  const nextId = moveIdsAfter(stage.scene.moves)
  const figureAt = (who: string, at: Point): Figure => {
    const standingThere = {
      who,
      z: 0,
      facing: -Math.PI / 2,
      eye: 1.6,
      radius: radiusOf(stage, who),
      seated: false,
    }
    return {
      ...(stage.figures.find((figure) => figure.who === who) ?? standingThere),
      at,
      moving: false,
    }
  }
  const moves: Move[] = []
  const figures: Figure[] = []
  for (const [who, spot] of drops) {
    if ('refusal' in spot)
      return refused(spot.refusal, pointer.at, {
        figures: drops.length === 1 ? [figureAt(who, pointer.at)] : [],
      })
    const old =
      moveOnCue(stage, who) ??
      (spot.move.kind === 'cross' ? nudgedMove(stage, who, spot.at) : undefined)
    const isSequel = old && enters(old) && (leaves(spot.move) || handlesProp(spot.move))
    moves.push(landed(stage, old && !isSequel ? old : blankMove(stage, who, nextId()), spot))
    figures.push(figureAt(who, spot.at))
  }
  const { caption, remark } = drops[0]![1] as Exclude<Landing, { refusal: string }>
  return {
    label: `Move ${drops.length === 1 ? inProse(drops[0]![0]) : `${drops.length} figures`}`,
    edits: moves.map((move) => ({ kind: 'putMove', scene: stage.scene.id, move })),
    sketch: { figures, caption: caption ? { text: caption, at: pointer.at } : undefined },
    picks:
      drops.length === 1
        ? { move: moves[0]!.id }
        : { move: moves[0]!.id, figures: drops.map(([who]) => who) },
    remark,
  }
}

/** For someone in the wings, or on stage. */
export const carrying = (stage: Stage, who: string, offset: Point = [0, 0]): Gesture => ({
  drag: (pointer) => dropped(stage, [[who, landing(stage, who, add(pointer.at, offset))]], pointer),
  click: ({ shift }) => ({
    picks: {
      figures: shift
        ? [...new Set(stage.pickedFigures).symmetricDifference(new Set([who]))]
        : [who],
    },
  }),
})

function grab(stage: Stage, figure: Figure, from: Pointer): Gesture {
  const party = stage.figures.filter(({ who }) => stage.pickedFigures.includes(who))
  const alone = carrying(stage, figure.who, subtract(figure.at, from.at))
  if (party.length < 2 || !party.includes(figure)) return alone
  const names = party.map(({ who }) => who)
  return {
    click: alone.click,
    drag: (pointer) =>
      dropped(
        stage,
        party.map(({ who, at }) => [
          who,
          standing(stage, who, add(at, subtract(pointer.at, from.at)), names),
        ]),
        pointer,
      ),
  }
}

export const figureTargets = (stage: Stage): Target[] =>
  stage.figures
    .filter(({ who }) => stage.cast.some(({ name }) => name === who))
    .map((figure) => ({
      key: figureKey(figure.who),
      name: inProse(figure.who),
      at: figure.at,
      isUnder: (point) => distance(point, figure.at) < Math.max(figure.radius * 1.15, stage.slop),
      grab: (pointer) => grab(stage, figure, pointer),
    }))

export function turningHandle(stage: Stage): Target[] {
  const figure =
    stage.pickedFigures.length === 1 &&
    stage.figures.find(({ who }) => who === stage.pickedFigures[0])
  if (!figure || figure.moving) return []
  const { who, at: centre, facing, radius } = figure
  const at = ahead(centre, facing, radius + 3.2 * stage.slop)
  const drag = (pointer: Pointer): Outcome => {
    const angle = rounded(turn(0, snappedAngle(stage, pointer, bearing(centre, pointer.at))))
    const old = moveOnCue(stage, who)
    const blank = blankMove(stage, who, moveIdsAfter(stage.scene.moves)())
    const base = old && !leaves(old) ? old : { ...blank, to: stage.cue ? undefined : centre }
    const move: Move = {
      ...base,
      facing: angle,
      source: 'director',
      aim: base.kind === 'turn' ? undefined : base.aim,
    }
    return {
      label: `Turn ${inProse(who)}`,
      edits: [{ kind: 'putMove', scene: stage.scene.id, move }],
      sketch: { figures: [{ ...figure, facing: angle }] },
      picks: { move: move.id },
    }
  }
  const isUnder = (point: Point) => distance(point, at) < stage.slop
  return [
    {
      key: 'turn figure',
      name: `Turn ${inProse(who)}`,
      at,
      anchor: centre,
      shape: 'round',
      isUnder,
      grab: () => ({ drag }),
    },
  ]
}
