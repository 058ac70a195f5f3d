import { withRenamed } from '#core/knowledge/rewriting'
import type { Character } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import { isDoubtful } from '#core/show/review'
import type { Show } from '#core/show/show'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

/** Every line of the show with its scene, by its id. */
export const linesIn = ({ scenes }: Show) =>
  new Map(scenes.flatMap((scene) => scene.lines.map((line) => [line.id, { scene, line }] as const)))

export const settle = (...ids: string[]): Edit => ({ kind: 'settle', ids })

export async function goToLine(scene: string, line: string) {
  useScene().turnTo(scene)
  await useScene().caughtUp()
  useSelection().pickWord({ line, word: 0 })
}

/** Makes an edit by which one part comes to be called another name, and has the rules follow. */
function become(from: string, name: string, label: string, ...edits: Edit[]) {
  const shows = useShow()
  const knowledge = withRenamed(shows.show!.knowledge, from, name)
  return shows.edit(label, ...edits, { kind: 'setShow', knowledge })
}

export const mergeParts = (from: string, into: string, ...more: Edit[]) =>
  become(from, into, 'Merge two characters', { kind: 'mergeCharacters', from, into }, ...more)

export const nameAsTyped = (typed: string) => typed.replace(/\s+/g, ' ').toUpperCase()

export function renamePart(part: Character, typed: string) {
  const name = nameAsTyped(typed)
  const edit: Edit = { kind: 'putCharacter', was: part.name, character: { ...part, name } }
  return name ? become(part.name, name, 'Rename a character', edit) : 'A character needs a name.'
}

export async function settleDraft(keepsMine: boolean[]) {
  const workspace = useWorkspace()
  const preview = await useShow().attempt('settleDraft', keepsMine)
  if (workspace.draft) workspace.draft = preview?.value
}

export async function takeDraft() {
  const [shows, workspace] = [useShow(), useWorkspace()]
  workspace.draft = undefined
  if (
    (await shows.change('takeDraft')) &&
    (shows.show!.strays.length > 0 || isDoubtful(shows.show!.review!))
  )
    workspace.centre = 'review'
}
