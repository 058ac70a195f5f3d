import { actionOf, leaves, offTheSeat } from '../../actions/catalogue'
import { degrees, turnedTowards } from '../../geometry/angle'
import { ahead, bearing, distance, type Point, rounded, roundedPoint } from '../../geometry/point'
import { groundOf } from '../../route/ground'
import { inProse } from '../../show/character'
import { type Move, moveIdsAfter, purposeOf } from '../../show/move'
import type { Staging } from '../../show/show'
import { wordsOf } from '../../show/words'
import { bestSeat, houseSeats } from '../../stagecraft/house'
import { moveBefore } from '../../stagecraft/notes'
import { type Figure, figuresAt, lineAt, wordAt } from '../../take/sample'
import type { Fix, Note, SceneTake } from '../../take/take'
import { clearMarks, hidingPlaces } from './better-marks'

/** How many marks are tried for each of those in a fault. */
const MARKS = 2

const inMetres = (metres: number) =>
  metres < 0.995 ? `${Math.round(metres * 20) * 5} cm` : `${metres.toFixed(1)} m`

const directed = (move: Move): Move => ({
  ...move,
  source: 'director',
  aim: purposeOf(move),
  why: undefined,
})

/** What might mend a note, the least change first. None of it has been tried. */
export class Ideas {
  constructor(
    private readonly staging: Staging,
    private readonly take: SceneTake,
  ) {}

  *for(note: Note): Generator<Fix> {
    const { kind, who, start } = note
    if (kind === 'masked' || kind === 'upstaged' || kind === 'row') yield* this.newMarks(note)
    else if (kind === 'back') yield* this.turnsOut(note)
    else if (kind === 'crossed') yield* this.heldCrosses(note)
    else if (kind === 'seen') yield* this.hidings(note)
    else if (kind === 'absent')
      yield {
        label: `Bring ${inProse(who)} on`,
        move: { ...this.newMove(who, 'enter', start), word: 0 },
      }
    else if (kind === 'left on')
      yield { label: `Take ${inProse(who)} off`, move: this.newMove(who, 'exit', start + 0.01) }
    else yield* this.forMove(note)
  }

  private *forMove({ kind, move: id, who, start }: Note): Generator<Fix> {
    const [move, timed] = [this.stored(id), this.take.moves.find((each) => each.id === id)]
    if (!move || !timed) return
    if (kind === 'wrong door') {
      const exit = this.take.moves.findLast(
        (each) => each.who === who && leaves(each) && each.start <= start,
      )
      const door = exit?.door
      yield { label: `Come back by the ${door}`, move: directed({ ...move, door, via: undefined }) }
    }
    if (kind === 'late') yield* [0, 0.4].flatMap((wait) => this.onWordAt(move, timed.start + wait))
    const to = timed.path.at(-1)
    if (kind === 'unreachable' && to && move.to && !leaves(move) && distance(to, move.to) >= 0.02)
      yield {
        label: 'Put the mark where they stop',
        move: directed({ ...move, kind: offTheSeat(move), to, seat: undefined }),
      }
  }

  private stored(id: string | undefined) {
    return this.staging.scene.moves.find((move) => move.id === id)
  }

  private newMove(who: string, kind: Move['kind'], time: number): Move {
    const { moves, lines } = this.staging.scene
    const cue = wordAt(this.take, time) ?? { line: lines[0]!.id, word: 0 }
    return { id: moveIdsAfter(moves)(), who, kind, source: 'director', ...cue }
  }

  /** The stored move that gave someone their mark. */
  private lastWalk(who: string, time: number) {
    return this.stored(
      this.take.moves.findLast(
        (move) =>
          move.who === who && move.start <= time && move.kind !== 'turn' && this.stored(move.id),
      )?.id,
    )
  }

  private *newMarks(note: Note): Generator<Fix> {
    const figures = figuresAt(this.take, note.worst!)
    const suspects = [note.by, note.who]
      .flatMap((name) => figures.filter(({ who }) => who === name))
      .sort((a, b) => Number(a.seated) - Number(b.seated))
    for (const suspect of suspects) {
      let first: Point | undefined
      for (const to of clearMarks(suspect, note, this.take, this.staging.cast).take(MARKS)) {
        first ??= to
        yield* this.shifted(suspect, to, note.worst!)
      }
      // A mark may have served well until now, and then the answer is to leave it.
      if (first && note.start > 3) {
        const move = { ...this.newMove(suspect.who, 'cross', note.start - 1), to: first }
        const how = suspect.seated ? 'rises and moves' : 'eases'
        yield {
          label: `${inProse(suspect.who)} ${how} ${inMetres(distance(suspect.at, first))} just before`,
          move,
        }
      }
    }
  }

