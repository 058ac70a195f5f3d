import { distance, rounded } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { StageSet } from '../show/set'
import { type Extra, extrasAt } from '../take/ensemble'
import { figuresAt, poseAt, propsAt, speechAt } from '../take/sample'
import { setAt } from '../take/set-at'
import {
  type Appearance,
  type Belief,
  FLIERS,
  type SceneTake,
  type Span,
  speakersOf,
  type SpokenLine,
} from '../take/take'
import { type Box, fixOf } from './estimate'
import { GLANCES, Mind } from './mind'
import {
  EARSHOT,
  earshotOf,
  GLANCE,
  type Glance,
  glanceOf,
  personOf,
  propOf,
  type Sense,
  senseOf,
} from './perception'

/** A time through which one sense was on something. */
interface Spell extends Span {
  sense: Sense
}

/** All that one character perceives in a scene. */
export interface Awareness {
  who: string
  people: [name: string, spells: Spell[]][]
  props: [name: string, spells: Spell[]][]
  /** The ids of the lines. */
  heard: string[]
}

const stays = new WeakMap<Appearance[], Map<string, Appearance[]>>()

function poseIn({ appearances }: SceneTake, who: string, time: number) {
  if (!stays.has(appearances))
    stays.set(
      appearances,
      Map.groupBy(appearances, (each) => each.who),
    )
  const stay = stays
    .get(appearances)!
    .get(who)
    ?.findLast(({ keys }) => keys[0]![0] <= time)
  return stay && time <= stay.keys.at(-1)![0] ? poseAt(stay.keys, time) : undefined
}

const placeIn = (take: SceneTake, who: string, time: number) => poseIn(take, who, time)?.at

/** Who and what is on stage at an instant, and what one of them perceives of each. */
export function perceivedAt(take: SceneTake, time: number) {
  const [figures, line] = [figuresAt(take, time), speechAt(take, time)]
  const people = figures.map((figure) => {
    const speed = figure.moving
      ? distance(figure.at, placeIn(take, figure.who, time - 0.1) ?? figure.at) / 0.1
      : 0
    return personOf(
      figure,
      speed,
      line && speakersOf(line).includes(figure.who) ? earshotOf(line) : 0,
    )
  })
  const props = propsAt(take, figures, time).map(({ name, at, holder }) =>
    propOf(name, at, figures.find(({ who }) => who === holder)?.z ?? 0),
  )
  const set = setAt(take.set, time)
  const observerOf = (who: string) => {
    const index = figures.findIndex((figure) => figure.who === who)
    if (index < 0) return undefined
    const { sight } = take.cast.find(({ name }) => name === who)!
    return { self: people[index]!, facing: figures[index]!.facing, sight }
  }
  const sensesOf = (who: string) => {
    const eyes = observerOf(who)
    const among = (subjects: typeof people) =>
      new Map(
        eyes &&
          subjects
            .filter(({ at }) => distance(at, eyes.self.at) <= Math.max(eyes.sight, EARSHOT.call))
            .map((subject) => [subject.who, senseOf(eyes.self, eyes, subject, people, set)]),
      )
    return { people: among(people), props: among(props) }
  }
  return { figures, people, props, set, observerOf, sensesOf }
}

/** Those of the ensemble that a character can see. They may hide each other. */
export function extrasSeenBy(take: SceneTake, who: string, time: number): Extra[] {
  const { people, set, observerOf } = perceivedAt(take, time)
  const eyes = observerOf(who)
  if (!eyes) return []
  const near = extrasAt(take, time).filter(
    ({ member, at }) => member.keys.length > 0 && distance(at, eyes.self.at) <= eyes.sight,
  )
  const heads = near.map(({ member, at, eye, look }) =>
    personOf({ who: member.name, at, eye, radius: look.radius }, 0),
  )
  const screens = [...people, ...heads.filter((_, at) => !FLIERS.includes(near[at]!.look.shape))]
  return near.filter((_, at) => senseOf(eyes.self, eyes, heads[at]!, screens, set) === 'see')
}

/** It is worked out only if it is asked something. */
function glanceAt(take: SceneTake, who: string, time: number): Glance {
  let glance: Glance | undefined
  const look = (): Glance => {
    const { people, set, observerOf } = perceivedAt(take, time)
    const eyes = observerOf(who)
    return eyes ? glanceOf(time, eyes.self, eyes, people, set) : { time, showsEmpty: () => false }
  }
  return { time, showsEmpty: (at, metres) => (glance ??= look()).showsEmpty(at, metres) }
}

