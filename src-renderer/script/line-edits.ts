import { lineFromText } from '#core/script/line-text'
import { jointNames, partCalled } from '#core/show/labels'
import type { Edit } from '#core/show/edits/apply'
import { freshId } from '#core/show/edits/lists'
import { sceneCalled, type Show } from '#core/show/show'
import { newCharacter } from '#core/show/stock'

const newPart = ({ cast }: Show, name: string): Edit => ({
  kind: 'putCharacter',
  character: newCharacter(name, cast),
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
  const old = sceneCalled(show, scene).lines.find((each) => each.id === id)
  if (line.kind === 'speech' && old?.kind === 'speech' && old.isDual) line.isDual = true
  const put: Edit = { kind: 'putLine', scene, line, after: typed.after || undefined }
  return { id, edits: [...newcomers.map((name) => newPart(show, name)), put] }
}

/** Parts a line at a place in its typed text. The rest goes to whoever it opens by naming, or is a direction if it reads as one. */
export function splitEdits(
  show: Show,
  scene: string,
  { id, speaker, text }: { id: string; speaker: string; text: string },
  at: number,
): Edit[] | undefined {
  const [head, tail] = [text.slice(0, at).trim(), text.slice(at).trim()]
  if (!head || !tail) return undefined
  const [label = '', name = ''] =
    [...tail.slice(0, 100).matchAll(/[.:]/g)]
      .map(({ index }) => [tail.slice(0, index + 1), tail.slice(0, index)] as const)
      .find(([, name]) => partCalled(show.cast, name)) ?? []
  const direction = /^\[([^[\]]*)\]$|^(?:Enter|Exit|Exeunt)\b[^]*/.exec(tail)
  const rest = direction
    ? { speaker: '', text: direction[1] ?? tail }
    : { speaker: name || speaker, text: tail.slice(label.length) }
  const first = lineEdits(show, scene, { id, speaker, text: head }).edits
  // Any new part is cast by the first half.
  return [...first, lineEdits(show, scene, { after: id, ...rest }).edits.at(-1)!]
}
