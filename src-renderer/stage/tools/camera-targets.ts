import { onPlan, type View } from '#core/camera/lens'
import { distance, type Point } from '#core/geometry/point'
import { handle, refused, type Stage, type Target } from './gesture'

/** The camera of the shot at the playhead, and the point that it is aimed at. */
export function cameraHandles(stage: Stage): Target[] {
  if (!stage.camera) return []
  const { shot, view, editor } = stage.camera
  const dragging = (end: 'from' | 'at') => ({
    drag({ at }: { at: Point }) {
      const camera: View = { ...view, [end]: [...at, view[end][2]] }
      if (distance(onPlan(camera.from), onPlan(camera.at)) < 0.2)
        return refused('A camera must look away from itself.', at)
      return {
        label: 'Move the camera',
        edits: editor.setView(shot, stage.time, camera),
        sketch: { camera },
      }
    },
  })
  const isNear = (point: Point) => distance(point, onPlan(view.from)) < 1.8 * stage.slop
  return [
    {
      ...handle(stage, 'camera', 'The camera', onPlan(view.from), 'square', dragging('from')),
      isUnder: isNear,
    },
    handle(
      stage,
      'camera aim',
      'What the camera is aimed at',
      onPlan(view.at),
      'hollow',
      dragging('at'),
    ),
  ]
}
