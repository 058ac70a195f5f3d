import { clamp } from '../geometry/point'
import type { OwnShot, Rig } from '../show/shot'
import { indexAt } from '../geometry/sorted'
import { figuresAt } from '../take/sample'
import type { CameraKey, SceneTake, Span } from '../take/take'
import { steadied } from './framing'
import { aimed, viewBetween } from './lens'
import { timeOfMoment } from './moments'
import { headOf } from './obstruction'
import { instantsIn, keysOf, pathOf } from './placing'

const UPPER_THIRD = 0.33

/** A camera that a director has placed, easing from each of its keys to the next. */
export function keyedCamera(shot: OwnShot, span: Span, take: SceneTake, rig: Rig): CameraKey[] {
  const keys = shot.keys
    .map((key) => ({ ...key, time: timeOfMoment(take, key) }))
    .sort((a, b) => a.time - b.time)
  const inside = keys.map(({ time }) => time).filter((time) => span.start < time && time < span.end)
  const isApart = (time: number) =>
    time === span.start || time === span.end || inside.every((key) => Math.abs(key - time) > 0.02)
  const times = [...new Set([...instantsIn(span).filter(isApart), ...inside])].sort((a, b) => a - b)
  const stage = shot.pans ? times.map((time) => figuresAt(take, time)) : []
  const heads = steadied(pathOf(shot.subjects[0] ?? '', stage)?.map(headOf) ?? [], 2)
  const views = times.map((time, at) => {
    const index = indexAt(keys, time, (key) => key.time)
    const [a, b] = [keys[index]!, keys[index + 1] ?? keys[index]!]
    const share = b.time > a.time ? clamp((time - a.time) / (b.time - a.time), 0, 1) : 0
    const view = viewBetween(a, b, share * share * (3 - 2 * share))
    return heads[at] ? aimed(view.from, view.lens, rig, heads[at], [0, UPPER_THIRD]) : view
  })
  return keysOf(times, views, rig)
}