  private shifted({ who, at, seated }: Figure, to: Point, time: number): Fix[] {
    const label = `${seated ? 'Stand' : 'Move'} ${inProse(who)} ${inMetres(distance(at, to))}${seated ? ' away' : ''}`
    const last = this.lastWalk(who, time)
    if (!last) return [{ label, move: { ...this.newMove(who, 'place', 0), to } }]
    // A hider comes out only in time to speak.
    if (last.aim?.purpose === 'hide') return []
    // An action's mark is by whatever it is done to.
    if (leaves(last) || actionOf(last).placement || actionOf(last).effects?.life) return []
    const kind = last.kind === 'rise' ? 'cross' : offTheSeat(last)
    return [{ label, move: directed({ ...last, kind, to, seat: undefined, via: undefined }) }]
  }

  private *hidings(note: Note): Generator<Fix> {
    const who = note.by!
    const last = this.lastWalk(who, note.start)
    const isRemade = last && ['cross', 'crouch', 'sit'].includes(last.kind)
    const move = isRemade ? last : this.newMove(who, 'cross', Math.max(0, note.start - 4))
    for (const { kind, to, piece } of hidingPlaces(note, this.take, this.staging.cast).take(
      2 * MARKS,
    )) {
      const how = { cross: 'Hide', crouch: 'Crouch', sit: 'Sit' }[kind]
      yield {
        label: `${how} ${inProse(who)} ${kind === 'sit' ? 'on the floor ' : ''}behind the ${piece}`,
        move: {
          ...directed({ ...move, kind, to, seat: undefined, via: undefined, piece: undefined }),
          aim: { ...purposeOf(move), piece },
        },
      }
    }
  }

  private *turnsOut({ who, seats, start, worst }: Note): Generator<Fix> {
    const figure = figuresAt(this.take, worst!).find((each) => each.who === who)!
    const { set } = this.staging
    const seat =
      set.audience === 'proscenium' ? bestSeat(set) : houseSeats(set)[seats![seats!.length >> 1]!]!
    const facing = rounded(turnedTowards(bearing(figure.at, seat.at), figure.facing, degrees(45)))
    const last = this.stored(moveBefore(this.take, who, worst!)?.id)
    const move = last?.facing === undefined ? this.newMove(who, 'turn', start) : last
    yield { label: `Open ${inProse(who)} a quarter`, move: directed({ ...move, facing }) }
  }

  /** Sends the crosser above the speaker, or else holds the cross until the speech is over. */
  private *heldCrosses({ who, by, worst }: Note): Generator<Fix> {
    const move = this.stored(moveBefore(this.take, by!, worst!)?.id)
    const speaker = figuresAt(this.take, worst!).find((figure) => figure.who === who)!
    if (!move) return
    const seat = bestSeat(this.staging.set).at
    const above = roundedPoint(ahead(speaker.at, bearing(seat, speaker.at), 1))
    const endsClear = !move.to || Math.abs(move.to[0] - speaker.at[0]) > 0.9
    if (endsClear && !move.via && groundOf(this.staging.set).isFree(above, 0.35))
      yield { label: `Pass above ${inProse(who)}`, move: directed({ ...move, via: [above] }) }
    const line = this.take.lines.find(({ id }) => id === lineAt(this.take, worst!))
    if (!line) return
    const cue = { line: line.id, word: wordsOf(line.text).length }
    yield { label: 'Wait for the end of the speech', move: directed({ ...move, ...cue }) }
  }

  private onWordAt(move: Move, time: number): Fix[] {
    const cue = wordAt(this.take, time)
    if (!cue || move.count || (cue.line === move.line && cue.word === move.word)) return []
    const line = this.staging.scene.lines.find(({ id }) => id === cue.line)!
    const word = line.kind === 'speech' ? wordsOf(line.text)[cue.word] : undefined
    return [
      {
        label: word ? `Start on “${word}”` : 'Start it later',
        move: { ...move, ...cue, source: 'director' },
      },
    ]
  }
}
