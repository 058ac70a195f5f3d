import type { SceneStory } from './search/story-of'
import type { Line } from '../show/line'
import type { Prop } from '../show/set'
import { type Scene, type Show, stagingOf } from '../show/show'
import { staged, storyOn } from './break-down'
import { cueCounts, withCues } from './story/cues'

/** A show with the props that some of its scenes call for. A prop starts where the scene before left it. `stories` spare a second search. */
export function withPresets(
  show: Show,
  isWanted: (scene: Scene) => boolean,
  stories?: SceneStory[],
): Show {
  let left: { set: string; props: Prop[] } | undefined
  const scenes = show.scenes.map((scene, index) => {
    if (!isWanted(scene)) return scene
    const carried = left?.props.filter(({ holder }) => holder ?? left!.set === scene.set)
    const { set } = stagingOf(show, scene)
    const { props, propsAfter } = staged(
      scene,
      show.cast,
      set,
      stories?.[index] ?? storyOn(scene, show.cast, set),
      carried,
    )
    left = { set: scene.set, props: propsAfter }
    return { ...scene, presets: [...scene.presets, ...props] }
  })
  return { ...show, scenes }
}

/** With the props and the cues that some lines call for: by default, all those that are still to be blocked. */
export function withFindings(
  given: Show,
  isNew = (_: Line, { composed }: Scene) => !composed,
  stories?: SceneStory[],
): Show {
  const newIn = (scene: Scene) => scene.lines.filter((line) => isNew(line, scene))
  const show = withPresets(given, (scene) => newIn(scene).length > 0, stories)
  const counts = cueCounts(show.scenes.flatMap(({ remarks }) => remarks))
  const scenes = show.scenes.map((scene) => ({
    ...scene,
    remarks: withCues(scene.remarks, newIn(scene), counts),
  }))
  return { ...show, scenes }
}
