import { actionOf, enters, isTraffic, leaves } from '../actions/catalogue'
import type { Interpretation } from '../breakdown/drama/interpretation'
import { distance, type Point } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import { doorwayOf } from '../route/doorways'
import { placesFor } from '../route/perches'
import { isRelative, type Move } from '../show/move'
import type { Piece, StageSet } from '../show/set'
import type { Staging } from '../show/show'
import { sampleSeats } from '../stagecraft/house'
import { pieceMasks } from '../stagecraft/sight-lines'
import { clearPaths } from './clear-paths'
import { canonical, compositionOf, movesByLine } from './compose'
import { piecesFor } from './composition/aims'
import type { Errand } from './composition/errands'
import type { Cue } from './composition/outlook'
import { HOLD, spotAt } from './composition/picture'
import { type Choice, type Composition, viewOf } from './composition/view'
import type { EditEffects } from './edit-effects'
import { keyPositions, type Remade } from './key-positions'
import { runErrand } from './run-errand'
import { satisfyTendencies } from './tendencies'

/** The pieces that differ between two versions of a set, as they were and as they are. */
function differences(before: StageSet, after: StageSet): { gone: Piece[]; come: Piece[] } {
  const missingFrom = (other: StageSet) => {
    const shapes = new Set(other.pieces.map((piece) => JSON.stringify(piece)))
    return (piece: Piece) => !shapes.has(JSON.stringify(piece))
  }
  return {
    gone: before.pieces.filter(missingFrom(after)),
    come: after.pieces.filter(missingFrom(before)),
  }
}

class Repairer {
  private readonly gone: Piece[]
  private readonly come: Piece[]
  /** Those who rest where the edit has sent them, and since when. */
  private readonly redirected = new Map<string, number>()

  constructor(
    private readonly composition: Composition,
    private readonly before: StageSet,
    private readonly directed: Set<string>,
  ) {
    ;({ gone: this.gone, come: this.come } = differences(
      before,
      composition.picture.arrangement.drawn,
    ))
  }

  remade(move: Move, cue: Cue): Remade {
    const redirectedAt = this.redirected.get(move.who)
    if (move.source === 'director') {
      if (this.directed.has(move.id)) this.redirected.set(move.who, cue.time)
      return undefined
    }
    const isOwnIdea = move.source === 'planner' && (move.kind === 'cross' || move.kind === 'sit')
    const isOn = this.composition.picture.stances.has(move.who)
    // The planner does not walk someone off the mark that the director has just given them.
    if (redirectedAt !== undefined && isOwnIdea && (!isOn || cue.time - redirectedAt < HOLD.script))
      return 'dropped'
    if (redirectedAt !== undefined && move.source === 'planner' && enters(move) && isOn)
      return 'dropped'
    if (isOn || enters(move)) this.redirected.delete(move.who)
    const keepsDoor = this.isDoorOpen(move)
    if (!keepsDoor || this.isMarkTouched(move) || this.isMarkClaimed(move))
      return this.withNewMark(move, cue, keepsDoor)
    return redirectedAt !== undefined || this.isWayTouched(move)
      ? this.withNewWay(move, cue)
      : undefined
  }

  /** Whether someone whom the director has just moved is now on this mark. */
  private isMarkClaimed({ who, to, aim, receiver }: Move): boolean {
    const { picture } = this.composition
    if (!to || aim?.mark || receiver) return false
    const room = picture.characterOf(who).radius + 0.05
    return picture
      .others(who)
      .some(
        (other) => this.redirected.has(other.who) && distance(other.at, to) < other.radius + room,
      )
  }

  private doorwayFor({ door, who }: Move) {
    const { ground, picture } = this.composition
    const named = ground.set.doors.find(({ name }) => name === door)
    return named && doorwayOf(named, ground, picture.characterOf(who).radius)
  }

  private isDoorOpen(move: Move): boolean {
    return !isTraffic(move) || this.doorwayFor(move) !== undefined
  }

