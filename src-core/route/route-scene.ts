import { actionOf, isTraffic } from '../actions/catalogue'
import type { Gloss } from '../breakdown/story/intent'
import { rounded, roundedPoint } from '../geometry/point'
import { openingOn } from '../show/effects'
import type { Move } from '../show/move'
import type { Prop } from '../show/set'
import type { Staging } from '../show/show'
import { asPlayed } from '../take/counts'
import { wordAt } from '../take/sample'
import type { SceneTake, Span, SpokenLine, TimedMove } from '../take/take'
import { absences, doublings } from './absences'
import { momentsOf } from './attention'
import { Band } from './band'
import { Body } from './body'
import { CueCaller } from './call-cues'
import { Caller } from './call-moves'
import { collisionsIn } from './collisions'
import { withTrapDoors } from './doorways'
import { FLAT_OUT } from './form-up'
import type { Improvisers, Rehearsal } from './improvisers'
import { appearanceOf } from './keys'
import { trackProps } from './prop-tracks'
import { Schedule } from './schedule'
import { fastestOf } from './speeds'
import { StageRecord } from './stage-record'
import { Timekeeper } from './timekeeper'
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
function releaseTurns(body: Body, lines: SpokenLine[]) {
  for (const hold of body.holds.filter(({ isDirected }) => !isDirected)) {
    const nextOwn = lines.find(
      ({ speaker, start }) => speaker === body.who && start > hold.start + 0.5,
    )
    hold.end = Math.min(hold.end, nextOwn?.start ?? Infinity, hold.start + 12)
  }
}

/** Whoever speaks has woken, or has turned from the window. */
function endPoses(moves: TimedMove[], bodies: Body[], lines: SpokenLine[]) {
  for (const { who, posed, end } of moves.filter((move) => actionOf(move).endsOnSpeech)) {
    const speech = lines.find(({ speaker, start }) => speaker === who && start > end)
    if (!posed || !speech || speech.start > posed.end) continue
    const facings = bodies.find((body) => body.who === who)!.facings
    for (const span of [...facings.filter((each) => each.end === posed.end), posed])
      span.end = speech.start
  }
}

/** The planner's own moves give way to a sketch plan or to business. The script's and the director's do not. */
const givesWay = ({ source, kind }: Move) => source === 'planner' && !isTraffic({ kind })

class Routing implements Rehearsal {
  readonly traffic: Traffic
  readonly caller: Caller
  readonly lines: SpokenLine[]
  private readonly schedule: Schedule
  private readonly effects: CueCaller
  private readonly band: Band
  private readonly timekeeper: Timekeeper
  private readonly opening: Move[]

  constructor(
    private readonly staging: Staging,
    private readonly glosses: Gloss[],
  ) {
    const { scene, set, cast } = staging
    this.opening = placings(staging)
    const involved = new Set(
      [...this.opening, ...scene.moves]
        .map(({ who }) => who)
        .concat(glosses.flatMap(({ speakers }) => speakers)),
    )
    const bodies = cast
      .filter(({ name }) => involved.has(name))
      .map((character) => new Body(character))
    this.traffic = new Traffic(new StageRecord(openingOn(set, scene)), bodies)
    this.caller = new Caller(this.traffic)
    this.band = new Band(scene)
    this.effects = new CueCaller(this.traffic, this.caller, scene, this.band)
    this.timekeeper = new Timekeeper(scene, this.band)
    this.schedule = new Schedule(
      this.traffic,
      this.caller,
      this.effects,
      this.band,
      this.timekeeper,
    )
    this.lines = this.schedule.lines
  }

