// What the crew does between two scenes. Its times are estimates, which the director can replace.
import { apart, degrees, FULL_FRONT, turn } from '../geometry/angle'
import { centreOf, distance } from '../geometry/point'
import { boundsOf, contains, overlaps, type Polygon, signedArea } from '../geometry/polygon'
import { finerAreaAt } from '../show/areas'
import { isSame } from '../show/edits/lists'
import { kindOf } from '../show/furniture-shapes'
import type { Piece, StageSet } from '../show/set'
import { Arrangement } from '../show/shift'
import type { Show } from '../show/show'
import { wallsOf } from '../stagecraft/walls'
import { runningTime, type Table } from './charts'
import type { SceneEnds } from './scene-ends'

export const USUAL_CREW = ['Crew 1', 'Crew 2']

/** Metres a second, empty-handed and laden. */
const PACE = { walking: 1.5, carrying: 0.7 }

/** Seconds: to pick up and put down, to run a rigged piece, for each hand prop, and for a metre of wall. */
const TAKES = { handling: 4, running: 8, prop: 4, wall: 4 }

/** Metres above which a piece is out of sight. */
const FLOWN_CLEAR = 5

interface Task {
  /** Tells it from the change's others. */
  name: string
  what: string
  where: string
  hands: number
  seconds: number
  /** The floor that it frees, and that which it needs. */
  frees?: Polygon
  needs?: Polygon
  /** Those of a later stage wait for all of an earlier. */
  stage: number
}

interface Job extends Pick<Task, 'name' | 'what' | 'where' | 'hands' | 'seconds'> {
  by: string[]
  start: number
}

export interface SceneChange {
  /** The id of the scene that it leads to. */
  id: string
  title: string
  jobs: Job[]
  seconds: number
  allowed?: number
  notes: string[]
}

const areaOf = ({ outline }: Piece) => Math.abs(signedArea(outline))
const handsFor = (piece: Piece) =>
  /piano/.test(kindOf(piece) ?? '') || areaOf(piece) > 4 ? 3 : areaOf(piece) > 0.75 ? 2 : 1

const isInPlace = (a: Piece, b: Piece) =>
  distance(centreOf(a.outline), centreOf(b.outline)) < 0.05 &&
  apart(a.facing ?? FULL_FRONT, b.facing ?? FULL_FRONT) < 0.05 &&
  Math.abs((a.base ?? 0) - (b.base ?? 0)) < 0.05

const twinIn = ({ pieces }: StageSet, piece: Piece) =>
  pieces.find(
    (other) =>
      other.name === piece.name && Math.abs(areaOf(other) - areaOf(piece)) < 0.1 * areaOf(piece),
  )

function placeOf({ outline, base = 0 }: Piece, { floor }: StageSet): string {
  const at = centreOf(outline)
  return base >= FLOWN_CLEAR
    ? 'the flies'
    : base < 0
      ? 'below'
      : contains(floor, at)
        ? finerAreaAt(at, boundsOf(floor))
        : 'off'
}

/** The nearer side, and how far that is. */
function wingFor({ outline }: Piece, { floor }: StageSet) {
  const [[x], { minX, maxX }] = [centreOf(outline), boundsOf(floor)]
  return {
    side: x - minX < maxX - x ? 'off right' : 'off left',
    metres: 1.5 + Math.max(0, Math.min(x - minX, maxX - x)),
  }
}

const trip = (walked: number, carried: number) =>
  Math.ceil(walked / PACE.walking + carried / PACE.carrying + TAKES.handling)

/** Rigged pieces run first, and take along whatever is on them. */
function runs(before: StageSet, after: StageSet): { tasks: Task[]; left: StageSet } {
  let arrangement = new Arrangement(before)
  const tasks = before.pieces.flatMap((piece, index): Task[] => {
    const twin = piece.rigged && twinIn(after, piece)
    if (!twin || isInPlace(arrangement.set.pieces[index]!, twin)) return []
    const goal = {
      to: centreOf(twin.outline),
      turn: turn(piece.facing ?? FULL_FRONT, twin.facing ?? FULL_FRONT),
      lift: twin.height - piece.height,
    }
    arrangement = arrangement.after(index, arrangement.goalFor(index, goal))
    const [from, to] = [placeOf(piece, before), placeOf(twin, after)]
    const where = from === to ? `turn ${Math.round(goal.turn / degrees(1))}°` : `${from} to ${to}`
    return [
      {
        name: piece.name,
        what: `Run ${piece.name}`,
        where,
        hands: 1,
        seconds: TAKES.running,
        stage: 1,
      },
    ]
  })
  return { tasks, left: arrangement.set }
}

