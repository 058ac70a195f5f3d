import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { type View, viewAt } from '#core/camera/lens'
import { ShotEditor } from '#core/camera/shot-edits'
import { shotAt } from '#core/camera/shot-words'
import { rigSchema } from '#core/show/shot'
import { useDerived } from './derived'
import { playhead } from './playback'
import { useScene } from './scene-store'
import { useShow } from './show-store'

/** The scene's shots, and the one at the playhead, which is the one that is being worked on. */
export const useCameras = defineStore('cameras', () => {
  const [shows, scenes] = [useShow(), useScene()]
  const isCovered = computed(
    () => !!scenes.scene && (scenes.scene.covered || scenes.scene.shots.length > 0),
  )
  const cut = useDerived(
    () => isCovered.value,
    () => shows.request('cut', scenes.id, scenes.draft),
  )
  const shots = computed(() => cut.value?.shots ?? [])
  const shot = computed(() => shotAt(shots.value, playhead.value))
  const rig = computed(() => shows.show?.rig ?? rigSchema.parse({}))
  /** Where a drag has the camera, until the shots have caught up with it. */
  const held = shallowRef<View>()
  watch(cut, () => (held.value = undefined))
  return {
    ...{ isCovered, shots, shot, rig, held },
    notes: computed(() => cut.value?.notes ?? []),
    own: computed(() => scenes.scene?.shots.find(({ id }) => id === shot.value?.id)),
    view: computed(
      () => held.value ?? (shot.value && viewAt(shot.value, playhead.value, rig.value)),
    ),
    editor: () => new ShotEditor(scenes.scene!, scenes.take!, rig.value),
  }
})
