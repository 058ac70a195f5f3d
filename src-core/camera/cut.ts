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

/** The director's shots where there are any, and the idioms' between them. */
export function cutOf(take: SceneTake, { scene, cast, rig, idioms }: Staging): Cut {
  const coverer = new Coverer(take, idioms)
  const wanted: (Wanted & { own?: OwnShot })[] = []
  const coverUpTo = (end: number) => {
    const start = wanted.at(-1)?.end ?? 0
    if (end > start) wanted.push(...coverer.cover({ start, end }))
  }
  for (const { own, start, end } of laidOut(take, scene.shots)) {
    coverUpTo(start)
    wanted.push({ ...own, own, start, end })
  }
  coverUpTo(take.duration)

  const operator = new Operator(take, cast, rig)
  let before: Angle | undefined
  const shots = wanted.map((wish, at): Shot => {
    const { own, kind, start, end, subjects, size, why } = wish
    const isKeyed = own && kind === 'fixed' && own.keys.length > 0
    const keys = isKeyed ? keyedCamera(own, wish, take, rig) : operator.place(wish, wish, before)
    before = { view: viewAt({ keys }, end, rig), subjects }
    const name = String(10 * (at + 1)).padStart(3, '0')
    return {
      ...{ name, title: own?.title, id: own?.id, kind, size, why },
      ...{ start, end, aspect: rig.aspect, subjects, keys },
    }
  })
  return { shots, notes: cameraNotes(shots, take, scene, operator, coverer.trouble) }
}
