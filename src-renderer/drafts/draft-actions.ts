import type { Edit } from '#core/show/edit'
import type { Review } from '#core/show/review'
import type { Show } from '#core/show/show'
import { newPart } from '../script/line-edits'
import { useScene } from '../shell/scene-store'
import { useSelection } from '../shell/selection'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'

/** Every line of the show with its scene, by its id. */
export const linesIn = ({ scenes }: Show) =>
  new Map(scenes.flatMap((scene) => scene.lines.map((line) => [line.id, { scene, line }] as const)))

export const settle = (...ids: string[]): Edit => ({ kind: 'settle', ids })

export async function goToLine(scene: string, line: string) {
  useScene().turnTo(scene)
  await useScene().caughtUp()
  useSelection().pickWord({ line, word: 0 })
}

export const merge = ({ id, from, into }: Review['merges'][0]) =>
  useShow().edit('Merge two parts', { kind: 'mergeCharacters', from, into }, settle(id))

/** Makes a label a part of its own again, with the speeches that were under it. */
export function separate({ id, from, into, lines: ids }: Review['merges'][0]) {
  const show = useShow().show!
  const [character, lines] = [show.cast.find(({ name }) => name === into)!, linesIn(show)]
  const aliases = character.aliases.filter((alias) => alias.toUpperCase() !== from.toUpperCase())
  const puts = ids.flatMap((each): Edit[] => {
    const { scene, line } = lines.get(each) ?? {}
    return scene && line?.kind === 'speech' && line.speaker === into
      ? [{ kind: 'putLine', scene: scene.id, line: { ...line, speaker: from.toUpperCase() } }]
      : []
  })
  const rest: Edit = { kind: 'putCharacter', was: into, character: { ...character, aliases } }
  return useShow().edit('Separate two parts', rest, newPart(show, from), ...puts, settle(id))
}

export async function takeDraft() {
  const [shows, workspace] = [useShow(), useWorkspace()]
  workspace.draft = undefined
  if ((await shows.change('takeDraft')) && shows.show!.strays.length > 0)
    workspace.centre = 'review'
}
