import { lineFromText } from '#core/script/line-text'
import { jointNames, partCalled } from '#core/script/parts'
import { characterSchema } from '#core/show/character'
import type { Edit } from '#core/show/edit'
import { freshId } from '#core/show/edits/lists'
import type { Show } from '#core/show/show'
import { unusedColour } from '#core/show/stock'

export const newPart = ({ cast }: Show, name: string): Edit => ({
  kind: 'putCharacter',
  character: characterSchema.parse({ name: name.toUpperCase(), colour: unusedColour(cast) }),
})

/** Puts a line as it was typed, and casts any speaker who is new. With no `id` the line is new too. */
export function lineEdits(
  show: Show,
  scene: string,
  typed: { id?: string; after?: string; speaker: string; text: string },
) {
  const label = typed.speaker.replace(/\s+/g, ' ').trim()
  const known = partCalled(show.cast, label)?.name
  const newcomers =
    label && !known
      ? (jointNames(label) ?? [label]).filter((name) => !partCalled(show.cast, name))
      : []
  const id =
    typed.id ??
    freshId(
      'l',
      show.scenes.flatMap(({ lines }) => lines),
    )
  const line = lineFromText(id, known ?? (label.toUpperCase() || undefined), typed.text)
  const put: Edit = { kind: 'putLine', scene, line, after: typed.after || undefined }
  return { id, edits: [...newcomers.map((name) => newPart(show, name)), put] }
}
