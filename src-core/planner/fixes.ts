import { actionOf, leaves, offTheSeat } from '../actions/catalogue'
import { eyeHeight } from '../actions/postures'
import { turnedTowards, degrees } from '../geometry/angle'
import { ahead, bearing, distance, type Point, rounded, roundedPoint } from '../geometry/point'
import { impossibleIn } from '../body/gaits'
import { groundOf } from '../route/ground'
import { inProse } from '../show/character'
import { wordsOf } from '../show/words'
import { type Move, moveIdsAfter } from '../show/move'
import type { Staging } from '../show/show'
import { faultsIn } from '../stagecraft/faults'
import { bestSeat, houseSeats } from '../stagecraft/house'
import {
  type Finding,
  findingsIn,
  isSameFault,
  moveBefore,
  noteOn,
  keyedNotes,
  recurrences,
} from '../stagecraft/notes'
import { type Figure, figuresAt, wordAt } from '../take/sample'
import type { Fix, Note, SceneTake } from '../take/take'
import { ringAround } from './composition/spots'

/** Metres by which a fix may shift a mark, least first. */
const SHIFTS = [0.3, 0.45, 0.6, 0.8, 1, 1.3, 1.6, 2, 2.5, 3]

/** Metres of depth within which two stand level. */
const LEVEL = 0.7

const inMetres = (metres: number) =>
  metres < 0.995 ? `${Math.round(metres * 20) * 5} cm` : `${metres.toFixed(1)} m`

/** Finds what would mend each of a take's notes. A fix is only offered: taking it makes it the director's move. */
class Fixer {
  constructor(
    private readonly staging: Staging,
    private readonly take: SceneTake,
  ) {}

  forFinding(finding: Finding): Fix | undefined {
    if (finding.kind === 'back') return this.turnOut(finding)
    if (finding.kind === 'crossed') return this.holdCross(finding)
    const figures = figuresAt(this.take, finding.witness.time)
    const suspects = [finding.by, finding.who]
      .flatMap((name) => figures.filter(({ who }) => who === name))
      .sort((a, b) => Number(a.seated) - Number(b.seated))
    for (const suspect of suspects) {
      const to = this.betterMark(suspect, figures, finding)
      const fix = to && this.shift(suspect, to, finding.witness.time)
      if (fix) return fix
    }
    return undefined
  }

  forNote({ kind, move: id, who, start }: Note): Fix | undefined {
    const move = this.stored(id)
    const timed = this.take.moves.find((each) => each.id === id)
    if (kind === 'absent') {
      const entrance = this.newMove(who, 'enter', start)
      return entrance && { label: `Bring ${inProse(who)} on`, move: { ...entrance, word: 0 } }
    }
    if (kind === 'left on') {
      const exit = this.newMove(who, 'exit', start + 0.01)
      return exit && { label: `Take ${inProse(who)} off`, move: exit }
    }
    if (kind === 'wrong door' && move) {
      const exit = this.take.moves.findLast(
        (each) => each.who === who && leaves(each) && each.start <= start,
      )
      const { door } = this.stored(exit?.id)!
      return {
        label: `Come back by the ${door}`,
        move: this.directed({ ...move, door, via: undefined }),
      }
    }
    if (!move || !timed || (kind !== 'late' && kind !== 'unreachable')) return undefined
    if (kind === 'late') return this.onWordAt(move, timed.start)
    const to = timed.path.at(-1)
    if (!to || leaves(move) || !move.to || distance(to, move.to) < 0.02) return undefined
    const reached = {
      ...move,
      kind: offTheSeat(move),
      to,
      seat: undefined,
    }
    return { label: 'Put the mark where they stop', move: this.directed(reached) }
  }

  private stored(id: string | undefined) {
    return this.staging.scene.moves.find((move) => move.id === id)
  }

  private directed(move: Move): Move {
    return { ...move, source: 'director', aim: undefined, why: undefined }
  }

  private newMove(who: string, kind: Move['kind'], time: number): Move | undefined {
    const cue = wordAt(this.take, time)
    return (
      cue && { id: moveIdsAfter(this.staging.scene.moves)(), who, kind, source: 'director', ...cue }
    )
  }

  private betterMark(suspect: Figure, figures: Figure[], finding: Finding): Point | undefined {
    const { set, cast } = this.staging
    const ground = groundOf(set)
    const { voice, listener } = finding.witness
    const others = figures.filter((figure) => figure !== suspect)
    const before = faultsIn(figures, set, voice, listener)
    const standing = eyeHeight(
      cast.find(({ name }) => name === suspect.who)!,
      'standing',
    )
    const mends = (at: Point) => {
      const [z, eye] = [ground.levelAt(at), suspect.seated ? standing : suspect.eye - suspect.z]
      const moved = { ...suspect, at, z, eye: z + eye, seated: false, moving: false }
      const partner = others.find(({ who }) => who === finding.who || who === finding.by)
      if (finding.kind === 'upstaged' && Math.abs(at[1] - partner!.at[1]) > LEVEL) return false
      const broad = [...others, moved].map((figure) => ({
        ...figure,
        radius: figure.radius * 1.15,
      }))
      return faultsIn(broad, set, voice, listener).every(
        (fault) => !isSameFault(fault, finding) && before.some((old) => isSameFault(old, fault)),
      )
    }
    return SHIFTS.values()
      .flatMap((metres) => ringAround(suspect.at, metres, 12))
      .filter((at) =>
        others.every((other) => distance(other.at, at) > other.radius + suspect.radius + 0.2),
      )
      .find((at) => ground.isFree(at, suspect.radius + 0.05) && mends(at))
  }

