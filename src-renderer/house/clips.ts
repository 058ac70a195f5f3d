import { quat } from 'gl-matrix'
import { shallowRef, watch } from 'vue'
import type { Clip } from '#core/body/company'
import { POSE_SIZE, turnIn } from '#core/body/skeleton'
import { clamp, mix } from '#core/geometry/point'
import type { Edit } from '#core/show/edits/apply'
import { bytesOf } from '../state/host'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

/** Seconds of poses in one request. */
export const CLIP_SECONDS = 4

export async function fetchClip(
  scene: string,
  edits: Edit[],
  start: number,
  seconds: number,
): Promise<Clip | undefined> {
  const result = await useShow().request('clip', scene, edits, start, seconds)
  if (!('value' in result)) return undefined
  return { ...result.value, poses: new Float32Array(bytesOf(result.value.poses).buffer) }
}

/** Between the two frames either side of a time. Nothing for someone who is not in the clip. */
export function poseIn(
  { who, start, rate, poses }: Clip,
  name: string,
  time: number,
): Float32Array | undefined {
  const index = who.indexOf(name)
  if (index < 0) return undefined
  const frame = clamp((time - start) * rate, 0, poses.length / POSE_SIZE / who.length - 1.000001)
  const [from, to] = [0, 1].map((step) => {
    const at = ((Math.floor(frame) + step) * who.length + index) * POSE_SIZE
    return poses.subarray(at, at + POSE_SIZE)
  }) as [Float32Array, Float32Array]
  const pose = from.map((value, at) => mix(value, to[at]!, frame % 1))
  for (let joint = 0; 3 + 4 * joint < POSE_SIZE; joint++)
    quat.slerp(turnIn(pose, joint), turnIn(from, joint), turnIn(to, joint), frame % 1)
  return pose
}

/** The poses at the playhead. Workers make them a few seconds at a time, and the next stretch ahead of need. */
export function useClip() {
  const scenes = useScene()
  const clip = shallowRef<Clip>()
  let kept = new Map<number, Clip>()
  let isFetching = false

  async function keepUp() {
    const now = Math.floor(playhead.value / CLIP_SECONDS)
    clip.value = kept.get(now) ?? clip.value
    const wanted = [now, now + 1].find((stretch) => !kept.has(stretch))
    if (isFetching || wanted === undefined || !scenes.take) return
    const store = kept
    isFetching = true
    const fetched = await fetchClip(scenes.id, scenes.draft, wanted * CLIP_SECONDS, CLIP_SECONDS)
    isFetching = false
    if (fetched) store.set(wanted, fetched)
    for (const stretch of store.keys()) if (Math.abs(stretch - now) > 3) store.delete(stretch)
    if (fetched || store !== kept) await keepUp()
  }

  watch(playhead, keepUp)
  watch(
    () => scenes.take,
    () => {
      kept = new Map()
      void keepUp()
    },
    { immediate: true },
  )
  return clip
}
