import type { Door, StageSet } from '../show/set'
import type { Scene } from '../show/show'
import { timeOfCue } from '../take/counts'
import { setAt } from '../take/set-at'
import type { SceneTake, Span } from '../take/take'
import { passagesIn } from './backstage'

/** One stay on stage. It has no door at an end where the scene opens or closes on it. */
export interface Stay extends Span {
  who: string
  from?: Pick<Door, 'name' | 'at'>
  to?: Pick<Door, 'name' | 'at'>
}

/** All that those backstage need to know of a take. */
export interface SceneEnds {
  id: string
  title: string
  duration: number
  /** Each with the props that are lying on it. */
  opening: StageSet
  closing: StageSet
  stays: Stay[]
  costumes: { who: string; time: number; seconds: number; text: string }[]
}

export function endsOf(scene: Scene, take: SceneTake): SceneEnds {
  const { id, title, duration } = take
  const stageAt = (time: number): StageSet => {
    const { venue, lit, ...set } = setAt(take.set, time)
    const props = take.props
      .map(({ name, spells }) => ({ name, ...spells.findLast(({ start }) => start <= time)! }))
      .filter(({ holder, kept }) => !holder && kept !== 'wings')
    return { ...set, props: props.map(({ name, at }) => ({ name, at })) }
  }
  const passages = passagesIn(take)
  const stays = take.appearances.map(({ who, keys }): Stay => {
    const [start, end] = [keys[0]![0], keys.at(-1)![0]]
    const doorAt = (kind: string, time: number) => {
      const passage = passages.find(
        (each) => each.who === who && each.kind === kind && each.time === time,
      )
      return passage && { name: passage.door, at: passage.at }
    }
    return { who, start, end, from: doorAt('enter', start), to: doorAt('exit', end) }
  })
  const costumes = scene.remarks.flatMap(({ costume, text, ...cue }) =>
    costume ? { ...costume, text, time: timeOfCue(take, cue) } : [],
  )
  return { id, title, duration, opening: stageAt(0), closing: stageAt(duration), stays, costumes }
}
