import type { Scene, Show } from '#core/show/show'
import type { Editor } from './editor'

/** One at a time, so that an edit never waits behind a whole play. */
export async function everyScene<T>(
  editor: Editor,
  work: (show: Show, scene: Scene) => Promise<T>,
): Promise<T[]> {
  await editor.backlog.finish()
  const { show } = editor
  const results: T[] = []
  for (const scene of show.scenes) results.push(await work(show, scene))
  return results
}
