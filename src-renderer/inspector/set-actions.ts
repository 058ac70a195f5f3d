import { rounded } from '#core/geometry/point'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import type { Edit } from '#core/show/edits/apply'
import { freshName } from '#core/show/edits/lists'
import type { StageSet } from '#core/show/set'
import { chooseFile } from '../state/file-actions'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

/** Pixels along a plan's longer side. More would swell the show and add nothing to trace by. */
const LARGEST_PLAN = 2400

/** Gives the scene a set of its own, copied from another or from a stock stage. */
export function takeCopyOf(set: StageSet, label: string) {
  const shows = useShow()
  const id = freshName(
    set.id,
    shows.show!.sets.map((each) => each.id),
  )
  const edits: Edit[] = [
    { kind: 'addSet', item: { ...set, id } },
    { kind: 'useSet', scene: useScene().id, set: id },
  ]
  return shows.edit(label, ...edits)
}

export async function choosePlan() {
  const file = await chooseFile('image/*')
  if (!file) return
  const picture = await createImageBitmap(file).catch(() => undefined)
  if (!picture)
    return useMessages().refuse(`${file.name}: it is not a picture. A plan can be a PNG or a JPEG.`)
  const shrink = Math.min(1, LARGEST_PLAN / Math.max(picture.width, picture.height))
  const [width, height] = [picture.width, picture.height].map((size) =>
    Math.ceil(size * shrink),
  ) as [number, number]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d')!
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  context.drawImage(picture, 0, 0, width, height)

  const { id: set, floor } = useScene().set!
  const { minX, maxX } = boundsOf(floor)
  const backdrop = {
    image: canvas.toDataURL('image/jpeg', 0.85),
    at: middleOf(floor),
    width: rounded(maxX - minX),
    opacity: 0.55,
  }
  if (await useShow().edit('Add a plan', { kind: 'setBackdrop', set, backdrop }))
    useWorkspace().useTool('scalePlan')
}