  private isMarkTouched(move: Move): boolean {
    const { who, to, seat, aim } = move
    if (!to) return false
    const { ground, picture } = this.composition
    const [was, is] = [this.before, ground.set].map(
      ({ marks }) => marks.find(({ name }) => name === aim?.mark)?.at,
    )
    if (was && is) return distance(was, is) > 0
    const character = picture.characterOf(who)
    if (seat || actionOf(move).placement?.on)
      return !placesFor(move, ground, character.radius).some(({ at }) => distance(at, to) < 0.01)
    const wasAimedAt = aim?.piece ? piecesFor(aim, this.before) : []
    const followsPiece = this.gone.some(
      (piece) => wasAimedAt.includes(piece) && clearance(to, piece.outline) < 1,
    )
    const { drawn, set } = picture.arrangement
    const isMoved = (piece: Piece) => !drawn.pieces.includes(piece)
    if (move.kind === 'shift')
      return this.come.some(({ name }) => name === move.piece || name === aim?.piece)
    const aimedAt = aim?.piece && !isRelative(aim) && !aim.away ? piecesFor(aim, set) : []
    if (aimedAt.some(isMoved) && aimedAt.every(({ outline }) => clearance(to, outline) > 1))
      return true
    const head = spotAt(to, character, ground)
    const seatsLost = (pieces: Piece[]) =>
      sampleSeats(ground.set).filter((each) =>
        pieces.some((piece) => pieceMasks(piece, each, head)),
      ).length
    return (
      followsPiece ||
      !ground.isFree(to, character.radius) ||
      seatsLost(this.come) > seatsLost(this.gone) + 1
    )
  }

  private isWayTouched(move: Move): boolean {
    const doorway = this.doorwayFor(move)?.inside
    const from = this.composition.picture.stances.get(move.who)?.at ?? doorway
    const to = leaves(move) ? doorway : move.to
    if (!from || !to || move.kind === 'place') return false
    const isNear = (at: Point) =>
      [...this.gone, ...this.come].some(({ outline }) => clearance(at, outline) < 1)
    return subdivided([from, ...(move.via ?? []), to], 0.5).some(isNear)
  }

  private withNewMark(move: Move, cue: Cue, keepsDoor: boolean): Remade {
    const { who, kind, word, step = 0, seat, meets, prop, piece } = move
    const errand: Errand = {
      ...{ who, kind, word, step, meets, prop, piece },
      aim: seat ? { piece: seat } : (move.aim ?? {}),
      seated: seat !== undefined,
      doorAim: isTraffic(move) ? { door: keepsDoor ? move.door : undefined } : undefined,
    }
    const fresh = runErrand(this.composition, errand, cue, move.to)
    if (!fresh) return undefined
    const { to, door, why, place, pieceFacing, seat: newSeat } = fresh.move
    if (seat && !newSeat && move.source === 'planner' && kind === 'sit') return 'dropped'
    const direction = move.why?.direction
    const remade = {
      ...move,
      ...(kind === 'shift' && { place, pieceFacing }),
      to,
      door,
      seat: newSeat,
      why: why && { ...why, direction, motive: move.why?.motive, gait: move.why?.gait },
    }
    return { move: remade, view: fresh.view }
  }

  private withNewWay(move: Move, cue: Cue): Choice {
    const view = viewOf(this.composition, move.who, cue)
    view.from ??= this.doorwayFor(move)?.inside
    return { move: { ...move }, view }
  }
}

/** A scene's moves after an edit. The planner's choices that the change touched are made again, and no others. */
export function repairScene(
  staging: Staging,
  reading: Interpretation,
  effects: EditEffects,
): Move[] {
  const { moves, lines } = staging.scene
  if (lines.length === 0) return moves
  const given = { errands: lines.map(() => []), kept: movesByLine(moves, reading) }
  const composition = compositionOf(staging, reading, given)
  const repairer = new Repairer(
    composition,
    effects.set ?? staging.set,
    new Set(effects.directed.map(({ id }) => id)),
  )
  const dropped = new Set<Move>()
  const positions = keyPositions(staging, composition, {
    ...given,
    opening: [],
    isFree: () => false,
    remade(move, cue) {
      const result = repairer.remade(move, cue)
      if (result === 'dropped') dropped.add(move)
      return result
    },
  })
  const remade = new Map<string, Move>()
  for (const position of positions) {
    if (!position.view) continue
    satisfyTendencies(position, clearPaths(position))
    remade.set(position.move.id, canonical(position.move))
  }
  return moves.filter((move) => !dropped.has(move)).map((move) => remade.get(move.id) ?? move)
}
