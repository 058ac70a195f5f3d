import { apart, degrees, FULL_FRONT } from '../geometry/angle'
import { bearing, distance } from '../geometry/point'
import type { Character } from '../show/character'
import type { Rig } from '../show/shot'
import { extrasAt } from '../take/ensemble'
import { type Figure, figuresAt } from '../take/sample'
import type { CameraKey, SceneTake, Span } from '../take/take'
import { type Angle, isJumpCut, lineCrossed } from './continuity'
import { framingOf, type Shift, type Wish } from './framing'
import { anglesTo, isInPicture, keyOf, onPlan, type View } from './lens'
import { headOf, Obstructions } from './obstruction'

/** Seconds between the instants at which a shot is tried out, and its camera keyed. */
const STEP = 0.2
/** Metres. */
const FACE_MARGIN = 0.1

/** What each fault costs a position. One that comes and goes costs its share of the shot. */
const COSTS = {
  ...{ crossedLine: 200, hidden: 150, inside: 80, jumpCut: 12, grazed: 10 },
  ...{ crowdHidden: 30, otherHidden: 5, turnedAway: 4, crowded: 4, facingTheHouse: 2 },
}

const SHIFTS: (Shift & { cost: number })[] = [0, 10, -10, 22, -22, 38, -45, 60, 90, -80, 130]
  .flatMap((round) =>
    [1, 0.72, 1.4, 0.5].flatMap((reach) =>
      [0, 0.35, 0.9, 2].map((rise) => ({
        ...{ round: degrees(round), reach, rise },
        cost: Math.abs(round) / 20 + 2 * Math.abs(Math.log(reach)) + 2.5 * rise,
      })),
    ),
  )
  .sort((a, b) => a.cost - b.cost)

export function instantsIn({ start, end }: Span): number[] {
  const count = Math.max(1, Math.ceil((end - start) / STEP))
  return Array.from({ length: count + 1 }, (_, step) => start + ((end - start) * step) / count)
}

/** Leaves out each key that says the same as those on both sides of it. */
export function keysOf(times: number[], views: View[], rig: Rig): CameraKey[] {
  const keys = times.map((time, at) => keyOf(time, views[at] ?? views[0]!, rig))
  const isSame = (a: CameraKey, b?: CameraKey) => a.every((value, at) => !at || value === b?.[at])
  return keys.filter((key, at) => !isSame(key, keys[at - 1]) || !isSame(key, keys[at + 1]))
}

/** Someone at each instant. Off stage, they are as at the nearest instant on it. */
export function pathOf(who: string, stage: Figure[][]): Figure[] | undefined {
  const found = stage.map((figures) => figures.find((figure) => figure.who === who))
  let last = found.find(Boolean)
  return last && found.map((figure) => (last = figure ?? last!))
}

const extraFigures = (take: SceneTake, time: number): Figure[] =>
  extrasAt(take, time).map(({ member, look, ...pose }) => ({
    ...pose,
    who: member.name,
    radius: look.radius,
    moving: false,
    seated: false,
  }))

/** Metres from a subject within which an extra may be in a camera's way. */
const NEAR = 7
/** So many of a crowd are tried for whether the set hides them. */
const SAMPLED = 12

function withExtrasNear(figures: Figure[], extras: Figure[], { subjects }: Wish): Figure[] {
  const subject = figures.find(({ who }) => who === subjects[0])
  return [
    ...figures,
    ...extras.filter(
      ({ at }) => subject && distance(at, subject.at) < NEAR && distance(at, subject.at) > 0,
    ),
  ]
}

/** Finds where a camera can get the picture that is wished for. */
export class Operator {
  readonly obstructions: Obstructions

  constructor(
    private readonly take: SceneTake,
    private readonly cast: Character[],
    readonly rig: Rig,
  ) {
    this.obstructions = new Obstructions(take.set)
  }

