import { rounded } from '#core/geometry/point'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import type { Edit } from '#core/show/edits/apply'
import { freshName } from '#core/show/edits/lists'
import { setSchema, type StageSet } from '#core/show/set'
import { base64Of, chooseFile } from '../state/file-actions'
import { bytesOf } from '../state/host'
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
    { kind: 'addSet', item: setSchema.parse({ ...set, id }) },
    { kind: 'useSet', scene: useScene().id, set: id },
  ]
  return shows.edit(label, ...edits)
}

/** A PDF is traced by its first page. */
async function pictureIn(file: File): Promise<Blob | undefined> {
  if (!/\.pdf$/i.test(file.name)) return file
  const base64 = await base64Of(file)
  const page =
    base64 === undefined
      ? undefined
      : (await useShow().attempt('firstPage', file.name, base64))?.value
  if (page && page.pages > 1)
    useMessages().say(`${file.name} has ${page.pages} pages. This is the first.`)
  return page && new Blob([bytesOf(page.base64)])
}

export async function chooseDrawing() {
  const file = await chooseFile('.dxf')
  if (file) await openDrawing(file)
}

export async function openDrawing(file: File) {
  const base64 = await base64Of(file)
  const read =
    base64 === undefined ? undefined : await useShow().attempt('drawing', file.name, base64)
  useWorkspace().drawing = read && { name: file.name.replace(/\.dxf$/i, ''), drawing: read.value }
}

export async function choosePlan() {
  const file = await chooseFile('image/*,.pdf')
  const blob = file && (await pictureIn(file))
  if (!file || !blob) return
  const picture = await createImageBitmap(blob).catch(() => undefined)
  if (!picture)
    return useMessages().refuse(
      `${file.name}: it is not a picture. A plan can be a PDF, a PNG or a JPEG.`,
    )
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