/** A line is heard by whoever is within earshot for at least half of it. */
export function hears(take: SceneTake, who: string, line: SpokenLine): boolean {
  const isInEarshot = (share: number) => {
    const time = line.start + share * (line.end - line.start)
    const here = placeIn(take, who, time)
    const voices = speakersOf(line).flatMap((voice) =>
      [placeIn(take, voice, time)].filter((at) => at !== undefined),
    )
    return (
      here &&
      (line.offstage ? !line.manner : voices.some((at) => distance(at, here) <= earshotOf(line)))
    )
  }
  return [0.125, 0.375, 0.625, 0.875].filter(isInEarshot).length >= 2
}

function extend(spells: Spell[], sense: Sense | undefined, time: number) {
  const last = spells.at(-1)
  if (sense && last?.sense === sense && time - last.end < 1.5 * GLANCE) last.end = time
  else if (sense) spells.push({ sense, start: time, end: time })
}

/** Watches a take through some characters' eyes, as far as a time. */
export function awarenessOf(
  take: SceneTake,
  names = take.cast.map(({ name }) => name),
  until = take.duration,
): Awareness[] {
  const none = (items: { name: string }[]) => items.map(({ name }): [string, Spell[]] => [name, []])
  const all = names.map((who): Awareness => ({
    who,
    people: none(take.cast.filter(({ name }) => name !== who)),
    props: none(take.props),
    heard: take.lines
      .filter((line) => line.end <= until && hears(take, who, line))
      .map(({ id }) => id),
  }))
  let before:
    | {
        picture: string
        set: StageSet
        senses: ReturnType<ReturnType<typeof perceivedAt>['sensesOf']>[]
      }
    | undefined
  for (let glance = 0; glance * GLANCE <= until; glance++) {
    const time = rounded(glance * GLANCE)
    const { figures, people, props, sensesOf } = perceivedAt(take, time)
    // Most of the time nobody stirs.
    const picture = JSON.stringify([people, props, figures.map(({ facing }) => facing)])
    const set = setAt(take.set, time)
    if (before?.picture !== picture || before.set !== set)
      before = { picture, set, senses: names.map(sensesOf) }
    all.forEach((awareness, index) => {
      for (const list of ['people', 'props'] as const) {
        const senses = before!.senses[index]![list]
        // Those on stage as the scene opens know how it stands, as far as a call carries.
        for (const [name, spells] of awareness[list])
          extend(spells, glance === 0 && senses.has(name) ? 'see' : senses.get(name), time)
      }
    })
  }
  return all
}

/** A character's mind at any instant, from their latest sights and sounds. */
export function mindAt(take: SceneTake, awareness: Awareness, time: number): Mind {
  const mind = new Mind(awareness.who, take)
  const poseOf = {
    people: (name: string, at: number) => poseIn(take, name, at),
    props: (name: string, at: number) =>
      propsAt(take, figuresAt(take, at), at).find((prop) => prop.name === name),
  }
  const [last, stride] = [Math.floor(time / GLANCE + 1e-6), Math.round(GLANCES.apart / GLANCE)]
  for (let glance = last - (GLANCES.kept - 1) * stride; glance <= last; glance += stride)
    if (glance > 0) mind.remember(glanceAt(take, awareness.who, rounded(glance * GLANCE)))
  for (const list of ['people', 'props'] as const)
    for (const [name, spells] of awareness[list]) {
      if (spells.length === 0) continue
      const index = indexAt(spells, time, ({ start }) => start)
      let seen = index
      while (seen > 0 && spells[seen]!.sense !== 'see') seen--
      for (const spell of new Set([spells[seen], spells[index]])) {
        const when = Math.min(time, spell?.end ?? 0)
        const pose = spell && spell.start <= time && poseOf[list](name, when)
        if (pose)
          mind[list]
            .get(name)!
            .take(fixOf(when, spell.sense, pose.at, 'eye' in pose ? pose.eye : undefined))
      }
    }
  const heard = new Set(awareness.heard)
  for (const { id, end } of take.lines) if (end <= time && heard.has(id)) mind.heard.add(id)
  return mind
}

const outwards = (box: Box) =>
  box.flatMap(([low, high]) => [
    Math.floor(low * 1000) / 1000 + 0,
    Math.ceil(high * 1000) / 1000 + 0,
  ])

/** Each character's box for each other, every second from their first entrance to their last exit. */
export function beliefsIn(take: SceneTake): Belief[] {
  return awarenessOf(take).flatMap((awareness) => {
    const { who, people } = awareness
    const stays = take.appearances.filter((stay) => stay.who === who)
    if (stays.length === 0) return []
    const [start, end] = [stays[0]!.keys[0]![0], stays.at(-1)!.keys.at(-1)![0]]
    const beliefs = people.map(([about]): Belief => ({ who, about, keys: [] }))
    for (let second = Math.floor(start); second < end + 1; second++) {
      const time = Math.min(second, end)
      const mind = mindAt(take, { ...awareness, props: [], heard: [] }, time)
      for (const { about, keys } of beliefs)
        keys.push([time, ...outwards(mind.people.get(about)!.boxAt(time))])
    }
    return beliefs
  })
}
