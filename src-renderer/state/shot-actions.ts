import type { View } from '#core/camera/lens'
import type { OwnShot } from '#core/show/shot'
import { useMessages } from './messages'
import { playhead, usePlayback } from './playback'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'
import { useCameras } from './cameras-store'

export async function coverScene() {
  const workspace = useWorkspace()
  ;[workspace.centre, workspace.tab] = ['camera', 'shots']
  await useShow().edit('Cover the scene', {
    kind: 'setCovered',
    scene: useScene().id,
    covered: true,
  })
}

export function clearShots() {
  const { id: scene, shots } = useScene().scene!
  return useShow().edit(
    'Clear the shots',
    { kind: 'removeShots', scene, ids: shots.map(({ id }) => id) },
    { kind: 'setCovered', scene, covered: false },
  )
}

const next = ({ shots, shot } = useCameras(), step = 1) => shots[shots.indexOf(shot!) + step]

export function goToShot({ start }: { start: number }) {
  usePlayback().isPlaying = false
  useSelection().scrubTo(start + 0.002)
}

export function stepShot(step: number) {
  const shot = next(useCameras(), step)
  if (shot) goToShot(shot)
}

export function changeShot(label: string, changes: Partial<OwnShot>) {
  const cameras = useCameras()
  return useShow().edit(label, ...cameras.editor().change(cameras.shot!, changes))
}

export async function cutHere() {
  const cameras = useCameras()
  const edits = cameras.editor().split(cameras.shot!, playhead.value)
  if (edits.length === 0) return useMessages().refuse('There is a cut here already.')
  useWorkspace().tab = 'shots'
  await useShow().edit('Make a cut', ...edits)
  useSelection().scrubTo(playhead.value + 0.002)
}

export function runOn() {
  const cameras = useCameras()
  return useShow().edit(
    'Let a shot run on',
    ...cameras.editor().extend(cameras.shot!, next(cameras)!),
  )
}

export function keyCamera() {
  const cameras = useCameras()
  return useShow().edit('Key the camera', ...cameras.editor().addKey(cameras.shot!, playhead.value))
}

export async function putCamera(view: View): Promise<boolean> {
  const cameras = useCameras()
  const edits = cameras.editor().setView(cameras.shot!, playhead.value, view)
  const [before, isDone] = [useShow().show, await useShow().edit('Move the camera', ...edits)]
  if (useShow().show === before) cameras.held = undefined
  return isDone
}

export function togglePin() {
  const { own } = useCameras()
  if (!own) return changeShot('Pin a shot', {})
  const scene = useScene().id
  return useShow().edit(
    'Unpin a shot',
    { kind: 'removeShots', scene, ids: [own.id] },
    { kind: 'setCovered', scene, covered: true },
  )
}
