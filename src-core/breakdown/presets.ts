import type { Prop } from '../show/set'
import { type Show, stagingOf, validShow } from '../show/show'
import { breakDown } from './break-down'
import { cuesOf } from './story/cues'

/** A new show with the props and the cues that its text calls for. A prop starts where the scene before left it. */
export function withPresets(show: Show): Show {
  const counts = new Map<string, number>()
  let left: { set: string; props: Prop[] } | undefined
  const scenes = show.scenes.map((scene) => {
    if (scene.composed) return scene
    const carried = left?.props.filter(({ holder }) => holder ?? left!.set === scene.set)
    const { props, propsAfter } = breakDown(scene, show.cast, stagingOf(show, scene).set, carried)
    left = { set: scene.set, props: propsAfter }
    return { ...scene, presets: [...scene.presets, ...props], remarks: scene.remarks.length > 0 ? scene.remarks : cuesOf(scene.lines, counts) }
  })
  return validShow({ ...show, scenes })
}
