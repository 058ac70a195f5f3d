import { TAU } from '../../geometry/angle'
import { least } from '../../geometry/least'
import {
  add,
  ahead,
  bearing,
  distance,
  type Point,
  rounded,
  roundedPoint,
} from '../../geometry/point'
import { contains, gapToOutline, middleOf, nearestOnOutline } from '../../geometry/polygon'
import type { Compound, Value } from '../../logic/cells'
import type { Body } from '../../route/body'
import { REACH } from '../../route/prop-tracks'
import { inProse } from '../../show/character'
import type { Move } from '../../show/move'
import type { TimedMove } from '../../take/take'
import { inCml, nameIn, numberIn } from '../cml/library'
import { deedFor } from '../deeds'
import { pointTerm } from '../viewpoint'
import type { Legs } from './legs'
import { isTerm, keyOfState, type Senses } from './senses'

/** Two acts that use the same one cannot go on together. */
export type Resource = 'legs' | 'hands'

type Progress = 'going' | 'done' | 'failed'

export interface Act {
  uses: Resource[]
  tick(now: number): Progress
  stop?(): void
}

/** What an act has to work with. */
export interface Means {
  body: Body
  senses: Senses
  legs: Legs
  /** Each gives the move as it is on the record, with the goal that it serves as its reason. */
  perform(deed: Omit<Move, 'id' | 'who' | 'source' | 'line' | 'word'>, now: number): TimedMove
  record(move: Pick<TimedMove, 'start' | 'end' | 'path' | 'notation'>): TimedMove
}

type Maker = (means: Means, term: Compound) => Act

const atOnce =
  (effect: (means: Means, ...args: Value[]) => unknown): Maker =>
  (means, { args }) => ({
    uses: [],
    tick: () => (effect(means, ...args), 'done'),
  })

/** `each` is given the share of the time that has gone. */
function lasting(
  uses: Resource[],
  seconds: number,
  each?: (share: number, now: number) => unknown,
): Act {
  let start: number | undefined
  return {
    uses,
    tick(now) {
      start ??= now
      each?.(Math.min(1, (now - start) / seconds), now)
      return now - start >= seconds - 1e-6 ? 'done' : 'going'
    },
  }
}

/** Nothing for a point or an area. */
function nameOf({ senses }: Means, thing: Value): string {
  const { pieces, doors, marks, props } = senses.common.ground.set
  return inProse(
    (senses.characterIn(thing) ?? senses.itemIn([...pieces, ...doors, ...marks, ...props], thing))
      ?.name ?? '',
  )
}

/** A move that the blocking's own machinery makes, once whatever it is about is within reach. */
function deed(
  means: Means,
  make: () => Parameters<Means['perform']>[0] | undefined,
  about?: () => Value | undefined,
  name = '',
): Act {
  const { body, senses, legs } = means
  const walk = legs.walk(means, () => about?.() ?? pointTerm(senses.at), name)
  let timed: TimedMove | undefined
  return {
    uses: ['legs', 'hands'],
    stop: walk.stop,
    tick(now) {
      if (timed) return now < timed.end - 1e-6 ? 'going' : 'done'
      const thing = about?.()
      const at = thing === undefined ? undefined : senses.placeOf(thing)
      if (about && !at) return 'failed'
      const isNear = !at || distance(body.at!, at) < (legs.isStill ? 0.9 : 0.5) * REACH
      const progress =
        isNear && legs.isStill ? 'done' : isNear ? (walk.stop!(), 'going') : walk.tick(now)
      if (progress !== 'done') return progress
      const move = (!at || distance(body.at!, at) < 0.97 * REACH) && make()
      if (move) timed = means.perform(move, now)
      return move ? 'going' : 'failed'
    },
  }
}

/** On the near side of a piece and clear of what is there, or on the floor. */
function spotOn({ senses }: Means, where: Value): Point | undefined {
  const { outline } = senses.itemIn(senses.common.ground.set.pieces, where) ?? {}
  if (!outline) return senses.standingRoomAt(where)
  const near = nearestOnOutline(senses.at, outline)
  const steps = Array.from({ length: 21 }, (_, step) => 0.1 * (step - 10))
  const spots = steps
    .flatMap((x) => steps.map((y) => add(near, [x, y])))
    .filter((spot) => contains(outline, spot) && gapToOutline(spot, outline) > 0.09)
  const crowding = (spot: Point) =>
    +senses.props.values().some(({ at, holder }) => !holder && distance(at, spot) < 0.25)
  return roundedPoint(
    least(spots, (spot) => 10 * crowding(spot) + distance(spot, near)) ?? middleOf(outline),
  )
}