  private shift({ who, at, seated }: Figure, to: Point, time: number): Fix | undefined {
    const label = `${seated ? 'Stand' : 'Move'} ${inProse(who)} ${inMetres(distance(at, to))}${seated ? ' away' : ''}`
    const timed = this.take.moves.findLast(
      (move) =>
        move.who === who && move.start <= time && move.kind !== 'turn' && this.stored(move.id),
    )
    const last = this.stored(timed?.id)
    // An action's mark is by whatever it is done to.
    if (last && (leaves(last) || actionOf(last).placement || actionOf(last).effects?.life))
      return undefined
    if (!last) return { label, move: { ...this.newMove(who, 'place', 0)!, to } }
    const kind = last.kind === 'sit' || last.kind === 'rise' ? 'cross' : last.kind
    return { label, move: this.directed({ ...last, kind, to, seat: undefined, via: undefined }) }
  }

  private turnOut({ who, seats, witness }: Finding): Fix | undefined {
    const figure = figuresAt(this.take, witness.time).find((each) => each.who === who)!
    const { set } = this.staging
    const seat =
      set.audience === 'proscenium' ? bestSeat(set) : houseSeats(set)[seats[seats.length >> 1]!]!
    const facing = rounded(turnedTowards(bearing(figure.at, seat.at), figure.facing, degrees(45)))
    const last = this.stored(moveBefore(this.take, who, witness.time)?.id)
    const move = last?.facing === undefined ? this.newMove(who, 'turn', witness.time - 0.2) : last
    return (
      move && { label: `Open ${inProse(who)} a quarter`, move: this.directed({ ...move, facing }) }
    )
  }

  /** Sends the crosser above the speaker, or else holds the cross until the speech is over. */
  private holdCross({ who, by, witness: { time } }: Finding): Fix | undefined {
    const move = this.stored(moveBefore(this.take, by!, time)?.id)
    const speaker = figuresAt(this.take, time).find((figure) => figure.who === who)!
    if (!move) return undefined
    const seat = bestSeat(this.staging.set).at
    const above = roundedPoint(ahead(speaker.at, bearing(seat, speaker.at), 1))
    const endsClear = !move.to || Math.abs(move.to[0] - speaker.at[0]) > 0.9
    if (endsClear && !move.via && groundOf(this.staging.set).isFree(above, 0.35))
      return { label: `Pass above ${inProse(who)}`, move: this.directed({ ...move, via: [above] }) }
    const line = this.take.lines.findLast(({ start }) => start <= time)!
    const cue = { line: line.id, word: wordsOf(line.text).length }
    return { label: 'Wait for the end of the speech', move: this.directed({ ...move, ...cue }) }
  }

  private onWordAt(move: Move, time: number): Fix | undefined {
    const cue = wordAt(this.take, time)
    if (!cue || (cue.line === move.line && cue.word === move.word)) return undefined
    const line = this.staging.scene.lines.find(({ id }) => id === cue.line)!
    const word = line.kind === 'speech' ? wordsOf(line.text)[cue.word] : undefined
    return {
      label: word ? `Start on “${word}”` : 'Start it later',
      move: this.directed({ ...move, ...cue }),
    }
  }
}

/** One note for each of the show's gaits that is used here and has had to be clamped. */
function gaitNotes({ moves }: SceneTake, { gaits }: Staging): Note[] {
  return gaits.flatMap((gait) => {
    const [traits, move] = [
      impossibleIn(gait),
      moves.find((each) => each.gait.split('+').includes(gait.name)),
    ]
    if (!move || traits.length === 0) return []
    const text = `No body could do the ${traits.join(' or the ')} of the gait “${gait.name}”, so it is clamped.`
    return { kind: 'gait', who: move.who, start: move.start, end: move.end, text, move: move.id }
  })
}

/** A take with notes on all that is wrong with it, each with a fix where one can be found. */
export function withNotes(take: SceneTake, staging: Staging): SceneTake {
  const fixer = new Fixer(staging, take)
  const notes = [
    ...take.notes.map((note) => ({ ...note, fix: fixer.forNote(note) })),
    ...gaitNotes(take, staging),
    ...recurrences(findingsIn(take), take).map(([finding, ...again]) => {
      const note = noteOn(finding!, take)
      const more =
        again.length > 0
          ? ` It happens ${again.length === 1 ? 'once more' : `${again.length} more times`} before either moves.`
          : ''
      return { ...note, text: note.text + more, fix: fixer.forFinding(finding!) }
    }),
  ]
  return { ...take, notes: keyedNotes(notes, take, staging.scene.accepted) }
}
