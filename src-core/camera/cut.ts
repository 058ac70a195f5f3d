import type { Staging } from '../show/show'
import type { OwnShot } from '../show/shot'
import type { Note, SceneTake, Shot, Span } from '../take/take'
import { cameraNotes } from './camera-notes'
import type { Angle } from './continuity'
import { Coverer, type Wanted } from './coverage'
import { keyedCamera } from './keyed'
import { viewAt } from './lens'
import { spanOf } from './moments'
import { Operator } from './placing'

/** A scene's shots, end to end, and what is wrong with them. */
export interface Cut {
  shots: Shot[]
  notes: Note[]
}

/** Seconds. Less than this between two of the director's shots is no room for another. */
const LEAST_GAP = 1
/** Two frames. */
const LEAST_SHOT = 0.085

type Placed = Span & { own: OwnShot }

/** Where a change of timing has made two overlap, the later one keeps its start. */
function laidOut(take: SceneTake, shots: OwnShot[]): Placed[] {
  const spans = shots
    .map((own) => ({ own, ...spanOf(take, own) }))
    .filter(({ start, end }) => end - start >= LEAST_SHOT)
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, at, all) => (all[at + 1]?.start ?? Infinity) - start >= LEAST_SHOT)
  return spans.map((span, at) => {
    const next = spans[at + 1]?.start ?? take.duration
    return {
      own: span.own,
      start: at === 0 && span.start < LEAST_GAP ? 0 : span.start,
      end: next - span.end < LEAST_GAP ? next : span.end,
    }
  })
}

type Wish = Wanted & { own?: OwnShot }

/** What is left of the idioms' shots over a span. A sliver goes to its neighbour. */
function within(covered: Wanted[], { start, end }: Span): Wanted[] {
  const overlapOf = (shot: Span) => Math.min(shot.end, end) - Math.max(shot.start, start)
  const touching = covered.filter((shot) => overlapOf(shot) > 0)
  const lasting = touching.filter(
    (shot) => overlapOf(shot) >= Math.min(LEAST_GAP, shot.end - shot.start),
  )
  const kept = lasting.length > 0 ? lasting : touching.slice(0, 1)
  return kept.map((shot, at) => {
    const span = { start: at > 0 ? shot.start : start, end: kept[at + 1]?.start ?? end }
    return span.start === shot.start && span.end === shot.end ? shot : { ...shot, ...span }
  })
}

/** The director's shots, laid over the idioms'. Those are found and placed as if there were no others, so that an edit to one shot changes no other. */
export function cutOf(take: SceneTake, { scene, cast, rig, idioms }: Staging): Cut {
  const coverer = new Coverer(take, idioms)
  const covered = coverer.cover({ start: 0, end: take.duration })
  const operator = new Operator(take, cast, rig)
  const angles: (Angle | undefined)[] = [undefined]
  const cameras = new Map(
    covered.map((wish) => {
      const keys = operator.place(wish, wish, angles.at(-1))
      angles.push({ view: viewAt({ keys }, wish.end, rig), subjects: wish.subjects })
      return [wish, keys]
    }),
  )
  const angleBefore = ({ start }: Span) =>
    angles[covered.findLastIndex((shot) => shot.start <= start + LEAST_SHOT)]

  const wanted: Wish[] = []
  const coverUpTo = (end: number) =>
    wanted.push(...within(covered, { start: wanted.at(-1)?.end ?? 0, end }))
  for (const { own, start, end } of laidOut(take, scene.shots)) {
    coverUpTo(start)
    wanted.push({ ...own, own, start, end })
  }
  coverUpTo(take.duration)

  const shots = wanted.map((wish, at): Shot => {
    const { own, kind, start, end, subjects, size, why } = wish
    const isKeyed = own && kind === 'fixed' && own.keys.length > 0
    const keys = isKeyed
      ? keyedCamera(own, wish, take, rig)
      : (cameras.get(wish) ?? operator.place(wish, wish, angleBefore(wish)))
    const name = String(10 * (at + 1)).padStart(3, '0')
    return {
      ...{ name, title: own?.title, id: own?.id, kind, size, why },
      ...{ start, end, aspect: rig.aspect, subjects, keys },
    }
  })
  return { shots, notes: cameraNotes(shots, take, scene, operator, coverer.trouble) }
}