const plainDeed: Maker = (means, term) => deed(means, () => deedFor(term, means.senses, []))

/** Metres above the floor. */
const MIMED_AT = 1.1

function miming(means: Means, uses: Resource[], [words, seconds, thing]: Value[]): Act {
  const { senses, legs, body } = means
  let timed: TimedMove | undefined
  return lasting(uses, Math.max(0.5, numberIn(seconds!)), (_, now) => {
    const towards =
      (thing !== undefined && senses.placeOf(thing)) || ahead(senses.at, legs.facing, 0.6)
    if (thing !== undefined) legs.look = bearing(senses.at, towards)
    timed ??= means.record({
      start: now,
      end: now,
      path: [body.at!],
      notation: nameIn(words!).replace(/^./, (first) => first.toUpperCase()),
    })
    Object.assign(timed, {
      kind: 'point',
      towards,
      height: MIMED_AT,
      end: rounded(now),
      posed: { start: timed.start + 0.3, end: now },
    })
  })
}

const MAKERS: Record<string, Maker> = {
  'go/1': (means, { args: [place] }) => means.legs.walk(means, () => place!, nameOf(means, place!)),
  'wait/1': (_, { args }) => lasting(['legs'], numberIn(args[0]!)),
  'idle/1': (_, { args }) => lasting([], numberIn(args[0]!)),
  'face/1': ({ senses, legs }, { args }) =>
    lasting(
      ['legs'],
      0.8,
      () => (legs.look = bearing(senses.at, senses.placeOf(args[0]!) ?? senses.at)),
    ),
  'look_round/0'({ legs }) {
    const from = legs.facing
    return lasting(['legs'], 3, (share) => (legs.look = from + TAU * share))
  },
  'mime/2': (means, { args }) => miming(means, ['hands'], args),
  'mime/3': (means, { args }) => miming(means, ['hands', 'legs'], args),

  'take/1'(means, { args: [thing] }) {
    const { senses } = means
    const placeOf = () => {
      const prop = senses.believed(thing!)
      return !prop || prop.isMissing ? undefined : prop.holder ? thing : pointTerm(prop.at)
    }
    const take = () => {
      const truth = senses.witness.propCalled(senses.believed(thing!)!.name)
      const at = truth.holder ? senses.witness.placeOf(truth.holder) : truth.at
      const aim = truth.holder ? { person: truth.holder } : undefined
      return at && distance(at, senses.at) < 0.97 * REACH
        ? ({ kind: 'take', prop: truth.name, aim, place: at } as const)
        : undefined
    }
    return deed(means, take, placeOf, nameOf(means, thing!))
  },
  'put/2'(means, { args: [thing, where] }) {
    const [{ senses }, place] = [means, spotOn(means, where!)]
    const put = () =>
      senses.believed(thing!)?.holder === senses.self.name
        ? ({ kind: 'put', prop: senses.believed(thing!)!.name, place } as const)
        : undefined
    return deed(means, put, () => place && pointTerm(place), nameOf(means, where!))
  },
  'give/2': (means, term) =>
    deed(
      means,
      () => deedFor(term, means.senses, []),
      () => term.args[1],
      nameOf(means, term.args[1]!),
    ),
  ...Object.fromEntries(
    ['put/1', 'sit/1', 'leave/1', 'rise/0', 'kneel/0', 'bow/0', 'act_out/1', 'act_out/2'].map(
      (signature) => [signature, plainDeed],
    ),
  ),

  'walk_as/1': atOnce(({ legs }, gait) => (legs.ownGait = inCml(gait))),
  'make/1': atOnce(
    ({ senses }, state) => isTerm(state) && senses.witness.states.set(keyOfState(state), state),
  ),
  'unmake/1': atOnce(({ senses }, state) => senses.witness.states.delete(keyOfState(state))),
  'feel/2': atOnce(({ senses: { feelings } }, name, by) => {
    const key = nameIn(name).toLowerCase()
    feelings.set(key, Math.max(0, Math.min(1, (feelings.get(key) ?? 0) + numberIn(by))))
  }),
}

export const BODY_ACTS = Object.keys(MAKERS)

export const actFor = (means: Means, term: Compound): Act | undefined =>
  MAKERS[`${term.key}/${term.args.length}`]?.(means, term)
