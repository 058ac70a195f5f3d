import type { StageSet } from '../../show/set'
import type { Scene } from '../../show/show'
import type { Described } from '../parts/portraits'
import { tellingOf } from './events'
import { searchStory } from './search'
import { readScene } from './steps'

export type Subject = Pick<Scene, 'lines'> & Partial<Pick<Scene, 'rulings' | 'presets'>>

export const discoveredIn = (cast: Described[]) =>
  cast.filter(({ start }) => start).map(({ name }) => name)

/** Reads a scene, and finds the story that makes most sense of it. */
export function storyOf(
  { lines, rulings = [] }: Subject,
  cast: Described[],
  set: Partial<StageSet>,
) {
  const scene = readScene(
    lines,
    cast,
    set,
    rulings.flatMap(({ who }) => who ?? []),
  )
  const story = searchStory(scene, { rulings, discovered: discoveredIn(cast) })
  return { scene, story, telling: tellingOf(scene, story) }
}

export type SceneStory = ReturnType<typeof storyOf>