  /** `before` is the shot that this one is cut from. */
  place(wish: Wish, span: Span, before?: Angle): CameraKey[] {
    const { take, rig } = this
    const times = instantsIn(span)
    const stage = times.map((time) =>
      withExtrasNear(figuresAt(take, time), extraFigures(take, time), wish),
    )
    const paths = wish.subjects.map((who) => pathOf(who, stage)).filter((path) => !!path)
    const stature = this.cast.find(({ name }) => name === wish.subjects[0])?.height ?? 1.7
    const crowd =
      paths.length === 0
        ? [span.start, (span.start + span.end) / 2, span.end].flatMap((time) =>
            extraFigures(take, time),
          )
        : []
    const framing = framingOf(wish, { set: take.set, rig, paths, crowd }, stature)
    const obstructions = times.map((time) => this.obstructions.at(time))
    const sampled = crowd.filter((_, at) => at % Math.ceil(crowd.length / SAMPLED) === 0)
    let best = { cost: Infinity, views: [] as View[] }
    for (const shift of SHIFTS)
      for (const side of shift.cost < best.cost ? [1, -1] : []) {
        const views = framing(side, shift)
        let cost = shift.cost + this.costOfCut(before, wish, views[0]!, stage[0]!)
        for (const each of sampled)
          if (obstructions[0]!.hiding(views[0]!.from, each, []))
            cost += COSTS.crowdHidden / sampled.length
        for (let at = 0; at < times.length && cost < best.cost; at++)
          cost +=
            this.costAt(wish, views[at] ?? views[0]!, stage[at]!, obstructions[at]!) / times.length
        if (cost < best.cost) best = { cost, views }
      }
    return keysOf(times, best.views, rig)
  }

  private costOfCut(before: Angle | undefined, { subjects }: Wish, view: View, figures: Figure[]) {
    // A proscenium has no fourth wall to be a background.
    const [pan] = anglesTo(view.from, view.at)
    const towardsHouse = this.take.set.audience === 'proscenium' ? Math.cos(pan - FULL_FRONT) : 0
    const after = { view, subjects }
    return (
      COSTS.facingTheHouse * (1 + towardsHouse) +
      (before && lineCrossed(before, after, figures) ? COSTS.crossedLine : 0) +
      (before && isJumpCut(before, after, figures) ? COSTS.jumpCut : 0)
    )
  }

  private costAt(
    { kind, subjects }: Wish,
    view: View,
    figures: Figure[],
    obstructions: Obstructions,
  ): number {
    const { rig } = this
    const { from } = view
    let cost = obstructions.isInside(from, figures) ? COSTS.inside : 0
    const subject = figures.find(({ who }) => who === subjects[0])
    if (!subject) return cost
    if (!isInPicture(view, rig, headOf(subject), 0.92)) return cost + COSTS.hidden
    if (obstructions.hiding(from, subject, figures, FACE_MARGIN))
      cost += obstructions.hiding(from, subject, figures) ? COSTS.hidden : COSTS.grazed
    const isWide = kind === 'master' || kind === 'raised'
    const away = apart(subject.facing, bearing(subject.at, onPlan(from)))
    if (!isWide) cost += COSTS.turnedAway * Math.max(0, away / degrees(90) - 0.8)
    const range = distance(onPlan(from), subject.at)
    for (const other of figures) {
      if (other === subject) continue
      const isMeant = subjects.includes(other.who) && (isWide || /^(apex|external)$/.test(kind))
      if (isMeant && obstructions.hiding(from, other, figures))
        cost += COSTS.otherHidden / (subjects.length - 1)
      // Someone else who looms in front, even by a shoulder.
      const isNearer = !isMeant && distance(onPlan(from), other.at) < 0.8 * range
      if (isNearer && isInPicture(view, rig, [...other.at, Math.min(other.eye, from[2])], 1.3))
        cost += COSTS.crowded
    }
    return cost
  }
}
