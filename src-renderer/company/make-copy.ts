import { COPY, versionNames } from '#core/export/revisions'
import { freshName } from '#core/show/edits/lists'
import type { Edit } from '#core/show/edits/schema'
import { download } from '../state/file-actions'
import { useShow } from '../state/show-store'
import { copyPage } from './copy-page'

/** Saves the company's copy. Its blocking is kept as a version, so that later changes can be listed. */
export async function makeCompanyCopy(hasRemarks: boolean) {
  const shows = useShow()
  const scenes = (await shows.attempt('companyCopy', hasRemarks))?.value
  if (!scenes) return
  const show = shows.show!
  const date = new Date().toLocaleDateString('en-GB', { day: 'numeric', month: 'long' })
  const name = freshName(`${COPY} of ${date}`, versionNames(show))
  const keeping = show.scenes.map(({ id }): Edit => ({ kind: 'keepVersion', scene: id, name }))
  if (await shows.edit('Make a company’s copy', ...keeping))
    download(copyPage(show, scenes, name), `${show.title}, company’s copy.html`)
}
