import { eyeHeight } from '../../actions/postures'
import { distance, type Point } from '../../geometry/point'
import { isExposed } from '../../mind/perception'
import { groundOf } from '../../route/ground'
import type { Character } from '../../show/character'
import { WAYS_TO_HIDE } from '../../stagecraft/cover'
import { type Fault, faultsIn } from '../../stagecraft/faults'
import { watchingSeats } from '../../stagecraft/house'
import { isSameFault, voicesIn } from '../../stagecraft/notes'
import { type Figure, figuresAt } from '../../take/sample'
import { setAt } from '../../take/set-at'
import { type Note, type SceneTake } from '../../take/take'
import { marksFor } from '../composition/aims'
import { ringAround } from '../composition/spots'
import { coverIn } from '../hide-and-seek'

/** Metres by which a fix may shift a mark, least first. */
const SHIFTS = [0.3, 0.45, 0.6, 0.8, 1, 1.3, 1.6, 2, 2.5, 3]
/** Metres of depth within which two stand level. */
const LEVEL = 0.7
/** Metres: a mark as near as this to one that has failed would fail too. */
const DISTINCT = 0.5
/** How many of the pictures that a mark is part of are looked at. */
const MOST_PICTURES = 12

function distinct<T>(pointOf: (each: T) => Point) {
  const given: Point[] = []
  return (each: T) =>
    given.every((at) => distance(at, pointOf(each)) > DISTINCT) && given.push(pointOf(each)) > 0
}

const isRoomFor = (at: Point, { who, radius }: Figure, figures: Figure[]) =>
  figures.every(
    (other) => other.who === who || distance(other.at, at) > other.radius + radius + 0.2,
  )

/** The different pictures in which someone is on the mark that they have at a moment, that one first. */
function picturesWith({ who, at }: Figure, time: number, take: SceneTake) {
  const now = take.lines.findLastIndex(({ start }) => start <= time)
  const pictureOf = (index: number, moment: number) => ({
    ...voicesIn(take, index),
    figures: figuresAt(take, moment),
  })
  const pictures = new Map<string, ReturnType<typeof pictureOf>>([['', pictureOf(now, time)]])
  for (const step of [1, -1])
    for (let index = now + step; take.lines[index]; index += step) {
      const { start, end } = take.lines[index]!
      const picture = pictureOf(index, (start + end) / 2)
      const self = picture.figures.find((figure) => figure.who === who)
      if (!self || distance(self.at, at) > 0.05) break
      if (end - start < 1.2 || picture.figures.some(({ moving }) => moving)) continue
      pictures.set(JSON.stringify([picture.voice, picture.figures.map((each) => each.at)]), picture)
    }
  return [...pictures.values()].slice(0, MOST_PICTURES)
}

/** Marks on which someone would be out of a fault and in no new one, the nearest first. */
export function clearMarks(suspect: Figure, note: Note, take: SceneTake, cast: Character[]) {
  const set = setAt(take.set, note.worst!)
  const ground = groundOf(set)
  const standing = eyeHeight(
    cast.find(({ name }) => name === suspect.who)!,
    'standing',
  )
  const pictures = picturesWith(suspect, note.worst!, take)
  const faults: Fault[][] = []
  const partner = pictures[0]!.figures.find(
    ({ who }) => who !== suspect.who && (who === note.who || who === note.by),
  )
  const mends = (at: Point) => {
    if (note.kind === 'upstaged' && Math.abs(at[1] - partner!.at[1]) > LEVEL) return false
    const [z, eye] = [ground.levelAt(at), suspect.seated ? standing : suspect.eye - suspect.z]
    const moved = { at, z, eye: z + eye, seated: false, moving: false }
    return pictures.every(({ figures, voice, listener }, index) => {
      if (!isRoomFor(at, suspect, figures)) return false
      const after = figures.map((each) => (each.who === suspect.who ? { ...each, ...moved } : each))
      const before = (faults[index] ??= faultsIn(figures, set, voice, listener, watchingSeats(set)))
      return faultsIn(after, set, voice, listener, watchingSeats(set)).every(
        (fault) => !isSameFault(fault, note) && before.some((old) => isSameFault(old, fault)),
      )
    })
  }
  return SHIFTS.values()
    .flatMap((metres) => ringAround(suspect.at, metres, 12))
    .filter((at) => ground.isFree(at, suspect.radius + 0.05) && mends(at))
    .filter(distinct((at) => at))
}

/** Places behind the furniture, the nearest first, that a watcher never sees while a hider stays put. */
export function hidingPlaces({ who, by, start, end }: Note, take: SceneTake, cast: Character[]) {
  const [ground, character] = [groundOf(take.set), cast.find(({ name }) => name === by)!]
  const figures = figuresAt(take, (start + end) / 2)
  const hider = figures.find((figure) => figure.who === by)
  if (!hider) return [].values()
  const until =
    take.moves.find((move) => move.who === by && move.start > end)?.start ?? take.duration
  const watcher = take.appearances
    .filter((each) => each.who === who)
    .flatMap(({ keys }) => keys.filter(([time]) => time >= start && time <= until))
    .map(([, x, y, , , eye]) => ({ at: [x, y] as Point, eye, radius: 0 }))
    .concat(figures.filter((figure) => figure.who === who))
    .filter(distinct(({ at }) => at))
  const marks = coverIn(ground)
    .flatMap((piece) =>
      (marksFor({ piece }, { ground, radius: hider.radius }) ?? []).map((to) => ({ to, piece })),
    )
    .filter(({ to }) => isRoomFor(to, hider, figures))
    .sort((a, b) => distance(a.to, hider.at) - distance(b.to, hider.at))
  return marks
    .values()
    .flatMap(({ to, piece }) => {
      const way = WAYS_TO_HIDE.find(([, posture]) => {
        const head = { ...hider, at: to, eye: ground.levelAt(to) + eyeHeight(character, posture) }
        return watcher.every((eyes) => !isExposed(eyes, head, take.set))
      })
      return way ? [{ to, piece, kind: way[0] }] : []
    })
    .filter(distinct(({ to }) => to))
}
