import { actionOf } from '../actions/catalogue'
import { eased } from '../geometry/curves'
import { distance } from '../geometry/point'
import type { Door } from '../show/set'
import type { Key, SceneTake, Span } from '../take/take'

/** Seconds: a swing, and the longest that a door is held for someone. */
const SWING = 0.7
const HELD = 4
/** Metres from a door within which whoever appears or vanishes has used it. */
const USED = 1

function passages({ appearances, ensemble, duration }: SceneTake, door: Door): Span[] {
  const isAt = ([time, x, y]: Key) =>
    time > 0 && time < duration && distance([x, y], door.at) <= USED
  return [...appearances, ...(ensemble?.members ?? [])].flatMap(({ keys }) => {
    if (keys.length === 0) return []
    const [first, last] = [keys[0]!, keys.at(-1)!]
    const clear = keys.find(([, x, y]) => distance([x, y], [first[1], first[2]]) > 0.7) ?? last
    const near = keys.findLast(([, x, y]) => distance([x, y], [last[1], last[2]]) > USED) ?? first
    return [
      ...(isAt(first) ? [{ start: first[0], end: Math.min(clear[0], first[0] + HELD) }] : []),
      ...(isAt(last) ? [{ start: Math.max(near[0], last[0] - HELD), end: last[0] }] : []),
    ]
  })
}

/** When a thing is one way, from the times at which it is made so and unmade. What is unmade must have
 * been so since `since` says, unless the change may have been idle. */
function spansOf(
  changes: { time: number; isSo: boolean; isIdle: boolean }[],
  since: (time: number) => number,
): Span[] {
  const spans: Span[] = []
  for (const { time, isSo, isIdle } of changes) {
    const last = spans.at(-1)
    if (last?.end === Infinity) last.end = isSo ? Infinity : time
    else if (isSo) spans.push({ start: time + SWING, end: Infinity })
    else if (!isIdle && (!last || since(time) > last.end))
      spans.push({ start: since(time), end: time })
  }
  return spans
}

interface Swings {
  open: Span[]
  /** None where nobody touches its curtains. */
  curtained?: Span[]
}

function swingsOf(take: SceneTake, door: Door): Swings {
  const acts = take.moves.filter((move) => move.door === door.name && actionOf(move).roles?.door)
  const changes = (made: string, unmade: string, lead = 0) =>
    acts.flatMap((move) => {
      const state = actionOf(move).effects?.door
      const isIdle = state === 'locked' && made === 'open'
      if (!move.posed || (state !== made && state !== unmade && !isIdle)) return []
      return {
        time: state === made ? move.end - 0.2 : move.posed.start - lead,
        isSo: state === made,
        isIdle,
      }
    })
  const used = passages(take, door)
  const inDoorway = acts
    .filter(
      (move) =>
        actionOf(move).placement?.on === 'sill' ||
        (actionOf(move).needs?.door === 'ajar' && door.kind !== 'window'),
    )
    .map(({ who, end, posed }) => ({
      start: posed?.start ?? end - 1,
      end:
        posed?.end ??
        (take.moves.find((next) => next.who === who && next.start >= end)?.start ?? Infinity) + 1,
    }))
  const lastUse = (time: number) =>
    Math.max(-Infinity, ...used.map(({ start }) => start).filter((start) => start < time))
  const curtains = changes('curtained', 'uncurtained').map((change) => ({
    ...change,
    time: change.time - (change.isSo ? 0.9 : -0.4),
  }))
  return {
    open: [...used, ...inDoorway, ...spansOf(changes('open', 'shut', SWING - 0.2), lastUse)],
    curtained: curtains.length > 0 ? spansOf(curtains, () => -Infinity) : undefined,
  }
}

const known = new WeakMap<SceneTake, Swings[]>()

const shareAt = (spans: Span[], time: number) =>
  Math.max(
    0,
    ...spans.map(
      ({ start, end }) => eased((time - start) / SWING + 1) * eased((end - time) / SWING + 1),
    ),
  )

/** How far each door is open, and how far any curtains are drawn over it, from 0 to 1. A door is shut unless it is used. */
export function doorsAt(take: SceneTake, time: number) {
  const { doors } = take.set
  if (!known.has(take))
    known.set(
      take,
      doors.map((door) => swingsOf(take, door)),
    )
  return known.get(take)!.map(({ open, curtained }, index) => ({
    door: doors[index]!,
    open: shareAt(open, time),
    curtained: curtained && shareAt(curtained, time),
  }))
}
