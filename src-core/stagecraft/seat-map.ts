// What every seat loses of a scene.
import { enters } from '../actions/catalogue'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { nearestEdge, nearestOnOutline, signedArea } from '../geometry/polygon'
import { inProse } from '../show/character'
import type { Door, Piece, StageSet } from '../show/set'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { SceneTake } from '../take/take'
import { FACE_LOST } from './faults'
import { houseSeats } from './house'
import { stillness, voicesIn } from './notes'
import { fixturesOf, screensOf, wallScreens } from './screens'
import { bodyMasks, screening } from './sight-lines'
import { isInWall } from './walls'

const SAMPLE = 0.5

/** Metres outside an opening at which someone waits to go on, and how tall they are taken to be. */
const WAITING = { back: 1.2, eye: 1.6 }

const TURNED_AWAY = 'a turned back'

/** For each seat, in the house's order: the seconds of speech lost to one cause, and when the first was. */
interface Loss {
  cause: string
  seconds: number[]
  first: number[]
}

/** Those who can be seen waiting outside one opening. */
export interface Glimpse {
  door: string
  who: string[]
  time: number
  seats: number[]
}

export interface SceneSight {
  id: string
  title: string
  /** Seconds for which someone on stage has the focus. */
  spoken: number
  losses: Loss[]
  glimpses: Glimpse[]
}

export function waitingPlace({ at }: Door, { floor }: StageSet): Point {
  const outward = bearing(...nearestEdge(at, floor)) - (Math.sign(signedArea(floor)) * Math.PI) / 2
  return ahead(nearestOnOutline(at, floor), outward, WAITING.back)
}

/** A door with a leaf is shut until it is used. */
export function glimpsesIn(take: SceneTake): Glimpse[] {
  const { set } = take
  const entrances = take.moves.filter((move) => enters(move) && move.door)
  return [...Map.groupBy(entrances, ({ door }) => door!)].flatMap(([name, own]) => {
    const door = set.doors.find((each) => each.name === name)
    if (!door || (door.kind ?? 'door') === 'door' || !isInWall(door, set)) return []
    const time = own[0]!.start
    const screens = [...setAt(set, time).pieces, ...fixturesOf(set), ...wallScreens(set)]
    const masks = screening(
      { at: waitingPlace(door, set), eye: WAITING.eye, radius: 0 },
      screens,
      houseSeats(set),
    )
    const seats = [...masks.keys()].filter((seat) => !masks[seat])
    return seats.length > 0
      ? { door: name, who: [...new Set(own.map(({ who }) => who))], time, seats }
      : []
  })
}

export function sightFromEverySeat(take: SceneTake): SceneSight {
  const [seats, isStill] = [houseSeats(take.set), stillness(take)]
  const losses = new Map<string, Loss>()
  const lossTo = (cause: string) =>
    losses.get(cause) ??
    losses.set(cause, { cause, seconds: seats.map(() => 0), first: seats.map(() => 0) }).get(cause)!
  const behind = new Map<string, { head: string; set: StageSet; pieces: (Piece | undefined)[] }>()

  function lossesAt(time: number, voice: string | undefined): (Loss | undefined)[] | undefined {
    const [figures, set] = [figuresAt(take, time), setAt(take.set, time)]
    const speaker = figures.find(({ who }) => who === voice)
    if (!speaker || speaker.z < 0) return undefined
    const { who, at, eye, facing } = speaker
    const head = `${at} ${eye}`
    if (behind.get(who)?.head !== head || behind.get(who)!.set !== set)
      behind.set(who, { head, set, pieces: screening(speaker, screensOf(set), seats) })
    const [{ pieces }, others] = [behind.get(who)!, figures.filter((figure) => figure !== speaker)]
    const [cos, sin, limit] = [Math.cos(facing), Math.sin(facing), Math.cos(FACE_LOST)]
    return seats.map((seat, index) => {
      if (pieces[index]) return lossTo(`the ${pieces[index].name}`)
      const body = others.find((other) => bodyMasks(other, seat, speaker))
      const isTurned =
        (seat.at[0] - at[0]) * cos + (seat.at[1] - at[1]) * sin < limit * distance(at, seat.at)
      return body ? lossTo(body.who) : isTurned ? lossTo(TURNED_AWAY) : undefined
    })
  }

  let spoken = 0
  take.lines.forEach((line, index) => {
    const { voice } = voicesIn(take, index)
    const count = Math.ceil((line.end - line.start) / SAMPLE)
    const step = (line.end - line.start) / count
    let lost: ReturnType<typeof lossesAt>
    for (let sample = 0; sample < count; sample++) {
      const time = line.start + (sample + 0.5) * step
      if (!isStill(time - step, time) || sample === 0) lost = lossesAt(time, voice)
      if (lost) spoken += step
      lost?.forEach((loss, seat) => {
        if (!loss) return
        loss.first[seat] ||= time
        loss.seconds[seat]! += step
      })
    }
  })
  const tenths = (values: number[]) => values.map((value) => Math.round(10 * value) / 10)
  return {
    ...{ id: take.id, title: take.title, spoken, glimpses: glimpsesIn(take) },
    losses: [...losses.values()].map(({ cause, seconds, first }) => ({
      cause: take.cast.some(({ name }) => name === cause) ? inProse(cause) : cause,
      seconds: tenths(seconds),
      first: tenths(first),
    })),
  }
}

/** For each seat, the share of all that is said for which the speaker is hidden. */
export function hiddenShares(scenes: SceneSight[], count: number): number[] {
  const spoken = scenes.reduce((sum, scene) => sum + scene.spoken, 0)
  const hiding = scenes.flatMap(({ losses }) => losses).filter(({ cause }) => cause !== TURNED_AWAY)
  return Array.from(
    { length: count },
    (_, seat) => hiding.reduce((sum, { seconds }) => sum + seconds[seat]!, 0) / (spoken || 1),
  )
}

/** The longest first. */
export const lossesOf = (scenes: SceneSight[], seat: number) =>
  scenes
    .flatMap(({ id, title, losses }) =>
      losses.map(({ cause, seconds, first }) => ({
        id,
        title,
        cause,
        seconds: seconds[seat]!,
        time: first[seat]!,
      })),
    )
    .filter(({ seconds }) => seconds >= 1)
    .sort((a, b) => b.seconds - a.seconds)

/** From the least share that each is for. Their lightness falls, so that they can be told apart without colour. */
export const SEAT_GRADES = [
  { from: 0, label: 'under 2%', colour: '#cfe8d5' },
  { from: 0.02, label: '2 to 10%', colour: '#f2c14b' },
  { from: 0.1, label: '10 to 25%', colour: '#e8763a' },
  { from: 0.25, label: 'over 25%', colour: '#b3261e' },
]

export const gradeOf = (share: number) => SEAT_GRADES.findLast(({ from }) => share >= from)!
