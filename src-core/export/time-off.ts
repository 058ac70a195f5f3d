// Each actor's time between leaving the stage and coming back, and the changes of costume that must fit in it.
import { inProse, USUAL_PACE } from '../show/character'
import { housed } from '../show/housing'
import type { Show } from '../show/show'
import { metresBackstage, sideOfStage } from './backstage'
import { runningTime, type Table } from './charts'
import { actorOf } from './needs'
import type { SceneEnds, Stay } from './scene-ends'
import { changesIn } from './shift-plot'

/** Seconds: that a change of part is taken to need, and beyond which one is not quick. */
const [USUAL_CHANGE, QUICK] = [45, 300]

type Placed = Stay & { scene: SceneEnds; clock: number }

export interface TimeOff {
  actor: string
  left: Placed
  back: Placed
  /** With any changes of scene between. */
  seconds: number
}

export function timesOff(ends: SceneEnds[], show: Show): TimeOff[] {
  const waits = changesIn(ends, show).map(({ seconds, allowed = 0 }) => Math.max(seconds, allowed))
  let next = 0
  const stays = ends.flatMap((scene, index) => {
    const clock = next
    next += scene.duration + (waits[index] ?? 0)
    return scene.stays
      .map((stay): Placed => ({ ...stay, scene, clock }))
      .sort((a, b) => a.start - b.start)
  })
  return [...Map.groupBy(stays, ({ who }) => actorOf(show.cast, who))].flatMap(([actor, own]) =>
    own.slice(1).map((back, index) => {
      const left = own[index]!
      return {
        actor,
        left,
        back,
        seconds: Math.max(0, back.clock + back.start - left.clock - left.end),
      }
    }),
  )
}

const whereIs = ({ scene }: Placed, time: number, door: Stay['to'], otherwise: string) =>
  `${scene.title}, ${door ? `${runningTime(time)}, ${door.name} (${sideOfStage(door.at, scene.opening).toLowerCase()})` : otherwise}`

/** Every change that the director has marked, and each change of part that has under five minutes. */
export function quickChangesOf(
  ends: SceneEnds[],
  show: Show,
  ids = ends.map(({ id }) => id),
): Table {
  const gaps = timesOff(ends, show).sort(
    (a, b) => a.left.clock + a.left.end - b.left.clock - b.left.end,
  )
  const marked = ends.flatMap((scene, index) =>
    scene.costumes.map((costume) => {
      const isLater = ({ back }: TimeOff) =>
        (ends.indexOf(back.scene) - index || back.start - costume.time) > 0
      return {
        ...costume,
        scene,
        gap: gaps.find((gap) => [gap.left.who, gap.back.who].includes(costume.who) && isLater(gap)),
      }
    }),
  )
  const rows = gaps.flatMap((gap) => {
    const { actor, left, back, seconds } = gap
    const own = marked.filter((each) => each.gap === gap)
    if (!ids.includes(left.scene.id) && !ids.includes(back.scene.id)) return []
    if (own.length === 0 && (left.who === back.who || seconds > QUICK)) return []
    const needs = own.length > 0 ? own.reduce((sum, each) => sum + each.seconds, 0) : USUAL_CHANGE
    const metres =
      left.to && back.from
        ? metresBackstage(housed(left.scene.closing, show.venue), left.to.at, back.from.at)
        : 0
    const has = Math.max(0, seconds - metres / USUAL_PACE)
    const parts = left.who === back.who ? [] : [`${inProse(left.who)} to ${inProse(back.who)}`]
    return [
      [
        ...[actor, [...parts, ...own.map(({ text }) => text)].filter(Boolean).join('; ')],
        ...[
          whereIs(left, left.end, left.to, 'as it ends'),
          whereIs(back, back.start, back.from, 'as it opens'),
        ],
        ...[
          runningTime(has),
          runningTime(needs),
          has < needs ? `${Math.ceil(needs - has)} s short` : '',
        ],
      ],
    ]
  })
  return {
    title: 'Quick changes',
    heads: ['Actor', 'Change', 'Off', 'On again', 'Has', 'Needs', 'Warning'],
    rows,
    notes: marked
      .filter(({ gap, scene }) => !gap && ids.includes(scene.id))
      .map(
        ({ who, scene }) =>
          `${scene.title}: ${inProse(who)} has a change marked, but does not go off and come back after it.`,
      ),
  }
}
