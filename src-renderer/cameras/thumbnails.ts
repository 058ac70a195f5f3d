import { onBeforeUnmount, shallowReactive, watch } from 'vue'
import type { Shot } from '#core/take/take'
import { fetchClip } from '../house/clips'
import { useScene } from '../state/scene-store'
import { useCameras } from '../state/cameras-store'
import { Studio } from './studio'

const WIDTH = 176

/** A picture of the middle of each shot that is in sight, by its name. Old ones stay until they are redrawn. */
export function useThumbnails(inSight: () => Shot[]) {
  const [scenes, cameras] = [useScene(), useCameras()]
  const pictures = shallowReactive(new Map<string, string>())
  const drawn = new WeakSet<Shot>()
  let studio: Studio | undefined
  let state: 'idle' | 'drawing' | 'closed' = 'idle'
  const nextWanted = () =>
    state !== 'closed' && scenes.draft.length === 0 && inSight().find((shot) => !drawn.has(shot))

  async function draw(shot: Shot) {
    const [{ take }, { rig }, time] = [scenes, cameras, (shot.start + shot.end) / 2]
    const clip = take && (await fetchClip(scenes.id, [], time, 0.03))
    if (!clip || state === 'closed') return
    await (studio ??= new Studio()).setUp(take)
    const picture = studio?.shoot(shot, rig, clip, time, [WIDTH, Math.round(WIDTH / rig.aspect)])
    if (picture) pictures.set(shot.name, picture.toDataURL('image/jpeg', 0.85))
  }

  async function keepUp() {
    if (state !== 'idle') return
    state = 'drawing'
    for (let shot = nextWanted(); shot; shot = nextWanted()) {
      drawn.add(shot)
      // A shot that cannot be drawn goes without a picture.
      await draw(shot).catch(() => undefined)
    }
    if (state === 'drawing') state = 'idle'
  }

  watch([inSight, () => scenes.draft], keepUp, { immediate: true })
  watch(
    () => scenes.id,
    () => pictures.clear(),
  )
  onBeforeUnmount(() => {
    state = 'closed'
    studio?.close()
    studio = undefined
  })
  return pictures
}