function pieceTasks(before: StageSet, after: StageSet): Task[] {
  const own = ({ pieces }: StageSet) => pieces.filter(({ kind }) => kind !== 'tread')
  const carried = (piece: Piece, set: StageSet, verb: 'Strike' | 'Set'): Task[] => {
    const [{ side, metres }, place] = [wingFor(piece, set), placeOf(piece, set)]
    // A trap or a revolve is part of the floor, and is left in it.
    const isAway = place === 'off' || (piece.base ?? 0) >= FLOWN_CLEAR
    if (isAway || piece.rigged === 'trap' || piece.rigged === 'revolve') return []
    const isFlown = piece.rigged === 'flown'
    const ends = [place, isFlown ? 'the flies' : side]
    return [
      {
        ...{ name: `${verb} ${piece.name}`, what: `${verb} ${piece.name}`, stage: 2 },
        where: (verb === 'Strike' ? ends : ends.reverse()).join(' to '),
        hands: isFlown ? 1 : handsFor(piece),
        seconds: isFlown ? TAKES.running : trip(metres, metres),
        [verb === 'Strike' ? 'frees' : 'needs']: piece.outline,
      },
    ]
  }
  const moved = own(before).flatMap((piece): Task[] => {
    const twin = twinIn(after, piece)
    if (!twin || isInPlace(piece, twin)) return []
    const metres = distance(centreOf(piece.outline), centreOf(twin.outline))
    return [
      {
        ...{ name: piece.name, what: `Move ${piece.name}`, stage: 2, hands: handsFor(piece) },
        ...{ frees: piece.outline, needs: twin.outline },
        where: `${placeOf(piece, before)} to ${placeOf(twin, after)}`,
        seconds: trip(wingFor(piece, before).metres + wingFor(twin, after).metres, metres),
      },
    ]
  })
  // Furniture comes off a platform before that goes, and on after it is down.
  const inOrder = (set: StageSet, other: StageSet) =>
    own(set)
      .filter((piece) => !twinIn(other, piece))
      .sort((a, b) => Number(a.use === 'floor') - Number(b.use === 'floor'))
  return [
    ...inOrder(before, after).flatMap((piece) => carried(piece, before, 'Strike')),
    ...wallTask(before, after),
    ...moved,
    ...inOrder(after, before)
      .reverse()
      .flatMap((piece) => carried(piece, after, 'Set')),
  ]
}

function propTask(verb: string, set: StageSet, other: StageSet, stage: number): Task[] {
  const names = set.props
    .filter(
      ({ name, at }) =>
        !other.props.some((prop) => prop.name === name && distance(prop.at, at) < 0.3),
    )
    .map(({ name }) => name)
  const name = `${verb} hand props`
  return names.length > 0
    ? [
        {
          name,
          what: name,
          where: names.join(', '),
          hands: 1,
          seconds: TAKES.prop * (names.length + 1),
          stage,
        },
      ]
    : []
}

function wallTask(before: StageSet, after: StageSet): Task[] {
  const flats = (set: StageSet) =>
    set.doors.some(({ kind }) => kind !== 'wing') ? wallsOf(set) : []
  const [old, next] = [flats(before), flats(after)]
  const changed = [
    ...old.filter((a) => !next.some((b) => isSame(a, b))),
    ...next.filter((a) => !old.some((b) => isSame(a, b))),
  ]
  const metres = changed.reduce((sum, wall) => sum + distance(...wall), 0)
  const name = 'Change the walls'
  return metres > 0
    ? [
        {
          name,
          what: name,
          where: `${before.id} to ${after.id}`,
          hands: 2,
          seconds: Math.ceil(TAKES.wall * metres),
          stage: 2,
        },
      ]
    : []
}

/** Each task in turn goes to whoever is free first, once the floor that it needs is clear. */
function changeBetween(
  from: SceneEnds,
  to: SceneEnds,
  { scenes, crew = USUAL_CREW }: Show,
): SceneChange {
  const { allowed, jobs: told = [] } = scenes.find(({ id }) => id === to.id)?.change ?? {}
  const { tasks: rigged, left } = runs(from.closing, to.opening)
  const tasks = [
    ...propTask('Strike', from.closing, to.opening, 0),
    ...rigged,
    ...pieceTasks(left, to.opening),
    ...propTask('Set', to.opening, from.closing, 3),
  ]
  const freeAt = new Map(crew.map((name) => [name, 0]))
  const done: (Task & Job)[] = []
  for (const task of tasks) {
    const own = told.find(({ name }) => name === task.name)
    const named = own?.by?.filter((name) => freeAt.has(name)) ?? []
    const others = crew
      .filter((name) => !named.includes(name))
      .sort((a, b) => freeAt.get(a)! - freeAt.get(b)!)
    const by = [...named, ...others.slice(0, Math.max(0, task.hands - named.length))]
    const floors = (each: Task) => [each.frees, each.needs].filter((floor) => floor !== undefined)
    const earlier = done.filter(
      (other) =>
        other.stage < task.stage ||
        floors(other).some((a) => floors(task).some((b) => overlaps(a, b))),
    )
    const start = Math.max(
      ...by.map((name) => freeAt.get(name)!),
      ...earlier.map((job) => job.start + job.seconds),
    )
    const seconds = own?.seconds ?? task.seconds
    for (const name of by) freeAt.set(name, start + seconds)
    done.push({ ...task, by, start, seconds })
  }
  const seconds = Math.max(...freeAt.values())
  const notes = [
    ...done
      .filter(({ by, hands }) => by.length < hands)
      .map(({ what, hands }) => `${what} takes ${hands} people, and the crew is ${crew.length}.`),
    ...(allowed !== undefined && seconds > allowed
      ? [`It takes ${runningTime(seconds)}, and has ${runningTime(allowed)}.`]
      : []),
  ]
  const jobs = done.map(({ frees, needs, stage, ...job }) => job).sort((a, b) => a.start - b.start)
  return { id: to.id, title: `${from.title} to ${to.title}`, jobs, seconds, allowed, notes }
}

export const changesIn = (ends: SceneEnds[], show: Show) =>
  ends.slice(1).map((to, index) => changeBetween(ends[index]!, to, show))

export const shiftPlotOf = (changes: SceneChange[]): Table => ({
  title: 'Shift plot',
  heads: ['Change', 'Starts', 'What', 'Where', 'Who', 'Takes'],
  rows: changes.flatMap(({ title, jobs }) =>
    jobs.map(({ start, what, where, by, seconds }) => [
      title,
      runningTime(start),
      what,
      where,
      by.join(', '),
      runningTime(seconds),
    ]),
  ),
  notes: changes.flatMap(({ title, notes }) => notes.map((note) => `${title}: ${note}`)),
})
