import { distance, type Point } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import { doorwayOf } from '../route/doorways'
import { seatPlaces } from '../route/seating'
import type { Interpretation } from '../script/intent'
import type { Move } from '../show/move'
import type { Piece, StageSet } from '../show/set'
import type { Staging } from '../show/show'
import { houseSeats } from '../stagecraft/house'
import { pieceMasks } from '../stagecraft/sight-lines'
import { piecesFor } from './aims'
import { clearPaths } from './clear-paths'
import { canonical, compositionOf, movesByLine } from './compose'
import { type Errand, isTraffic } from './errands'
import { keyPositions } from './key-positions'
import type { Cue } from './outlook'
import { spotAt } from './picture'
import { runErrand } from './run-errand'
import { satisfyTendencies } from './tendencies'
import { type Choice, type Composition, viewOf } from './view'

/** The pieces that differ between two versions of a set, as they were and as they are. */
function shifted(before: StageSet, after: StageSet): { gone: Piece[]; come: Piece[] } {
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

  constructor(
    private readonly composition: Composition,
    private readonly before: StageSet,
  ) {
    ;({ gone: this.gone, come: this.come } = shifted(before, composition.ground.set))
  }

  remade(move: Move, cue: Cue): Choice | undefined {
    if (move.source === 'director') return undefined
    const keepsDoor = this.isDoorOpen(move)
    if (!keepsDoor || this.isMarkTouched(move)) return this.withNewMark(move, cue, keepsDoor)
    return this.isWayTouched(move) ? this.withNewWay(move, cue) : undefined
  }

  private doorwayFor({ door, who }: Move) {
    const { ground, picture } = this.composition
    const named = ground.set.doors.find(({ name }) => name === door)
    return named && doorwayOf(named, ground, picture.characterOf(who).radius)
  }

  private isDoorOpen(move: Move): boolean {
    return !isTraffic(move) || this.doorwayFor(move) !== undefined
  }

  private isMarkTouched({ who, to, seat, aim }: Move): boolean {
    if (!to || aim?.mark) return false
    const { ground, picture } = this.composition
    const character = picture.characterOf(who)
    if (seat) return !seatPlaces(ground, character.radius).some(({ at }) => distance(at, to) < 0.01)
    const wasAimedAt = aim?.piece ? piecesFor(aim, this.before) : []
    const followsPiece = this.gone.some(
      (piece) => wasAimedAt.includes(piece) && clearance(to, piece.outline) < 1,
    )
    const head = spotAt(to, character, ground)
    const seatsLost = (pieces: Piece[]) =>
      houseSeats(ground.set).filter((each) => pieces.some((piece) => pieceMasks(piece, each, head)))
        .length
    return (
      followsPiece ||
      !ground.isFree(to, character.radius) ||
      seatsLost(this.come) > seatsLost(this.gone) + 1
    )
  }

  private isWayTouched(move: Move): boolean {
    const doorway = this.doorwayFor(move)?.inside
    const from = this.composition.picture.stances.get(move.who)?.at ?? doorway
    const to = move.kind === 'exit' ? doorway : move.to
    if (!from || !to || move.kind === 'place') return false
    const isNear = (at: Point) =>
      [...this.gone, ...this.come].some(({ outline }) => clearance(at, outline) < 1)
    return subdivided([from, ...(move.via ?? []), to], 0.5).some(isNear)
  }

  private withNewMark(move: Move, cue: Cue, keepsDoor: boolean): Choice | undefined {
    const { who, kind, word, step = 0, seat, meets } = move
    const errand: Errand = {
      ...{ who, kind, word, step, meets },
      aim: seat ? { piece: seat } : (move.aim ?? {}),
      seated: seat !== undefined,
      doorAim: isTraffic(move) ? { door: keepsDoor ? move.door : undefined } : undefined,
    }
    const fresh = runErrand(this.composition, errand, cue, move.to)
    if (!fresh) return undefined
    const { to, door, why, seat: newSeat } = fresh.move
    const direction = move.why?.direction
    const remade = {
      ...move,
      to,
      door,
      seat: newSeat,
      why: why && { ...why, direction, gait: move.why?.gait },
    }
    return { move: remade, view: fresh.view }
  }

  private withNewWay(move: Move, cue: Cue): Choice {
    const view = viewOf(this.composition, move.who, cue)
    view.from ??= this.doorwayFor(move)?.inside
    return { move: { ...move }, view }
  }
}

/** A scene's moves after its set has changed. The planner's choices that the change touched are made again, and no others. */
export function repairScene(staging: Staging, reading: Interpretation, before: StageSet): Move[] {
  const { moves, lines } = staging.scene
  if (lines.length === 0) return moves
  const given = { errands: lines.map(() => []), kept: movesByLine(moves, reading) }
  const composition = compositionOf(staging, reading, given)
  const repairer = new Repairer(composition, before)
  const positions = keyPositions(staging, composition, {
    ...given,
    opening: [],
    isFree: () => false,
    remade: (move, cue) => repairer.remade(move, cue),
  })
  const remade = new Map<string, Move>()
  for (const position of positions) {
    if (!position.view) continue
    satisfyTendencies(position, clearPaths(position))
    remade.set(position.move.id, canonical(position.move))
  }
  return moves.map((move) => remade.get(move.id) ?? move)
}