  play(improvisers: Improvisers | undefined, shortest: number): SceneTake {
    const {
      glosses,
      caller,
      schedule,
      lines,
      traffic: { bodies },
    } = this
    const { scene } = this.staging
    for (const move of this.opening) caller.call([move], 0)
    caller.improvisers = improvisers
    const cued = Map.groupBy(
      scene.moves.filter((move) => move.kind !== 'place' && !this.band.calls(move)),
      ({ line }) => line,
    )
    glosses.forEach((gloss, index) => {
      improvisers?.reach(index, index === 0 ? 0 : schedule.next)
      caller.line = gloss.line.id
      const moves = cued.get(gloss.line.id) ?? []
      schedule.play(
        gloss,
        moves.filter((move) => !givesWay(move) || !improvisers?.isBusy(move.who)),
      )
    })
    schedule.playUpTo(Infinity)
    improvisers?.finish(schedule.end)

    const duration = rounded(Math.max(shortest, schedule.end + CURTAIN_DOWN))
    for (const body of bodies) releaseTurns(body, lines)
    endPoses(caller.moves, bodies, lines)
    const { performances } = this.band
    const sounds = [...this.timekeeper.sounds, ...performances.flatMap((each) => each.sounds)]
    const notes = [
      ...caller.notes,
      ...this.effects.notes,
      ...this.timekeeper.notes,
      ...performances.flatMap((each) => each.notes),
      ...(improvisers?.notes ?? []),
      ...this.trackedProps().notes,
      ...absences(glosses, lines, bodies),
    ]
    const take = {
      ...this.takeSoFar(duration),
      ...(performances.length > 0 && { music: performances.map(({ played }) => played) }),
      ...(sounds.length > 0 && {
        sounds: sounds.map((sound) => ({ ...tidied(sound), from: rounded(sound.from) })),
      }),
    }
    // Business has no cue, so it is listed on the word at which it falls.
    const moves = take.moves.map((move) =>
      move.goals ? { ...move, ...wordAt(take, move.start) } : asPlayed(take, move),
    )
    return {
      ...take,
      moves,
      notes: [...notes, ...doublings(bodies, duration), ...collisionsIn(take)].map(tidied),
    }
  }

  props(time: number): Prop[] {
    if (this.staging.set.props.length === 0) return []
    return this.trackedProps().tracks.map(({ name, spells }) => ({
      name,
      ...spells.findLast(({ start }) => start <= time + 0.001)!,
    }))
  }

  takeSoFar(duration: number): SceneTake {
    const {
      caller,
      lines,
      traffic: { bodies },
    } = this
    const [{ scene }, { set }] = [this.staging, this.traffic.stage]
    for (const body of bodies) if (body.at && body.freeAt < duration) body.restUntil(duration)
    const starts = new Set(
      this.opening.filter((move) => !scene.moves.includes(move)).map(({ id }) => id),
    )
    const moments = momentsOf(bodies, this.glosses, lines, caller.moves)
    return {
      ...{ id: scene.id, title: scene.title, duration, set: withTrapDoors(set) },
      cast: bodies.map(({ who, radius, character }) => ({
        name: who,
        radius,
        sight: character.sight,
        fastest: Math.max(
          fastestOf(character, scene, this.glosses),
          scene.moves.some((move) => move.who === who && move.formation) ? FLAT_OUT : 0,
        ),
      })),
      lines: lines.map(tidied),
      cues: this.schedule.cues.map(({ line, start }) => ({ line, start: rounded(start) })),
      appearances: bodies.flatMap((body) =>
        body.stays.map((stay) => appearanceOf(body, stay, moments, set)),
      ),
      moves: caller.moves
        .filter(({ id }) => !starts.has(id))
        .map((move) => ({
          ...tidied(move),
          path: move.path.map(roundedPoint),
          posed: move.posed && tidied({ ...move.posed, end: Math.min(move.posed.end, duration) }),
        })),
      props: this.trackedProps().tracks,
      notes: [],
    }
  }

  private trackedProps() {
    const { scene } = this.staging
    return trackProps(
      this.traffic.stage.set,
      [...scene.moves, ...this.caller.improvised],
      this.caller.moves,
      this.traffic.bodies,
    )
  }
}

/** Makes a scene's moves exact. It chooses nothing, so the same moves and plans always give the same take. */
export function routeScene(
  staging: Staging,
  glosses: Gloss[],
  improvise?: (rehearsal: Rehearsal) => Improvisers,
  shortest = 0,
): SceneTake {
  const routing = new Routing(staging, glosses)
  return routing.play(improvise?.(routing), shortest)
}
